// In the host's pass, one of cuRAND's headers declares blockDim and threadIdx again, as a dim3 and
// a uint3. Here they have types of their own, so it is read with those.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CURAND_KERNEL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CURAND_KERNEL_H_

#pragma clang system_header

#include <curand.h>

#include <nv/target>

#define dim3 __cuda_builtin_blockDim_t
#define uint3 __cuda_builtin_threadIdx_t
#include <curand_mtgp32_kernel.h>
#undef dim3
#undef uint3

#include_next <curand_kernel.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CURAND_KERNEL_H_
