// The macros that tell HIP's platform and compilation pass.

#ifndef HIPTHRU_HIP_HIP_COMMON_H_
#define HIPTHRU_HIP_HIP_COMMON_H_

// By a relative name, since build scripts include this header by its full path, with no -I.
#include "nvidia_detail/base/platform.h"

#endif  // HIPTHRU_HIP_HIP_COMMON_H_
