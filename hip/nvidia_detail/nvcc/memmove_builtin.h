// GCC's __builtin_memmove, with which std::copy and its kin are written, and which nvcc leaves out
// of a kernel.
//
// A function of that name would clash with a program's own __device__ memmove. So in the device
// pass it is a macro, which must be defined before the standard headers.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_MEMMOVE_BUILTIN_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_MEMMOVE_BUILTIN_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_

// CUDA's __host__ and __device__ are not defined yet.
__attribute__((host, device)) inline void* hipthru_detail_memmove(void* to, const void* from,
                                                                  __SIZE_TYPE__ size) noexcept {
  const bool backwards = to > from;
  for (__SIZE_TYPE__ i = 0; i < size; ++i) {
    const __SIZE_TYPE__ at = backwards ? size - 1 - i : i;
    static_cast<char*>(to)[at] = static_cast<const char*>(from)[at];
  }
  return to;
}

#define __builtin_memmove(...) hipthru_detail_memmove(__VA_ARGS__)

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_MEMMOVE_BUILTIN_H_
