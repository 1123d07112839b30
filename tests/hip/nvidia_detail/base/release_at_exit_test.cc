#include <cstdio>
#include <cstdlib>

#include "tests/support/gpu_test.h"
#include "tests/support/ptx.h"

namespace hipthru::testing {
namespace {

#define CHECK(call)                                                   \
  if (const hipError_t status = (call); status != hipSuccess) {       \
    std::fprintf(stderr, "%s: %s\n", #call, hipGetErrorName(status)); \
    std::_Exit(1);                                                    \
  }

// It is constructed before the first call, and so is destroyed after CUDA has shut down.
class Resources {
 public:
  Resources() = default;
  Resources(const Resources&) = delete;
  Resources& operator=(const Resources&) = delete;

  void Acquire() {
    const hipChannelFormatDesc format = hipCreateChannelDesc<int>();
    CHECK(hipMalloc(&device_, 4))
    CHECK(hipMallocManaged(&managed_, 4))
    CHECK(hipMallocAsync(&pooled_, 4, nullptr))
    CHECK(hipHostMalloc(&pinned_, 4))
    CHECK(hipHostRegister(&registered_, 4, 0))
    CHECK(hipMallocArray(&array_, &format, 4))
    CHECK(hipStreamCreate(&stream_))
    CHECK(hipEventCreate(&event_))
    CHECK(hipGraphCreate(&graph_, 0))
    CHECK(hipGraphInstantiateWithFlags(&executable_, graph_, 0))
    CHECK(hipModuleLoadData(&module_, kAddPtx))
  }

  ~Resources() {
    if (module_ == nullptr) return;
    CHECK(hipSetDevice(0))
    CHECK(hipEventSynchronize(event_))
    CHECK(hipStreamSynchronize(stream_))
    CHECK(hipDeviceSynchronize())
    CHECK(hipModuleUnload(module_))
    CHECK(hipGraphExecDestroy(executable_))
    CHECK(hipGraphDestroy(graph_))
    CHECK(hipEventDestroy(event_))
    CHECK(hipStreamDestroy(stream_))
    CHECK(hipFreeArray(array_))
    CHECK(hipHostUnregister(&registered_))
    CHECK(hipHostFree(pinned_))
    CHECK(hipFreeAsync(pooled_, nullptr))
    CHECK(hipFree(managed_))
    CHECK(hipFree(device_))
    CHECK(hipDeviceReset())
    CHECK(hipGetLastError())
    // Work that can no longer be done must still fail.
    std::_Exit(hipMalloc(&device_, 4) == hipErrorDeinitialized ? 0 : 1);
  }

 private:
  void* device_ = nullptr;
  void* managed_ = nullptr;
  void* pooled_ = nullptr;
  void* pinned_ = nullptr;
  int registered_ = 0;
  hipArray_t array_ = nullptr;
  hipStream_t stream_ = nullptr;
  hipEvent_t event_ = nullptr;
  hipGraph_t graph_ = nullptr;
  hipGraphExec_t executable_ = nullptr;
  hipModule_t module_ = nullptr;
} resources;

using StaticDestructor = GpuTest;

TEST_F(StaticDestructor, FreesAndDestroysWithSuccess) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT((resources.Acquire(), std::exit(2)), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace hipthru::testing
