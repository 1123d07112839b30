#include "tools/hipcc/nvcc/host_compiler.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "lib/common/process.h"
#include "lib/common/text.h"
#include "tools/hipcc/installation.h"
#include "tools/hipcc/nvcc/side_files.h"

namespace hipthru::hipcc::nvcc {
namespace {

// `severity` says whether a warning about a flag counts as a refusal.
bool Accepts(const std::string& compiler, const std::string& language, const Words& flags,
             const char* severity) {
  tools::Command command = {compiler, severity, "-x", language, "-E", "/dev/null"};
  for (const std::string& flag : flags) {
    if (flag != "-Werror" && flag != "-Wno-error") command.push_back(flag);
  }
  return tools::Capture(command).status == 0;
}

Words KnownFlags(const std::string& compiler, const Words& flags, std::ostream& notes) {
  Words known;
  for (const std::string& flag : flags) {
    known.push_back(flag);
    if (Accepts(compiler, "c++", known, "-Wno-error")) continue;
    known.pop_back();
    const std::string cause =
        std::string("'").append(flag).append("': ").append(compiler).append(" does not take it");
    if (!tools::StartsWith(flag, "-W")) throw std::runtime_error("cannot honour " + cause);
    notes << "hipcc: warning: ignoring " << cause << '\n';
  }
  return known;
}

// clang passes over the flags of the other language. GCC warns, which -Werror makes fatal.
Words FlagsFor(const std::string& compiler, const std::string& language, const std::string& other,
               const Words& flags) {
  if (Accepts(compiler, language, flags, "-Werror")) return flags;
  Words own;
  for (const std::string& flag : flags) {
    if (Accepts(compiler, language, {flag}, "-Werror") ||
        !Accepts(compiler, other, {flag}, "-Werror"))
      own.push_back(flag);
  }
  return own;
}

}  // namespace

std::string HostCompiler(const Request& request) {
  const Option* named = request.Last(Meaning::kHostCompiler);
  const std::filesystem::path choice = named != nullptr ? named->value : Environment("NVCC_CCBIN");
  return (choice.empty() || std::filesystem::is_directory(choice) ? choice / "gcc" : choice)
      .string();
}

void SortHostFlags(const Request& request, Flags& flags, std::ostream& notes) {
  if (flags.host.empty()) return;
  const std::string compiler = HostCompiler(request);
  const bool has_c =
      std::any_of(request.inputs.begin(), request.inputs.end(), [](const Input& input) {
        return input.language == Language::kC || input.language == Language::kAssembly;
      });
  const bool all_fit = Accepts(compiler, "c++", flags.host, "-Werror");
  const Words known = all_fit ? flags.host : KnownFlags(compiler, flags.host, notes);
  if (has_c) flags.host_c = FlagsFor(compiler, "c", "c++", known);
  if (!all_fit) flags.host = FlagsFor(compiler, "c++", "c", known);
  flags.places_side_files =
      AsksForSideFiles(flags.host) && Accepts(compiler, "c++", {"-dumpbase-ext", ".cc"}, "-Werror");
}

bool WarnsOnGeneratedCode(const std::string& flag) {
  constexpr std::string_view kWarnings[] = {"pedantic",      "old-style-cast",
                                            "undef",         "redundant-decls",
                                            "unused-macros", "zero-as-null-pointer-constant"};
  return tools::StartsWith(flag, "-pedantic") ||
         std::any_of(std::begin(kWarnings), std::end(kWarnings), [&](std::string_view name) {
           return flag == std::string("-W").append(name) ||
                  flag == std::string("-Werror=").append(name);
         });
}

}  // namespace hipthru::hipcc::nvcc
