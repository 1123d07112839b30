// The _sync functions for masks of 64 bits, as AMD demands them. A warp has 32 lanes, so the upper
// half of a mask names none. Calls with a 32-bit mask go straight to CUDA's functions.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SYNC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SYNC_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

namespace hipthru {
namespace detail {

template <typename MaskType>
using IfWideMask = EnableIf<sizeof(MaskType) == 8>;

}  // namespace detail
}  // namespace hipthru

// Takes any type that has a 32-bit form: CUDA's, the half types, and the program's own.
#define HIPTHRU_WIDE_SHUFFLE_(name, Lane)                                                      \
  template <typename MaskType, typename T, hipthru::detail::IfWideMask<MaskType> = 0>          \
  __device__ auto name(MaskType mask, T value, Lane lane, int width = HIPTHRU_WAVEFRONT_SIZE_) \
      -> decltype(name(0u, value, lane, width)) {                                              \
    return name(static_cast<unsigned int>(mask), value, lane, width);                          \
  }

// NOLINTBEGIN(performance-unnecessary-value-param): half pairs fit a register.
HIPTHRU_WIDE_SHUFFLE_(__shfl_sync, int)
HIPTHRU_WIDE_SHUFFLE_(__shfl_up_sync, unsigned int)
HIPTHRU_WIDE_SHUFFLE_(__shfl_down_sync, unsigned int)
HIPTHRU_WIDE_SHUFFLE_(__shfl_xor_sync, int)
// NOLINTEND(performance-unnecessary-value-param)

#undef HIPTHRU_WIDE_SHUFFLE_

template <typename MaskType, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ int __all_sync(MaskType mask, int predicate) {
  return __all_sync(static_cast<unsigned int>(mask), predicate);
}

template <typename MaskType, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ int __any_sync(MaskType mask, int predicate) {
  return __any_sync(static_cast<unsigned int>(mask), predicate);
}

template <typename MaskType, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ unsigned long long __ballot_sync(MaskType mask, int predicate) {
  return __ballot_sync(static_cast<unsigned int>(mask), predicate);
}

template <typename MaskType, typename T, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ unsigned long long __match_any_sync(MaskType mask, T value) {
  return __match_any_sync(static_cast<unsigned int>(mask), value);
}

template <typename MaskType, typename T, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ unsigned long long __match_all_sync(MaskType mask, T value, int* all_equal) {
  return __match_all_sync(static_cast<unsigned int>(mask), value, all_equal);
}

// The brackets keep off a program's macro for GPUs that lack these.
#define HIPTHRU_WIDE_REDUCTION_(name)                                                 \
  template <typename MaskType, typename T, hipthru::detail::IfWideMask<MaskType> = 0> \
  __device__ auto(name)(MaskType mask, T value)->decltype((name)(0u, value)) {        \
    return (name)(static_cast<unsigned int>(mask), value);                            \
  }

#if !HIPTHRU_DEVICE_PASS_ || HIPTHRU_SM_ >= 800
HIPTHRU_WIDE_REDUCTION_(__reduce_add_sync)
HIPTHRU_WIDE_REDUCTION_(__reduce_min_sync)
HIPTHRU_WIDE_REDUCTION_(__reduce_max_sync)
HIPTHRU_WIDE_REDUCTION_(__reduce_and_sync)
HIPTHRU_WIDE_REDUCTION_(__reduce_or_sync)
HIPTHRU_WIDE_REDUCTION_(__reduce_xor_sync)
#endif

#undef HIPTHRU_WIDE_REDUCTION_

template <typename MaskType, hipthru::detail::IfWideMask<MaskType> = 0>
__device__ void __syncwarp(MaskType mask) {
  __syncwarp(static_cast<unsigned int>(mask));
}

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SYNC_H_
