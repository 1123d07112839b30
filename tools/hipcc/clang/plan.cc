#include "tools/hipcc/clang/plan.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "lib/common/text.h"
#include "tools/hipcc/clang/flags.h"
#include "tools/hipcc/clang/link_line.h"

namespace hipthru::hipcc::clang {
namespace {

namespace fs = std::filesystem;
using tools::Append;
using tools::Command;

bool IsHipSource(const Input& input) {
  return input.IsSource() && input.language == Language::kHip;
}

// clang precompiles these, and links nothing.
bool IsHeader(const Input& input) {
  if (input.IsSource()) return tools::EndsWith(input.language_name, "header");
  return input.kind == Input::Kind::kFile &&
         tools::Contains(Words{".h", ".hh", ".hpp", ".hxx"}, fs::path(input.text).extension());
}

// fatbinary's argument for one of its inputs.
std::string Image(const std::string& kind, const std::string& gpu, const std::string& file) {
  return "--image3=kind=" + kind + ",sm=" + gpu + ",file=" + file;
}

class Planner {
 public:
  Planner(const Request& request, const Compiler& compiler, const Machine& machine)
      : request_(request), compiler_(compiler), machine_(machine) {}

  Steps Plan() && {
    const std::optional<Option>& phase = request_.compile_phase;
    if (phase && (phase->meaning() == Meaning::kEmitDeviceFile ||
                  phase->meaning() == Meaning::kEmitDeviceObject))
      phase->Refuse("it is nvcc's; use -S, --genco or -fgpu-rdc");
    if (request_.Links()) {
      PlanLink();
    } else {
      PlanCompiles();
    }
    return std::move(steps_);
  }

 private:
  void Add(Command command) { steps_.commands.push_back(std::move(command)); }

  // Numbered, since two sources may have one name.
  std::string ScratchFile(const std::string& name) const {
    return machine_.scratch_folder() / (std::to_string(steps_.commands.size()) + "-" + name);
  }

  // What every run of clang gets. `language` is that of its sources.
  Command Start(Language language) const {
    const bool is_cxx = compiler_.program != Program::kClang;
    // conda's configuration would choose a C++ library of its own, and not the system's.
    Command command = {(compiler_.llvm.bin / "clang").string(),
                       is_cxx ? "--driver-mode=g++" : "--driver-mode=gcc", "--no-default-config",
                       "-Qunused-arguments", "--rocm-path=" + machine_.prefix.string()};
    const bool gcc_is_chosen =
        std::any_of(request_.options.begin(), request_.options.end(),
                    [](const Option& option) { return tools::StartsWith(option.name, "--gcc-"); });
    if (const fs::path& gcc = compiler_.gcc_installation; !gcc.empty()) {
      command.push_back("--target=" + gcc.parent_path().filename().string());
      if (!gcc_is_chosen) command.push_back("--gcc-install-dir=" + gcc.string());
    }
    // Ours come first, since they add to the toolkit's Thrust.
    for (const fs::path& folder :
         {machine_.prefix / "include", machine_.toolkit.include, machine_.toolkit.include / "cccl"})
      Append(command, {"-isystem", folder.string()});
    const bool is_hipcc = compiler_.program == Program::kHipcc;
    if (is_hipcc) command.emplace_back("-O3");
    if (request_.verbose_host) command.emplace_back("-v");
    if (language == Language::kHip) Append(command, HipFlags(request_, compiler_.target, machine_));
    Append(command, GivenFlags(request_, language, is_hipcc));
    return command;
  }

  std::set<std::string> GpuNumbers() const {
    std::set<std::string> numbers;
    for (const GpuTarget& target : machine_.gpu_targets()) numbers.insert(target.number);
    return numbers;
  }

  Command StartHip(const Input& source, const std::set<std::string>& gpus) const {
    Command command = Start(Language::kHip);
    for (const std::string& gpu : gpus) command.push_back("--offload-arch=sm_" + gpu);
    Append(command, {"--cuda-include-ptx=all", "-x", "cuda", source.text});
    return command;
  }

  Command StartOther(const Input& file) const {
    Command command = Start(file.IsSource() ? file.language : Language::kOther);
    if (NeedsOwnCommand(file) && file.language_name.empty()) Append(command, {"-x", "c"});
    Append(command, InputArguments({file}));
    return command;
  }

