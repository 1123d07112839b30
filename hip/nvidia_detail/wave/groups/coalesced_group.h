// The cooperative group of any set of a wavefront's lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_COALESCED_GROUP_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_COALESCED_GROUP_H_

#include <hip/nvidia_detail/wave/amd/sync_forms.h>
#include <hip/nvidia_detail/wave/groups/lane_sets.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru_detail_groups {

// Its functions speak of ranks, not lanes, in their arguments and in the masks that they return.
class coalesced_group : public thread_group {
 public:
  using thread_group::thread_group;

  HIPTHRU_LOCKSTEP_INLINE_ unsigned int meta_group_rank() const { return members_.part; }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int meta_group_size() const { return members_.parts; }
  HIPTHRU_LOCKSTEP_INLINE_ static void sync() { ::hipthru::detail::lockstep::Meet(); }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ T shfl(__attribute__((maybe_undef)) T value, int rank) const {
    return From(value, static_cast<unsigned int>(rank) % size());
  }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ T shfl_up(T value, unsigned int delta) const {
    return From(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ T shfl_down(T value, unsigned int delta) const {
    return From(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  HIPTHRU_LOCKSTEP_INLINE_ int any(int vote) const { return __any_sync(members_.lanes, vote); }
  HIPTHRU_LOCKSTEP_INLINE_ int all(int vote) const { return __all_sync(members_.lanes, vote); }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned long long ballot(int vote) const {
    return Ranks((__ballot)(vote));
  }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ unsigned long long match_any(T value) const {
    return Ranks((__match_any)(value));
  }

  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ unsigned long long match_all(T value, int& all_equal) const {
    return __match_all_sync(members_.lanes, value, &all_equal) != 0 ? ~0ull >> (64 - size()) : 0;
  }

 private:
  template <typename T>
  HIPTHRU_LOCKSTEP_INLINE_ T From(__attribute__((maybe_undef)) T value, unsigned int rank) const {
    return ::hipthru::detail::lockstep::Shuffle(
        value, ::hipthru::detail::groups::LaneOfRank(members_.lanes, rank));
  }

  HIPTHRU_LOCKSTEP_INLINE_ unsigned long long Ranks(unsigned long long lanes) const {
    return ::hipthru::detail::groups::ByRank(members_.lanes, lanes);
  }
};

HIPTHRU_LOCKSTEP_INLINE_ coalesced_group coalesced_threads() {
  return coalesced_group(::hipthru::detail::groups::OfLanes((__activemask)()));
}

HIPTHRU_LOCKSTEP_INLINE_ thread_group this_thread() {
  return thread_group(::hipthru::detail::groups::OfLanes((__lanemask_eq)()));
}

HIPTHRU_LOCKSTEP_INLINE_ coalesced_group tiled_partition(const coalesced_group& parent,
                                                         unsigned int size) {
  return coalesced_group(::hipthru::detail::groups::Tile(parent.hipthru_detail_members(), size));
}

// The members of a tile or of a coalesced group that pass the same `side` as the caller.
template <typename Group, typename = decltype(&Group::ballot)>
HIPTHRU_LOCKSTEP_INLINE_ coalesced_group binary_partition(const Group& parent, bool side) {
  const unsigned long long lanes =
      ::hipthru::detail::wave::Present(parent.hipthru_detail_members().lanes);
  const unsigned long long chosen = (__ballot)(side);
  return coalesced_group(::hipthru::detail::groups::OfLanes(lanes & (side ? chosen : ~chosen)));
}

}  // namespace hipthru_detail_groups

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_COALESCED_GROUP_H_
