// Semaphores that another API, such as Vulkan, has exported. A stream can signal them and wait for
// them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_SEMAPHORE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_SEMAPHORE_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>

typedef cudaExternalSemaphore_t hipExternalSemaphore_t;

#define hipExternalSemaphoreHandleType_enum cudaExternalSemaphoreHandleType
typedef enum hipExternalSemaphoreHandleType_enum hipExternalSemaphoreHandleType;
#define hipExternalSemaphoreHandleTypeOpaqueFd cudaExternalSemaphoreHandleTypeOpaqueFd
#define hipExternalSemaphoreHandleTypeOpaqueWin32 cudaExternalSemaphoreHandleTypeOpaqueWin32
#define hipExternalSemaphoreHandleTypeOpaqueWin32Kmt cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt
#define hipExternalSemaphoreHandleTypeD3D12Fence cudaExternalSemaphoreHandleTypeD3D12Fence
#define hipExternalSemaphoreHandleTypeD3D11Fence cudaExternalSemaphoreHandleTypeD3D11Fence
#define hipExternalSemaphoreHandleTypeNvSciSync cudaExternalSemaphoreHandleTypeNvSciSync
#define hipExternalSemaphoreHandleTypeKeyedMutex cudaExternalSemaphoreHandleTypeKeyedMutex
#define hipExternalSemaphoreHandleTypeKeyedMutexKmt cudaExternalSemaphoreHandleTypeKeyedMutexKmt
#define hipExternalSemaphoreHandleTypeTimelineSemaphoreFd \
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd
#define hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32 \
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32

// Our own: CUDA spells NvSciSyncObj otherwise, and has `reserved` only from version 13.
typedef struct hipExternalSemaphoreHandleDesc_st {
  hipExternalSemaphoreHandleType type;
  union {
    int fd;
    struct {
      void* handle;
      const void* name;
    } win32;
    const void* NvSciSyncObj;
  } handle;
  unsigned int flags;
  unsigned int reserved[16];
} hipExternalSemaphoreHandleDesc;

#define hipExternalSemaphoreSignalParams_st cudaExternalSemaphoreSignalParams
typedef struct hipExternalSemaphoreSignalParams_st hipExternalSemaphoreSignalParams;
#define hipExternalSemaphoreWaitParams_st cudaExternalSemaphoreWaitParams
typedef struct hipExternalSemaphoreWaitParams_st hipExternalSemaphoreWaitParams;

static inline int hipthru_detail_is_semaphore_fd(hipExternalSemaphoreHandleType type) {
  return type == hipExternalSemaphoreHandleTypeOpaqueFd ||
         type == hipExternalSemaphoreHandleTypeTimelineSemaphoreFd;
}

// On success a file descriptor belongs to the driver, and must not be closed.
static inline hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t* semaphore,
                                                    const hipExternalSemaphoreHandleDesc* desc) {
  struct cudaExternalSemaphoreHandleDesc native;
  HIPTHRU_REQUIRE_(semaphore && desc, hipErrorInvalidValue);
  // CUDA calls this an unknown error.
  HIPTHRU_REQUIRE_(!hipthru_detail_is_semaphore_fd(desc->type) || desc->handle.fd >= 0,
                   hipErrorInvalidValue);
  __builtin_memset(&native, 0, sizeof native);
  native.type = desc->type;
  __builtin_memcpy(&native.handle, &desc->handle, sizeof desc->handle);
  native.flags = desc->flags;
  return (hipError_t)cudaImportExternalSemaphore(semaphore, &native);
}

static inline hipError_t hipthru_detail_check_semaphores(const hipExternalSemaphore_t* semaphores,
                                                         const void* params, unsigned int count) {
  HIPTHRU_REQUIRE_(semaphores && params, hipErrorInvalidValue);
  for (unsigned int i = 0; i < count; ++i) HIPTHRU_REQUIRE_(semaphores[i], hipErrorInvalidValue);
  return hipSuccess;
}

static inline hipError_t hipSignalExternalSemaphoresAsync(
    const hipExternalSemaphore_t* semaphores, const hipExternalSemaphoreSignalParams* params,
    unsigned int count, hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_TRY_(hipthru_detail_check_semaphores(semaphores, params, count));
  return (hipError_t)cudaSignalExternalSemaphoresAsync(semaphores, params, count, stream);
}

static inline hipError_t hipWaitExternalSemaphoresAsync(
    const hipExternalSemaphore_t* semaphores, const hipExternalSemaphoreWaitParams* params,
    unsigned int count, hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_TRY_(hipthru_detail_check_semaphores(semaphores, params, count));
  return (hipError_t)cudaWaitExternalSemaphoresAsync(semaphores, params, count, stream);
}

static inline hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t semaphore) {
  HIPTHRU_REQUIRE_(semaphore, hipErrorInvalidValue);
  return hipthru_detail_released(cudaDestroyExternalSemaphore(semaphore));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_SEMAPHORE_H_
