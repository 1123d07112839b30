// Complex numbers, for C, C++ and device code.

#ifndef HIPTHRU_HIP_HIP_COMPLEX_H_
#define HIPTHRU_HIP_HIP_COMPLEX_H_

#include <hip/hip_vector_types.h>
#include <hip/nvidia_detail/device/complex.h>

#endif  // HIPTHRU_HIP_HIP_COMPLEX_H_
