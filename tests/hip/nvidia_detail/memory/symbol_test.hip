#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Symbol = GpuTest;

__constant__ int scale;
__device__ int product;
__device__ short table[2][3];
__device__ int* target;

__global__ void Multiply(int x) { product = x * scale; }
__global__ void WriteTarget() { *target = 5; }

TEST_F(Symbol, IsGivenByNameByMacroOrByAddress) {
  const int six = 6;
  const void* const untyped = &product;
  int* typed = &product;
  int seen[6] = {};
  EXPECT_HIP(hipMemcpyToSymbol(HIP_SYMBOL(scale), &six, sizeof six));
  Multiply<<<1, 1>>>(7);
  EXPECT_HIP(hipMemcpyFromSymbol(&seen[0], product, sizeof(int)));
  EXPECT_HIP(hipMemcpyFromSymbol(&seen[1], HIP_SYMBOL(product), sizeof(int)));
  EXPECT_HIP(hipMemcpyFromSymbol(&seen[2], &product, sizeof(int)));
  EXPECT_HIP(hipMemcpyFromSymbol(&seen[3], untyped, sizeof(int)));
  EXPECT_HIP(hipMemcpyFromSymbol(&seen[4], typed, sizeof(int)));
  EXPECT_HIP(hipMemcpyFromSymbolAsync(&seen[5], product, sizeof(int), 0, hipMemcpyDeviceToHost));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(std::vector<int>(seen, seen + 6), std::vector<int>(6, 42));
}

TEST_F(Symbol, HasItsValueWhenABlockingCopyReturns) {
  const int six = 6;
  for (int round = 0; round < 100; ++round) {
    ASSERT_HIP(hipMemcpyToSymbol(scale, &six, sizeof six));
    ASSERT_HIP(hipStreamQuery(nullptr));
    ASSERT_HIP(hipMemcpyToSymbol_spt(&scale, &six, sizeof six));
    ASSERT_HIP(hipStreamQuery(hipStreamPerThread));
  }
}

TEST_F(Symbol, APointerVariableIsTheSymbolItself) {
  const DeviceBuffer<int> device(1);
  int* const address = device.get();
  EXPECT_HIP(hipMemcpyToSymbol(target, &address, sizeof address));
  WriteTarget<<<1, 1>>>();
  EXPECT_EQ(device.Read()[0], 5);
}

TEST_F(Symbol, AnArrayHasItsSizeAddressAndOffsets) {
  const short value = 9;
  size_t bytes = 0;
  void* address = nullptr;
  std::vector<short> seen(6);
  EXPECT_HIP(
      hipMemcpyToSymbolAsync(table, &value, sizeof value, 4 * sizeof value, hipMemcpyHostToDevice));
  EXPECT_HIP(hipGetSymbolSize(&bytes, table));
  ASSERT_EQ(bytes, sizeof(short[6]));
  ASSERT_HIP(hipGetSymbolAddress(&address, HIP_SYMBOL(table)));
  EXPECT_HIP(hipMemcpy(seen.data(), address, bytes, hipMemcpyDeviceToHost));
  EXPECT_EQ(seen, (std::vector<short>{0, 0, 0, 0, 9, 0}));
}

TEST_F(Symbol, AHostVariableIsNone) {
  int local = 0;
  size_t bytes = 0;
  EXPECT_HIP_ERROR(hipGetSymbolSize(&bytes, local), hipErrorInvalidSymbol);
}

TEST_F(Symbol, TellingAPointerApartKeepsAnEarlierError) {
  int* typed = &product;
  size_t bytes = 0;
  EXPECT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  EXPECT_HIP(hipGetSymbolSize(&bytes, typed));
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
}

}  // namespace
}  // namespace hipthru::testing
