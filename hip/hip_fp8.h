// 8-bit floats, in the OCP and the FNUZ formats.

#ifndef HIPTHRU_HIP_HIP_FP8_H_
#define HIPTHRU_HIP_HIP_FP8_H_

#include <hip/hip_bf16.h>
#include <hip/nvidia_detail/device/fp8_convert.h>
#include <hip/nvidia_detail/device/fp8_types.h>

#endif  // HIPTHRU_HIP_HIP_FP8_H_
