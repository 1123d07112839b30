#include "tools/hipcc/build.h"

#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include "tools/hipcc/input_checks.h"

namespace hipthru::hipcc {

Build::Build(const Request& request, const std::filesystem::path& prefix) : request_(request) {
  machine_.prefix = prefix;
  machine_.toolkit = FindToolkit();
  machine_.temp_root = tools::TempRoot();
  machine_.gpu_targets = [this] {
    if (!gpu_targets_) {
      gpu_targets_ =
          ChooseGpuTargets(request_, PresentGpus, [&] { return SupportedGpus(machine_.toolkit); });
    }
    return *gpu_targets_;
  };
  machine_.scratch_folder = [this] { return (scratch_ ? *scratch_ : scratch_.emplace()).path(); };
}

void Build::CheckInputs(std::ostream& notes) const {
  const std::filesystem::path include = machine_.prefix / "include";
  if (!std::filesystem::exists(include / "hip/hip_runtime.h")) {
    throw std::runtime_error("the HIP headers are not in " + include.string() +
                             ": keep bin/ and include/ together");
  }
  if (!request_.dry_run) CheckFiles(request_, notes);
  CheckOurLibrary(request_, machine_.prefix, machine_.toolkit);
}

int Build::Run(const std::vector<tools::Command>& commands, const tools::Command* device_link,
               const std::function<void(const tools::Command&)>& follow_up) {
  if (request_.dry_run) {
    for (const tools::Command& command : commands) std::cout << tools::ToShellLine(command) << '\n';
    return 0;
  }
  // nvcc names its temporary files by its process ID, which repeats between sandboxes. Two that
  // share a folder then overwrite and delete each other's.
  setenv("TMPDIR", machine_.scratch_folder().c_str(), /*replace=*/1);
  // ar would keep the members of an older archive.
  if (request_.EmitsArchive()) RemoveProduct();
  for (const tools::Command& command : commands) {
    if (request_.verbose) std::cerr << tools::ToShellLine(command) << '\n';
    const int status = &command == device_link ? RunDeviceLink(command) : tools::Run(command);
    if (status != 0 || tools::Interrupted()) return status;
    if (follow_up) follow_up(command);
  }
  return 0;
}

// It may be /dev/null.
void Build::RemoveProduct() const {
  if (std::filesystem::is_regular_file(request_.Product()))
    std::filesystem::remove(request_.Product());
}

// For objects built for another GPU, the device linker only warns, and leaves out all their code.
int Build::RunDeviceLink(const tools::Command& command) const {
  const tools::Outcome outcome = tools::Capture(command);
  std::cerr << outcome.output;
  if (outcome.status != 0 || outcome.output.find("SM Arch (") == std::string::npos)
    return outcome.status;
  RemoveProduct();
  throw std::runtime_error(
      "the objects have no code for this link's GPU: give the link their --offload-arch too");
}

}  // namespace hipthru::hipcc
