#include <hip/hip_fp16.h>

#include "tests/hip/nvidia_detail/device/small_float.h"

namespace hipthru::testing {
namespace {

using HalfTest = SmallFloatTest;
using HalfGpuTest = GpuTest;

__host__ __device__ float Decode(int code) { return __half2float(FromBits<__half>(code)); }
__host__ __device__ int Encode(float x) { return ToBits(__float2half(x)); }

TEST_P(HalfTest, DecodesEveryCode) { ExpectDecodes<Decode>(kHalf); }

TEST_P(HalfTest, RoundsAtEveryTie) { ExpectEncodes<Encode>(kHalf, kHalf.HardCases<float>()); }

INSTANTIATE_ON_BOTH_SIDES(HalfTest);

TEST_F(HalfGpuTest, RoundsEveryFloat) { ExpectEncodesEveryFloat<Encode>(kHalf); }

TEST(HalfConstantsTest, HaveTheirValues) {
  EXPECT_EQ(__half2float(HIPRT_ONE_FP16), 1);
  EXPECT_EQ(__half2float(HIPRT_INF_FP16), INFINITY);
  EXPECT_EQ(__half2float(HIPRT_MAX_NORMAL_FP16), 65504);
  EXPECT_EQ(__half2float(HIPRT_MIN_DENORM_FP16), 0x1p-24);
  EXPECT_TRUE(Same(__half2float(HIPRT_NAN_FP16), NAN));
  EXPECT_TRUE(Same(__half2float(HIPRT_ZERO_FP16), 0.0));
  EXPECT_TRUE(Same(__half2float(HIPRT_NEG_ZERO_FP16), -0.0));
}

__global__ void AddOnes(__half* one, __half2* pair) {
  unsafeAtomicAdd(one, __float2half(1));
  unsafeAtomicAdd(pair, __floats2half2_rn(1, -2));
}

TEST_F(HalfGpuTest, AddsAtomically) {
  const DeviceBuffer<__half> one(1);
  const DeviceBuffer<__half2> pair(1);
  AddOnes<<<8, 256>>>(one.get(), pair.get());
  EXPECT_EQ(__half2float(one.Read()[0]), 2048);
  EXPECT_EQ(__half22float2(pair.Read()[0]), make_float2(2048, -4096));
}

}  // namespace
}  // namespace hipthru::testing
