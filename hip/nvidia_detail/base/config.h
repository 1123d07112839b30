// Brings in the CUDA runtime, and the few macros that every other header is written with.
//
// These are internal: names that begin with hipthru_detail_, HIPTHRU_ macros that end with an
// underscore, and namespace hipthru::detail.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONFIG_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONFIG_H_

#include <hip/nvidia_detail/base/platform.h>
#include <hip/nvidia_detail/base/wavefront_size.h>

#if HIPTHRU_AMD_TYPES_
#include <hip/nvidia_detail/amd/vector_names.h>
#endif

#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && \
    !defined(CUDART_VERSION)
#define CUDA_API_PER_THREAD_DEFAULT_STREAM 1
#endif

#if HIPTHRU_NVRTC_
#include <hip/nvidia_detail/rtc/rtc_builtins.h>
#else
#include <cuda_runtime.h>
#include <hip/nvidia_detail/base/own_names.h>
#include <stddef.h>
#include <stdint.h>
#endif

#if CUDART_VERSION < 12060
#error "hipthru needs CUDA 12.6 or later"
#endif

#if CUDART_VERSION >= 13000
#define HIPTHRU_CUDA_13_ 1
#else
#define HIPTHRU_CUDA_13_ 0
#endif

// A default argument, which C lacks.
#ifdef __cplusplus
#define HIPTHRU_DEFAULT_(value) = value
#else
#define HIPTHRU_DEFAULT_(value)
#endif

// Lets an enum of ours hold any int, so that a bad value can be tested for and refused.
#ifdef __cplusplus
#define HIPTHRU_ANY_INT_ : int
#else
#define HIPTHRU_ANY_INT_
#endif

// A variable defined in a header, yet single across all files and shared libraries of a program.
#define HIPTHRU_SINGLE_ __attribute__((weak, visibility("default")))

// Keeps a rare path out of the way of its callers. Write `HIPTHRU_COLD_ static`.
#define HIPTHRU_COLD_ __attribute__((cold)) inline

// Marks a function that most sources compile and hardly ever run, so that it is quick to compile.
#if HIPTHRU_CLANG_
#define HIPTHRU_RUN_ONCE_ __attribute__((cold)) inline
#else
#define HIPTHRU_RUN_ONCE_ __attribute__((cold, optimize("O0"))) inline
#endif

#define HIPTHRU_UNLIKELY_(condition) __builtin_expect(!!(condition), 0)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONFIG_H_
