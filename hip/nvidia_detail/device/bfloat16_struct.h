// hip_bfloat16, HIP's older bfloat16: the upper half of a float in a public field, with arithmetic
// done in float. It is a type apart from __hip_bfloat16. C sees only the field.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BFLOAT16_STRUCT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BFLOAT16_STRUCT_H_

#include <hip/nvidia_detail/base/overload.h>

#ifndef __cplusplus

typedef struct hip_bfloat16 {
  uint16_t data;
} hip_bfloat16;

#else

#if !HIPTHRU_NVRTC_
#include <iosfwd>
#endif

struct hip_bfloat16 {
  enum truncate_t { truncate };

  hip_bfloat16() = default;

  // Rounds to nearest, ties to even.
  HIPTHRU_HOST_DEVICE_ explicit hip_bfloat16(float value) : data(Rounded(value)) {}

  HIPTHRU_HOST_DEVICE_ explicit hip_bfloat16(float value, truncate_t) : data(Truncated(value)) {}

  HIPTHRU_HOST_DEVICE_ hip_bfloat16& operator=(const float& value) {
    data = Rounded(value);
    return *this;
  }

  HIPTHRU_HOST_DEVICE_ operator float() const {
    return hipthru::detail::BitCast<float>(static_cast<uint32_t>(data) << 16);
  }

  static HIPTHRU_HOST_DEVICE_ hip_bfloat16 round_to_bfloat16(float value) {
    return hip_bfloat16(value);
  }

  static HIPTHRU_HOST_DEVICE_ hip_bfloat16 round_to_bfloat16(float value, truncate_t) {
    return hip_bfloat16(value, truncate);
  }

  uint16_t data;

 private:
  static HIPTHRU_HOST_DEVICE_ bool IsNan(uint32_t bits) { return (bits & 0x7fffffff) > 0x7f800000; }

  // A NaN whose payload is all in the lower half must not become an infinity.
  static HIPTHRU_HOST_DEVICE_ uint16_t Truncated(float value) {
    const auto bits = hipthru::detail::BitCast<uint32_t>(value);
    return static_cast<uint16_t>(bits >> 16 | (IsNan(bits) && (bits & 0xffff) != 0));
  }

  static HIPTHRU_HOST_DEVICE_ uint16_t Rounded(float value) {
#if HIPTHRU_SM_ >= 800
    uint16_t rounded;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(rounded) : "f"(value));
    return rounded;
#else
    const auto bits = hipthru::detail::BitCast<uint32_t>(value);
    if (IsNan(bits)) return Truncated(value);
    return static_cast<uint16_t>((bits + 0x7fff + (bits >> 16 & 1)) >> 16);
#endif
  }
};

#define HIPTHRU_ARITHMETIC_(op)                                                           \
  HIPTHRU_HOST_DEVICE_ hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) {         \
    return hip_bfloat16(static_cast<float>(a) op static_cast<float>(b));                  \
  }                                                                                       \
  HIPTHRU_HOST_DEVICE_ hip_bfloat16& operator op## = (hip_bfloat16 & a, hip_bfloat16 b) { \
    return a = a op b;                                                                    \
  }

HIPTHRU_ARITHMETIC_(+)
HIPTHRU_ARITHMETIC_(-)
HIPTHRU_ARITHMETIC_(*)
HIPTHRU_ARITHMETIC_(/)

#undef HIPTHRU_ARITHMETIC_

#define HIPTHRU_COMPARISON_(op)                                           \
  HIPTHRU_HOST_DEVICE_ bool operator op(hip_bfloat16 a, hip_bfloat16 b) { \
    return static_cast<float>(a) op static_cast<float>(b);                \
  }

HIPTHRU_COMPARISON_(==)
HIPTHRU_COMPARISON_(!=)
HIPTHRU_COMPARISON_(<)
HIPTHRU_COMPARISON_(<=)
HIPTHRU_COMPARISON_(>)
HIPTHRU_COMPARISON_(>=)

#undef HIPTHRU_COMPARISON_

HIPTHRU_HOST_DEVICE_ hip_bfloat16 operator+(hip_bfloat16 a) { return a; }

HIPTHRU_HOST_DEVICE_ hip_bfloat16 operator-(hip_bfloat16 a) {
  a.data ^= 0x8000;
  return a;
}

HIPTHRU_HOST_DEVICE_ hip_bfloat16& operator++(hip_bfloat16& a) { return a += hip_bfloat16(1.0f); }

HIPTHRU_HOST_DEVICE_ hip_bfloat16& operator--(hip_bfloat16& a) { return a -= hip_bfloat16(1.0f); }

HIPTHRU_HOST_DEVICE_ hip_bfloat16 operator++(hip_bfloat16& a, int) {
  const hip_bfloat16 old = a;
  ++a;
  return old;
}

HIPTHRU_HOST_DEVICE_ hip_bfloat16 operator--(hip_bfloat16& a, int) {
  const hip_bfloat16 old = a;
  --a;
  return old;
}

#if !HIPTHRU_NVRTC_
// A template, so that only its callers need <ostream>.
template <typename Char, typename Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                             const hip_bfloat16& value) {
  return out << static_cast<float>(value);
}
#endif

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BFLOAT16_STRUCT_H_
