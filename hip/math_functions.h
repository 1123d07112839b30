// The device math library: CUDA's, and the functions that only AMD has.

#ifndef HIPTHRU_HIP_MATH_FUNCTIONS_H_
#define HIPTHRU_HIP_MATH_FUNCTIONS_H_

#include <hip/nvidia_detail/device/integer_power.h>
#include <hip/nvidia_detail/device/mixed_dot.h>
#include <hip/nvidia_detail/device/std_math.h>

#endif  // HIPTHRU_HIP_MATH_FUNCTIONS_H_
