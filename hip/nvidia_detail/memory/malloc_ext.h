// AMD's allocation with flags, which is where signal memory comes from.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_EXT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_EXT_H_

#include <hip/nvidia_detail/memory/malloc.h>

#define hipDeviceMallocDefault 0x0
#define hipDeviceMallocFinegrained 0x1
#define hipMallocSignalMemory 0x2
#define hipDeviceMallocUncached 0x3
#define hipDeviceMallocContiguous 0x4

static inline hipError_t hipExtMallocWithFlags(void** pointer, size_t bytes, unsigned int flags) {
  HIPTHRU_REQUIRE_(pointer && flags <= hipDeviceMallocContiguous, hipErrorInvalidValue);
  if (flags == hipDeviceMallocDefault || bytes == 0) return hipMalloc(pointer, bytes);
  // CUDA cannot choose the coherence, the caching or the placement of device memory.
  HIPTHRU_REQUIRE_(flags == hipMallocSignalMemory, hipErrorNotSupported);
  // A signal is one word that both the host and streams can read and write.
  HIPTHRU_REQUIRE_(bytes == sizeof(uint64_t), hipErrorInvalidValue);
  HIPTHRU_TRY_(hipHostMalloc(pointer, bytes, hipHostMallocPortable | hipHostMallocMapped));
  *(uint64_t*)*pointer = 0;
  return hipSuccess;
}

#ifdef __cplusplus

template <typename T>
static inline hipError_t hipExtMallocWithFlags(T** pointer, size_t bytes, unsigned int flags) {
  return hipExtMallocWithFlags((void**)pointer, bytes, flags);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MALLOC_EXT_H_
