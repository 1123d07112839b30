// What a back end needs to know of the machine, in order to plan its commands.

#ifndef HIPTHRU_TOOLS_HIPCC_MACHINE_H_
#define HIPTHRU_TOOLS_HIPCC_MACHINE_H_

#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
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

  // The C source of the AddressSanitizer defaults under which CUDA can start.
  std::filesystem::path AsanOptionsSource() const {
    return prefix / "include/hip/nvidia_detail/base/asan_options.h";
  }

  // Makes a program export the state that it shares with the libraries that it loads.
  std::string SharedStateLinkerOption() const {
    return "--dynamic-list=" +
           (prefix / "include/hip/nvidia_detail/base/shared_state.list").string();
  }

  // One line of what decides an object and is not on the command line. It ends the output of -E,
  // which ccache takes for all that the object depends on.
  std::string CacheKey() const {
    std::string key;
    for (const GpuTarget& target : gpu_targets()) key += "sm_" + target.number + ' ';
    key +=
        "CUDA " + std::to_string(toolkit.version) + ' ' + Environment("HIPCC_COMPILE_FLAGS_APPEND");
    std::replace(key.begin(), key.end(), '\n', ' ');
    return key + '\n';
  }
};

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_MACHINE_H_
