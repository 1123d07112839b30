// The _sync functions of a lock-step wavefront, which take masks of 64 bits.
//
// The lanes are together already, so nothing waits. As on AMD, the masks that the active lanes pass
// divide them into groups, and each lane's result is about its own group.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_

#include <hip/nvidia_detail/wave/amd/votes.h>
#include <hip/nvidia_detail/wave/warp_shuffle.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace wave {

// AMD refuses a 32-bit mask. Where it can name every lane, it is taken here.
template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ LaneMask Widened(MaskType mask) {
  static_assert(sizeof(MaskType) * 8 >= kLanes || !HIPTHRU_DEVICE_PASS_,
                "the mask must be a 64-bit integer: this target's wavefronts have 64 lanes");
  return static_cast<LaneMask>(mask) & kAllLanes;
}

// The lanes of `mask` that are there to take part.
template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ LaneMask Present(MaskType mask) {
  return Widened(mask) & lockstep::ActiveLanes();
}

}  // namespace wave
}  // namespace detail
}  // namespace hipthru

// Our own headers know each function by CUDA's new name (cuda_sync_names.h). A 64-bit mask takes
// them to the wavefront's.
#define HIPTHRU_FOR_WIDE_MASKS_(name)                                              \
  template <typename MaskType, typename... Rest,                                   \
            hipthru::detail::EnableIf<sizeof(MaskType) == 8> = 0>                  \
  HIPTHRU_LOCKSTEP_INLINE_ auto hipthru_detail_##name(MaskType mask, Rest... rest) \
      -> decltype((__##name)(mask, rest...)) {                                     \
    return (__##name)(mask, rest...);                                              \
  }

// Takes any type that has a shuffle without a mask, the program's own included.
#define HIPTHRU_SYNC_SHUFFLE_(name, Lane)                                                          \
  template <typename MaskType, typename T>                                                         \
  HIPTHRU_LOCKSTEP_INLINE_ T(__##name##_sync)(MaskType mask, __attribute__((maybe_undef)) T value, \
                                              Lane lane, int width = HIPTHRU_WAVEFRONT_SIZE_) {    \
    (void)hipthru::detail::wave::Widened(mask);                                                    \
    return __##name(value, lane, width);                                                           \
  }                                                                                                \
  HIPTHRU_FOR_WIDE_MASKS_(name##_sync)

// NOLINTBEGIN(performance-unnecessary-value-param): half pairs fit a register.
HIPTHRU_SYNC_SHUFFLE_(shfl, int)
HIPTHRU_SYNC_SHUFFLE_(shfl_up, unsigned int)
HIPTHRU_SYNC_SHUFFLE_(shfl_down, unsigned int)
HIPTHRU_SYNC_SHUFFLE_(shfl_xor, int)
// NOLINTEND(performance-unnecessary-value-param)

#undef HIPTHRU_SYNC_SHUFFLE_

template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__ballot_sync)(MaskType mask, int predicate) {
  return (__ballot)(predicate)&hipthru::detail::wave::Widened(mask);
}

template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ int(__any_sync)(MaskType mask, int predicate) {
  return (__ballot_sync)(mask, predicate) != 0;
}

template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ int(__all_sync)(MaskType mask, int predicate) {
  return (__ballot_sync)(mask, !predicate) == 0;
}

template <typename MaskType, typename T>
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__match_any_sync)(MaskType mask, T value) {
  return (__match_any)(value)&hipthru::detail::wave::Widened(mask);
}

template <typename MaskType, typename T>
HIPTHRU_LOCKSTEP_INLINE_ unsigned long long(__match_all_sync)(MaskType mask, T value,
                                                              int* all_equal) {
  namespace wave = hipthru::detail::wave;
  return wave::LanesIfAlike(wave::Present(mask), wave::MatchKey(value), all_equal);
}

HIPTHRU_LOCKSTEP_INLINE_ void(__syncwarp)() HIPTHRU_BEFORE_CUDAS_ {
  hipthru::detail::lockstep::Meet();
}

HIPTHRU_LOCKSTEP_INLINE_ void hipthru_detail_syncwarp() HIPTHRU_BEFORE_CUDAS_ { (__syncwarp)(); }

template <typename MaskType>
HIPTHRU_LOCKSTEP_INLINE_ void(__syncwarp)(MaskType mask) {
  (void)hipthru::detail::wave::Widened(mask);
  (__syncwarp)();
}

HIPTHRU_FOR_WIDE_MASKS_(ballot_sync)
HIPTHRU_FOR_WIDE_MASKS_(any_sync)
HIPTHRU_FOR_WIDE_MASKS_(all_sync)
HIPTHRU_FOR_WIDE_MASKS_(match_any_sync)
HIPTHRU_FOR_WIDE_MASKS_(match_all_sync)
HIPTHRU_FOR_WIDE_MASKS_(syncwarp)

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_SYNC_FORMS_H_
