#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Malloc = GpuTest;

cudaMemoryType TypeOf(const void* pointer) {
  cudaPointerAttributes attributes{};
  EXPECT_EQ(cudaPointerGetAttributes(&attributes, pointer), cudaSuccess);
  return attributes.type;
}

TEST_F(Malloc, AllocatesAndFrees) {
  float* typed = nullptr;
  hipDeviceptr_t untyped = nullptr;
  ASSERT_HIP(hipMalloc(&typed, 64));
  ASSERT_HIP(hipExtMallocWithFlags(&untyped, 64, hipDeviceMallocDefault));
  for (void* pointer : {static_cast<void*>(typed), untyped}) {
    EXPECT_EQ(TypeOf(pointer), cudaMemoryTypeDevice);
    EXPECT_HIP(hipFree(pointer));
    EXPECT_HIP_ERROR(hipFree(pointer), hipErrorInvalidValue);
  }
  EXPECT_HIP(hipFree(nullptr));
}

TEST_F(Malloc, LeavesNullForNoBytesAndAfterAFailure) {
  int local = 0;
  int* pointer = &local;
  EXPECT_HIP(hipMalloc(&pointer, 0));
  EXPECT_EQ(pointer, nullptr);
  pointer = &local;
  EXPECT_HIP_ERROR(hipMalloc(&pointer, size_t{1} << 50), hipErrorOutOfMemory);
  EXPECT_EQ(pointer, nullptr);
  EXPECT_HIP_ERROR(hipFree(&local), hipErrorInvalidValue);
}

TEST_F(Malloc, FreesPinnedMemoryTooAndKeepsAnEarlierError) {
  void* pinned = nullptr;
  ASSERT_HIP(hipHostMalloc(&pinned, 64));
  EXPECT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  EXPECT_HIP(hipFree(pinned));
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  EXPECT_EQ(TypeOf(pinned), cudaMemoryTypeUnregistered);
}

TEST_F(Malloc, PadsRows) {
  short* rows = nullptr;
  hipDeviceptr_t driver_rows = nullptr;
  hipPitchedPtr volume{};
  size_t pitch = 0;
  ASSERT_HIP(hipMallocPitch(&rows, &pitch, 10, 3));
  EXPECT_TRUE(pitch >= 10 && pitch % 32 == 0);
  ASSERT_HIP(hipMemAllocPitch(&driver_rows, &pitch, 1000, 3, 4));
  EXPECT_TRUE(pitch >= 1000 && pitch % 32 == 0);
  ASSERT_HIP(hipMalloc3D(&volume, make_hipExtent(10, 3, 2)));
  EXPECT_TRUE(volume.xsize == 10 && volume.ysize == 3);
  for (void* pointer : {static_cast<void*>(rows), driver_rows, volume.ptr})
    EXPECT_HIP(hipFree(pointer));
}

TEST_F(Malloc, ReportsFreeMemory) {
  size_t free_bytes = 0;
  size_t total_bytes = 0;
  EXPECT_HIP(hipMemGetInfo(&free_bytes, &total_bytes));
  EXPECT_TRUE(free_bytes > 0 && free_bytes < total_bytes);
}

TEST(MallocAnywhere, RefusesKindsThatCudaLacks) {
  void* pointer = nullptr;
  EXPECT_HIP_ERROR(hipExtMallocWithFlags(&pointer, 64, hipDeviceMallocFinegrained),
                   hipErrorNotSupported);
  EXPECT_HIP_ERROR(hipExtMallocWithFlags(&pointer, 64, hipMallocSignalMemory),
                   hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipExtMallocWithFlags(&pointer, 64, 99), hipErrorInvalidValue);
}

}  // namespace
}  // namespace hipthru::testing
