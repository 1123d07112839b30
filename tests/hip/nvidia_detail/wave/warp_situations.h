// The states in which a warp can reach a warp function, and which lanes then take part.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_WARP_SITUATIONS_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_WARP_SITUATIONS_H_

#include <hip/hip_runtime.h>

#include <cstdint>
#include <ostream>

#include "tests/hip/nvidia_detail/device/each_thread.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

// The separate ways that the lanes go first.
enum DetourKind { kNone, kPlain, kAtomicThenSync };

struct Situation {
  const char* name;
  int threads;
  uint32_t branch;  // The lanes that take a branch in which the function is called.
  DetourKind detour;

  __host__ __device__ bool Calls(int thread) const {
    return thread < threads && (branch >> thread % 32 & 1) != 0;
  }

  friend void PrintTo(const Situation& situation, std::ostream* out) { *out << situation.name; }
};

inline constexpr Situation kSituations[] = {
    {"Converged", 64, 0xffffffff, kNone},
    {"InsideBranch", 64, 0x3cf0a5f6, kNone},
    {"AfterDetour", 64, 0xffffffff, kPlain},
    {"PartialWarp", 45, 0xffffffff, kNone},
    {"InsideBranchOfPartialWarpAfterDetour", 53, 0x00ff0ffe, kPlain},
    {"AfterAtomicsAndSyncwarp", 64, 0xffffffff, kAtomicThenSync},
};

__device__ __noinline__ inline void Stir(uint64_t* slot) { *slot = Scramble(*slot); }

// Loops of different lengths, with stores and calls that only some lanes make. With kAtomics in
// them ptxas lets lanes yield, and those that finish first no longer wait for the rest.
template <bool kAtomics>
__device__ void Detour(int thread) {
  __shared__ uint64_t slots[64];
  for (int i = 0; i < thread % 7 * 5; ++i) {
    if (Scramble(thread + i) % 3 == 0) continue;
    if (thread % 2 == 0) Stir(&slots[thread]);
    if (kAtomics) atomicMax(&slots[thread / 8], i);
  }
}

// For EachThread. Lanes outside the branch give zero, and are still alive while the others call.
template <auto kFunction, typename... Args>
__device__ uint64_t InSituation(int thread, Situation situation, [[maybe_unused]] Args... args) {
  if (situation.detour == kPlain) Detour<false>(thread);
  if (situation.detour == kAtomicThenSync) {
    Detour<true>(thread);
    __syncwarp();
  }
  uint64_t result = 0;
  if (situation.Calls(thread)) result = kFunction(thread, args...);
  __syncthreads();
  return result;
}

template <auto kFunction, typename... Args>
std::vector<uint64_t> EachThreadIn(const Situation& situation, Args... args) {
  return EachThread<InSituation<kFunction, Args...>>(situation.threads, situation, args...);
}

// The lanes of `thread`'s warp that take part and whose thread satisfies `predicate`.
template <typename Predicate>
uint64_t LanesWhere(const Situation& situation, int thread, Predicate predicate) {
  uint64_t lanes = 0;
  for (int lane = 0; lane < 32; ++lane) {
    const int other = thread / 32 * 32 + lane;
    if (situation.Calls(other) && predicate(other)) lanes |= uint64_t{1} << lane;
  }
  return lanes;
}

class WarpTest : public GpuTest, public ::testing::WithParamInterface<Situation> {
 protected:
  // Holds kFunction(thread) against expected(thread) for each thread that takes part.
  template <auto kFunction, typename Expected>
  void ExpectEachLane(Expected expected) {
    const std::vector<uint64_t> results = EachThreadIn<kFunction>(GetParam());
    for (int thread = 0; thread < GetParam().threads; ++thread) {
      if (!GetParam().Calls(thread)) continue;
      ASSERT_EQ(results[thread], static_cast<uint64_t>(expected(thread))) << "thread " << thread;
    }
  }

  static uint64_t ActiveLanes(int thread) {
    return LanesWhere(GetParam(), thread, [](int) { return true; });
  }
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_WAVE_WARP_SITUATIONS_H_
