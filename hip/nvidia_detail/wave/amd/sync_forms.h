// The _sync functions of a lock-step wavefront, which take masks of 64 bits.
//
// The lanes are together already, so nothing waits. As on AMD, the masks that the active lanes pass
// divide them into groups, and each lane's result is about its own group. A call with a 32-bit mask
// goes to CUDA's function, which CUB needs.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_

#include <hip/nvidia_detail/wave/amd/votes.h>
#include <hip/nvidia_detail/wave/warp_shuffle.h>

#if HIPTHRU_AMD_LANGUAGE_

// Begins a function whose template parameters are MaskType and any others given.
#define HIPTHRU_SYNC_FUNCTION_(...)                                            \
  template <__VA_ARGS__, hipthru::detail::EnableIf<sizeof(MaskType) == 8> = 0> \
  HIPTHRU_LOCKSTEP_INLINE_

namespace hipthru {
namespace detail {
namespace wave {

// The lanes of `mask` that are there to take part.
HIPTHRU_LOCKSTEP_INLINE_ LaneMask Present(LaneMask mask) { return mask & lockstep::ActiveLanes(); }

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

// Takes any type that has a shuffle without a mask, the program's own included.
#define HIPTHRU_SYNC_SHUFFLE_(name, Lane)                                            \
  HIPTHRU_SYNC_FUNCTION_(typename MaskType, typename T)                              \
  T(name##_sync)(MaskType /*mask*/, __attribute__((maybe_undef)) T value, Lane lane, \
                 int width = HIPTHRU_WAVEFRONT_SIZE_) {                              \
    return name(value, lane, width);                                                 \
  }

// NOLINTBEGIN(performance-unnecessary-value-param): half pairs fit a register.
HIPTHRU_SYNC_SHUFFLE_(__shfl, int)
HIPTHRU_SYNC_SHUFFLE_(__shfl_up, unsigned int)
HIPTHRU_SYNC_SHUFFLE_(__shfl_down, unsigned int)
HIPTHRU_SYNC_SHUFFLE_(__shfl_xor, int)
// NOLINTEND(performance-unnecessary-value-param)

#undef HIPTHRU_SYNC_SHUFFLE_

HIPTHRU_SYNC_FUNCTION_(typename MaskType)
unsigned long long(__ballot_sync)(MaskType mask, int predicate) {
  return (__ballot)(predicate)&mask;
}

HIPTHRU_SYNC_FUNCTION_(typename MaskType)
int(__any_sync)(MaskType mask, int predicate) { return ((__ballot)(predicate)&mask) != 0; }

HIPTHRU_SYNC_FUNCTION_(typename MaskType)
int(__all_sync)(MaskType mask, int predicate) { return ((__ballot)(!predicate) & mask) == 0; }

HIPTHRU_SYNC_FUNCTION_(typename MaskType, typename T)
unsigned long long(__match_any_sync)(MaskType mask, T value) { return (__match_any)(value)&mask; }

HIPTHRU_SYNC_FUNCTION_(typename MaskType, typename T)
unsigned long long(__match_all_sync)(MaskType mask, T value, int* all_equal) {
  namespace wave = hipthru::detail::wave;
  return wave::LanesIfAlike(wave::Present(mask), wave::MatchKey(value), all_equal);
}

HIPTHRU_LOCKSTEP_INLINE_ void(__syncwarp)() HIPTHRU_BEFORE_CUDAS_ {
  hipthru::detail::lockstep::Meet();
}

HIPTHRU_SYNC_FUNCTION_(typename MaskType)
void(__syncwarp)(MaskType /*mask*/) { hipthru::detail::lockstep::Meet(); }

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_
