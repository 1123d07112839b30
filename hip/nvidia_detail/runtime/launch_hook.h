// Gives `<<<>>>` the shared memory that shared_memory.h gives to the other launches.
//
// The compiler turns `<<<>>>` into a call of one of the CUDA runtime's functions. That function
// gets an inline definition here, in the way that glibc's fortified functions do, so it replaces no
// symbol. It cannot call itself, so it launches through another of the runtime's functions.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_

#include <hip/nvidia_detail/runtime/shared_memory.h>

// Early releases of CUDA 12 launch by the kernel's address, as clang does.
#if HIPTHRU_NVCC_ && !defined(__NV_LEGACY_LAUNCH)
#define HIPTHRU_LAUNCH_BY_HANDLE_ 1
#else
#define HIPTHRU_LAUNCH_BY_HANDLE_ 0
#endif

#if (HIPTHRU_NVCC_ || HIPTHRU_CLANG_CUDA_) && !HIPTHRU_DEVICE_PASS_

// A clang host compiler warns of gnu_inline, in the form in which nvcc passes it on.
#if HIPTHRU_NVCC_ && HIPTHRU_CLANG_
#define HIPTHRU_HOOK_ inline __attribute__((always_inline))
#else
#define HIPTHRU_HOOK_ extern inline __attribute__((gnu_inline, always_inline))
#endif

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define HIPTHRU_FOR_OWN_STREAM_(name) name##_ptsz
#else
#define HIPTHRU_FOR_OWN_STREAM_(name) name
#endif

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the declarations are CUDA's.
extern "C" {

#if HIPTHRU_LAUNCH_BY_HANDLE_

// It calls its twin for the other default stream, and so must name its own.
HIPTHRU_HOOK_ cudaError_t HIPTHRU_FOR_OWN_STREAM_(__cudaLaunchKernel)(cudaKernel_t kernel,
                                                                      dim3 grid, dim3 block,
                                                                      void** arguments,
                                                                      size_t shared_bytes,
                                                                      cudaStream_t stream) {
  hipthru_detail_make_room(kernel, shared_bytes, hipthru_detail_by_cukernel);
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  return __cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes,
                            stream ? stream : cudaStreamPerThread);
#else
  return __cudaLaunchKernel_ptsz(kernel, grid, block, arguments, shared_bytes,
                                 stream ? stream : cudaStreamLegacy);
#endif
}

#else

HIPTHRU_HOOK_ cudaError_t HIPTHRU_FOR_OWN_STREAM_(cudaLaunchKernel)(const void* kernel, dim3 grid,
                                                                    dim3 block, void** arguments,
                                                                    size_t shared_bytes,
                                                                    cudaStream_t stream) {
  const cudaLaunchConfig_t config = {grid, block, shared_bytes, stream, nullptr, 0};
  hipthru_detail_make_room(kernel, shared_bytes, hipthru_detail_by_address);
  return cudaLaunchKernelExC(&config, kernel, arguments);
}

#endif  // HIPTHRU_LAUNCH_BY_HANDLE_

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#undef HIPTHRU_FOR_OWN_STREAM_
#undef HIPTHRU_HOOK_

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_HOOK_H_
