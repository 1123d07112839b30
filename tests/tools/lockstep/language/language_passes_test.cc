// The code that the language's passes make. amd_language_rocm_test.hip runs it.

#include "tests/support/amd_source.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

using LanguagePassesTest = AmdSourceTest;

TEST_F(LanguagePassesTest, PtxHasLimitsFencesAndNoneOfThePreludesInputs) {
  const tools::Outcome outcome =
      CompileDevice(R"(
      __managed__ int count;
      __global__ void Unbounded(int* p) { __atomic_fetch_add(p, count, __ATOMIC_ACQ_REL); }
      __global__ void __launch_bounds__(128, 4) Bounded() {}
      static __device__ void Unused() { asm volatile("s_nop 0"); })",
                    {"-S", "-o", "-", "--gpu-max-threads-per-block=512"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr(".attribute(.managed)"), HasSubstr(".maxntid 512"),
                    ContainsRegex("maxntid 128\\s+.minnctapersm 4"),
                    ContainsRegex("fence.*atom\\..*fence"), Not(HasSubstr("__hipthru_m"))));
}

TEST_F(LanguagePassesTest, HipsAtomicFunctionsHaveNoFence) {
  const tools::Outcome outcome = CompileDevice(R"(
      __global__ void Update(int* i, unsigned int* u, unsigned long long* wide, float* f, double* d) {
        atomicAdd(i, 1), atomicMax(i, 2), atomicExch(i, 3), atomicCAS(i, 4, 5), atomicInc(u, 6);
        atomicOr(wide, 7), atomicCAS(wide, 8, 9), atomicAdd(f, 1.f), atomicAdd(d, 1.0);
      })",
                                               {"-S", "-o", "-"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("atom."), Not(ContainsRegex("fence|membar|\\.sys"))));
}

TEST_F(LanguagePassesTest, AWaitForAllOfMemoryOrdersStoresForTheHostToo) {
  const auto ptx = [&](const std::string& counters) {
    return CompileDevice("__global__ void Wait() { __builtin_amdgcn_s_waitcnt(" + counters + "); }",
                         {"-S", "-o", "-"})
        .output;
  };
  EXPECT_THAT(ptx("0x3ff0"), HasSubstr("membar.sys"));
  EXPECT_THAT(ptx("0xc07f"), AllOf(HasSubstr("membar.gl"), Not(HasSubstr("membar.sys"))));
}

TEST_F(LanguagePassesTest, UnderFastMathANanStillFailsAComparison) {
  const std::string source = R"(#include <hip/hip_runtime.h>
      __device__ __noinline__ void Count(int* count, float distance) {
        if (distance > 1.5f) atomicAdd(count, 1);
      }
      __global__ void CountFar(int* count, float square) { Count(count, square * rsqrtf(square)); }
      int main() {
        int* count;
        if (hipMallocManaged(&count, sizeof *count) != hipSuccess) return 2;
        *count = 0;
        for (float square : {0.f, 1.f, 4.f}) CountFar<<<1, 1>>>(count, square);
        return hipDeviceSynchronize() != hipSuccess || *count != 1;
      })";
  EXPECT_THAT(CompileDevice(source, {"-ffast-math", "-S", "-o", "-"}).output,
              AllOf(ContainsRegex("setp\\.(leu|gt)\\.f32"), HasSubstr("rsqrt.approx")));
  if (!HasGpu()) return;
  ASSERT_TRUE(Succeeded(Compile(source, {"-ffast-math", "-o", "program"})));
  EXPECT_TRUE(Succeeded(work_.Run({"./program"})));
}

TEST_F(LanguagePassesTest, FunctionsTakeAndReturnFp16) {
  EXPECT_TRUE(Succeeded(Compile(R"(
      __host__ __device__ __attribute__((noinline)) __fp16 Twice(__fp16 x) { return x + x; }
      __global__ void Clamp(__fp16* p, __fp16 most) {
        *p = __builtin_amdgcn_fmed3h(Twice(*p), 0, most);
      })",
                                {"-c"})));
}

TEST_F(LanguagePassesTest, AmdAssemblyIsAnErrorThatSaysSo) {
  const tools::Outcome outcome = CompileDevice(
      "__global__ void Wait() { asm volatile(\"s_waitcnt lgkmcnt(0)\"); }\n"
      "__global__ void Add(float* p) { asm(\"v_add_f32 %0, %0, %0\" : \"+v\"(*p) :: \"vcc\"); }",
      {"-S", "-o", "out"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.output, AllOf(ContainsRegex("source.hip:1:.*'s_waitcnt' is AMD assembly"),
                                    ContainsRegex("source.hip:2:.*'v_add_f32' is AMD assembly")));
}

// Also shows that g++ and clang agree on the vector types' names and registers.
TEST_F(LanguagePassesTest, ManagedVariablesAndKernelsCrossFiles) {
  work_.Write("other.hip", R"(#include <hip/hip_runtime.h>
      extern __managed__ int total;
      __global__ void AddTen() { total += 10; }
      int Peek() { return total; })");
  work_.Write("host.cc", R"(#include <hip/hip_vector_types.h>
      float Last(float1 a, float2 b, float3 c, float4 d, int4 e) { return a.x + b.y + c.z + d.w + e.w; })");
  ASSERT_TRUE(Succeeded(work_.Run({"g++", "-c", "-I" + (Prefix() / "rocm/include").string(),
                                   "-isystem", work_.toolkit().include, "host.cc"})));
  ASSERT_TRUE(Succeeded(Compile(R"(#include <hip/hip_runtime.h>
      __managed__ int total = 5;
      int* held = &total;
      __global__ void AddTen();
      int Peek();
      float Last(float1, float2, float3, float4, int4);
      int main() {
        AddTen<<<1, 1>>>();
        if (hipDeviceSynchronize() != hipSuccess) return 1;
        printf("%d %d %d %g", total, *held, Peek(),
               Last(float1(1), {0, 2}, {0, 0, 4}, {0, 0, 0, 8}, {0, 0, 0, 16}));
      })",
                                {"-fgpu-rdc", "other.hip", "host.o", "-o", "program"})));

  const tools::Outcome outcome = work_.Run({"./program"});
  if (HasGpu()) {
    EXPECT_EQ(outcome.output, "15 15 15 31");
  } else {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("a __managed__ variable needs a GPU"));
  }
}

}  // namespace
}  // namespace hipthru::testing
