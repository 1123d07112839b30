#include <unistd.h>

#include <cstdint>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

bool Has(CUdevice_attribute attribute) {
  int value = 0;
  EXPECT_HIP(HIPTHRU_DRIVER_(cuDeviceGetAttribute, 2000, &value, attribute, 0));
  return value != 0;
}

class VirtualMemory : public GpuTest {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (!HasGpu()) return;
    properties_.type = hipMemAllocationTypePinned;
    properties_.location.type = hipMemLocationTypeDevice;
    properties_.requestedHandleType = hipMemHandleTypePosixFileDescriptor;
    ASSERT_HIP(
        hipMemGetAllocationGranularity(&page_, &properties_, hipMemAllocationGranularityMinimum));
    properties_.allocFlags.gpuDirectRDMACapable =
        Has(CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED);
    ASSERT_HIP(hipMemCreate(&handle_, page_, &properties_, 0));
    ASSERT_HIP(hipMemAddressReserve(&range_, 2 * page_, 0, nullptr, 0));
    Map(range_, handle_);
  }

  void TearDown() override {
    if (range_ != nullptr) {
      EXPECT_HIP(hipMemUnmap(range_, page_));
      EXPECT_HIP(hipMemRelease(handle_));
      EXPECT_HIP(hipMemAddressFree(range_, 2 * page_));
    }
    GpuTest::TearDown();
  }

  void Map(void* address, hipMemGenericAllocationHandle_t handle) const {
    const hipMemAccessDesc access = {properties_.location, hipMemAccessFlagsProtReadWrite};
    ASSERT_HIP(hipMemMap(address, page_, 0, handle, 0));
    ASSERT_HIP(hipMemSetAccess(address, page_, &access, 1));
  }

  // Maps `handle` after the first page, where it must show what is written to the first.
  void ExpectTheSameMemory(hipMemGenericAllocationHandle_t handle) const {
    void* const second = static_cast<char*>(range_) + page_;
    int value = 0;
    ASSERT_NO_FATAL_FAILURE(Map(second, handle));
    EXPECT_HIP(hipMemsetD32(range_, 77, 1));
    EXPECT_HIP(hipMemcpyDtoH(&value, second, sizeof value));
    EXPECT_EQ(value, 77);
    EXPECT_HIP(hipMemUnmap(second, page_));
    EXPECT_HIP(hipMemRelease(handle));
  }

  hipMemAllocationProp properties_{};
  size_t page_ = 0;
  hipMemGenericAllocationHandle_t handle_ = nullptr;
  void* range_ = nullptr;
};

TEST_F(VirtualMemory, AnyNumberOfSmallPagesCanBeReserved) {
  void* small = nullptr;
  for (const size_t bytes : {size_t{4096}, page_ + 4096}) {
    ASSERT_HIP(hipMemAddressReserve(&small, bytes, 0, nullptr, 0));
    EXPECT_HIP(hipMemAddressFree(small, bytes));
  }
  for (const size_t bytes : {size_t{0}, size_t{4095}, SIZE_MAX - 4095})
    EXPECT_HIP_ERROR(hipMemAddressReserve(&small, bytes, 0, nullptr, 0), hipErrorInvalidValue);
}

TEST_F(VirtualMemory, AMappingGivesItsHandleItsPropertiesAndItsAccess) {
  hipMemGenericAllocationHandle_t found = nullptr;
  hipMemAllocationProp properties{};
  unsigned long long access = 0;
  ASSERT_HIP(hipMemRetainAllocationHandle(&found, range_));
  EXPECT_HIP(hipMemGetAllocationPropertiesFromHandle(&properties, found));
  EXPECT_EQ(properties.type, hipMemAllocationTypePinned);
  EXPECT_EQ(properties.requestedHandleTypes, hipMemHandleTypePosixFileDescriptor);
  EXPECT_HIP(hipMemGetAccess(&access, &properties.location, range_));
  EXPECT_EQ(access, hipMemAccessFlagsProtReadWrite);
  ExpectTheSameMemory(found);
}

TEST_F(VirtualMemory, IsSharedThroughAFileDescriptor) {
  int descriptor = -1;
  hipMemGenericAllocationHandle_t imported = nullptr;
  ASSERT_HIP(
      hipMemExportToShareableHandle(&descriptor, handle_, hipMemHandleTypePosixFileDescriptor, 0));
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void* const shareable = reinterpret_cast<void*>(intptr_t{descriptor});
  ASSERT_HIP(
      hipMemImportFromShareableHandle(&imported, shareable, hipMemHandleTypePosixFileDescriptor));
  ExpectTheSameMemory(imported);
  EXPECT_EQ(close(descriptor), 0);
}

TEST_F(VirtualMemory, ARangeGivesADmaBuffer) {
  if (!Has(CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED))
    GTEST_SKIP() << "the kernel driver has no dma-buf";
  int descriptor = -1;
  ASSERT_HIP(
      hipMemGetHandleForAddressRange(&descriptor, range_, page_, hipMemRangeHandleTypeDmaBufFd, 0));
  EXPECT_EQ(lseek(descriptor, 0, SEEK_END), static_cast<off_t>(page_));
  EXPECT_EQ(close(descriptor), 0);
}

TEST_F(VirtualMemory, BacksAnArray) {
  const hipChannelFormatDesc format = hipCreateChannelDesc<int>();
  const Stream stream;
  hipArrayMapInfo map{};
  ASSERT_EQ(cudaMallocArray(&map.resource.array, &format, 16, 16, cudaArrayDeferredMapping),
            cudaSuccess);
  properties_.requestedHandleType = hipMemHandleTypeNone;
  properties_.allocFlags = {0, 0, CU_MEM_CREATE_USAGE_TILE_POOL};
  ASSERT_HIP(hipMemCreate(&map.memHandle.memHandle, page_, &properties_, 0));
  map.resourceType = hipResourceTypeArray;
  map.memOperationType = hipMemOperationTypeMap;
  map.memHandleType = hipMemHandleTypeGeneric;
  map.deviceBitMask = 1;
  ASSERT_HIP(hipMemMapArrayAsync(&map, 1, stream));
  ASSERT_HIP(hipStreamSynchronize(stream));

  const int written = 31;
  int read = 0;
  EXPECT_HIP(
      hipMemcpy2DToArray(map.resource.array, 8, 3, &written, 4, 4, 1, hipMemcpyHostToDevice));
  EXPECT_HIP(hipMemcpy2DFromArray(&read, 4, map.resource.array, 8, 3, 4, 1, hipMemcpyDeviceToHost));
  EXPECT_EQ(read, written);
  EXPECT_HIP(hipFreeArray(map.resource.array));
  EXPECT_HIP(hipMemRelease(map.memHandle.memHandle));
}

}  // namespace
}  // namespace hipthru::testing
