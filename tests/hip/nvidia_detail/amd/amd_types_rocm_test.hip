// The vector and 16-bit types, as AMD's headers have them.

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include "tests/hip/nvidia_detail/device/either_side.h"

// AMD's operators were for kernels alone, so programs have their own for the host.
bool operator<(const __half& a, const __half& b) { return __half2float(a) > __half2float(b); }

namespace hipthru::testing {
namespace {

static_assert(std::is_same_v<char4, HIP_vector_type<char, 4>>);
static_assert(std::is_trivial_v<float4> && std::is_standard_layout_v<float4>);
static_assert(sizeof(float3) == 12 && alignof(float3) == 4);
static_assert(alignof(short2) == 4 && alignof(float4) == 16 && alignof(double4) == 32);
static_assert(!std::is_convertible_v<float, float2> && !std::is_convertible_v<int2, float2>);
static_assert(float4(1, 2, 3, 4).z == 3 && int3(7).z == 7 && (int2(1, 2) * 3).y == 6);

template <typename T, unsigned int kCount>
__host__ __device__ T Sum(const HIP_vector_type<T, kCount>& vector) {
  T sum = 0;
  for (unsigned int i = 0; i < kCount; ++i) sum += vector[i];
  return sum;
}

__host__ __device__ float Vectors(int row, int one) {
  float4 v(one, 2, 3u, 4.0);
  switch (row) {
    case 0: return Sum(float4(one));
    case 1: return float2{one, one + 1}.y;
    case 2: return Sum(int4(v * 1.5f));
    case 3: v.data = v.data.wzyx * 2; return v.x;
    case 4: v.data[2] = 9; return v.z;
    default: return Sum(-float1(one) + 3) + double3(1, 2, 3).data[2];
  }
}

__host__ __device__ float Halves(int row, int one) {
  const _Float16 native = one + 0.5f;
  __half2 pair(__half(one), __half(2.f));
  __half single;
  switch (row) {
    case 0: return __high2float(__half2(one * 3.f) * pair);
    case 1:
      pair.data = pair.data.yx;
      pair.data.y += 4;
      return __low2float(pair) * __high2float(pair);
    case 2: single = native; return static_cast<_Float16>(++single * __half(native));
    case 3: return static_cast<__half_raw>(__half(__half_raw{native})).data;
    case 4: return _Float16_2(__half2(_Float16_2{native, 7}) - pair).y;
    case 5:
      single = static_cast<long>(one);
      return (single != __half(2.f)) + (pair != __half2(1.f)) + (pair-- == __half2(0.f));
    default: return Sum(float2(__hip_bfloat162(one * 1.f, 6.f)));
  }
}

using AmdTypesTest = EitherSideTest;
INSTANTIATE_ON_BOTH_SIDES(AmdTypesTest);

TEST_P(AmdTypesTest, VectorsHaveConstructorsAndData) {
  EXPECT_EQ(EachOn<Vectors>(GetParam(), 6, 1), (std::vector<float>{4, 2, 14, 8, 9, 5}));
}

TEST_P(AmdTypesTest, HalvesConvertToAndFromClangsTypes) {
  EXPECT_EQ(EachOn<Halves>(GetParam(), 7, 1), (std::vector<float>{6, 10, 3.75, 1.5, 5, 2, 7}));
}

// On the host, __bf16 needs a newer libgcc than every system has.
__device__ float ThroughBfloat16(int thread) {
  return static_cast<__bf16>(__hip_bfloat16(static_cast<__bf16>(thread + 2.5f)));
}

__device__ int PackedChars(int thread) {
  const char4 two(thread + 2);
  return Sum(__hip_hc_sub8pk(__hip_hc_mul8pk(__hip_hc_add8pk(char4(1, 2, 3, 4), two), two), two));
}

using PackedCharsTest = GpuTest;

TEST_F(PackedCharsTest, WorkOnEveryElement) { EXPECT_EQ(EachThread<PackedChars>(1)[0], 28); }

using Bfloat16Test = GpuTest;

TEST_F(Bfloat16Test, ConvertsToAndFromClangsType) {
  EXPECT_EQ(EachThread<ThroughBfloat16>(1)[0], 2.5);
}

TEST(HalfOperatorsTest, YieldToTheProgramsOwn) { EXPECT_TRUE(__half(2.f) < __half(1.f)); }

__host__ __device__ double Extremes(int row, int one) {
  const double results[] = {min(one + 0.5, 2.f), max(one * 0.25f, 0.5f),
                            static_cast<double>(max(size_t{1} << 40, static_cast<size_t>(one))),
                            static_cast<double>(min(one, -3))};
  return results[row];
}

TEST_P(AmdTypesTest, MinAndMaxKeepTheirArgumentsWhole) {
  EXPECT_EQ(EachOn<Extremes>(GetParam(), 4, 1), (std::vector<double>{1.5, 0.5, 0x1p40, -3}));
}

}  // namespace
}  // namespace hipthru::testing
