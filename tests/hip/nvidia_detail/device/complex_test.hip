#include <hip/hip_complex.h>

#include <complex>

#include "tests/hip/nvidia_detail/device/either_side.h"

namespace hipthru::testing {
namespace {

using ComplexTest = EitherSideTest;

struct Results {
  hipDoubleComplex at[9];
};

__host__ __device__ Results InSingle(int) {
  const hipComplex a = make_hipComplex(1, 2);
  const hipFloatComplex b = make_hipFloatComplex(3, -1);
  const hipComplex c = hipComplexDoubleToFloat(make_hipDoubleComplex(3, 4));
  const hipComplex results[] = {hipCaddf(a, b),
                                hipCsubf(a, b),
                                hipCmulf(a, b),
                                hipCdivf(a, b),
                                hipCfmaf(a, b, c),
                                hipConjf(a),
                                {hipCrealf(a), hipCimagf(a)},
                                {hipCabsf(c), hipCsqabsf(c)},
                                2 * a - b};
  Results wide;
  for (int i = 0; i < 9; ++i) wide.at[i] = hipComplexFloatToDouble(results[i]);
  return wide;
}

__host__ __device__ Results InDouble(int) {
  const hipDoubleComplex a = make_hipDoubleComplex(1, 2);
  const hipDoubleComplex b = make_hipDoubleComplex(3, -1);
  const hipDoubleComplex c = make_hipDoubleComplex(3, 4);
  return {{hipCadd(a, b),
           hipCsub(a, b),
           hipCmul(a, b),
           hipCdiv(a, b),
           hipCfma(a, b, c),
           hipConj(a),
           {hipCreal(a), hipCimag(a)},
           {hipCabs(c), hipCsqabs(c)},
           2 * a - b}};
}

void ExpectResults(const Results& results, double tolerance) {
  const std::complex<double> a(1, 2);
  const std::complex<double> b(3, -1);
  const std::complex<double> c(3, 4);
  const std::complex<double> expected[] = {
      a + b, a - b, a * b, a / b, a * b + c, conj(a), a, {abs(c), norm(c)}, 2.0 * a - b};
  for (int i = 0; i < 9; ++i) {
    EXPECT_NEAR(results.at[i].x, expected[i].real(), tolerance) << i;
    EXPECT_NEAR(results.at[i].y, expected[i].imag(), tolerance) << i;
  }
}

TEST_P(ComplexTest, SinglePrecisionAgreesWithTheStandardLibrary) {
  ExpectResults(EachOn<InSingle>(GetParam(), 1)[0], 1e-6);
}

TEST_P(ComplexTest, DoublePrecisionAgreesWithTheStandardLibrary) {
  ExpectResults(EachOn<InDouble>(GetParam(), 1)[0], 1e-15);
}

__host__ __device__ double2 SquaredMagnitudes(int, float x) {
  return {hipCsqabsf({x, x}), hipCsqabs({x, x})};
}

TEST_P(ComplexTest, SquaredMagnitudeTakesNoSquareRoot) {
  EXPECT_EQ(EachOn<SquaredMagnitudes>(GetParam(), 1, 1.0f)[0], make_double2(2, 2));
}

INSTANTIATE_ON_BOTH_SIDES(ComplexTest);

}  // namespace
}  // namespace hipthru::testing
