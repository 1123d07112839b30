// Runs the plug-in on each file of testdata/, and has FileCheck hold the result against its
// comments. The files only declare the runtime, so its calls are still there to be seen.

#include "tests/support/toolchain.h"
#include "tools/hipcc/clang/llvm.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;

using LockstepIrTest = ::testing::TestWithParam<const char*>;

TEST_P(LockstepIrTest, MatchesItsChecks) {
  const fs::path bin = hipcc::FindLlvm(Prefix() / "rocm").bin;
  fs::path file_check = bin / "FileCheck";
  if (!fs::exists(file_check)) file_check = bin / "../libexec/llvm/FileCheck";  // conda-forge's.
  if (!fs::exists(file_check)) GTEST_SKIP() << "this LLVM has no FileCheck";

  const std::string input = SourcePath("tests/tools/lockstep/testdata/") + GetParam() + ".ll";
  const fs::path plugin = Prefix() / "rocm/lib/hipthru/lockstep.so";
  const Workspace work;
  ASSERT_TRUE(Succeeded(work.Run({bin / "opt", "-load-pass-plugin=" + plugin.string(),
                                  "-passes=lockstep,verify", "-S", input, "-o", "out.ll"})));
  EXPECT_TRUE(Succeeded(work.Run({file_check, "--input-file=out.ll", input})));
}

INSTANTIATE_TEST_SUITE_P(Files, LockstepIrTest,
                         ::testing::Values("left_alone", "meetings", "control_flow", "calls"),
                         [](const auto& file) { return file.param; });

}  // namespace
}  // namespace hipthru::testing
