// The manual's ways to make lanes rejoin. Each is an option of hipcc, so each case builds a
// program.

#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using WarpMaskTest = GpuTest;

void ExpectLanesToRejoin(tools::Command options) {
  const Workspace workspace;
  tools::Append(options, {SourcePath("tests/hip/nvidia_detail/wave/testdata/yielding_lanes.hip"),
                          "-o", "program"});
  ASSERT_TRUE(Succeeded(workspace.Hipcc(options)));
  EXPECT_EQ(workspace.Run({"./program"}).output, "right\n");
}

TEST_F(WarpMaskTest, AFullMaskWaitsForLanesThatYielded) {
  ExpectLanesToRejoin({"-DHIPTHRU_FULL_WARP_MASK"});
}

// NVIDIA does not document the option of ptxas behind this one, so only a test can tell that a
// toolkit still has it.
TEST_F(WarpMaskTest, LanesThatCannotYieldRejoinInsideABranchToo) {
  ExpectLanesToRejoin({"-freconverge-lanes", "-DCALLERS=20"});
}

TEST_F(WarpMaskTest, LanesRejoinUnaskedInADebugBuild) {
  ExpectLanesToRejoin({"-G", "-DCALLERS=20", "--offload-arch=compute_75"});
}

}  // namespace
}  // namespace hipthru::testing
