#include <hip/hip_bfloat16.h>

#include <sstream>
#include <type_traits>

#include "tests/hip/nvidia_detail/device/small_float.h"

namespace hipthru::testing {
namespace {

static_assert(sizeof(hip_bfloat16) == 2 && std::is_trivial_v<hip_bfloat16>);

using Bfloat16StructTest = SmallFloatTest;
using Bfloat16StructGpuTest = GpuTest;

__host__ __device__ float Decode(int code) { return FromBits<hip_bfloat16>(code); }
__host__ __device__ int Construct(float x) { return hip_bfloat16::round_to_bfloat16(x).data; }
__host__ __device__ int Assign(float x) { return (hip_bfloat16() = x).data; }
__host__ __device__ int Truncate(float x) {
  return hip_bfloat16::round_to_bfloat16(x, hip_bfloat16::truncate).data;
}

TEST_P(Bfloat16StructTest, DecodesEveryCode) { ExpectDecodes<Decode>(kBfloat16); }

TEST_P(Bfloat16StructTest, RoundsAtEveryTie) {
  ExpectEncodes<Construct>(kBfloat16, kBfloat16.HardCases<float>());
  ExpectEncodes<Assign>(kBfloat16, kBfloat16.HardCases<float>());
}

TEST_P(Bfloat16StructTest, KeepsANanWhosePayloadIsLow) {
  const std::vector<float> nans = {FromBits<float>(0x7f800001), FromBits<float>(0xffffffff)};
  ExpectEncodes<Construct>(kBfloat16, nans);
  ExpectEncodes<Truncate>(kBfloat16, nans);
}

TEST_P(Bfloat16StructTest, TruncatesToTheUpperHalf) {
  const auto inputs = kBfloat16.HardCases<float>();
  const auto codes = MapOn<Truncate>(GetParam(), inputs);
  for (size_t i = 0; i < inputs.size(); ++i)
    ASSERT_EQ(codes[i], static_cast<int>(ToBits(inputs[i]) >> 16));
}

struct Outcomes {
  hip_bfloat16 numbers[12];
  bool tests[6];
};

// Every code, against another that is sometimes the same.
__host__ __device__ int Partner(int code) { return code % 16 == 0 ? code : Scramble(code) % 65536; }

__host__ __device__ Outcomes Operate(int code) {
  const auto a = FromBits<hip_bfloat16>(code);
  const auto b = FromBits<hip_bfloat16>(Partner(code));
  hip_bfloat16 c[] = {a, a, a, a, a, a};
  c[5]--;
  return {{a + b, a - b, a * b, a / b, +a, -a, c[0] += b, c[1] -= b, c[2] *= b, c[3] /= b, ++c[4],
           c[5]},
          {a == b, a != b, a<b, a <= b, a> b, a >= b}};
}

TEST_P(Bfloat16StructTest, OperatorsRoundTheFloatResult) {
  const auto outcomes = EachOn<Operate>(GetParam(), 65536);
  for (int code = 0; code < 65536; ++code) {
    const auto a = static_cast<float>(kBfloat16.Value(code));
    const auto b = static_cast<float>(kBfloat16.Value(Partner(code)));
    const float numbers[] = {a + b, a - b, a * b, a / b, a,     -a,
                             a + b, a - b, a * b, a / b, a + 1, a - 1};
    const bool tests[] = {a == b, a != b, a<b, a <= b, a> b, a >= b};
    for (int i = 0; i < 12; ++i) {
      ASSERT_TRUE(
          Same(kBfloat16.Value(outcomes[code].numbers[i].data), kBfloat16.Round(numbers[i])))
          << "operator " << i << " on " << a << " and " << b;
    }
    for (int i = 0; i < 6; ++i) ASSERT_EQ(outcomes[code].tests[i], tests[i]) << i << " " << code;
  }
}

__host__ __device__ hip_bfloat16 Times(int, float a, float b) {
  return hip_bfloat16(a) * hip_bfloat16(b);
}

TEST_P(Bfloat16StructTest, ShowsItsBits) {
  EXPECT_EQ(EachOn<Times>(GetParam(), 1, 1.5f, 4.0f)[0].data, 0x40c0);
}

INSTANTIATE_ON_BOTH_SIDES(Bfloat16StructTest);

TEST_F(Bfloat16StructGpuTest, RoundsEveryFloat) { ExpectEncodesEveryFloat<Construct>(kBfloat16); }

TEST(Bfloat16StructHostTest, PrintsAndClassifiesAsAFloat) {
  hip_bfloat16 value(-1.5f);
  std::ostringstream out;
  out << value++ << " " << --value;
  EXPECT_EQ(out.str(), "-1.5 -1.5");
  EXPECT_TRUE(std::isnan(hip_bfloat16(NAN)));
  EXPECT_TRUE(std::isinf(hip_bfloat16(3.4e38f)));
}

}  // namespace
}  // namespace hipthru::testing
