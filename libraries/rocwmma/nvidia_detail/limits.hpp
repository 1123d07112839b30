// std::numeric_limits for the 16-bit types. Without these, every limit would be zero.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LIMITS_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LIMITS_HPP_

#include <limits>
#include <rocwmma/nvidia_detail/types.hpp>

namespace hipthru::detail {

// As on AMD, only the functions are given. The constants are those of an unknown type.
template <typename T, int kFractionBits>
struct LimitsOf16Bits : std::numeric_limits<rocwmma::accumulator> {
  static HIPTHRU_HOST_DEVICE_ T min() noexcept { return FromBits(kExponentUnit); }
  static HIPTHRU_HOST_DEVICE_ T max() noexcept { return FromBits(kInfinity - 1); }
  static HIPTHRU_HOST_DEVICE_ T lowest() noexcept { return FromBits(kSign + kInfinity - 1); }
  static HIPTHRU_HOST_DEVICE_ T denorm_min() noexcept { return FromBits(1); }
  static HIPTHRU_HOST_DEVICE_ T infinity() noexcept { return FromBits(kInfinity); }
  static HIPTHRU_HOST_DEVICE_ T quiet_NaN() noexcept { return FromBits(kSign - 1); }
  static HIPTHRU_HOST_DEVICE_ T signaling_NaN() noexcept { return FromBits(kInfinity + 1); }
  static HIPTHRU_HOST_DEVICE_ T round_error() noexcept { return FromBits(kOne - kExponentUnit); }
  static HIPTHRU_HOST_DEVICE_ T epsilon() noexcept {
    return FromBits(kOne - kFractionBits * kExponentUnit);
  }

 private:
  static constexpr int kSign = 0x8000, kExponentUnit = 1 << kFractionBits;
  static constexpr int kInfinity = kSign - kExponentUnit, kOne = kSign / 2 - kExponentUnit;

  static HIPTHRU_HOST_DEVICE_ T FromBits(int bits) {
    const auto narrow = static_cast<uint16_t>(bits);
    T value;
    memcpy(static_cast<void*>(&value), &narrow, sizeof value);
    return value;
  }
};

}  // namespace hipthru::detail

template <>
struct std::numeric_limits<__half> : hipthru::detail::LimitsOf16Bits<__half, 10> {};

template <>
struct std::numeric_limits<hip_bfloat16> : hipthru::detail::LimitsOf16Bits<hip_bfloat16, 7> {};

#if HIPTHRU_CLANG_CUDA_ && !defined(__STDCPP_FLOAT16_T__)
template <>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): AMD's header gives these too.
struct std::numeric_limits<_Float16> : hipthru::detail::LimitsOf16Bits<_Float16, 10> {};
#endif

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_LIMITS_HPP_
