// The ROCm-compatible prefix's programs, run as a build written for AMD runs them.

#include <string>

#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using tools::Command;

// Without the runtime's header, a source compiles in a fraction of the time.
constexpr char kBare[] = R"(
#ifdef __HIP_DEVICE_COMPILE__
int seen_by_device = __AMDGCN_WAVEFRONT_SIZE;
#else
int seen_by_host = __AMDGCN_WAVEFRONT_SIZE;
#endif
extern "C" __global__ void roots(float* p) { *p = sqrtf(p[0]) / p[1]; }
)";

constexpr char kCallee[] = "__device__ int Triple(int x) { return 3 * x; }\n";

constexpr char kCaller[] = R"(#include <hip/hip_runtime.h>
__device__ int Triple(int x);
__global__ void Apply(int* p) { *p = Triple(14); }
extern "C" int Answer() {
  int* p = nullptr;
  if (hipHostMalloc(&p, sizeof(int)) != hipSuccess) return -1;
  Apply<<<1, 1>>>(p);
  return hipDeviceSynchronize() == hipSuccess ? *p : -2;
})";

class Amdclang : public ::testing::Test {
 protected:
  Amdclang() { work_.Write("é a.hip", kBare); }

  // `environment` holds words for env.
  tools::Outcome Run(const std::string& program, const Command& arguments,
                     const Command& environment = {}) const {
    Command command = {"env", "-u", "HIPTHRU_GFX_TARGET"};
    tools::Append(command, environment);
    command.push_back(Prefix() / "rocm" / program);
    tools::Append(command, arguments);
    return work_.Run(command);
  }

  tools::Outcome Clangxx(const Command& arguments) const {
    return Run("bin/amdclang++", arguments);
  }

  Workspace work_;
};

TEST_F(Amdclang, TheToolsSayWhatAmdsDo) {
  EXPECT_EQ(Run("bin/hipconfig", {"--platform", "--compiler", "--runtime"}).output,
            "amd\nclang\nrocclr");
  EXPECT_THAT(Run("bin/hipconfig", {"--cpp_config"}).output,
              HasSubstr("-D__HIP_PLATFORM_AMD__ -D__HIP_PLATFORM_HCC__= -I"));
  EXPECT_THAT(Run("bin/hipcc", {"--version"}).output,
              AllOf(HasSubstr("HIP version: 7."), HasSubstr("clang version 22")));
  EXPECT_EQ(Run("bin/amdgpu-arch", {}).output, "gfx1100\n");
  EXPECT_EQ(Run("bin/amdgpu-arch", {}, {"HIPTHRU_GFX_TARGET=gfx942"}).output, "gfx942\n");
  EXPECT_THAT(Run("bin/rocminfo", {}).output,
              AllOf(HasSubstr(" gfx1100\n"), HasSubstr(" amdgcn-amd-amdhsa--gfx1100\n")));
}

