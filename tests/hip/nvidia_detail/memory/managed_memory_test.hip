#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

constexpr size_t kBytes = 64 * sizeof(int);

__global__ void Double(int* values) { values[threadIdx.x] *= 2; }

class Managed : public GpuTest {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (IsSkipped() || HasFailure()) return;
    ASSERT_HIP(hipMallocManaged(&values_, kBytes));
  }

  void TearDown() override {
    hipFree(values_);
    GpuTest::TearDown();
  }

  int Ask(hipMemRangeAttribute attribute) const {
    int value = -9;
    EXPECT_HIP(hipMemRangeGetAttribute(&value, sizeof value, attribute, values_, kBytes));
    return value;
  }

  int* values_ = nullptr;
};

TEST_F(Managed, IsPrefetchedByDeviceNumberAndSharedWithKernels) {
  for (int i = 0; i < 64; ++i) values_[i] = i;
  EXPECT_HIP(hipMemPrefetchAsync(values_, kBytes, 0));
  Double<<<1, 64>>>(values_);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(Ask(hipMemRangeAttributeLastPrefetchLocation), 0);
  EXPECT_HIP(hipMemPrefetchAsync(values_, kBytes, hipCpuDeviceId, nullptr));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(Ask(hipMemRangeAttributeLastPrefetchLocation), hipCpuDeviceId);
  for (int i = 0; i < 64; ++i) EXPECT_EQ(values_[i], 2 * i);
  EXPECT_HIP(hipMemPrefetchAsync_v2(values_, kBytes, {hipMemLocationTypeDevice, 0}, 0));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(Ask(hipMemRangeAttributeLastPrefetchLocation), 0);
}

TEST_F(Managed, TakesAdvice) {
  for (const int device : {0, hipCpuDeviceId}) {
    EXPECT_HIP(hipMemAdvise(values_, kBytes, hipMemAdviseSetPreferredLocation, device));
    EXPECT_EQ(Ask(hipMemRangeAttributePreferredLocation), device);
  }
  EXPECT_HIP(
      hipMemAdvise_v2(values_, kBytes, hipMemAdviseSetReadMostly, {hipMemLocationTypeDevice, 0}));
  EXPECT_HIP(hipMemAdvise(values_, kBytes, hipMemAdviseSetCoarseGrain, 0));
  int answers[2] = {-9, -9};
  void* values[] = {&answers[0], &answers[1]};
  size_t sizes[] = {sizeof(int), sizeof(int)};
  hipMemRangeAttribute attributes[] = {hipMemRangeAttributeReadMostly,
                                       hipMemRangeAttributeCoherencyMode};
  EXPECT_HIP(hipMemRangeGetAttributes(values, sizes, attributes, 2, values_, kBytes));
  EXPECT_EQ(answers[0], 1);
  EXPECT_EQ(answers[1], hipMemRangeCoherencyModeFineGrain);
  // HIP ignores the device for this advice, and so must the location that is made of it.
  EXPECT_HIP(hipMemAdvise(values_, kBytes, hipMemAdviseUnsetReadMostly, hipInvalidDeviceId));
  EXPECT_EQ(Ask(hipMemRangeAttributeReadMostly), 0);
}

TEST_F(Managed, RefusesBadAdvice) {
  EXPECT_HIP_ERROR(hipMemAdvise(values_, kBytes, static_cast<hipMemoryAdvise>(50), 0),
                   hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemAdvise(nullptr, kBytes, hipMemAdviseSetCoarseGrain, 0),
                   hipErrorInvalidValue);
}

TEST_F(Managed, AttachesToAStream) {
  const Stream stream;
  values_[0] = 21;
  EXPECT_HIP(hipStreamAttachMemAsync(stream, values_));
  Double<<<1, 1, 0, stream>>>(values_);
  EXPECT_HIP(hipStreamSynchronize(stream));
  EXPECT_EQ(values_[0], 42);
}

TEST_F(Managed, IsPrefetchedInBatchesOnAnyStream) {
  const Stream own;
  void* pointers[] = {values_};
  size_t sizes[] = {kBytes};
  size_t starts[] = {0};
  hipMemLocation device = {hipMemLocationTypeDevice, 0};
  hipMemLocation host = {hipMemLocationTypeHost, 0};
  EXPECT_HIP(hipMemPrefetchBatchAsync(pointers, sizes, 1, &device, starts, 1, 0, own));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(Ask(hipMemRangeAttributeLastPrefetchLocation), 0);
  EXPECT_HIP(hipMemPrefetchBatchAsync(pointers, sizes, 1, &host, starts, 1, 0, nullptr));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(Ask(hipMemRangeAttributeLastPrefetchLocation), hipCpuDeviceId);
}

}  // namespace
}  // namespace hipthru::testing
