// A reference for the floats of 8 and 16 bits, from their definitions, in double arithmetic. It
// shares no method with the conversions that it checks.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_SMALL_FLOAT_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_SMALL_FLOAT_H_

#include <cmath>
#include <cstdint>
#include <vector>

#include "tests/hip/nvidia_detail/device/either_side.h"

namespace hipthru::testing {

struct SmallFloat {
  enum Specials { kIeee, kNanOnly, kNanForNegativeZero };

  int exponent_bits;
  int mantissa_bits;
  int bias;
  Specials specials;
  double largest;

  __host__ __device__ int codes() const { return 2 << (exponent_bits + mantissa_bits); }

  __host__ __device__ double Value(int code) const {
    const int sign = codes() / 2;
    if (specials == kNanForNegativeZero && code == sign) return NAN;
    const int exponent = code % sign >> mantissa_bits;
    const double fraction = ldexp(1.0 * (code % (1 << mantissa_bits)), -mantissa_bits);
    double magnitude =
        exponent == 0 ? ldexp(fraction, 1 - bias) : ldexp(1 + fraction, exponent - bias);
    if (magnitude > largest) magnitude = specials == kIeee && fraction == 0 ? INFINITY : NAN;
    return code >= sign ? -magnitude : magnitude;
  }

  // To nearest, ties to even.
  __host__ __device__ double Round(double x, bool saturate = false) const {
    if (std::isnan(x) || (std::isinf(x) && specials == kNanForNegativeZero)) return NAN;
    double magnitude = fabs(x);
    if (magnitude != 0 && !std::isinf(x)) {
      const int unit = (ilogb(x) > 1 - bias ? ilogb(x) : 1 - bias) - mantissa_bits;
      magnitude = ldexp(rint(ldexp(magnitude, -unit)), unit);
    }
    if (magnitude > largest) magnitude = saturate ? largest : specials == kIeee ? INFINITY : NAN;
    return magnitude == 0 && specials == kNanForNegativeZero ? 0.0 : copysign(magnitude, x);
  }

  // Every value, every tie between two, the tie above the largest, and the numbers next to them.
  template <typename Float>
  std::vector<Float> HardCases() const {
    std::vector<Float> cases = {INFINITY, -INFINITY, NAN, -NAN, 3e38f, -3e38f};
    for (int code = 0; code < codes() / 2 && Value(code) <= largest; ++code) {
      const double value = Value(code);
      const double gap = value < largest ? Value(code + 1) - value : value - Value(code - 1);
      for (const Float x : {value, -value, value + gap / 2, -value - gap / 2}) {
        cases.insert(cases.end(),
                     {x, std::nextafter(x, Float(INFINITY)), std::nextafter(x, Float(-INFINITY))});
      }
    }
    return cases;
  }
};

inline constexpr SmallFloat kHalf = {5, 10, 15, SmallFloat::kIeee, 65504};
inline constexpr SmallFloat kBfloat16 = {8, 7, 127, SmallFloat::kIeee, 0x1.fep127};

// Tells the zeros apart, and no NaN from another.
__host__ __device__ inline bool Same(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : ToBits(a) == ToBits(b);
}

class SmallFloatTest : public EitherSideTest {
 protected:
  // kDecode(code) must give each code's value.
  template <auto kDecode>
  void ExpectDecodes(const SmallFloat& format) {
    const auto values = EachOn<kDecode>(GetParam(), format.codes());
    for (int code = 0; code < format.codes(); ++code) {
      ASSERT_TRUE(Same(values[code], format.Value(code)))
          << "code " << code << " gave " << values[code] << " in " << __PRETTY_FUNCTION__;
    }
  }

  // kEncode(x) must give the code of the rounded x.
  template <auto kEncode, typename Float>
  void ExpectEncodes(const SmallFloat& format, const std::vector<Float>& inputs,
                     bool saturate = false) {
    const auto codes = MapOn<kEncode>(GetParam(), inputs);
    for (size_t i = 0; i < inputs.size(); ++i) {
      ASSERT_TRUE(Same(format.Value(codes[i]), format.Round(inputs[i], saturate)))
          << inputs[i] << " gave code " << codes[i] << " in " << __PRETTY_FUNCTION__;
    }
  }
};

template <auto kEncode>
__device__ int CountMisrounded(int thread, SmallFloat format, bool saturate) {
  int count = 0;
  for (uint64_t high = 0; high < 1 << 12; ++high) {
    const auto x = FromBits<float>(high << 20 | thread);
    count += !Same(format.Value(kEncode(x)), format.Round(x, saturate));
  }
  return count;
}

// All 2^32 floats. They would take the CPU too long, so the reference runs on the device too.
template <auto kEncode>
void ExpectEncodesEveryFloat(const SmallFloat& format, bool saturate = false) {
  int64_t misrounded = 0;
  for (const int count : EachThread<CountMisrounded<kEncode>>(1 << 20, format, saturate))
    misrounded += count;
  EXPECT_EQ(misrounded, 0) << __PRETTY_FUNCTION__;
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_DEVICE_SMALL_FLOAT_H_
