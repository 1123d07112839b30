#include <hip/hip_bf16.h>

#include "tests/hip/nvidia_detail/device/small_float.h"

struct __hip_bfloat16;  // As headers that do without the definition write it.

namespace hipthru::testing {
namespace {

using Bf16Test = SmallFloatTest;
using Bf16GpuTest = GpuTest;

__host__ __device__ float Decode(int code) {
  return __bfloat162float(FromBits<__hip_bfloat16_raw>(code));
}
__host__ __device__ int Encode(float x) { return ToBits(__hip_bfloat16(x)); }

TEST_P(Bf16Test, DecodesEveryCode) { ExpectDecodes<Decode>(kBfloat16); }

TEST_P(Bf16Test, RoundsAtEveryTie) {
  ExpectEncodes<Encode>(kBfloat16, kBfloat16.HardCases<float>());
}

INSTANTIATE_ON_BOTH_SIDES(Bf16Test);

TEST_F(Bf16GpuTest, RoundsEveryFloat) { ExpectEncodesEveryFloat<Encode>(kBfloat16); }

TEST(Bf16ConstantsTest, HaveTheirValues) {
  EXPECT_EQ(__bfloat162float(HIPRT_ONE_BF16), 1);
  EXPECT_EQ(__bfloat162float(HIPRT_INF_BF16), INFINITY);
  EXPECT_EQ(__bfloat162float(HIPRT_MAX_NORMAL_BF16), 0x1.fep127);
  EXPECT_EQ(__bfloat162float(HIPRT_MIN_DENORM_BF16), 0x1p-133);
  EXPECT_TRUE(Same(__bfloat162float(HIPRT_NAN_BF16), NAN));
  EXPECT_TRUE(Same(__bfloat162float(HIPRT_ZERO_BF16), 0.0));
  EXPECT_TRUE(Same(__bfloat162float(HIPRT_NEG_ZERO_BF16), -0.0));
}

// Every product of two mantissas, among them ties, which an addend too small for a float's sum
// must break. The sum is exact in a double.
__host__ __device__ float3 FmaOperands(int i) {
  const float addends[] = {0, 0x1p-40f, -0x1p-40f, -1.5f};
  return {1 + i % 128 / 128.0f, 1 + i / 128 % 128 / 128.0f, addends[i / 128 / 128]};
}

// The third is the fallback for sm_75, whatever this is built for.
__device__ float3 Fmas(int i) {
  const float3 v = FmaOperands(i);
  const __hip_bfloat162 pair = __hfma2(__floats2bfloat162_rn(0, v.x), __floats2bfloat162_rn(0, v.y),
                                       __floats2bfloat162_rn(0, v.z));
  return {__hfma(__hip_bfloat16(v.x), __hip_bfloat16(v.y), __hip_bfloat16(v.z)), pair.y,
          detail::FmaToBfloat16(v.x, v.y, v.z)};
}

TEST_F(Bf16GpuTest, FusedMultiplyAddRoundsOnce) {
  const auto results = EachThread<Fmas>(4 * 128 * 128);
  for (int i = 0; i < 4 * 128 * 128; ++i) {
    const float3 v = FmaOperands(i);
    const auto expected = static_cast<float>(kBfloat16.Round(1.0 * v.x * v.y + v.z));
    ASSERT_EQ(results[i], make_float3(expected, expected, expected)) << i;
  }
}

__global__ void AddOnes(__hip_bfloat16* one, __hip_bfloat162* pair) {
  unsafeAtomicAdd(one, __float2bfloat16(1));
  unsafeAtomicAdd(pair, __floats2bfloat162_rn(1, -2));
}

TEST_F(Bf16GpuTest, AddsAtomically) {
  const DeviceBuffer<__hip_bfloat16> one(1);
  const DeviceBuffer<__hip_bfloat162> pair(1);
  AddOnes<<<4, 64>>>(one.get(), pair.get());
  EXPECT_EQ(__bfloat162float(one.Read()[0]), 256);
  EXPECT_EQ(__bfloat1622float2(pair.Read()[0]), make_float2(256, -512));
}

}  // namespace
}  // namespace hipthru::testing
