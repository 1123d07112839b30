#include <thread>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using DriverContext = GpuTest;

hipCtx_t Current() {
  hipCtx_t context = nullptr;
  EXPECT_HIP(hipCtxGetCurrent(&context));
  return context;
}

TEST_F(DriverContext, ANewThreadHasThePrimaryOneButNoneToPop) {
  std::thread([] {
    hipCtx_t primary = nullptr;
    EXPECT_HIP_ERROR(hipCtxPopCurrent(&primary), hipErrorInvalidContext);
    ASSERT_HIP(hipDevicePrimaryCtxRetain(&primary, 0));
    EXPECT_EQ(Current(), primary);
    EXPECT_HIP(hipDevicePrimaryCtxRelease(0));
  }).join();
}

TEST_F(DriverContext, ContextsAreStacked) {
  const hipCtx_t primary = Current();
  hipCtx_t own = nullptr;
  hipCtx_t popped = nullptr;
  ASSERT_HIP(hipCtxCreate(&own, hipDeviceScheduleYield, 0));
  EXPECT_EQ(Current(), own);
  EXPECT_HIP(hipCtxPushCurrent(primary));
  EXPECT_HIP(hipCtxPopCurrent(&popped));
  EXPECT_EQ(popped, primary);

  hipDevice_t device = -1;
  unsigned flags = 0;
  unsigned version = 0;
  int older_version = 0;
  EXPECT_HIP(hipCtxGetDevice(&device));
  EXPECT_EQ(device, 0);
  EXPECT_HIP(hipCtxGetFlags(&flags));
  EXPECT_EQ(flags & hipDeviceScheduleMask, hipDeviceScheduleYield);
  EXPECT_HIP(hipCtxGetApiVersion(own, &version));
  EXPECT_HIP(hipCtxGetApiVersion(own, &older_version));
  EXPECT_GE(version, 3020U);
  EXPECT_EQ(older_version, static_cast<int>(version));

  EXPECT_HIP(hipCtxSetCurrent(primary));
  EXPECT_HIP(hipCtxDestroy(own));
  EXPECT_EQ(Current(), primary);
}

TEST_F(DriverContext, SettingsBelongToTheCurrentOne) {
  hipCtx_t own = nullptr;
  hipFuncCache_t cache = hipFuncCachePreferNone;
  hipSharedMemConfig banks = hipSharedMemBankSizeDefault;
  ASSERT_NE(Current(), nullptr);
  ASSERT_HIP(hipCtxCreate(&own, 0, 0));
  EXPECT_HIP(hipCtxSetCacheConfig(hipFuncCachePreferL1));
  EXPECT_HIP(hipCtxGetCacheConfig(&cache));
  EXPECT_EQ(cache, hipFuncCachePreferL1);
  EXPECT_HIP(hipCtxSetSharedMemConfig(hipSharedMemBankSizeFourByte));
  EXPECT_HIP(hipCtxGetSharedMemConfig(&banks));
  EXPECT_EQ(banks, hipSharedMemBankSizeFourByte);
  EXPECT_HIP(hipCtxDestroy(own));
  EXPECT_HIP(hipCtxGetCacheConfig(&cache));
  EXPECT_EQ(cache, hipFuncCachePreferNone);
}

TEST_F(DriverContext, SynchronisingWaitsForEveryStream) {
  const Stream stream;
  bool done = false;
  ASSERT_HIP(hipLaunchHostFunc(
      stream,
      [](void* flag) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        *static_cast<bool*>(flag) = true;
      },
      &done));
  EXPECT_HIP(hipCtxSynchronize());
  EXPECT_TRUE(done);
}

TEST_F(DriverContext, AskingAboutThePrimaryOneDoesNotStartIt) {
  unsigned flags = 0;
  int active = 0;
  ASSERT_HIP(hipFree(nullptr));
  EXPECT_HIP(hipDevicePrimaryCtxGetState(0, &flags, &active));
  EXPECT_EQ(active, 1);
  ASSERT_HIP(hipDevicePrimaryCtxReset(0));
  EXPECT_HIP(hipDevicePrimaryCtxSetFlags(0, hipDeviceScheduleSpin));
  EXPECT_HIP(hipDevicePrimaryCtxGetState(0, &flags, &active));
  EXPECT_EQ(active, 0);
  EXPECT_EQ(flags & hipDeviceScheduleMask, hipDeviceScheduleSpin);
}

}  // namespace
}  // namespace hipthru::testing
