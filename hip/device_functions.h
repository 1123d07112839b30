// The device intrinsics: CUDA's, and the functions and builtins that only AMD has.

#ifndef HIPTHRU_HIP_DEVICE_FUNCTIONS_H_
#define HIPTHRU_HIP_DEVICE_FUNCTIONS_H_

#include <hip/nvidia_detail/device/abort.h>
#include <hip/nvidia_detail/device/amdgcn_builtins.h>
#include <hip/nvidia_detail/device/atomic.h>
#include <hip/nvidia_detail/device/atomic_builtins.h>
#include <hip/nvidia_detail/device/atomic_gnu_builtins.h>
#include <hip/nvidia_detail/device/bit_field.h>
#include <hip/nvidia_detail/device/fences.h>
#include <hip/nvidia_detail/device/multiprocessor.h>
#include <hip/nvidia_detail/device/nontemporal.h>
#include <hip/nvidia_detail/nvcc/bit_builtins.h>
#include <hip/nvidia_detail/nvcc/complex_helpers.h>
#include <hip/nvidia_detail/nvcc/gnu_builtins.h>

#if HIPTHRU_AMD_LANGUAGE_
#include <hip/nvidia_detail/wave/amd/wavefront.h>
#else
#include <hip/nvidia_detail/wave/lane.h>
#include <hip/nvidia_detail/wave/warp_shuffle.h>
#include <hip/nvidia_detail/wave/warp_sync.h>
#include <hip/nvidia_detail/wave/warp_vote.h>
#include <hip/nvidia_detail/wave/wave_builtins.h>
#endif

#endif  // HIPTHRU_HIP_DEVICE_FUNCTIONS_H_
