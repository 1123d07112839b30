// rocThrust's inner path for thrust::hip::par, which programs also include.

#ifndef HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_PAR_H_
#define HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_PAR_H_

#include <thrust/system/hip/execution_policy.h>

#endif  // HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_PAR_H_
