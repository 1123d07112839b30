// The 8-bit float types, alone and packed by two and by four. Making one saturates.
//
// The OCP types have the layout of CUDA's but are not CUDA's, whose conversions are all explicit:
// HIP code writes `__hip_fp8_e4m3 x = 1.5f; float y = x;`.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_TYPES_H_

#include <hip/nvidia_detail/device/fp8_convert.h>
#include <hip/nvidia_detail/device/vector_traits.h>

namespace hipthru {
namespace detail {

template <__hip_fp8_interpretation_t kFormat>
struct Fp8Format {
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret = kFormat;
  static constexpr unsigned int __we = kFormat == __HIP_E4M3 || kFormat == __HIP_E4M3_FNUZ ? 4 : 5;
  static constexpr unsigned int __wm = 7 - __we;
};

// Towards zero. NaN gives zero, and a number out of range the nearer end of the range.
template <typename T>
HIPTHRU_HOST_DEVICE_ T SaturatedInteger(float value) {
  constexpr T kHighest = static_cast<T>(~0ULL >> (64 - 8 * sizeof(T) + Number<T>::kSigned));
  constexpr T kLowest = static_cast<T>(~kHighest);
  if (value >= static_cast<float>(kHighest)) return kHighest;
  if (value > static_cast<float>(kLowest)) return static_cast<T>(value);
  return value < 0 ? kLowest : 0;
}

template <__hip_fp8_interpretation_t kFormat>
struct Fp8 : Fp8Format<kFormat> {
  Fp8() = default;

