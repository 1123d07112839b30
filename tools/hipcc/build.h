// One run of the driver, whichever back end plans it: the checks before, the scratch folder, and
// the running of the commands.

#ifndef HIPTHRU_TOOLS_HIPCC_BUILD_H_
#define HIPTHRU_TOOLS_HIPCC_BUILD_H_

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <vector>

#include "lib/common/interruption.h"
#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc {

class Build {
 public:
  // `prefix` holds the headers and libraries to build with. Throws if there is no toolkit.
  Build(const Request& request, const std::filesystem::path& prefix);

  Build(const Build&) = delete;
  Build& operator=(const Build&) = delete;

  const Machine& machine() const { return machine_; }

  // Throws for a missing header folder or source, and for other mistakes among the files. A file
  // that is no source and is not linked gets a note to `notes`.
  void CheckInputs(std::ostream& notes) const;

  // Runs the commands in order, or prints them for --dry-run, and returns the exit status.
  // `device_link` is the one that links relocatable device code, or null. `follow_up` is called
  // after each command that succeeds. A signal stops the commands, and ends the program when this
  // object goes.
  int Run(const std::vector<tools::Command>& commands, const tools::Command* device_link,
          const std::function<void(const tools::Command&)>& follow_up = {});

 private:
  void RemoveProduct() const;
  int RunDeviceLink(const tools::Command& command) const;

  const tools::InterruptionGuard guard_;  // First, so that it outlives the scratch folder.
  const Request& request_;
  Machine machine_;
  std::optional<std::vector<GpuTarget>> gpu_targets_;
  std::optional<tools::TempFolder> scratch_;
};

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_BUILD_H_
