// AMD's builtins for 8-bit floats, and for the median with which programs clamp a number first.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT_BUILTINS_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_AMD_LANGUAGE_

#include <hip/nvidia_detail/device/fp8_fnuz.h>

namespace hipthru {
namespace detail {

// gfx942's 8-bit floats have one NaN, in place of -0, and no infinity. Later GPUs have OCP's.
#if defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__)
constexpr bool kFnuz = true;
#else
constexpr bool kFnuz = false;
#endif

// An OCP number is twice the FNUZ number of the same code, up to the codes that OCP reserves.
template <int kMantissaBits>
struct TargetFloat8 {
  static constexpr unsigned kSign = 0x80, kNan = 0x7f;
  static constexpr unsigned kOverflow = kMantissaBits == 2 ? 0x7c : kNan;

  static HIPTHRU_HOST_DEVICE_ unsigned Encode(float value) {
    if (kFnuz) return Fnuz<kMantissaBits>::Encode(value, false);
    const unsigned code = Fnuz<kMantissaBits>::Encode(__builtin_fabsf(value) / 2, false);
    const unsigned beyond = __builtin_isnan(value) ? kNan : kOverflow;
    return (code < kOverflow ? code : beyond) | (BitCast<unsigned>(value) >> 24 & kSign);
  }

  // Of the low byte.
  static HIPTHRU_HOST_DEVICE_ float Decode(unsigned code) {
    if (kFnuz) return Fnuz<kMantissaBits>::Decode(static_cast<unsigned char>(code));
    const auto magnitude = static_cast<unsigned char>(code & kNan);
    const unsigned beyond = magnitude == 0x7c ? 0x7f800000 : 0x7fc00000;
    const unsigned bits = magnitude < kOverflow
                              ? BitCast<unsigned>(2 * Fnuz<kMantissaBits>::Decode(magnitude))
                              : beyond;
    return BitCast<float>(bits | (code & kSign) << 24);
  }
};

using FloatPair = float __attribute__((vector_size(8)));

}  // namespace detail
}  // namespace hipthru

// With a NaN among them, it is the least of the others.
HIPTHRU_YIELDING_ float(__builtin_amdgcn_fmed3f)(float a, float b, float c) {
  const float lower = __builtin_fminf(a, b);
  if (__builtin_isunordered(a, b) || __builtin_isnan(c)) return __builtin_fminf(lower, c);
  return __builtin_fmaxf(lower, __builtin_fminf(__builtin_fmaxf(a, b), c));
}

HIPTHRU_YIELDING_ _Float16(__builtin_amdgcn_fmed3h)(_Float16 a, _Float16 b, _Float16 c) {
  return static_cast<_Float16>((__builtin_amdgcn_fmed3f)(a, b, c));
}

// A pair is in the upper or the lower half of a word. Packing keeps the other half.
#define HIPTHRU_FLOAT8_(name, mantissa_bits)                                                       \
  HIPTHRU_YIELDING_ float(__builtin_amdgcn_cvt_f32_##name)(int word, int byte) {                   \
    return hipthru::detail::TargetFloat8<mantissa_bits>::Decode(word >> 8 * (byte & 3));           \
  }                                                                                                \
  HIPTHRU_YIELDING_ hipthru::detail::FloatPair(__builtin_amdgcn_cvt_pk_f32_##name)(int word,       \
                                                                                   bool upper) {   \
    using Format = hipthru::detail::TargetFloat8<mantissa_bits>;                                   \
    const unsigned pair = upper ? word >> 16 : word;                                               \
    return hipthru::detail::FloatPair{Format::Decode(pair), Format::Decode(pair >> 8)};            \
  }                                                                                                \
  HIPTHRU_YIELDING_ int(__builtin_amdgcn_cvt_pk_##name##_f32)(float first, float second, int word, \
                                                              bool upper) {                        \
    using Format = hipthru::detail::TargetFloat8<mantissa_bits>;                                   \
    const unsigned pair = Format::Encode(first) | Format::Encode(second) << 8;                     \
    return upper ? pair << 16 | (word & 0xffff) : pair | (word & 0xffff0000);                      \
  }

HIPTHRU_FLOAT8_(fp8, 3)
HIPTHRU_FLOAT8_(bf8, 2)

#undef HIPTHRU_FLOAT8_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT_BUILTINS_H_
