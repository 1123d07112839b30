// clang's AMD builtins that vote, count lanes, or read and write single lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_BUILTINS_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// LLVM numbers its integer comparisons from 32: ==, !=, then >, >=, < and <= first for unsigned
// numbers and then for signed ones.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ bool CompareIntegers(T a, T b, int predicate) {
  if (predicate < 34) return (a == b) == (predicate == 32);
  const bool less =
      predicate < 38 ? WordOf<T>(a) < WordOf<T>(b) : SignedWord<T>(a) < SignedWord<T>(b);
  const int order = (predicate - 34) % 4;
  return a == b ? order % 2 == 1 : less == (order >= 2);
}

// The number of a floating-point comparison has a bit for each outcome for which it holds.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ bool CompareFloats(T a, T b, int predicate) {
  return predicate & ((a == b) | (a > b) << 1 | (a < b) << 2 | __builtin_isunordered(a, b) << 3);
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_wavefrontsize() {
  return HIPTHRU_WAVEFRONT_SIZE_;
}

HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_mbcnt_lo(unsigned int mask,
                                                              unsigned int base) {
  return __mbcnt_lo(mask, base);
}

HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_mbcnt_hi(unsigned int mask,
                                                              unsigned int base) {
  return __mbcnt_hi(mask, base);
}

HIPTHRU_WAVE_FUNCTION_ uint64_t __builtin_amdgcn_read_exec() { return (__activemask)(); }

HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_read_exec_lo() {
  return static_cast<unsigned int>((__activemask)());
}

HIPTHRU_WAVE_FUNCTION_ unsigned int __builtin_amdgcn_read_exec_hi() {
  return static_cast<unsigned int>((__activemask)() >> 32);
}

#define HIPTHRU_BALLOTS_(bits)                                                               \
  HIPTHRU_WAVE_FUNCTION_ uint##bits##_t __builtin_amdgcn_ballot_w##bits(bool predicate) {    \
    return static_cast<uint##bits##_t>(hipthru::detail::lockstep::Ballot(predicate));        \
  }                                                                                          \
  HIPTHRU_WAVE_FUNCTION_ bool __builtin_amdgcn_inverse_ballot_w##bits(uint##bits##_t mask) { \
    return (mask & (__lanemask_eq)()) != 0;                                                  \
  }

HIPTHRU_BALLOTS_(32)
HIPTHRU_BALLOTS_(64)

#undef HIPTHRU_BALLOTS_

// A ballot on a comparison.
#define HIPTHRU_COMPARISON_(name, T, Compare)                                            \
  HIPTHRU_WAVE_FUNCTION_ uint64_t __builtin_amdgcn_##name(T a, T b, int predicate) {     \
    return __builtin_amdgcn_ballot_w64(hipthru::detail::wave::Compare(a, b, predicate)); \
  }

HIPTHRU_COMPARISON_(uicmp, uint32_t, CompareIntegers)
HIPTHRU_COMPARISON_(uicmpl, uint64_t, CompareIntegers)
HIPTHRU_COMPARISON_(sicmp, int32_t, CompareIntegers)
HIPTHRU_COMPARISON_(sicmpl, int64_t, CompareIntegers)
HIPTHRU_COMPARISON_(fcmpf, float, CompareFloats)
HIPTHRU_COMPARISON_(fcmp, double, CompareFloats)

#undef HIPTHRU_COMPARISON_

// AMD can read an inactive lane's register. Here that gives zero.
HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_readlane(__attribute__((maybe_undef)) int value,
                                                     int lane) {
  return hipthru::detail::lockstep::Shuffle(value, lane);
}

HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_readfirstlane(__attribute__((maybe_undef)) int value) {
  return hipthru::detail::lockstep::ReadFirstLane(value);
}

// `value` in the given lane, and `old` in the others. Every lane passes the same value and lane.
HIPTHRU_WAVE_FUNCTION_ int __builtin_amdgcn_writelane(int value, int lane, int old) {
  return (__lane_id)() == lane % hipthru::detail::wave::kLanes ? value : old;
}

HIPTHRU_WAVE_FUNCTION_ void __builtin_amdgcn_wave_barrier() { hipthru::detail::lockstep::Meet(); }

HIPTHRU_WAVE_FUNCTION_ void __builtin_amdgcn_s_barrier() { __syncthreads(); }

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_LANE_BUILTINS_H_
