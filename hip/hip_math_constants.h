// Mathematical constants, in single and double precision.

#ifndef HIPTHRU_HIP_HIP_MATH_CONSTANTS_H_
#define HIPTHRU_HIP_HIP_MATH_CONSTANTS_H_

#include <hip/nvidia_detail/device/math_constants.h>

#endif  // HIPTHRU_HIP_HIP_MATH_CONSTANTS_H_
