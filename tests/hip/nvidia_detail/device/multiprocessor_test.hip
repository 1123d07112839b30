#include <hip/hip_runtime.h>

#include <chrono>
#include <set>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using MultiprocessorTest = GpuTest;

__device__ unsigned int Id(int) { return __smid(); }

TEST_F(MultiprocessorTest, ALargeGridSeesEveryMultiprocessor) {
  int count = 0;
  ASSERT_EQ(cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, 0), cudaSuccess);
  const auto ids = EachThread<Id>(count * 64 * 256);
  EXPECT_EQ(std::set<unsigned int>(ids.begin(), ids.end()).size(), static_cast<size_t>(count));
}

// The cycles that each of the two cycle counters sees go by.
__device__ longlong2 Wait(int, long long ticks) {
  const longlong2 start = {__clock(), __clock64()};
  for (const long long end = wall_clock64() + ticks; wall_clock64() < end;) {
  }
  return make_longlong2(__clock(), __clock64()) - start;
}

TEST_F(MultiprocessorTest, WallClockRunsAtTheReportedRate) {
  int kilohertz = 0;
  ASSERT_HIP(hipDeviceGetAttribute(&kilohertz, hipDeviceAttributeWallClockRate, 0));
  EachThread<Wait>(1, 0LL);  // Loads the kernel.
  const auto start = std::chrono::steady_clock::now();
  const longlong2 cycles = EachThread<Wait>(1, 100LL * kilohertz)[0];
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  EXPECT_GT(elapsed.count(), 0.095);
  EXPECT_LT(elapsed.count(), 5.0);
  EXPECT_GT(cycles.x, 1000000);
  EXPECT_NEAR(cycles.x, cycles.y, 100000);
}

// The first warp writes late, so the last would read too early without a barrier.
__device__ int ReadAcrossBarrier(int thread, int barrier) {
  __shared__ int slots[256];
  slots[thread] = -1;
  __syncthreads();
  if (thread < 32) __nanosleep(100000);
  slots[thread] = thread;
  if (barrier == 0) __named_sync();
  if (barrier == 1) __barrier(1);
  if (barrier == 2) __builtin_amdgcn_s_barrier();
  return slots[255 - thread];
}

TEST_F(MultiprocessorTest, BarriersWaitForTheBlock) {
  for (const int barrier : {0, 1, 2}) {
    const auto results = EachThread<ReadAcrossBarrier>(256, barrier);
    for (int thread = 0; thread < 256; ++thread)
      ASSERT_EQ(results[thread], 255 - thread) << barrier;
  }
}

}  // namespace
}  // namespace hipthru::testing
