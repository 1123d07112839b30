#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

// The sizes on AMD, where every offset, pitch and extent is a size_t.
static_assert(sizeof(hip_Memcpy2D) == 128 && sizeof(HIP_MEMCPY3D) == 184);

using MemcpyDescriptor = GpuTest;
using Bytes = std::vector<char>;

// Two rows of two bytes, from column 1 of a pitch of 3 to row 1 of a pitch of 5.
template <typename Copy>
Copy OddPitches(const DeviceBuffer<char>& from, const DeviceBuffer<char>& to, hipMemoryType type) {
  Copy copy{};
  copy.srcMemoryType = copy.dstMemoryType = type;
  copy.srcDevice = from.get();
  copy.dstDevice = to.get();
  copy.srcXInBytes = copy.dstY = 1;
  copy.srcPitch = 3;
  copy.dstPitch = 5;
  copy.WidthInBytes = copy.Height = 2;
  return copy;
}

TEST_F(MemcpyDescriptor, CopiesRectanglesOfAnyPitch) {
  const auto asynchronously = [](const hip_Memcpy2D* copy) { return hipMemcpyParam2DAsync(copy); };
  for (const auto run : {hipMemcpyParam2D, hipDrvMemcpy2DUnaligned, +asynchronously}) {
    for (const auto type : {hipMemoryTypeDevice, hipMemoryTypeUnified, hipMemoryTypeManaged}) {
      const DeviceBuffer<char> from({1, 2, 3, 4, 5, 6});
      const DeviceBuffer<char> to(12);
      auto copy = OddPitches<hip_Memcpy2D>(from, to, type);
      EXPECT_HIP(run(&copy));
      EXPECT_EQ(to.Read(), (Bytes{0, 0, 0, 0, 0, 2, 3, 0, 0, 0, 5, 6}));
      copy.srcPitch = 1;
      EXPECT_HIP_ERROR(run(&copy), hipErrorInvalidValue);
    }
  }
}

TEST_F(MemcpyDescriptor, CopiesBoxes) {
  const auto asynchronously = [](const HIP_MEMCPY3D* copy) {
    return hipDrvMemcpy3DAsync(copy, nullptr);
  };
  for (const auto run : {hipDrvMemcpy3D, +asynchronously}) {
    const DeviceBuffer<char> from({0, 0, 0, 1, 2, 3, 4, 5, 6});
    const DeviceBuffer<char> to(20);
    auto copy = OddPitches<HIP_MEMCPY3D>(from, to, hipMemoryTypeDevice);
    copy.Height = copy.srcHeight = copy.srcZ = 1;
    copy.Depth = copy.dstHeight = 2;
    EXPECT_HIP(run(&copy));
    Bytes expected(20);
    expected[5] = 2, expected[6] = 3, expected[15] = 5, expected[16] = 6;
    EXPECT_EQ(to.Read(), expected);
  }
}

TEST_F(MemcpyDescriptor, CopiesThroughAnArray) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<char>();
  const Bytes in = {1, 2, 3, 4};
  Bytes out(4);
  hip_Memcpy2D copy{};
  ASSERT_EQ(cudaMallocArray(&copy.dstArray, &format, 2, 2), cudaSuccess);
  copy.srcMemoryType = hipMemoryTypeHost;
  copy.dstMemoryType = hipMemoryTypeArray;
  copy.srcHost = in.data();
  copy.srcPitch = copy.WidthInBytes = copy.Height = 2;
  EXPECT_HIP(hipMemcpyParam2D(&copy));
  EXPECT_EQ(cudaMemcpy2DFromArray(out.data(), 2, copy.dstArray, 0, 0, 2, 2, cudaMemcpyDefault),
            cudaSuccess);
  EXPECT_EQ(out, in);
  cudaFreeArray(copy.dstArray);
}

TEST(MemcpyDescriptorAnywhere, RefusesAnUnknownMemoryType) {
  hip_Memcpy2D copy{};
  copy.srcMemoryType = hipMemoryTypeHost;
  copy.dstMemoryType = static_cast<hipMemoryType>(4);
  EXPECT_HIP_ERROR(hipMemcpyParam2D(&copy), hipErrorInvalidValue);
}

}  // namespace
}  // namespace hipthru::testing
