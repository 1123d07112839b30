#include <thread>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using LastError = GpuTest;

hipError_t FailInOurCheck() { return hipDeviceSetLimit(hipLimitRange, 0); }
hipError_t FailInTheRuntime() { return hipSetDevice(-1); }
hipError_t FailInTheDriver() { return hipMemsetD32(nullptr, 0, 1); }

TEST(LastErrorAnywhere, PeekKeepsItAndGetClearsIt) {
  EXPECT_EQ(FailInOurCheck(), hipErrorUnsupportedLimit);
  EXPECT_EQ(hipPeekAtLastError(), hipErrorUnsupportedLimit);
  EXPECT_EQ(hipExtGetLastError(), hipErrorUnsupportedLimit);
  EXPECT_NE(hipGetLastError(), hipErrorUnsupportedLimit);
}

TEST(LastErrorAnywhere, BelongsToItsThread) {
  FailInOurCheck();
  std::thread([] { EXPECT_NE(hipGetLastError(), hipErrorUnsupportedLimit); }).join();
  EXPECT_EQ(hipGetLastError(), hipErrorUnsupportedLimit);
}

TEST_F(LastError, SeesTheRuntimeAndTheDriver) {
  EXPECT_HIP_ERROR(FailInTheRuntime(), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(FailInTheDriver(), hipErrorInvalidValue);
}

TEST_F(LastError, IsTheNewestAndClearsAll) {
  FailInTheRuntime();
  FailInOurCheck();
  EXPECT_EQ(hipGetLastError(), hipErrorUnsupportedLimit);
  EXPECT_HIP(hipGetLastError());
  FailInTheDriver();
  FailInTheRuntime();
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
}

TEST_F(LastError, OutlastsALaterSuccess) {
  for (const auto fail : {FailInOurCheck, FailInTheRuntime, FailInTheDriver}) {
    const hipError_t error = fail();
    size_t bytes = 0;
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipDeviceTotalMem(&bytes, 0));
    EXPECT_EQ(hipGetLastError(), error);
  }
}

}  // namespace
}  // namespace hipthru::testing
