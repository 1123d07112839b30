// What the compiler makes of whole sources: random kernels, several files, and what it must refuse.
//
// HIPTHRU_RANDOM_KERNELS=2000 sets the number of random kernels at each width. Without a GPU they
// are only compiled.

#include <cstdlib>

#include "tests/support/amd_source.h"
#include "tests/support/gpu_test.h"
#include "tests/tools/lockstep/random_kernel_on_gpu.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class LockstepCompileTest : public AmdSourceTest {
 protected:
  tools::Outcome Amdclang(unsigned width, const tools::Command& arguments) const {
    tools::Command command = {Prefix() / "rocm/bin/amdclang++",
                              width == 64 ? "--offload-arch=gfx90a" : "--offload-arch=gfx1100"};
    tools::Append(command, arguments);
    return work_.Run(command);
  }

  void CheckRandomKernels(unsigned width, unsigned first, unsigned count, const char* level) const {
    std::vector<RandomKernel> kernels;
    std::string source = kRandomPrologue;
    for (unsigned seed = first; seed < first + count; ++seed) {
      source += kernels.emplace_back(seed, width).source();
    }
    work_.Write("random.hip", source);
    ASSERT_TRUE(Succeeded(
        Amdclang(width, {level, "-w", "-fverify-intermediate-code", "--offload-device-only", "-S",
                         "random.hip", "-o", "random.ptx"})));
    const std::string ptx = work_.Read("random.ptx");
    EXPECT_THAT(ptx, AllOf(HasSubstr("vote.sync"), Not(HasSubstr("__hipthru_runtime"))));
    if (!HasGpu()) return;

    hipModule_t module = nullptr;
    ASSERT_HIP(hipDeviceSetLimit(hipLimitStackSize, 4096));
    ASSERT_HIP(hipModuleLoadData(&module, ptx.c_str()));
    for (const RandomKernel& random : kernels) {
      hipFunction_t kernel = nullptr;
      ASSERT_HIP(hipModuleGetFunction(&kernel, module, random.name().c_str()));
      ASSERT_EQ(CheckOnGpu(random, kernel), "") << width << " lanes, " << level << "\n"
                                                << random.source();
    }
    EXPECT_HIP(hipModuleUnload(module));
  }
};

TEST_F(LockstepCompileTest, RandomKernelsCompileAndOnAGpuAgreeWithTheInterpreter) {
  const char* const asked = std::getenv("HIPTHRU_RANDOM_KERNELS");
  const unsigned total = asked ? std::stoul(asked) : 12;
  constexpr unsigned kPerFile = 250;
  const char* const levels[] = {"-O3", "-O1", "-O2", "-O0"};
  for (const unsigned width : {32, 64}) {
    for (unsigned first = 0; first < total; first += kPerFile) {
      CheckRandomKernels(width, first, std::min(kPerFile, total - first),
                         levels[first / kPerFile % 4]);
    }
  }
  CheckRandomKernels(64, total, 4, "-O0");
}

TEST_F(LockstepCompileTest, EverydayKernelsAreLeftAsTheyAre) {
  const std::string source = R"(
      struct Grid { float* values; int width, height; };
      __global__ void Stencil(Grid out, Grid in) {
        const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
        if (x == 0 || x >= in.width || y >= in.height) return;
        out.values[y * in.width + x] += in.values[y * in.width + x - 1];
      }
      __global__ void Transpose(float* out, const float* in, int n) {
        __shared__ float tile[32][33];
        const int x = threadIdx.x, y = threadIdx.y;
        for (int j = 0; j < 32; j += 8) tile[y + j][x] = in[(y + j) * n + x];
        __syncthreads();
        for (int j = 0; j < 32; j += 8) out[(y + j) * n + x] = tile[x][y + j];
      }
      __global__ void Sum(float* total, const float* in, size_t n) {
        extern __shared__ float sums[];
        const unsigned t = threadIdx.x;
        sums[t] = 0;
        for (size_t i = blockIdx.x * blockDim.x + t; i < n; i += blockDim.x * gridDim.x) sums[t] += in[i];
        __syncthreads();
        for (unsigned half = blockDim.x / 2; half != 0; half /= 2) {
          if (t < half) sums[t] += sums[t + half];
          __syncthreads();
        }
        if (t == 0) atomicAdd(total, sums[0]);
      })";
  const tools::Outcome with = CompileDevice(source, {"-S", "-o", "-"});
  const tools::Outcome without = CompileDevice(source, {"-S", "-o", "-", "-fno-lockstep"});
  ASSERT_TRUE(Succeeded(with));
  const auto kernels = [](const std::string& ptx) { return ptx.substr(ptx.find(".entry")); };
  EXPECT_EQ(kernels(with.output), kernels(without.output));
}

