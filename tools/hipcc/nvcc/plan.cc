#include "tools/hipcc/nvcc/plan.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "tools/common/text.h"
#include "tools/hipcc/library_manifest.h"
#include "tools/hipcc/nvcc/dependency_flags.h"
#include "tools/hipcc/nvcc/host_compiler.h"
#include "tools/hipcc/nvcc/link_line.h"
#include "tools/hipcc/nvcc/quoting.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;
using tools::Append;
using tools::Command;

Words ToHost(const std::string& flag) { return {"-Xcompiler", QuoteForHost(flag)}; }

bool IsSource(const Input& input) { return input.IsSource(); }

// nvcc's name for where `request` stops, or "" for a link.
std::string PhaseOf(const Request& request) {
  return request.compile_phase ? request.compile_phase->name : "";
}

// Machine code comes with PTX for later GPUs, unless `phase` makes a file that holds just one kind.
std::string TargetFlag(const GpuTarget& target, const std::string& phase) {
  const std::string machine_code = "sm_" + target.number;
  const std::string ptx = "compute_" + target.number;
  const std::string start = "-gencode=arch=" + ptx + ",code=";
  if (phase == "-cubin" || phase == "--cubin") return start + machine_code;
  if (phase == "-ptx" || phase == "--ptx" || phase == "-S" || !target.machine_code)
    return start + ptx;
  return start + "[" + machine_code + "," + ptx + "]";
}

Words OptimizationFlags(const std::string& level) {
  if (level == "0" || level == "1" || level == "2" || level == "3") return {"-O" + level};
  if (level == "4") return {"-O3"};
  if (level == "z") return ToHost("-Os");
  if (level == "s" || level == "g" || level == "fast") return ToHost("-O" + level);
  throw std::runtime_error("cannot honour '-O" + level + "': there is no such level");
}

// nvcc knows only the ISO names. The host compiler gets GNU's dialect after it, and so uses that.
Words HipStandardFlags(const std::string& standard) {
  if (standard.empty()) return {};
  static const std::map<std::string, std::string> kYears = {
      {"0x", "11"}, {"11", "11"}, {"1y", "14"}, {"14", "14"},
      {"1z", "17"}, {"17", "17"}, {"2a", "20"}, {"20", "20"}};
  const auto year = kYears.find(standard.substr(standard.find("++") + 2));
  if (year == kYears.end()) {
    throw std::runtime_error("cannot honour '-std=" + standard +
                             "': HIP sources can be C++11 to C++20");
  }
  Words flags = {"-std=c++" + year->second};
  if (tools::StartsWith(standard, "gnu")) Append(flags, ToHost("-std=" + standard));
  return flags;
}

// With a second thread, the host's and the device's preprocessing run side by side.
bool WantsSecondThread(const Request& request, const std::string& temp_root) {
  // With one side alone there is no gain, and nvcc 13.0's threads hang on `-ptx -o /dev/null`.
  const bool has_both_sides =
      request.sides == Side::kBoth &&
      tools::Contains(Words{"", "-c", "--compile", "-dc", "-fsyntax-only"}, PhaseOf(request));
  // The threads redirect their output to temporary files, through a shell and without quotes.
  return has_both_sides && request.Last(Meaning::kThreads) == nullptr &&
         tools::ShellQuote(temp_root) == temp_root;
}

