// Lane numbers and masks, and the wavefront builtins made from them.

#include <hip/hip_runtime.h>

#include <bitset>

#include "tests/hip/nvidia_detail/wave/warp_situations.h"

namespace hipthru::testing {
namespace {

using LaneTest = WarpTest;

__device__ uint64_t LaneId(int) { return __lane_id(); }
__device__ uint64_t Lower(int) { return __lanemask_lt(); }
__device__ uint64_t Own(int) { return __lanemask_eq(); }
__device__ uint64_t Higher(int) { return __lanemask_gt(); }
__device__ uint64_t WavefrontSize(int) { return __builtin_amdgcn_wavefrontsize(); }

TEST_P(LaneTest, NumbersAndMasksAreThoseOfThePlatform) {
#ifdef __HIP_PLATFORM_AMD__  // AMD's masks leave out the inactive lanes.
  const auto counted = ActiveLanes;
#else
  const auto counted = [](int) { return ~0ULL; };
#endif
  ExpectEachLane<LaneId>([](int thread) { return thread % 32; });
  ExpectEachLane<Lower>([&](int thread) { return counted(thread) & ((1ULL << thread % 32) - 1); });
  ExpectEachLane<Own>([](int thread) { return 1ULL << thread % 32; });
  ExpectEachLane<Higher>(
      [&](int thread) { return counted(thread) & ((1ULL << 32) - (2ULL << thread % 32)); });
  ExpectEachLane<WavefrontSize>([](int) { return 32; });
}

constexpr unsigned int kCounted = 0x9b3d06e5;

__device__ uint64_t Count(int) { return __mbcnt_hi(~0u, __mbcnt_lo(kCounted, 100)); }
__device__ uint64_t CountBuiltin(int) {
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(kCounted, 100));
}

TEST_P(LaneTest, MaskedBitCountAddsTheLowerLanes) {
  const auto expected = [](int thread) {
    return 100 + (std::bitset<32>(kCounted) << (32 - thread % 32)).count();
  };
  ExpectEachLane<Count>(expected);
  ExpectEachLane<CountBuiltin>(expected);
}

__device__ uint64_t FirstLane(int thread) { return __builtin_amdgcn_readfirstlane(thread); }
__device__ uint64_t FifthLane(int thread) { return __builtin_amdgcn_readlane(thread, 5); }
__device__ uint64_t Permuted(int thread) {
  return __builtin_amdgcn_ds_bpermute(4 * (4 + thread % 2), thread);
}

TEST_P(LaneTest, BuiltinsReadAnotherLane) {
  ExpectEachLane<FirstLane>(
      [](int thread) { return thread / 32 * 32 + __builtin_ctzll(ActiveLanes(thread)); });
  ExpectEachLane<FifthLane>([](int thread) { return thread / 32 * 32 + 5; });
  ExpectEachLane<Permuted>([](int thread) { return thread / 32 * 32 + 4 + thread % 2; });
}

__device__ uint64_t ThroughSharedMemory(int thread) {
  __shared__ int slots[64];
  slots[thread] = thread;
  __builtin_amdgcn_wave_barrier();
  const int fifth = slots[thread / 32 * 32 + 5];
  __syncwarp(0xffffffff00000000 | __activemask());
  slots[thread] = -1;
  return fifth;
}

TEST_P(LaneTest, WarpBarriersOrderSharedMemory) {
  ExpectEachLane<ThroughSharedMemory>([](int thread) { return thread / 32 * 32 + 5; });
}

INSTANTIATE_TEST_SUITE_P(, LaneTest, ::testing::ValuesIn(kSituations),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace hipthru::testing
