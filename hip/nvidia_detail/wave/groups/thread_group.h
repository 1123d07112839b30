// HIP's cooperative groups on lock-step wavefronts: the base of every group, and those that are
// larger than a wavefront.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_THREAD_GROUP_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_THREAD_GROUP_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>
#include <hip/nvidia_detail/wave/groups/grid_barrier.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace groups {

// AMD's numbers, which cg_type() gives.
enum class Kind : unsigned int { kMultiGrid = 1, kGrid, kBlock, kTile, kCoalesced };

HIPTHRU_LOCKSTEP_INLINE_ unsigned int BlockSize() { return blockDim.x * blockDim.y * blockDim.z; }

HIPTHRU_LOCKSTEP_INLINE_ unsigned int RankInBlock() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int BlockRank() {
  return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
}

// What a group knows of itself. A group within a wavefront has its `lanes`; a part of another group
// is number `part` of `parts`.
struct Members {
  Kind kind;
  unsigned int size;
  unsigned int rank;
  wave::LaneMask lanes;
  unsigned int part;
  unsigned int parts;
};

HIPTHRU_LOCKSTEP_INLINE_ Members OfGrid(Kind kind) {
  return {kind,
          gridDim.x * gridDim.y * gridDim.z * BlockSize(),
          BlockRank() * BlockSize() + RankInBlock(),
          0,
          0,
          1};
}

HIPTHRU_LOCKSTEP_INLINE_ Members OfBlock() {
  return {Kind::kBlock, BlockSize(), RankInBlock(), 0, 0, 1};
}

}  // namespace groups
}  // namespace detail
}  // namespace hipthru

// The program calls this namespace cooperative_groups (see ../cooperative_groups.h). It holds
// nothing but HIP's names, since programs use all of it.
namespace hipthru_detail_groups {

class thread_group {
 public:
  HIPTHRU_LOCKSTEP_INLINE_ explicit thread_group(::hipthru::detail::groups::Members members)
      : members_(members) {}

  HIPTHRU_LOCKSTEP_INLINE_ unsigned int num_threads() const { return members_.size; }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int size() const { return members_.size; }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int thread_rank() const { return members_.rank; }
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int block_rank() {
    return ::hipthru::detail::groups::BlockRank();
  }
  HIPTHRU_LOCKSTEP_INLINE_ unsigned int cg_type() const {
    return static_cast<unsigned int>(members_.kind);
  }

  HIPTHRU_LOCKSTEP_INLINE_ bool is_valid() const {
    return members_.kind > Kind::kGrid || ::hipthru::detail::groups::IsCooperativeLaunch();
  }

  HIPTHRU_LOCKSTEP_INLINE_ void sync() const {
    if (members_.kind > Kind::kBlock) {
      ::hipthru::detail::lockstep::Meet();
    } else if (members_.kind == Kind::kBlock) {
      __syncthreads();
    } else {
      ::hipthru::detail::groups::WaitForGrid(::hipthru::detail::groups::ArriveInGrid());
    }
  }

  HIPTHRU_LOCKSTEP_INLINE_ const ::hipthru::detail::groups::Members& hipthru_detail_members()
      const {
    return members_;
  }

 protected:
  using Kind = ::hipthru::detail::groups::Kind;

  ::hipthru::detail::groups::Members members_;
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  HIPTHRU_LOCKSTEP_INLINE_ thread_block() : thread_group(::hipthru::detail::groups::OfBlock()) {}

  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int num_threads() {
    return ::hipthru::detail::groups::BlockSize();
  }
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int size() { return num_threads(); }
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int thread_rank() {
    return ::hipthru::detail::groups::RankInBlock();
  }
  HIPTHRU_LOCKSTEP_INLINE_ static dim3 thread_index() { return threadIdx; }
  HIPTHRU_LOCKSTEP_INLINE_ static dim3 group_index() { return blockIdx; }
  HIPTHRU_LOCKSTEP_INLINE_ static dim3 group_dim() { return blockDim; }
  HIPTHRU_LOCKSTEP_INLINE_ static bool is_valid() { return true; }
  HIPTHRU_LOCKSTEP_INLINE_ static void sync() { __syncthreads(); }

  // The whole barrier is in the wait.
  HIPTHRU_LOCKSTEP_INLINE_ static arrival_token barrier_arrive() { return {}; }
  HIPTHRU_LOCKSTEP_INLINE_ static void barrier_wait(arrival_token&& /*token*/) { sync(); }
};

class grid_group : public thread_group {
 public:
  struct arrival_token {
    unsigned int signal;
  };

  HIPTHRU_LOCKSTEP_INLINE_ grid_group()
      : thread_group(::hipthru::detail::groups::OfGrid(Kind::kGrid)) {}

  HIPTHRU_LOCKSTEP_INLINE_ static dim3 group_dim() { return gridDim; }
  HIPTHRU_LOCKSTEP_INLINE_ static void sync() { barrier_wait(barrier_arrive()); }
  HIPTHRU_LOCKSTEP_INLINE_ static arrival_token barrier_arrive() {
    return {::hipthru::detail::groups::ArriveInGrid()};
  }
  HIPTHRU_LOCKSTEP_INLINE_ static void barrier_wait(arrival_token&& token) {
    ::hipthru::detail::groups::WaitForGrid(token.signal);
  }
};

// hipLaunchCooperativeKernelMultiDevice takes only one launch, so there is only one grid.
class multi_grid_group : public thread_group {
 public:
  HIPTHRU_LOCKSTEP_INLINE_ multi_grid_group()
      : thread_group(::hipthru::detail::groups::OfGrid(Kind::kMultiGrid)) {}

  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int num_grids() { return 1; }
  HIPTHRU_LOCKSTEP_INLINE_ static unsigned int grid_rank() { return 0; }
  HIPTHRU_LOCKSTEP_INLINE_ static void sync() { grid_group::sync(); }
};

HIPTHRU_LOCKSTEP_INLINE_ thread_block this_thread_block() { return {}; }
HIPTHRU_LOCKSTEP_INLINE_ grid_group this_grid() { return {}; }
HIPTHRU_LOCKSTEP_INLINE_ multi_grid_group this_multi_grid() { return {}; }

template <typename Group>
HIPTHRU_LOCKSTEP_INLINE_ unsigned int group_size(const Group& group) {
  return group.size();
}

template <typename Group>
HIPTHRU_LOCKSTEP_INLINE_ unsigned int thread_rank(const Group& group) {
  return group.thread_rank();
}

template <typename Group>
HIPTHRU_LOCKSTEP_INLINE_ bool is_valid(const Group& group) {
  return group.is_valid();
}

template <typename Group>
HIPTHRU_LOCKSTEP_INLINE_ void sync(const Group& group) {
  group.sync();
}

}  // namespace hipthru_detail_groups

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_THREAD_GROUP_H_
