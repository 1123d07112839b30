// The attributes that mean something else to AMD's compiler than to CUDA's.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATTRIBUTES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATTRIBUTES_H_

#include <hip/nvidia_detail/amd/cuda_language.h>

// clang's CUDA mode ignores its own attribute. The plug-in finds the variable by its section.
#undef __managed__
#define __managed__ __attribute__((device, section("hipthru_managed")))

namespace hipthru {
namespace detail {

constexpr int MaxThreads(int threads, int /*waves*/ = 0) { return threads; }

// AMD's second bound is the wavefronts that each of four execution units must hold, and CUDA's is
// blocks. A multiprocessor has four schedulers with 512 registers for each lane, as gfx90a has, so
// as many warps leave a thread as many registers. Every GPU holds 8 warps for each scheduler, and
// 16 blocks. Zero leaves the choice to ptxas.
constexpr int BlocksWorthAsking(int blocks) { return blocks < 2 ? 0 : blocks < 16 ? blocks : 16; }
constexpr int MinBlocks(int threads, int waves = 0) {
  return threads <= 0 ? 0 : BlocksWorthAsking((waves < 8 ? waves : 8) * 4 / ((threads + 31) / 32));
}

}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_AMD_LAUNCH_BOUNDS_(...)                                    \
  __attribute__((launch_bounds(::hipthru::detail::MaxThreads(__VA_ARGS__), \
                               ::hipthru::detail::MinBlocks(__VA_ARGS__))))

// CUB and Thrust keep CUDA's meaning.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
#pragma hipthru show __launch_bounds__ HIPTHRU_AMD_LAUNCH_BOUNDS_
#pragma clang diagnostic pop

// clang accepts the other amdgpu_* attributes, which are hints, and ignores them.
#define amdgpu_flat_work_group_size(least, ...) launch_bounds(__VA_ARGS__)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_ATTRIBUTES_H_
