// libamdhip64's exports, given AMD's numbers and structs.

#include "tests/lib/amdhip64/exported.h"
// After exported.h, which chooses the prefix.
#include <elf.h>

#include <fstream>
#include <string>
#include <vector>

#include "lib/common/temp_folder.h"
#include "tests/hip/bad_arguments.h"
#include "tests/support/ptx.h"

namespace hipthru::testing {
namespace {

namespace amd = amdhip64;

constexpr int kAmdDeviceToDeviceNoCu = 1024;

template <typename Signature>
Signature* As(void (*address)()) {
  return reinterpret_cast<Signature*>(address);
}

// The sweep's processes must be forked before this one has used CUDA, so these tests come first.
#define SWEPT(name, Signature) \
  {#name, As<Signature>(symbols::name##_symbol), As<hipError_t()>(symbols::hipGetLastError_symbol)},
#define PLAIN(name)                                   \
  {#name, As<decltype(name)>(symbols::name##_symbol), \
   As<hipError_t()>(symbols::hipGetLastError_symbol)},
const std::vector<Function> kExports = {HIPTHRU_FUNCTIONS_(PLAIN, SWEPT)};

TEST(BadArguments, AreSurvivedWithNoDevice) {
  EXPECT_EQ(Faults(kExports, true), std::vector<std::string>());
}

TEST(BadArguments, AreSurvivedOnAGpu) {
  const bool has_gpu = StatusOf(HasGpu) == 0;
  SkipWithoutGpu(has_gpu);
  if (has_gpu) {
    EXPECT_EQ(Faults(kExports, false), std::vector<std::string>());
  }
}

TEST(Exports, HaveAmdsVersionAndErrorNumbers) {
  int version = 0;
  EXPECT_EQ(EXPORTED(hipRuntimeGetVersion, &version), 0);
  EXPECT_EQ(version / 10000000, 7);
  const auto name_of = As<const char*(int)>(symbols::hipGetErrorName_symbol);
  EXPECT_STREQ(name_of(911), "hipErrorInvalidChannelDescriptor");
  EXPECT_STREQ(name_of(912), "hipErrorInvalidTexture");
  EXPECT_STREQ(name_of(2), "hipErrorOutOfMemory");
}

TEST(Exports, ShareTheLastErrorWithInlineCalls) {
  EXPECT_EQ(EXPORTED(hipRuntimeGetVersion, nullptr), hipErrorInvalidValue);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  EXPECT_EQ(hipRuntimeGetVersion(nullptr), hipErrorInvalidValue);
  EXPECT_EQ(EXPORTED(hipGetLastError), hipErrorInvalidValue);
}

TEST(Exports, AreWhatGetProcAddressFinds) {
  const auto find = [](const char* name, int version, uint64_t flags) {
    void (*function)() = nullptr;
    EXPECT_EQ(EXPORTED(hipGetProcAddress, name, &function, version, flags, nullptr), 0);
    return function;
  };
  EXPECT_STREQ(As<const char*(int)>(find("hipGetErrorName", 700, 0))(912),
               "hipErrorInvalidTexture");
  EXPECT_EQ(find("hipGetDeviceProperties", 700, 0), find("hipGetDevicePropertiesR0600", 700, 0));
  EXPECT_EQ(find("hipGetDeviceProperties", 500, 0), find("hipGetDevicePropertiesR0000", 700, 0));
  EXPECT_NE(find("hipGetDeviceProperties", 700, 0), find("hipGetDeviceProperties", 500, 0));
  EXPECT_EQ(find("hipMemcpy", 700, 2), find("hipMemcpy_spt", 700, 0));
}

TEST(Exports, RefuseCodeForAnAmdGpu) {
  Elf64_Ehdr elf = {};
  std::memcpy(elf.e_ident, ELFMAG, SELFMAG);
  elf.e_machine = EM_AMDGPU;
  hipModule_t module = nullptr;
  for (const void* image :
       {static_cast<const void*>(&elf), static_cast<const void*>("__CLANG_OFFLOAD_BUNDLE__")})
    EXPECT_EQ(EXPORTED(hipModuleLoadData, &module, image), hipErrorNoBinaryForGpu);
  const tools::TempFolder folder;
  const std::string path = folder.path() / "é kernel.hsaco";
  std::ofstream(path).write(reinterpret_cast<const char*>(&elf), sizeof elf);
  EXPECT_EQ(EXPORTED(hipModuleLoad, &module, path.c_str()), hipErrorNoBinaryForGpu);
  EXPECT_EQ(hipGetLastError(), hipErrorNoBinaryForGpu);
  EXPECT_EQ(EXPORTED(hipLinkAddData, nullptr, hipJitInputObject, &elf, sizeof elf, "", 0, nullptr,
                     nullptr),
            hipErrorNoBinaryForGpu);
  EXPECT_EQ(EXPORTED(hipLinkAddFile, nullptr, hipJitInputObject, path.c_str(), 0, nullptr, nullptr),
            hipErrorNoBinaryForGpu);
  EXPECT_EQ(hipGetLastError(), hipErrorNoBinaryForGpu);
}

class OnGpu : public GpuTest {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (IsSkipped() || HasFailure()) return;
    ASSERT_EQ(EXPORTED(hipMalloc, &words_, 4 * sizeof(int)), 0);
    ASSERT_HIP(hipMemset(words_, 0, 4 * sizeof(int)));
    ASSERT_HIP(hipModuleLoadData(&module_, kAddPtx));
    ASSERT_HIP(hipModuleGetFunction(&add_, module_, "add"));
  }

  std::vector<int> Words() const {
    std::vector<int> words(4);
    EXPECT_HIP(hipMemcpy(words.data(), words_, 4 * sizeof(int), hipMemcpyDeviceToHost));
    return words;
  }

  int* words_ = nullptr;
  hipModule_t module_ = nullptr;
  hipFunction_t add_ = nullptr;
};

TEST_F(OnGpu, ThePlainPropertiesHaveTheOldLayout) {
  hipDeviceProp_t now;
  hipDeviceProp_tR0000 old;
  ASSERT_EQ(EXPORTED(hipGetDevicePropertiesR0600, &now, 0), 0);
  ASSERT_EQ(EXPORTED(hipGetDeviceProperties, &old, 0), 0);
  EXPECT_EQ(now.maxThreadsPerBlock, 1024);
  EXPECT_EQ(old.maxThreadsPerBlock, 1024);
  EXPECT_STREQ(old.gcnArchName, now.gcnArchName);
}

TEST_F(OnGpu, ALaunchTakesAmdsExtraListAndACopyAmdsKind) {
  struct {
    int* words;
    int amount;
  } buffer = {words_, 5};
  size_t bytes = sizeof buffer;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &buffer, HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes,
                   amd::kLaunchParamEnd};
  ASSERT_EQ(EXPORTED(hipModuleLaunchKernel, add_, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra), 0);
  ASSERT_EQ(EXPORTED(hipMemcpy, words_ + 3, words_, sizeof(int), kAmdDeviceToDeviceNoCu), 0);
  EXPECT_EQ(Words(), (std::vector<int>{5, 0, 0, 5}));
}

TEST_F(OnGpu, AGraphTakesAndGivesAmdsStructs) {
  hipGraph_t graph = nullptr;
  ASSERT_HIP(hipGraphCreate(&graph, 0));
  amd::GraphNodeParams fill = {};
  fill.type = hipGraphNodeTypeMemset;
  fill.memset = {words_, sizeof(int), 1, 0, 7, 3};
  hipGraphNode_t first = nullptr;
  ASSERT_EQ(EXPORTED(hipGraphAddNode, &first, graph, nullptr, size_t{0}, &fill), 0);
  int amount = 2;
  void* arguments[] = {&words_, &amount};
  const amd::KernelNodeParams launch = {dim3(1), nullptr, add_, dim3(1), arguments, 0};
  hipGraphNode_t second = nullptr;
  ASSERT_EQ(EXPORTED(hipGraphAddKernelNode, &second, graph, &first, size_t{1}, &launch), 0);

  amd::MemsetParams read = {};
  ASSERT_EQ(EXPORTED(hipGraphMemsetNodeGetParams, first, &read), 0);
  EXPECT_EQ(read.value, 7U);
  EXPECT_EQ(read.width, 3U);
  hipGraphExec_t executable = nullptr;
  amd::GraphInstantiateParams how = {nullptr, 0, hipGraphInstantiateError, nullptr};
  ASSERT_EQ(EXPORTED(hipGraphInstantiateWithParams, &executable, graph, &how), 0);
  EXPECT_EQ(how.result_out, hipGraphInstantiateSuccess);
  ASSERT_HIP(hipGraphLaunch(executable, nullptr));
  EXPECT_EQ(Words(), (std::vector<int>{9, 7, 7, 0}));
}

TEST_F(OnGpu, AStreamKeepsAmdsAccessWindow) {
  hipStream_t stream = nullptr;
  ASSERT_EQ(EXPORTED(hipStreamCreate, &stream), 0);
  union {
    amd::AccessPolicyWindow window;
    char pad[64];
  } value = {{words_, hipAccessPropertyStreaming, 0.5F, hipAccessPropertyNormal, 4096}};
  ASSERT_EQ(EXPORTED(hipStreamSetAttribute, stream, 1, &value), 0);
  hipStreamAttrValue ours = {};
  ASSERT_HIP(hipStreamGetAttribute(stream, hipStreamAttributeAccessPolicyWindow, &ours));
  EXPECT_EQ(ours.accessPolicyWindow.hitRatio, 0.5F);
  value = {};
  ASSERT_EQ(EXPORTED(hipStreamGetAttribute, stream, 1, &value), 0);
  EXPECT_EQ(value.window.hitRatio, 0.5F);
  EXPECT_EQ(value.window.num_bytes, ours.accessPolicyWindow.num_bytes);
}

TEST_F(OnGpu, ATextureTakesAmdsShorterStructsAndWritesNoFurther) {
  struct {
    amd::ResourceDesc resource;
    amd::TextureDesc texture;
    int guard;
  } given = {{hipResourceTypeLinear, {}}, {}, -1};
  given.resource.res.linear = {words_, hipCreateChannelDesc<int>(), 4 * sizeof(int)};
  hipTextureObject_t texture = 0;
  ASSERT_EQ(EXPORTED(hipCreateTextureObject, &texture, &given.resource, &given.texture, nullptr),
            0);
  given.resource = {};
  ASSERT_EQ(EXPORTED(hipGetTextureObjectTextureDesc, &given.texture, texture), 0);
  ASSERT_EQ(EXPORTED(hipGetTextureObjectResourceDesc, &given.resource, texture), 0);
  EXPECT_EQ(given.resource.res.linear.devPtr, words_);
  EXPECT_EQ(given.guard, -1);

  const hipChannelFormatDesc odd = {3, 5, 0, 0, hipChannelFormatKindFloat};
  hipArray_t array = nullptr;
  EXPECT_EQ(EXPORTED(hipMallocArray, &array, &odd, size_t{4}, size_t{4}, 0), 911);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidChannelDescriptor);
}

}  // namespace
}  // namespace hipthru::testing
