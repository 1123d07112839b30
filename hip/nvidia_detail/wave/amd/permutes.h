// ds_bpermute, ds_permute and ds_swizzle: AMD's moves between any lanes. A lane is addressed by the
// byte offset of its 32-bit word, and an inactive one gives zero.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_PERMUTES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_PERMUTES_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// Even with -mwavefrontsize64, gfx10 and gfx11 permute each half by itself.
#if defined(__GFX10__) || defined(__GFX11__)
constexpr unsigned int kPermutedLanes = HIPTHRU_WARP_SIZE_;
#else
constexpr unsigned int kPermutedLanes = kLanes;
#endif

// The active lanes whose `target` is the caller, found a bit of the lane's number at a time.
HIPTHRU_LOCKSTEP_INLINE_ LaneMask Senders(unsigned int target) {
  LaneMask senders = lockstep::ActiveLanes();
#pragma unroll
  for (unsigned int bit = 1; bit < kLanes; bit *= 2) {
    const LaneMask with_bit =
        lockstep::Ballot((bit < kPermutedLanes ? target : lockstep::Lane()) & bit);
    senders &= lockstep::Lane() & bit ? with_bit : ~with_bit;
  }
  return senders;
}

// The lane that `lane` reads, among 32.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int SwizzleSource(unsigned int pattern, unsigned int lane) {
  const unsigned int kept = pattern & 31;
  const unsigned int number = pattern >> 5 & 31;
  // The steps of an FFT.
  if (pattern >= 0xe000)
    return __builtin_bitreverse32(lane) >> 27 >> __builtin_popcount(kept) | (lane & kept);
  // A rotation.
  if (pattern >= 0xc000)
    return (lane & kept) | ((pattern & 0x400 ? lane - number : lane + number) & ~kept);
  // Any permutation of four lanes.
  if (pattern >= 0x8000) return (lane & 28) | (pattern >> 2 * (lane % 4) & 3);
  return ((lane & kept) | number) ^ pattern >> 10;
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

// Each lane reads the one at `offset`.
HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_ds_bpermute(int offset,
                                                        __attribute__((maybe_undef)) int value) {
  return hipthru::detail::lockstep::Shuffle(value, offset >> 2,
                                            hipthru::detail::wave::kPermutedLanes);
}

// Each lane writes to the one at `offset`. The highest writer wins, and with none a lane gets zero.
HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_ds_permute(int offset, int value) {
  const unsigned long long senders = hipthru::detail::wave::Senders(offset >> 2);
  const int sent = hipthru::detail::lockstep::Shuffle(value, 63 - __builtin_clzll(senders | 1));
  return senders != 0 ? sent : 0;
}

HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_ds_swizzle(__attribute__((maybe_undef)) int value,
                                                       int pattern) {
  const unsigned int source =
      hipthru::detail::wave::SwizzleSource(pattern & 0xffff, (__lane_id)() % 32);
  return hipthru::detail::lockstep::Shuffle(value, source, 32);
}

// HIP's names for them, which move the bits of an unsigned int or a float.
#define HIPTHRU_PERMUTES_(suffix, T)                                              \
  HIPTHRU_WAVE_FUNCTION_ T __hip_ds_bpermute##suffix(int offset, T value) {       \
    return __builtin_bit_cast(                                                    \
        T, __builtin_amdgcn_ds_bpermute(offset, __builtin_bit_cast(int, value))); \
  }                                                                               \
  HIPTHRU_WAVE_FUNCTION_ T __hip_ds_permute##suffix(int offset, T value) {        \
    return __builtin_bit_cast(                                                    \
        T, __builtin_amdgcn_ds_permute(offset, __builtin_bit_cast(int, value)));  \
  }                                                                               \
  HIPTHRU_WAVE_FUNCTION_ T __hip_ds_swizzle##suffix(T value, int pattern) {       \
    return __builtin_bit_cast(                                                    \
        T, __builtin_amdgcn_ds_swizzle(__builtin_bit_cast(int, value), pattern)); \
  }

HIPTHRU_PERMUTES_(, unsigned int)
HIPTHRU_PERMUTES_(f, float)

#undef HIPTHRU_PERMUTES_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_PERMUTES_H_
