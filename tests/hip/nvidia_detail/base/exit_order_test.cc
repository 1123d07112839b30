#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

// It is constructed before the first call, and so is destroyed after an exit handler of that call.
struct Resources {
  Resources() = default;
  Resources(const Resources&) = delete;
  Resources& operator=(const Resources&) = delete;

  bool Acquire() {
    return !hipMalloc(&device, 4) && !hipHostMalloc(&pinned, 4) && !hipStreamCreate(&stream) &&
           !hipEventCreate(&event) && !hipGraphCreate(&graph, 0) && !hipMemset(device, 7, 4);
  }

  ~Resources() {
    if (device == nullptr) return;
    const bool done = !hipSetDevice(0) && !hipStreamSynchronize(stream) &&
                      !hipMemcpy(pinned, device, 4, hipMemcpyDeviceToHost) && *pinned == 7 &&
                      !hipGraphDestroy(graph) && !hipEventDestroy(event) &&
                      !hipStreamDestroy(stream) && !hipHostFree(pinned) && !hipFree(device) &&
                      !hipGetLastError();
    std::_Exit(done ? 0 : 1);
  }

  void* device = nullptr;
  char* pinned = nullptr;
  hipStream_t stream = nullptr;
  hipEvent_t event = nullptr;
  hipGraph_t graph = nullptr;
} resources;

// This process makes no call, so that its children can. That they can is part of the test.
int StatusOfChild(void (*work)()) {
  const pid_t child = fork();
  if (child == 0) work();
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

TEST(ExitOrder, AStaticDestructorMayUseAndFreeWhatItHolds) {
  const bool has_gpu = StatusOfChild([] { std::_Exit(HasGpu() ? 0 : 1); }) == 0;
  SkipWithoutGpu(has_gpu);
  if (!has_gpu) return;
  EXPECT_EQ(StatusOfChild([] { resources.Acquire() ? std::exit(2) : std::_Exit(3); }), 0);
}

}  // namespace
}  // namespace hipthru::testing
