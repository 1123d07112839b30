// hipFFT in both precisions, against the definition of the transform.

#include <hipfft/hipfftXt.h>

#include <vector>

#include "tests/libraries/fft_reference.h"
#include "tests/support/stream.h"

#define ASSERT_FFT(call) ASSERT_EQ((call), HIPFFT_SUCCESS)

namespace hipthru::testing {
namespace {

// Programs store and print these as numbers.
static_assert(HIPFFT_FORWARD == -1 && HIPFFT_BACKWARD == 1 && HIPFFT_PATCH_LEVEL == 2);
static_assert(HIPFFT_INVALID_DEVICE == 11 && HIPFFT_PARSE_ERROR == 12 &&
              HIPFFT_NOT_SUPPORTED == 16);
static_assert(HIPFFT_FORWARD == CUFFT_FORWARD && HIPFFT_BACKWARD == CUFFT_INVERSE);

TEST(Reference, TransformsAlongEachAxis) {
  const Numbers shifted_impulse = {0, 0, 0, 0, 0, 1, 0, 0};
  const Number i = {0, 1};
  EXPECT_TRUE(Near(HIP_C_64F, Dft({2, 4}, shifted_impulse, -1), {1, -i, -1, i, -1, i, 1, -i}));
  EXPECT_TRUE(Near(HIP_C_64F, Dft({4}, shifted_impulse, 1), {0, 0, 0, 0, 1, i, -1, -i}));
}

TEST(Library, GivesCufftsVersion) {
  int version = 0, major = 0;
  ASSERT_FFT(hipfftGetVersion(&version));
  ASSERT_FFT(hipfftGetProperty(HIPFFT_MAJOR_VERSION, &major));
  EXPECT_EQ(major, CUFFT_VER_MAJOR);
  EXPECT_EQ(version / 1000, major);
}

TEST(Library, RefusesCallbacksUnlessItIsStatic) {
  EXPECT_EQ(hipfftXtSetCallback({}, nullptr, HIPFFT_CB_LD_REAL, nullptr), HIPFFT_NOT_IMPLEMENTED);
}

// The parameter is whether the precision is double.
class Fft : public GpuTest, public ::testing::WithParamInterface<bool> {
 protected:
  template <typename T>
  static T Pick(T for_float, T for_double) {
    return GetParam() ? for_double : for_float;
  }

  hipfftResult Execute(const DeviceNumbers& in, const DeviceNumbers& out, int direction) const {
    return GetParam() ? hipfftExecZ2Z(plan_, in.get(), out.get(), direction)
                      : hipfftExecC2C(plan_, in.get(), out.get(), direction);
  }

  // Forward to another array, backward in place, and then destroys the plan.
  void ExpectComplex(const std::vector<int>& shape, int count) const {
    const Numbers input = Sample(complex_, count);
    const DeviceNumbers in(complex_, input), out(complex_, Numbers(count));
    ASSERT_FFT(Execute(in, out, HIPFFT_FORWARD));
    EXPECT_TRUE(Near(complex_, out.Read(), Dft(shape, input, -1)));
    ASSERT_FFT(Execute(in, in, HIPFFT_BACKWARD));
    EXPECT_TRUE(Near(complex_, in.Read(), Dft(shape, input, 1)));
    ASSERT_FFT(hipfftDestroy(plan_));
  }

