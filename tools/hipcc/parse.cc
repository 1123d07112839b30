#include "tools/hipcc/parse.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "tools/common/text.h"
#include "tools/hipcc/clang_flags.h"
#include "tools/hipcc/dependency_flags.h"
#include "tools/hipcc/link_line.h"
#include "tools/hipcc/nvcc_flags.h"
#include "tools/hipcc/nvcc_quoting.h"

namespace hipthru::hipcc {
namespace {

using tools::Append;
using tools::Split;
using tools::StartsWith;
using Names = std::initializer_list<std::string_view>;

std::optional<Language> LanguageOfFile(const std::string& path) {
  const std::string ending = std::filesystem::path(path).extension().string();
  if (tools::Contains(Names{".hip", ".cu", ".cpp", ".cc", ".cxx", ".c++", ".C"}, ending))
    return Language::kHip;
  if (ending == ".c") return Language::kC;
  return std::nullopt;
}

std::optional<Language> LanguageNamed(const std::string& name) {
  if (name == "hip" || name == "cuda" || name == "cu") return Language::kHip;
  if (name == "c++") return Language::kCxx;
  if (name == "c") return Language::kC;
  if (name == "none") return std::nullopt;
  throw std::runtime_error("cannot honour '-x " + name + "': the languages are hip, c++ and c");
}

bool IsObjectOrLibrary(const std::filesystem::path& file) {
  return tools::Contains(Names{".o", ".obj", ".a"}, file.extension().string()) ||
         IsSharedLibrary(file);
}

// Each Parse* method handles one family of flags, and returns whether `flag_` was of that family.
class Parser {
 public:
  explicit Parser(const Words& arguments) : rest_(arguments.begin(), arguments.end()) {}

  Request Parse() && {
    while (!rest_.empty()) {
      flag_ = Next();
      const bool known = ParseInput() || ParseDriverFlag() || ParsePhase() || ParseNvccFlag() ||
                         ParseDeviceFlag() || ParseClangFlag() || ParseLanguageFlag() ||
                         ParsePreprocessorFlag() || ParseDependencyFlag() || ParseLinkFlag() ||
                         ParseHostFlag();
      if (!known) request_.nvcc_flags.push_back(flag_);
    }
    return std::move(request_);
  }

 private:
  std::string Next() {
    if (rest_.empty()) throw std::runtime_error("'" + flag_ + "' needs a value");
    std::string word = std::move(rest_.front());
    rest_.pop_front();
    return word;
  }

  bool Is(Names names) const { return tools::Contains(names, flag_); }

  bool Begins(Names prefixes) const {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [this](std::string_view prefix) { return StartsWith(flag_, prefix); });
  }

  // Matches "NAME VALUE" and NAME + `joint` + "VALUE", and leaves the value in `value_`.
  bool Takes(std::string_view name, std::string_view joint) {
    if (flag_ == name) {
      value_ = Next();
      return true;
    }
    if (!StartsWith(flag_, std::string(name).append(joint))) return false;
    value_ = flag_.substr(name.size() + joint.size());
    return true;
  }

  void AddInput(Input::Kind kind, const std::string& text) {
    request_.inputs.push_back({kind, text});
  }

  bool ParseInput() {
    if (flag_ == "-") throw std::runtime_error("nvcc cannot compile standard input: name a file");
    if (StartsWith(flag_, "-")) return false;
    if (flag_.empty()) return true;
    // Unlike clang's, our -x leaves objects alone, so it can stay in the flags of a link.
    const std::optional<Language> language =
        language_ && !IsObjectOrLibrary(flag_) ? language_ : LanguageOfFile(flag_);
    AddInput(language ? Input::Kind::kSource : Input::Kind::kFile, flag_);
    if (language) request_.inputs.back().language = *language;
    return true;
  }

  bool ParseDriverFlag() {
    if (Is({"-h", "--help"})) {
      request_.help = true;
    } else if (Is({"--version", "-V"})) {
      request_.version = true;
    } else if (Is({"-v"})) {
      request_.verbose = request_.verbose_host = true;
    } else if (Is({"--dry-run", "-###"})) {
      request_.dry_run = true;
    } else if (Is({"-dumpmachine", "-dumpversion"}) || Begins({"-print-", "--print-"})) {
      request_.host_question = flag_;
    } else {
      return false;
    }
    return true;
  }

