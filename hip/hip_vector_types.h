// The vector types, such as float4, which are CUDA's, with AMD's operators in C++.

#ifndef HIPTHRU_HIP_HIP_VECTOR_TYPES_H_
#define HIPTHRU_HIP_HIP_VECTOR_TYPES_H_

#include <hip/nvidia_detail/device/vector_operators.h>

#endif  // HIPTHRU_HIP_HIP_VECTOR_TYPES_H_
