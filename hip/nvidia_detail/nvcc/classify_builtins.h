// GCC's builtins that classify and compare floats. <cmath> writes std::isnormal, std::fpclassify,
// std::isgreater and their kin with them, and in a kernel nvcc makes each of those return 0.
//
// They take any floating type, so no function can stand in for them. In the device pass they are
// macros, which must be defined before <cmath>.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_CLASSIFY_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_CLASSIFY_BUILTINS_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_

namespace hipthru {
namespace detail {

// The wider types are the host's alone.
template <typename T>
constexpr bool IsNormal(T x) {
  return __builtin_isnormal(x);
}
constexpr bool IsNormal(float x) {
  return (x >= __FLT_MIN__ && x <= __FLT_MAX__) || (x <= -__FLT_MIN__ && x >= -__FLT_MAX__);
}
constexpr bool IsNormal(double x) {
  return (x >= __DBL_MIN__ && x <= __DBL_MAX__) || (x <= -__DBL_MIN__ && x >= -__DBL_MAX__);
}

template <typename T>
constexpr int Classify(int nan, int infinite, int normal, int subnormal, int zero, T x) {
  return x != x            ? nan
         : x == 0          ? zero
         : IsNormal(x)     ? normal
         : x < 1 && x > -1 ? subnormal
                           : infinite;
}

template <typename Left, typename Right>
constexpr bool IsLessOrGreater(Left a, Right b) {
  return a < b || a > b;
}

template <typename Left, typename Right>
constexpr bool IsUnordered(Left a, Right b) {
  return a != a || b != b;
}

}  // namespace detail
}  // namespace hipthru

#define __builtin_isnormal(...) ::hipthru::detail::IsNormal(__VA_ARGS__)
#define __builtin_fpclassify(...) ::hipthru::detail::Classify(__VA_ARGS__)
#define __builtin_islessgreater(...) ::hipthru::detail::IsLessOrGreater(__VA_ARGS__)
#define __builtin_isunordered(...) ::hipthru::detail::IsUnordered(__VA_ARGS__)
#define __builtin_isgreater(a, b) ((a) > (b))
#define __builtin_isgreaterequal(a, b) ((a) >= (b))
#define __builtin_isless(a, b) ((a) < (b))
#define __builtin_islessequal(a, b) ((a) <= (b))

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_CLASSIFY_BUILTINS_H_
