// Which macros the program's files see, and which the implementation's.

#include "tests/support/amd_source.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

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

TEST_F(MacroScopesTest, OurMacrosKeepTheirMeaningUnderAProgramsStandIns) {
  work_.Write("kit/hipblas_probe.h",
              "#define cublasCreate cublasCreate_v2\n"
              "#define hipblasCreate cublasCreate\n"
              "#define HIPBLAS_OP_N CUBLAS_OP_N\n"
              "#define HIPBLAS_OP_T CUBLAS_OP_T\n");
  const tools::Outcome outcome = CompileDevice(R"(
      #define CUBLAS_OP_T HIPBLAS_OP_T
      #include <hipblas_probe.h>
      #define cublasCreate hipblasCreate
      #define CUBLAS_OP_N HIPBLAS_OP_N
      uses: cublasCreate hipblasCreate CUBLAS_OP_N HIPBLAS_OP_N HIPBLAS_OP_T)",
                                               {"-E", "-P", "-idirafter", "kit", "-Werror"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_THAT(outcome.output.substr(outcome.output.rfind("uses:")),
              HasSubstr("cublasCreate_v2 cublasCreate_v2 CUBLAS_OP_N CUBLAS_OP_N CUBLAS_OP_T"));
}

TEST_F(MacroScopesTest, AProgramMayDeclareCudasNames) {
  EXPECT_TRUE(Succeeded(CompileDevice(R"(
      typedef char cudaError_t;
      using cudaStream_t = short;
      constexpr auto cudaSuccess = 7;
      constexpr const char* cudaGetErrorString(cudaError_t) { return "own"; }
      static __device__ constexpr unsigned int __vcmpeq4(unsigned int, unsigned int) { return 5; }
      static_assert(sizeof(cudaError_t) + sizeof(cudaStream_t) + cudaSuccess == 10);
      static_assert(*cudaGetErrorString(0) == 'o' && __vcmpeq4(0, 0) == 5);

      // Its own names, and CUDA's where it only uses them, stay as they are.
      extern int cuCount;
      constexpr int* kEarly = &cuCount;
      int cuCount = 1;
      static_assert(kEarly == &cuCount);
      auto* synchronize = &cudaDeviceSynchronize;
      int Wait() { return cudaDeviceSynchronize(); })",
                                      {"-fsyntax-only"})));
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

}  // namespace
}  // namespace hipthru::testing
