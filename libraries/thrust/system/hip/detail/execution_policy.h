// rocThrust's path for thrust::hip::execution_policy and tag, without the algorithms.

#ifndef HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_EXECUTION_POLICY_H_
#define HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_EXECUTION_POLICY_H_

#include <thrust/system/cuda/detail/execution_policy.h>
#include <thrust/system/hip/detail/namespaces.h>

#endif  // HIPTHRU_LIBRARIES_THRUST_SYSTEM_HIP_DETAIL_EXECUTION_POLICY_H_
