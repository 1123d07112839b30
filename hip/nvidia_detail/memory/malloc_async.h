// Allocating and freeing in stream order.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_ASYNC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_ASYNC_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <hip/nvidia_detail/memory/memory_pool_types.h>

// The pointer is null after a failure, and for a size of 0.
static inline hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  *pointer = NULL;
  return (hipError_t)cudaMallocAsync(pointer, bytes, stream);
}

static inline hipError_t hipMallocFromPoolAsync(void** pointer, size_t bytes, hipMemPool_t pool,
                                                hipStream_t stream) {
  HIPTHRU_REQUIRE_(pointer && pool, hipErrorInvalidValue);
  *pointer = NULL;
  return (hipError_t)cudaMallocFromPoolAsync(pointer, bytes, pool, stream);
}

static inline hipError_t hipFreeAsync(void* pointer, hipStream_t stream) {
  return pointer ? hipthru_detail_released(cudaFreeAsync(pointer, stream)) : hipSuccess;
}

#ifdef __cplusplus

template <typename T>
static inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)pointer, bytes, stream);
}

template <typename T>
static inline hipError_t hipMallocFromPoolAsync(T** pointer, size_t bytes, hipMemPool_t pool,
                                                hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

template <typename T>
static inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipMemPool_t pool,
                                        hipStream_t stream) {
  return hipMallocFromPoolAsync(pointer, bytes, pool, stream);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_ASYNC_H_
