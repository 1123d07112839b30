// Control of the profiler.

#ifndef HIPTHRU_HIP_HIP_PROFILE_H_
#define HIPTHRU_HIP_HIP_PROFILE_H_

#include <hip/nvidia_detail/runtime/profiler.h>

#endif  // HIPTHRU_HIP_HIP_PROFILE_H_
