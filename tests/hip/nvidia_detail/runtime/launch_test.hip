// Launches by address, with the attributes and the occupancy of the kernels launched.

#include <cooperative_groups.h>

#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Launch = GpuTest;

__global__ void __launch_bounds__(512) Accumulate(int* sum, int addend) { atomicAdd(sum, addend); }

// Each block reads what the next one wrote, which needs the whole grid to meet.
__global__ void Rotate(int* values) {
  const int next = values[(blockIdx.x + 1) % gridDim.x];
  cooperative_groups::this_grid().sync();
  values[blockIdx.x] = next;
}

const void* const kAccumulate = reinterpret_cast<const void*>(Accumulate);

hipFunction_t Function() {
  hipFunction_t function = nullptr;
  EXPECT_HIP(hipGetFuncBySymbol(&function, kAccumulate));
  return function;
}

TEST_F(Launch, TakesAKernelOrItsAddress) {
  const DeviceBuffer<int> sum(1);
  int* address = sum.get();
  int addend = 5;
  void* arguments[] = {&address, &addend};
  EXPECT_HIP(hipLaunchKernel(kAccumulate, dim3(2), dim3(3), arguments));
  EXPECT_HIP(hipLaunchKernel(Accumulate, dim3(1), dim3(1), arguments, 0, nullptr));
  EXPECT_EQ(sum.Read()[0], 35);
  EXPECT_HIP_ERROR(hipLaunchKernel(Accumulate, dim3(1), dim3(1024), arguments),
                   hipErrorInvalidValue);
}

TEST_F(Launch, ACooperativeGridMeets) {
  const DeviceBuffer<int> values({1, 2, 3});
  int* address = values.get();
  void* arguments[] = {&address};
  hipFunction_t function = nullptr;
  ASSERT_HIP(hipGetFuncBySymbol(&function, reinterpret_cast<const void*>(Rotate)));
  EXPECT_HIP(hipLaunchCooperativeKernel(Rotate, dim3(3), dim3(1), arguments, 0, nullptr));
  EXPECT_HIP(hipModuleLaunchCooperativeKernel(function, 3, 1, 1, 1, 1, 1, 0, nullptr, arguments));
  EXPECT_EQ(values.Read(), (std::vector<int>{3, 1, 2}));
  EXPECT_HIP_ERROR(
      hipLaunchCooperativeKernel(Rotate, dim3(1 << 20), dim3(1), arguments, 0, nullptr),
      hipErrorCooperativeLaunchTooLarge);
}

TEST_F(Launch, AttributesReadBack) {
  hipFuncAttributes attributes{};
  int value = 0;
  EXPECT_HIP(hipFuncSetAttribute(Rotate, hipFuncAttributeMaxDynamicSharedMemorySize, 50000));
  EXPECT_HIP(hipFuncSetCacheConfig(Rotate, hipFuncCachePreferShared));
  EXPECT_HIP(hipFuncSetSharedMemConfig(kAccumulate, hipSharedMemBankSizeFourByte));
  EXPECT_HIP(hipFuncGetAttributes(&attributes, Rotate));
  EXPECT_EQ(attributes.maxDynamicSharedSizeBytes, 50000);
  EXPECT_HIP(hipFuncGetAttribute(&value, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, Function()));
  EXPECT_EQ(value, 512);
}

TEST_F(Launch, ActiveBlocksAgreeWithCuda) {
  int expected = 0;
  int blocks[4] = {};
  ASSERT_EQ(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&expected, Accumulate, 64, 20000),
            cudaSuccess);
  EXPECT_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks[0], Accumulate, 64, 20000));
  EXPECT_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks[1], Accumulate, 64,
                                                                   20000, hipOccupancyDefault));
  EXPECT_HIP(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks[2], Function(), 64, 20000));
  EXPECT_HIP(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks[3], Function(), 64,
                                                                         20000, 0));
  EXPECT_EQ(std::vector<int>(blocks, blocks + 4), std::vector<int>(4, expected));
  size_t shared_bytes = 0;
  EXPECT_HIP(hipOccupancyAvailableDynamicSMemPerBlock(&shared_bytes, Accumulate, expected, 64));
  EXPECT_GE(shared_bytes, 20000U);
}

TEST_F(Launch, BestBlockSizesAgreeWithCuda) {
  using Sizes = std::pair<int, int>;
  const auto ask = [](auto call) {
    Sizes sizes;
    EXPECT_EQ(static_cast<int>(call(&sizes.first, &sizes.second)), 0);
    return sizes;
  };
#define ASK(function, ...) \
  ask([&](int* grid, int* block) { return function(grid, block, __VA_ARGS__); })
  EXPECT_EQ(ASK(hipOccupancyMaxPotentialBlockSize, Accumulate),
            ASK(cudaOccupancyMaxPotentialBlockSize, Accumulate));
  const Sizes limited = ASK(cudaOccupancyMaxPotentialBlockSize, Accumulate, 9000, 200);
  EXPECT_EQ(ASK(hipOccupancyMaxPotentialBlockSize, kAccumulate, 9000, 200), limited);
  EXPECT_EQ(ASK(hipOccupancyMaxPotentialBlockSizeWithFlags, Accumulate, 9000, 200), limited);
  EXPECT_EQ(ASK(hipModuleOccupancyMaxPotentialBlockSize, Function(), 9000, 200), limited);
  EXPECT_EQ(ASK(hipModuleOccupancyMaxPotentialBlockSizeWithFlags, Function(), 9000, 200, 0),
            limited);
  const size_t per_thread = 200;
  const auto shared_bytes = [&](int threads) { return per_thread * threads; };
  const Sizes variable =
      ASK(cudaOccupancyMaxPotentialBlockSizeVariableSMem, Accumulate, shared_bytes);
  EXPECT_EQ(ASK(hipOccupancyMaxPotentialBlockSizeVariableSMem, Accumulate, shared_bytes), variable);
}

}  // namespace
}  // namespace hipthru::testing
