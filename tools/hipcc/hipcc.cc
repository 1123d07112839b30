// hipcc: builds HIP code for NVIDIA GPUs, from a command line written for AMD's compiler.
//
// In PREFIX/bin it runs nvcc. The same program in PREFIX/rocm runs clang, and is also amdclang++
// and amdclang there.

#include <csignal>
#include <exception>
#include <filesystem>
#include <iostream>

#include "lib/common/text.h"
#include "tools/hipcc/clang/driver.h"
#include "tools/hipcc/installation.h"
#include "tools/hipcc/nvcc/driver.h"
#include "tools/hipcc/options/parse.h"
#include "tools/hipcc/options/response_file.h"

namespace hipthru::hipcc {
namespace {

Words FlagsFrom(const char* variable) { return SplitArguments(Environment(variable), variable); }

// With the flags that AMD's hipcc takes from the environment.
Request ReadHipccRequest(Words arguments) {
  tools::Append(arguments, FlagsFrom("HIPCC_COMPILE_FLAGS_APPEND"));
  Request request =
      Parse(ExpandResponseFiles(arguments), Language::kHip, FlagsFrom("HIPCC_LINK_FLAGS_APPEND"));
  request.verbose |= !Environment("HIPCC_VERBOSE").empty() && Environment("HIPCC_VERBOSE") != "0";
  return request;
}

int Main(const std::string& name, const Words& arguments) {
  if (!IsRocmPrefix(FindPrefix())) return nvcc::Drive(ReadHipccRequest(arguments));
  if (name.find("hipcc") != std::string::npos)
    return clang::Drive(ReadHipccRequest(arguments), clang::Program::kHipcc);
  const bool is_cxx = name.find("++") != std::string::npos;
  return clang::Drive(Parse(ExpandResponseFiles(arguments), Language::kCxx),
                      is_cxx ? clang::Program::kClangxx : clang::Program::kClang);
}

}  // namespace
}  // namespace hipthru::hipcc

int main(int argc, char** argv) {
  const std::string name = std::filesystem::path(argv[0]).filename();
  // If it is inherited as ignored, neither we nor the compilers can tell how a child ended.
  std::signal(SIGCHLD, SIG_DFL);
  try {
    return hipthru::hipcc::Main(name, {argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << name << ": error: " << error.what() << '\n';
    return 1;
  }
}
