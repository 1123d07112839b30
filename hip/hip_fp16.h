// Half precision: __half and __half2.

#ifndef HIPTHRU_HIP_HIP_FP16_H_
#define HIPTHRU_HIP_HIP_FP16_H_

#include <hip/hip_vector_types.h>
#include <hip/nvidia_detail/device/half.h>

#endif  // HIPTHRU_HIP_HIP_FP16_H_
