// Which macros the program's files see, and which the implementation's.

#include "tests/support/amd_source.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class MacroScopesTest : public AmdSourceTest {
 protected:
  // A folder that passes for a toolkit's, shared with another package.
  MacroScopesTest() {
    work_.Write("kit/crt/host_config.h", "");
    work_.Write("kit/cublas_probe.h", "kit: __CUDA_ARCH__ cudaMalloc cudaFree CUB_SETTING\n");
    work_.Write("kit/eigen.h", "neighbour: __CUDA_ARCH__\n");
    work_.Write("own/cuda/util.h", "own: __CUDA_ARCH__\n");
  }
};

TEST_F(MacroScopesTest, EachSideKeepsItsOwnDefinitions) {
  const tools::Outcome outcome = CompileDevice(
      R"(before: __CUDACC__ __CUDA_ARCH__ CUDART_VERSION __NVPTX__ HIPTHRU_SM_
         #define __CUDA_ARCH__ 1300
         #define cudaMalloc hipMalloc
         #define CUB_SETTING on
         #include <cublas_probe.h>
         #include <eigen.h>
         #include <cuda/util.h>
         after: __CUDA_ARCH__ cudaMalloc cudaFree)",
      {"-E", "-P", "--offload-arch=sm_80", "-idirafter", "kit", "-Iown", "-DcudaFree=hipFree",
       "-Werror"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_THAT(outcome.output.substr(outcome.output.rfind("before:")),
              AllOf(HasSubstr("before: __CUDACC__ __CUDA_ARCH__ CUDART_VERSION __NVPTX__ 800"),
                    HasSubstr("kit: 800 cudaMalloc cudaFree on"), HasSubstr("neighbour: 1300"),
                    HasSubstr("own: 1300"), HasSubstr("after: 1300 hipMalloc hipFree")));
}

TEST_F(MacroScopesTest, ThrustCompilesAfterAProgramsStandInsForCuda) {
  EXPECT_TRUE(Succeeded(CompileDevice(R"(
      #define cudaError_t hipError_t
      #define cudaStream_t hipStream_t
      #define cudaSuccess hipSuccess
      #include <thrust/complex.h>
      #include <thrust/device_malloc.h>
      #include <hip/hip_runtime.h>
      #ifdef __CUDACC__
      #error
      #endif
      __global__ void Square(thrust::complex<float>* z) { *z = *z * *z; }
      cudaError_t Wait(cudaStream_t stream) { return hipStreamSynchronize(stream); })",
                                      {"-fsyntax-only"})));
}

TEST_F(MacroScopesTest, AMalformedPragmaIsAnError) {
  const tools::Outcome outcome = CompileDevice("#pragma hipthru show ONE\n", {"-E", "-o", "out"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("expected 'hide NAME...' or 'show NAME SOURCE'"));
}

using AssemblyNoteTest = AmdSourceTest;

TEST_F(AssemblyNoteTest, FollowsOnlyAmdsConstraints) {
  const tools::Outcome outcome = CompileDevice(
      "__device__ void Amd(int x) { asm(\"v_mov_b32 %0, 0\" : \"=v\"(x)); }\n"
      "__device__ void Typo(int x) { asm(\"mov.b32 %0, 0;\" : \"=Q\"(x)); }\n",
      {"-fsyntax-only"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("source.hip:1:54: note: this is AMD assembly"),
                    HasSubstr("source.hip:2:54: error"), Not(HasSubstr("2:54: note"))));
}

}  // namespace
}  // namespace hipthru::testing
