// Names the device compiler, the host compiler and the route; config.h names the toolkit. No other
// header tests a compiler's own macros. Each macro here is 0 or 1 unless it says otherwise, so test
// it with #if.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_COMPILER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_COMPILER_H_

// The device compiler. All three are 0 for a source that a host compiler takes alone.
#if defined(__NVCC__) && defined(__CUDACC__) && !defined(__CUDACC_RTC__)
#define HIPTHRU_NVCC_ 1
#else
#define HIPTHRU_NVCC_ 0
#endif

#ifdef __CUDACC_RTC__
#define HIPTHRU_NVRTC_ 1
#else
#define HIPTHRU_NVRTC_ 0
#endif

#if defined(__clang__) && defined(__CUDA__)
#define HIPTHRU_CLANG_CUDA_ 1
#else
#define HIPTHRU_CLANG_CUDA_ 0
#endif

// The source may hold kernels.
#define HIPTHRU_KERNEL_LANGUAGE_ (HIPTHRU_NVCC_ || HIPTHRU_NVRTC_ || HIPTHRU_CLANG_CUDA_)

// The host compiler is clang: alone, under nvcc, or as the device compiler too.
#ifdef __clang__
#define HIPTHRU_CLANG_ 1
#else
#define HIPTHRU_CLANG_ 0
#endif

// The pass that compiles for the GPU. HIPTHRU_SM_ is its target, as 900 for sm_90, or else 0.
#ifdef __CUDA_ARCH__
#define HIPTHRU_DEVICE_PASS_ 1
#define HIPTHRU_SM_ __CUDA_ARCH__
#else
#define HIPTHRU_DEVICE_PASS_ 0
#define HIPTHRU_SM_ 0
#endif

// The headers are those of the ROCm-compatible prefix, under any compiler. Only that prefix has
// the file, so -I alone chooses the route, unless nvcc or the build says otherwise.
#ifndef HIPTHRU_ROCM_PREFIX_
#if __has_include(<hip/nvidia_detail/rocm_prefix.h>) && !HIPTHRU_NVCC_ && \
    (!defined(__HIP_PLATFORM_NVIDIA__) || HIPTHRU_CLANG_CUDA_) || __has_include("../rocm_prefix.h")
#define HIPTHRU_ROCM_PREFIX_ 1
#else
#define HIPTHRU_ROCM_PREFIX_ 0
#endif
#endif

// The vector and half types are AMD's classes, not CUDA's structs.
#if HIPTHRU_ROCM_PREFIX_ && defined(__cplusplus) && !HIPTHRU_NVCC_ && !HIPTHRU_NVRTC_
#define HIPTHRU_AMD_TYPES_ 1
#else
#define HIPTHRU_AMD_TYPES_ 0
#endif

// The source is in AMD's kernel language, which amd/prelude.h has set up.
#define HIPTHRU_AMD_LANGUAGE_ (HIPTHRU_ROCM_PREFIX_ && HIPTHRU_CLANG_CUDA_)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_COMPILER_H_
