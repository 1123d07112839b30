// The ROCm-compatible prefix's hiprtc. Each compilation takes over a second, so each shows several
// things.

#include <gmock/gmock.h>
#include <hip/hip_runtime.h>

#include <csignal>

#include "tests/lib/hiprtc/test_program.h"

namespace hipthru::testing {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;

const char* LoweredName(const TestProgram& program, const char* expression) {
  const char* name = "";
  EXPECT_RTC(hiprtcGetLoweredName(program.get(), expression, &name));
  return name;
}

TEST(ClangHiprtcTest, GivesAmdsLanguageHeadersAndNames) {
  const TestProgram program(R"(
    #if !defined(__HIP__) || !defined(__HIPCC_RTC__) || !defined(__gfx90a__) || defined(__CUDACC__)
    #error "not AMD's compiler"
    #endif
    #include <sub/one.h>
    #include "../ten.h"
    namespace space { static __device__ int total = 7; }
    template <int N> __global__ void sum(int* out) {
      const _Float16 two = float2(2.f).data.y;
      out[threadIdx.x] = N * ONE + TEN * two + warpSize + space::total + EXTRA + int(__half(3));
    })",
                            {"#include \"unit.h\"", "#define ONE 1", "#define TEN 10"},
                            {"sub/one.h", "sub/unit.h", "../ten.h"});
  EXPECT_RTC(hiprtcAddNameExpression(program.get(), "sum<3>"));
  EXPECT_RTC(hiprtcAddNameExpression(program.get(), "&space::total"));
  ASSERT_TRUE(program.Compiles({"--gpu-architecture=gfx90a:xnack-", "-D EXTRA=100", "-nostdinc"}));
  EXPECT_STREQ(LoweredName(program, "sum< 3 >"), "_Z3sumILi3EEvPi");
  EXPECT_STREQ(LoweredName(program, "&space::total"), "_ZN5spaceL5totalE");

  SkipWithoutGpu();
  if (IsSkipped()) return;
  EXPECT_THAT(RunOnAWarp(program.Code().data(), "_Z3sumILi3EEvPi"), Each(197));
}

TEST(ClangHiprtcTest, ASourceMayDeclareWhatTheStandardLibraryHas) {
  // With no target named, it has this program's.
  const std::string width = "-DHOSTS_WIDTH=" + std::to_string(warpSize);
  EXPECT_TRUE(TestProgram(R"(
    typedef unsigned long long uint64_t;
    namespace std { template <typename T> struct is_signed { static constexpr int value = 5; }; }
    static_assert(std::is_signed<uint64_t>::value == 5);
    static_assert(warpSize == HOSTS_WIDTH);
    __global__ void wait() { cooperative_groups::this_thread_block().sync(); })")
                  .Compiles({width.c_str()}));
}

TEST(ClangHiprtcTest, ASourceMayTakeIntegerTypesFromAmdsNamespace) {
  const std::string source = R"(
    using __hip_internal::uint8_t;
    using __hip_internal::int32_t;
    using __hip_internal::int64_t;
    static_assert(sizeof(uint8_t) == 1 && sizeof(int32_t) == 4 && sizeof(int64_t) == 8);
  )";
  EXPECT_TRUE(TestProgram(source).Compiles());
  // This one is compiled twice, since it needs a header that the first try leaves out.
  EXPECT_TRUE(TestProgram(source + "static_assert(sizeof(__hip_fp8_e4m3) == 1);").Compiles());
}

TEST(ClangHiprtcTest, TellsABadSourceFromABadOption) {
  const TestProgram broken("\n__global__ void k() { missing(); }");
  EXPECT_EQ(broken.Compile(), HIPRTC_ERROR_COMPILATION);
  EXPECT_THAT(broken.Log(), HasSubstr("tést file.hip:2:"));

  const TestProgram empty("");
  EXPECT_EQ(empty.Compile({"--no-such-option"}), HIPRTC_ERROR_INVALID_OPTION);
  EXPECT_THAT(empty.Log(), HasSubstr("--no-such-option"));
  EXPECT_EQ(empty.Compile({"-o", "file"}), HIPRTC_ERROR_INVALID_OPTION);
}

TEST(ClangHiprtcTest, WorksInAProgramThatIgnoresItsChildren) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  EXPECT_TRUE(TestProgram("__global__ void k() {}").Compiles({}));
  EXPECT_EQ(TestProgram("#error wrong").Compile({"-O1"}), HIPRTC_ERROR_COMPILATION);
  std::signal(SIGCHLD, before);
}

TEST(ClangHiprtcTest, RelocatableCodeLinks) {
  const TestProgram caller(R"(
    __device__ int twice(int);
    extern "C" __global__ void k(int* out) { out[threadIdx.x] = twice(21); })");
  const TestProgram callee("__device__ int twice(int x) { return 2 * x; }");
  ASSERT_TRUE(caller.Compiles({"-fgpu-rdc"}));
  ASSERT_TRUE(callee.Compiles({"-fgpu-rdc"}));

  SkipWithoutGpu();
  if (IsSkipped()) return;
  hiprtcLinkState link = nullptr;
  EXPECT_RTC(hiprtcLinkCreate(0, nullptr, nullptr, &link));
  for (std::string bitcode : {caller.Bitcode(), callee.Bitcode()}) {
    EXPECT_RTC(hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, bitcode.data(),
                                 bitcode.size(), "part", 0, nullptr, nullptr));
  }
  void* image = nullptr;
  size_t size = 0;
  ASSERT_EQ(hiprtcLinkComplete(link, &image, &size), HIPRTC_SUCCESS);
  EXPECT_THAT(RunOnAWarp(image, "k"), Each(42));
  EXPECT_RTC(hiprtcLinkDestroy(link));
}

}  // namespace
}  // namespace hipthru::testing
