// Cooperative groups: blocks, tiles, coalesced groups and grids.

#ifndef HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_
#define HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_

#include <hip/nvidia_detail/base/config.h>

// CUDA's groups include cuda_bf16.h, and bf16.h must be the first to do that.
#if HIPTHRU_NVCC_
#include <hip/nvidia_detail/device/bf16.h>
#endif

#include <hip/nvidia_detail/wave/cooperative_groups.h>

#endif  // HIPTHRU_HIP_HIP_COOPERATIVE_GROUPS_H_
