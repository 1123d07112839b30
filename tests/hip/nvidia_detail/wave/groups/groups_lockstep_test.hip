// Cooperative groups at each width.

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

#include <cstdint>
#include <vector>

#include "tests/hip/nvidia_detail/wave/amd/each_lane.h"

// CUDA's groups, which CUB includes, must not make ours ambiguous.
#ifndef __clang_analyzer__
#include <cooperative_groups.h>
#endif

using namespace cooperative_groups;  // NOLINT(google-build-using-namespace): as programs do.

namespace hipthru::testing {
namespace {

using Groups = GpuTest;

// What the model knows of a lane's group: its lanes by rank.
struct Ranked {
  Ranked(const Lane& own, Mask members) : lane(own) {
    for (int id = 0; id < warpSize; ++id) {
      if (id == own.id) rank = size();
      if (members >> id & 1) lanes.push_back(id);
    }
  }

  int size() const { return static_cast<int>(lanes.size()); }
  uint64_t Read(int other) const {
    return lane.Read(lanes[other >= 0 && other < size() ? other : rank]);
  }

  Mask Ranks(Mask chosen) const {
    Mask ranks = 0;
    for (int i = 0; i < size(); ++i) ranks |= (chosen >> lanes[i] & 1) << i;
    return ranks;
  }

  // Everything that Exercise() below gives, mixed into one number.
  uint64_t Expected() const {
    const Mask present = Ranks(lane.active);
    const Mask high = Ranks(lane.Where([](int, uint64_t value) { return value >> 63; }));
    const Mask alike =
        Ranks(lane.Where([&](int, uint64_t value) { return value >> 62 == lane.Own() >> 62; }));
    return size() + 100 * rank + 3 * Read(5 % size()) + 5 * Read(rank - 2) + 7 * Read(rank + 3) +
           11 * high + 13 * (high != 0) + 17 * (high == present) + 19 * alike +
           (alike == present ? 23 * present + 29 : 0);
  }

  Lane lane;
  std::vector<int> lanes;
  int rank = 0;
};

template <typename Group>
__device__ uint64_t Exercise(const Group& group, uint64_t value) {
  int all_equal = -1;
  const Mask if_equal = group.match_all(value >> 62, all_equal);
  const bool high = value >> 63;
  group.sync();
  return group.size() + 100 * group.thread_rank() + 3 * group.shfl(value, 5) +
         5 * group.shfl_up(value, 2) + 7 * group.shfl_down(value, 3) + 11 * group.ballot(high) +
         13 * group.any(high) + 17 * group.all(high) + 19 * group.match_any(value >> 62) +
         23 * if_equal + 29 * all_equal;
}

Mask TileOf(const Lane& lane, int size) { return ~0ull >> (64 - size) << lane.id / size * size; }

template <unsigned kSize>
void ExpectTiles() {
  EXPECT_LANES(Exercise(tiled_partition<kSize>(this_thread_block()), value),
               Ranked(lane, TileOf(lane, kSize)).Expected());
}

TEST_F(Groups, TilesGoUpToTheWavefront) {
  ExpectTiles<2>();
  ExpectTiles<16>();
  ExpectTiles<warpSize>();
  EXPECT_LANES(tiled_partition<warpSize>(this_thread_block()).shfl_xor(value, warpSize - 1),
               lane.Read(warpSize - 1 - lane.id));
  EXPECT_LANES(thread_block_tile<8>(tiled_partition<8>(this_thread_block())).meta_group_rank(),
               (lane.first_thread + lane.id) / 8);
  EXPECT_LANES(tiled_partition<4>(tiled_partition<16>(this_thread_block())).meta_group_rank(),
               lane.id % 16 / 4);
}

Mask CoalescedTile(const Lane& lane, int size) {
  const Ranked all(lane, lane.active);
  Mask tile = 0;
  for (int i = 0; i < all.size(); ++i) tile |= Mask{i / size == all.rank / size} << all.lanes[i];
  return tile;
}

TEST_F(Groups, CoalescedGroupsAreTheActiveLanes) {
  for (const int size : {1, 8, 64}) {
    EXPECT_LANES(Exercise(tiled_partition(coalesced_threads(), size), value),
                 Ranked(lane, CoalescedTile(lane, size)).Expected());
  }
  EXPECT_LANES(
      Exercise(binary_partition(tiled_partition<warpSize>(this_thread_block()), value & 8), value),
      Ranked(lane, lane.Where([&](int, uint64_t value) {
        return ((value ^ lane.Own()) & 8) == 0;
      })).Expected());
}

__device__ unsigned Describe(const thread_group& group) {
  return 1000 * group.size() + thread_rank(group);
}

TEST_F(Groups, TheBaseClassKnowsEachKind) {
  EXPECT_LANES(Describe(this_thread()), 1000);
  EXPECT_LANES(Describe(this_thread_block()) - 1000 * blockDim.x * blockDim.y,
               lane.first_thread + lane.id);
  EXPECT_LANES(Describe(coalesced_threads()),
               1000 * Ranked(lane, lane.active).size() + Ranked(lane, lane.active).rank);
  EXPECT_LANES(this_grid().is_valid(), false);
}

// Each round, every thread takes the number of the thread opposite it in the grid.
__global__ void Mirror(unsigned* numbers, unsigned* last_tiles) {
  const grid_group grid = this_grid();
  const thread_group& base = grid;
  for (int round = 0; round < 3; ++round) {
    const unsigned taken =
        round == 0 ? grid.thread_rank() : numbers[grid.size() - 1 - grid.thread_rank()];
    grid.sync();
    numbers[grid.thread_rank()] = taken + grid.is_valid();
    base.sync();
  }
  if (threadIdx.x == blockDim.x - 1)
    last_tiles[grid.block_rank()] = Describe(tiled_partition(this_thread_block(), warpSize));
}

TEST_F(Groups, AGridSynchronizes) {
  const DeviceBuffer<unsigned> numbers(6 * 100);
  const DeviceBuffer<unsigned> last_tiles(6);
  unsigned* pointers[] = {numbers.get(), last_tiles.get()};
  void* arguments[] = {&pointers[0], &pointers[1]};
  ASSERT_HIP(hipLaunchCooperativeKernel(Mirror, dim3(3, 2), dim3(100), arguments, 0, nullptr));
  const std::vector<unsigned> actual = numbers.Read();
  for (unsigned i = 0; i < actual.size(); ++i) ASSERT_EQ(actual[i], i + 3);
  EXPECT_EQ(last_tiles.Read(), std::vector<unsigned>(6, 1001 * (100 % warpSize) - 1));
}

}  // namespace
}  // namespace hipthru::testing
