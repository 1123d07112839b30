// The macros that tell HIP's platform and compilation pass.

#ifndef HIPTHRU_HIP_HIP_COMMON_H_
#define HIPTHRU_HIP_HIP_COMMON_H_

// Build scripts include this header by its full path, with no -I. NVRTC knows no relative names.
#if __has_include(<hip/nvidia_detail/base/platform.h>)
#include <hip/nvidia_detail/base/platform.h>
#else
#include "nvidia_detail/base/platform.h"
#endif

#endif  // HIPTHRU_HIP_HIP_COMMON_H_
