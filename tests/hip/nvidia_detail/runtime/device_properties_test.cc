#include <hip/hip_deprecated.h>

#include <cstring>
#include <string>
#include <thread>
#include <vector>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

// The sizes on AMD.
static_assert(sizeof(hipDeviceProp_t) == 1472 && sizeof(hipDeviceProp_tR0000) == 792);

using Properties = GpuTest;

int Native(cudaDeviceAttr attribute) {
  int value = -1;
  EXPECT_EQ(cudaDeviceGetAttribute(&value, attribute, 0), cudaSuccess);
  return value;
}

template <typename T>
std::string Bytes(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

TEST_F(Properties, ThreadsThatAskFirstAtOnceAgree) {
  std::vector<hipDeviceProp_t> answers(8);
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (hipDeviceProp_t& answer : answers) {
    threads.emplace_back([&answer] { EXPECT_HIP(hipGetDeviceProperties(&answer, 0)); });
  }
  for (std::thread& thread : threads) thread.join();
  for (const hipDeviceProp_t& answer : answers) EXPECT_EQ(Bytes(answer), Bytes(answers[0]));
}

TEST_F(Properties, AgreeWithCuda) {
  hipDeviceProp_t hip;
  cudaDeviceProp cuda{};
  ASSERT_HIP(hipGetDeviceProperties(&hip, 0));
  ASSERT_EQ(cudaGetDeviceProperties(&cuda, 0), cudaSuccess);
#define EXPECT_SAME_FIELD(field) EXPECT_EQ(Bytes(hip.field), Bytes(cuda.field)) << #field;
  HIPTHRU_SHARED_PROPERTIES_(EXPECT_SAME_FIELD)
  EXPECT_EQ(hip.clockRate, Native(cudaDevAttrClockRate));
  EXPECT_EQ(hip.memoryClockRate, Native(cudaDevAttrMemoryClockRate));
  EXPECT_EQ(hip.computeMode, Native(cudaDevAttrComputeMode));
  EXPECT_EQ(hip.deviceOverlap, 1);
  EXPECT_GE(hip.maxTexture1DLinear, 1 << 27);
  EXPECT_GE(hip.singleToDoublePrecisionPerfRatio, 2);
}

TEST_F(Properties, HipsOwnFieldsAreFilled) {
  hipDeviceProp_t hip;
  std::memset(&hip, 0x5A, sizeof hip);
  ASSERT_HIP(hipGetDeviceProperties(&hip, 0));
  EXPECT_EQ(hip.gcnArchName, "sm_" + std::to_string(10 * hip.major + hip.minor));
  EXPECT_EQ(hip.maxSharedMemoryPerMultiProcessor,
            static_cast<size_t>(Native(cudaDevAttrMaxSharedMemoryPerMultiprocessor)));
  EXPECT_EQ(hip.clockInstructionRate, hip.clockRate);
  EXPECT_TRUE(hip.arch.hasDoubles && hip.arch.hasWarpShuffle && hip.arch.hasGlobalInt64Atomics);
  EXPECT_EQ(hip.hdpMemFlushCntl, nullptr);
  EXPECT_EQ(hip.isLargeBar | hip.cooperativeMultiDeviceLaunch | hip.hipReserved[31], 0);
}

TEST_F(Properties, AreNotWrittenOnFailure) {
  hipDeviceProp_t hip{};
  hip.major = 77;
  EXPECT_HIP_ERROR(hipGetDeviceProperties(&hip, 999), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipGetDeviceProperties(&hip, -1), hipErrorInvalidDevice);
  EXPECT_EQ(hip.major, 77);
}

TEST_F(Properties, ComeInTheOldLayoutAndChooseADevice) {
  hipDeviceProp_t current;
  hipDeviceProp_tR0000 old;
  int device = -1;
  ASSERT_HIP(hipGetDeviceProperties(&current, 0));
  ASSERT_HIP(hipGetDevicePropertiesR0000(&old, 0));
  EXPECT_STREQ(old.gcnArchName, current.gcnArchName);
  EXPECT_EQ(old.multiProcessorCount, Native(cudaDevAttrMultiProcessorCount));
  EXPECT_HIP(hipChooseDevice(&device, &current));
  EXPECT_EQ(device, 0);
  device = -1;
  EXPECT_HIP(hipChooseDeviceR0000(&device, &old));
  EXPECT_EQ(device, 0);
}

}  // namespace
}  // namespace hipthru::testing
