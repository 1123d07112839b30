// The arithmetic of groups that lie within a wavefront: between ranks and lanes, and cutting them
// up.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_LANE_SETS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_LANE_SETS_H_

#include <hip/nvidia_detail/wave/groups/thread_group.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace groups {

using wave::LaneMask;

// `lanes` include the caller.
HIPTHRU_LOCKSTEP_INLINE_ Members OfLanes(LaneMask lanes, unsigned int part = 0,
                                         unsigned int parts = 1) {
  return {Kind::kCoalesced,
          static_cast<unsigned int>(__builtin_popcountll(lanes)),
          static_cast<unsigned int>(__builtin_popcountll(lanes & wave::LanesBelow())),
          lanes,
          part,
          parts};
}

// The lane of the member with this rank, by bisection.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int LaneOfRank(LaneMask lanes, unsigned int rank) {
  unsigned int lane = 0;
#pragma unroll
  for (unsigned int step = wave::kLanes / 2; step > 0; step /= 2) {
    const unsigned int before = __builtin_popcountll(lanes & ((1ull << (lane + step)) - 1));
    lane += before <= rank ? step : 0;
  }
  return lane;
}

// Renumbers a set of a group's lanes by their ranks.
HIPTHRU_LOCKSTEP_INLINE_ LaneMask ByRank(LaneMask lanes, LaneMask chosen) {
  LaneMask ranks = 0;
  for (chosen &= lanes; chosen != 0; chosen &= chosen - 1) {
    ranks |= 1ull << __builtin_popcountll(lanes & (chosen - 1) & ~chosen);
  }
  return ranks;
}

constexpr bool IsPowerOfTwo(unsigned int number) {
  return number != 0 && (number & (number - 1)) == 0;
}

// The caller's tile in a parent of consecutive lanes, though the last tile may lack some.
HIPTHRU_LOCKSTEP_INLINE_ Members WholeTile(unsigned int parent_rank, unsigned int parent_size,
                                           unsigned int size) {
  return {Kind::kTile,        size,
          parent_rank % size, ~0ull >> (64 - size) << (lockstep::Lane() & ~(size - 1)),
          parent_rank / size, (parent_size + size - 1) / size};
}

// The caller's tile in any parent, with only the members that it has.
HIPTHRU_LOCKSTEP_INLINE_ Members Tile(Members parent, unsigned int size) {
  wave::Require(IsPowerOfTwo(size) && (size <= wave::kLanes || parent.kind == Kind::kCoalesced),
                "a tile's size must be a power of two, and at most warpSize");
  // As on AMD, the tiles of a grid are those of each block.
  if (parent.kind < Kind::kBlock) parent = OfBlock();
  const unsigned int first = parent.rank & ~(size - 1);
  const unsigned int count = parent.size - first < size ? parent.size - first : size;
  if (parent.kind != Kind::kCoalesced) {
    Members tile = WholeTile(parent.rank, parent.size, size);
    tile.size = count;
    return tile;
  }
  const LaneMask from_first = ~0ull << LaneOfRank(parent.lanes, first);
  const LaneMask to_last = ~(~1ull << LaneOfRank(parent.lanes, first + count - 1));
  return OfLanes(parent.lanes & from_first & to_last, parent.rank / size,
                 (parent.size + size - 1) / size);
}

}  // namespace groups
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_LANE_SETS_H_
