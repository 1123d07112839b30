// The clang commands that AMD's command lines become. Nothing is run.

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipcc/clang/plan.h"
#include "tools/hipcc/options/parse.h"
#include "tools/hipcc/options/response_file.h"

namespace hipthru::hipcc::clang {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Each command, with a space before and after every word.
std::vector<std::string> Commands(const std::string& line, Program program = Program::kClangxx) {
  Machine machine;
  machine.prefix = "/rocm";
  machine.toolkit = {"nvcc", "/cuda", "/cuda/include", "/cuda/lib", 13000};
  machine.gpu_targets = [] { return std::vector<GpuTarget>{{"80", true}, {"90", true}}; };
  machine.scratch_folder = [] { return "/scratch"; };
  const Request request = Parse(SplitArguments(line, "test"),
                                program == Program::kHipcc ? Language::kHip : Language::kCxx);
  const Compiler compiler = {program,
                             {"/llvm/bin", "/llvm/lib"},
                             "/usr/lib/gcc/x86_64-linux-gnu/12",
                             ChooseGfxTarget(request, ParseGfxTarget("gfx1100"))};
  std::vector<std::string> lines;
  for (const tools::Command& command : Plan(request, compiler, machine).commands)
    lines.push_back(" " + tools::Join(command, " ") + " ");
  return lines;
}

std::string Compile(const std::string& flags) { return Commands(flags + " -c a.hip").at(0); }

auto Has(const std::string& words) { return HasSubstr(" " + words + " "); }

auto IsHip() { return AllOf(Has("-x cuda"), Has("-D__HIP__=1"), HasSubstr("lockstep.so")); }

TEST(ClangPlan, OnlyHipccTakesCxxFilesForHip) {
  EXPECT_THAT(Commands("-c a.cpp b.hip -x hip c.cpp"),
              ElementsAre(IsHip(), IsHip(), AllOf(Has("a.cpp"), Not(Has("-D__HIP__=1")))));
  EXPECT_THAT(Commands("-std=c++20 -c a.cpp b.c", Program::kHipcc),
              ElementsAre(AllOf(IsHip(), Has("-O3"), Has("-std=c++20")),
                          AllOf(Has("-x c b.c"), Not(Has("-std=c++20")))));
}

TEST(ClangPlan, TheGfxTargetSetsTheMacrosAndTheWidth) {
  EXPECT_THAT(Compile("--offload-arch=gfx90a:xnack-"),
              AllOf(Has("-DHIPTHRU_WAVEFRONT_SIZE_=64"), Has("-Xarch_device -D__gfx90a__=1"),
                    Has("-Xarch_device -D__GFX9__=1"), Has("-DHIPTHRU_GFX_TARGET_=\"gfx90a\""),
                    Has("--offload-arch=sm_80 --offload-arch=sm_90")));
  EXPECT_THAT(Compile(""), Has("-D__AMDGCN_WAVEFRONT_SIZE=32"));
  EXPECT_THAT(Compile("-mwavefrontsize64"), Has("-DHIPTHRU_WAVEFRONT_SIZE_=64"));
  EXPECT_THAT(Compile("--offload-arch=gfx10-3-generic"), Has("-D__gfx10_3_generic__=1"));
}

TEST(ClangPlan, OfSeveralGfxTargetsTheUsualOrTheNarrowerIsTaken) {
  EXPECT_THAT(Compile("--offload-arch=gfx942,gfx90a"), Has("-D__gfx942__=1"));
  EXPECT_THAT(Compile("--offload-arch=gfx942,gfx1030"), Has("-D__gfx1030__=1"));
  EXPECT_THAT(Compile("--offload-arch=gfx1030,gfx1100"), Has("-D__gfx1100__=1"));
}

TEST(ClangPlan, WhatOnlyAmdsBackEndKnowsLeavesNoTrace) {
  EXPECT_EQ(Commands("--hip-link -munsafe-fp-atomics -mllvm -amdgpu-early-inline-all=true -mcumode "
                     "-Xclang -fallow-half-arguments-and-returns "
                     "-Xarch_device -mno-xnack --rocm-path=/opt/rocm a.hip"),
            Commands("a.hip"));
}

TEST(ClangPlan, ClangsOwnFlagsPassInOrder) {
  const std::string flags =
      "-O1 -DA=1 -I x -Xclang -foo -fshort-enums -Xarch_host -march=native -mllvm -unroll-count=2";
  EXPECT_THAT(Compile(flags), Has(flags));
}

TEST(ClangPlan, LibrariesBecomeCudasButForOurOwn) {
  EXPECT_THAT(Commands("a.o -lhipblas -lm -lhiprtc"),
              ElementsAre(AllOf(Has("a.o -lcublas -lm -lhiprtc"), Has("-rpath=/rocm/lib"),
                                Has("-rpath=/cuda/lib"), Has("-lcudart"))));
}

TEST(ClangPlan, RelocatableCodeIsLinkedForTheDeviceFirst) {
  EXPECT_THAT(
      Commands("-fgpu-rdc a.hip -o app"),
      ElementsAre(Has("-fgpu-rdc"), Has("-dlink"), Has("/scratch/1-device_code.o /scratch/0-a.o")));
}

TEST(ClangPlan, WhatIsNotHipGoesToClangAsItWasWritten) {
  EXPECT_THAT(Commands("-dM -E -"), ElementsAre(AllOf(Has("- -E"), Not(HasSubstr("prelude")))));
  EXPECT_THAT(Commands("-std=gnu11 -x c-header -c a.h", Program::kClang),
              ElementsAre(Has("-std=gnu11 -x c-header a.h -c")));
  EXPECT_THAT(Commands("--serialize-diagnostics a.dia -M -E a.cpp"),
              ElementsAre(Has("--serialize-diagnostics a.dia a.cpp -M")));
  EXPECT_THAT(Commands("a.hpp -o a.pch"), ElementsAre(Not(Has("-lcudart"))));
}

TEST(ClangPlan, OneSidesLevelLeavesTheOthersDefault) {
  EXPECT_THAT(Compile("-Xarch_host -O2"), Has("-Xarch_device -O3"));
  EXPECT_THAT(Compile("-O1"), Not(Has("-O3")));
}

TEST(ClangPlan, TheRuntimeIsLinkedWhereItIsNamed) {
  EXPECT_THAT(Commands("-shared -nostdlib a.o"), ElementsAre(Not(Has("-lcudart"))));
  EXPECT_THAT(Commands("-shared -nostdlib a.o -lamdhip64"),
              ElementsAre(Has("-Wl,--no-as-needed -lcudart")));
  EXPECT_THAT(Commands("-nostdlib++ a.o"), ElementsAre(Has("-lcudart")));
}

TEST(ClangPlan, ACodeObjectsPtxasGetsEveryOptionOnce) {
  EXPECT_THAT(Commands("--genco -fgpu-rdc -Xptxas -O1 -Xcuda-ptxas -Werror "
                       "-Rpass-analysis=kernel-resource-usage a.hip")
                  .at(1),
              Has("--compile-only --maxrregcount=64 -O1 -Werror --verbose"));
}

TEST(ClangPlan, ARuleForMakeNamesTheProduct) {
  EXPECT_THAT(Commands("-MD a.hip -o app").at(0), Has("-MF app.d -MQ app"));
}

TEST(ClangPlan, WhatCannotBeHonouredIsNamed) {
  const std::pair<const char*, const char*> cases[] = {
      {"--offload-arch=gfx90a -fno-lockstep a.hip", "64 lanes"},
      {"--offload-arch=gfxfast a.hip", "'gfxfast' is no AMD target"},
      {"--gpu-max-threads-per-block=0 a.hip", "1 to 1024"},
      {"-fopenmp-targets=amdgcn-amd-amdhsa a.cpp", "OpenMP offloading"},
      {"-arch=sm_90 a.hip", "--offload-arch=sm_90"},
      {"-ptx a.hip", "it is nvcc's"},
      {"-c a.hip b.hip -o a.o", "several sources"},
      {"-c", "no input files"}};
  for (const auto& test : cases) {
    EXPECT_THAT([&] { Commands(test.first); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(test.second)));
  }
}

}  // namespace
}  // namespace hipthru::hipcc::clang
