// Those of clang's wavefront builtins that mean exactly one thing on a warp of 32 lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WAVE_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WAVE_BUILTINS_H_

#include <hip/nvidia_detail/wave/lane.h>
#include <hip/nvidia_detail/wave/warp_mask.h>

#if HIPTHRU_KERNEL_LANGUAGE_

HIPTHRU_YIELDING_ unsigned int __builtin_amdgcn_wavefrontsize() { return HIPTHRU_WAVEFRONT_SIZE_; }

HIPTHRU_YIELDING_ unsigned int __builtin_amdgcn_mbcnt_lo(unsigned int mask, unsigned int base) {
  return __mbcnt_lo(mask, base);
}

HIPTHRU_YIELDING_ unsigned int __builtin_amdgcn_mbcnt_hi(unsigned int mask, unsigned int base) {
  return __mbcnt_hi(mask, base);
}

HIPTHRU_YIELDING_ unsigned int __builtin_amdgcn_ballot_w32(bool predicate) {
  return __ballot_sync(HIPTHRU_WARP_MASK_, predicate);
}

HIPTHRU_YIELDING_ int __builtin_amdgcn_readlane(int value, int lane) {
  return __shfl_sync(HIPTHRU_WARP_MASK_, value, lane);
}

HIPTHRU_YIELDING_ int __builtin_amdgcn_readfirstlane(int value) {
  const unsigned int active = __builtin_amdgcn_ballot_w32(true);
  return __shfl_sync(active, value, __ffs(static_cast<int>(active)) - 1);
}

// The source lane is given as the byte offset of a 32-bit word.
HIPTHRU_YIELDING_ int __builtin_amdgcn_ds_bpermute(int offset, int value) {
  return __shfl_sync(HIPTHRU_WARP_MASK_, value, offset >> 2);
}

// AMD's lanes are in step, and this only restrains the compiler. Here it must also order memory.
HIPTHRU_YIELDING_ void __builtin_amdgcn_wave_barrier() { __syncwarp(HIPTHRU_WARP_MASK_); }

HIPTHRU_YIELDING_ void __builtin_amdgcn_s_barrier() { __syncthreads(); }

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WAVE_BUILTINS_H_
