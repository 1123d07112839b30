// The builtins that only the host's pass declares.

#include "tests/support/amd_source.h"

namespace hipthru::testing {
namespace {

using HostBuiltinsTest = AmdSourceTest;

TEST_F(HostBuiltinsTest, CodeForAnotherGpuNeedOnlyBeHiddenFromTheDevice) {
  EXPECT_TRUE(Succeeded(Compile(R"(
      __device__ unsigned __builtin_amdgcn_s_get_waveid_in_workgroup() { return 0; }
      __device__ unsigned Own() { return __builtin_amdgcn_s_get_waveid_in_workgroup(); }
      #if defined(__gfx1250__) || !defined(__HIP_DEVICE_COMPILE__)
      __device__ float Later(__amdgpu_named_workgroup_barrier_t* barrier) {
        __builtin_amdgcn_s_barrier_join(barrier);
        auto pair = __builtin_amdgcn_cvt_scalef32_pk_f32_fp4(1, 2.f, 0);
        return pair[1] * __builtin_amdgcn_cluster_id_x() + __builtin_amdgcn_workitem_id_x();
      }
      #endif)",
                                {"-c", "-Wall", "-Werror"})));
}

TEST_F(HostBuiltinsTest, AKernelCannotUseOne) {
  const tools::Outcome outcome =
      Compile("__global__ void Id(int* p) { *p = __builtin_amdgcn_cluster_id_x(); }", {"-c"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.output, ::testing::HasSubstr("undeclared identifier"));
}

}  // namespace
}  // namespace hipthru::testing
