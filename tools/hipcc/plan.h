// Turns a request into nvcc commands.
//
// nvcc takes one language for all the inputs of a command. So sources that come with anything else
// are compiled one by one, and their objects linked.

#ifndef HIPTHRU_TOOLS_HIPCC_PLAN_H_
#define HIPTHRU_TOOLS_HIPCC_PLAN_H_

#include <filesystem>
#include <functional>
#include <vector>

#include "tools/common/process.h"
#include "tools/hipcc/installation.h"
#include "tools/hipcc/request.h"

namespace hipthru::hipcc {

// What a plan needs to know of the machine. The functions are called only if needed.
struct Machine {
  std::filesystem::path prefix;
  Toolkit toolkit;
  std::filesystem::path temp_root;
  std::function<Words()> target_flags;
  std::function<std::filesystem::path()> scratch_folder;
};

// The commands to run, in order. Throws if the request contradicts itself or nvcc cannot meet it.
std::vector<tools::Command> Plan(const Request& request, const Machine& machine);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_PLAN_H_
