// What a back end needs to know of the machine, in order to plan its commands.

#ifndef HIPTHRU_TOOLS_HIPCC_MACHINE_H_
#define HIPTHRU_TOOLS_HIPCC_MACHINE_H_

#include <filesystem>
#include <functional>
#include <vector>

#include "tools/hipcc/gpu_targets.h"
#include "tools/hipcc/installation.h"

namespace hipthru::hipcc {

struct Machine {
  std::filesystem::path prefix;
  Toolkit toolkit;
  std::filesystem::path temp_root;

  // These are slow or leave something behind, so they are called only if needed.
  std::function<std::vector<GpuTarget>()> gpu_targets;
  std::function<std::filesystem::path()> scratch_folder;
};

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_MACHINE_H_
