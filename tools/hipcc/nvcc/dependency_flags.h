// nvcc's flags for the rule that -M, -MD and their kin write for Make.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_DEPENDENCY_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_DEPENDENCY_FLAGS_H_

#include <string>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// The rule's file and targets, for the step that compiles `source`.
Words DependencyFlags(const Request& request, const std::string& source);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_DEPENDENCY_FLAGS_H_
