#include "tools/hipcc/nvcc/plan.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "lib/common/text.h"
#include "tools/hipcc/nvcc/dependency_flags.h"
#include "tools/hipcc/nvcc/host_compiler.h"
#include "tools/hipcc/nvcc/host_pass.h"
#include "tools/hipcc/nvcc/kept_files.h"
#include "tools/hipcc/nvcc/link_line.h"
#include "tools/hipcc/nvcc/side_files.h"
#include "tools/hipcc/nvcc/source_flags.h"
#include "tools/hipcc/nvcc_quoting.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;
using tools::Append;
using tools::Command;

void AppendForHost(Command& command, const Words& flags) {
  for (const std::string& flag : flags) Append(command, ToHost(flag));
}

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
      if (!IsSource(input)) continue;
      commands.push_back(CompileOnly(input));
      if (PrintsHostPass(input)) commands.push_back(PreprocessForHost(input));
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
      if (flags_.places_side_files) AppendForHost(command, CoverageFilter(flags_.host));
    }
    for (const std::string& flag : language == Language::kC ? flags_.host_c : flags_.host) {
      if (language != Language::kHip || !WarnsOnGeneratedCode(flag)) Append(command, ToHost(flag));
    }
    // CMake learns the system's folders, such as /usr/lib/x86_64-linux-gnu, from what this prints.
    if (request_.verbose_host) Append(command, ToHost("-v"));
    Append(command, flags_.own);
    // No lane then yields to the others of its warp, which would go on without it.
    if (language == Language::kHip && flags_.Reconverges())
      Append(command, {"-Xptxas", "--noFwdPrg"});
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
    Append(command, LanguageFlags(flags_, machine_, language));
    if (language == Language::kHip) Append(command, KeepFlags(request_, flags_, machine_));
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

  Command Assemble(const Input& source, const std::string& phase, const std::string& output) const {
    Command command = {HostCompiler(request_)};
    Append(command, AssemblerFlags(request_, flags_, source));
    Append(command, {phase, source.text});
    if (!output.empty()) Append(command, {"-o", output});
    return command;
  }

  // No cache gives -P or -dM, and whoever does wants the text just once.
  bool PrintsHostPass(const Input& source) const {
    return request_.StopsAt(Meaning::kPreprocessOnly) && source.language == Language::kHip &&
           request_.sides == Side::kBoth && !tools::Contains(flags_.host, "-P") &&
           !tools::Contains(flags_.host, "-dM");
  }

  Command PreprocessForHost(const Input& source) const {
    Command command = StartCompile(source);
    for (const char* flag : {"-MD", "-MMD", "-MP"})
      command.erase(std::remove(command.begin(), command.end(), flag), command.end());
    AppendForHost(command, {"-U__CUDA_ARCH__", "-w"});
    Append(command, {"-E", PathOf(source), "-o", CheckedPath(HostPassFile(machine_).string())});
    return command;
  }

  Command CompileOnly(const Input& source) const {
    if (source.language == Language::kAssembly) {
      const bool is_gccs = request_.compile_phase && !request_.StopsAt(Meaning::kCompileOnly) &&
                           !request_.StopsAt(Meaning::kEmitDeviceObject);
      return Assemble(source, is_gccs ? PhaseOf(request_) : "-c", request_.output);
    }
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

  // `phase` is nvcc's flag for a link that gives no program, or "".
  Command FinishLink(Command command, const std::vector<Input>& inputs, const std::string& phase,
                     const std::string& output) const {
    if (!phase.empty()) command.push_back(phase);
    Append(command,
           LinkArguments(request_, ResolveLibraries(inputs, machine_.prefix, machine_.toolkit),
                         machine_));
    if (!output.empty()) Append(command, {"-o", CheckedPath(output)});
    return command;
  }

  bool NeedsAsanOptions() const {
    const auto asks = [](const std::string& flag) {
      return tools::StartsWith(flag, "-fsanitize=") && tools::Holds(flag, "address");
    };
    return MakesExecutable(request_) && std::any_of(flags_.host.begin(), flags_.host.end(), asks);
  }

  // One run of nvcc is quicker than two.
  bool FitsOneCommand() const {
    const auto files = std::count_if(
        request_.inputs.begin(), request_.inputs.end(),
        [](const Input& input) { return IsSource(input) || input.kind == Input::Kind::kFile; });
    const auto source = std::find_if(request_.inputs.begin(), request_.inputs.end(), IsSource);
    return files == 1 && source != request_.inputs.end() && source->language == Language::kHip &&
           !flags_.places_side_files && !NeedsAsanOptions() && !request_.EmitsArchive();
  }

  // Numbered, since two sources may have one name.
  Input ScratchObject(const std::vector<Command>& earlier, const fs::path& source) const {
    const std::string name = std::to_string(earlier.size() + 1) + "-" + source.stem().string();
    return {Input::Kind::kFile, (machine_.scratch_folder() / (name + ".o")).string()};
  }

  // Without an `object`, the command is for FinishLink to complete.
  Command CompileForLink(const Input& source, const std::string& object) const {
    if (source.language == Language::kAssembly) return Assemble(source, "-c", object);
    Command command = StartCompile(source);
    Append(command, DependencyFlags(request_, source.text));
    if (flags_.places_side_files) AppendForHost(command, SideFileFlags(request_, source.text));
    command.push_back(PathOf(source));
    if (!object.empty()) Append(command, {"-c", "-o", CheckedPath(object)});
    return command;
  }

  std::vector<Command> PlanLink() const {
    if (request_.inputs.empty()) throw std::runtime_error("no input files");
    const bool in_one_command = FitsOneCommand();
    std::vector<Command> commands;
    std::vector<Input> inputs;
    for (const Input& input : request_.inputs) {
      if (!IsSource(input)) {
        inputs.push_back(input);
      } else if (in_one_command) {
        commands.push_back(CompileForLink(input, ""));
      } else {
        inputs.push_back(ScratchObject(commands, input.text));
        commands.push_back(CompileForLink(input, inputs.back().text));
      }
    }
    if (NeedsAsanOptions()) {
      const fs::path source = machine_.AsanOptionsSource();
      inputs.push_back(ScratchObject(commands, source));
      commands.push_back({HostCompiler(request_), "-fPIC", "-x", "c", "-c", source.string(), "-o",
                          inputs.back().text});
    }
    std::string phase = request_.link_phase ? request_.link_phase->name : "";
    std::string output = request_.output;
    if (request_.EmitsArchive()) {
      phase = "-lib";
      output = request_.Product();
      if (request_.relocatable) {
        const Input linked = ScratchObject(commands, "device-link");
        commands.push_back(FinishLink(Start(Language::kHip), inputs, "-dlink", linked.text));
        inputs.push_back(linked);
      }
    }
    if (!in_one_command) commands.push_back(Start(Language::kHip));
    commands.back() = FinishLink(commands.back(), inputs, phase, output);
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
