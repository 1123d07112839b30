// The back end of PREFIX/bin/hipcc.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_DRIVER_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_DRIVER_H_

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// Does what `request` asks with nvcc, and returns the exit status.
int Drive(const Request& request);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_DRIVER_H_
