// hipcc's own warnings, from real runs of nvcc: they rest on files that NVIDIA does not document.

#include <map>
#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::HasSubstr;
using Lines = std::map<int, std::string>;

class Review : public ::testing::Test, protected Workspace {
 protected:
  // hipcc's warnings about a.hip, by line.
  Lines Warnings(tools::Command flags) const {
    flags.emplace_back("a.hip");
    const tools::Outcome outcome = Hipcc(flags);
    EXPECT_TRUE(Succeeded(outcome));
    Lines warnings;
    for (const std::string& line : tools::Split(outcome.output, '\n')) {
      if (!tools::Holds(line, "[-Whipthru-")) continue;
      EXPECT_THAT(line, ::testing::StartsWith("a.hip:"));
      warnings[std::stoi(line.substr(line.find(':') + 1))] += line;
    }
    return warnings;
  }

  static auto At(int line, const std::string& words) {
    return ::testing::Pair(line, HasSubstr(words));
  }
};

TEST_F(Review, NamesWhatNvccLeavesOutAtTheProgramsLine) {
  const std::string source = ReadFile(SourcePath("tests/tools/hipcc/testdata/miscompiled.hip"));
  Write("a.hip", source);
  Lines warnings = Warnings({"-c"});
  int number = 0;
  for (const std::string& line : tools::Split(source, '\n')) {
    const std::string& warning = warnings[++number];
    const std::string mark = "// warns: ";
    if (tools::Holds(line, mark)) {
      EXPECT_THAT(warning, HasSubstr(line.substr(line.find(mark) + mark.size()))) << line;
      EXPECT_THAT(warning, HasSubstr("amdclang++ [-Whipthru-miscompile]"));
    } else {
      EXPECT_EQ(warning, "") << line;
    }
  }
}

TEST_F(Review, NamesWhatTheFlagsPromiseAndKernelsDoNotGet) {
  Write("a.hip", R"(__global__ void Sum(int* p) {
  *p += __shfl_xor(*p, 32);
  *p += __ballot(*p) + warpSize;
  while (atomicCAS(p, 0, 1) != 0) continue;
})");
  using ::testing::ElementsAre;
  EXPECT_THAT(Warnings({"-c", "-Werror", "--offload-arch=gfx90a:xnack-,gfx942", "-fwrapv", "-G"}),
              ElementsAre(At(1, "ignores -fwrapv"), At(2, "64 lanes on gfx90a"), At(4, "hangs")));
  // Code for both widths cannot assume either.
  EXPECT_THAT(Warnings({"--genco", "--offload-arch=gfx90a,gfx1100", "-ftrapv", "-fwrapv",
                        "-fno-wrapv", "-G", "-fno-reconverge-lanes", "--keep"}),
              ElementsAre(At(1, "ignores -ftrapv")));
  EXPECT_THAT(Warnings({"--genco", "--offload-arch=gfx90a", "-fwrapv", "-Wno-hipthru-miscompile"}),
              ElementsAre(At(2, "64 lanes")));
}

TEST_F(Review, LooksAtWhatAnotherFilesKernelMayCall) {
  Write("a.hip", R"(constexpr int kTable[] = {1, 2};
constexpr int Get(int i) { return kTable[i]; }
__device__ int Exported(int i) { return Get(i); })");
  EXPECT_THAT(Warnings({"--genco", "-fgpu-rdc", "--offload-arch=sm_80,sm_90"}),
              ::testing::ElementsAre(At(2, "device function 'Exported'")));
}

TEST_F(Review, IsSilentAboutThrustAndHipcub) {
  Write("a.hip", R"(#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <hipcub/warp/warp_reduce.hpp>
__global__ void Sum(int* p) {
  __shared__ hipcub::WarpReduce<int>::TempStorage storage;
  thrust::fill(thrust::seq, p, p + 3, hipcub::WarpReduce<int>(storage).Sum(*p));
}
void Fill(int* p) { thrust::fill(thrust::device, p, p + 9, 1); })");
  EXPECT_THAT(Warnings({"--genco", "--offload-arch=gfx90a"}), ::testing::IsEmpty());
}

TEST_F(Review, PointsAtTheProgramsLambdaWhereTheKernelIsThrusts) {
  Write("a.hip", R"(#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
void Vote(int* p) {
  thrust::for_each(thrust::device, p + 1, p + 9, [p] __device__(int& word) {
    while (atomicCAS(p, word, word + 1) != word) ++word;
    word = __any(word);
  });
})");
  EXPECT_THAT(Warnings({"--genco", "--offload-arch=sm_90"}),
              ::testing::ElementsAre(At(6, "lanes may still be apart")));
}

}  // namespace
}  // namespace hipthru::testing
