#include <chrono>
#include <thread>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using Event = GpuTest;

TEST_F(Event, CompletesWithItsStreamAndTimesIt) {
  const Stream stream;
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  ASSERT_HIP(hipEventCreate(&start));
  ASSERT_HIP(hipEventCreateWithFlags(&stop, hipEventBlockingSync));
  EXPECT_HIP(hipEventRecord(start));
  EXPECT_HIP(hipEventSynchronize(start));
  Gate gate(stream);
  EXPECT_HIP(hipEventRecordWithFlags(stop, stream, hipEventRecordDefault));
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT_EQ(hipEventQuery(stop), hipErrorNotReady);
  gate.Open();
  EXPECT_HIP(hipEventSynchronize(stop));
  float milliseconds = 0;
  EXPECT_HIP(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT_GT(milliseconds, 19);
  EXPECT_HIP(hipEventDestroy(start));
  EXPECT_HIP(hipEventDestroy(stop));
}

TEST_F(Event, TakesAmdsFlagsAndKeepsTheOthers) {
  hipEvent_t event = nullptr;
  float milliseconds = 0;
  EXPECT_HIP_ERROR(hipEventCreateWithFlags(&event, 0x100), hipErrorInvalidValue);
  ASSERT_HIP(hipEventCreateWithFlags(&event, hipEventDisableTiming | hipEventDisableSystemFence |
                                                 hipEventReleaseToDevice |
                                                 hipEventReleaseToSystem));
  EXPECT_HIP(hipEventRecord(event));
  EXPECT_HIP(hipEventSynchronize(event));
  EXPECT_HIP_ERROR(hipEventElapsedTime(&milliseconds, event, event), hipErrorInvalidHandle);
  EXPECT_HIP(hipEventDestroy(event));
}

}  // namespace
}  // namespace hipthru::testing
