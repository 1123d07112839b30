// Cooperative groups: blocks, tiles, coalesced groups and grids.

#ifndef HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_
#define HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_

#include <hip/nvidia_detail/wave/cooperative_groups.h>

#endif  // HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_
