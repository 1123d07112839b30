// hipconfig: tells a build where HIP is and which platform it targets, as AMD's tool does.

#include <getopt.h>

#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "lib/common/process.h"
#include "lib/common/text.h"
#include "tools/hipcc/installation.h"

namespace hipthru::hipcc {
namespace {

std::string Prefix() { return FindPrefix().string(); }

// The first is the answer of PREFIX/bin, and the second that of the ROCm-compatible prefix.
std::string ByRoute(const char* nvidia, const char* amd) {
  return IsRocmPrefix(FindPrefix()) ? amd : nvidia;
}

std::string CompilerFolder() {
  return IsRocmPrefix(FindPrefix()) ? FindPrefix() / "llvm/bin" : FindToolkit().nvcc.parent_path();
}

std::string HostCompilerFlags() {
  // AMD's hipconfig still gives the platform's old name, which its compiler no longer defines.
  const std::string platform =
      ByRoute("-D__HIP_PLATFORM_NVIDIA__", "-D__HIP_PLATFORM_AMD__ -D__HIP_PLATFORM_HCC__=");
  return platform + " " +
         tools::ToShellLine({"-I" + Prefix() + "/include", "-I" + FindToolkit().include.string()});
}

// A line of shell that puts `folder` first in a search path. An empty entry would mean ".".
std::string Prepend(const std::string& variable, const std::string& folder) {
  if (tools::HasAnyOf(folder, ":")) {
    throw std::runtime_error(variable + " cannot hold '" + folder + "', which has a colon");
  }
  return "export " + variable + "=" + tools::ShellQuote(folder) + "\"${" + variable + ":+:$" +
         variable + "}\"\n";
}

// Builds written for ROCm look under ROCM_PATH alone, so the compiler and the linker must be told
// of the toolkit in another way.
std::string ShellSetup() {
  const std::string prefix = Prefix();
  const Toolkit toolkit = FindToolkit();
  std::string lines = "export ROCM_PATH=" + tools::ShellQuote(prefix) + "\n";
  lines += "export HIP_PATH=\"$ROCM_PATH\"\n";
  if (IsRocmPrefix(prefix)) lines += "export HIP_PLATFORM=amd\n";
  // CMake's HIP language takes the nvcc on PATH.
  if (!Environment("CUDA_PATH").empty()) lines += Prepend("PATH", toolkit.nvcc.parent_path());
  lines += Prepend("PATH", prefix + "/bin");
  lines += Prepend("CMAKE_PREFIX_PATH", prefix);
  lines += Prepend("PKG_CONFIG_PATH", prefix + "/lib/pkgconfig");
  lines += Prepend("CPATH", toolkit.include);
  lines += Prepend("LIBRARY_PATH", toolkit.lib);
  lines += Prepend("LD_LIBRARY_PATH", toolkit.lib);
  lines += Prepend("LD_LIBRARY_PATH", prefix + "/lib");
  return lines;
}

struct Fact {
  const char* name;
  char letter;
  const char* meaning;
  std::string (*value)();
};

constexpr Fact kFacts[] = {
    {"version", 'v', "HIP version", HipVersion},
    {"path", 'p', "HIP_PATH", Prefix},
    {"rocmpath", 'R', "ROCM_PATH", Prefix},
    {"platform", 'P', "HIP_PLATFORM", [] { return ByRoute("nvidia", "amd"); }},
    {"compiler", 'c', "HIP_COMPILER", [] { return ByRoute("nvcc", "clang"); }},
    {"runtime", 'r', "HIP_RUNTIME", [] { return ByRoute("cuda", "rocclr"); }},
    {"hipclangpath", 'l', "Compiler's folder", CompilerFolder},
    {"cpp_config", 'C', "Flags for a host compiler", HostCompilerFlags},
};

void PrintUsage(std::ostream& out) {
  out << "usage: hipconfig [OPTION]...\n\n";
  for (const Fact& fact : kFacts) {
    out << "  -" << fact.letter << ", --" << fact.name << ": " << fact.meaning << '\n';
  }
  out << "  -f, --full, --check: all of these, which is the default\n"
         "  -n, --newline: end the answer with a newline\n"
         "  -e, --env: shell commands that point builds at this HIP and its toolkit\n";
}

int Main(int argc, char** argv) {
  std::string letters = "fneh";
  std::vector<option> options = {{"full", no_argument, nullptr, 'f'},
                                 {"check", no_argument, nullptr, 'f'},
                                 {"newline", no_argument, nullptr, 'n'},
                                 {"env", no_argument, nullptr, 'e'},
                                 {"help", no_argument, nullptr, 'h'}};
  for (const Fact& fact : kFacts) {
    letters += fact.letter;
    options.push_back({fact.name, no_argument, nullptr, fact.letter});
  }
  options.push_back({});

  std::string chosen;
  for (int letter = 0;
       (letter = getopt_long(argc, argv, letters.c_str(), options.data(), nullptr)) != -1;) {
    if (letter == '?') return 2;  // getopt has said why.
    chosen += static_cast<char>(letter);
  }
  if (optind < argc) {
    std::cerr << "hipconfig: unexpected argument '" << argv[optind] << "'\n";
    return 2;
  }
  if (tools::HasAnyOf(chosen, "h")) {
    PrintUsage(std::cout);
    return 0;
  }
  if (tools::HasAnyOf(chosen, "e")) {
    if (chosen.size() > 1) throw std::runtime_error("--env takes no other option");
    std::cout << ShellSetup();
    return 0;
  }
  if (tools::HasAnyOf(chosen, "f") || chosen.find_first_not_of('n') == std::string::npos) {
    for (const Fact& fact : kFacts) {
      const std::string value = fact.value();
      std::cout << fact.meaning << ": " << value << '\n';
    }
    return 0;
  }
  std::vector<std::string> answers;
  for (const char letter : chosen) {
    for (const Fact& fact : kFacts) {
      if (fact.letter == letter) answers.push_back(fact.value());
    }
  }
  // Like AMD's, it ends no line unless asked: scripts compare the output as it is.
  std::cout << tools::Join(answers, "\n") << (tools::HasAnyOf(chosen, "n") ? "\n" : "");
  return 0;
}

}  // namespace
}  // namespace hipthru::hipcc

int main(int argc, char** argv) {
  try {
    return hipthru::hipcc::Main(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hipconfig: error: " << error.what() << '\n';
    return 1;
  }
}
