#include <cstdlib>
#include <functional>
#include <thread>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using DriverCall = GpuTest;

CUcontext CurrentContext() {
  CUcontext context = nullptr;
  EXPECT_HIP(HIPTHRU_DRIVER_(cuCtxGetCurrent, 4000, &context));
  return context;
}

hipError_t AllocatePitched() {
  hipDeviceptr_t memory = nullptr;
  size_t pitch = 0;
  const hipError_t status = hipMemAllocPitch(&memory, &pitch, 16, 2, 4);
  return status == hipSuccess ? hipFree(memory) : status;
}

// The child is this program run anew, so nothing may touch CUDA before the call: no fixture.
void ExpectWorksAsFirstCall(const std::function<hipError_t()>& call) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto expected = [](int status) {
    return WIFEXITED(status) && (WEXITSTATUS(status) == hipSuccess) == HasGpu();
  };
  EXPECT_EXIT(std::_Exit(call()), expected, "");
}

TEST(FirstCallOfAProcess, SucceedsIfThereIsAGpuAndElseReturnsAnError) {
  int number = 0;
  char name[64];
  ExpectWorksAsFirstCall([&] { return hipDeviceGet(&number, 0); });
  ExpectWorksAsFirstCall([&] { return hipDeviceGetName(name, sizeof name, 0); });
  ExpectWorksAsFirstCall([] { return hipInit(0); });
  ExpectWorksAsFirstCall(AllocatePitched);
}

TEST_F(DriverCall, MayBeTheFirstOfAThread) {
  const DeviceBuffer<int> buffer(2);
  const int value = 7;
  void* spare = nullptr;
  size_t bytes = 0;
  ASSERT_HIP(hipMalloc(&spare, 8));
  std::thread([&] { EXPECT_HIP(hipMemsetD32(buffer.get(), 5, 2)); }).join();
  std::thread([&] { EXPECT_HIP(hipMemcpyHtoD(buffer.get(), &value, sizeof value)); }).join();
  std::thread([&] { EXPECT_HIP(hipMemGetAddressRange(nullptr, &bytes, spare)); }).join();
  std::thread([&] { EXPECT_HIP(hipStreamWriteValue32(nullptr, spare, 1, 0)); }).join();
  std::thread([&] { EXPECT_HIP(hipFree(spare)); }).join();
  std::thread([] { EXPECT_HIP(AllocatePitched()); }).join();
  EXPECT_EQ(buffer.Read(), (std::vector<int>{7, 5}));
}

TEST_F(DriverCall, MayBeTheFirstAfterAReset) {
  ASSERT_HIP(AllocatePitched());
  ASSERT_HIP(hipDeviceReset());
  EXPECT_HIP(AllocatePitched());
}

TEST_F(DriverCall, KeepsAContextThatTheUserPushed) {
  CUcontext own = nullptr;
  ASSERT_HIP(HIPTHRU_DRIVER_(cuCtxCreate, 11040, &own, nullptr, 0, 0, 0));
  EXPECT_HIP(AllocatePitched());
  // This error sends the call down the path that sets a context up.
  EXPECT_HIP_ERROR(hipCtxEnablePeerAccess(nullptr, 0), hipErrorInvalidContext);
  EXPECT_EQ(CurrentContext(), own);
  EXPECT_HIP(HIPTHRU_DRIVER_(cuCtxDestroy, 4000, own));
}

TEST_F(DriverCall, BindsAContextWithoutSpoilingACapture) {
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  ASSERT_EQ(cudaStreamCreate(&stream), cudaSuccess);
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  std::thread([] {
    hipSharedMemConfig config{};
    EXPECT_EQ(CurrentContext(), nullptr);
    EXPECT_HIP(hipDeviceGetSharedMemConfig(&config));
    EXPECT_NE(CurrentContext(), nullptr);
  }).join();
  EXPECT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  cudaGraphDestroy(graph);
  cudaStreamDestroy(stream);
}

}  // namespace
}  // namespace hipthru::testing
