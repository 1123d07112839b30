#include <algorithm>
#include <climits>
#include <set>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

static_assert(hipDeviceAttributeWarpSize == 87 && hipDeviceAttributeWallClockRate == 10017);

using Attribute = GpuTest;

int Ask(hipDeviceAttribute_t attribute) {
  int value = -1;
  EXPECT_HIP(hipDeviceGetAttribute(&value, attribute, 0)) << "attribute " << attribute;
  return value;
}

TEST_F(Attribute, EveryOneThatAnIntCanHoldIsAnswered) {
  const std::set<int> unanswerable = {hipDeviceAttributeLuid, hipDeviceAttributeUnused1,
                                      hipDeviceAttributeUnused2};
  for (int number = 0; number <= hipDeviceAttributeMemoryPoolSupportedHandleTypes; ++number) {
    if (unanswerable.count(number) != 0) continue;
    EXPECT_GE(Ask(static_cast<hipDeviceAttribute_t>(number)), 0) << "attribute " << number;
  }
}

TEST_F(Attribute, AgreesWithTheProperties) {
  hipDeviceProp_t p;
  ASSERT_HIP(hipGetDeviceProperties(&p, 0));
  EXPECT_EQ(Ask(hipDeviceAttributeMaxThreadsPerBlock), 1024);
  EXPECT_EQ(Ask(hipDeviceAttributeWarpSize), 32);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxThreadsDim), p.maxThreadsDim[0]);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxGridDimY), p.maxGridSize[1]);
  EXPECT_EQ(Ask(hipDeviceAttributeClockRate), p.clockRate);
  EXPECT_EQ(Ask(hipDeviceAttributeMemoryClockRate), p.memoryClockRate);
  EXPECT_EQ(Ask(hipDeviceAttributeAsyncEngineCount), p.asyncEngineCount);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxSurface2D), p.maxSurface2D[0]);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxSurface3D), p.maxSurface3D[0]);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxTexture2DLinear), p.maxTexture2DLinear[0]);
  EXPECT_EQ(Ask(hipDeviceAttributeMaxTexture3DAlt), p.maxTexture3DAlt[0]);
  EXPECT_EQ(Ask(hipDeviceAttributePhysicalMultiProcessorCount), p.multiProcessorCount);
  EXPECT_EQ(Ask(hipDeviceAttributeTotalGlobalMem),
            static_cast<int>(std::min<size_t>(p.totalGlobalMem, INT_MAX)));
  EXPECT_EQ(Ask(hipDeviceAttributeCanUseStreamWaitValue), 1);
  EXPECT_EQ(Ask(hipDeviceAttributeVirtualMemoryManagementSupported), 1);
  EXPECT_EQ(Ask(hipDeviceAttributeImageSupport), 1);
  EXPECT_EQ(Ask(hipDeviceAttributeWallClockRate), 1000000);
}

TEST_F(Attribute, BadArgumentsAreRefused) {
  int value = 0;
  for (const int number : {-1, 5000, int{hipDeviceAttributeHdpMemFlushCntl}}) {
    EXPECT_HIP_ERROR(hipDeviceGetAttribute(&value, static_cast<hipDeviceAttribute_t>(number), 0),
                     hipErrorInvalidValue);
  }
  for (const auto attribute : {hipDeviceAttributeWarpSize, hipDeviceAttributeClockRate,
                               hipDeviceAttributeCanUseStreamWaitValue}) {
    EXPECT_HIP_ERROR(hipDeviceGetAttribute(nullptr, attribute, 0), hipErrorInvalidValue);
    EXPECT_HIP_ERROR(hipDeviceGetAttribute(&value, attribute, 999), hipErrorInvalidDevice);
  }
}

}  // namespace
}  // namespace hipthru::testing
