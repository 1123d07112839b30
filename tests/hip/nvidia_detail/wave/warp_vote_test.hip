#include <hip/hip_runtime.h>

#include "tests/hip/nvidia_detail/wave/warp_situations.h"

namespace hipthru::testing {
namespace {

using VoteTest = WarpTest;

// Each holds for all, some or none of the lanes that take part, depending on the situation.
__host__ __device__ bool Fourth(int thread) { return thread % 4 == 3; }
__host__ __device__ bool First(int thread) { return thread % 32 == 0; }
__host__ __device__ bool Low(int thread) { return thread % 32 < 30; }

__device__ uint64_t WideActiveMask() { return 0xffffffff00000000 | __activemask(); }

__device__ uint64_t Ballot(int thread) {
  static_assert(sizeof(__ballot(1)) == 8 && sizeof(__ballot_sync(1ULL, 1)) == 8);
  return __ballot(Fourth(thread));
}
__device__ uint64_t Ballot64(int thread) { return __ballot64(Fourth(thread) ? 256 : 0); }
__device__ uint64_t BallotSync(int thread) {
  return __ballot_sync(WideActiveMask(), Fourth(thread));
}
__device__ uint64_t BallotBuiltin(int thread) {
  return __builtin_amdgcn_ballot_w32(Fourth(thread));
}

TEST_P(VoteTest, BallotNamesTheActiveLanesThatAgree) {
  const auto expected = [](int thread) { return LanesWhere(GetParam(), thread, Fourth); };
  ExpectEachLane<Ballot>(expected);
  ExpectEachLane<Ballot64>(expected);
  ExpectEachLane<BallotSync>(expected);
  ExpectEachLane<BallotBuiltin>(expected);
}

__device__ uint64_t Any(int thread) { return __any(First(thread)); }
__device__ uint64_t AnySync(int thread) { return __any_sync(WideActiveMask(), First(thread)); }

TEST_P(VoteTest, AnyAsksOnlyTheActiveLanes) {
  const auto expected = [](int thread) { return LanesWhere(GetParam(), thread, First) != 0; };
  ExpectEachLane<Any>(expected);
  ExpectEachLane<AnySync>(expected);
}

__device__ uint64_t All(int thread) { return __all(Low(thread)); }
__device__ uint64_t AllSync(int thread) { return __all_sync(WideActiveMask(), Low(thread)); }

TEST_P(VoteTest, AllAsksOnlyTheActiveLanes) {
  const auto expected = [](int thread) {
    return LanesWhere(GetParam(), thread, Low) == ActiveLanes(thread);
  };
  ExpectEachLane<All>(expected);
  ExpectEachLane<AllSync>(expected);
}

__device__ uint64_t MatchInt(int thread) { return __match_any(thread % 3); }
__device__ uint64_t MatchDouble(int thread) { return __match_any(thread % 3 * 0.5); }
__device__ uint64_t MatchSync(int thread) {
  return __match_any_sync(WideActiveMask(), static_cast<uint64_t>(thread % 3) << 40);
}

TEST_P(VoteTest, MatchAnyNamesTheLanesWithTheSameValue) {
  const auto expected = [](int thread) {
    return LanesWhere(GetParam(), thread, [&](int other) { return other % 3 == thread % 3; });
  };
  ExpectEachLane<MatchInt>(expected);
  ExpectEachLane<MatchDouble>(expected);
  ExpectEachLane<MatchSync>(expected);
}

// The flag goes into the top bit.
template <bool kSync>
__device__ uint64_t MatchAll(int thread) {
  const float value = Low(thread) ? 1.5f : 2.5f;
  int equal = -1;
  const uint64_t lanes =
      kSync ? __match_all_sync(WideActiveMask(), value, &equal) : __match_all(value, &equal);
  return lanes | static_cast<uint64_t>(equal != 0) << 63;
}

TEST_P(VoteTest, MatchAllNamesEveryLaneOrNone) {
  const auto expected = [](int thread) {
    const uint64_t active = ActiveLanes(thread);
    return LanesWhere(GetParam(), thread, Low) == active ? active | uint64_t{1} << 63 : 0;
  };
  ExpectEachLane<MatchAll<false>>(expected);
  ExpectEachLane<MatchAll<true>>(expected);
}

__global__ void Nothing() {}

// The instructions are new in sm_80.
__device__ uint64_t ReducedLanes(int thread) {
#if __CUDA_ARCH__ >= 800 || defined(__HIP_PLATFORM_AMD__)
  const unsigned bit = 1U << thread % 32;
  const uint64_t sum = __reduce_add_sync(WideActiveMask(), bit);
  return sum << 32 | __reduce_or_sync(WideActiveMask(), bit);
#else
  return thread;
#endif
}

TEST_P(VoteTest, ReductionsTakeWideMasks) {
  cudaFuncAttributes built;
  ASSERT_EQ(cudaFuncGetAttributes(&built, Nothing), cudaSuccess);
  if (built.ptxVersion < 80) GTEST_SKIP() << "built for a GPU before sm_80";
  ExpectEachLane<ReducedLanes>([](int thread) { return ActiveLanes(thread) * 0x100000001; });
}

// Lanes leave the loop one by one, and each sees those that ran its last round. Unrolled, that
// round would be in different copies of the loop for different lanes.
__device__ uint64_t LastCompany(int thread) {
  uint64_t company = 0;
#pragma unroll 1
  for (int round = 0; round <= thread % 32; ++round) company = __ballot(1);
  return company;
}

TEST_P(VoteTest, BallotFollowsLanesOutOfALoop) {
  ExpectEachLane<LastCompany>([](int thread) {
    return LanesWhere(GetParam(), thread, [&](int other) { return other >= thread; });
  });
}

INSTANTIATE_TEST_SUITE_P(, VoteTest, ::testing::ValuesIn(kSituations),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace hipthru::testing
