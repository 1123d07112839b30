// Compiling at run time: the language, the headers, the options and the errors. NVRTC needs no GPU.

#include <fstream>
#include <thread>

#include "lib/common/temp_folder.h"
#include "lib/hiprtc/nvrtc/target.h"
#include "tests/lib/hiprtc/test_program.h"

namespace shapes {
struct Square;
template <typename T>
struct Box {};
}  // namespace shapes

namespace hipthru::testing {
namespace {

#define EXPECT_HAS(text, piece) EXPECT_PRED_FORMAT2(::testing::IsSubstring, piece, text)
#define EXPECT_LACKS(text, piece) EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, piece, text)

constexpr char kPtx[] = "--offload-arch=compute_80";
constexpr char kCubin[] = "--offload-arch=sm_90";

constexpr char kNumber[] = R"(#include <hip/hip_runtime.h>
extern "C" __global__ void number(int* p) { p[hipThreadIdx_x] = hipThreadIdx_x; })";

// Lane i writes 31 - i + 16 + 2 + 3 + 1.
constexpr char kLanguage[] = R"(
static_assert(__HIPCC_RTC__ && __HIPCC__ && __HIP_DEVICE_COMPILE__ && HIP_VERSION_MAJOR == 7, "");
static_assert(sizeof(uint64_t) == 8 && sizeof(int8_t) == 1 && sizeof(__int128) == 16, "");
constexpr int Last() { return 31; }
extern "C" __global__ void language(int* out) {
  __shared__ float largest;
  __shared__ uint32_t count;
  const size_t lane = __lane_id();
  if (lane == 0) largest = count = 0;
  __syncthreads();
  atomicMax(&largest, lane == 7 ? 3.0f : -1.0f);
  __atomic_fetch_or(&count, 1, __ATOMIC_RELAXED);
  __syncthreads();
  const int mirrored = __shfl(int(hipThreadIdx_x), Last() - lane);
  const int odd_lanes = __builtin_popcountll(__ballot(lane % 2));
  const float2 two = make_float2(0, 1) * 2.0f;
  out[lane] = mirrored + odd_lanes + two.y + largest + count;
}
__global__ void fetch(hipTextureObject_t texture, hipSurfaceObject_t surface) {
  surf1Dwrite(tex1D<float>(texture, 0), surface, 0, hipBoundaryModeZero);
})";

constexpr char kTemplate[] = R"(
namespace n { __device__ int table[2]; }
template <typename T, int kValue> __global__ void fill(T* out) { out[threadIdx.x] = kValue; })";

TEST(Language, IsThereWithNoInclude) {
  const TestProgram program(kLanguage);
  ASSERT_TRUE(program.Compiles({kCubin, "-std=c++11"}));
  EXPECT_EQ(program.Code().substr(0, 4), "\177ELF");
}

TEST(Language, MayIncludeTheRuntimeHeader) {
  const TestProgram program(kNumber);
  ASSERT_TRUE(program.Compiles());
  EXPECT_HAS(program.Code(), "number");
}

TEST(Language, HasAmdsOtherTypesWithNoInclude) {
  EXPECT_TRUE(TestProgram(R"(
static_assert(HIP_PI_F < HIP_INF_F && __hip_internal::is_same<__hip_int32_t, int>::value, "");
__global__ void k(half* a, __hip_bfloat16* b, hip_bfloat16* c, hipComplex* d, __hip_fp8_e4m3* e) {
  *a = __shfl_down(*a, 1) + __float2half(float(*b) + *c + hipCabsf(*d) + float(*e));
})")
                  .Compiles({kCubin}));
}

TEST(Language, LeavesASourceItsOwnTypes) {
  const std::string own = R"(
typedef unsigned long uint64_t;
typedef unsigned long uintptr_t;
struct half { uint64_t bits; };
__global__ void k(half* h) { h->bits = __lanemask_lt(); })";
  EXPECT_TRUE(TestProgram(own).Compiles());
}

