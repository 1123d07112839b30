#include <hip/hip_math_constants.h>

#include <cmath>
#include <limits>

#include "tests/hip/nvidia_detail/device/either_side.h"

namespace hipthru::testing {
namespace {

using MathConstantsTest = EitherSideTest;

template <typename T>
struct Constants {
  T infinity, nan, least, negative_zero, pi, log2_e, root_two;
};

__host__ __device__ Constants<float> Floats(int) {
  return {HIP_INF_F, HIP_NAN_F, HIP_MIN_DENORM_F, HIP_NEG_ZERO_F,
          HIP_PI_F,  HIP_L2E_F, HIP_SQRT_TWO_F};
}

__host__ __device__ Constants<double> Doubles(int) {
  return {HIP_INF, HIP_NAN, HIP_MIN_DENORM, HIP_NEG_ZERO, HIP_PI, HIP_L2E, HIP_SQRT_TWO};
}

template <typename T>
void ExpectConstants(const Constants<T>& constants) {
  EXPECT_EQ(constants.infinity, std::numeric_limits<T>::infinity());
  EXPECT_TRUE(std::isnan(constants.nan));
  EXPECT_EQ(constants.least, std::numeric_limits<T>::denorm_min());
  EXPECT_EQ(ToBits(constants.negative_zero), ToBits(-T(0)));
  EXPECT_EQ(constants.pi, static_cast<T>(std::acos(-1.0L)));
  EXPECT_EQ(constants.log2_e, static_cast<T>(1 / std::log(2.0L)));
  EXPECT_EQ(constants.root_two, static_cast<T>(std::sqrt(2.0L)));
}

TEST_P(MathConstantsTest, HaveTheirValues) {
  ExpectConstants(EachOn<Floats>(GetParam(), 1)[0]);
  ExpectConstants(EachOn<Doubles>(GetParam(), 1)[0]);
}

static_assert(HIP_MAX_NORMAL_F == std::numeric_limits<float>::max());

INSTANTIATE_ON_BOTH_SIDES(MathConstantsTest);

}  // namespace
}  // namespace hipthru::testing
