// Dot products of small integers, added to a 32-bit sum that either wraps or saturates.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MIXED_DOT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MIXED_DOT_H_

#include <hip/nvidia_detail/base/overload.h>

// __dp4a came with sm_61.
#if HIPTHRU_KERNEL_LANGUAGE_ && (!HIPTHRU_DEVICE_PASS_ || HIPTHRU_SM_ >= 610)

namespace hipthru {
namespace detail {

template <typename Sum>
__device__ Sum Accumulate(long long dot, Sum sum, bool saturate) {
  const long long lowest = Number<Sum>::kSigned ? -0x80000000LL : 0;
  const long long exact = dot + sum;
  return static_cast<Sum>(saturate ? llmax(lowest, llmin(exact, lowest + 0xffffffffLL)) : exact);
}

template <typename Pair, typename Sum>
__device__ Sum Dot2(Pair a, Pair b, Sum sum, bool saturate) {
  return Accumulate(1LL * a.x * b.x + 1LL * a.y * b.y, sum, saturate);
}

// `Bytes` is a vector of four bytes, or a word that holds them.
template <typename Bytes, typename Sum>
__device__ Sum Dot4(Bytes a, Bytes b, Sum sum, bool saturate) {
  return saturate ? Accumulate(__dp4a(a, b, Sum(0)), sum, true) : __dp4a(a, b, sum);
}

// Each nibble goes to the top of a byte, which keeps its sign and scales the products by 256.
template <typename Sum>
__device__ Sum Dot8(unsigned int a, unsigned int b, Sum sum, bool saturate) {
  const unsigned int top = 0xf0f0f0f0;
  const Sum odd = __dp4a(Sum(a & top), Sum(b & top), Sum(0));
  return Accumulate(__dp4a(Sum(a << 4 & top), Sum(b << 4 & top), odd) >> 8, sum, saturate);
}

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_DOT_(name, Operand, Sum, Dot)                                \
  HIPTHRU_YIELDING_ Sum name(Operand a, Operand b, Sum sum, bool saturate) { \
    return hipthru::detail::Dot(a, b, sum, saturate);                        \
  }

HIPTHRU_DOT_(amd_mixed_dot, short2, int, Dot2)
HIPTHRU_DOT_(amd_mixed_dot, ushort2, unsigned int, Dot2)
HIPTHRU_DOT_(amd_mixed_dot, char4, int, Dot4)
HIPTHRU_DOT_(amd_mixed_dot, uchar4, unsigned int, Dot4)
HIPTHRU_DOT_(amd_mixed_dot, int, int, Dot8)
HIPTHRU_DOT_(amd_mixed_dot, unsigned int, unsigned int, Dot8)

HIPTHRU_DOT_(__builtin_amdgcn_sdot4, int, int, Dot4)
HIPTHRU_DOT_(__builtin_amdgcn_udot4, unsigned int, unsigned int, Dot4)
HIPTHRU_DOT_(__builtin_amdgcn_sdot8, int, int, Dot8)
HIPTHRU_DOT_(__builtin_amdgcn_udot8, unsigned int, unsigned int, Dot8)

#undef HIPTHRU_DOT_

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_MIXED_DOT_H_
