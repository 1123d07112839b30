#include <cstdint>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

class MemoryPool : public GpuTest {
 protected:
  void Create() {
    hipMemPoolProps properties{};
    properties.allocType = hipMemAllocationTypePinned;
    properties.location = device_;
    ASSERT_HIP(hipMemPoolCreate(&pool_, &properties));
  }

  void TearDown() override {
    if (pool_ != nullptr) {
      EXPECT_HIP(hipMemPoolDestroy(pool_));
    }
    GpuTest::TearDown();
  }

  uint64_t Attribute(hipMemPoolAttr attribute) const {
    uint64_t value = 0;
    EXPECT_HIP(hipStreamSynchronize(stream_));
    EXPECT_HIP(hipMemPoolGetAttribute(pool_, attribute, &value));
    return value;
  }

  const Stream stream_;
  hipMemLocation device_ = {hipMemLocationTypeDevice, 0};
  hipMemPool_t pool_ = nullptr;
};

TEST_F(MemoryPool, MemoryIsAllocatedAndFreedInStreamOrder) {
  int* memory = nullptr;
  int value = 0;
  ASSERT_HIP(hipMallocAsync(&memory, sizeof(int), stream_));
  EXPECT_HIP(hipMemsetD32Async(memory, 42, 1, stream_));
  EXPECT_HIP(hipMemcpyAsync(&value, memory, sizeof value, hipMemcpyDeviceToHost, stream_));
  EXPECT_HIP(hipFreeAsync(memory, stream_));
  EXPECT_HIP(hipStreamSynchronize(stream_));
  EXPECT_EQ(value, 42);

  ASSERT_HIP(hipMallocAsync(&memory, sizeof(int), stream_));
  EXPECT_HIP(hipStreamSynchronize(stream_));
  EXPECT_HIP(hipFree(memory));

  EXPECT_HIP(hipMallocAsync(&memory, 0, stream_));
  EXPECT_EQ(memory, nullptr);
  EXPECT_HIP(hipFreeAsync(nullptr, stream_));
}

TEST_F(MemoryPool, KeepsWhatItIsToldToUntilItIsTrimmed) {
  ASSERT_NO_FATAL_FAILURE(Create());
  uint64_t everything = UINT64_MAX;
  float* first = nullptr;
  void* second = nullptr;
  ASSERT_HIP(hipMemPoolSetAttribute(pool_, hipMemPoolAttrReleaseThreshold, &everything));
  ASSERT_HIP(hipMallocFromPoolAsync(&first, 1024, pool_, stream_));
  ASSERT_HIP(hipMallocAsync(&second, 2048, pool_, stream_));
  EXPECT_EQ(Attribute(hipMemPoolAttrUsedMemCurrent), 3072U);
  EXPECT_HIP(hipFreeAsync(first, stream_));
  EXPECT_HIP(hipFreeAsync(second, stream_));
  EXPECT_EQ(Attribute(hipMemPoolAttrUsedMemCurrent), 0U);
  EXPECT_GT(Attribute(hipMemPoolAttrReservedMemCurrent), 0U);
  EXPECT_HIP(hipMemPoolTrimTo(pool_, 0));
  EXPECT_EQ(Attribute(hipMemPoolAttrReservedMemCurrent), 0U);
}

TEST_F(MemoryPool, BecomesTheDevicesAndIsReplacedAgain) {
  ASSERT_NO_FATAL_FAILURE(Create());
  hipMemPool_t usual = nullptr;
  hipMemPool_t current = nullptr;
  ASSERT_HIP(hipDeviceGetDefaultMemPool(&usual, 0));
  ASSERT_HIP(hipDeviceSetMemPool(0, pool_));
  EXPECT_HIP(hipMemGetMemPool(&current, &device_, hipMemAllocationTypePinned));
  EXPECT_EQ(current, pool_);
  ASSERT_HIP(hipMemSetMemPool(&device_, hipMemAllocationTypePinned, usual));
  EXPECT_HIP(hipDeviceGetMemPool(&current, 0));
  EXPECT_EQ(current, usual);
}

TEST_F(MemoryPool, ItsOwnDeviceAlwaysHasAccess) {
  ASSERT_NO_FATAL_FAILURE(Create());
  hipMemAccessDesc access = {device_, hipMemAccessFlagsProtReadWrite};
  EXPECT_HIP(hipMemPoolSetAccess(pool_, &access, 1));
  access.flags = hipMemAccessFlagsProtNone;
  EXPECT_HIP_ERROR(hipMemPoolSetAccess(pool_, &access, 1), hipErrorInvalidDevice);
  EXPECT_HIP(hipMemPoolGetAccess(&access.flags, pool_, &device_));
  EXPECT_EQ(access.flags, hipMemAccessFlagsProtReadWrite);
}

}  // namespace
}  // namespace hipthru::testing
