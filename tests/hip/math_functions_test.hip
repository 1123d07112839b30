#include <hip/math_functions.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using MathFunctionsTest = GpuTest;

__device__ double2 Power(int i, double base, int first) {
  return {powif(static_cast<float>(base), first + i), powi(base, first + i)};
}

TEST_F(MathFunctionsTest, IntegerPowersAgreeWithPow) {
  for (const double base : {-2.5, -1.0, 0.75, 3.0}) {
    const auto powers = EachThread<Power>(41, base, -20);
    for (int i = 0; i < 41; ++i) {
      EXPECT_FLOAT_EQ(powers[i].x, std::pow(base, i - 20));
      EXPECT_DOUBLE_EQ(powers[i].y, std::pow(base, i - 20));
    }
  }
}

TEST_F(MathFunctionsTest, IntegerPowersKeepTheSignForLargeExponents) {
  const auto powers = EachThread<Power>(2, -1.0, 1 << 30);
  EXPECT_EQ(powers[0], make_double2(1, 1));
  EXPECT_EQ(powers[1], make_double2(-1, -1));
}

// Half of the sums start close to an end of their range.
__host__ __device__ uint32_t Addend(int i) {
  return static_cast<uint32_t>(i % 2 == 0 ? Scramble(~i)
                                          : (i % 4 / 2 << 31) + Scramble(~i) % 200 - 100);
}

template <typename Operand, typename Sum>
__device__ Sum MixedDot(int i, bool saturate) {
  return amd_mixed_dot(FromBits<Operand>(Scramble(i)), FromBits<Operand>(Scramble(i) >> 32),
                       static_cast<Sum>(Addend(i)), saturate);
}

#define BUILTIN_DOT(Name, builtin, Sum)                                  \
  __device__ Sum Name(int i, bool saturate) {                            \
    return builtin(Scramble(i), Scramble(i) >> 32, Addend(i), saturate); \
  }

BUILTIN_DOT(SignedDot4, __builtin_amdgcn_sdot4, int)
BUILTIN_DOT(UnsignedDot4, __builtin_amdgcn_udot4, unsigned int)
BUILTIN_DOT(SignedDot8, __builtin_amdgcn_sdot8, int)
BUILTIN_DOT(UnsignedDot8, __builtin_amdgcn_udot8, unsigned int)

template <auto kDot>
void ExpectDots(int bits) {
  using Sum = decltype(kDot(0, false));
  const auto field = [&](uint64_t word, int shift) {
    const auto value = static_cast<int64_t>(word >> shift & ((1 << bits) - 1));
    return std::is_signed_v<Sum> && value >= 1 << (bits - 1) ? value - (1 << bits) : value;
  };
  const auto wrapped = EachThread<kDot>(4096, false);
  const auto saturated = EachThread<kDot>(4096, true);
  for (int i = 0; i < 4096; ++i) {
    int64_t exact = static_cast<Sum>(Addend(i));
    for (int shift = 0; shift < 32; shift += bits)
      exact += field(Scramble(i), shift) * field(Scramble(i), 32 + shift);
    using Limits = std::numeric_limits<Sum>;
    ASSERT_EQ(wrapped[i], static_cast<Sum>(exact)) << bits << " bits, case " << i;
    ASSERT_EQ(saturated[i], std::clamp<int64_t>(exact, Limits::min(), Limits::max()))
        << bits << " bits, case " << i;
  }
}

TEST_F(MathFunctionsTest, MixedDotsWrapOrSaturate) {
  ExpectDots<MixedDot<short2, int>>(16);
  ExpectDots<MixedDot<ushort2, unsigned int>>(16);
  ExpectDots<MixedDot<char4, int>>(8);
  ExpectDots<MixedDot<uchar4, unsigned int>>(8);
  ExpectDots<MixedDot<int, int>>(4);
  ExpectDots<MixedDot<unsigned int, unsigned int>>(4);
}

TEST_F(MathFunctionsTest, DotBuiltinsWrapOrSaturate) {
  ExpectDots<SignedDot4>(8);
  ExpectDots<UnsignedDot4>(8);
  ExpectDots<SignedDot8>(4);
  ExpectDots<UnsignedDot8>(4);
}

}  // namespace
}  // namespace hipthru::testing
