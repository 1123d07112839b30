// The macros that tell a program that it is being compiled as CUDA. The front-end plug-in
// (tools/frontend) shows them only to our headers and the toolkit's, wherever those are included.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MACRO_VISIBILITY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MACRO_VISIBILITY_H_

#include <hip/nvidia_detail/base/compiler.h>

// clang-tidy and editors load no plug-in.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"

#pragma hipthru hide __CUDA__ __CUDACC__ __CUDA_ARCH__ __CUDA_ARCH_LIST__ __NVPTX__ __PTX__
#pragma hipthru hide CUDA_VERSION CUDART_VERSION __CUDA_RUNTIME_H__ __CUDA_RUNTIME_API_H__
#pragma hipthru hide __CUDA_FP16_H__ __CUDA_BF16_H__ __CLANG_CUDA_RUNTIME_WRAPPER_H__

// A program that defines one of CUDA's functions as a macro does so for itself alone.
#pragma hipthru hide __activemask __trap __ldg

#if HIPTHRU_DEVICE_PASS_
#pragma hipthru show HIPTHRU_SM_ __CUDA_ARCH__
#endif

#pragma clang diagnostic pop

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_MACRO_VISIBILITY_H_
