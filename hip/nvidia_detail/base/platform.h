// The macros by which a HIP program tells its platform and its compilation pass.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_PLATFORM_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_PLATFORM_H_

// Some builds include hip_common.h by its full path, with no -I. NVRTC knows only the first form.
#if __has_include(<hip/nvidia_detail/base/compiler.h>)
#include <hip/nvidia_detail/base/compiler.h>
#else
#include "compiler.h"
#endif

#if HIPTHRU_ROCM_PREFIX_

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

#else

// A build written for AMD passes these by hand. Left in place, they would select code for
// 64-lane wavefronts and AMD's builtins.
#undef __HIP_PLATFORM_AMD__
#undef __HIP_PLATFORM_HCC__

#ifndef __HIP_PLATFORM_NVIDIA__
#define __HIP_PLATFORM_NVIDIA__ 1
#endif

// The spelling before HIP 4.1.
#ifndef __HIP_PLATFORM_NVCC__
#define __HIP_PLATFORM_NVCC__ 1
#endif

#endif  // HIPTHRU_ROCM_PREFIX_

#if HIPTHRU_KERNEL_LANGUAGE_ && !defined(__HIPCC__)
#define __HIPCC__ 1
#endif

#if HIPTHRU_DEVICE_PASS_ && !defined(__HIP_DEVICE_COMPILE__)
#define __HIP_DEVICE_COMPILE__ 1
#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_PLATFORM_H_
