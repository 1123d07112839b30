// The functions of AMD's device math library, OCML, which some programs call by name. They have C
// linkage, since programs also declare them for themselves.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCML_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCML_H_

#include <hip/nvidia_detail/device/integer_power.h>

#define HIPTHRU_OCML_ extern "C" __device__ inline

#define HIPTHRU_UNARY_(name, function)                                        \
  HIPTHRU_OCML_ float __ocml_##name##_f32(float x) { return function##f(x); } \
  HIPTHRU_OCML_ double __ocml_##name##_f64(double x) { return function(x); }

#define HIPTHRU_BINARY_(name, function, Second32, Second64)                                  \
  HIPTHRU_OCML_ float __ocml_##name##_f32(float x, Second32 y) { return function##f(x, y); } \
  HIPTHRU_OCML_ double __ocml_##name##_f64(double x, Second64 y) { return function(x, y); }

// For the functions that have C's name.
#define HIPTHRU_1_(name) HIPTHRU_UNARY_(name, name)
#define HIPTHRU_2_(name) HIPTHRU_BINARY_(name, name, float, double)

// These exist for halves too.
#define HIPTHRU_HALF_(name)                                       \
  HIPTHRU_1_(name)                                                \
  HIPTHRU_OCML_ _Float16 __ocml_##name##_f16(_Float16 x) {        \
    return static_cast<_Float16>(name##f(static_cast<float>(x))); \
  }

#define HIPTHRU_NATIVE_(name, function) \
  HIPTHRU_OCML_ float __ocml_native_##name##_f32(float x) { return function(x); }

// clang-format off
HIPTHRU_HALF_(ceil) HIPTHRU_HALF_(cos) HIPTHRU_HALF_(exp) HIPTHRU_HALF_(exp10) HIPTHRU_HALF_(exp2)
HIPTHRU_HALF_(fabs) HIPTHRU_HALF_(floor) HIPTHRU_HALF_(log) HIPTHRU_HALF_(log10) HIPTHRU_HALF_(log2)
HIPTHRU_HALF_(rint) HIPTHRU_HALF_(rsqrt) HIPTHRU_HALF_(sin) HIPTHRU_HALF_(sqrt) HIPTHRU_HALF_(tanh)
HIPTHRU_HALF_(trunc)

HIPTHRU_1_(acos) HIPTHRU_1_(acosh) HIPTHRU_1_(asin) HIPTHRU_1_(asinh) HIPTHRU_1_(atan)
HIPTHRU_1_(atanh) HIPTHRU_1_(cbrt) HIPTHRU_1_(cosh) HIPTHRU_1_(cospi) HIPTHRU_1_(erf)
HIPTHRU_1_(erfc) HIPTHRU_1_(erfcinv) HIPTHRU_1_(erfcx) HIPTHRU_1_(erfinv) HIPTHRU_1_(expm1)
HIPTHRU_1_(j0) HIPTHRU_1_(j1) HIPTHRU_1_(lgamma) HIPTHRU_1_(log1p) HIPTHRU_1_(logb)
HIPTHRU_1_(nearbyint) HIPTHRU_1_(rcbrt) HIPTHRU_1_(round) HIPTHRU_1_(sinh) HIPTHRU_1_(sinpi)
HIPTHRU_1_(tan) HIPTHRU_1_(tgamma) HIPTHRU_1_(y0) HIPTHRU_1_(y1)

HIPTHRU_2_(atan2) HIPTHRU_2_(copysign) HIPTHRU_2_(fdim) HIPTHRU_2_(fmax) HIPTHRU_2_(fmin)
HIPTHRU_2_(fmod) HIPTHRU_2_(hypot) HIPTHRU_2_(nextafter) HIPTHRU_2_(pow) HIPTHRU_2_(remainder)
HIPTHRU_2_(rhypot)
    // clang-format on

    HIPTHRU_UNARY_(i0, cyl_bessel_i0) HIPTHRU_UNARY_(i1, cyl_bessel_i1)
        HIPTHRU_UNARY_(ncdf, normcdf) HIPTHRU_UNARY_(ncdfinv, normcdfinv)
            HIPTHRU_BINARY_(ldexp, ldexp, int, int) HIPTHRU_BINARY_(pown, powi, int, int)
                HIPTHRU_BINARY_(scalbn, scalbn, int, int)

                    HIPTHRU_NATIVE_(cos, __cosf) HIPTHRU_NATIVE_(exp, __expf)
                        HIPTHRU_NATIVE_(exp10, __exp10f) HIPTHRU_NATIVE_(exp2, __nvvm_ex2_approx_f)
                            HIPTHRU_NATIVE_(log, __logf) HIPTHRU_NATIVE_(log10, __log10f)
                                HIPTHRU_NATIVE_(log2, __log2f)
                                    HIPTHRU_NATIVE_(rsqrt, __nvvm_rsqrt_approx_f)
                                        HIPTHRU_NATIVE_(sin, __sinf)
                                            HIPTHRU_NATIVE_(sqrt, __nvvm_sqrt_approx_f)

                                                HIPTHRU_OCML_
    float __ocml_fma_f32(float x, float y, float z) {
  return fmaf(x, y, z);
}
HIPTHRU_OCML_ double __ocml_fma_f64(double x, double y, double z) { return fma(x, y, z); }

#undef HIPTHRU_NATIVE_
#undef HIPTHRU_HALF_
#undef HIPTHRU_2_
#undef HIPTHRU_1_
#undef HIPTHRU_BINARY_
#undef HIPTHRU_UNARY_
#undef HIPTHRU_OCML_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_OCML_H_
