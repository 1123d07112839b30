// Stands in front of the toolkit's header of this name, which every Thrust header includes first.
// rocThrust brings in HIP's runtime, and in the ROCm-compatible prefix so does this.

// #include_next is an extension, which is no cause for a warning in a system header.
#pragma GCC system_header

#ifndef HIPTHRU_LIBRARIES_THRUST_DETAIL_CONFIG_H_
#define HIPTHRU_LIBRARIES_THRUST_DETAIL_CONFIG_H_

#if __has_include(<hip/nvidia_detail/rocm_prefix.h>)
#include <hip/hip_runtime.h>
#endif

#endif  // HIPTHRU_LIBRARIES_THRUST_DETAIL_CONFIG_H_

// Outside the guard, in case the next header on the path is another copy of this one.
#include_next <thrust/detail/config.h>
