#include <hip/hip_fp8.h>

#include <climits>
#include <type_traits>

#include "tests/hip/nvidia_detail/device/small_float.h"

namespace hipthru::testing {
namespace {

constexpr SmallFloat kFormats[] = {
    {4, 3, 7, SmallFloat::kNanOnly, 448},
    {5, 2, 15, SmallFloat::kIeee, 57344},
    {4, 3, 8, SmallFloat::kNanForNegativeZero, 240},
    {5, 2, 16, SmallFloat::kNanForNegativeZero, 57344},
};

// The conversion functions. A pair holds the number under test in its high half.
template <__hip_fp8_interpretation_t kFormat, __hip_saturation_t kSaturation>
struct Functions {
  static __host__ __device__ int Float(float x) {
    return __hip_cvt_float_to_fp8(x, kSaturation, kFormat);
  }
  static __host__ __device__ int Double(double x) {
    return __hip_cvt_double_to_fp8(x, kSaturation, kFormat);
  }
  static __host__ __device__ int Half(float x) {
    return __hip_cvt_halfraw_to_fp8(__float2half(x), kSaturation, kFormat);
  }
  static __host__ __device__ int Bf16(float x) {
    return __hip_cvt_bfloat16raw_to_fp8(__float2bfloat16(x), kSaturation, kFormat);
  }
  static __host__ __device__ int Float2(float x) {
    return __hip_cvt_float2_to_fp8x2({1, x}, kSaturation, kFormat) >> 8;
  }
  static __host__ __device__ int Double2(double x) {
    return __hip_cvt_double2_to_fp8x2({1, x}, kSaturation, kFormat) >> 8;
  }
  static __host__ __device__ int Half2(float x) {
    return __hip_cvt_halfraw2_to_fp8x2(__floats2half2_rn(1, x), kSaturation, kFormat) >> 8;
  }
  static __host__ __device__ int Bf162(float x) {
    return __hip_cvt_bfloat16raw2_to_fp8x2(__floats2bfloat162_rn(1, x), kSaturation, kFormat) >> 8;
  }
};

// The types, which saturate. Each conversion is implicit, as HIP code writes it.
template <typename One, typename Two, typename Four>
struct Types {
  static_assert(sizeof(One) == 1 && sizeof(Two) == 2 && sizeof(Four) == 4);
  static_assert(std::is_trivial_v<One> && std::is_trivial_v<Two> && std::is_trivial_v<Four>);
  static constexpr __hip_fp8_interpretation_t kFormat = One::__default_interpret;

  template <typename To, typename From>
  static __host__ __device__ To As(From from) {
    return from;
  }

  static __host__ __device__ float ToFloat(int code) { return FromBits<One>(code); }
  static __host__ __device__ float ToHalf(int code) { return As<__half>(FromBits<One>(code)); }
  static __host__ __device__ float ToBf16(int code) {
    return As<__hip_bfloat16>(FromBits<One>(code));
  }
  static __host__ __device__ float ToFloat2(int code) { return As<float2>(FromBits<Two>(code)).x; }
  static __host__ __device__ float ToHalf2(int code) {
    return As<__half2>(FromBits<Two>(code << 8)).y;
  }
  static __host__ __device__ float ToFloat4(int code) {
    return As<float4>(FromBits<Four>(code << 16)).z;
  }

