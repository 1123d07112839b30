// The device math library: CUDA's, and the functions that only AMD has.

#ifndef HIPTHRU_HIP_MATH_FUNCTIONS_H_
#define HIPTHRU_HIP_MATH_FUNCTIONS_H_

#include <hip/nvidia_detail/integer_power.h>
#include <hip/nvidia_detail/std_math.h>

#ifndef HIPTHRU_COMMON_API_ONLY_
#include <hip/nvidia_detail/mixed_dot.h>
#endif

#endif  // HIPTHRU_HIP_MATH_FUNCTIONS_H_
