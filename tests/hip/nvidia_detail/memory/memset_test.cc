#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Memset = GpuTest;

// Each form fills the first two elements, and its Async twin the fourth.
template <typename T, typename Fill, typename FillAsync>
void ExpectFillsElements(T value, Fill fill, FillAsync fill_async) {
  const DeviceBuffer<T> device(5);
  EXPECT_HIP(fill(device.get(), value, 2));
  EXPECT_HIP(fill_async(device.get() + 3, value, 1, nullptr));
  EXPECT_EQ(device.Read(), (std::vector<T>{value, value, 0, value, 0}));
}

// In two rows of four, each form fills the first two columns, and its Async twin the last.
template <typename T, typename Fill, typename FillAsync>
void ExpectFillsColumns(T value, Fill fill, FillAsync fill_async) {
  const DeviceBuffer<T> device(8);
  EXPECT_HIP(fill(device.get(), 4 * sizeof(T), value, 2, 2));
  EXPECT_HIP(fill_async(device.get() + 3, 4 * sizeof(T), value, 1, 2, nullptr));
  EXPECT_EQ(device.Read(), (std::vector<T>{value, value, 0, value, value, value, 0, value}));
}

TEST_F(Memset, FillsRuns) {
  ExpectFillsElements<unsigned char>(0x3C, hipMemset, hipMemsetAsync);
  ExpectFillsElements<unsigned char>(0xF1, hipMemsetD8, hipMemsetD8Async);
  ExpectFillsElements<unsigned short>(0xF1E2, hipMemsetD16, hipMemsetD16Async);
  ExpectFillsElements<int>(-123456789, hipMemsetD32, hipMemsetD32Async);
}

TEST_F(Memset, FillsRectangles) {
  ExpectFillsColumns<unsigned char>(0x3C, hipMemset2D, hipMemset2DAsync);
  ExpectFillsColumns<unsigned char>(0xF1, hipMemsetD2D8, hipMemsetD2D8Async);
  ExpectFillsColumns<unsigned short>(0xF1E2, hipMemsetD2D16, hipMemsetD2D16Async);
  ExpectFillsColumns<unsigned>(0xF1E2D3C4, hipMemsetD2D32, hipMemsetD2D32Async);
}

TEST_F(Memset, FillsBoxes) {
  const DeviceBuffer<char> device(8);
  const hipPitchedPtr volume = make_hipPitchedPtr(device.get(), 2, 2, 2);
  EXPECT_HIP(hipMemset3D(volume, 1, make_hipExtent(2, 1, 2)));
  EXPECT_HIP(hipMemset3DAsync(volume, 2, make_hipExtent(1, 2, 1)));
  EXPECT_EQ(device.Read(), (std::vector<char>{2, 1, 2, 0, 1, 1, 0, 0}));
}

}  // namespace
}  // namespace hipthru::testing