  static __host__ __device__ int Float(float x) { return As<One>(x).__x; }
  static __host__ __device__ int Double(double x) { return As<One>(x).__x; }
  static __host__ __device__ int Half(float x) { return As<One>(__float2half(x)).__x; }
  static __host__ __device__ int Bf16(float x) { return As<One>(__float2bfloat16(x)).__x; }
  static __host__ __device__ int Float2(float x) {
    return As<Four>(make_float4(1, 2, x, 4)).__x >> 16 & 0xff;
  }
  static __host__ __device__ int Double2(double x) {
    return As<Four>(make_double4(1, x, 3, 4)).__x >> 8 & 0xff;
  }
  static __host__ __device__ int Half2(float x) {
    return Four(__floats2half2_rn(x, 2), __floats2half2_rn(3, 4)).__x & 0xff;
  }
  static __host__ __device__ int Bf162(float x) {
    return Four(__floats2bfloat162_rn(1, 2), __floats2bfloat162_rn(3, x)).__x >> 24;
  }
};

using E4m3 = Types<__hip_fp8_e4m3, __hip_fp8x2_e4m3, __hip_fp8x4_e4m3>;
using E5m2 = Types<__hip_fp8_e5m2, __hip_fp8x2_e5m2, __hip_fp8x4_e5m2>;
using E4m3Fnuz = Types<__hip_fp8_e4m3_fnuz, __hip_fp8x2_e4m3_fnuz, __hip_fp8x4_e4m3_fnuz>;
using E5m2Fnuz = Types<__hip_fp8_e5m2_fnuz, __hip_fp8x2_e5m2_fnuz, __hip_fp8x4_e5m2_fnuz>;

std::vector<float> EveryValue(const SmallFloat& format) {
  std::vector<float> values(format.codes());
  for (int code = 0; code < format.codes(); ++code)
    values[code] = static_cast<float>(format.Value(code));
  return values;
}

class Fp8Test : public SmallFloatTest {
 protected:
  template <typename From>
  void ExpectEncodesFromEveryType(const SmallFloat& format, bool saturate) {
    ExpectEncodes<From::Float>(format, format.HardCases<float>(), saturate);
    ExpectEncodes<From::Float2>(format, format.HardCases<float>(), saturate);
    ExpectEncodes<From::Double>(format, format.HardCases<double>(), saturate);
    ExpectEncodes<From::Double2>(format, format.HardCases<double>(), saturate);
    ExpectEncodes<From::Half>(format, EveryValue(kHalf), saturate);
    ExpectEncodes<From::Half2>(format, EveryValue(kHalf), saturate);
    ExpectEncodes<From::Bf16>(format, EveryValue(kBfloat16), saturate);
    ExpectEncodes<From::Bf162>(format, EveryValue(kBfloat16), saturate);
  }

  // The types are made by the saturating functions, so that those are checked too.
  template <typename Of>
  void ExpectConversions(const SmallFloat& format) {
    ExpectDecodes<Of::ToFloat>(format);
    ExpectDecodes<Of::ToHalf>(format);
    ExpectDecodes<Of::ToBf16>(format);
    ExpectDecodes<Of::ToFloat2>(format);
    ExpectDecodes<Of::ToHalf2>(format);
    ExpectDecodes<Of::ToFloat4>(format);
    ExpectEncodesFromEveryType<Of>(format, true);
    ExpectEncodesFromEveryType<Functions<Of::kFormat, __HIP_NOSAT>>(format, false);
    if (GetParam() == kHost) return;
    ExpectEncodesEveryFloat<Of::Float>(format, true);
    ExpectEncodesEveryFloat<Functions<Of::kFormat, __HIP_NOSAT>::Float>(format, false);
  }
};

TEST_P(Fp8Test, E4m3) { ExpectConversions<E4m3>(kFormats[0]); }

TEST_P(Fp8Test, E5m2) { ExpectConversions<E5m2>(kFormats[1]); }

TEST_P(Fp8Test, E4m3Fnuz) { ExpectConversions<E4m3Fnuz>(kFormats[2]); }

TEST_P(Fp8Test, E5m2Fnuz) { ExpectConversions<E5m2Fnuz>(kFormats[3]); }

__host__ __device__ int4 ToIntegers(float x) {
  const __hip_fp8_e5m2_fnuz value = x;
  return {static_cast<signed char>(value), static_cast<unsigned char>(value),
          static_cast<short>(value), static_cast<int>(value)};
}

TEST_P(Fp8Test, CastsToIntegersTruncateAndSaturate) {
  const auto results =
      MapOn<ToIntegers>(GetParam(), std::vector<float>{2.5f, -2.5f, 57344, -57344, NAN});
  EXPECT_EQ(results[0], make_int4(2, 2, 2, 2));
  EXPECT_EQ(results[1], make_int4(-2, 0, -2, -2));
  EXPECT_EQ(results[2], make_int4(SCHAR_MAX, UCHAR_MAX, SHRT_MAX, 57344));
  EXPECT_EQ(results[3], make_int4(SCHAR_MIN, 0, SHRT_MIN, -57344));
  EXPECT_EQ(results[4], make_int4(0, 0, 0, 0));
}

__host__ __device__ float Doubled(long x) { return __hip_fp8_e4m3(x) * 2.0f; }

TEST_P(Fp8Test, IsMadeFromAnIntegerAndComputesAsAFloat) {
  EXPECT_EQ(MapOn<Doubled>(GetParam(), std::vector<long>{17, -19, LONG_MAX}),
            (std::vector<float>{32, -40, 896}));
}

INSTANTIATE_ON_BOTH_SIDES(Fp8Test);

}  // namespace
}  // namespace hipthru::testing
