// The warning about lanes that may not have rejoined. It rests on what ptxas does and NVIDIA does
// not document, so it is held against real builds, and against the GPU.

#include "tools/hipcc/nvcc/parted_lanes.h"

#include <regex>
#include <set>
#include <string>

#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using hipcc::nvcc::PartedLanes;
using ::testing::IsEmpty;
using ::testing::IsSubsetOf;
using ::testing::Not;
using Names = std::set<std::string>;

constexpr const char* kSource = "tests/tools/hipcc/testdata/parted_lanes.hip";

Names Matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  Names names;
  for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
    names.insert((*match)[1]);
  return names;
}

Names KernelsMarked(const std::string& mark) {
  const Names kernels = Matches(ReadFile(SourcePath(kSource)),
                                R"(void (\w+)\(Words\* words\) \{ +// )" + mark + "\n");
  EXPECT_THAT(kernels, Not(IsEmpty()));
  return kernels;
}

Names KernelsWarnedOf(const Workspace& workspace, tools::Command options) {
  tools::Append(options, {SourcePath(kSource), "-o", "output"});
  const tools::Outcome outcome = workspace.Hipcc(options);
  EXPECT_TRUE(Succeeded(outcome));
  return Matches(outcome.output,
                 R"(kernel '(\w+)', lanes .* amdclang\+\+ \[-Whipthru-wavefront\])");
}

TEST(PartedLanesWarning, FollowsWhatPtxasDidForTheGpu) {
  const Workspace workspace;
  const Names parting = KernelsMarked(workspace.toolkit().version >= 13000 ? "parts" : "parts.*");
  EXPECT_EQ(KernelsWarnedOf(workspace, {"--genco", "--offload-arch=sm_90"}), parting);
  // Here a function that is not inlined has machine code of its own.
  EXPECT_EQ(KernelsWarnedOf(workspace, {"--genco", "--offload-arch=sm_90", "-fgpu-rdc", "-g"}),
            parting);
}

TEST(PartedLanesWarning, HoldsForEveryGpuThatTheCodeIsFor) {
  const Workspace workspace;
  for (const char* targets : {"--offload-arch=sm_80,sm_90", "--offload-arch=compute_75"})
    EXPECT_EQ(KernelsWarnedOf(workspace, {"--genco", targets}), KernelsMarked("parts.*"));
}

TEST(PartedLanesWarning, EndsWithEitherOptionThatMakesLanesRejoin) {
  const Workspace workspace;
  for (const char* option : {"-freconverge-lanes", "-DHIPTHRU_FULL_WARP_MASK"})
    EXPECT_THAT(KernelsWarnedOf(workspace, {"--genco", "--offload-arch=compute_75", option}),
                IsEmpty());
}

using PartedLanesTest = GpuTest;

TEST_F(PartedLanesTest, NoKernelGoesWrongWithoutAWarning) {
  const Workspace workspace;
  const Names warned = KernelsWarnedOf(workspace, {});
  const tools::Outcome outcome = workspace.Run({"./output"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_THAT(Matches(outcome.output, R"((\w+))"), IsSubsetOf(warned));
}

TEST_F(PartedLanesTest, TheOptionThatTheWarningNamesPutsAllRight) {
  const Workspace workspace;
  KernelsWarnedOf(workspace, {"-freconverge-lanes"});
  const tools::Outcome outcome = workspace.Run({"./output"});
  EXPECT_TRUE(Succeeded(outcome));
  EXPECT_EQ(outcome.output, "");
}

bool CanPartIn(const std::string& body, const std::string& before = "") {
  PartedLanes parted;
  parted.AddPtx(before + ".visible .entry k(.param .u64 k_0)\n.maxntid 32, 1, 1\n{\n" + body +
                "\n}");
  return parted.CanBeIn("k");
}

const std::string kSpin = "L: ld.volatile.u32 %r, [p]; @%p bra L;";
const std::string kAsk = "activemask.b32 %r;";

TEST(PartedLanesInPtx, FollowsJumps) {
  EXPECT_FALSE(CanPartIn(kSpin + "ret;" + kAsk));
  EXPECT_TRUE(CanPartIn(kSpin + "@%p ret;" + kAsk));
  EXPECT_FALSE(CanPartIn(kSpin + "bra.uni END;" + kAsk + "END:"));
  const std::string choice = "T: .branchtargets A, B; brx.idx %r, T; A: ret;";
  EXPECT_TRUE(CanPartIn(kSpin + choice + "B: " + kAsk));
  EXPECT_FALSE(CanPartIn(kSpin + choice + kAsk + "B: ret;"));
}

TEST(PartedLanesInPtx, CountsOnlyABarrierThatAllPass) {
  EXPECT_FALSE(CanPartIn(kSpin + "bar.warp.sync -1;" + kAsk));
  EXPECT_TRUE(CanPartIn(kSpin + "@%p bar.warp.sync -1;" + kAsk));
  EXPECT_TRUE(CanPartIn(kSpin + "@%p bra PAST; bar.warp.sync -1; PAST: " + kAsk));
  EXPECT_TRUE(CanPartIn(kSpin + "bar.warp.sync 65535;" + kAsk));
}

TEST(PartedLanesInPtx, FollowsCallsThatRecur) {
  const std::string functions =
      ".extern .func (.param .b32 r) vprintf(.param .b64 a);\n"
      ".func (.param .b32 r) f() { @%p call.uni (r), f, (); red.add.u32 [p], 1; ret; }\n";
  EXPECT_TRUE(CanPartIn("call.uni (r),\nf,\n();" + kAsk, functions));
  const std::string pair =
      ".func g() { call.uni h, (); } .func h() { @%p call.uni g, (); atom.inc.u32 %r, [p], 1; }";
  EXPECT_TRUE(CanPartIn("call.uni g, ();" + kAsk, pair));
  EXPECT_TRUE(CanPartIn("call.uni h, ();" + kAsk, pair));
  EXPECT_FALSE(CanPartIn("call.uni (r),\nvprintf,\n(a);" + kAsk, functions));
}

TEST(PartedLanesInPtx, PassesOverCommentsAndFileNames) {
  EXPECT_TRUE(CanPartIn(kSpin + "// ret; }\n.loc 1 2 3\n{\n" + kAsk + "\n}",
                        ".file 1 \"my (old/a.hip\"\r\n"));
}

TEST(PartedLanesInPtx, TakesACubinThatItCannotReadForNone) {
  const std::string unended = ".entry k() {" + kSpin + kAsk;
  for (const char* bytes : {"", "\177ELF", "no cubin"}) {
    PartedLanes parted;
    parted.AddCubin(bytes);
    parted.AddPtx(unended);
    EXPECT_TRUE(parted.CanBeIn("k"));
  }
}

}  // namespace
}  // namespace hipthru::testing