// What AMD's compiler gives every HIP source.
Words HipFlags(const Flags& given, const Toolkit& toolkit) {
  Words flags = {"-x", "cu", "-D__HIPCC__", "--expt-relaxed-constexpr", "--extended-lambda"};
  Append(flags, {"-include", "hip/nvidia_detail/base/hipcc_prelude.h"});
  if (toolkit.version >= 13000) {
    // CUDA 13 hides kernels from other files and libraries.
    Append(flags,
           {"-static-global-template-stub=false", "-device-entity-has-hidden-visibility=false"});
  }
  if (given.fast_math || given.optimization == "fast") flags.emplace_back("--use_fast_math");
  if (!given.fuses_multiply_add) flags.emplace_back("--fmad=false");
  // Lines for the sanitizer and the profiler, at no cost in speed. nvcc's -G has them already.
  const Words& own = given.own;
  if (given.debug && !tools::Contains(own, "-G") && !tools::Contains(own, "--device-debug"))
    flags.emplace_back("-lineinfo");
  Append(flags, HipStandardFlags(given.cxx_standard));
  // AMD's vectors have constructors that take any number, so `float2{i, j}` narrows nothing there.
  flags.emplace_back("--diag-warn=2361");
  // GCC does not know `#pragma unroll`, which clang takes in host code too.
  Append(flags, ToHost("-Wno-unknown-pragmas"));
  return flags;
}

Words LanguageFlags(const Flags& given, const Toolkit& toolkit, Language language) {
  if (language == Language::kHip) return HipFlags(given, toolkit);
  const bool is_cxx = language == Language::kCxx;
  Words flags = {"-x", is_cxx ? "c++" : "c"};
  const std::string& standard = is_cxx ? given.cxx_standard : given.c_standard;
  if (!standard.empty()) Append(flags, ToHost("-std=" + standard));
  return flags;
}

class Planner {
 public:
  Planner(const Request& request, const Flags& flags, const Machine& machine)
      : request_(request), flags_(flags), machine_(machine) {}

  std::vector<Command> Plan() const {
    const auto sources = std::count_if(request_.inputs.begin(), request_.inputs.end(), IsSource);
    if (request_.Links()) return PlanLink();
    if (sources == 0) throw std::runtime_error("no source file to compile");
    if (sources > 1 && !request_.output.empty()) {
      throw std::runtime_error("cannot write the outputs of several sources to one -o file");
    }
    std::vector<Command> commands;
    for (const Input& input : request_.inputs) {
      if (IsSource(input)) commands.push_back(CompileOnly(input));
    }
    return commands;
  }

 private:
  // What every step gets. `language` is that of the sources, or HIP for a link.
  Command Start(Language language) const {
    Command command = {machine_.toolkit.nvcc.string()};
    if (language == Language::kHip) {
      std::set<std::string> targets;
      for (const GpuTarget& target : machine_.gpu_targets())
        targets.insert(TargetFlag(target, PhaseOf(request_)));
      command.insert(command.end(), targets.begin(), targets.end());
      if (request_.relocatable) command.emplace_back("-rdc=true");
    }
    for (const std::string& flag : language == Language::kC ? flags_.host_c : flags_.host) {
      if (language != Language::kHip || !WarnsOnGeneratedCode(flag)) Append(command, ToHost(flag));
    }
    // CMake learns the system's folders, such as /usr/lib/x86_64-linux-gnu, from what this prints.
    if (request_.verbose_host) Append(command, ToHost("-v"));
    Append(command, flags_.own);
    return command;
  }

  Command StartCompile(const Input& source) const {
    const Language language = source.language;
    Command command = Start(language);
    // Ours must come before a real ROCm's headers and the toolkit's Thrust. GCC ignores -I for a
    // system folder, as /usr/local/include is, so a folder of links to the same headers goes first.
    for (const char* folder : {"lib/hipthru/include", "include"}) {
      Append(command, ToHost("-I" + (machine_.prefix / folder).string()));
    }
    command.emplace_back("-D__HIP_PLATFORM_NVIDIA__");
    // CUDA 13 deprecates double4 and its kin, which HIP does not.
    command.emplace_back("-D__NV_NO_VECTOR_DEPRECATION_DIAG");
    if (request_.per_thread_stream) Append(command, {"--default-stream", "per-thread"});
    Append(command, LanguageFlags(flags_, machine_.toolkit, language));
    if (language == Language::kHip && WantsSecondThread(request_, machine_.temp_root)) {
      command.emplace_back("--threads=2");
    }
    Append(command, OptimizationFlags(flags_.optimization));
    Append(command, flags_.preprocessor);
    return command;
  }

