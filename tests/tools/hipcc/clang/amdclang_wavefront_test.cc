// The ROCm-compatible prefix keeps a whole program to one width of wavefront.

#include "tests/support/amd_source.h"

namespace hipthru::testing {
namespace {

using ::testing::HasSubstr;

class AmdWavefront : public AmdSourceTest {
 protected:
  tools::Outcome Amdclang(tools::Command arguments) const {
    arguments.insert(arguments.begin(), Prefix() / "rocm/bin/amdclang++");
    return work_.Run(arguments);
  }

  // What hipGetDeviceProperties reports, asked in a way that needs no GPU.
  void SetUp() override {
    work_.Write("ask.c", R"(
      #include <hip/hip_runtime_api.h>
      int main(void) {
        struct hipthru_detail_gfx_target target;
        if (hipthru_detail_find_gfx_target(&target) != hipSuccess) return 3;
        printf("%s %d.%d %d", target.name, target.major, target.minor, target.lanes);
      })");
    work_.Write("kernels.hip", "#include <hip/hip_runtime.h>");
  }

  void BuildAsker() const {
    ASSERT_TRUE(Succeeded(work_.Run({"gcc", "-I", Prefix() / "rocm/include", "-isystem",
                                     work_.toolkit().include, "-c", "ask.c"})));
  }

  std::string Answer(const std::string& variable) const {
    return work_.Run({"env", "HIPTHRU_GFX_TARGET=" + variable, "./ask"}).output;
  }
};

TEST_F(AmdWavefront, WithoutKernelsTheEnvironmentNamesTheTarget) {
  BuildAsker();
  ASSERT_TRUE(Succeeded(Amdclang({"--hip-link", "ask.o", "-o", "ask"})));
  EXPECT_EQ(Answer(""), "gfx1100 11.0 32");
  EXPECT_EQ(Answer("gfx942:xnack+"), "gfx942 9.4 64");
  EXPECT_EQ(Answer("gfx90a"), "gfx90a 9.0 64");
  EXPECT_EQ(Answer("gfx1030"), "gfx1030 10.3 32");
  EXPECT_EQ(Answer("gfx10-3-generic"), "gfx10-3-generic 10.3 32");
  for (const char* bad : {"sm_90", "gfx9", "gfxabcd", "gfx110000"}) {
    EXPECT_THAT(Answer(bad), HasSubstr("not an AMD target")) << bad;
  }
}

TEST_F(AmdWavefront, AHostFileLearnsTheKernelsTargetAndWidthsDoNotMix) {
  BuildAsker();
  ASSERT_TRUE(Succeeded(Amdclang({"--offload-arch=gfx1030", "-mwavefrontsize64", "-fPIC", "-shared",
                                  "kernels.hip", "-o", "libwide.so"})));
  const tools::Command link = {"--hip-link",   "ask.o", "-Wl,--no-as-needed",
                               "./libwide.so", "-o",    "ask"};
  ASSERT_TRUE(Succeeded(Amdclang(link)));
  EXPECT_EQ(Answer("gfx1100"), "gfx1030 10.3 64");

  ASSERT_TRUE(
      Succeeded(Amdclang({"--offload-arch=gfx1100", "-c", "kernels.hip", "-o", "narrow.o"})));
  tools::Command mixed = link;
  mixed.emplace_back("narrow.o");
  ASSERT_TRUE(Succeeded(Amdclang(mixed)));
  const tools::Outcome outcome = work_.Run({"./ask"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("kernels.hip was compiled for gfx1030 with 64 lanes, but "
                                        "another part of this program for gfx1100 with 32"));
}

TEST_F(AmdWavefront, WhatSuitsTheOtherWidthIsAnError) {
  work_.Write("masks.hip", R"(
    #include <hip/hip_runtime.h>
    __global__ void Kernel(int* p) {
      *p = __shfl_down_sync(0xffffffff, *p, 1) + __builtin_amdgcn_mov_dpp(*p, 0x131, 15, 15, true);
    })");
  const tools::Outcome masks =
      Amdclang({"--offload-arch=gfx90a", "--offload-device-only", "-fsyntax-only", "masks.hip"});
  EXPECT_NE(masks.status, 0);
  EXPECT_THAT(masks.output, HasSubstr("the mask must be a 64-bit integer"));
  EXPECT_THAT(masks.output, HasSubstr("no AMD GPU has this DPP control"));

  const tools::Outcome matrix = CompileDevice(R"(
    #include <hip/hip_runtime.h>
    __global__ void Kernel(double* p) { *p = __builtin_amdgcn_mfma_f64_4x4x4f64(*p, *p, *p, 0, 0, 0); })",
                                              {"-S"});
  EXPECT_NE(matrix.status, 0);
  EXPECT_THAT(matrix.output, HasSubstr("for wavefronts of the other width"));
}

}  // namespace
}  // namespace hipthru::testing
