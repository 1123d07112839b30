// AMD's streams can be confined to chosen compute units. CUDA cannot name multiprocessors, so the
// only mask that a stream can have is the one that allows them all.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_CU_MASK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_CU_MASK_H_

#include <hip/nvidia_detail/runtime/stream.h>

// Word `index` of a mask whose first `count` bits are set.
static inline uint32_t hipthru_detail_full_mask_word(uint32_t index, int count) {
  const int64_t bits = count - 32 * (int64_t)index;
  if (bits <= 0) return 0;
  return bits >= 32 ? UINT32_MAX : (1U << bits) - 1;
}

static inline hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, uint32_t words,
                                                      const uint32_t* mask) {
  HIPTHRU_REQUIRE_(stream && words > 0 && mask, hipErrorInvalidValue);
  int device = 0;
  int count = 0;
  HIPTHRU_TRY_(cudaGetDevice(&device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, device));
  uint32_t allowed = 0;
  uint32_t excluded = 0;
  for (uint32_t i = 0; 32 * (int)i < count; ++i) {
    const uint32_t word = i < words ? mask[i] : 0;
    allowed |= hipthru_detail_full_mask_word(i, count) & word;
    excluded |= hipthru_detail_full_mask_word(i, count) & ~word;
  }
  // A mask that allows none means the default, as on AMD.
  HIPTHRU_REQUIRE_(!allowed || !excluded, hipErrorNotSupported);
  return hipStreamCreate(stream);
}

static inline hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t words, uint32_t* mask) {
  HIPTHRU_REQUIRE_(mask, hipErrorInvalidValue);
  int device = 0;
  int count = 0;
  HIPTHRU_TRY_(hipStreamGetDevice(stream, &device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, device));
  HIPTHRU_REQUIRE_(32 * (int64_t)words >= count, hipErrorInvalidValue);
  for (uint32_t i = 0; i < words; ++i) mask[i] = hipthru_detail_full_mask_word(i, count);
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_CU_MASK_H_
