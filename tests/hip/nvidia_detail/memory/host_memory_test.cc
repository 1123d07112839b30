#include <vector>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using HostMemory = GpuTest;

TEST(HostMemoryAnywhere, BothKindsOfCoherenceAreInvalid) {
  void* pointer = nullptr;
  EXPECT_HIP_ERROR(hipHostMalloc(&pointer, 8, hipHostMallocCoherent | hipHostMallocNonCoherent),
                   hipErrorInvalidValue);
}

TEST_F(HostMemory, TakesAmdsFlagsAndKeepsTheOthers) {
  for (const unsigned amd : {hipHostMallocCoherent, hipHostMallocNonCoherent, hipHostMallocNumaUser,
                             hipHostMallocUncached}) {
    int* pointer = nullptr;
    unsigned flags = 0;
    ASSERT_HIP(hipHostMalloc(&pointer, 64, amd | hipHostMallocPortable));
    EXPECT_HIP(hipHostGetFlags(&flags, pointer));
    EXPECT_NE(flags & hipHostMallocPortable, 0U);
    EXPECT_HIP(hipHostFree(pointer));
  }
}

TEST_F(HostMemory, ItsFreeTakesDeviceAndManagedMemoryToo) {
  void* device = nullptr;
  void* managed = nullptr;
  int pageable = 0;
  ASSERT_HIP(hipMalloc(&device, 8));
  ASSERT_HIP(hipMallocManaged(&managed, 8));
  for (void* pointer : {device, managed}) {
    EXPECT_HIP(hipHostFree(pointer));
    EXPECT_HIP(hipGetLastError());
    EXPECT_HIP_ERROR(hipFree(pointer), hipErrorInvalidValue);
  }
  EXPECT_HIP_ERROR(hipHostFree(&pageable), hipErrorInvalidValue);
}

TEST_F(HostMemory, EverySpellingPins) {
  char* pointers[4] = {};
  ASSERT_HIP(hipHostAlloc(&pointers[0], 8));
  ASSERT_HIP(hipExtHostAlloc(&pointers[1], 8));
  ASSERT_HIP(hipMallocHost(&pointers[2], 8));
  ASSERT_HIP(hipMemAllocHost(reinterpret_cast<void**>(&pointers[3]), 8));
  for (char* pointer : pointers) {
    char* on_device = nullptr;
    EXPECT_HIP(hipHostGetDevicePointer(&on_device, pointer, 0));
    EXPECT_EQ(on_device, pointer);
    EXPECT_HIP(hipFreeHost(pointer));
  }
}

TEST_F(HostMemory, NoBytesGiveNull) {
  int local = 0;
  int* pointer = &local;
  EXPECT_HIP(hipHostMalloc(&pointer, 0));
  EXPECT_EQ(pointer, nullptr);
}

TEST_F(HostMemory, RegisteredMemoryIsWritableEvenIfCoarseGrained) {
  for (const unsigned flags :
       {0U, 0U + hipExtHostRegisterCoarseGrained, hipExtHostRegisterUncached}) {
    std::vector<char> memory(4096);
    void* on_device = nullptr;
    ASSERT_HIP(hipHostRegister(memory.data(), memory.size(), flags));
    EXPECT_HIP_ERROR(hipHostRegister(memory.data(), memory.size(), flags),
                     hipErrorHostMemoryAlreadyRegistered);
    ASSERT_HIP(hipHostGetDevicePointer(&on_device, memory.data(), 0));
    EXPECT_HIP(hipMemset(on_device, 3, memory.size()));
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipHostUnregister(memory.data()));
    EXPECT_EQ(memory, std::vector<char>(4096, 3));
  }
}

}  // namespace
}  // namespace hipthru::testing
