// Cooperative groups. Under nvcc they are CUDA's, whose groups of several devices went with
// CUDA 13. The ROCm-compatible prefix has its own, since their tiles and masks go up to 64 lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_

#include <hip/nvidia_detail/base/config.h>

#if HIPTHRU_AMD_LANGUAGE_

#include <hip/nvidia_detail/wave/groups/coalesced_group.h>
#include <hip/nvidia_detail/wave/groups/tiles.h>

// CUB uses CUDA's groups, so only in the program's files does the name mean ours.
#define HIPTHRU_GROUPS_NAMESPACE_ hipthru_detail_groups
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
#pragma hipthru show cooperative_groups HIPTHRU_GROUPS_NAMESPACE_
#pragma clang diagnostic pop

// clang-tidy loads no plug-in for that pragma.
#ifdef __clang_analyzer__
#define cooperative_groups HIPTHRU_GROUPS_NAMESPACE_
#endif

#elif HIPTHRU_KERNEL_LANGUAGE_

#include <cooperative_groups.h>

namespace cooperative_groups {

// AMD's name for a tile whose size is chosen at run time.
using tiled_group = thread_group;

}  // namespace cooperative_groups

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_COOPERATIVE_GROUPS_H_
