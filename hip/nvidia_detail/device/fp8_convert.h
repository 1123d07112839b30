// Conversions to and from the bits of the four 8-bit float formats. The OCP formats are CUDA's, and
// use its instructions where the GPU has them. In a pair, the first number is the low byte.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_CONVERT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_CONVERT_H_

#include <hip/nvidia_detail/device/bf16.h>
#include <hip/nvidia_detail/device/fp8_fnuz.h>
#include <hip/nvidia_detail/device/half.h>

// After bf16.h, which must be the first to include cuda_bf16.h.
#include <cuda_fp8.h>

#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 1

enum __hip_fp8_interpretation_t {
  __HIP_E4M3 = 0,
  __HIP_E5M2 = 1,
  __HIP_E4M3_FNUZ = 2,
  __HIP_E5M2_FNUZ = 3,
};

enum __hip_saturation_t {
  __HIP_NOSAT = 0,
  __HIP_SATFINITE = 1,
};

typedef __nv_fp8_storage_t __hip_fp8_storage_t;
typedef __nv_fp8x2_storage_t __hip_fp8x2_storage_t;
typedef __nv_fp8x4_storage_t __hip_fp8x4_storage_t;

namespace hipthru {
namespace detail {

HIPTHRU_HOST_DEVICE_ constexpr bool IsFnuz(__hip_fp8_interpretation_t format) {
  return format == __HIP_E4M3_FNUZ || format == __HIP_E5M2_FNUZ;
}

HIPTHRU_HOST_DEVICE_ __nv_fp8_interpretation_t ToCuda(__hip_fp8_interpretation_t ocp_format) {
  return ocp_format == __HIP_E4M3 ? __NV_E4M3 : __NV_E5M2;
}

HIPTHRU_HOST_DEVICE_ __nv_saturation_t ToCuda(__hip_saturation_t saturation) {
  return saturation == __HIP_SATFINITE ? __NV_SATFINITE : __NV_NOSAT;
}

// Every half and bfloat16 is a float, so widening first rounds nothing.
HIPTHRU_HOST_DEVICE_ float Widen(__half_raw value) { return __half2float(value); }
HIPTHRU_HOST_DEVICE_ float Widen(__hip_bfloat16_raw value) { return __bfloat162float(value); }
HIPTHRU_HOST_DEVICE_ float2 Widen(__half2_raw pair) { return __half22float2(pair); }
HIPTHRU_HOST_DEVICE_ float2 Widen(__hip_bfloat162_raw pair) { return __bfloat1622float2(pair); }

template <typename Wide>
HIPTHRU_HOST_DEVICE_ Wide Widen(Wide value) {
  return value;
}

template <typename Float>
HIPTHRU_HOST_DEVICE_ __hip_fp8_storage_t ToFnuz(Float value, __hip_saturation_t saturation,
                                                __hip_fp8_interpretation_t format) {
  const bool saturate = saturation == __HIP_SATFINITE;
  return format == __HIP_E4M3_FNUZ ? Fnuz<3>::Encode(value, saturate)
                                   : Fnuz<2>::Encode(value, saturate);
}

template <typename Pair>
HIPTHRU_HOST_DEVICE_ __hip_fp8x2_storage_t PairToFnuz(Pair pair, __hip_saturation_t saturation,
                                                      __hip_fp8_interpretation_t format) {
  return static_cast<__hip_fp8x2_storage_t>(ToFnuz(pair.x, saturation, format) |
                                            ToFnuz(pair.y, saturation, format) << 8);
}

HIPTHRU_HOST_DEVICE_ float Fp8ToFloat(__hip_fp8_storage_t code, __hip_fp8_interpretation_t format) {
  if (!IsFnuz(format)) return Widen(__nv_cvt_fp8_to_halfraw(code, ToCuda(format)));
  return format == __HIP_E4M3_FNUZ ? Fnuz<3>::Decode(code) : Fnuz<2>::Decode(code);
}

HIPTHRU_HOST_DEVICE_ float2 Fp8x2ToFloat2(__hip_fp8x2_storage_t codes,
                                          __hip_fp8_interpretation_t format) {
  if (!IsFnuz(format)) return Widen(__nv_cvt_fp8x2_to_halfraw2(codes, ToCuda(format)));
  return make_float2(Fp8ToFloat(static_cast<__hip_fp8_storage_t>(codes), format),
                     Fp8ToFloat(static_cast<__hip_fp8_storage_t>(codes >> 8), format));
}

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_TO_FP8_(name, cuda_name, Source, Storage, to_fnuz)                      \
  static HIPTHRU_HOST_DEVICE_ Storage name(Source value, __hip_saturation_t saturation, \
                                           __hip_fp8_interpretation_t format) {         \
    namespace detail = hipthru::detail;                                                 \
    return detail::IsFnuz(format)                                                       \
               ? detail::to_fnuz(detail::Widen(value), saturation, format)              \
               : cuda_name(value, detail::ToCuda(saturation), detail::ToCuda(format));  \
  }

HIPTHRU_TO_FP8_(__hip_cvt_float_to_fp8, __nv_cvt_float_to_fp8, float, __hip_fp8_storage_t, ToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_double_to_fp8, __nv_cvt_double_to_fp8, double, __hip_fp8_storage_t,
                ToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_halfraw_to_fp8, __nv_cvt_halfraw_to_fp8, __half_raw, __hip_fp8_storage_t,
                ToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_bfloat16raw_to_fp8, __nv_cvt_bfloat16raw_to_fp8, __hip_bfloat16_raw,
                __hip_fp8_storage_t, ToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_float2_to_fp8x2, __nv_cvt_float2_to_fp8x2, float2, __hip_fp8x2_storage_t,
                PairToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_double2_to_fp8x2, __nv_cvt_double2_to_fp8x2, double2,
                __hip_fp8x2_storage_t, PairToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_halfraw2_to_fp8x2, __nv_cvt_halfraw2_to_fp8x2, __half2_raw,
                __hip_fp8x2_storage_t, PairToFnuz)
HIPTHRU_TO_FP8_(__hip_cvt_bfloat16raw2_to_fp8x2, __nv_cvt_bfloat16raw2_to_fp8x2,
                __hip_bfloat162_raw, __hip_fp8x2_storage_t, PairToFnuz)

#undef HIPTHRU_TO_FP8_

static HIPTHRU_HOST_DEVICE_ __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t code,
                                                                __hip_fp8_interpretation_t format) {
  if (hipthru::detail::IsFnuz(format))
    return __float2half(hipthru::detail::Fp8ToFloat(code, format));
  return __nv_cvt_fp8_to_halfraw(code, hipthru::detail::ToCuda(format));
}

static HIPTHRU_HOST_DEVICE_ __half2_raw
__hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t codes, __hip_fp8_interpretation_t format) {
  if (hipthru::detail::IsFnuz(format)) {
    return __float22half2_rn(hipthru::detail::Fp8x2ToFloat2(codes, format));
  }
  return __nv_cvt_fp8x2_to_halfraw2(codes, hipthru::detail::ToCuda(format));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_FP8_CONVERT_H_
