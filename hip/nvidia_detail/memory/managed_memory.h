// Managed memory: allocating it, moving it, and advising on its use.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MANAGED_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MANAGED_MEMORY_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <hip/nvidia_detail/memory/memory_types.h>
#include <hip/nvidia_detail/runtime/poll_preload.h>
#include <string.h>

#define hipMemAttachGlobal 0x01
#define hipMemAttachHost 0x02
#define hipMemAttachSingle 0x04
#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)

typedef enum hipMemoryAdvise HIPTHRU_ANY_INT_ {
  hipMemAdviseSetReadMostly = cudaMemAdviseSetReadMostly,
  hipMemAdviseUnsetReadMostly = cudaMemAdviseUnsetReadMostly,
  hipMemAdviseSetPreferredLocation = cudaMemAdviseSetPreferredLocation,
  hipMemAdviseUnsetPreferredLocation = cudaMemAdviseUnsetPreferredLocation,
  hipMemAdviseSetAccessedBy = cudaMemAdviseSetAccessedBy,
  hipMemAdviseUnsetAccessedBy = cudaMemAdviseUnsetAccessedBy,
  // These permit weaker coherence. CUDA's managed memory stays fine-grained, which satisfies both.
  hipMemAdviseSetCoarseGrain = 100,
  hipMemAdviseUnsetCoarseGrain = 101
} hipMemoryAdvise;

typedef enum hipMemRangeAttribute HIPTHRU_ANY_INT_ {
  hipMemRangeAttributeReadMostly = cudaMemRangeAttributeReadMostly,
  hipMemRangeAttributePreferredLocation = cudaMemRangeAttributePreferredLocation,
  hipMemRangeAttributeAccessedBy = cudaMemRangeAttributeAccessedBy,
  hipMemRangeAttributeLastPrefetchLocation = cudaMemRangeAttributeLastPrefetchLocation,
  hipMemRangeAttributeCoherencyMode = 100
} hipMemRangeAttribute;

typedef enum hipMemRangeCoherencyMode {
  hipMemRangeCoherencyModeFineGrain = 0,
  hipMemRangeCoherencyModeCoarseGrain = 1,
  hipMemRangeCoherencyModeIndeterminate = 2
} hipMemRangeCoherencyMode;

static inline hipError_t hipMallocManaged(void** pointer, size_t bytes,
                                          unsigned int flags HIPTHRU_DEFAULT_(hipMemAttachGlobal)) {
  if (pointer) *pointer = NULL;
  return hipthru_detail_allocated(cudaMallocManaged(pointer, bytes, flags));
}

static inline hipError_t hipStreamAttachMemAsync(
    hipStream_t stream, void* pointer, size_t bytes HIPTHRU_DEFAULT_(0),
    unsigned int flags HIPTHRU_DEFAULT_(hipMemAttachSingle)) {
  return (hipError_t)cudaStreamAttachMemAsync(stream, pointer, bytes, flags);
}

static inline hipError_t hipMemRangeGetAttribute(void* value, size_t value_bytes,
                                                 hipMemRangeAttribute attribute,
                                                 const void* pointer, size_t bytes) {
  if (attribute == hipMemRangeAttributeCoherencyMode) {
    // Any other attribute of that size checks the arguments just as well.
    HIPTHRU_TRY_(cudaMemRangeGetAttribute(value, value_bytes, cudaMemRangeAttributeReadMostly,
                                          pointer, bytes));
    const hipMemRangeCoherencyMode mode = hipMemRangeCoherencyModeFineGrain;
    memcpy(value, &mode, sizeof mode);
    return hipSuccess;
  }
  HIPTHRU_REQUIRE_(attribute >= hipMemRangeAttributeReadMostly &&
                       attribute <= hipMemRangeAttributeLastPrefetchLocation,
                   hipErrorInvalidValue);
  return (hipError_t)cudaMemRangeGetAttribute(
      value, value_bytes, (enum cudaMemRangeAttribute)attribute, pointer, bytes);
}

static inline hipError_t hipMemRangeGetAttributes(void** values, size_t* value_bytes,
                                                  hipMemRangeAttribute* attributes, size_t count,
                                                  const void* pointer, size_t bytes) {
  HIPTHRU_REQUIRE_(values && value_bytes && attributes && count > 0, hipErrorInvalidValue);
  for (size_t i = 0; i < count; ++i) {
    HIPTHRU_TRY_(hipMemRangeGetAttribute(values[i], value_bytes[i], attributes[i], pointer, bytes));
  }
  return hipSuccess;
}

static inline hipMemLocation hipthru_detail_location(int device) {
  hipMemLocation location;
  location.type = device == hipCpuDeviceId ? hipMemLocationTypeHost : hipMemLocationTypeDevice;
  location.id = device == hipCpuDeviceId ? 0 : device;
  return location;
}

static inline hipError_t hipMemAdvise_v2(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                         hipMemLocation location) {
  if (advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain) {
    int mode = 0;  // Asked for only to check the range.
    return hipMemRangeGetAttribute(&mode, sizeof mode, hipMemRangeAttributeCoherencyMode, pointer,
                                   bytes);
  }
  HIPTHRU_REQUIRE_(advice >= hipMemAdviseSetReadMostly && advice <= hipMemAdviseUnsetAccessedBy,
                   hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  return (hipError_t)cudaMemAdvise(pointer, bytes, (enum cudaMemoryAdvise)advice, location);
#else
  return (hipError_t)cudaMemAdvise_v2(pointer, bytes, (enum cudaMemoryAdvise)advice, location);
#endif
}

static inline hipError_t hipMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                      int device) {
  return hipMemAdvise_v2(pointer, bytes, advice, hipthru_detail_location(device));
}

static inline hipError_t hipMemPrefetchAsync_v2(const void* pointer, size_t bytes,
                                                hipMemLocation location, unsigned int flags,
                                                hipStream_t stream HIPTHRU_DEFAULT_(0)) {
#if HIPTHRU_CUDA_13_
  return (hipError_t)cudaMemPrefetchAsync(pointer, bytes, location, flags, stream);
#else
  return (hipError_t)cudaMemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
#endif
}

static inline hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                             hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return hipMemPrefetchAsync_v2(pointer, bytes, hipthru_detail_location(device), 0, stream);
}

#ifdef __cplusplus

template <typename T>
static inline hipError_t hipMallocManaged(T** pointer, size_t bytes,
                                          unsigned int flags = hipMemAttachGlobal) {
  return hipMallocManaged((void**)pointer, bytes, flags);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MANAGED_MEMORY_H_
