// The launches other than the usual ones, and what tracing tools ask.

#include <hip/hip_ext.h>

#include <cstring>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

// Every thread adds, so the sum tells how many ran and what they were given.
template <typename T>
__global__ void Add(int* sum, T addend) {
  atomicAdd(sum, static_cast<int>(addend));
}

__global__ void Nothing() {}

class LaunchExt : public GpuTest {
 protected:
  const void* const add_ = reinterpret_cast<const void*>(Add<double>);
  const Stream stream_;
  int* pointer_ = nullptr;
  double addend_ = 10;
  void* arguments_[2] = {&pointer_, &addend_};

  // Points the arguments at a sum of zero, and returns what `launch` has added.
  template <typename Launch>
  int SumAfter(Launch launch) {
    const DeviceBuffer<int> sum(1);
    pointer_ = sum.get();
    EXPECT_HIP(launch());
    return sum.Read()[0];
  }

  hipFunction_t Function() const {
    hipFunction_t function = nullptr;
    EXPECT_HIP(hipGetFuncBySymbol(&function, add_));
    return function;
  }
};

TEST_F(LaunchExt, AStructDescribesTheLaunch) {
  hipLaunchAttribute cooperative{};
  cooperative.id = hipLaunchAttributeCooperative;
  cooperative.val.cooperative = 1;
  hipLaunchConfig_t config = {dim3(2), dim3(3), 0, stream_, &cooperative, 1};
  const HIP_LAUNCH_CONFIG driver_config = {1, 2, 1, 1, 1, 4, 0, stream_, &cooperative, 1};
  EXPECT_EQ(SumAfter([&] { return hipLaunchKernelExC(&config, add_, arguments_); }), 60);
  EXPECT_EQ(SumAfter([&] { return hipLaunchKernelEx(&config, Add<double>, pointer_, 2); }), 12);
  EXPECT_EQ(SumAfter([&] {
              return hipDrvLaunchKernelEx(&driver_config, Function(), arguments_, nullptr);
            }),
            80);
  config.gridDim = dim3(1 << 20);
  EXPECT_HIP_ERROR(hipLaunchKernelEx(&config, Nothing), hipErrorCooperativeLaunchTooLarge);
}

TEST_F(LaunchExt, EventsAreRecordedAroundTheKernel) {
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  float milliseconds = 0;
  ASSERT_HIP(hipEventCreate(&start));
  ASSERT_HIP(hipEventCreate(&stop));
  EXPECT_EQ(SumAfter([&] {
              return hipExtLaunchKernel(add_, 2, 2, arguments_, 0, stream_, start, stop,
                                        hipExtAnyOrderLaunch);
            }),
            40);
  EXPECT_HIP(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT_GT(milliseconds, 0);
  EXPECT_HIP(hipEventDestroy(start));
  EXPECT_HIP(hipEventDestroy(stop));
}

TEST_F(LaunchExt, TheGglFormConvertsOrDeducesItsArguments) {
  EXPECT_EQ(
      SumAfter([&] {
        hipExtLaunchKernelGGL(Add<double>, 1, 2, 0, stream_, nullptr, nullptr, 0, pointer_, 3);
        hipExtLaunchKernelGGL(Add, 1, 2, 0, stream_, nullptr, nullptr, 0, pointer_, short{20});
        return hipGetLastError();
      }),
      46);
}

TEST_F(LaunchExt, AModulesGridIsGivenInThreads) {
  EXPECT_EQ(SumAfter([&] {
              return hipExtModuleLaunchKernel(Function(), 6, 2, 1, 3, 1, 1, 0, stream_, arguments_,
                                              nullptr);
            }),
            120);
  EXPECT_EQ(SumAfter([&] {
              return hipHccModuleLaunchKernel(Function(), 5, 1, 1, 64, 1, 1, 0, stream_, arguments_,
                                              nullptr);
            }),
            50);
  EXPECT_HIP_ERROR(
      hipExtModuleLaunchKernel(Function(), 7, 1, 1, 3, 1, 1, 0, stream_, arguments_, nullptr),
      hipErrorInvalidValue);
}

TEST_F(LaunchExt, ConfiguredCallsAreLaunchedInnermostFirst) {
  EXPECT_EQ(SumAfter([&] {
              EXPECT_HIP(hipConfigureCall(dim3(3), dim3(3)));
              EXPECT_HIP(hipSetupArgument(&addend_, sizeof addend_, 8));
              EXPECT_HIP(hipConfigureCall(dim3(1), dim3(1), 0, stream_));
              EXPECT_HIP(hipLaunchByPtr(reinterpret_cast<const void*>(Nothing)));
              EXPECT_HIP(hipSetupArgument(&pointer_, sizeof(void*), 0));
              return hipLaunchByPtr(add_);
            }),
            90);
  EXPECT_HIP_ERROR(hipLaunchByPtr(add_), hipErrorMissingConfiguration);
}

TEST_F(LaunchExt, APushedConfigurationIsPoppedOnce) {
  dim3 grid;
  dim3 block;
  size_t shared_bytes = 0;
  hipStream_t stream = nullptr;
  const auto pop = [&] { return __hipPopCallConfiguration(&grid, &block, &shared_bytes, &stream); };
  EXPECT_HIP(__hipPushCallConfiguration(dim3(1, 2), dim3(3), 4, stream_));
  EXPECT_HIP(pop());
  EXPECT_TRUE(grid.y == 2 && block.x == 3 && shared_bytes == 4 && stream == stream_);
  EXPECT_HIP_ERROR(pop(), hipErrorMissingConfiguration);
}

TEST_F(LaunchExt, SeveralDevicesTakeKernelsButNoCommonGrid) {
  hipLaunchParams launch = {const_cast<void*>(add_), dim3(2), dim3(2), arguments_, 0, stream_};
  EXPECT_EQ(SumAfter([&] {
              EXPECT_HIP(hipExtLaunchMultiKernelMultiDevice(&launch, 1));
              return hipStreamQuery(stream_);
            }),
            40);
  hipFunctionLaunchParams module_launch = {Function(), 1, 1, 1, 1, 1, 1, 0, stream_, arguments_};
  EXPECT_EQ(SumAfter([&] { return hipLaunchCooperativeKernelMultiDevice(&launch, 1); }), 40);
  EXPECT_EQ(
      SumAfter([&] { return hipModuleLaunchCooperativeKernelMultiDevice(&module_launch, 1, 0); }),
      10);
  EXPECT_HIP_ERROR(hipLaunchCooperativeKernelMultiDevice(&launch, 1, 4), hipErrorInvalidValue);
}

TEST_F(LaunchExt, TracingToolsGetNamesAndDevices) {
  const char* const name = hipKernelNameRefByPtr(add_, stream_);
  ASSERT_NE(name, nullptr);
  EXPECT_NE(std::strstr(name, "3AddIdE"), nullptr) << name;
  EXPECT_EQ(hipGetStreamDeviceId(stream_), 0);
  EXPECT_STREQ(hipApiName(1), "unknown");
}

}  // namespace
}  // namespace hipthru::testing
