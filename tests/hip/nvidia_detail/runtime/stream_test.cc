#include "tests/support/stream.h"

#include <bitset>
#include <vector>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Streams = GpuTest;

TEST_F(Streams, KeepWhatTheyWereCreatedWith) {
  int least = 0;
  int greatest = 0;
  hipStream_t plain = nullptr;
  hipStream_t flagged = nullptr;
  hipStream_t urgent = nullptr;
  ASSERT_HIP(hipDeviceGetStreamPriorityRange(&least, &greatest));
  EXPECT_LT(greatest, least);
  ASSERT_HIP(hipStreamCreate(&plain));
  ASSERT_HIP(hipStreamCreateWithFlags(&flagged, hipStreamNonBlocking));
  ASSERT_HIP(hipStreamCreateWithPriority(&urgent, hipStreamDefault, greatest));
  unsigned flags = 0;
  int priority = 0;
  unsigned long long ids[2] = {};
  EXPECT_HIP(hipStreamGetFlags(flagged, &flags));
  EXPECT_EQ(flags, unsigned{hipStreamNonBlocking});
  EXPECT_HIP(hipStreamGetPriority(urgent, &priority));
  EXPECT_EQ(priority, greatest);
  EXPECT_HIP(hipStreamGetId(plain, &ids[0]));
  EXPECT_HIP(hipStreamGetId(urgent, &ids[1]));
  EXPECT_NE(ids[0], ids[1]);
  for (hipStream_t stream : {plain, flagged, urgent}) EXPECT_HIP(hipStreamDestroy(stream));
}

TEST_F(Streams, KnowTheirDevice) {
  const Stream own;
  for (hipStream_t stream : {hipStream_t{own}, hipStream_t{}, hipStreamPerThread}) {
    hipDevice_t device = -1;
    EXPECT_HIP(hipStreamGetDevice(stream, &device));
    EXPECT_EQ(device, 0);
    EXPECT_HIP_ERROR(hipStreamGetDevice(stream, nullptr), hipErrorInvalidValue);
  }
}

TEST_F(Streams, WaitForEachOthersEvents) {
  const Stream first;
  const Stream second;
  hipEvent_t event = nullptr;
  ASSERT_HIP(hipEventCreate(&event));
  Gate gate(first);
  EXPECT_HIP(hipEventRecord(event, first));
  EXPECT_HIP(hipStreamWaitEvent(second, event));
  EXPECT_EQ(hipStreamQuery(second), hipErrorNotReady);
  gate.Open();
  EXPECT_HIP(hipStreamSynchronize(second));
  EXPECT_HIP(hipStreamQuery(second));
  EXPECT_HIP(hipEventDestroy(event));
}

TEST_F(Streams, AttributesAreSetAndCopied) {
  const Stream from;
  const Stream to;
  hipStreamAttrValue value{};
  value.syncPolicy = hipSyncPolicyYield;
  EXPECT_HIP(hipStreamSetAttribute(from, hipStreamAttributeSynchronizationPolicy, &value));
  EXPECT_HIP(hipStreamCopyAttributes(to, from));
  value = {};
  EXPECT_HIP(hipStreamGetAttribute(to, hipStreamAttributeSynchronizationPolicy, &value));
  EXPECT_EQ(value.syncPolicy, hipSyncPolicyYield);
}

TEST_F(Streams, RunHostCodeInOrder) {
  struct Seen {
    std::vector<int> order;
    hipStream_t stream = nullptr;
    hipError_t status = hipErrorUnknown;
  } seen;
  const Stream stream;
  const hipHostFn_t function = [](void* data) { static_cast<Seen*>(data)->order.push_back(1); };
  const hipStreamCallback_t callback = [](hipStream_t on, hipError_t status, void* data) {
    Seen& result = *static_cast<Seen*>(data);
    result.order.push_back(2);
    result.stream = on;
    result.status = status;
  };
  EXPECT_HIP(hipLaunchHostFunc(stream, function, &seen));
  EXPECT_HIP(hipStreamAddCallback(stream, callback, &seen, 0));
  EXPECT_HIP_ERROR(hipStreamAddCallback(stream, callback, &seen, 1), hipErrorInvalidValue);
  EXPECT_HIP(hipStreamSynchronize(stream));
  EXPECT_EQ(seen.order, (std::vector<int>{1, 2}));
  EXPECT_EQ(seen.stream, stream);
  EXPECT_HIP(seen.status);
}

TEST_F(Streams, TakeOnlyAMaskOfEveryMultiprocessor) {
  int multiprocessors = 0;
  ASSERT_EQ(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0),
            cudaSuccess);
  uint32_t mask[16];
  ASSERT_HIP(hipExtStreamGetCUMask(nullptr, 16, mask));
  int allowed = 0;
  for (const uint32_t word : mask) allowed += static_cast<int>(std::bitset<32>(word).count());
  EXPECT_EQ(allowed, multiprocessors);

  hipStream_t stream = nullptr;
  ASSERT_HIP(hipExtStreamCreateWithCUMask(&stream, 16, mask));
  EXPECT_HIP(hipStreamDestroy(stream));
  mask[0] ^= 1;
  EXPECT_HIP_ERROR(hipExtStreamCreateWithCUMask(&stream, 16, mask), hipErrorNotSupported);
  EXPECT_HIP_ERROR(hipExtStreamGetCUMask(nullptr, 0, mask), hipErrorInvalidValue);
}

}  // namespace
}  // namespace hipthru::testing