  bool ParsePhase() {
    if (Is({"-c", "--compile"})) {
      // As for GCC, any earlier phase wins over -c.
      if (request_.compile_phase.empty()) request_.compile_phase = "-c";
    } else if (Is({"--genco", "--cuda-device-only", "--offload-device-only"})) {
      request_.device_only = true;
    } else if (Is({"-E",        "--preprocess",
                   "-M",        "--generate-dependencies",
                   "-MM",       "--generate-nonsystem-dependencies",
                   "-S",        "-fsyntax-only",
                   "-ptx",      "--ptx",
                   "-cubin",    "--cubin",
                   "-fatbin",   "--fatbin",
                   "-cuda",     "--cuda",
                   "-optix-ir", "--optix-ir",
                   "-ltoir",    "--ltoir",
                   "-dc",       "--device-c",
                   "-dw",       "--device-w"})) {
      request_.compile_phase = flag_;
    } else if (Is({"-lib", "--lib", "-dlink", "--device-link", "-run", "--run", "-r"})) {
      request_.link_phase = flag_;
    } else if (Is({"-shared", "--shared"})) {
      request_.shared = true;
    } else {
      return false;
    }
    return true;
  }

  bool ParseNvccFlag() {
    const std::string name = flag_.substr(0, flag_.find('='));
    if (IsNvccLookalike(flag_)) {
      request_.nvcc_flags.push_back(flag_);
      return true;
    }
    // nvcc's -Werror takes a kind of warning, and clang's stands alone.
    const bool nvcc_werror =
        name == "-Werror" && (flag_ == name ? !rest_.empty() && IsNvccWarningKind(rest_.front())
                                            : IsNvccWarningKind(flag_.substr(name.size() + 1)));
    if (!nvcc_werror && !IsNvccFlagWithValue(name)) return false;
    Takes(name, "=");
    if (tools::Contains(Names{"-rdc", "--relocatable-device-code"}, name)) {
      if (value_ != "true" && value_ != "false")
        throw std::runtime_error("'" + name + "' takes true or false, not '" + value_ + "'");
      request_.relocatable = value_ == "true";
      return true;
    }
    request_.nvcc_flags.push_back(flag_);
    if (flag_ == name) request_.nvcc_flags.push_back(value_);
    if (tools::Contains(Names{"-ccbin", "--compiler-bindir"}, name))
      request_.host_compiler = value_;
    request_.has_thread_count |= tools::Contains(Names{"-t", "--threads"}, name);
    if (tools::Contains(Names{"-cudart", "--cudart"}, name)) request_.runtime = value_;
    request_.has_nvcc_arch |=
        tools::Contains(Names{"-arch", "--gpu-architecture", "-gencode", "--generate-code"}, name);
    return true;
  }

  bool ParseDeviceFlag() {
    if (Takes("--offload-arch", "=") || Takes("--cuda-gpu-arch", "=") ||
        Takes("--amdgpu-target", "=")) {
      Append(request_.offload_archs, Split(value_, ','));
    } else if (Is({"-fgpu-rdc", "-fcuda-rdc", "-fno-gpu-rdc", "-fno-cuda-rdc"})) {
      request_.relocatable = !Begins({"-fno-"});
    } else if (Is({"-ffast-math", "-fno-fast-math"})) {
      request_.fast_math = flag_ == "-ffast-math";
      request_.host_flags.push_back(flag_);
    } else if (Begins({"-ffp-contract="})) {
      request_.fuses_multiply_add = flag_ != "-ffp-contract=off";
      request_.host_flags.emplace_back(request_.fuses_multiply_add ? "-ffp-contract=fast" : flag_);
    } else if (flag_ == "-Xarch_device") {
      // nvcc optimises device code whatever the host's level. Other flags apply to both sides.
      if (const std::string next = Next(); !StartsWith(next, "-O")) rest_.push_front(next);
    } else if (Is({"-fgpu-default-stream=per-thread", "-fgpu-default-stream=legacy"})) {
      request_.per_thread_stream = flag_ == "-fgpu-default-stream=per-thread";
    } else {
      return false;
    }
    return true;
  }

  bool ParseClangFlag() {
    if (flag_ == "-mllvm") flag_ += "=" + Next();
    const ClangFlag* entry = FindClangFlag(flag_);
    if (entry == nullptr) return false;
    if (!entry->refusal.empty()) {
      throw std::runtime_error("cannot honour '" + flag_ + "': " + std::string(entry->refusal));
    }
    if (!entry->nvcc.empty()) Append(request_.nvcc_flags, Split(entry->nvcc, ' '));
    if (!entry->host.empty()) request_.host_flags.emplace_back(entry->host);
    return true;
  }

  bool ParseLanguageFlag() {
    if (Takes("-x", "=") || Takes("-x", "") || Takes("--x", "=")) {
      language_ = LanguageNamed(value_);
    } else if (Takes("-std", "=") || Takes("--std", "=")) {
      (value_.find("++") != std::string::npos ? request_.cxx_standard : request_.c_standard) =
          value_;
    } else if (Takes("--output-file", "=") || Takes("-o", "")) {
      request_.output = value_;
    } else if (StartsWith(flag_, "-O")) {
      request_.optimization = flag_ == "-O" ? "1" : flag_.substr(2);
    } else if (Takes("--optimize", "=")) {
      request_.optimization = value_;
    } else {
      return false;
    }
    return true;
  }

