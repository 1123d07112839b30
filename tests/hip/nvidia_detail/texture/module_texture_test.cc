#include <string>
#include <thread>
#include <vector>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

class ModuleTexture : public GpuTest {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (!HasGpu()) return;
    const std::string source =
        SourcePath("tests/hip/nvidia_detail/texture/testdata/texture_module.hip");
    ASSERT_TRUE(Succeeded(work_.Hipcc({"--genco", source, "-o", "image.co"})));
  }

  hipError_t Load(hipModule_t* module) const {
    return hipModuleLoad(module, (work_.path() / "image.co").c_str());
  }

 private:
  const Workspace work_;
};

float RunSample(hipModule_t module) {
  const DeviceBuffer<float> out(1);
  float* pointer = out.get();
  void* arguments[] = {&pointer};
  hipFunction_t sample = nullptr;
  EXPECT_HIP(hipModuleGetFunction(&sample, module, "sample"));
  EXPECT_HIP(hipModuleLaunchKernel(sample, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  return out.Read()[0];
}

TEST_F(ModuleTexture, IsSetUpInDriverStyleAndStartsAfreshWithEachLoad) {
  const TestArray<float> array({2, 4}, {2, 1, 0});
  // Often enough for the driver to hand out an earlier module's addresses again.
  for (int load = 0; load < 50; ++load) {
    hipModule_t module = nullptr;
    hipTexRef image = nullptr;
    hipTexRef again = nullptr;
    ASSERT_HIP(Load(&module));
    ASSERT_HIP(hipModuleGetTexRef(&image, module, "image"));
    ASSERT_HIP(hipTexRefSetArray(image, array.get(), HIP_TRSA_OVERRIDE_FORMAT));
    ASSERT_EQ(RunSample(module), 4);
    ASSERT_HIP(hipTexRefSetFilterMode(image, hipFilterModeLinear));
    ASSERT_EQ(RunSample(module), 3);

    ASSERT_HIP(hipModuleGetTexRef(&again, module, "image"));
    EXPECT_EQ(again, image);
    EXPECT_HIP_ERROR(hipModuleGetTexRef(&again, module, "absent"), hipErrorNotFound);
    EXPECT_HIP_ERROR(hipModuleGetTexRef(&again, module, ""), hipErrorInvalidValue);
    EXPECT_HIP_ERROR(hipModuleGetTexRef(nullptr, module, "image"), hipErrorInvalidValue);
    EXPECT_HIP_ERROR(hipModuleGetTexRef(&again, nullptr, "image"), hipErrorInvalidHandle);
    ASSERT_HIP(hipModuleUnload(module));
    ASSERT_EQ(hipUnbindTexture(image), hipErrorInvalidTexture);
    (void)hipGetLastError();
  }
}

TEST_F(ModuleTexture, OutlivesTheUnloadingOfOtherThreadsModules) {
  const TestArray<float> array({2, 4}, {2, 1, 0});
  const auto cycle = [&] {
    for (int load = 0; load < 100; ++load) {
      hipModule_t module = nullptr;
      hipTexRef image = nullptr;
      ASSERT_HIP(Load(&module));
      ASSERT_HIP(hipModuleGetTexRef(&image, module, "image"));
      ASSERT_HIP(hipTexRefSetArray(image, array.get(), HIP_TRSA_OVERRIDE_FORMAT));
      ASSERT_HIP(hipModuleUnload(module));
    }
  };
  std::vector<std::thread> threads(8);
  for (std::thread& thread : threads) thread = std::thread(cycle);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace hipthru::testing