  HIPTHRU_HOST_DEVICE_ Fp8(float value)
      : __x(__hip_cvt_float_to_fp8(value, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8(double value)
      : __x(__hip_cvt_double_to_fp8(value, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8(__half value)
      : __x(__hip_cvt_halfraw_to_fp8(value, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8(__hip_bfloat16 value)
      : __x(__hip_cvt_bfloat16raw_to_fp8(value, __HIP_SATFINITE, kFormat)) {}

  HIPTHRU_HOST_DEVICE_ operator float() const { return Fp8ToFloat(__x, kFormat); }
  HIPTHRU_HOST_DEVICE_ operator __half() const { return __hip_cvt_fp8_to_halfraw(__x, kFormat); }
  HIPTHRU_HOST_DEVICE_ operator __hip_bfloat16() const {
    return __float2bfloat16(Fp8ToFloat(__x, kFormat));
  }

// An integer too long for a float is far beyond every format, so it is not rounded twice. The casts
// are explicit, which leaves float as the one way into an expression such as `x * 2`.
#define HIPTHRU_INTEGER_(T)                                             \
  HIPTHRU_HOST_DEVICE_ Fp8(T value) : Fp8(static_cast<float>(value)) {} \
  HIPTHRU_HOST_DEVICE_ explicit operator T() const {                    \
    return SaturatedInteger<T>(Fp8ToFloat(__x, kFormat));               \
  }

  HIPTHRU_INTEGER_(char)
  HIPTHRU_INTEGER_(signed char)
  HIPTHRU_INTEGER_(unsigned char)
  HIPTHRU_INTEGER_(short)
  HIPTHRU_INTEGER_(unsigned short)
  HIPTHRU_INTEGER_(int)
  HIPTHRU_INTEGER_(unsigned int)
  HIPTHRU_INTEGER_(long)
  HIPTHRU_INTEGER_(unsigned long)
  HIPTHRU_INTEGER_(long long)
  HIPTHRU_INTEGER_(unsigned long long)

#undef HIPTHRU_INTEGER_

  __hip_fp8_storage_t __x;
};

template <__hip_fp8_interpretation_t kFormat>
struct Fp8x2 : Fp8Format<kFormat> {
  Fp8x2() = default;

  HIPTHRU_HOST_DEVICE_ Fp8x2(float2 pair)
      : __x(__hip_cvt_float2_to_fp8x2(pair, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8x2(double2 pair)
      : __x(__hip_cvt_double2_to_fp8x2(pair, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8x2(const __half2& pair)
      : __x(__hip_cvt_halfraw2_to_fp8x2(pair, __HIP_SATFINITE, kFormat)) {}
  HIPTHRU_HOST_DEVICE_ Fp8x2(const __hip_bfloat162& pair)
      : __x(__hip_cvt_bfloat16raw2_to_fp8x2(pair, __HIP_SATFINITE, kFormat)) {}

  HIPTHRU_HOST_DEVICE_ operator float2() const { return Fp8x2ToFloat2(__x, kFormat); }
  HIPTHRU_HOST_DEVICE_ operator __half2() const {
    return __hip_cvt_fp8x2_to_halfraw2(__x, kFormat);
  }

  __hip_fp8x2_storage_t __x;
};

template <__hip_fp8_interpretation_t kFormat>
struct Fp8x4 : Fp8Format<kFormat> {
  Fp8x4() = default;

  HIPTHRU_HOST_DEVICE_ Fp8x4(float4 v) : __x(Join(make_float2(v.x, v.y), make_float2(v.z, v.w))) {}
  // Takes a double4, without naming what CUDA 13 deprecates.
  template <typename V, EnableIf<!Number<ElementOf<V>>::kInteger && sizeof(V) == 32> = 0>
  HIPTHRU_HOST_DEVICE_ Fp8x4(const V& v)
      : __x(Join(make_double2(v.x, v.y), make_double2(v.z, v.w))) {}
  HIPTHRU_HOST_DEVICE_ Fp8x4(const __half2& low, const __half2& high) : __x(Join(low, high)) {}
  HIPTHRU_HOST_DEVICE_ Fp8x4(const __hip_bfloat162& low, const __hip_bfloat162& high)
      : __x(Join(low, high)) {}

  HIPTHRU_HOST_DEVICE_ operator float4() const {
    const float2 low = Fp8x2ToFloat2(static_cast<__hip_fp8x2_storage_t>(__x), kFormat);
    const float2 high = Fp8x2ToFloat2(static_cast<__hip_fp8x2_storage_t>(__x >> 16), kFormat);
    return make_float4(low.x, low.y, high.x, high.y);
  }

  __hip_fp8x4_storage_t __x;

 private:
  static HIPTHRU_HOST_DEVICE_ __hip_fp8x4_storage_t Join(Fp8x2<kFormat> low, Fp8x2<kFormat> high) {
    return low.__x | static_cast<__hip_fp8x4_storage_t>(high.__x) << 16;
  }
};

}  // namespace detail
}  // namespace hipthru

using __hip_fp8_e4m3 = hipthru::detail::Fp8<__HIP_E4M3>;
using __hip_fp8_e5m2 = hipthru::detail::Fp8<__HIP_E5M2>;
using __hip_fp8_e4m3_fnuz = hipthru::detail::Fp8<__HIP_E4M3_FNUZ>;
using __hip_fp8_e5m2_fnuz = hipthru::detail::Fp8<__HIP_E5M2_FNUZ>;

using __hip_fp8x2_e4m3 = hipthru::detail::Fp8x2<__HIP_E4M3>;
using __hip_fp8x2_e5m2 = hipthru::detail::Fp8x2<__HIP_E5M2>;
using __hip_fp8x2_e4m3_fnuz = hipthru::detail::Fp8x2<__HIP_E4M3_FNUZ>;
using __hip_fp8x2_e5m2_fnuz = hipthru::detail::Fp8x2<__HIP_E5M2_FNUZ>;

using __hip_fp8x4_e4m3 = hipthru::detail::Fp8x4<__HIP_E4M3>;
using __hip_fp8x4_e5m2 = hipthru::detail::Fp8x4<__HIP_E5M2>;
using __hip_fp8x4_e4m3_fnuz = hipthru::detail::Fp8x4<__HIP_E4M3_FNUZ>;
using __hip_fp8x4_e5m2_fnuz = hipthru::detail::Fp8x4<__HIP_E5M2_FNUZ>;

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_TYPES_H_
