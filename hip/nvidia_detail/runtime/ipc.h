// Sharing memory and events with other processes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_IPC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_IPC_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>

#define HIP_IPC_HANDLE_SIZE 64
#define hipIpcMemLazyEnablePeerAccess 0x01

#define hipIpcMemHandle_st cudaIpcMemHandle_st
typedef cudaIpcMemHandle_t hipIpcMemHandle_t;
#define hipIpcEventHandle_st cudaIpcEventHandle_st
typedef cudaIpcEventHandle_t hipIpcEventHandle_t;

static inline hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* pointer) {
  HIPTHRU_REQUIRE_(handle && pointer, hipErrorInvalidValue);
  return (hipError_t)cudaIpcGetMemHandle(handle, pointer);
}

static inline hipError_t hipIpcOpenMemHandle(void** pointer, hipIpcMemHandle_t handle,
                                             unsigned int flags) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  return (hipError_t)cudaIpcOpenMemHandle(pointer, handle, flags);
}

static inline hipError_t hipIpcCloseMemHandle(void* pointer) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  return hipthru_detail_released(cudaIpcCloseMemHandle(pointer));
}

static inline hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  HIPTHRU_REQUIRE_(handle && event, hipErrorInvalidValue);
  return (hipError_t)cudaIpcGetEventHandle(handle, event);
}

static inline hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  HIPTHRU_REQUIRE_(event, hipErrorInvalidValue);
  return (hipError_t)cudaIpcOpenEventHandle(event, handle);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_IPC_H_
