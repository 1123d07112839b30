// bfloat16 as the struct hip_bfloat16. hip_bf16.h has the newer types.

#ifndef HIPTHRU_HIP_HIP_BFLOAT16_H_
#define HIPTHRU_HIP_HIP_BFLOAT16_H_

#include <hip/nvidia_detail/device/bfloat16_struct.h>

#endif  // HIPTHRU_HIP_HIP_BFLOAT16_H_
