// The back end of the ROCm-compatible prefix's hipcc, amdclang++ and amdclang.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_DRIVER_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_DRIVER_H_

#include "tools/hipcc/clang/plan.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::clang {

// Does what `request` asks with clang, as `program` would, and returns the exit status.
int Drive(Request request, Program program);

}  // namespace hipthru::hipcc::clang

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_DRIVER_H_
