// Cooperative groups of consecutive lanes, up to a whole wavefront. A tile of 32 lanes or fewer
// lies within one NVIDIA warp, and uses that warp's own instructions.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_TILES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_TILES_H_

#include <hip/nvidia_detail/wave/amd/sync_forms.h>
#include <hip/nvidia_detail/wave/groups/lane_sets.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru_detail_groups {

// A tile whose size is chosen at run time.
class tiled_group : public thread_group {
 public:
  using thread_group::thread_group;

  HIPTHRU_LOCKSTEP_INLINE_ static void sync() { ::hipthru::detail::lockstep::Meet(); }
};

HIPTHRU_LOCKSTEP_INLINE_ thread_group tiled_partition(const thread_group& parent,
                                                      unsigned int size) {
  return thread_group(::hipthru::detail::groups::Tile(parent.hipthru_detail_members(), size));
}

HIPTHRU_LOCKSTEP_INLINE_ tiled_group tiled_partition(const tiled_group& parent, unsigned int size) {
  return tiled_group(::hipthru::detail::groups::Tile(parent.hipthru_detail_members(), size));
}

// The parent is only part of the type.
template <unsigned int kSize, typename Parent = void>
class thread_block_tile : public thread_block_tile<kSize, void> {
 public:
  using thread_block_tile<kSize, void>::thread_block_tile;
};

template <unsigned int kSize>
class thread_block_tile<kSize, void> : public tiled_group {
  static_assert(::hipthru::detail::groups::IsPowerOfTwo(kSize) && kSize <= HIPTHRU_WAVEFRONT_SIZE_,
                "a tile's size must be a power of two, and at most warpSize");

 public:
  using tiled_group::tiled_group;

  HIPTHRU_LOCKSTEP_INLINE_ static constexpr unsigned int num_threads() { return kSize; }
  HIPTHRU_LOCKSTEP_INLINE_ static constexpr unsigned int size() { return kSize; }
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int thread_rank() { return (__lane_id)() % kSize; }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int meta_group_rank() const { return members_.part; }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int meta_group_size() const { return members_.parts; }

  HIPTHRU_LOCKSTEP_INLINE_ static void sync() {
    if (kInWarp) {
      __syncwarp(::hipthru::detail::lockstep::WarpLanes());
    } else {
      tiled_group::sync();
    }
  }

#define HIPTHRU_TILE_SHUFFLE_(name, InLockstep, Lane)                                       \
  template <typename T>                                                                     \
  HIPTHRU_LOCKSTEP_INLINE_ static T name(__attribute__((maybe_undef)) T value, Lane lane) { \
    return ::hipthru::detail::lockstep::InLockstep(value, lane, kSize);                     \
  }

  HIPTHRU_TILE_SHUFFLE_(shfl, Shuffle, int)
  HIPTHRU_TILE_SHUFFLE_(shfl_up, ShuffleUp, unsigned int)
  HIPTHRU_TILE_SHUFFLE_(shfl_down, ShuffleDown, unsigned int)

#undef HIPTHRU_TILE_SHUFFLE_

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ static T shfl_xor(__attribute__((maybe_undef)) T value,
                                             unsigned int mask) {
    return ::hipthru::detail::lockstep::ShuffleXor(
        value, kInWarp ? mask % HIPTHRU_WARP_SIZE_ : mask, kSize);
  }

  HIPTHRU_LOCKSTEP_INLINE_ static unsigned long long ballot(int vote) {
    return kInWarp ? Ranks(__ballot_sync(::hipthru::detail::lockstep::WarpLanes(), vote))
                   : (__ballot)(vote);
  }

  HIPTHRU_LOCKSTEP_INLINE_ static int any(int vote) { return ballot(vote) != 0; }
  HIPTHRU_LOCKSTEP_INLINE_ static int all(int vote) { return ballot(!vote) == 0; }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned long long match_any(T value) {
    return kInWarp ? Ranks(__match_any_sync(::hipthru::detail::lockstep::WarpLanes(),
                                            ::hipthru::detail::wave::MatchKey(value)))
                   : (__match_any)(value);
  }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned long long match_all(T value, int& all_equal) {
    const unsigned long long present = ballot(true);
    const auto key = ::hipthru::detail::wave::MatchKey(value);
    all_equal = all(key == shfl(key, __builtin_ctzll(present)));
    return all_equal ? present : 0;
  }

 private:
  static constexpr bool kInWarp = kSize <= HIPTHRU_WARP_SIZE_;

  // The tile's part of a mask of its warp.
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned long long Ranks(unsigned int lanes) {
    return lanes >> ((__lane_id)() % HIPTHRU_WARP_SIZE_ & ~(kSize - 1)) & ~0ull >> (64 - kSize);
  }
};

template <unsigned int kSize>
HIPTHRU_LOCKSTEP_INLINE_ thread_block_tile<kSize, thread_block> tiled_partition(
    const thread_block& /*parent*/) {
  return thread_block_tile<kSize, thread_block>(::hipthru::detail::groups::WholeTile(
      thread_block::thread_rank(), thread_block::size(), kSize));
}

template <unsigned int kSize, unsigned int kParentSize, typename Grandparent>
HIPTHRU_LOCKSTEP_INLINE_ thread_block_tile<kSize, thread_block_tile<kParentSize, Grandparent>>
tiled_partition(const thread_block_tile<kParentSize, Grandparent>& parent) {
  static_assert(kSize <= kParentSize, "a tile cannot be larger than its parent");
  return thread_block_tile<kSize, thread_block_tile<kParentSize, Grandparent>>(
      ::hipthru::detail::groups::WholeTile(parent.thread_rank(), kParentSize, kSize));
}

}  // namespace hipthru_detail_groups

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_TILES_H_
