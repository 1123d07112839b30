// Stands in front of the toolkit's header, to give the bfloat16 types AMD's conversions. It works
// as the cuda_fp16.h beside it does.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_BF16_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_BF16_H_

#pragma clang system_header

#include <cuda_fp16.h>

#ifndef __CUDA_BF16_H__

#pragma push_macro("public")
#undef public
#define public                                               \
 public:                                                     \
  __host__ __device__ operator float2() const {              \
    return float2(__bfloat162float(x), __bfloat162float(y)); \
  }                                                          \
 public                                                      \
  _Pragma("pop_macro(\"public\")")

#pragma push_macro("public")
#undef public
#define public                                  \
 public:                                        \
  HIPTHRU_NATIVE_SCALAR_(__nv_bfloat16, __bf16) \
 public                                         \
  _Pragma("pop_macro(\"public\")")

#include_next <cuda_bf16.h>

#endif  // __CUDA_BF16_H__

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_BF16_H_
