// Compiles by running the amdclang++ of the prefix that holds this library, so that a source has
// the same language and wavefronts at run time as in a build.

#include <dlfcn.h>
#include <hip/nvidia_detail/runtime/gfx_target.h>

#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <system_error>

#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "lib/common/text.h"
#include "lib/hiprtc/clang/driver_flags.h"
#include "lib/hiprtc/compiler.h"
#include "lib/hiprtc/failure.h"

namespace hipthru::detail::rtc {
namespace {

namespace fs = std::filesystem;

fs::path FindDriver() {
  Dl_info library = {};
  std::error_code error;
  if (dladdr(reinterpret_cast<void*>(&FindDriver), &library) == 0) return {};
  return fs::canonical(library.dli_fname, error).parent_path().parent_path() / "bin/amdclang++";
}

// Found at once, since the library's name may be relative to a folder that the program leaves.
const fs::path kDriver = FindDriver();

void Write(const fs::path& path, const std::string& text) {
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) {
    throw Failure{HIPRTC_ERROR_INTERNAL_ERROR, "cannot write " + path.string()};
  }
}

// The source, followed by a variable that points at each name expression. The lock-step plug-in
// prints the symbols that these name, and removes them.
std::string MainFile(const Source& source) {
  std::ostringstream text;
  text << "#line 1 " << std::quoted(source.name.empty() ? "source" : source.name) << '\n'
       << source.text << "\n\n";
  for (size_t i = 0; i < source.name_expressions.size(); ++i) {
    const std::string& expression = source.name_expressions[i];
    text << "#line 1 \"name expression\"\n"
         << "__device__ __attribute__((used)) static const void* __hipthru_name_" << i
         << " asm(\"__hipthru_name_" << i << "\") = (const void*)"
         << (expression[expression.find_first_not_of(" \t\n")] == '&' ? "" : "&") << expression
         << ";\n";
  }
  return text.str();
}

// Writes the headers, and returns the flags that find them. One that has a standard header's name
// must not displace that for our prelude, so an #include with brackets looks here last.
Words WriteHeaders(const Source& source, const fs::path& scratch) {
  const fs::path folder = scratch / "include";
  fs::create_directory(folder);
  Words flags = {"-iquote", folder, "-idirafter", folder};
  for (const auto& [name, text] : source.headers) {
    const fs::path path = fs::path(name).lexically_normal();
    if (path.is_relative() && path.has_filename() && !tools::StartsWith(path.string(), "..") &&
        path != ".") {
      Write(folder / path, text);
    } else if (path.has_filename()) {
      // The name leads out of our folder, where nothing may be written.
      const fs::path stand_in = scratch / (std::to_string(flags.size()) + ".h");
      Write(stand_in, text);
      tools::Append(flags, {"-Xclang", "-remap-file", "-Xclang",
                            (folder / name).string() + ";" + stand_in.string()});
    }
  }
  return flags;
}

// Takes the plug-in's lines of lowered names out of `output`, and returns the rest.
std::string TakeLoweredNames(const std::string& output, Words& names) {
  std::string rest;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string mark;
    size_t index = 0;
    if (words >> mark >> index && mark == "hipthru-lowered-name" && index < names.size()) {
      words >> names[index];
    } else {
      rest += line + '\n';
    }
  }
  return rest;
}

// Runs `command` to make `output`. If the driver's exit status is lost, the file tells whether it
// succeeded, since a failure leaves none.
tools::Outcome Make(const fs::path& output, tools::Command command) {
  fs::remove(output);
  tools::Append(command, {"-o", output});
  tools::Outcome outcome = tools::Capture(command);
  if (outcome.status == tools::kLostStatus && fs::exists(output)) outcome.status = 0;
  return outcome;
}

tools::Outcome RunDriver(const Words& flags, const fs::path& source, const fs::path& code) {
  tools::Command command = {kDriver,
                            "--genco",
                            "-std=c++17",
                            "-O3",
                            "-fno-color-diagnostics",
                            "-D__HIPCC_RTC__=1",
                            "-include",
                            "hip/nvidia_detail/amd/rtc_prelude.h"};
  tools::Append(command, flags);
  tools::Append(command, {"-x", "hip", source});
  tools::Outcome first = Make(code, command);
  if (first.status == 0) return first;
  command.emplace_back("-DHIPTHRU_RTC_SECOND_TRY_");  // See rtc_prelude.h.
  tools::Outcome second = Make(code, command);
  return second.status == 0 ? second : first;
}

// Whether the driver takes `flags` at all, tried on no source to speak of.
bool AreValid(const Words& flags, const fs::path& scratch) {
  tools::Command command = {kDriver, "-S", "--offload-device-only"};
  tools::Append(command, flags);
  tools::Append(command, {"-x", "hip", "/dev/null"});
  return Make(scratch / "empty.ptx", command).status == 0;
}

// AMD compiles for the current GPU, which here is the target that the program was built for. If the
// program has no kernels, the driver's default is what the device reports.
Words DefaultTarget() {
  const hipthru_detail_build_target* const built = &hipthru_detail_kernels_target;
  if (built == nullptr) return {};
  Words flags = {std::string("--offload-arch=") + built->name};
  if (built->lanes == 64) flags.emplace_back("-mwavefrontsize64");
  return flags;
}

Compiled CompileIn(const fs::path& scratch, const Source& source, const DriverFlags& given,
                   std::string& log) {
  Write(scratch / "source.hip", MainFile(source));
  Words flags = WriteHeaders(source, scratch);
  if (!given.names_amd_target) tools::Append(flags, DefaultTarget());
  tools::Append(flags, given.words);
  const tools::Outcome outcome = RunDriver(flags, scratch / "source.hip", scratch / "code");

  Compiled compiled;
  compiled.relocatable = given.relocatable;
  compiled.lowered_names.resize(source.name_expressions.size());
  log = TakeLoweredNames(outcome.output, compiled.lowered_names);
  if (outcome.status != 0) {
    const bool options_are_at_fault =
        !given.words.empty() && !AreValid(given.words, scratch) && AreValid({}, scratch);
    throw Failure{options_are_at_fault ? HIPRTC_ERROR_INVALID_OPTION : HIPRTC_ERROR_COMPILATION,
                  {}};
  }
  for (size_t i = 0; i < compiled.lowered_names.size(); ++i) {
    if (!compiled.lowered_names[i].empty()) continue;
    throw Failure{HIPRTC_ERROR_COMPILATION,
                  "'" + source.name_expressions[i] + "' names no kernel or variable"};
  }
  std::ifstream code(scratch / "code", std::ios::binary);
  compiled.code.assign(std::istreambuf_iterator<char>(code), {});
  Require(!compiled.code.empty(), HIPRTC_ERROR_INTERNAL_ERROR);
  return compiled;
}

}  // namespace

Compiled Compile(const Source& source, const Words& arguments, std::string& log) {
  const DriverFlags flags = TranslateForDriver(arguments);
  try {
    const tools::TempFolder scratch;
    return CompileIn(scratch.path(), source, flags, log);
  } catch (const std::system_error& error) {
    throw Failure{HIPRTC_ERROR_INTERNAL_ERROR, error.what()};
  }
}

// What AMD's library answers, whatever its release.
hiprtcResult CompilerVersion(int* major, int* minor) {
  *major = 9;
  *minor = 0;
  return HIPRTC_SUCCESS;
}

}  // namespace hipthru::detail::rtc
