// bfloat16 as __hip_bfloat16 and __hip_bfloat162. hip_bfloat16.h has the older type.

#ifndef HIPTHRU_HIP_HIP_BF16_H_
#define HIPTHRU_HIP_HIP_BF16_H_

#include <hip/hip_fp16.h>
#include <hip/nvidia_detail/device/bf16.h>

#endif  // HIPTHRU_HIP_HIP_BF16_H_
