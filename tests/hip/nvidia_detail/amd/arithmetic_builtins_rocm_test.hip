// AMD's builtins for integers and for floating-point functions, against the definitions in its ISA.

#include <hip/hip_runtime.h>

#include <array>
#include <cmath>
#include <limits>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using ArithmeticBuiltins = GpuTest;

// A quarter of the bytes are zero.
__host__ __device__ unsigned Operand(int thread, int index) {
  const uint64_t bits = Scramble(3 * thread + index);
  unsigned word = bits;
  for (int byte = 0; byte < 4; ++byte)
    if ((bits >> (32 + 2 * byte) & 3) == 0) word &= ~(0xffU << 8 * byte);
  return word;
}

struct IntegerResults {
  unsigned alignbit, alignbyte, ubfe, sbfe, sad, sad_hi, sad_u16, msad, lerp;
};

__device__ IntegerResults Integers(int thread) {
  const unsigned a = Operand(thread, 0), b = Operand(thread, 1), c = Operand(thread, 2);
  return {__builtin_amdgcn_alignbit(a, b, c), __builtin_amdgcn_alignbyte(a, b, c),
          __builtin_amdgcn_ubfe(a, b, c),     __builtin_amdgcn_sbfe(a, b, c),
          __builtin_amdgcn_sad_u8(a, b, c),   __builtin_amdgcn_sad_hi_u8(a, b, c),
          __builtin_amdgcn_sad_u16(a, b, c),  __builtin_amdgcn_msad_u8(a, b, c),
          __builtin_amdgcn_lerp(a, b, c)};
}

unsigned Distance(unsigned a, unsigned b) { return a > b ? a - b : b - a; }

TEST_F(ArithmeticBuiltins, FieldsOfBits) {
  const auto results = EachThread<Integers>(8192);
  for (int i = 0; i < 8192; ++i) {
    const unsigned a = Operand(i, 0), b = Operand(i, 1), c = Operand(i, 2);
    const uint64_t pair = uint64_t{a} << 32 | b;
    ASSERT_EQ(results[i].alignbit, unsigned(pair >> c % 32)) << i;
    ASSERT_EQ(results[i].alignbyte, unsigned(pair >> c % 4 * 8)) << i;
    const unsigned mask = (1U << c % 32) - 1, sign = mask ^ mask >> 1;
    ASSERT_EQ(results[i].ubfe, a >> b % 32 & mask) << i;
    ASSERT_EQ(results[i].sbfe, ((int(a) >> b % 32 & mask) ^ sign) - sign) << i;
  }
}

TEST_F(ArithmeticBuiltins, PackedBytesAndHalves) {
  const auto results = EachThread<Integers>(8192);
  for (int i = 0; i < 8192; ++i) {
    const unsigned a = Operand(i, 0), b = Operand(i, 1), c = Operand(i, 2);
    unsigned sum = 0, masked_sum = 0, means = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      const unsigned x = a >> shift & 0xff, y = b >> shift & 0xff;
      sum += Distance(x, y);
      masked_sum += y == 0 ? 0 : Distance(x, y);
      means |= (x + y + (c >> shift & 1)) / 2 << shift;
    }
    ASSERT_EQ(results[i].sad, c + sum) << i;
    ASSERT_EQ(results[i].sad_hi, c + (sum << 16)) << i;
    ASSERT_EQ(results[i].msad, c + masked_sum) << i;
    ASSERT_EQ(results[i].lerp, means) << i;
    ASSERT_EQ(results[i].sad_u16, c + Distance(a & 0xffff, b & 0xffff) + Distance(a >> 16, b >> 16))
        << i;
  }
}

using Approximations = std::array<double, 10>;

__device__ Approximations Approximate(int thread, float first) {
  const float x = first + static_cast<float>(thread) / 64;
  return {__builtin_amdgcn_rcpf(x),  __builtin_amdgcn_rsqf(x), __builtin_amdgcn_sqrtf(x),
          __builtin_amdgcn_exp2f(x), __builtin_amdgcn_logf(x), __builtin_amdgcn_sinf(x),
          __builtin_amdgcn_cosf(x),  __builtin_amdgcn_rcp(x),  __builtin_amdgcn_rsq(x),
          __builtin_amdgcn_sqrt(x)};
}

TEST_F(ArithmeticBuiltins, ApproximateFunctions) {
  const auto results = EachThread<Approximate>(1024, 1.F / 128);
  for (int i = 0; i < 1024; ++i) {
    const double x = (i + 0.5) / 64, root = std::sqrt(x), angle = 2 * M_PI * x;
    const Approximations exact = {
        1 / x,           1 / root,        root,  std::exp2(x), std::log2(x),
        std::sin(angle), std::cos(angle), 1 / x, 1 / root,     root};
    for (size_t k = 0; k < exact.size(); ++k)
      ASSERT_NEAR(results[i][k], exact[k], 3e-7 * std::fabs(exact[k])) << x << ' ' << k;
  }
}

TEST_F(ArithmeticBuiltins, ASubnormalFloatCountsAsZero) {
  const Approximations results = EachThread<Approximate>(1, 1e-38F)[0];
  EXPECT_EQ(results[0], INFINITY);
  EXPECT_EQ(results[1], INFINITY);
  EXPECT_EQ(results[2], 0);
  EXPECT_EQ(results[4], -INFINITY);
}

template <typename Real>
struct Parts {
  Real mantissa, rebuilt;
  int exponent, classes;
};

__device__ Parts<float> FloatParts(int, float x) {
  Parts<float> parts = {__builtin_amdgcn_frexp_mantf(x), 0, __builtin_amdgcn_frexp_expf(x), 0};
  parts.rebuilt = __builtin_amdgcn_ldexpf(parts.mantissa, parts.exponent);
  for (int bit = 0; bit < 10; ++bit) parts.classes |= __builtin_amdgcn_classf(x, 1 << bit) << bit;
  return parts;
}

__device__ Parts<double> DoubleParts(int, double x) {
  Parts<double> parts = {__builtin_amdgcn_frexp_mant(x), 0, __builtin_amdgcn_frexp_exp(x), 0};
  parts.rebuilt = __builtin_amdgcn_ldexp(parts.mantissa, parts.exponent);
  for (int bit = 0; bit < 10; ++bit) parts.classes |= __builtin_amdgcn_class(x, 1 << bit) << bit;
  return parts;
}

template <typename Real, auto kParts>
void ExpectParts() {
  using Limits = std::numeric_limits<Real>;
  const Real infinity = Limits::infinity(), tiny = Limits::denorm_min();
  const Real one_of_each_class[] = {Limits::signaling_NaN(),
                                    Limits::quiet_NaN(),
                                    -infinity,
                                    -12,
                                    -tiny,
                                    -0.F,
                                    0,
                                    tiny,
                                    0.3F,
                                    infinity};
  for (int bit = 0; bit < 10; ++bit) {
    const Real x = one_of_each_class[bit];
    const Parts<Real> parts = EachThread<kParts>(1, x)[0];
    int exponent = 0;
    const Real mantissa = std::isfinite(x) ? std::frexp(x, &exponent) : x;
    EXPECT_EQ(parts.classes, 1 << bit);
    EXPECT_EQ(parts.exponent, exponent) << x;
    if (std::isnan(x)) continue;
    EXPECT_EQ(parts.mantissa, mantissa);
    EXPECT_EQ(parts.rebuilt, x);
  }
}

TEST_F(ArithmeticBuiltins, ThePartsAndTheClassOfANumber) {
  ExpectParts<float, FloatParts>();
  ExpectParts<double, DoubleParts>();
}

}  // namespace
}  // namespace hipthru::testing
