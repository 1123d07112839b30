// The votes and matches that take no mask. They act on the lanes that reach the call, and give
// masks of 64 bits whose upper half is zero.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_VOTE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_VOTE_H_

#include <hip/nvidia_detail/wave/warp_mask.h>

#if HIPTHRU_KERNEL_LANGUAGE_

HIPTHRU_YIELDING_ int hipthru_detail_all(int predicate) {
  return __all_sync(HIPTHRU_WARP_MASK_, predicate);
}

HIPTHRU_YIELDING_ int hipthru_detail_any(int predicate) {
  return __any_sync(HIPTHRU_WARP_MASK_, predicate);
}

HIPTHRU_YIELDING_ unsigned long long __ballot64(int predicate) {
  return __ballot_sync(HIPTHRU_WARP_MASK_, predicate);
}

// CUDA declares these three, but ptxas refuses them from sm_70 on, so they are renamed. libcu++
// has a template called __all, which a macro with parameters leaves alone, and a class called
// __any, whose constructor must be renamed along with it.
#ifndef __all
#define __all(...) hipthru_detail_all(__VA_ARGS__)
#endif
#ifndef __any
#define __any hipthru_detail_any
#endif
#ifndef __ballot
#define __ballot(...) __ballot64(__VA_ARGS__)
#endif

template <typename T>
__device__ unsigned long long(__match_any)(T value) {
  return __match_any_sync(HIPTHRU_WARP_MASK_, value);
}

template <typename T>
__device__ unsigned long long(__match_all)(T value, int* all_equal) {
  return __match_all_sync(HIPTHRU_WARP_MASK_, value, all_equal);
}

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_VOTE_H_
