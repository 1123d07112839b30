// hipcc: builds HIP code for NVIDIA GPUs, from a command line written for AMD's compiler.

#include <exception>
#include <iostream>

#include "tools/common/text.h"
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

int Main(const Words& arguments) { return nvcc::Drive(ReadHipccRequest(arguments)); }

}  // namespace
}  // namespace hipthru::hipcc

int main(int argc, char** argv) {
  try {
    return hipthru::hipcc::Main({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "hipcc: error: " << error.what() << '\n';
    return 1;
  }
}
