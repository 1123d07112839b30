// The shuffles that take no mask. Where ptxas can see that the warp is converged, each becomes one
// SHFL instruction.
//
// CUDA still declares these names for the host pass and before sm_70, and there its own are chosen.
// In the ROCm-compatible prefix ours always are, and act on a whole lock-step wavefront.
// They are not macros, so a program's macro of the same name simply takes over.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SHUFFLE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SHUFFLE_H_

#include <hip/nvidia_detail/wave/warp_mask.h>

#if HIPTHRU_AMD_LANGUAGE_
#include <hip/nvidia_detail/wave/amd/lane_masks.h>
#endif

#if HIPTHRU_KERNEL_LANGUAGE_

// The brackets keep off a macro that the program has defined already.
#if HIPTHRU_AMD_LANGUAGE_
// A lane that only receives often passes a variable that it has not set.
#define HIPTHRU_SHUFFLE_(name, InLockstep, T, Lane)                                             \
  HIPTHRU_LOCKSTEP_INLINE_ T(name)(__attribute__((maybe_undef)) T value, Lane lane,             \
                                   int width = HIPTHRU_WAVEFRONT_SIZE_) HIPTHRU_BEFORE_CUDAS_ { \
    return hipthru::detail::lockstep::InLockstep(value, lane, width);                           \
  }
#else
#define HIPTHRU_SHUFFLE_(name, InLockstep, T, Lane)                                    \
  HIPTHRU_YIELDING_ T(name)(T value, Lane lane, int width = HIPTHRU_WAVEFRONT_SIZE_) { \
    return name##_sync(HIPTHRU_WARP_MASK_, value, lane, width);                        \
  }
#endif

#define HIPTHRU_SHUFFLES_(T)                                  \
  HIPTHRU_SHUFFLE_(__shfl, Shuffle, T, int)                   \
  HIPTHRU_SHUFFLE_(__shfl_up, ShuffleUp, T, unsigned int)     \
  HIPTHRU_SHUFFLE_(__shfl_down, ShuffleDown, T, unsigned int) \
  HIPTHRU_SHUFFLE_(__shfl_xor, ShuffleXor, T, int)

HIPTHRU_SHUFFLES_(int)
HIPTHRU_SHUFFLES_(unsigned int)
HIPTHRU_SHUFFLES_(long)
HIPTHRU_SHUFFLES_(unsigned long)
HIPTHRU_SHUFFLES_(long long)
HIPTHRU_SHUFFLES_(unsigned long long)
HIPTHRU_SHUFFLES_(float)
HIPTHRU_SHUFFLES_(double)

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_SHUFFLE_H_
