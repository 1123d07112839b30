// Creating streams, asking about them, and waiting for them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>

#define hipStreamDefault 0x00
#define hipStreamNonBlocking 0x01
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

#define hipEventWaitDefault 0x00
#define hipEventWaitExternal 0x01

static inline hipError_t hipStreamCreate(hipStream_t* stream) {
  return (hipError_t)cudaStreamCreate(stream);
}

static inline hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags) {
  return (hipError_t)cudaStreamCreateWithFlags(stream, flags);
}

static inline hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags,
                                                     int priority) {
  return (hipError_t)cudaStreamCreateWithPriority(stream, flags, priority);
}

static inline hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return (hipError_t)cudaDeviceGetStreamPriorityRange(least, greatest);
}

static inline hipError_t hipStreamDestroy(hipStream_t stream) {
  return hipthru_detail_released(cudaStreamDestroy(stream));
}

static inline hipError_t hipStreamQuery(hipStream_t stream) {
  return (hipError_t)cudaStreamQuery(stream);
}

static inline hipError_t hipStreamSynchronize(hipStream_t stream) {
  return hipthru_detail_released(cudaStreamSynchronize(stream));
}

static inline hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                                            unsigned int flags HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaStreamWaitEvent(stream, event, flags);
}

static inline hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags) {
  return (hipError_t)cudaStreamGetFlags(stream, flags);
}

static inline hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return (hipError_t)cudaStreamGetPriority(stream, priority);
}

static inline hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* id) {
  return (hipError_t)cudaStreamGetId(stream, id);
}

static inline hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  HIPTHRU_REQUIRE_(device, hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  return (hipError_t)cudaStreamGetDevice(stream, device);
#else
  CUcontext context = NULL;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuStreamGetCtx, 9020, stream, &context));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxPushCurrent, 4000, context));
  const hipError_t status = HIPTHRU_DRIVER_(cuCtxGetDevice, 2000, device);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxPopCurrent, 4000, &context));
  return status;
#endif
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_H_
