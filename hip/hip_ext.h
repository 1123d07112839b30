// AMD's own launches. hip_runtime.h has them too.

#ifndef HIPTHRU_HIP_HIP_EXT_H_
#define HIPTHRU_HIP_HIP_EXT_H_

#include <hip/hip_runtime.h>
#include <hip/nvidia_detail/runtime/launch_ext.h>

#endif  // HIPTHRU_HIP_HIP_EXT_H_
