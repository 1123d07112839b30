#include <vector>

#include "tests/hip/nvidia_detail/texture/test_array.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using ArrayCopy = GpuTest;
using Ints = std::vector<int>;

TEST_F(ArrayCopy, MovesRectangles) {
  const TestArray<int> array(Ints(12), {4, 3, 0});
  const TestArray<int> other(Ints(6), {3, 2, 0});
  const Ints source{1, 2, -1, 3, 4, -1};
  ASSERT_HIP(hipMemcpy2DToArray(array.get(), 8, 1, source.data(), 12, 8, 2, hipMemcpyHostToDevice));
  EXPECT_EQ(array.Read(), (Ints{0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 3, 4}));
  Ints read(4, -1);
  ASSERT_HIP(hipMemcpy2DFromArray(read.data(), 8, array.get(), 12, 1, 4, 2, hipMemcpyDeviceToHost));
  EXPECT_EQ(read, (Ints{2, -1, 4, -1}));
  ASSERT_HIP(
      hipMemcpy2DArrayToArray(other.get(), 4, 1, array.get(), 8, 2, 8, 1, hipMemcpyDeviceToDevice));
  EXPECT_EQ(other.Read(), (Ints{0, 0, 0, 0, 3, 4}));
}

TEST_F(ArrayCopy, RunsOnFromOneRowIntoTheNext) {
  const TestArray<int> array(Ints(6), {2, 3, 0});
  const Ints source{1, 2, 3};
  ASSERT_HIP(hipMemcpyToArray(array.get(), 4, 0, source.data(), 12, hipMemcpyHostToDevice));
  EXPECT_EQ(array.Read(), (Ints{0, 1, 2, 3, 0, 0}));
  Ints read(2);
  ASSERT_HIP(hipMemcpyFromArray(read.data(), array.get(), 4, 0, 8, hipMemcpyDeviceToHost));
  EXPECT_EQ(read, (Ints{1, 2}));
}

TEST_F(ArrayCopy, MovesRangesInDriverStyle) {
  const TestArray<int> first(Ints(4), {4, 0, 0});
  const TestArray<int> second(Ints(4), {4, 0, 0});
  const DeviceBuffer<int> memory(2);
  Ints host{1, 2};
  ASSERT_HIP(hipMemcpyHtoA(first.get(), 4, host.data(), 8));
  ASSERT_HIP(hipMemcpyAtoA(second.get(), 0, first.get(), 8, 4));
  ASSERT_HIP(hipMemcpyAtoD(memory.get(), first.get(), 4, 8));
  ASSERT_HIP(hipMemcpyDtoA(second.get(), 8, memory.get(), 8));
  EXPECT_EQ(second.Read(), (Ints{2, 0, 1, 2}));
  ASSERT_HIP(hipMemcpyAtoH(host.data(), second.get(), 4, 8));
  EXPECT_EQ(host, (Ints{0, 1}));
}

TEST_F(ArrayCopy, WaitsItsTurnInAStream) {
  const TestArray<int> array(Ints(2), {2, 0, 0});
  const Stream stream;
  int* pinned = nullptr;
  ASSERT_HIP(hipHostMalloc(&pinned, 4 * sizeof(int)));
  pinned[0] = pinned[1] = 0;
  {
    const Gate gate(stream);
    EXPECT_HIP(hipMemcpyHtoAAsync(array.get(), 0, &pinned[0], 4, stream));
    EXPECT_HIP(hipMemcpy2DToArrayAsync(array.get(), 4, 0, &pinned[1], 4, 4, 1,
                                       hipMemcpyHostToDevice, stream));
    EXPECT_HIP(hipMemcpyAtoHAsync(&pinned[2], array.get(), 4, 4, stream));
    EXPECT_HIP(hipMemcpy2DFromArrayAsync(&pinned[3], 4, array.get(), 0, 0, 4, 1,
                                         hipMemcpyDeviceToHost, stream));
    pinned[0] = 1;  // Seen only by copies that have not yet run.
    pinned[1] = 2;
  }
  EXPECT_EQ(Ints(pinned, pinned + 4), (Ints{1, 2, 2, 1}));
  EXPECT_HIP(hipHostFree(pinned));
}

TEST_F(ArrayCopy, RefusesBadInputAndWritesNothing) {
  const TestArray<int> array({1, 2, 3, 4}, {2, 2, 0});
  Ints host(8);
  const auto upload = [&](size_t pitch, size_t height, hipMemcpyKind kind) {
    return hipMemcpy2DToArray(array.get(), 0, 0, host.data(), pitch, 8, height, kind);
  };
  EXPECT_HIP_ERROR(upload(4, 2, hipMemcpyHostToDevice), hipErrorInvalidPitchValue);
  EXPECT_HIP_ERROR(upload(8, 3, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(upload(8, 2, hipMemcpyDeviceToHost), hipErrorInvalidMemcpyDirection);
  EXPECT_HIP_ERROR(hipMemcpyFromArray(host.data(), array.get(), 0, 0, 8, hipMemcpyHostToDevice),
                   hipErrorInvalidMemcpyDirection);
  EXPECT_HIP_ERROR(hipMemcpyHtoA(nullptr, 0, host.data(), 4), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemcpyAtoH(nullptr, array.get(), 0, 4), hipErrorInvalidValue);
  EXPECT_EQ(array.Read(), (Ints{1, 2, 3, 4}));
  EXPECT_EQ(host, Ints(8));
}

}  // namespace
}  // namespace hipthru::testing
