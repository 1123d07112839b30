#include "tools/hipcc/nvcc/driver.h"

#include <iostream>
#include <system_error>

#include "lib/common/text.h"
#include "tools/hipcc/build.h"
#include "tools/hipcc/nvcc/host_compiler.h"
#include "tools/hipcc/nvcc/host_pass.h"
#include "tools/hipcc/nvcc/kept_files.h"
#include "tools/hipcc/nvcc/plan.h"
#include "tools/hipcc/nvcc/review.h"

namespace hipthru::hipcc::nvcc {
namespace {

constexpr const char* kUsage = R"(usage: hipcc [OPTION]... FILE...

Builds HIP code with nvcc. Takes the options of AMD's hipcc, and nvcc's own.
Files ending in .hip, .cu, .cpp, .cc and .cxx are HIP, .c is C, and .s and .S
are assembly.

  --offload-arch=sm_90  the GPU to build for; by default, and for an AMD target,
                        those of this machine, else portable PTX
  -fgpu-rdc             let device code call into other files
  --genco               build a code object for hipModuleLoad
  --dry-run, -###       print the nvcc commands, and run nothing
  -v                    print nvcc's and the host compiler's commands as they run
  --version             print the versions of HIP, nvcc and the host compiler

The toolkit is the one at CUDA_PATH, else the one whose nvcc is on PATH.
)";

// CMake tells by the word GCC that hipcc assembles as GCC does, and so can list dependencies.
int PrintVersions(const Request& request, const Toolkit& toolkit) {
  std::cout << "HIP version: " << HipVersion() << '\n';
  try {
    const std::string banner = tools::Capture({HostCompiler(request), "--version"}).output;
    std::cout << "Host compiler: " << (tools::Holds(banner, "Free Software") ? "GCC, " : "")
              << banner.substr(0, banner.find('\n')) << '\n';
  } catch (const std::system_error&) {
    std::cout << "There is no host compiler named " << HostCompiler(request) << '\n';
  }
  std::cout << std::flush;
  return tools::Run({toolkit.nvcc.string(), "--version"});
}

}  // namespace

int Drive(const Request& request) {
  if (request.help) {
    std::cout << kUsage;
    return 0;
  }
  if (const Option* question = request.Last(Meaning::kHostQuestion))
    return tools::Run({HostCompiler(request), question->name});

  Flags flags = Translate(request);
  Build build(request, FindPrefix());
  if (request.version || (request.verbose && request.inputs.empty()))
    return PrintVersions(request, build.machine().toolkit);
  build.CheckInputs(std::cerr);
  SortHostFlags(request, flags, std::cerr);
  const std::vector<tools::Command> commands = Plan(request, flags, build.machine());
  const tools::Command* device_link = nullptr;
  if (request.relocatable && request.Links())  // An archive is made after it.
    device_link = &commands[commands.size() - (request.EmitsArchive() ? 2 : 1)];
  Review review(request, flags, build.machine(), std::cerr);
  return build.Run(commands, device_link, [&](const tools::Command& command) {
    ReviewKeptFiles(command, request, flags, build.machine(), review);
    AppendHostPass(request, build.machine());
  });
}

}  // namespace hipthru::hipcc::nvcc