  // Unlike clang++, hipcc takes a .c file for C.
  bool NeedsOwnCommand(const Input& input) const {
    return IsHipSource(input) || (compiler_.program == Program::kHipcc && input.IsSource() &&
                                  input.language == Language::kC);
  }

  // clang would name a scratch file in the rule for Make, and put the rule beside that file.
  Words DependencyFlagsFor(const std::string& product) const {
    if (request_.Last(Meaning::kWriteDependencies) == nullptr) return {};
    Words flags;
    if (request_.Last(Meaning::kDependencyFile) == nullptr)
      Append(flags, {"-MF", fs::path(product).replace_extension(".d").string()});
    if (request_.Last(Meaning::kDependencyTarget) == nullptr &&
        request_.Last(Meaning::kQuotedDependencyTarget) == nullptr)
      Append(flags, {"-MQ", product});
    return flags;
  }

  std::string PhaseFlag() const {
    if (!request_.compile_phase || request_.StopsAt(Meaning::kCompileOnly)) return "-c";
    if (request_.StopsAt(Meaning::kPreprocessOnly)) return "-E";
    const Option& phase = *request_.compile_phase;
    return phase.value.empty() ? phase.name : phase.value;
  }

  void PlanCompiles() {
    std::vector<Input> rest;
    int commands = 0;
    for (const Input& input : request_.inputs) {
      if (IsHipSource(input)) {
        PlanHipCompile(input);
      } else if (NeedsOwnCommand(input)) {
        AddCompile(StartOther(input), request_.output);
      } else if (input.IsSource() || input.kind == Input::Kind::kFile) {
        rest.push_back(input);
      }
      commands += NeedsOwnCommand(input) ? 1 : 0;
    }
    if (commands == 0 && rest.empty()) throw std::runtime_error("no input files");
    const auto is_source = [](const Input& input) { return input.IsSource(); };
    commands += std::any_of(rest.begin(), rest.end(), is_source) ? 1 : 0;
    if (commands > 1 && !request_.output.empty())
      throw std::runtime_error("cannot write the outputs of several sources to one -o file");
    if (rest.empty()) return;
    Command command = Start(Language::kOther);
    Append(command, InputArguments(rest));
    AddCompile(command, request_.output);
  }

  void AddCompile(Command command, const std::string& output) {
    command.push_back(PhaseFlag());
    if (!output.empty()) Append(command, {"-o", output});
    Add(std::move(command));
  }

  void AddPass(const Input& source, Side side, const std::string& output) {
    Command command = StartHip(source, GpusOfPhase());
    if (side != Side::kBoth)
      command.emplace_back(side == Side::kHost ? "--cuda-host-only" : "--cuda-device-only");
    if (output != request_.output) Append(command, DependencyFlagsFor(request_.output));
    AddCompile(std::move(command), output);
  }

  void PlanHipCompile(const Input& source) {
    const bool both = request_.sides == Side::kBoth;
    const bool to_file = !request_.output.empty() && request_.output != "-";
    if (request_.sides == Side::kDevice && PhaseFlag() == "-c" && !EmitsLlvm()) {
      PlanCodeObject(source);
    } else if (both && request_.StopsAt(Meaning::kListDependencies)) {
      AddPass(source, Side::kHost, request_.output);
    } else if (both && request_.StopsAt(Meaning::kPreprocessOnly)) {
      // clang will not write two passes to one file. ccache must see both, as it does on AMD.
      for (const Side side : {Side::kDevice, Side::kHost}) {
        if (to_file) steps_.output_parts.push_back(ScratchFile("pass.i"));
        AddPass(source, side, to_file ? steps_.output_parts.back() : request_.output);
      }
      steps_.output_trailer = "// Targets: " + compiler_.target.id + ' ' + machine_.CacheKey();
    } else {
      AddPass(source, request_.sides, request_.output);
    }
  }

  bool EmitsLlvm() const {
    return std::any_of(request_.options.begin(), request_.options.end(),
                       [](const Option& option) { return option.name == "-emit-llvm"; });
  }

  // Only an object can hold code for several GPUs.
  std::set<std::string> GpusOfPhase() const {
    std::set<std::string> gpus = GpuNumbers();
    const bool embeds_code =
        (PhaseFlag() == "-c" || PhaseFlag() == "-S") && request_.sides != Side::kDevice;
    if (!embeds_code) gpus.erase(std::next(gpus.begin()), gpus.end());
    return gpus;
  }

