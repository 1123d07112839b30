// The wavefront functions and builtins of the ROCm-compatible prefix.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_

#include <hip/nvidia_detail/wave/amd/build_target.h>
#include <hip/nvidia_detail/wave/amd/dpp.h>
#include <hip/nvidia_detail/wave/amd/lane_builtins.h>
#include <hip/nvidia_detail/wave/amd/permutes.h>
#include <hip/nvidia_detail/wave/amd/reductions.h>
#include <hip/nvidia_detail/wave/matrix/mfma.h>
#include <hip/nvidia_detail/wave/matrix/wmma.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_WAVEFRONT_H_
