// Gives `<<<>>>` the shared memory that shared_memory.h gives to the other launches.
//
// The compiler turns `<<<>>>` into a call of one of the CUDA runtime's functions. That function
// gets an inline definition here, in the way that glibc's fortified functions do, so it replaces no
// symbol. It cannot call itself, so it launches through its twin for the other default stream.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_

#include <hip/nvidia_detail/runtime/shared_memory.h>

#if (HIPTHRU_NVCC_ || HIPTHRU_CLANG_CUDA_) && !HIPTHRU_DEVICE_PASS_

// CUDA may define this name as the per-thread one.
#pragma push_macro("cudaLaunchKernel")
#undef cudaLaunchKernel

// Early releases of CUDA 12 launch by the kernel's address, as clang does.
#if HIPTHRU_NVCC_ && !defined(__NV_LEGACY_LAUNCH)
#define HIPTHRU_LAUNCH_BY_HANDLE_ 1
#else
#define HIPTHRU_LAUNCH_BY_HANDLE_ 0
#endif

#define HIPTHRU_HOOK_LAUNCH_(Kernel, name, twin, default_stream)                                   \
  extern "C" {                                                                                     \
  cudaError_t twin(Kernel, dim3, dim3, void**, size_t, cudaStream_t);                              \
  extern inline __attribute__((gnu_inline, always_inline)) cudaError_t name(Kernel kernel,         \
                                                                            dim3 grid, dim3 block, \
                                                                            void** arguments,      \
                                                                            size_t shared_bytes,   \
                                                                            cudaStream_t stream) { \
    hipthru_detail_make_room(                                                                      \
        kernel, shared_bytes,                                                                      \
        HIPTHRU_LAUNCH_BY_HANDLE_ ? hipthru_detail_by_cukernel : hipthru_detail_by_address);       \
    return twin(kernel, grid, block, arguments, shared_bytes, stream ? stream : (default_stream)); \
  }                                                                                                \
  }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the declarations are CUDA's.
#if HIPTHRU_LAUNCH_BY_HANDLE_ && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
HIPTHRU_HOOK_LAUNCH_(cudaKernel_t, __cudaLaunchKernel_ptsz, __cudaLaunchKernel, cudaStreamPerThread)
#elif HIPTHRU_LAUNCH_BY_HANDLE_
HIPTHRU_HOOK_LAUNCH_(cudaKernel_t, __cudaLaunchKernel, __cudaLaunchKernel_ptsz, cudaStreamLegacy)
#elif defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
HIPTHRU_HOOK_LAUNCH_(const void*, cudaLaunchKernel_ptsz, cudaLaunchKernel, cudaStreamPerThread)
#else
HIPTHRU_HOOK_LAUNCH_(const void*, cudaLaunchKernel, cudaLaunchKernel_ptsz, cudaStreamLegacy)
#endif
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#undef HIPTHRU_HOOK_LAUNCH_
#pragma pop_macro("cudaLaunchKernel")

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_
