// A blocking copy leaves nothing in its stream, except for one within a device's linear memory.

#include <cuda.h>
#include <cuda_runtime.h>

#include <string_view>

namespace {

// A machine with two GPUs is played by saying that one address is on a second device.
const void* on_second_device = nullptr;
int waits = 0;

cudaError_t CountDevices(int* count) {
  const cudaError_t status = cudaGetDeviceCount(count);
  if (on_second_device != nullptr) *count = 2;
  return status;
}

decltype(&cuPointerGetAttributes) drivers_locate = nullptr;

CUresult Locate(unsigned count, CUpointer_attribute* asked, void** values, CUdeviceptr address) {
  const CUresult result = drivers_locate(count, asked, values, address);
  if (address == reinterpret_cast<CUdeviceptr>(on_second_device) &&
      *asked == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL)
    *static_cast<int*>(*values) = 1;
  return result;
}

cudaError_t FindInDriver(const char* name, void** function, unsigned version,
                         unsigned long long flags, cudaDriverEntryPointQueryResult* result) {
  const cudaError_t status =
      cudaGetDriverEntryPointByVersion(name, function, version, flags, result);
  if (std::string_view(name) == "cuPointerGetAttributes") {
    drivers_locate = reinterpret_cast<decltype(drivers_locate)>(*function);
    *function = reinterpret_cast<void*>(Locate);
  }
  return status;
}

cudaError_t CountWait(cudaStream_t stream) {
  ++waits;
  return cudaStreamSynchronize(stream);
}

}  // namespace

#define cudaGetDeviceCount CountDevices
#define cudaGetDriverEntryPointByVersion FindInDriver
#define cudaStreamSynchronize CountWait

#include <chrono>
#include <functional>
#include <thread>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

constexpr size_t kBytes = 64;
constexpr hipMemcpyKind kIn = hipMemcpyHostToDevice;
constexpr hipMemcpyKind kOut = hipMemcpyDeviceToHost;
constexpr hipMemcpyKind kWithin = hipMemcpyDeviceToDevice;

// What a call left behind: whether its stream was still busy, and whether it waited by itself.
struct Outcome {
  bool busy;
  bool waited;
};

Outcome Behind(hipStream_t stream, const std::function<hipError_t()>& copy) {
  const auto dawdle = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(100)); };
  EXPECT_EQ(cudaLaunchHostFunc(stream, dawdle, nullptr), cudaSuccess);
  waits = 0;
  EXPECT_HIP(copy());
  const Outcome outcome = {cudaStreamQuery(stream) != cudaSuccess, waits != 0};
  EXPECT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  return outcome;
}

#define EXPECT_ARRIVES_IN(stream, call) EXPECT_FALSE(Behind(stream, [&] { return call; }).busy)
#define EXPECT_ARRIVES(call) EXPECT_ARRIVES_IN(nullptr, call)
#define EXPECT_NO_WAIT(call) EXPECT_FALSE(Behind(nullptr, [&] { return call; }).waited)

using BlockingCopy = GpuTest;

hipMemcpy3DParms Box(void* dst, void* src) {
  hipMemcpy3DParms box{};
  box.srcPtr = make_hipPitchedPtr(src, kBytes, kBytes, 1);
  box.dstPtr = make_hipPitchedPtr(dst, kBytes, kBytes, 1);
  box.extent = make_hipExtent(kBytes, 1, 1);
  box.kind = hipMemcpyDefault;
  return box;
}

template <typename Descriptor>
Descriptor Upload(void* dst, const void* src) {
  Descriptor copy{};
  copy.srcMemoryType = hipMemoryTypeHost;
  copy.srcHost = src;
  copy.dstMemoryType = hipMemoryTypeDevice;
  copy.dstDevice = dst;
  copy.srcPitch = copy.dstPitch = copy.WidthInBytes = kBytes;
  copy.Height = 1;
  return copy;
}

TEST_F(BlockingCopy, FromPageableMemoryHasArrived) {
  char host[kBytes] = {};
  const DeviceBuffer<char> buffer(kBytes);
  char* const device = buffer.get();
  ASSERT_TRUE(Behind(nullptr,
                     [&] { return static_cast<hipError_t>(cudaMemcpy(device, host, kBytes, kIn)); })
                  .busy)
      << "CUDA's own copy has arrived, so this test shows nothing";
  for (const hipMemcpyKind kind : {kIn, hipMemcpyDefault, hipMemcpyHostToHost})
    EXPECT_ARRIVES(hipMemcpy(device, host, kBytes, kind)) << kind;
  EXPECT_ARRIVES(hipMemcpyHtoD(device, host, kBytes));
  EXPECT_ARRIVES(hipMemcpy2D(device, kBytes, host, kBytes, kBytes, 1, kIn));
  const hipMemcpy3DParms box = Box(device, host);
  EXPECT_ARRIVES(hipMemcpy3D(&box));
  const auto rectangle = Upload<hip_Memcpy2D>(device, host);
  EXPECT_ARRIVES(hipMemcpyParam2D(&rectangle));
  auto driver_box = Upload<HIP_MEMCPY3D>(device, host);
  driver_box.Depth = 1;
  EXPECT_ARRIVES(hipDrvMemcpy3D(&driver_box));
  EXPECT_ARRIVES_IN(hipStreamPerThread, hipMemcpy_spt(device, host, kBytes, kIn));
  EXPECT_ARRIVES_IN(hipStreamPerThread,
                    hipMemcpy2D_spt(device, kBytes, host, kBytes, kBytes, 1, kIn));
  EXPECT_ARRIVES_IN(hipStreamPerThread, hipMemcpy3D_spt(&box));
}

