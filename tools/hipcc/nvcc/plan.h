// Turns a request into nvcc commands.
//
// nvcc takes one language for all the inputs of a command. So sources that come with anything else
// are compiled one by one, and their objects linked.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_PLAN_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_PLAN_H_

#include <vector>

#include "lib/common/process.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/nvcc/flags.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// The commands to run, in order. Throws if the request contradicts itself or nvcc cannot meet it.
std::vector<tools::Command> Plan(const Request& request, const Flags& flags,
                                 const Machine& machine);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_PLAN_H_