TEST(Headers, OfHipAndTheStandardLibraryNeedNoPath) {
  EXPECT_TRUE(TestProgram(R"(
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_math_constants.h>
#include <hip/hip_runtime_api.h>
#include <cassert>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <limits>
#include <stdint.h>
#include <type_traits>
static_assert(std::is_signed<int64_t>::value && INT32_MAX > M_PI && FLT_MAX < HIP_INF_F, "");
static_assert(offsetof(float4, z) == std::size_t(8), "");
using F = std::numeric_limits<float>;
using D = std::numeric_limits<double>;
static_assert(FLT_MAX == F::max() && FLT_MIN == F::min() && FLT_EPSILON == F::epsilon(), "");
static_assert(DBL_MAX == D::max() && DBL_MIN == D::min() && DBL_EPSILON == D::epsilon(), "");
__global__ void k(float* p) {
  cooperative_groups::this_thread_block().sync();
  assert(*p != INFINITY);
  std::printf("%f", std::sqrt(*p));
})")
                  .Compiles({kCubin}));
}

TEST(Headers, OfTheProgramComeFirstHoweverTheyWereSaved) {
  const tools::TempFolder scratch;
  const std::filesystem::path folder = scratch.path() / "my héaders, too";
  std::filesystem::create_directory(folder);
  std::ofstream(folder / "math.h") << "#define FROM_FILE 1\r\n";
  const TestProgram program(
      "\xEF\xBB\xBF#include <math.h>\r\n#include <stdint.h>\r\n"
      "static_assert(FROM_FILE + \\\r\n FROM_MEMORY + FORCED == 7, \"\");",
      {"\xEF\xBB\xBF#define FROM_MEMORY 2", "#define FORCED 4"}, {"stdint.h", "forced.h"});
  EXPECT_TRUE(program.Compiles({"-I", folder.c_str(), "-includeforced.h"}));
}

