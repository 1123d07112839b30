// What the ROCm-compatible prefix's compiler includes before the first line of every HIP source. As
// on AMD, it has the attributes and the device's math, and the rest comes with hip_runtime.h.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_

#pragma clang system_header

#include <hip/nvidia_detail/amd/cuda_language.h>
#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/wave/lockstep.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_