  void Define(const std::string& definition) {
    const std::string name = definition.substr(0, definition.find('='));
    if (name == "__HIP_PLATFORM_AMD__" || name == "__HIP_PLATFORM_HCC__") return;
    request_.per_thread_stream |= name == "HIP_API_PER_THREAD_DEFAULT_STREAM";
    request_.macros.push_back(definition);
    request_.preprocessor_flags.push_back("-D" + QuoteMacro(definition));
  }

  // Through -Xcompiler, the only way by which nvcc passes on any path whole and in order.
  bool ParseIncludeFolder() {
    for (const std::string_view name : {"-I", "-isystem", "-iquote", "-idirafter"}) {
      if (!Takes(name, "=") && !Takes(name, "")) continue;
      request_.include_folders.push_back(value_);
      Append(request_.preprocessor_flags, {"-Xcompiler", QuoteForHost(std::string(name) + value_)});
      return true;
    }
    return false;
  }

  bool ParsePreprocessorFlag() {
    if (Takes("-D", "")) {
      Define(value_);
    } else if (Takes("-U", "")) {
      request_.preprocessor_flags.push_back("-U" + QuoteMacro(value_));
    } else if (Takes("-include", "=") || Takes("-include", "")) {
      Append(request_.preprocessor_flags, {"-include", QuoteListItem(value_)});
    } else if (StartsWith(flag_, "-Wp,")) {
      Words words = Split(flag_.substr(4), ',');
      // The preprocessor's own -MD takes the file's name.
      if (words.size() > 1 && (words[0] == "-MD" || words[0] == "-MMD"))
        words.insert(words.begin() + 1, "-MF");
      rest_.insert(rest_.begin(), words.begin(), words.end());
    } else {
      return ParseIncludeFolder();
    }
    return true;
  }

  bool ParseDependencyFlag() {
    if (Is({"-MD", "-MMD", "-MP"})) {
      request_.writes_dependencies |= flag_ != "-MP";
      request_.preprocessor_flags.push_back(flag_);
    } else if (Takes("-MF", "")) {
      request_.dependency_file = value_;
    } else if (Takes("-MT", "")) {
      request_.dependency_targets.push_back(value_);
    } else if (Takes("-MQ", "")) {
      request_.dependency_targets.push_back(QuoteForMake(value_));
    } else {
      return false;
    }
    return true;
  }

  bool ParseLinkFlag() {
    if (Takes("-L", "")) {
      request_.library_folders.push_back(value_);
    } else if (Takes("-l", "")) {
      if (value_ == "omp") value_ = "gomp";  // GCC's OpenMP runtime, for LLVM's.
      // HIP's runtime is in the headers here.
      if (value_ != "amdhip64" && value_ != "hip_hcc") AddInput(Input::Kind::kLibrary, value_);
    } else if (Takes("-Wl", ",") || Takes("-Xlinker", "=")) {
      for (const std::string& word : Split(value_, ',')) AddInput(Input::Kind::kLinkerOption, word);
    } else if (Is({"-z", "-u", "-T", "-rpath"})) {
      AddInput(Input::Kind::kLinkerOption, flag_);
      AddInput(Input::Kind::kLinkerOption, Next());
    } else {
      return false;
    }
    return true;
  }

  bool ParseHostFlag() {
    if (flag_ == "-Xarch_host") {
      request_.host_flags.push_back(Next());
    } else if (Takes("--sysroot", "=")) {
      request_.host_flags.push_back("--sysroot=" + value_);
    } else if (Takes("--param", "=")) {
      request_.host_flags.push_back("--param=" + value_);
    } else if (Begins({"-g"})) {
      request_.debug = flag_ != "-g0";
      request_.host_flags.push_back(flag_);
    } else if (Begins({"-W", "-f", "-m", "-B", "-static", "-pedantic", "-nostd"}) ||
               Is({"-pthread", "-pipe", "-pie", "-no-pie", "-rdynamic", "-s", "-P", "-dM", "-ansi",
                   "--coverage"})) {
      request_.host_flags.push_back(flag_);
    } else {
      return false;
    }
    return true;
  }

  std::deque<std::string> rest_;
  std::string flag_;
  std::string value_;
  std::optional<Language> language_;  // Chosen by -x.
  Request request_;
};

}  // namespace

Request Parse(const Words& arguments) { return Parser(arguments).Parse(); }

}  // namespace hipthru::hipcc
