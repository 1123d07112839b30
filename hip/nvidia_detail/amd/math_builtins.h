// AMD's builtins for the functions that its hardware approximates, and for the parts of a number.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MATH_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MATH_BUILTINS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_AMD_LANGUAGE_

#define HIPTHRU_UNARY_(Real, name, result) \
  HIPTHRU_YIELDING_ Real(__builtin_amdgcn_##name)(Real x) { return result; }

// Like AMD's instructions, these take a subnormal float for zero.
HIPTHRU_UNARY_(float, rcpf, __nvvm_rcp_approx_ftz_f(x))
HIPTHRU_UNARY_(float, rsqf, __nvvm_rsqrt_approx_ftz_f(x))
HIPTHRU_UNARY_(float, sqrtf, __nvvm_sqrt_approx_ftz_f(x))
HIPTHRU_UNARY_(float, exp2f, __nvvm_ex2_approx_ftz_f(x))

// NVIDIA's instructions for these lose precision near their zeros. AMD's logarithm is to base 2,
// and its angles are in turns.
HIPTHRU_UNARY_(float, logf, log2f(__nvvm_mul_rn_ftz_f(x, 1)))
HIPTHRU_UNARY_(float, sinf, sinpif(2 * x))
HIPTHRU_UNARY_(float, cosf, cospif(2 * x))

HIPTHRU_UNARY_(double, rcp, 1 / x)
HIPTHRU_UNARY_(double, rsq, rsqrt(x))
HIPTHRU_UNARY_(double, sqrt, __builtin_sqrt(x))

#undef HIPTHRU_UNARY_

// `classes` has a bit for each kind of NaN, and then eight for -infinity up to +infinity.
#define HIPTHRU_PARTS_(Real, suffix)                                                    \
  HIPTHRU_YIELDING_ Real(__builtin_amdgcn_ldexp##suffix)(Real x, int exponent) {        \
    return ldexp##suffix(x, exponent);                                                  \
  }                                                                                     \
  HIPTHRU_YIELDING_ Real(__builtin_amdgcn_frexp_mant##suffix)(Real x) {                 \
    int exponent;                                                                       \
    return frexp##suffix(x, &exponent);                                                 \
  }                                                                                     \
  HIPTHRU_YIELDING_ int(__builtin_amdgcn_frexp_exp##suffix)(Real x) {                   \
    int exponent = 0;                                                                   \
    if (__builtin_isfinite(x)) frexp##suffix(x, &exponent);                             \
    return exponent;                                                                    \
  }                                                                                     \
  HIPTHRU_YIELDING_ bool(__builtin_amdgcn_class##suffix)(Real x, int classes) {         \
    const int above_zero = __builtin_fpclassify(0, 3, 2, 1, 0, x);                      \
    const int of_number = __builtin_signbit(x) ? 5 - above_zero : 6 + above_zero;       \
    return classes >> (__builtin_isnan(x) ? !__builtin_issignaling(x) : of_number) & 1; \
  }

HIPTHRU_PARTS_(float, f)
HIPTHRU_PARTS_(double, )

#undef HIPTHRU_PARTS_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MATH_BUILTINS_H_
