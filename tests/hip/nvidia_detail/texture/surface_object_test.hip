#include <hip/hip_runtime.h>

#include <vector>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Surface = GpuTest;

__global__ void Double(hipSurfaceObject_t surface, int* outside) {
  int value = 0;
  surf2Dread(&value, surface, threadIdx.x * sizeof(int), threadIdx.y);
  surf2Dwrite(2 * value, surface, threadIdx.x * sizeof(int), threadIdx.y);
  if (threadIdx.x != 1 || threadIdx.y != 0) return;
  outside[0] = surf2Dread<int>(surface, 400, 0, hipBoundaryModeZero);
  outside[1] = surf2Dread<int>(surface, 400, 0, hipBoundaryModeClamp) != 0;
}

TEST_F(Surface, IsReadAndWrittenByKernels) {
  const TestArray<int> array({1, 2, 3, 4}, {2, 2, 0}, hipArraySurfaceLoadStore);
  const DeviceBuffer<int> outside({-1, -1});
  const hipResourceDesc resource = array.resource();
  hipSurfaceObject_t surface = 0;
  ASSERT_HIP(hipCreateSurfaceObject(&surface, &resource));
  Double<<<1, dim3(2, 2)>>>(surface, outside.get());
  EXPECT_EQ(array.Read(), (std::vector<int>{2, 4, 6, 8}));
  EXPECT_EQ(outside.Read(), (std::vector<int>{0, 1}));
  EXPECT_HIP(hipDestroySurfaceObject(surface));
}

TEST_F(Surface, NeedsAnArray) {
  hipResourceDesc resource{};
  resource.resType = hipResourceTypeLinear;
  hipSurfaceObject_t surface = 0;
  EXPECT_HIP_ERROR(hipCreateSurfaceObject(&surface, &resource), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipCreateSurfaceObject(&surface, nullptr), hipErrorInvalidValue);
}

}  // namespace
}  // namespace hipthru::testing