  const hipDataType real_ = Pick(HIP_R_32F, HIP_R_64F);
  const hipDataType complex_ = Pick(HIP_C_32F, HIP_C_64F);
  const hipfftType c2c_ = Pick(HIPFFT_C2C, HIPFFT_Z2Z);
  hipfftHandle plan_{};
};

INSTANTIATE_TEST_SUITE_P(, Fft, ::testing::Bool());

TEST_P(Fft, ComplexOfEachRank) {
  ASSERT_FFT(hipfftPlan1d(&plan_, 13, c2c_, 3));
  ExpectComplex({13}, 13 * 3);
  ASSERT_FFT(hipfftPlan2d(&plan_, 6, 10, c2c_));
  ExpectComplex({6, 10}, 6 * 10);
  ASSERT_FFT(hipfftPlan3d(&plan_, 3, 4, 5, c2c_));
  ExpectComplex({3, 4, 5}, 3 * 4 * 5);
}

TEST_P(Fft, RealThereAndBackIsScaledByTheSize) {
  Numbers input = Sample(real_, 6 * 9);
  const DeviceNumbers signal(real_, input), spectrum(complex_, Numbers(6 * 5));
  ASSERT_FFT(hipfftPlan2d(&plan_, 6, 9, Pick(HIPFFT_R2C, HIPFFT_D2Z)));
  ASSERT_FFT(GetParam() ? hipfftExecD2Z(plan_, signal.get(), spectrum.get())
                        : hipfftExecR2C(plan_, signal.get(), spectrum.get()));
  EXPECT_TRUE(Near(complex_, spectrum.Read(), HalfSpectrum(Dft({6, 9}, input, -1), 9)));
  ASSERT_FFT(hipfftDestroy(plan_));

  ASSERT_FFT(hipfftPlan2d(&plan_, 6, 9, Pick(HIPFFT_C2R, HIPFFT_Z2D)));
  ASSERT_FFT(GetParam() ? hipfftExecZ2D(plan_, spectrum.get(), signal.get())
                        : hipfftExecC2R(plan_, spectrum.get(), signal.get()));
  for (Number& number : input) number *= 6 * 9;
  EXPECT_TRUE(Near(real_, signal.Read(), input));
  ASSERT_FFT(hipfftDestroy(plan_));
}

TEST_P(Fft, ManyWithStridesOnAStreamAndInOurWorkArea) {
  int shape[] = {3, 5}, embedding[] = {4, 7};
  constexpr int kStride = 2, kDistance = 61, kBatch = 2, kEach = 3 * 5;
  const Numbers spread = Sample(complex_, kBatch * kDistance);
  Numbers packed;
  for (int i = 0; i < kBatch * kEach; ++i)
    packed.push_back(spread[i / kEach * kDistance + (i % kEach / 5 * 7 + i % 5) * kStride]);
  const DeviceNumbers in(complex_, spread), out(complex_, Numbers(packed.size()));

  size_t size = 0, size_again = 1;
  ASSERT_FFT(hipfftCreate(&plan_));
  ASSERT_FFT(hipfftSetAutoAllocation(plan_, 0));
  ASSERT_FFT(hipfftMakePlanMany(plan_, 2, shape, embedding, kStride, kDistance, shape, 1, kEach,
                                c2c_, kBatch, &size));
  ASSERT_FFT(hipfftGetSize(plan_, &size_again));
  EXPECT_EQ(size_again, size);
  const DeviceBuffer<char> work_area(size + 1);
  const Stream stream;
  ASSERT_FFT(hipfftSetWorkArea(plan_, work_area.get()));
  ASSERT_FFT(hipfftSetStream(plan_, stream));
  ASSERT_FFT(Execute(in, out, HIPFFT_FORWARD));
  EXPECT_TRUE(Near(complex_, out.Read(), Dft({3, 5}, packed, -1)));
  ASSERT_FFT(hipfftDestroy(plan_));
}

TEST_P(Fft, XtPlansTakeTheirTypesAsValues) {
  long long length = 12;
  size_t size = 0;
  const Numbers input = Sample(real_, 2 * 12);
  const DeviceNumbers in(real_, input), out(complex_, Numbers(2 * 7));
  ASSERT_FFT(hipfftCreate(&plan_));
  ASSERT_FFT(hipfftXtMakePlanMany(plan_, 1, &length, nullptr, 1, 12, real_, nullptr, 1, 7, complex_,
                                  2, &size, complex_));
  ASSERT_FFT(hipfftXtExec(plan_, in.get(), out.get(), HIPFFT_FORWARD));
  EXPECT_TRUE(Near(complex_, out.Read(), HalfSpectrum(Dft({12}, input, -1), 12)));
  ASSERT_FFT(hipfftDestroy(plan_));
}

TEST(Library, AnEmptyHandleCanBeDestroyed) {
  EXPECT_EQ(hipfftSetAutoAllocation({}, 0), HIPFFT_SUCCESS);
  EXPECT_EQ(hipfftDestroy({}), HIPFFT_SUCCESS);
}

// The data begin one scalar into their arrays, whose first scalar must be left alone.
TEST_P(Fft, DataNeedOnlyTheAlignmentOfAScalar) {
  const Stream stream;
  const auto shifted = [&](const DeviceNumbers& data) {
    return AnyPointer{static_cast<char*>(data.get()) + Pick(4, 8)};
  };
  const auto scalars = [](const Numbers& numbers, bool both_parts) {
    Numbers result = {77};
    for (const Number& number : numbers) {
      result.emplace_back(number.real());
      if (both_parts) result.emplace_back(number.imag());
    }
    return result;
  };
  const Numbers signal = Sample(real_, 3 * 5), spectrum = HalfSpectrum(Dft({3, 5}, signal, -1), 5);
  const DeviceNumbers in(real_, scalars(signal, false)), out(complex_, Numbers(3 * 3));
  ASSERT_FFT(hipfftPlan2d(&plan_, 3, 5, Pick(HIPFFT_R2C, HIPFFT_D2Z)));
  ASSERT_FFT(hipfftSetStream(plan_, stream));
  ASSERT_FFT(GetParam() ? hipfftExecD2Z(plan_, shifted(in), out.get())
                        : hipfftExecR2C(plan_, shifted(in), out.get()));
  EXPECT_TRUE(Near(complex_, out.Read(), spectrum));

  Numbers padded = signal;
  for (const int end : {15, 10, 5}) padded.insert(padded.begin() + end, 0);
  const DeviceNumbers both(real_, scalars(padded, false));
  ASSERT_FFT(hipfftXtExec(plan_, shifted(both), shifted(both), HIPFFT_FORWARD));
  EXPECT_TRUE(Near(real_, both.Read(), scalars(spectrum, true)));
  ASSERT_FFT(hipfftDestroy(plan_));

  const DeviceNumbers back(real_, scalars(Numbers(3 * 5), false));
  ASSERT_FFT(hipfftCreate(&plan_));
  ASSERT_FFT(hipfftExtPlanScaleFactor(plan_, 1.0 / 15));
  ASSERT_FFT(hipfftMakePlan2d(plan_, 3, 5, Pick(HIPFFT_C2R, HIPFFT_Z2D), nullptr));
  ASSERT_FFT(GetParam() ? hipfftExecZ2D(plan_, out.get(), shifted(back))
                        : hipfftExecC2R(plan_, out.get(), shifted(back)));
  EXPECT_TRUE(Near(real_, back.Read(), scalars(signal, false)));
  ASSERT_FFT(hipfftDestroy(plan_));
}

TEST_P(Fft, AScaleFactorNoDistanceAndNoSize) {
  int length = 6;
  const Numbers input = Sample(complex_, 2 * 6);
  Numbers expected = Dft({6}, input, 1);
  for (Number& number : expected) number *= 0.5;
  const DeviceNumbers data(complex_, input);
  ASSERT_FFT(hipfftCreate(&plan_));
  ASSERT_FFT(hipfftExtPlanScaleFactor(plan_, 0.5));
  ASSERT_FFT(hipfftMakePlanMany(plan_, 1, &length, &length, 1, 0, &length, 1, 0, c2c_, 2, nullptr));
  ASSERT_FFT(Execute(data, data, HIPFFT_BACKWARD));
  EXPECT_TRUE(Near(complex_, data.Read(), expected));
  ASSERT_FFT(hipfftDestroy(plan_));
}

}  // namespace
}  // namespace hipthru::testing
