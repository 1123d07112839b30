// For tests of what the ROCm-compatible prefix's compiler makes of one source.

#ifndef HIPTHRU_TESTS_SUPPORT_AMD_SOURCE_H_
#define HIPTHRU_TESTS_SUPPORT_AMD_SOURCE_H_

#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {

class AmdSourceTest : public ::testing::Test {
 protected:
  tools::Outcome Compile(const std::string& source, const tools::Command& flags) const {
    work_.Write("source.hip", source);
    tools::Command command = {Prefix() / "rocm/bin/amdclang++", "--offload-arch=gfx1100"};
    tools::Append(command, flags);
    tools::Append(command, {"-x", "hip", "source.hip"});
    return work_.Run(command);
  }

  // The device's pass alone, which takes half the time.
  tools::Outcome CompileDevice(const std::string& source, tools::Command flags) const {
    flags.emplace_back("--offload-device-only");
    return Compile(source, flags);
  }

  Workspace work_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_SUPPORT_AMD_SOURCE_H_
