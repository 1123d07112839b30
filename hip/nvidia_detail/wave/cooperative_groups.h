// Cooperative groups, which are CUDA's. Groups that span several devices went with CUDA 13.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_

#include <hip/nvidia_detail/base/config.h>

#if HIPTHRU_KERNEL_LANGUAGE_

#include <cooperative_groups.h>

namespace cooperative_groups {

// AMD's name for a tile whose size is chosen at run time.
using tiled_group = thread_group;

}  // namespace cooperative_groups

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_
