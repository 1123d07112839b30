// The inputs of a link, for clang and for NVIDIA's device linker.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_LINK_LINE_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_LINK_LINE_H_

#include <string>
#include <vector>

#include "lib/common/process.h"
#include "tools/hipcc/clang/plan.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::clang {

// Whether the link makes a program with AddressSanitizer, under whose defaults CUDA cannot start.
bool NeedsAsanOptions(const Request& request);

// clang's arguments for `inputs`, in their order, with CUDA's libraries in place of HIP's.
Words InputArguments(const std::vector<Input>& inputs);

// What follows the inputs: the folders, the CUDA runtime, and the run paths.
Words RuntimeArguments(const Request& request, const Compiler& compiler, const Machine& machine);

// The command that links the relocatable device code of `inputs` into the object `output`.
tools::Command DeviceLink(const Request& request, const std::vector<Input>& inputs,
                          const Machine& machine, const std::string& output);

}  // namespace hipthru::hipcc::clang

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_LINK_LINE_H_
