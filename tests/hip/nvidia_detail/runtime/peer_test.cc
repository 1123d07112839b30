// With one GPU, these show copies of a device to itself, and the refusals.

#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Peer = GpuTest;

TEST_F(Peer, Copies) {
  const DeviceBuffer<char> from({1, 2, 3, 4});
  const DeviceBuffer<char> to(8);
  hipMemcpy3DPeerParms copy{};
  copy.srcPtr = make_hipPitchedPtr(from.get(), 2, 2, 2);
  copy.dstPtr = make_hipPitchedPtr(to.get(), 4, 4, 2);
  copy.extent = make_hipExtent(1, 2, 1);
  EXPECT_HIP(hipMemcpy3DPeer(&copy));
  copy.dstPos = make_hipPos(1, 0, 0);
  EXPECT_HIP(hipMemcpy3DPeerAsync(&copy));
  EXPECT_HIP(hipMemcpyPeer(to.get() + 2, 0, from.get() + 1, 0, 2));
  EXPECT_HIP(hipMemcpyPeerAsync(to.get() + 7, 0, from.get() + 3, 0, 1));
  EXPECT_EQ(to.Read(), (std::vector<char>{1, 1, 2, 3, 3, 3, 0, 4}));
}

TEST_F(Peer, ADeviceIsNotItsOwnPeer) {
  int value = -1;
  uint32_t link = 0;
  EXPECT_HIP(hipDeviceCanAccessPeer(&value, 0, 0));
  EXPECT_EQ(value, 0);
  EXPECT_HIP_ERROR(hipDeviceEnablePeerAccess(999, 0), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipDeviceDisablePeerAccess(999), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipDeviceGetP2PAttribute(&value, hipDevP2PAttrAccessSupported, 0, 999),
                   hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipCtxDisablePeerAccess(nullptr), hipErrorInvalidContext);
  EXPECT_HIP_ERROR(hipExtGetLinkTypeAndHopCount(0, 0, &link, &link), hipErrorNotSupported);
}

}  // namespace
}  // namespace hipthru::testing
