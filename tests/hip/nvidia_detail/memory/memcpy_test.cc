#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using Memcpy = GpuTest;
using Bytes = std::vector<char>;

TEST_F(Memcpy, CopiesInEveryDirection) {
  const Stream stream;
  const Bytes in = {1, 2, 3, 4};
  Bytes out(4);
  const DeviceBuffer<char> device(4);
  EXPECT_HIP(hipMemcpy(device.get(), in.data(), 2, hipMemcpyHostToDevice));
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_HIP(
      hipMemcpyAsync(device.get() + 2, device.get(), 2, hipMemcpyDeviceToDeviceNoCU, stream));
  EXPECT_HIP(hipMemcpyWithStream(out.data(), device.get(), 4, hipMemcpyDefault, stream));
  EXPECT_EQ(out, (Bytes{1, 2, 1, 2}));
}

TEST_F(Memcpy, CopiesInTheDriversStyle) {
  const Bytes in = {1, 2};
  Bytes out(4);
  const DeviceBuffer<char> device(4);
  char* const d = device.get();
  EXPECT_HIP(hipMemcpyHtoD(d, in.data(), 1));
  EXPECT_HIP(hipMemcpyHtoDAsync(d + 1, in.data() + 1, 1, nullptr));
  EXPECT_HIP(hipMemcpyDtoD(d + 2, d + 1, 1));
  EXPECT_HIP(hipMemcpyDtoDAsync(d + 3, d, 1, nullptr));
  EXPECT_HIP(hipMemcpyDtoHAsync(out.data(), d, 2, nullptr));
  EXPECT_HIP(hipMemcpyDtoH(out.data() + 2, d + 2, 2));
  EXPECT_EQ(out, (Bytes{1, 2, 2, 1}));
}

TEST_F(Memcpy, CopiesRectangles) {
  const Bytes in = {1, 2, 3, 4, 5, 6};
  const DeviceBuffer<char> device(8);
  EXPECT_HIP(hipMemcpy2D(device.get(), 4, in.data(), 3, 2, 2, hipMemcpyHostToDevice));
  EXPECT_HIP(hipMemcpy2DAsync(device.get() + 3, 4, in.data() + 2, 3, 1, 2, hipMemcpyHostToDevice));
  EXPECT_EQ(device.Read(), (Bytes{1, 2, 0, 3, 4, 5, 0, 6}));
  EXPECT_HIP_ERROR(hipMemcpy2D(device.get(), 1, in.data(), 3, 2, 2, hipMemcpyHostToDevice),
                   hipErrorInvalidPitchValue);
}

TEST_F(Memcpy, CopiesBoxes) {
  Bytes in = {1, 2, 3, 4};
  const DeviceBuffer<char> device(8);
  hipMemcpy3DParms copy{};
  copy.srcPtr = make_hipPitchedPtr(in.data(), 2, 2, 1);
  copy.dstPtr = make_hipPitchedPtr(device.get(), 2, 2, 2);
  copy.extent = make_hipExtent(2, 1, 2);
  copy.kind = hipMemcpyHostToDevice;
  EXPECT_HIP(hipMemcpy3D(&copy));
  copy.dstPos = make_hipPos(1, 1, 0);
  copy.extent.width = 1;
  EXPECT_HIP(hipMemcpy3DAsync(&copy));
  EXPECT_EQ(device.Read(), (Bytes{1, 2, 0, 1, 3, 4, 0, 3}));
}

}  // namespace
}  // namespace hipthru::testing
