// Code that the driver compiles, links and loads.

#include <fstream>
#include <string>

#include "lib/common/temp_folder.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/ptx.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

class Library : public GpuTest {
 protected:
  Library() { std::ofstream(path_) << kAddPtx; }

  // Takes `module` and unloads it.
  static void ExpectItToAdd(hipModule_t module) {
    const DeviceBuffer<int> sum(1);
    int* pointer = sum.get();
    int addend = 3;
    void* arguments[] = {&pointer, &addend};
    hipFunction_t add = nullptr;
    unsigned count = 0;
    EXPECT_HIP(hipModuleGetFunctionCount(&count, module));
    EXPECT_EQ(count, 1U);
    ASSERT_HIP(hipModuleGetFunction(&add, module, "add"));
    EXPECT_HIP(hipModuleLaunchKernel(add, 1, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
    EXPECT_EQ(sum.Read()[0], 6);
    EXPECT_HIP(hipModuleUnload(module));
  }

  // Takes `state` and destroys it.
  static void ExpectItToLink(hipLinkState_t state) {
    void* image = nullptr;
    size_t bytes = 0;
    hipModule_t module = nullptr;
    ASSERT_HIP(hipLinkComplete(state, &image, &bytes));
    ASSERT_HIP(hipModuleLoadData(&module, image));
    EXPECT_HIP(hipLinkDestroy(state));
    ExpectItToAdd(module);
  }

  const tools::TempFolder folder_;
  const std::string path_ = folder_.path() / "add.ptx";
};

TEST_F(Library, AModuleIsLoadedWithOptions) {
  std::string log(256, '\0');
  hipJitOption options[] = {hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes};
  void* values[] = {log.data(), reinterpret_cast<void*>(256)};
  hipModule_t module = nullptr;
  const std::string broken = std::string(kAddPtx) + "nonsense";
  EXPECT_HIP_ERROR(hipModuleLoadDataEx(&module, broken.c_str(), 2, options, values),
                   hipErrorInvalidKernelFile);
  EXPECT_NE(log.find("nonsense"), std::string::npos) << log;
  ASSERT_HIP(hipModuleLoadDataEx(&module, kAddPtx, 0, nullptr, nullptr));
  ExpectItToAdd(module);
}

TEST_F(Library, ACapturedLaunchOfAModulesKernelIsReadBack) {
  const Stream stream;
  hipModule_t module = nullptr;
  hipFunction_t add = nullptr;
  hipGraph_t graph = nullptr;
  int* nowhere = nullptr;
  int addend = 3;
  void* arguments[] = {&nowhere, &addend};
  ASSERT_HIP(hipModuleLoadData(&module, kAddPtx));
  ASSERT_HIP(hipModuleGetFunction(&add, module, "add"));
  ASSERT_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  EXPECT_HIP(hipModuleLaunchKernel(add, 1, 7, 1, 1, 1, 5, 0, stream, arguments, nullptr));
  ASSERT_HIP(hipStreamEndCapture(stream, &graph));

  hipGraphNode_t node = nullptr;
  size_t count = 1;
  hipKernelNodeParams params{};
  ASSERT_HIP(hipGraphGetNodes(graph, &node, &count));
  EXPECT_HIP(hipGraphKernelNodeGetParams(node, &params));
  EXPECT_EQ(params.gridDim.y, 7U);
  EXPECT_EQ(params.blockDim.z, 5U);
  EXPECT_HIP(hipGraphDestroy(graph));
  EXPECT_HIP(hipModuleUnload(module));
}

TEST_F(Library, DataAndFilesAreLinked) {
  hipLinkState_t state = nullptr;
  std::string ptx = kAddPtx;
  ASSERT_HIP(hipLinkCreate(0, nullptr, nullptr, &state));
  ASSERT_HIP(hipLinkAddData(state, hipJitInputPtx, ptx.data(), ptx.size() + 1, "add", 0, nullptr,
                            nullptr));
  ExpectItToLink(state);
  ASSERT_HIP(hipLinkCreate(0, nullptr, nullptr, &state));
  EXPECT_HIP_ERROR(hipLinkAddFile(state, hipJitInputSpirv, path_.c_str(), 0, nullptr, nullptr),
                   hipErrorNotSupported);
  ASSERT_HIP(hipLinkAddFile(state, hipJitInputPtx, path_.c_str(), 0, nullptr, nullptr));
  ExpectItToLink(state);
}

TEST_F(Library, ItsKernelsAreListedAndNamed) {
  hipLibrary_t library = nullptr;
  hipLibrary_t owner = nullptr;
  hipKernel_t kernel = nullptr;
  unsigned count = 0;
  const char* name = nullptr;
  ASSERT_HIP(
      hipLibraryLoadFromFile(&library, path_.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  EXPECT_HIP(hipLibraryGetKernelCount(&count, library));
  ASSERT_EQ(count, 1U);
  ASSERT_HIP(hipLibraryEnumerateKernels(&kernel, count, library));
  EXPECT_HIP(hipKernelGetName(&name, kernel));
  EXPECT_STREQ(name, "add");
  EXPECT_HIP(hipKernelGetLibrary(&owner, kernel));
  EXPECT_EQ(owner, library);
  EXPECT_HIP(hipLibraryUnload(library));
}

TEST_F(Library, ItsKernelsAreLaunched) {
  const DeviceBuffer<int> sum(1);
  int* pointer = sum.get();
  int addend = 5;
  void* arguments[] = {&pointer, &addend};
  hipLibrary_t library = nullptr;
  hipKernel_t add = nullptr;
  ASSERT_HIP(hipLibraryLoadData(&library, kAddPtx, nullptr, nullptr, 0, nullptr, nullptr, 0));
  ASSERT_HIP(hipLibraryGetKernel(&add, library, "add"));
  EXPECT_HIP(hipLaunchKernel(add, 2, 2, arguments));
  EXPECT_EQ(sum.Read()[0], 20);
  EXPECT_HIP(hipLibraryUnload(library));
}

}  // namespace
}  // namespace hipthru::testing