  // A fatbin with machine code and PTX for each GPU. clang alone would give one bare cubin.
  void PlanCodeObject(const Input& source) {
    const std::string stem = fs::path(source.text).stem().string();
    const std::string output = request_.output.empty() ? stem + ".co" : request_.output;
    const fs::path tools = machine_.toolkit.root / "bin";
    Command fatbinary = {(tools / "fatbinary").string(), "-64", "--create", output};
    for (const std::string& gpu : GpuNumbers()) {
      const std::string ptx = ScratchFile("code.ptx");
      const std::string cubin = ScratchFile("code.cubin");
      Command clang = StartHip(source, {gpu});
      Append(clang, DependencyFlagsFor(output));
      Append(clang, {"--cuda-device-only", "-S", "-o", ptx});
      Add(clang);
      Command ptxas = {(tools / "ptxas").string(), "--gpu-name=sm_" + gpu, ptx, "-o", cubin};
      if (request_.relocatable) ptxas.emplace_back("--compile-only");
      // A run of clang that stops at PTX ignores these.
      for (auto word = clang.begin(); word + 1 != clang.end(); ++word) {
        if (*word == "-Xcuda-ptxas") ptxas.push_back(word[1]);
      }
      Add(ptxas);
      Append(fatbinary, {Image("elf", gpu, cubin), Image("ptx", gpu, ptx)});
    }
    Add(fatbinary);
  }

  // Returns the object.
  Input PlanObject(const Input& source) {
    const std::string object = ScratchFile(fs::path(source.text).stem().string() + ".o");
    Command command = IsHipSource(source) ? StartHip(source, GpuNumbers()) : StartOther(source);
    if (request_.sides == Side::kHost && IsHipSource(source))
      command.emplace_back("--cuda-host-only");
    Append(command, DependencyFlagsFor(request_.Product()));
    // Coverage notes and the like go beside the program, as if this were one step.
    Append(command, {"-dumpdir", request_.Product() + "-", "-c", "-o", object});
    Add(command);
    return {Input::Kind::kFile, object};
  }

  void PlanLink() {
    const bool is_archive = request_.EmitsArchive();
    if (request_.link_phase && !is_archive && request_.link_phase->name != "-r")
      request_.link_phase->Refuse("it is nvcc's");

    std::vector<Input> inputs;
    inputs.reserve(request_.inputs.size());
    for (const Input& input : request_.inputs) {
      inputs.push_back(input.IsSource() && !IsHeader(input) ? PlanObject(input) : input);
    }
    if (NeedsAsanOptions(request_) && !inputs.empty()) {
      const fs::path source = machine_.AsanOptionsSource();
      inputs.push_back({Input::Kind::kFile, ScratchFile("asan_options.o")});
      Add({(compiler_.llvm.bin / "clang").string(), "--no-default-config", "-fPIC", "-x", "c", "-c",
           source.string(), "-o", inputs.back().text});
    }
    if (request_.relocatable && !inputs.empty()) {
      const std::string object = ScratchFile("device_code.o");
      steps_.device_link = steps_.commands.size();
      Add(DeviceLink(request_, inputs, machine_, object));
      inputs.insert(inputs.begin(), {Input::Kind::kFile, object});
    }
    is_archive ? PlanArchive(inputs) : PlanProgram(inputs);
  }

  void PlanArchive(const std::vector<Input>& inputs) {
    Command command = {"ar", "qcsD", "--", request_.Product()};
    for (const Input& input : inputs) {
      if (input.kind == Input::Kind::kFile) command.push_back(input.text);
    }
    Add(command);
  }

  // With no input at all, this answers a question such as -print-search-dirs.
  void PlanProgram(const std::vector<Input>& inputs) {
    Command command = Start(compiler_.program == Program::kClang ? Language::kC : Language::kCxx);
    if (request_.shared) command.emplace_back("-shared");
    if (request_.link_phase) command.emplace_back("-r");
    Append(command, InputArguments(inputs));
    if (!std::all_of(inputs.begin(), inputs.end(), IsHeader))
      Append(command, RuntimeArguments(request_, compiler_, machine_));
    if (!request_.output.empty()) Append(command, {"-o", request_.output});
    Add(command);
  }

  const Request& request_;
  const Compiler& compiler_;
  const Machine& machine_;
  Steps steps_;
};

}  // namespace

Steps Plan(const Request& request, const Compiler& compiler, const Machine& machine) {
  return Planner(request, compiler, machine).Plan();
}

}  // namespace hipthru::hipcc::clang
