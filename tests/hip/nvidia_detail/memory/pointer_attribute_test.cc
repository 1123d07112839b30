#include <thread>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Pointer = GpuTest;

hipPointerAttribute_t Describe(const void* pointer) {
  hipPointerAttribute_t attributes{hipMemoryTypeArray, -9, &attributes, &attributes, -9, 99};
  EXPECT_HIP(hipPointerGetAttributes(&attributes, pointer));
  return attributes;
}

TEST_F(Pointer, TellsTheKindsOfMemoryApart) {
  const DeviceBuffer<char> device(64);
  void* pinned = nullptr;
  void* managed = nullptr;
  ASSERT_EQ(cudaHostAlloc(&pinned, 64, cudaHostAllocPortable), cudaSuccess);
  ASSERT_EQ(cudaMallocManaged(&managed, 64), cudaSuccess);

  hipPointerAttribute_t a = Describe(device.get());
  EXPECT_TRUE(a.type == hipMemoryTypeDevice && a.device == 0 && a.devicePointer == device.get());
  EXPECT_TRUE(a.isManaged == 0 && a.allocationFlags == 0);
  a = Describe(pinned);
  EXPECT_TRUE(a.type == hipMemoryTypeHost && a.hostPointer == pinned && a.isManaged == 0);
  EXPECT_NE(a.allocationFlags & hipHostMallocPortable, 0U);
  a = Describe(managed);
  EXPECT_TRUE(a.type == hipMemoryTypeManaged && a.isManaged == 1);
  a = Describe(&a);
  EXPECT_TRUE(a.type == hipMemoryTypeUnregistered && a.devicePointer == nullptr);
  cudaFreeHost(pinned);
  cudaFree(managed);
}

TEST_F(Pointer, AnswersOneAttributeOrSeveral) {
  const DeviceBuffer<char> device(64);
  const int on = 1;
  hipMemoryType type = hipMemoryTypeUnregistered;
  int synchronous = 0;
  void* start = nullptr;
  EXPECT_HIP(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, device.get()));
  EXPECT_HIP(hipPointerGetAttribute(&synchronous, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, device.get()));
  EXPECT_EQ(synchronous, 1);
  hipPointer_attribute attributes[] = {HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                       HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR};
  void* values[] = {&type, &start};
  EXPECT_HIP(hipDrvPointerGetAttributes(2, attributes, values, device.get() + 9));
  EXPECT_EQ(type, hipMemoryTypeDevice);
  EXPECT_EQ(start, device.get());
}

TEST_F(Pointer, AttributesMayBeAThreadsFirstCall) {
  const DeviceBuffer<char> device(1);
  hipPointer_attribute attribute = HIP_POINTER_ATTRIBUTE_DEVICE_POINTER;
  void* found = nullptr;
  void* value = &found;
  std::thread([&] {
    EXPECT_HIP(hipDrvPointerGetAttributes(1, &attribute, &value, device.get()));
  }).join();
  EXPECT_EQ(found, device.get());
}

TEST_F(Pointer, FindsItsAllocation) {
  const DeviceBuffer<char> device(1000);
  hipDeviceptr_t base = nullptr;
  size_t bytes = 0;
  EXPECT_HIP(hipMemGetAddressRange(&base, &bytes, device.get() + 500));
  EXPECT_TRUE(base == device.get() && bytes == 1000);
  EXPECT_HIP(hipMemPtrGetInfo(nullptr, &bytes));
  EXPECT_EQ(bytes, 0U);
  EXPECT_HIP(hipMemPtrGetInfo(device.get(), &bytes));
  EXPECT_EQ(bytes, 1000U);
}

}  // namespace
}  // namespace hipthru::testing
