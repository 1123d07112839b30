// Allocating and freeing device memory.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_H_

#include <hip/nvidia_detail/memory/host_memory.h>

// The pointer is null after a failure, and for a size of 0.
static inline hipError_t hipMalloc(void** pointer, size_t bytes) {
  if (pointer) *pointer = NULL;
  hipthru_detail_before_first_call();
#ifdef HIPTHRU_HOST_VISIBLE_MALLOC
  if (bytes != 0)
    return hipthru_detail_allocated(cudaMallocManaged(pointer, bytes, cudaMemAttachGlobal));
#endif
  return hipthru_detail_allocated(cudaMalloc(pointer, bytes));
}

static inline hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t width,
                                        size_t height) {
  return (hipError_t)cudaMallocPitch(pointer, pitch, width, height);
}

static inline hipError_t hipMemAllocPitch(hipDeviceptr_t* pointer, size_t* pitch, size_t width,
                                          size_t height, unsigned int element_bytes) {
  HIPTHRU_REQUIRE_(pointer && pitch, hipErrorInvalidValue);
  CUdeviceptr address = 0;
  HIPTHRU_TRY_(
      HIPTHRU_DRIVER_(cuMemAllocPitch, 3020, &address, pitch, width, height, element_bytes));
  *pointer = hipthru_detail_pointer(address);
  return hipSuccess;
}

static inline hipError_t hipMalloc3D(hipPitchedPtr* pointer, hipExtent extent) {
  return (hipError_t)cudaMalloc3D(pointer, extent);
}

// As on AMD, it also frees pinned host memory. It asks the driver, so that a first try that fails
// does not become the last error.
static inline hipError_t hipFree(void* pointer) {
  hipthru_detail_before_first_call();
  if (!pointer)
    return hipthru_detail_released(cudaFree(NULL));  // The customary way to start the runtime.
  const hipError_t status = HIPTHRU_DRIVER_PROBE_(cuMemFree, 3020, hipthru_detail_address(pointer));
  if (HIPTHRU_UNLIKELY_(status == hipErrorInvalidValue)) return (hipError_t)cudaFreeHost(pointer);
  return hipthru_detail_released(hipthru_detail_record(status));
}

static inline hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes) {
  return (hipError_t)cudaMemGetInfo(free_bytes, total_bytes);
}

#ifdef __cplusplus

template <typename T>
static inline hipError_t hipMalloc(T** pointer, size_t bytes) {
  return hipMalloc((void**)pointer, bytes);
}

template <typename T>
static inline hipError_t hipMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch((void**)pointer, pitch, width, height);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_H_
