// hipMalloc under the macro that lets the host read and write its memory.

#define HIPTHRU_HOST_VISIBLE_MALLOC

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using HostVisibleMalloc = GpuTest;

TEST_F(HostVisibleMalloc, TheHostAndTheGpuSeeEachOthersWrites) {
  int *from = nullptr, *to = nullptr;
  ASSERT_HIP(hipMalloc(&from, 2 * sizeof(int)));
  ASSERT_HIP(hipMalloc(&to, 2 * sizeof(int)));
  from[0] = 7;
  ASSERT_HIP(hipMemset(from + 1, 1, sizeof(int)));
  ASSERT_HIP(hipMemcpy(to, from, 2 * sizeof(int), hipMemcpyDeviceToHost));
  EXPECT_EQ(to[0], 7);
  EXPECT_EQ(to[1], 0x01010101);
  EXPECT_HIP(hipFree(from));
  EXPECT_HIP(hipFree(to));
}

TEST_F(HostVisibleMalloc, NoBytesGiveANullPointer) {
  void* pointer = &pointer;
  EXPECT_HIP(hipMalloc(&pointer, 0));
  EXPECT_EQ(pointer, nullptr);
}

}  // namespace
}  // namespace hipthru::testing
