// The barrier for a whole grid. It is the toolkit's, which shares a counter with the driver.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_GRID_BARRIER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_GRID_BARRIER_H_

#include <hip/nvidia_detail/wave/amd/lane_masks.h>

#if HIPTHRU_AMD_LANGUAGE_

#include <cooperative_groups/details/driver_abi.h>
#include <cooperative_groups/details/sync.h>

namespace hipthru {
namespace detail {
namespace groups {

HIPTHRU_LOCKSTEP_INLINE_ bool IsCooperativeLaunch() {
  return ::cooperative_groups::details::get_grid_workspace() != nullptr;
}

HIPTHRU_LOCKSTEP_INLINE_ unsigned int* GridCounter() {
  wave::Require(IsCooperativeLaunch(), "a grid synchronizes only under hipLaunchCooperativeKernel");
  return &::cooperative_groups::details::get_grid_workspace()->barrier;
}

// Returns what WaitForGrid needs.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int ArriveInGrid() {
  return ::cooperative_groups::details::sync_grids_arrive(GridCounter());
}

HIPTHRU_LOCKSTEP_INLINE_ void WaitForGrid(unsigned int arrival) {
  ::cooperative_groups::details::sync_grids_wait(arrival, GridCounter());
}

}  // namespace groups
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_GROUPS_GRID_BARRIER_H_
