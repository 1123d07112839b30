// min and max where AMD has them and clang's CUDA headers do not: on the host, and for any type.
// The empty pack at the end makes each lose a tie with std::min, or with the program's own.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MIN_MAX_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MIN_MAX_H_

#include <hip/nvidia_detail/base/overload.h>

// AMD's host functions take only int, and so cut a float short. These compare as a kernel's do.
#define HIPTHRU_EXTREME_(name, order)                                                              \
  template <typename T, typename... None, hipthru::detail::EnableIf<sizeof...(None) == 0> = 0>     \
  __device__ T(name)(T a, T b, None...) {                                                          \
    return a order b ? a : b;                                                                      \
  }                                                                                                \
  template <                                                                                       \
      typename A, typename B, typename... None,                                                    \
      hipthru::detail::EnableIf<(__is_arithmetic(A) || __is_enum(A)) &&                            \
                                (__is_arithmetic(B) || __is_enum(B)) && sizeof...(None) == 0> = 0> \
  __host__ auto(name)(A a, B b, None...)->decltype(+a + +b) {                                      \
    const decltype(+a + +b) first = a, second = b;                                                 \
    return first order second || second != second ? first : second;                                \
  }

HIPTHRU_EXTREME_(min, <)
HIPTHRU_EXTREME_(max, >)

#undef HIPTHRU_EXTREME_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MIN_MAX_H_
