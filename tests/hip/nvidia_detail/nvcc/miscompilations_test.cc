// What nvcc alone gets wrong, and hipcc and these headers make right. Each case needs flags of its
// own, so each builds a program. Without a GPU, hipcc's warnings still tell if anything is missing.

#include <string>

#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::HasSubstr;

class Miscompilations : public ::testing::Test, protected Workspace {
 protected:
  void BuildQuietly(const std::string& name, tools::Command flags) const {
    tools::Append(flags, {"-Wall", "-Wextra", "-Werror", "-o", "program",
                          SourcePath("tests/hip/nvidia_detail/nvcc/testdata/" + name)});
    const tools::Outcome built = Hipcc(flags);
    EXPECT_TRUE(Succeeded(built));
    EXPECT_EQ(built.output, "");
  }

  void ExpectOnGpu(const std::string& output) const {
    SkipWithoutGpu();
    if (HasGpu()) {
      EXPECT_EQ(Workspace::Run({"./program"}).output, output);
    }
  }
};

TEST_F(Miscompilations, TheStandardLibraryGivesTheHostsResults) {
  BuildQuietly("standard_library.hip", {"-std=c++20"});
  ExpectOnGpu("done\n");
}

TEST_F(Miscompilations, FastMathIsClangs) {
  BuildQuietly("fast_math.hip", {"-ffast-math", "--offload-arch=compute_75", "--keep"});
  EXPECT_THAT(Read("fast_math.ptx"), HasSubstr("sin.approx"));
  ExpectOnGpu("9 -27 81 -243 1 46212 10000 70 ");
}

}  // namespace
}  // namespace hipthru::testing
