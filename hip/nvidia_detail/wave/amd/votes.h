// The votes and matches of a lock-step wavefront. They act on the lanes that AMD would have active.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_VOTES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_VOTES_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// Bits that are equal when the values are: AMD compares with ==, so the two zeros match.
template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ WordOf<T> MatchKey(T value) {
  return value == T(0) ? 0 : BitCast<WordOf<T>>(value);
}

// The active lanes that have the caller's key.
template <typename Word>
HIPTHRU_LOCKSTEP_INLINE_ LaneMask LanesWith(Word key) {
#if HIPTHRU_WAVEFRONT_SIZE_ == HIPTHRU_WARP_SIZE_
  return __match_any_sync(lockstep::WarpLanes(), key);
#else
  // One round for each distinct key, as on AMD.
  LaneMask mine = 0;
  for (LaneMask rest = lockstep::ActiveLanes(); rest != 0;) {
    const bool chosen = key == lockstep::Shuffle(key, __builtin_ctzll(rest));
    const LaneMask same = lockstep::Ballot(chosen);
    mine = chosen ? same : mine;
    rest &= ~same;
  }
  return mine;
#endif
}

// `lanes` if they all have one key, or else zero. The caller is one of them, and all are active.
template <typename Word>
HIPTHRU_LOCKSTEP_INLINE_ LaneMask LanesIfAlike(LaneMask lanes, Word key, int* alike) {
  const Word first = lockstep::Shuffle(key, __builtin_ctzll(lanes));
  const bool same = (lockstep::Ballot(key != first) & lanes) == 0;
  *alike = same;
  return same ? lanes : 0;
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

HIPTHRU_WAVE_FUNCTION_ int(__all)(int predicate) {
  return hipthru::detail::lockstep::All(predicate);
}

HIPTHRU_WAVE_FUNCTION_ int(__any)(int predicate) {
  return hipthru::detail::lockstep::Any(predicate);
}

HIPTHRU_WAVE_FUNCTION_ unsigned long long(__ballot)(int predicate) {
  return hipthru::detail::lockstep::Ballot(predicate);
}

HIPTHRU_WAVE_FUNCTION_ unsigned long long(__ballot64)(int predicate) {
  return hipthru::detail::lockstep::Ballot(predicate);
}

template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__match_any)(T value) {
  return hipthru::detail::wave::LanesWith(hipthru::detail::wave::MatchKey(value));
}

template <typename T>
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__match_all)(T value, int* all_equal) {
  return hipthru::detail::wave::LanesIfAlike((__activemask)(),
                                             hipthru::detail::wave::MatchKey(value), all_equal);
}

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_VOTES_H_
