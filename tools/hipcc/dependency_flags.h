// nvcc's flags for the rule that -M, -MD and their kin write for Make.

#ifndef HIPTHRU_TOOLS_HIPCC_DEPENDENCY_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_DEPENDENCY_FLAGS_H_

#include <string>

#include "tools/hipcc/request.h"

namespace hipthru::hipcc {

// `path` as the target of a rule.
std::string QuoteForMake(const std::string& path);

// Whether the rule is the only output, as for -M.
bool OnlyListsDependencies(const Request& request);

// The rule's file and targets, for the step that compiles `source`.
Words DependencyFlags(const Request& request, const std::string& source);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_DEPENDENCY_FLAGS_H_
