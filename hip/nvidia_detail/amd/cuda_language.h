// CUDA's kernel language as clang provides it, less the parts that AMD's language has otherwise.
// The driver passes -nogpuinc, so that this header decides how clang's are read.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_CUDA_LANGUAGE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_CUDA_LANGUAGE_H_

#include <features.h>
#include <hip/nvidia_detail/amd/thread_coordinates.h>
#include <hip/nvidia_detail/amd/unsigned_atomics.h>

// clang reads this header of cuRAND's only to forestall a clash, as toolkit/curand_kernel.h does.
#define CURAND_MTGP32_KERNEL_H

// These come below, once cudaDeviceProp has its member warpSize.
#define __CLANG_CUDA_INTRINSICS_H__

// The votes and shuffles without a mask use instructions that sm_70 dropped. wave/ defines them.
#define __all hipthru_detail_cuda_all
#define __any hipthru_detail_cuda_any
#define __ballot hipthru_detail_cuda_ballot
#define __shfl hipthru_detail_cuda_shfl
#define __shfl_up hipthru_detail_cuda_shfl_up
#define __shfl_down hipthru_detail_cuda_shfl_down
#define __shfl_xor hipthru_detail_cuda_shfl_xor

// CUDA 13.2 defines this in a header that clang leaves out, to match glibc's own rsqrt.
#if __GLIBC_PREREQ(2, 42)
#define _NV_RSQRT_SPECIFIER noexcept(true)
#else
#define _NV_RSQRT_SPECIFIER
#endif

#include <__clang_cuda_runtime_wrapper.h>

#undef __CLANG_CUDA_INTRINSICS_H__
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#define warpSize 32
#include <__clang_cuda_intrinsics.h>
#undef warpSize
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__

#undef __all
#undef __any
#undef __ballot
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor
#undef CURAND_MTGP32_KERNEL_H

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_CUDA_LANGUAGE_H_
