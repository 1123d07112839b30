// The wavefront functions and builtins of the ROCm-compatible prefix.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_

#include <hip/nvidia_detail/wave/amd/lane_builtins.h>
#include <hip/nvidia_detail/wave/amd/reductions.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_
