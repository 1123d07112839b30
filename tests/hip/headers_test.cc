// Every public header compiles alone, without a warning, in every language that it claims.

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

const tools::Command kStrict = {"-Wall", "-Wextra", "-Werror"};

std::vector<std::string> PublicHeaders() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(Prefix() / "include/hip")) {
    if (entry.path().extension() == ".h") names.push_back(entry.path().stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

// These are about C++ classes.
bool IsForCxxOnly(const std::string& name) {
  return tools::Contains(
      tools::Command{"hip_bf16", "hip_bfloat16", "hip_cooperative_groups", "hip_fp16", "hip_fp8"},
      name);
}

class Header : public ::testing::TestWithParam<std::string> {
 protected:
  Header() {
    for (const char* file : {"alone.c", "alone.cc", "alone.cu"})
      work_.Write(file, "#include <hip/" + GetParam() + ".h>\nint not_empty;\n");
  }

  tools::Outcome CompileForHost(const std::string& compiler, tools::Command arguments) const {
    tools::Append(arguments, kStrict);
    return work_.Host(compiler, arguments);
  }

  Workspace work_;
};

TEST_P(Header, CompilesForTheHost) {
  for (const char* standard : {"-std=c++11", "-std=c++20"}) {
    EXPECT_TRUE(Succeeded(CompileForHost("g++", {standard, "-c", "alone.cc"}))) << standard;
  }
  if (IsForCxxOnly(GetParam())) return;
  for (const char* standard : {"-std=c99", "-std=c11"}) {
    EXPECT_TRUE(Succeeded(CompileForHost("gcc", {standard, "-pedantic", "-c", "alone.c"})))
        << standard;
  }
}

TEST_P(Header, CompilesWithPlainNvcc) {
  const tools::Outcome outcome = work_.Nvcc({"-arch=sm_75", "-Werror=all-warnings", "-Xcompiler",
                                             tools::Join(kStrict, ","), "-c", "alone.cu"});
  EXPECT_TRUE(Succeeded(outcome));
  EXPECT_EQ(outcome.output, "");
}

INSTANTIATE_TEST_SUITE_P(Public, Header, ::testing::ValuesIn(PublicHeaders()),
                         [](const auto& test) { return test.param; });

TEST(Headers, OverrideTheMacrosOfABuildWrittenForAmd) {
  const Workspace work;
  work.Write("platform.c", R"(
#include <hip/hip_runtime.h>
#if defined(__HIP_PLATFORM_AMD__) || !defined(__HIP_PLATFORM_NVIDIA__) || defined(__HIPCC__)
#error
#endif
)");
  EXPECT_TRUE(Succeeded(work.Host("gcc", {"-D__HIP_PLATFORM_AMD__", "-c", "platform.c"})));
}

TEST(Headers, CommonCompilesByItsFullPathWithNoIncludeFolder) {
  const Workspace work;
  work.Write("probe.c", "#include \"" + (Prefix() / "include/hip/hip_common.h").string() +
                            "\"\nint platform = __HIP_PLATFORM_NVIDIA__;\n");
  EXPECT_TRUE(Succeeded(work.Run({"gcc", "-Werror", "-c", "probe.c"})));
}

TEST(Headers, LetAFileThatComesFirstHaveFunctional) {
  const Workspace work;
  work.Write("first.h", "#include <functional>\nstd::function<int()> first;\n");
  work.Write("lambda.hip", R"(
template <typename Body> __global__ void Run(Body body) { body(); }
int main() { Run<<<1, 1>>>([] __host__ __device__ { return 0; }); }
#if defined(_GLIBCXX_FUNCTIONAL) != FIRST
#error
#endif
#include <functional>
std::function<int()> later;
)");
  EXPECT_TRUE(Succeeded(work.Hipcc({"-DFIRST=0", "-c", "lambda.hip"})));
  EXPECT_TRUE(Succeeded(work.Hipcc({"-DFIRST=1", "-include", "first.h", "-c", "lambda.hip"})));
}

TEST(Headers, LetTheOptimiserSeeThatOutputsAreWrittenOnSuccess) {
  const Workspace work;
  work.Write("outputs.c", R"(
#include <hip/hip_runtime_api.h>
long use(void* memory, int device) {
  hipDeviceptr_t base, rows;
  hipPointerAttribute_t attributes;
  hipDeviceProp_t properties;
  hipSharedMemConfig config;
  size_t pitch;
  int rate;
  if (hipMemGetAddressRange(&base, NULL, memory) || hipMemAllocPitch(&rows, &pitch, 4, 4, 4) ||
      hipPointerGetAttributes(&attributes, memory) || hipGetDeviceProperties(&properties, device) ||
      hipDeviceGetSharedMemConfig(&config) ||
      hipDeviceGetAttribute(&rate, hipDeviceAttributeClockRate, device)) return 0;
  return ((char*)base - (char*)rows) + attributes.device + properties.major + config + rate;
})");
  for (const char* level : {"-O1", "-O2", "-O3"}) {
    EXPECT_TRUE(
        Succeeded(work.Host("gcc", {level, "-Wall", "-Wextra", "-Werror", "-c", "outputs.c"})))
        << level;
  }
}

TEST(Headers, NeedNoRuntimeUntilOneOfItsFunctionsIsCalled) {
  const Workspace work;
  work.Write("main.cc", "#include <hip/hip_runtime.h>\nint main() { return hipSuccess; }\n");
  EXPECT_TRUE(Succeeded(work.Host("g++", {"-O0", "main.cc"})));
}

TEST(Headers, TakeTypesWithAndWithoutTheirTags) {
  const Workspace work;
  const std::string source = R"(
#include <hip/hip_runtime_api.h>
enum hipMemcpyKind a; hipMemcpyKind b; struct hipExtent c; hipExtent d; enum hipError_t e;
struct hipDeviceProp_t f; struct hipFuncAttributes g; hipFuncAttributes h; enum hipLimit_t i;
struct ihipStream_t* j; hipStream_t* k = &j; hipDeviceptr_t l; void** m = &l; hipDataType n;
enum cudaMemcpyKind (*w)(hipMemcpyKind) = hipMemcpyKindToCudaMemcpyKind;
struct ihipModuleSymbol_t* o; hipFunction_t* p = &o; struct hipUserObject* q; hipUserObject_t* r = &q;
struct hipGraphNode* s; hipGraphNode_t* t = &s; struct hipGraphExec* u; hipGraphExec_t* v = &u;
)";
  work.Write("tags.c", source);
  work.Write("tags.cc", source);
  EXPECT_TRUE(Succeeded(work.Host("gcc", {"-Werror", "-c", "tags.c"})));
  EXPECT_TRUE(Succeeded(work.Host("g++", {"-Werror", "-c", "tags.cc"})));
}

}  // namespace
}  // namespace hipthru::testing
