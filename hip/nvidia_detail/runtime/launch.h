// Launching kernels by address.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>

static inline hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block,
                                         void** arguments, size_t shared_bytes HIPTHRU_DEFAULT_(0),
                                         hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  hipthru_detail_make_room(kernel, shared_bytes, hipthru_detail_by_address);
  return (hipError_t)cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream);
}

static inline hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block,
                                                    void** arguments,
                                                    unsigned int shared_bytes HIPTHRU_DEFAULT_(0),
                                                    hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  hipthru_detail_make_room(kernel, shared_bytes, hipthru_detail_by_address);
  return (hipError_t)cudaLaunchCooperativeKernel(kernel, grid, block, arguments, shared_bytes,
                                                 stream);
}

#ifdef __cplusplus

template <typename KernelType>
static inline hipError_t hipLaunchKernel(KernelType kernel, dim3 grid, dim3 block, void** arguments,
                                         size_t shared_bytes = 0, hipStream_t stream = 0) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}

template <typename KernelType>
static inline hipError_t hipLaunchCooperativeKernel(KernelType kernel, dim3 grid, dim3 block,
                                                    void** arguments, unsigned int shared_bytes = 0,
                                                    hipStream_t stream = 0) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, shared_bytes,
                                    stream);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_H_
