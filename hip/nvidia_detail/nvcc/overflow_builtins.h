// GCC's builtins for checked arithmetic, which nvcc leaves out of a kernel. std::lcm uses one.
//
// They take any integer types, so no function can stand in for them. In the device pass they are
// macros, which must be defined before the standard headers.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_OVERFLOW_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_OVERFLOW_BUILTINS_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_ && __cplusplus >= 201703L

// The exact result fits 128 bits. A huge product of unsigned words looks negative there, so it is
// told apart by its operands. Wider operands are left to nvcc.
#define HIPTHRU_CHECKED_(name, sign, keeps_sign, builtin)                                     \
  template <typename Left, typename Right, typename Result>                                   \
  constexpr bool name(Left a, Right b, Result* result) {                                      \
    if constexpr (sizeof(Left) > 8 || sizeof(Right) > 8 || sizeof(Result) > 8) {              \
      return builtin(a, b, result);                                                           \
    } else {                                                                                  \
      const __uint128_t exact = static_cast<__uint128_t>(a) sign static_cast<__uint128_t>(b); \
      *result = static_cast<Result>(exact);                                                   \
      return static_cast<__uint128_t>(*result) != exact ||                                    \
             (keeps_sign && a > 0 && b > 0 && static_cast<__int128_t>(exact) < 0);            \
    }                                                                                         \
  }

namespace hipthru {
namespace detail {

HIPTHRU_CHECKED_(AddOverflows, +, true, __builtin_add_overflow)
HIPTHRU_CHECKED_(SubtractOverflows, -, false, __builtin_sub_overflow)
HIPTHRU_CHECKED_(MultiplyOverflows, *, true, __builtin_mul_overflow)

}  // namespace detail
}  // namespace hipthru

#undef HIPTHRU_CHECKED_

#define __builtin_add_overflow(...) ::hipthru::detail::AddOverflows(__VA_ARGS__)
#define __builtin_sub_overflow(...) ::hipthru::detail::SubtractOverflows(__VA_ARGS__)
#define __builtin_mul_overflow(...) ::hipthru::detail::MultiplyOverflows(__VA_ARGS__)

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_OVERFLOW_BUILTINS_H_
