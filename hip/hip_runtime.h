// HIP's host API and, under a CUDA compiler, its kernel language.

#include <hip/nvidia_detail/base/compiler.h>

// hipcc includes this header ahead of every source, so a program's own #include is the second one.
// The two headers below depend on macros that the program may define in between (NDEBUG and
// HIP_API_PER_THREAD_DEFAULT_STREAM), so they stay outside the include guard.
#if !HIPTHRU_NVRTC_
#include <assert.h>
#include <hip/hip_runtime_api.h>
#endif

#ifndef HIPTHRU_HIP_HIP_RUNTIME_H_
#define HIPTHRU_HIP_HIP_RUNTIME_H_

#if HIPTHRU_NVRTC_
#include <hip/hip_version.h>
#include <hip/nvidia_detail/rtc/rtc_types.h>
#else
// Programs count on these, which AMD's header includes.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif

#if HIPTHRU_AMD_TYPES_ && !defined(__HIPCC_RTC__)
#include <hip/nvidia_detail/amd/standard_headers.h>
#endif

#include <hip/device_functions.h>
#include <hip/hip_vector_types.h>
#include <hip/math_functions.h>
#include <hip/nvidia_detail/device/kernel.h>

#endif  // HIPTHRU_HIP_HIP_RUNTIME_H_