TEST_F(BlockingCopy, WithAnArrayHasArrived) {
  char host[kBytes] = {};
  const DeviceBuffer<char> buffer(kBytes);
  char* const device = buffer.get();
  const hipChannelFormatDesc format = hipCreateChannelDesc<char>();
  hipArray_t array = nullptr, other = nullptr;
  ASSERT_HIP(hipMallocArray(&array, &format, kBytes));
  ASSERT_HIP(hipMallocArray(&other, &format, kBytes));
  for (char* const linear : {&host[0], device}) {
    const hipMemcpyKind any = hipMemcpyDefault;
    EXPECT_ARRIVES(hipMemcpyToArray(array, 0, 0, linear, kBytes, any));
    EXPECT_ARRIVES(hipMemcpyFromArray(linear, array, 0, 0, kBytes, any));
    EXPECT_ARRIVES(hipMemcpy2DToArray(array, 0, 0, linear, kBytes, kBytes, 1, any));
    EXPECT_ARRIVES(hipMemcpy2DFromArray(linear, kBytes, array, 0, 0, kBytes, 1, any));
    hipMemcpy3DParms box = Box(nullptr, linear);
    box.dstArray = array;
    EXPECT_ARRIVES(hipMemcpy3D(&box));
    EXPECT_ARRIVES_IN(hipStreamPerThread,
                      hipMemcpy2DToArray_spt(array, 0, 0, linear, kBytes, kBytes, 1, any));
  }
  EXPECT_ARRIVES_IN(hipStreamPerThread,
                    hipMemcpyFromArray_spt(device, array, 0, 0, kBytes, kWithin));
  EXPECT_ARRIVES_IN(hipStreamPerThread,
                    hipMemcpy2DFromArray_spt(device, kBytes, array, 0, 0, kBytes, 1, kWithin));
  EXPECT_ARRIVES(hipMemcpy2DArrayToArray(other, 0, 0, array, 0, 0, kBytes, 1, kWithin));
  EXPECT_ARRIVES(hipMemcpyHtoA(array, 0, host, kBytes));
  EXPECT_ARRIVES(hipMemcpyDtoA(array, 0, device, kBytes));
  EXPECT_ARRIVES(hipMemcpyAtoD(device, array, 0, kBytes));
  EXPECT_ARRIVES(hipMemcpyAtoA(other, 0, array, 0, kBytes));
  EXPECT_HIP(hipFreeArray(array));
  EXPECT_HIP(hipFreeArray(other));
}

TEST_F(BlockingCopy, AddsNoWaitWhereCudaHasWaitedOrAmdDoesNot) {
  char host[kBytes] = {};
  char* pinned = nullptr;
  const DeviceBuffer<char> from(kBytes), to(kBytes);
  ASSERT_HIP(hipHostMalloc(&pinned, kBytes));
  EXPECT_NO_WAIT(hipMemcpy(to.get(), pinned, kBytes, hipMemcpyDefault));
  EXPECT_NO_WAIT(hipMemcpyHtoD(to.get(), pinned, kBytes));
  EXPECT_NO_WAIT(hipMemcpy(host, from.get(), kBytes, kOut));
  EXPECT_NO_WAIT(hipMemcpy(to.get(), from.get(), kBytes, kWithin));
  EXPECT_NO_WAIT(hipMemcpy(to.get(), from.get(), kBytes, hipMemcpyDefault));
  EXPECT_NO_WAIT(hipMemcpy(to.get(), host, 0, kIn));
  EXPECT_HIP(hipHostFree(pinned));
}

TEST_F(BlockingCopy, BetweenDevicesHasArrived) {
  const DeviceBuffer<char> from(kBytes), to(kBytes), near(kBytes);
  on_second_device = to.get();
  EXPECT_ARRIVES(hipMemcpy(to.get(), from.get(), kBytes, kWithin));
  EXPECT_ARRIVES(hipMemcpy(to.get(), from.get(), kBytes, hipMemcpyDefault));
  EXPECT_ARRIVES(hipMemcpyDtoD(to.get(), from.get(), kBytes));
  EXPECT_NO_WAIT(hipMemcpy(near.get(), from.get(), kBytes, kWithin));
  on_second_device = nullptr;
}

TEST_F(BlockingCopy, GoesByThePointersIfItsDirectionIsBackwards) {
  const int in = 7;
  int out = 0;
  const DeviceBuffer<int> device(1);
  ASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  EXPECT_HIP(hipMemcpy(device.get(), &in, sizeof in, kOut));
  EXPECT_HIP(hipMemcpy(&out, device.get(), sizeof out, kIn));
  EXPECT_EQ(out, 7);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  EXPECT_ARRIVES(hipMemcpy(device.get(), &in, sizeof in, kOut));
  EXPECT_HIP_ERROR(hipMemcpy(&out, &in, sizeof in, kIn), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemcpy(nullptr, device.get(), sizeof in, kIn), hipErrorInvalidValue);
}

}  // namespace
}  // namespace hipthru::testing
