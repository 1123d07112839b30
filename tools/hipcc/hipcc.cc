// hipcc: builds HIP code for NVIDIA GPUs, from a command line written for AMD's compiler.

#include <csignal>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>
#include <stdexcept>

#include "tools/common/process.h"
#include "tools/common/temp_folder.h"
#include "tools/common/text.h"
#include "tools/hipcc/gpu_targets.h"
#include "tools/hipcc/host_compiler.h"
#include "tools/hipcc/input_checks.h"
#include "tools/hipcc/installation.h"
#include "tools/hipcc/parse.h"
#include "tools/hipcc/plan.h"
#include "tools/hipcc/response_file.h"

namespace hipthru::hipcc {
namespace {

constexpr const char* kUsage = R"(usage: hipcc [OPTION]... FILE...

Builds HIP code with nvcc. Takes the options of AMD's hipcc, and nvcc's own.
Files ending in .hip, .cu, .cpp, .cc and .cxx are HIP, and .c is C.

  --offload-arch=sm_90  the GPU to build for; by default, and for an AMD target,
                        those of this machine, else portable PTX
  -fgpu-rdc             let device code call into other files
  --genco               build a code object for hipModuleLoad
  --dry-run, -###       print the nvcc commands, and run nothing
  -v                    print nvcc's and the host compiler's commands as they run
  --version             print the versions of HIP and nvcc

The toolkit is the one at CUDA_PATH, else the one whose nvcc is on PATH.
)";

Words FlagsFrom(const char* variable) { return SplitArguments(Environment(variable), variable); }

// With the flags that AMD's hipcc takes from the environment.
Request ReadRequest(Words arguments) {
  tools::Append(arguments, FlagsFrom("HIPCC_COMPILE_FLAGS_APPEND"));
  arguments = ExpandResponseFiles(arguments);
  if (Parse(arguments).compile_phase.empty())
    tools::Append(arguments, FlagsFrom("HIPCC_LINK_FLAGS_APPEND"));
  Request request = Parse(arguments);
  request.verbose |= !Environment("HIPCC_VERBOSE").empty() && Environment("HIPCC_VERBOSE") != "0";
  return request;
}

// For objects built for another GPU, the device linker only warns, and leaves out all their code.
int RunDeviceLink(const tools::Command& command, const Request& request) {
  const tools::Outcome outcome = tools::Capture(command);
  std::cerr << outcome.output;
  if (outcome.status != 0 || outcome.output.find("SM Arch (") == std::string::npos)
    return outcome.status;
  std::filesystem::remove(request.Product());
  throw std::runtime_error(
      "the objects have no code for this link's GPU: give the link their --offload-arch too");
}

int RunAll(const std::vector<tools::Command>& commands, const Request& request) {
  // Ctrl-C reaches nvcc too. Outliving it lets us remove our objects.
  std::signal(SIGINT, [](int) {});
  for (const tools::Command& command : commands) {
    if (request.dry_run) {
      std::cout << tools::ToShellLine(command) << '\n';
      continue;
    }
    if (request.verbose) std::cerr << tools::ToShellLine(command) << '\n';
    const bool links_device_code =
        request.relocatable && request.compile_phase.empty() && &command == &commands.back();
    const int status = links_device_code ? RunDeviceLink(command, request) : tools::Run(command);
    if (status != 0) return status;
  }
  return 0;
}

int Main(const Words& arguments) {
  Request request = ReadRequest(arguments);
  if (request.help) {
    std::cout << kUsage;
    return 0;
  }
  if (!request.host_question.empty())
    return tools::Run({HostCompiler(request), request.host_question});
  Machine machine;
  machine.prefix = FindPrefix();
  machine.toolkit = FindToolkit();
  machine.temp_root = tools::TempRoot();
  if (request.version || (request.verbose && request.inputs.empty())) {
    std::cout << "HIP version: " << HipVersion() << '\n' << std::flush;
    return tools::Run({machine.toolkit.nvcc.string(), "--version"});
  }
  if (!std::filesystem::exists(machine.prefix / "include/hip/hip_runtime.h")) {
    throw std::runtime_error("the HIP headers are not in " + (machine.prefix / "include").string() +
                             ": keep bin/ and include/ together");
  }
  if (!request.dry_run) CheckFiles(request, std::cerr);
  CheckOurLibrary(request, machine.prefix, machine.toolkit);
  SortHostFlags(request, std::cerr);

  std::optional<Words> targets;
  machine.target_flags = [&] {
    if (!targets)
      targets = TargetFlags(request, PresentGpus, [&] { return SupportedGpus(machine.toolkit); });
    return *targets;
  };
  std::optional<tools::TempFolder> scratch;
  machine.scratch_folder = [&] { return (scratch ? *scratch : scratch.emplace()).path(); };
  const std::vector<tools::Command> commands = Plan(request, machine);
  // nvcc names its temporary files by its process ID, which repeats between sandboxes. Two that
  // share a folder then overwrite and delete each other's.
  if (!request.dry_run) setenv("TMPDIR", machine.scratch_folder().c_str(), /*replace=*/1);
  return RunAll(commands, request);
}

}  // namespace
}  // namespace hipthru::hipcc

int main(int argc, char** argv) {
  try {
    return hipthru::hipcc::Main({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "hipcc: error: " << error.what() << '\n';
    return 1;
  }
}