TEST_F(LockstepCompileTest, OnlyAHugeFunctionIsSparedTheQuadraticPass) {
  const tools::Outcome outcome =
      CompileDevice(R"(
      extern "C" __global__ void Small(int* p) { *p = 1; }
      extern "C" __global__ void Huge(int* p, int x) {
        _Pragma("unroll") for (int i = 0; i < 1000; ++i) {
          x = (x * x + i) ^ (x >> 3);
          x = x * x - (x >> 5);
        }
        *p = x;
      })",
                    {"-S", "-o", "out", "-mllvm", "-opt-bisect-limit=-1"});
  ASSERT_TRUE(Succeeded(outcome));
  EXPECT_TRUE(tools::Holds(outcome.output, " slsr on function (Small)"));
  EXPECT_TRUE(tools::Holds(outcome.output, " nary-reassociate on function (Huge)"));
  EXPECT_FALSE(tools::Holds(outcome.output, " slsr on function (Huge)"));
}

TEST_F(LockstepCompileTest, AProbeOfAHashTableIsUnrolledAtMost32Times) {
  const tools::Outcome outcome = CompileDevice(R"(
      __global__ void Insert(int* table, int* keys) {
        const int key = keys[threadIdx.x];
        _Pragma("unroll 128") for (int i = 0; i < 128; ++i) {
          const int old = atomicCAS(table + (key + i) % 128, -1, key);
          if (old == -1) return;
          if (old == key) break;
        }
        keys[threadIdx.x] = 0;
      })",
                                               {"-S", "-o", "-"});
  ASSERT_TRUE(Succeeded(outcome));
  int copies = 0;
  for (const std::string& line : tools::Split(outcome.output, '\n'))
    copies += tools::Holds(line, ".cas.");
  EXPECT_EQ(copies, 32);
}

TEST_F(LockstepCompileTest, ATileStaysInRegistersUnlessItsLoopForbidsUnrolling) {
  const std::string source = R"(
      __global__ __launch_bounds__(128) void Multiply(const float* a, float* c, int n) {
        float tile[128] = {};
        for (int k = 0; k < n; ++k)
          for (int i = 0; i < 128; ++i) tile[i] += a[k * n + i / 16] * a[k + i % 16];
        PRAGMA for (int i = 0; i < 128; ++i) c[i * n + threadIdx.x] += tile[i];
      })";
  const tools::Outcome plain = CompileDevice(source, {"-DPRAGMA=", "-S", "-o", "-"});
  ASSERT_TRUE(Succeeded(plain));
  EXPECT_FALSE(tools::Holds(plain.output, ".local"));
  EXPECT_THAT(CompileDevice(source, {"-DPRAGMA=_Pragma(\"nounroll\")", "-S", "-o", "-"}).output,
              HasSubstr(".local"));
}

TEST_F(LockstepCompileTest, RemarksAndErrorsNameTheLine) {
  const tools::Outcome outcome = CompileDevice(R"(#include <hip/hip_runtime.h>
      __device__ int Vote(int x) { return __any(x); }
      __device__ int (*pointer)(int) = Vote;
      __global__ void Shift(int* p) { p[threadIdx.x] = p[threadIdx.x + 1]; })",
                                               {"-fgpu-rdc", "-Rpass=lockstep", "-S", "-o", "out"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(
      outcome.output,
      AllOf(ContainsRegex("source.hip:2:[0-9:]* error: .*cannot be called through a pointer"),
            ContainsRegex("source.hip:4:[0-9:]* remark: the lanes meet before this store")));
}

TEST_F(LockstepCompileTest, LanesStayInStepAcrossFilesOfOneWidth) {
  work_.Write("callee.hip", R"(
      __device__ unsigned long long Vote(int x) { return hipthru::detail::lockstep::Ballot(x % 2); }
      __device__ int Twice(int x) { return 2 * x; })");
  work_.Write("caller.hip", R"(#include <hip/hip_runtime.h>
      __device__ unsigned long long Vote(int x);
      __device__ int Twice(int x);
      __global__ void Run(unsigned long long* out) {
        if (threadIdx.x >= 8 && threadIdx.x < 40) out[threadIdx.x] = Vote(threadIdx.x) + Twice(threadIdx.x);
      }
      int main() {
        unsigned long long* out;
        if (hipMallocManaged(&out, 64 * sizeof *out) != hipSuccess) return 2;
        Run<<<1, 64>>>(out);
        return hipDeviceSynchronize() != hipSuccess || out[39] != 0xaaaaaaaa00 + 78;
      })");
  ASSERT_TRUE(Succeeded(Amdclang(64, {"-fgpu-rdc", "-c", "caller.hip"})));
  ASSERT_TRUE(Succeeded(Amdclang(64, {"-fgpu-rdc", "-c", "callee.hip"})));
  ASSERT_TRUE(Succeeded(Amdclang(32, {"-fgpu-rdc", "-c", "callee.hip", "-o", "narrow.o"})));
  const tools::Outcome mixed = Amdclang(64, {"-fgpu-rdc", "--hip-link", "caller.o", "narrow.o"});
  EXPECT_NE(mixed.status, 0);
  EXPECT_THAT(mixed.output, HasSubstr("must_have_one_wavefront_size"));
  ASSERT_TRUE(Succeeded(
      Amdclang(64, {"-fgpu-rdc", "--hip-link", "caller.o", "callee.o", "-o", "program"})));
  if (HasGpu()) {
    EXPECT_TRUE(Succeeded(work_.Run({"./program"})));
  }
}

}  // namespace
}  // namespace hipthru::testing