TEST_F(Amdclang, AnotherClangGetsOneLineThatSaysWhatToInstall) {
  work_.Write("llvm/bin/clang", "");
  work_.Write("llvm/lib/clang/19/include/stddef.h", "");
  const tools::Outcome outcome = Run("bin/hipcc", {"é a.hip"}, {"HIPTHRU_LLVM_PATH=llvm"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("install Debian's clang-22"));
  EXPECT_EQ(outcome.output.find('\n'), outcome.output.size() - 1);
}

TEST_F(Amdclang, PreprocessingGivesBothPasses) {
  ASSERT_TRUE(Succeeded(Run("bin/hipcc", {"--offload-arch=gfx90a", "-E", "é a.hip", "-o", "a.i"},
                            {"HIPCC_COMPILE_FLAGS_APPEND=-fwrapv"})));
  EXPECT_THAT(work_.Read("a.i"),
              AllOf(HasSubstr("seen_by_device = 64"), HasSubstr("seen_by_host = 64"),
                    HasSubstr("// Targets: gfx90a sm_"), HasSubstr(" -fwrapv\n")));
}

TEST_F(Amdclang, AGpuThatIsNotNamedGetsCodeForItAloneIfThatAllowsMoreSharedMemory) {
  const Command line = {"--dry-run", "-c", "é a.hip"};
  EXPECT_THAT(Run("bin/hipcc", line, {"HIPTHRU_CUDA_ARCH=sm_80,sm_90"}).output,
              HasSubstr("--offload-arch=sm_80 --offload-arch=sm_90a "));
  EXPECT_THAT(Clangxx({"--dry-run", "-c", "--offload-arch=sm_90", "é a.hip"}).output,
              HasSubstr("--offload-arch=sm_90 "));
}

TEST_F(Amdclang, WarnsThatOpenMpIsNotOffloaded) {
  work_.Write("a.cpp", "");
  for (const char* flag : {"-fopenmp", "-fopenmp=libomp"}) {
    EXPECT_THAT(Clangxx({flag, "--offload-arch=gfx90a", "--dry-run", "-c", "a.cpp"}).output,
                HasSubstr("not offloaded"))
        << flag;
  }
}

TEST_F(Amdclang, AnOutputNeverReplacesItsSource) {
  work_.Write("a.c", "int a;\n");
  EXPECT_EQ(Run("bin/amdclang", {"-c", "a.c", "-o", "a.c"}).status, 1);
  EXPECT_EQ(work_.Read("a.c"), "int a;\n");
}

TEST_F(Amdclang, DivisionAndRootsAreCorrectlyRoundedUnlessAsked) {
  Command line = {"--offload-device-only", "-S", "é a.hip", "-o", "-", "--offload-arch=sm_80"};
  EXPECT_THAT(Clangxx(line).output,
              AllOf(HasSubstr(".target sm_80"), HasSubstr("sqrt.rn.f32"), HasSubstr("div.rn.f32")));
  line.emplace_back("-fno-hip-fp32-correctly-rounded-divide-sqrt");
  EXPECT_THAT(Clangxx(line).output, AllOf(HasSubstr("sqrt.approx"), Not(HasSubstr("div.rn"))));
}

TEST_F(Amdclang, ACodeObjectIsAFatbinForEachGpu) {
  ASSERT_TRUE(Succeeded(
      Run("bin/hipcc", {"--genco", "é a.hip", "-o", "a.co"}, {"HIPTHRU_CUDA_ARCH=sm_80,sm_90"})));
  EXPECT_THAT(work_.Read("a.co"), AllOf(::testing::StartsWith("\x50\xed\x55\xba"),
                                        HasSubstr("sm_80"), HasSubstr("sm_90")));
}

TEST_F(Amdclang, HostCodeHasCxx23OpenMpAndSanitizers) {
  work_.Write("main.cpp", R"(#include <omp.h>
struct Add { static constexpr int operator()(int a, int b) { return a + b; } };
__global__ void Sum(int* p) { *p = Add()(p[0], p[1]); }
int main(int count, char**) {
  int threads = 0;
#pragma omp parallel num_threads(3) reduction(+ : threads)
  ++threads;
  return threads == 3 && omp_get_max_threads() > 0 ? Add()(count, 0x7fffffff) & 1 : 1;
})");
  ASSERT_TRUE(Succeeded(Run("bin/hipcc", {"-std=c++23", "-fopenmp", "-fsanitize=address,undefined",
                                          "-g", "-Werror", "main.cpp", "-o", "app"})));
  // Some releases of libomp leave a block of their own allocated at exit.
  work_.Write("known_leaks", "leak:libomp.so\n");
  const tools::Outcome outcome =
      work_.Run({"env", "LSAN_OPTIONS=suppressions=known_leaks", "./app"});
  EXPECT_TRUE(Succeeded(outcome));
  EXPECT_THAT(outcome.output, HasSubstr("signed integer overflow"));
  // CUDA cannot start while AddressSanitizer protects that range.
  EXPECT_THAT(work_.Run({"env", "ASAN_OPTIONS=verbosity=1", "./app"}).output,
              HasSubstr("protect_shadow_gap=0"));
}

TEST_F(Amdclang, RelocatableCodeLinksFromAnArchiveIntoASharedLibrary) {
  work_.Write("callee.hip", kCallee);
  work_.Write("caller.hip", kCaller);
  work_.Write("main.c", "int Answer(void);\nint main(void) { return Answer() != 42; }\n");
  ASSERT_TRUE(Succeeded(Clangxx({"-fgpu-rdc", "-fPIC", "-c", "callee.hip"})));
  ASSERT_TRUE(Succeeded(work_.Run({"ar", "rcs", "libcallee.a", "callee.o"})));
  ASSERT_TRUE(Succeeded(Clangxx({"-fgpu-rdc", "--hip-link", "-fPIC", "-shared", "caller.hip", "-L.",
                                 "-lcallee", "-Wl,-z,defs", "-o", "libanswer.so"})));
  ASSERT_TRUE(Succeeded(
      Run("bin/amdclang", {"main.c", "-L.", "-lanswer", "-Wl,-rpath,$ORIGIN", "-o", "app"})));
  SkipWithoutGpu();
  if (IsSkipped() || HasFailure()) return;
  EXPECT_TRUE(Succeeded(work_.Run({"./app"})));
}

TEST_F(Amdclang, ALargeFunctionInAnotherFileFitsTheRegistersOfItsKernel) {
  work_.Write("callee.hip", R"(
      __device__ void Mix(double* p, int rounds) {
        double live[64];
        _Pragma("unroll") for (int i = 0; i < 64; ++i) live[i] = p[i];
        while (rounds-- > 0) {
          _Pragma("unroll") for (int i = 0; i < 64; ++i) live[i] *= live[(i + 1) % 64];
        }
        _Pragma("unroll") for (int i = 0; i < 64; ++i) p[i] = live[i];
      })");
  work_.Write("caller.hip", R"(
      __device__ void Mix(double* p, int rounds);
      __global__ void Apply(double* p, int rounds) { Mix(p, rounds); }
      int main() {})");
  EXPECT_TRUE(
      Succeeded(Clangxx({"-fgpu-rdc", "--hip-link", "callee.hip", "caller.hip", "-o", "app"})));
}

}  // namespace
}  // namespace hipthru::testing
