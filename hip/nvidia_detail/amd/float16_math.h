// The math functions that AMD has for _Float16. With no overload of its own, that type converts
// equally well to float and to double.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT16_MATH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT16_MATH_H_

#include <hip/nvidia_detail/base/overload.h>

namespace hipthru {
namespace detail {

// What AMD computes a mix of arithmetic types in: an integer counts as a double.
template <typename T>
using AsFloating = decltype(T() + __builtin_choose_expr(__is_integral(T), 0.0, _Float16()));

template <typename A, typename B, typename C>
using WithFloat16 =
    EnableIf<(__is_same(A, _Float16) || __is_same(B, _Float16) || __is_same(C, _Float16)) &&
                 __is_arithmetic(A) && __is_arithmetic(B) && __is_arithmetic(C),
             decltype(AsFloating<A>() + AsFloating<B>() + AsFloating<C>())>;

__device__ inline _Float16 Fma(_Float16 a, _Float16 b, _Float16 c) {
  return __builtin_fmaf16(a, b, c);
}
__device__ inline float Fma(float a, float b, float c) { return fmaf(a, b, c); }
__device__ inline double Fma(double a, double b, double c) { return fma(a, b, c); }

}  // namespace detail
}  // namespace hipthru

template <typename A, typename B, typename C,
          typename Result = hipthru::detail::WithFloat16<A, B, C>>
__device__ Result(fma)(A a, B b, C c) {
  return hipthru::detail::Fma(Result(a), Result(b), Result(c));
}

template <typename T, hipthru::detail::EnableIf<__is_same(T, _Float16)> = 0>
__device__ T(pow)(T base, int exponent) {
  return static_cast<_Float16>(pow(static_cast<double>(base), static_cast<double>(exponent)));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_FLOAT16_MATH_H_
