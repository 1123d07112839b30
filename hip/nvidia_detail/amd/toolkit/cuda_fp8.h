// The toolkit's header includes these two by quoted names, which would pass ours by.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP8_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP8_H_

#pragma clang system_header

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include_next <cuda_fp8.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP8_H_
