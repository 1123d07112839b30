// Idioms of code written for AMD that the random kernels do not make.

#include <hip/hip_runtime.h>

#include <algorithm>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Mask = unsigned long long;

constexpr int kWidth = HIPTHRU_WAVEFRONT_SIZE_;
constexpr Mask kAll = ~0ULL >> (64 - kWidth);

class LockstepTest : public GpuTest {
 protected:
  // Runs one block, and holds each thread's result against `wanted`.
  template <typename Wanted>
  static void Check(void (*kernel)(Mask*), dim3 block, Wanted wanted) {
    const int threads = static_cast<int>(block.x * block.y * block.z);
    const DeviceBuffer<Mask> out(threads);
    kernel<<<1, block>>>(out.get());
    const std::vector<Mask> got = out.Read();
    for (int t = 0; t < threads; ++t)
      ASSERT_EQ(got[t], static_cast<Mask>(wanted(t))) << "thread " << t;
  }
};

// As Kokkos does: rows of one thread each, and no barrier inside a wavefront.
__global__ void SumRows(Mask* out) {
  __shared__ volatile int sums[256];
  const int t = threadIdx.y;
  sums[t] = t;
  for (int step = 1; step < kWidth; step *= 2) {
    if (t % (2 * step) == 0) sums[t] = sums[t] + sums[t + step];
  }
  out[t] = sums[t / kWidth * kWidth];
}

TEST_F(LockstepTest, RowsOfABlockSumWithoutBarriers) {
  Check(SumRows, {1, 256},
        [](int t) { return t / kWidth * kWidth * kWidth + kWidth * (kWidth - 1) / 2; });
}

// In round r, the threads below 8 * r have returned.
__global__ void ReturnAmongBarriers(Mask* out) {
  __shared__ int values[200];
  const int t = threadIdx.x;
  out[t] = 0;
  for (int round = 0; round < 20; ++round) {
    if (t < 8 * round) return;
    values[t] = round;
    const int present = __syncthreads_count(1);
    out[t] += values[199] + present + __popcll(__ballot(1));
    __syncthreads();
  }
}

TEST_F(LockstepTest, LanesReturnFromALoopWithBarriers) {
  Check(ReturnAmongBarriers, 200, [](int t) {
    int sum = 0;
    for (int round = 0; round < 20 && t >= 8 * round; ++round) {
      const int first = t / kWidth * kWidth;
      sum += round + (200 - 8 * round) + std::min(first + kWidth, 200) - std::max(first, 8 * round);
    }
    return sum;
  });
}

// One barrier in each branch is one barrier, since each wavefront takes only one branch.
__global__ void Specialize(Mask* out) {
  __shared__ int values[kWidth];
  const int t = threadIdx.x;
  if (t < kWidth) {
    if (t == 3) {
      for (int i = 0; i < kWidth; ++i) values[i] = i * i;
      __syncthreads();
    }
    out[t] = 0;
  } else {
    __syncthreads();
    out[t] = values[t - kWidth];
  }
}

TEST_F(LockstepTest, OneLaneTakesItsWavefrontToABarrier) {
  Check(Specialize, 2 * kWidth, [](int t) { return t < kWidth ? 0 : (t - kWidth) * (t - kWidth); });
}

__global__ void JumpIntoLoop(Mask* out) {
  const int t = threadIdx.x;
  volatile int count = 0;
  if (t % 2 != 0) goto middle;
  do {
    count = count + (__any(1) ? 10 : 1000);
  middle:
    count = count + 1;
  } while (count < t);
  out[t] = count + __ballot(1) - kAll;
}

TEST_F(LockstepTest, LanesRejoinAfterALoopWithTwoEntries) {
  Check(JumpIntoLoop, 128, [](int t) {
    int count = t % 2 != 0 ? 1 : 11;
    while (count < t) count += 11;
    return count;
  });
}

struct Voter {
  __device__ virtual Mask Vote() const { return __ballot(1); }
};

struct Contrarian : Voter {
  __device__ Mask Vote() const override { return ~__ballot(1); }
};

__global__ void CallVirtual(Mask* out) {
  const Voter even;
  const Contrarian odd;
  const Voter* volatile voter = threadIdx.x % 2 == 0 ? &even : &odd;
  out[threadIdx.x] = voter->Vote() & kAll;
}

TEST_F(LockstepTest, EachOverrideSeesItsOwnCallers) {
  Check(CallVirtual, 128, [](int /*t*/) { return 0x5555555555555555 & kAll; });
}

// The last wavefront writes and raises a flag. Each of the others has one lane wait for it.
__global__ void Signal(Mask* out) {
  __shared__ int values[kWidth], flag;
  const int t = threadIdx.x, lane = t % kWidth;
  if (t == 0) flag = 0;
  __syncthreads();
  if (t >= 3 * kWidth) {
    if (lane >= kWidth / 2) {
      for (const long long start = clock64(); clock64() - start < 20000;) {
      }
    }
    values[lane] = lane + 1;
    __threadfence_block();
    if (lane == 0) atomicExch(&flag, 1);
  } else if (lane == 0) {
    while (atomicAdd(&flag, 0) == 0) {
    }
  }
  __threadfence_block();
  out[t] = values[kWidth - 1 - lane];
}

TEST_F(LockstepTest, OneLaneSignalsAndWaitsForItsWavefront) {
  Check(Signal, 4 * kWidth, [](int t) { return kWidth - t % kWidth; });
}

__global__ void SumDown(Mask* out) {
  const int t = threadIdx.x;
  double sum = t;
  for (int step = kWidth / 2; step > 0; step /= 2) sum += __shfl_down(sum, step);
  if (t % kWidth == 0) out[t] = static_cast<Mask>(sum);
}

TEST_F(LockstepTest, LanesPastTheEndOfABlockReadAsZero) {
  for (const int threads : {20, 45, 1000, 1024}) {
    Check(SumDown, threads, [&](int t) {
      const int end = std::min(t + kWidth, threads);
      return t % kWidth == 0 ? (t + end - 1) * (end - t) / 2 : 0;
    });
  }
}

}  // namespace
}  // namespace hipthru::testing
