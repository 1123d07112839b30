// HIP's wavefront functions at each width, and what the host says of the width.

#include <hip/hip_bf16.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>

#include "tests/hip/nvidia_detail/wave/amd/each_lane.h"

namespace hipthru::testing {
namespace {

using Wavefront = GpuTest;

static_assert(warpSize == __AMDGCN_WAVEFRONT_SIZE__);

// Passes the low bytes of `bits` through `move` as a T.
template <typename T, typename Move>
__device__ uint64_t As(uint64_t bits, Move move) {
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  const T moved = move(value);
  uint64_t result = 0;
  __builtin_memcpy(&result, static_cast<const void*>(&moved), sizeof(T));
  return result;
}

template <typename T>
void ExpectMoved() {
  const uint64_t bytes = ~0ull >> (64 - 8 * sizeof(T));
  EXPECT_LANES(As<T>(value,
                     [](const T& x) {
                       return __shfl_xor(__shfl_sync(__activemask(), x, __lane_id()), warpSize - 3);
                     }),
               lane.Read(lane.id ^ (warpSize - 3)) & bytes);
}

TEST_F(Wavefront, ShufflesReadTheLaneThatAmdWould) {
  for (int width = 1; width <= warpSize; width *= 2) {
    for (const int by : {0, 1, 5, 16, 31, 33, 63}) {
      SCOPED_TRACE(::testing::Message() << "width " << width << ", operand " << by);
      EXPECT_LANES(__shfl(value, by - __lane_id(), width),
                   lane.Read(lane.id / width * width + (by - lane.id + 64) % width));
      EXPECT_LANES(__shfl_up(value, by, width),
                   lane.Read(lane.id - (lane.id % width >= by ? by : 0)));
      EXPECT_LANES(__shfl_down_sync(__activemask(), value, by, width),
                   lane.Read(lane.id + (lane.id % width + by < width ? by : 0)));
      EXPECT_LANES(__shfl_xor(value, by, width),
                   lane.Read((lane.id ^ by) / width <= lane.id / width ? lane.id ^ by : lane.id));
    }
  }
}

TEST_F(Wavefront, ShufflesMoveEveryBitOfEachType) {
  ExpectMoved<int>();
  ExpectMoved<float>();
  ExpectMoved<double>();
  ExpectMoved<__half>();
  ExpectMoved<__half2>();
  ExpectMoved<__hip_bfloat16>();
  ExpectMoved<__hip_bfloat162>();
}

TEST_F(Wavefront, LanesKnowTheirPlace) {
  EXPECT_LANES(__lane_id(), lane.id);
  EXPECT_LANES(__activemask(), lane.active);
  EXPECT_LANES(__lanemask_lt() ^ 3 * __lanemask_gt() ^ 5 * __lanemask_eq(),
               lane.Where([&](int id, auto) { return id < lane.id; }) ^
                   3 * lane.Where([&](int id, auto) { return id > lane.id; }) ^ 5ull << lane.id);
  EXPECT_LANES(__mbcnt_hi(0x55555555, __mbcnt_lo(0x55555555, 7)), 7 + (lane.id + 1) / 2);
}

// A divergent mask, which parts the active lanes by their number modulo 3.
constexpr Mask Third(int lane) {
  return lane % 3 == 0   ? 0x9249249249249249
         : lane % 3 == 1 ? 0x2492492492492492
                         : 0x4924924924924924;
}

__device__ Mask OwnThird() { return Third(__lane_id()) & __activemask(); }

Mask Above(const Lane& lane, uint64_t limit) {
  return lane.Where([=](int, uint64_t value) { return value > limit; });
}

TEST_F(Wavefront, VotesCountTheActiveLanes) {
  for (const uint64_t limit : {0ull, 1ull << 60, 1ull << 63, 31ull << 59, ~0ull}) {
    EXPECT_LANES(__ballot(value > limit), Above(lane, limit));
    EXPECT_LANES(__any(value > limit) + 2 * __all(value > limit),
                 (Above(lane, limit) != 0) + 2 * (Above(lane, limit) == lane.active));
    EXPECT_LANES(__ballot_sync(OwnThird(), value > limit), Above(lane, limit) & Third(lane.id));
    EXPECT_LANES(__any_sync(OwnThird(), value > limit) + 2 * __all_sync(OwnThird(), value > limit),
                 ((Above(lane, limit) & Third(lane.id)) != 0) +
                     2 * ((lane.active & ~Above(lane, limit) & Third(lane.id)) == 0));
  }
}

Mask Alike(const Lane& lane, uint64_t bits) {
  return lane.Where([&](int, uint64_t value) { return ((value ^ lane.Own()) & bits) == 0; });
}

__device__ Mask AllAlike(Mask lanes, uint64_t key) {
  int alike = -1;
  const Mask result = __match_all_sync(lanes, key, &alike);
  return result + 7ull * alike;
}

TEST_F(Wavefront, MatchesFindEqualValues) {
  for (const uint64_t bits : {0ull, 3ull << 40, 0x1c00ull, ~0ull}) {
    EXPECT_LANES(__match_any(value & bits), Alike(lane, bits));
    EXPECT_LANES(__match_any_sync(OwnThird(), static_cast<int>(value & bits)),
                 Alike(lane, bits & 0xffffffff) & Third(lane.id));
    EXPECT_LANES(AllAlike(__activemask(), value & bits),
                 Alike(lane, bits) == lane.active ? lane.active + 7 : 0);
  }
  EXPECT_LANES(AllAlike(OwnThird(), __lane_id() % 3), (lane.active & Third(lane.id)) + 7);
  EXPECT_LANES(__match_any(value & 1 ? 0.0f : -0.0f), lane.active);
}

template <typename T, typename Combine>
T Fold(const Lane& lane, Combine combine) {
  T result = static_cast<T>(lane.Own());
  for (int id = 0; id < warpSize; ++id) {
    if (lane.Has(id) && id != lane.id) result = combine(result, static_cast<T>(lane.Read(id)));
  }
  return result;
}

TEST_F(Wavefront, ReductionsCombineTheLanesOfTheMask) {
  const auto least = [](auto a, auto b) { return std::min(a, b); };
  const auto greatest = [](auto a, auto b) { return std::max(a, b); };
  EXPECT_LANES(__reduce_add_sync(OwnThird(), static_cast<unsigned>(value)),
               Fold<unsigned>(lane.Among(Third(lane.id)), std::plus()));
  EXPECT_LANES(__reduce_add_sync(OwnThird(), value),
               Fold<uint64_t>(lane.Among(Third(lane.id)), std::plus()));
  EXPECT_LANES(__reduce_min_sync(__activemask(), static_cast<int>(value)), Fold<int>(lane, least));
  EXPECT_LANES(__reduce_max_sync(__activemask(), static_cast<unsigned>(value)),
               Fold<unsigned>(lane, greatest));
  EXPECT_LANES(__reduce_max_sync(__activemask(), static_cast<double>(value >> 20)),
               Fold<uint64_t>(lane, greatest) >> 20);
  EXPECT_LANES(__reduce_and_sync(__activemask(), ~(1ull << __lane_id())), ~lane.active);
  EXPECT_LANES(__reduce_or_sync(OwnThird(), 1u << __lane_id() / 2), [&] {
    unsigned bits = 0;
    for (int id = lane.id % 3; id < warpSize; id += 3) bits |= unsigned{lane.Has(id)} << id / 2;
    return bits;
  }());
  EXPECT_LANES(__reduce_xor_sync(__activemask(), static_cast<unsigned>(value)),
               Fold<unsigned>(lane, std::bit_xor()));
  EXPECT_LANES(__builtin_amdgcn_wave_reduce_min_i64(value, 0), Fold<int64_t>(lane, least));
}

__device__ uint64_t FromMirrorLane(uint64_t value) {
  __shared__ uint64_t slots[128];
  const int thread = threadIdx.x + blockDim.x * threadIdx.y;
  slots[thread] = value;
  __syncwarp();
  const bool is_written = __activemask() >> (__lane_id() ^ (warpSize - 1)) & 1;
  return is_written ? slots[thread ^ (warpSize - 1)] : 0;
}

TEST_F(Wavefront, SyncwarpOrdersMemoryAcrossTheWavefront) {
  EXPECT_LANES(FromMirrorLane(value), lane.Read(warpSize - 1 - lane.id));
}

int Attribute(hipDeviceAttribute_t attribute) {
  int value = -1;
  EXPECT_HIP(hipDeviceGetAttribute(&value, attribute, 0));
  return value;
}

TEST_F(Wavefront, TheHostDescribesTheTarget) {
  hipDeviceProp_t properties;
  ASSERT_HIP(hipGetDeviceProperties(&properties, 0));
  const int major = warpSize == 64 ? 9 : 11;
  EXPECT_STREQ(properties.gcnArchName, warpSize == 64 ? "gfx90a" : "gfx1100");
  EXPECT_EQ(properties.warpSize, warpSize);
  EXPECT_EQ(properties.major, major);
  EXPECT_EQ(Attribute(hipDeviceAttributeWarpSize), warpSize);
  EXPECT_EQ(Attribute(hipDeviceAttributeComputeCapabilityMajor), major);
  EXPECT_EQ(Attribute(hipDeviceAttributeMaxSharedMemoryPerBlock), 65536);
  int numbers[2] = {-1, -1};
  EXPECT_HIP(hipDeviceComputeCapability(&numbers[0], &numbers[1], 0));
  EXPECT_EQ(numbers[0], major);
  EXPECT_EQ(numbers[1], 0);
  EXPECT_HIP(hipChooseDevice(&numbers[0], &properties));
}

TEST(Versions, AreHips) {
  int versions[2] = {};
  EXPECT_HIP(hipRuntimeGetVersion(&versions[0]));
  EXPECT_HIP(hipDriverGetVersion(&versions[1]));
  EXPECT_EQ(versions[0], HIP_VERSION);
  EXPECT_EQ(versions[1], HIP_VERSION);
}

__global__ void Idle() {}

TEST_F(Wavefront, TheBestBlockIsWholeWavefronts) {
  for (const int limit : {96, 200, 700}) {
    int grid = 0;
    int block = 0;
    int blocks = 0;
    // With this much shared memory, few blocks fit, so the largest is the best.
    ASSERT_HIP(hipOccupancyMaxPotentialBlockSize(&grid, &block, Idle, 60000, limit));
    if (warpSize == 64) EXPECT_EQ(block % 64, 0) << limit;
    EXPECT_GT(block, 0);
    EXPECT_LE(block, limit);
    ASSERT_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, Idle, block, 60000));
    EXPECT_GT(blocks, 0);
    EXPECT_EQ(grid, blocks * Attribute(hipDeviceAttributeMultiprocessorCount));
  }
}

}  // namespace
}  // namespace hipthru::testing
