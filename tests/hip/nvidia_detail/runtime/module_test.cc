#include <memory>
#include <string>
#include <vector>

#include "tests/support/graph.h"
#include "tests/support/ptx.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

class Module : public GpuTest {
 protected:
  std::string BuildCodeObject() const {
    EXPECT_TRUE(Succeeded(
        work_.Hipcc({"--genco", "--offload-arch=gfx90a",
                     SourcePath("tests/hip/nvidia_detail/runtime/testdata/module_kernels.hip"),
                     "-o", "kernels.co"})));
    return (work_.path() / "kernels.co").string();
  }

  Workspace work_;
};

TEST_F(Module, LoadsWhatGencoBuiltAndLaunchesIt) {
  hipModule_t module = nullptr;
  hipFunction_t scale = nullptr;
  ASSERT_HIP(hipModuleLoad(&module, BuildCodeObject().c_str()));
  EXPECT_HIP_ERROR(hipModuleGetFunction(&scale, module, "absent"), hipErrorNotFound);
  ASSERT_HIP(hipModuleGetFunction(&scale, module, "scale"));

  const DeviceBuffer<int> values({1, 2});
  struct {
    int* values;
    int addend;
  } packed = {values.get(), 1};
  size_t size = sizeof packed.values + sizeof packed.addend;
  void* arguments[] = {&packed.values, &packed.addend};
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END};
  EXPECT_HIP(hipModuleLaunchKernel(scale, 1, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT_HIP(hipModuleLaunchKernel(scale, 1, 1, 1, 2, 1, 1, 0, nullptr, nullptr, extra));
  EXPECT_EQ(values.Read(), (std::vector<int>{13, 22}));
  EXPECT_HIP(hipModuleUnload(module));
}

TEST_F(Module, LoadsFromMemoryAndFindsAVariable) {
  hipModule_t module = nullptr;
  hipDeviceptr_t address = nullptr;
  size_t bytes = 0;
  int factor = 0;
  EXPECT_HIP_ERROR(hipModuleLoad(&module, "absent.co"), hipErrorFileNotFound);
  ASSERT_HIP(hipModuleLoadData(&module, ReadFile(BuildCodeObject()).data()));
  ASSERT_HIP(hipModuleGetGlobal(&address, &bytes, module, "factor"));
  ASSERT_EQ(bytes, sizeof factor);
  EXPECT_HIP(hipMemcpyDtoH(&factor, address, bytes));
  EXPECT_EQ(factor, 3);
  EXPECT_HIP(hipModuleUnload(module));
}

TEST_F(Module, LoadsAFatBinary) {
  hipModule_t module = nullptr;
  hipFunction_t scale = nullptr;
  ASSERT_HIP(hipModuleLoadFatBinary(&module, ReadFile(BuildCodeObject()).data()));
  EXPECT_HIP(hipModuleGetFunction(&scale, module, "scale"));
  EXPECT_STREQ(hipKernelNameRef(scale), "scale");
  EXPECT_HIP(hipModuleUnload(module));
}

// kAddPtx's kernel, with its arguments as HIP programs give them: padding and all.
class ModuleKernel : public GraphTest {
 protected:
  void SetUp() override {
    GraphTest::SetUp();
    if (!HasGpu()) return;
    ASSERT_HIP(hipModuleLoadData(&module_, kAddPtx));
    ASSERT_HIP(hipModuleGetFunction(&add_, module_, "add"));
    sum_ = std::make_unique<DeviceBuffer<int>>(1);
    packed_.sum = sum_->get();
  }

  void TearDown() override {
    GraphTest::TearDown();
    if (module_ != nullptr) hipModuleUnload(module_);
  }

  hipError_t Launch(unsigned shared_bytes = 0) {
    return hipModuleLaunchKernel(add_, 1, 1, 1, 1, 1, 1, shared_bytes, stream_, nullptr, extra_);
  }

  int Sum() const {
    EXPECT_HIP(hipDeviceSynchronize());
    return sum_->Read()[0];
  }

  hipModule_t module_ = nullptr;
  hipFunction_t add_ = nullptr;
  std::unique_ptr<DeviceBuffer<int>> sum_;
  struct {
    int* sum;
    int addend;
  } packed_ = {nullptr, 1};
  size_t size_ = sizeof packed_;
  void* extra_[5] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed_, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                     &size_, HIP_LAUNCH_PARAM_END};
};

TEST_F(ModuleKernel, TakesAPaddedBuffer) {
  EXPECT_HIP(Launch());
  const HIP_LAUNCH_CONFIG config = {1, 1, 1, 10, 1, 1, 0, stream_, nullptr, 0};
  EXPECT_HIP(hipDrvLaunchKernelEx(&config, add_, nullptr, extra_));
  EXPECT_EQ(Sum(), 11);
}

TEST_F(ModuleKernel, TakesAPaddedBufferDuringCapture) {
  ASSERT_HIP(hipStreamBeginCaptureToGraph(stream_, graph_, nullptr, nullptr, 0,
                                          hipStreamCaptureModeGlobal));
  EXPECT_HIP(Launch());
  ASSERT_HIP(hipStreamEndCapture(stream_, &graph_));
  RunGraph();
  EXPECT_EQ(Sum(), 1);
}

TEST_F(ModuleKernel, HasAmdsSharedMemoryAndCanBeGivenMore) {
  constexpr int kBytes = 65 << 10;
  int most = 0;
  EXPECT_HIP(Launch(64 << 10));
  ASSERT_EQ(cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0), cudaSuccess);
  if (most < kBytes) GTEST_SKIP() << "the GPU has no more";
  EXPECT_EQ(Launch(kBytes), hipErrorInvalidValue);
  EXPECT_HIP(hipFuncSetAttribute(add_, hipFuncAttributeMaxDynamicSharedMemorySize, kBytes));
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  EXPECT_HIP(Launch(kBytes));
  EXPECT_EQ(Sum(), 2);
}

TEST_F(ModuleKernel, CanBeAGraphsNode) {
  hipGraphNodeParams any = {};
  any.type = hipGraphNodeTypeKernel;
  any.kernel = {add_, dim3(1), dim3(1), 0, nullptr, extra_};
  ASSERT_HIP(hipGraphAddNode(&node_, graph_, nullptr, 0, &any));
  RunGraph();
  packed_.addend = 10;
  ASSERT_HIP(hipGraphExecKernelNodeSetParams(executable_, node_, &any.kernel));
  RunAgain();
  hipKernelNodeParams params = {};
  ASSERT_HIP(hipGraphKernelNodeGetParams(node_, &params));
  params.blockDim.x = 100;
  ASSERT_HIP(hipGraphKernelNodeSetParams(node_, &params));
  RunGraph();
  EXPECT_EQ(Sum(), 111);
}

TEST_F(ModuleKernel, IsNotMistakenForAnythingElse) {
  static const char kZeros[4096] = {};
  for (const void* other : {static_cast<const void*>(kZeros), static_cast<const void*>(kAddPtx),
                            reinterpret_cast<const void*>(HasGpu)}) {
    const hipKernelNodeParams params = {
        const_cast<void*>(other), dim3(1), dim3(1), 0, nullptr, extra_};
    EXPECT_HIP_ERROR(hipFuncSetAttribute(other, hipFuncAttributeMaxDynamicSharedMemorySize, 1),
                     hipErrorInvalidHandle);
    EXPECT_HIP_ERROR(hipGraphAddKernelNode(&node_, graph_, nullptr, 0, &params),
                     hipErrorInvalidHandle);
  }
}

}  // namespace
}  // namespace hipthru::testing
