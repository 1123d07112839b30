#include "tools/hipcc/clang/driver.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include "lib/common/text.h"
#include "tools/hipcc/build.h"

namespace hipthru::hipcc::clang {
namespace {

constexpr const char* kUsage = R"(usage: hipcc|amdclang++|amdclang [OPTION]... FILE...

Builds HIP code for NVIDIA GPUs with clang, from AMD's command lines. Files that
end in .hip or .cu, or follow -x hip, are HIP. For hipcc, so are C++ files.

  --offload-arch=gfx90a  the AMD GPU whose macros and wavefront the code gets;
                         by default HIPTHRU_GFX_TARGET, else gfx1100
  --offload-arch=sm_90   the NVIDIA GPU to build for; by default HIPTHRU_CUDA_ARCH,
                         else those of this machine, else sm_75 with its PTX
  -mwavefrontsize64      64 lanes on any target
  -fno-lockstep          let the lanes of a 32-lane wavefront run independently
  -fgpu-rdc              let device code call into other files
  --genco                build a code object for hipModuleLoad
  --dry-run, -###        print the commands, and run nothing

Other options are clang's. The toolkit is the one at CUDA_PATH, else that of the
nvcc on PATH. HIPTHRU_LLVM_PATH chooses the installation of clang 22.
)";

// Leaves only the NVIDIA targets in `request`, and returns whether its command line named any.
bool KeepNvidiaTargets(Request& request) {
  Words& archs = request.offload_archs;
  archs.erase(std::remove_if(archs.begin(), archs.end(),
                             [](const std::string& arch) {
                               return IsAmdTarget(arch) || arch == "native" || arch.empty();
                             }),
              archs.end());
  if (!archs.empty()) return true;
  const std::string usual = Environment("HIPTHRU_CUDA_ARCH");
  if (!usual.empty()) archs = tools::Split(usual, ',');
  return false;
}

// Code for one GPU alone, such as sm_90a, may have AMD's 64 KiB of static shared memory. For plain
// sm_90, and for every GPU before it, ptxas stops at 48 KiB.
std::vector<GpuTarget> ForTheseGpusAlone(std::vector<GpuTarget> targets) {
  for (GpuTarget& target : targets) {
    if (target.machine_code && tools::Contains(Words{"90", "100", "103", "120"}, target.number))
      target.number += 'a';
  }
  return targets;
}

// Each pass reads a HIP source anew, and only the first would find it on standard input.
void SaveStandardInput(Request& request, const Machine& machine) {
  for (Input& input : request.inputs) {
    if (input.text != "-" || !input.IsSource() || input.language != Language::kHip) continue;
    input.text = machine.scratch_folder() / "stdin.hip";
    std::ofstream(input.text) << std::cin.rdbuf();
    const Option here = options::Read({"-iquote."}).front();
    request.options.insert(request.options.begin(), here);
  }
}

void FinishPreprocessing(const Steps& steps, const std::string& path) {
  if (steps.output_parts.empty()) {
    std::cout << steps.output_trailer;
    return;
  }
  std::ofstream output(path, std::ios::binary);
  for (const std::string& part : steps.output_parts) {
    if (std::filesystem::file_size(part) != 0) output << std::ifstream(part).rdbuf();
  }
  if (!(output << steps.output_trailer).flush())
    throw std::runtime_error("cannot write '" + path + "'");
}

// On AMD this combination offloads OpenMP's target regions.
void WarnOfOpenMpOffloading(const Request& request) {
  const auto is_not_hip = [](const Input& input) {
    return input.IsSource() && input.language != Language::kHip;
  };
  if (!request.offload_archs.empty() && request.Has("-fopenmp") &&
      std::any_of(request.inputs.begin(), request.inputs.end(), is_not_hip))
    std::cerr << "warning: OpenMP's target regions are not offloaded: they will run on the host\n";
}

}  // namespace

int Drive(Request request, Program program) {
  if (request.help) {
    std::cout << kUsage;
    return 0;
  }
  const std::filesystem::path prefix = FindPrefix();
  CheckPlugins(prefix);
  const Compiler compiler = {program, FindLlvm(prefix), FindGccInstallation(),
                             ChooseGfxTarget(request, DefaultGfxTarget())};
  WarnOfOpenMpOffloading(request);
  const bool names_gpus = KeepNvidiaTargets(request);
  if (request.version || request.Last(Meaning::kHostQuestion) != nullptr) {
    request.inputs.clear();
    request.compile_phase.reset();
    request.sides = Side::kBoth;
  }
  if (program == Program::kHipcc &&
      (request.version || (request.verbose && request.inputs.empty())))
    std::cout << "HIP version: " << HipVersion() << '\n' << std::flush;

  Build build(request, prefix);
  std::ostringstream no_notes;  // clang has a use for files that we do not know.
  build.CheckInputs(no_notes);
  Machine machine = build.machine();
  if (!names_gpus)
    machine.gpu_targets = [&] { return ForTheseGpusAlone(build.machine().gpu_targets()); };
  SaveStandardInput(request, machine);
  Steps steps = Plan(request, compiler, machine);
  if (request.version) steps.commands.back().emplace_back("--version");
  // clang prints its own commands, and CMake would take ours for the linker's.
  request.verbose &= !request.verbose_host;
  const int status =
      build.Run(steps.commands, steps.device_link ? &steps.commands[*steps.device_link] : nullptr);
  if (status == 0 && !request.dry_run) FinishPreprocessing(steps, request.output);
  return status;
}

}  // namespace hipthru::hipcc::clang
