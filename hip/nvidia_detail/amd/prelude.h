// What the ROCm-compatible prefix's compiler includes before the first line of every HIP source. As
// on AMD, it has the attributes and the device's math, and the rest comes with hip_runtime.h.
//
// An object also depends on targets that may come from the environment. ccache sees those only in
// the output of -E, which its direct mode does not ask for. That mode is off for any source whose
// headers hold the word __TIME__, so this sentence must stay.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_

#pragma clang system_header

// First, so that nothing below meets a -DcudaMalloc=hipMalloc.
#include <hip/nvidia_detail/amd/macro_visibility.h>
#include <hip/nvidia_detail/wave/amd/cuda_sync_names.h>

// Then CUDA's language, which must precede every standard header.
#include <hip/nvidia_detail/amd/cuda_language.h>

// The rest.
#include <hip/hip_version.h>
#include <hip/nvidia_detail/amd/attributes.h>
#include <hip/nvidia_detail/amd/buffer_builtins.h>
#include <hip/nvidia_detail/amd/float16_math.h>
#include <hip/nvidia_detail/amd/float_builtins.h>
#include <hip/nvidia_detail/amd/integer_builtins.h>
#include <hip/nvidia_detail/amd/math_builtins.h>
#include <hip/nvidia_detail/amd/min_max.h>
#include <hip/nvidia_detail/amd/nan.h>
#include <hip/nvidia_detail/amd/ockl.h>
#include <hip/nvidia_detail/amd/ocml.h>
#include <hip/nvidia_detail/amd/packed_chars.h>
#include <hip/nvidia_detail/amd/plugin_inputs.h>
#include <hip/nvidia_detail/amd/scheduling_builtins.h>
#include <hip/nvidia_detail/device/amdgcn_builtins.h>
#include <hip/nvidia_detail/device/fences.h>
#include <hip/nvidia_detail/wave/amd/lane_masks.h>
#include <hip/nvidia_detail/wave/lockstep.h>

#if !HIPTHRU_DEVICE_PASS_
#pragma hipthru builtins
#endif

// As in AMD's prelude. clang's versions of these make them work in kernels.
#include <new>
#ifndef __HIPCC_RTC__
#include <algorithm>
#include <complex>
#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PRELUDE_H_