TEST(Options, DefineMacrosInEverySpelling) {
  const TestProgram program(R"(
constexpr int list[] = {LIST};
static_assert(A == 1 && B == 2 && C == 3 && list[1] == 5 && sizeof TEXT == 7, "");
#if defined(GONE) || defined(__HIP_PLATFORM_AMD__)
#error
#endif)");
  EXPECT_TRUE(program.Compiles({"-DA", "-D", "B=2", "-D C=3", "-DLIST=4,5", R"(-DTEXT="a b\\,c")",
                                "-DGONE", "-UGONE", "-D__HIP_PLATFORM_AMD__"}));
}

TEST(Options, OfAnAmdBuildAreTaken) {
  const TestProgram program("static_assert(__cplusplus == 202002L);");
  EXPECT_TRUE(program.Compiles({"--gpu-architecture=gfx90a:sramecc+:xnack-", "-O3", "-Wall",
                                "-Werror", "-std=c++14", "-std=gnu++2a", "-mllvm", "-amdgpu-x=1",
                                "-munsafe-fp-atomics", "", "-x", "hip", "-default-device"}));
}

TEST(Options, ChangeTheArithmeticAndTheLastWins) {
  const TestProgram program("__global__ void k(float* p) { *p = (p[0] * p[1] + p[2]) / p[3]; }");
  const auto ptx_of = [&](Texts options) {
    options.push_back(kPtx);
    EXPECT_TRUE(program.Compiles(options));
    return program.Code();
  };
  const std::string plain = ptx_of({"-ffast-math", "--fmad=false", "-fno-fast-math", "-fmad=true"});
  EXPECT_HAS(plain, ".target sm_80");
  EXPECT_HAS(plain, "fma.rn.f32");
  EXPECT_HAS(plain, "div.rn.f32");
  EXPECT_LACKS(plain, ".loc\t");
  EXPECT_EQ(plain.back(), '\0');
  EXPECT_HAS(ptx_of({"--use_fast_math"}), "div.approx.ftz.f32");
  EXPECT_HAS(ptx_of({"-ffast-math"}), "div.full.f32");
  EXPECT_EQ(ptx_of({"-Ofast"}), ptx_of({"--prec-div=false", "--prec-sqrt=false"}));
  const std::string tuned = ptx_of({"-ffp-contract=off", "-fgpu-flush-denormals-to-zero", "-g",
                                    "-fno-hip-fp32-correctly-rounded-divide-sqrt"});
  EXPECT_LACKS(tuned, "fma.");
  EXPECT_HAS(tuned, "div.full.ftz.f32");
  EXPECT_HAS(tuned, ".loc\t");
}

TEST(Options, ThatCannotBeHonouredAreNamed) {
  const TestProgram program("");
  for (const char* option : {"-mwavefrontsize64", "-fshort-enums", "--offload-arch=rv64", "-I",
                             "--gpu-architecture=sm_1", "-std=c++29", "-std=c99", "-Wall -DX",
                             "-Wp,-DX", "--ftz=maybe", "-dlto"}) {
    EXPECT_EQ(program.Compile({option}), HIPRTC_ERROR_INVALID_OPTION) << option;
    EXPECT_HAS(program.Log(), option);
  }
  EXPECT_EQ(program.Compile({kPtx, kCubin}), HIPRTC_ERROR_INVALID_OPTION);
  EXPECT_HAS(program.Log(), kCubin);
}

TEST(Target, IsTheGpuPresentUnlessOneIsNamed) {
  using detail::rtc::ChooseTarget;
  const std::vector<int> known = {75, 80, 90};
  EXPECT_EQ(ChooseTarget("", [] { return 80; }, known), "sm_80");
  EXPECT_EQ(ChooseTarget("", [] { return 0; }, known), "compute_75");
  EXPECT_EQ(ChooseTarget("", [] { return 120; }, known), "compute_90");
  EXPECT_EQ(ChooseTarget("sm_120", [] { return 120; }, known), "compute_90");
  EXPECT_EQ(ChooseTarget("sm_90a", [] { return 80; }, known), "sm_90a");
  EXPECT_EQ(ChooseTarget("sm_90", []() -> int { throw std::bad_alloc(); }, known), "sm_90");
  EXPECT_THROW(ChooseTarget("", [] { return 61; }, known), detail::rtc::Failure);
}

TEST(Log, PointsIntoTheSourceAndAFailureLeavesNoCode) {
  const TestProgram program("\n__global__ void k(int* half) { *half = VALUE; }");
  ASSERT_TRUE(program.Compiles({"-DVALUE=1"}));
  size_t size = 0;
  EXPECT_EQ(hiprtcGetBitcodeSize(program.get(), &size), HIPRTC_ERROR_INVALID_PROGRAM);
  EXPECT_EQ(program.Compile(), HIPRTC_ERROR_COMPILATION);
  const std::string log = program.Log();
  EXPECT_HAS(log, "tést file.hip(2): error: identifier \"VALUE\" is undefined");
  EXPECT_EQ(log.find('\0'), log.size() - 1);
  EXPECT_EQ(hiprtcGetCodeSize(program.get(), &size), HIPRTC_ERROR_INVALID_PROGRAM);
}

TEST(Names, AreLoweredAfterCompiling) {
  const TestProgram program(kTemplate);
  const char* name = nullptr;
  for (const char* expression : {"fill<unsigned int, 7>", "fill<unsigned int,7>", "&n::table"}) {
    EXPECT_RTC(hiprtcAddNameExpression(program.get(), expression));
  }
  EXPECT_EQ(hiprtcGetLoweredName(program.get(), "&n::table", &name),
            HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  ASSERT_TRUE(program.Compiles({kPtx}));
  EXPECT_RTC(hiprtcGetLoweredName(program.get(), "fill< unsigned int, 7 >", &name));
  EXPECT_STREQ(name, "_Z4fillIjLi7EEvPT_");
  EXPECT_HAS(program.Code(), ".entry _Z4fillIjLi7EEvPT_");
  EXPECT_RTC(hiprtcGetLoweredName(program.get(), "&n::table", &name));
  EXPECT_STREQ(name, "_ZN1n5tableE");
  EXPECT_EQ(hiprtcGetLoweredName(program.get(), "fill<int, 7>", &name),
            HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  EXPECT_EQ(hiprtcAddNameExpression(program.get(), "fill<int, 7>"),
            HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
}

TEST(Names, OfTypesAreThoseOfTheSource) {
  std::string name;
  EXPECT_RTC(hiprtcGetTypeName<shapes::Box<const shapes::Square*>>(&name));
  EXPECT_EQ(name, "shapes::Box<shapes::Square const*>");
  EXPECT_EQ(hiprtcGetTypeName<int>(nullptr), HIPRTC_ERROR_INVALID_INPUT);
}

TEST(Api, GivesTheVersionAndTheNamesOfErrors) {
  int major = 0;
  int minor = -1;
  EXPECT_RTC(hiprtcVersion(&major, &minor));
  EXPECT_EQ(1000 * major + 10 * minor, CUDART_VERSION);
  EXPECT_STREQ(hiprtcGetErrorString(HIPRTC_ERROR_LINKING), "HIPRTC_ERROR_LINKING");
  EXPECT_STREQ(hiprtcGetErrorString(hiprtcResult(-1)), "Invalid HIPRTC error code");
}

TEST(Api, RefusesBadArguments) {
  const TestProgram program("");
  hiprtcProgram made = nullptr;
  const char* text = "x";
  const char* no_text = nullptr;
  int number = 0;
  const hiprtcResult results[] = {hiprtcVersion(nullptr, &number),
                                  hiprtcVersion(&number, nullptr),
                                  hiprtcCreateProgram(&made, nullptr, "", 0, nullptr, nullptr),
                                  hiprtcCreateProgram(&made, "", "", -1, &text, &text),
                                  hiprtcCreateProgram(&made, "", "", 1, nullptr, &text),
                                  hiprtcCreateProgram(&made, "", "", 1, &text, &no_text),
                                  hiprtcDestroyProgram(nullptr),
                                  hiprtcCompileProgram(program.get(), -1, &text),
                                  hiprtcCompileProgram(program.get(), 1, nullptr),
                                  hiprtcCompileProgram(program.get(), 1, &no_text),
                                  hiprtcAddNameExpression(program.get(), nullptr),
                                  hiprtcAddNameExpression(program.get(), " "),
                                  hiprtcGetLoweredName(program.get(), nullptr, &text),
                                  hiprtcGetLoweredName(program.get(), "x", nullptr),
                                  hiprtcGetProgramLogSize(program.get(), nullptr),
                                  hiprtcGetProgramLog(program.get(), nullptr),
                                  hiprtcGetCodeSize(program.get(), nullptr),
                                  hiprtcGetCode(program.get(), nullptr),
                                  hiprtcGetBitcodeSize(program.get(), nullptr),
                                  hiprtcGetBitcode(program.get(), nullptr)};
  for (const auto& result : results) {
    EXPECT_EQ(result, HIPRTC_ERROR_INVALID_INPUT) << "call " << &result - results;
  }
  EXPECT_EQ(hiprtcCreateProgram(nullptr, "", "", 0, nullptr, nullptr),
            HIPRTC_ERROR_INVALID_PROGRAM);
}

TEST(Api, RefusesAProgramThatIsGone) {
  hiprtcProgram program = nullptr;
  EXPECT_RTC(hiprtcCreateProgram(&program, "", nullptr, 0, nullptr, nullptr));
  EXPECT_RTC(hiprtcCompileProgram(program, 0, nullptr));
  hiprtcProgram stale = program;
  EXPECT_RTC(hiprtcDestroyProgram(&program));
  EXPECT_EQ(program, nullptr);
  EXPECT_EQ(hiprtcCompileProgram(program, 0, nullptr), HIPRTC_ERROR_INVALID_PROGRAM);
  EXPECT_EQ(hiprtcCompileProgram(stale, 0, nullptr), HIPRTC_ERROR_INVALID_PROGRAM);
  EXPECT_EQ(hiprtcDestroyProgram(&stale), HIPRTC_ERROR_INVALID_PROGRAM);
}

TEST(Api, CompilesOnSeveralThreadsAtOnce) {
  std::vector<std::thread> threads;
  for (const std::string name : {"first", "second", "third", "fourth"}) {
    threads.emplace_back([name] {
      const TestProgram program("extern \"C\" __global__ void " + name + "() {}");
      ASSERT_TRUE(program.Compiles({kPtx}));
      EXPECT_HAS(program.Code(), ".entry " + name);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

using CompiledCode = GpuTest;

TEST_F(CompiledCode, RunsAsACubinForThisGpuAndAsPtx) {
  const TestProgram program(kLanguage);
  std::vector<int> expected(32);
  for (int lane = 0; lane < 32; ++lane) expected[lane] = 53 - lane;
  hipDeviceProp_t properties;
  ASSERT_HIP(hipGetDeviceProperties(&properties, 0));
  for (const char* target : Texts{"gfx942", properties.gcnArchName, "compute_75"}) {
    ASSERT_TRUE(program.Compiles({"--offload-arch", target}));
    EXPECT_EQ(RunOnAWarp(program.Code().data(), "language"), expected) << target;
  }
}

TEST_F(CompiledCode, RunsUnderItsLoweredName) {
  const TestProgram program(kTemplate);
  const char* name = nullptr;
  EXPECT_RTC(hiprtcAddNameExpression(program.get(), "fill<int, 7>"));
  ASSERT_TRUE(program.Compiles());
  EXPECT_RTC(hiprtcGetLoweredName(program.get(), "fill<int, 7>", &name));
  EXPECT_EQ(RunOnAWarp(program.Code().data(), name), std::vector<int>(32, 7));
}

}  // namespace
}  // namespace hipthru::testing