  static std::string PathOf(const Input& source) {
    return source.language == Language::kHip ? CheckedSourcePath(source.text)
                                             : CheckedPath(source.text);
  }

  std::string CompilePhase() const {
    const bool device_only = request_.sides == Side::kDevice;
    if (!request_.compile_phase || request_.StopsAt(Meaning::kCompileOnly))
      return device_only ? "-fatbin" : "-c";
    if (request_.StopsAt(Meaning::kSyntaxOnly)) return "-c";
    if (!request_.StopsAt(Meaning::kEmitAssembly)) return PhaseOf(request_);
    if (device_only) return "-ptx";
    throw std::runtime_error(
        "cannot honour '-S': nvcc emits no host assembly; -ptx gives the device's");
  }

  Command CompileOnly(const Input& source) const {
    Command command = StartCompile(source);
    Append(command, DependencyFlags(request_, source.text));
    Append(command, {CompilePhase(), PathOf(source)});
    const std::string output = request_.StopsAt(Meaning::kSyntaxOnly)
                                   ? (machine_.scratch_folder() / "unused.o").string()
                                   : request_.output;
    // nvcc prints a rule unasked, and would make a file named "-" for it.
    const bool prints_rule = output == "-" && request_.StopsAt(Meaning::kListDependencies);
    if (!output.empty() && !prints_rule) Append(command, {"-o", CheckedPath(output)});
    return command;
  }

  Command FinishLink(Command command, const std::vector<Input>& inputs) const {
    if (const std::optional<Option>& phase = request_.link_phase)
      command.push_back(phase->name == "--emit-static-lib" ? "-lib" : phase->name);
    Append(command,
           LinkArguments(request_, ResolveLibraries(inputs, machine_.prefix, machine_.toolkit),
                         machine_.toolkit));
    if (!request_.output.empty()) Append(command, {"-o", CheckedPath(request_.output)});
    return command;
  }

  bool IsOneHipSourceAlone() const {
    const auto files = std::count_if(
        request_.inputs.begin(), request_.inputs.end(),
        [](const Input& input) { return IsSource(input) || input.kind == Input::Kind::kFile; });
    const auto source = std::find_if(request_.inputs.begin(), request_.inputs.end(), IsSource);
    return files == 1 && source != request_.inputs.end() && source->language == Language::kHip;
  }

  std::vector<Command> PlanLink() const {
    if (request_.inputs.empty()) throw std::runtime_error("no input files");
    const bool in_one_step = IsOneHipSourceAlone();
    std::vector<Command> commands;
    std::vector<Input> inputs;
    for (const Input& input : request_.inputs) {
      if (!IsSource(input)) {
        inputs.push_back(input);
        continue;
      }
      Command& command = commands.emplace_back(StartCompile(input));
      Append(command, DependencyFlags(request_, input.text));
      command.push_back(PathOf(input));
      if (in_one_step) continue;
      // Numbered, since two sources may have one name.
      const std::string name =
          std::to_string(commands.size()) + "-" + fs::path(input.text).stem().string() + ".o";
      inputs.push_back({Input::Kind::kFile, (machine_.scratch_folder() / name).string()});
      Append(command, {"-c", "-o", CheckedPath(inputs.back().text)});
    }
    if (!in_one_step) commands.push_back(Start(Language::kHip));
    commands.back() = FinishLink(commands.back(), inputs);
    return commands;
  }

  const Request& request_;
  const Flags& flags_;
  const Machine& machine_;
};

}  // namespace

std::vector<Command> Plan(const Request& request, const Flags& flags, const Machine& machine) {
  return Planner(request, flags, machine).Plan();
}

}  // namespace hipthru::hipcc::nvcc
