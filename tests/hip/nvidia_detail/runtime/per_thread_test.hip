// The _spt forms, in a file whose default stream is the legacy one.

#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using Ints = std::vector<int>;

__device__ int variable;

__global__ void Increment(int* value) { ++*value; }

// The legacy stream waits for this blocking one, which is held up. A call that went there would
// wait until the gate gives up.
class PerThread : public GpuTest {
 protected:
  template <typename Work>
  static Ints ResultBesideABlockedStream(Work work) {
    const DeviceBuffer<int> values(4);
    const hipChannelFormatDesc format = hipCreateChannelDesc<int>();
    hipArray_t array = nullptr;
    hipStream_t blocking = nullptr;
    EXPECT_HIP(hipMallocArray(&array, &format, 2, 2));
    EXPECT_HIP(hipStreamCreate(&blocking));
    // Loading code waits for the device, so the first time is without the gate.
    work(values.get(), array);
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipMemset(values.get(), 0, values.bytes()));
    EXPECT_HIP(hipDeviceSynchronize());
    {
      const Gate gate(blocking);
      work(values.get(), array);
      EXPECT_HIP(hipStreamSynchronize_spt(nullptr));
      EXPECT_HIP(hipStreamQuery_spt(nullptr));
    }
    EXPECT_HIP(hipStreamDestroy(blocking));
    EXPECT_HIP(hipFreeArray(array));
    return values.Read();
  }

  static hipMemcpy3DParms OneInt(int* dst, int* src) {
    hipMemcpy3DParms copy{};
    copy.dstPtr = make_hipPitchedPtr(dst, 4, 4, 1);
    copy.srcPtr = make_hipPitchedPtr(src, 4, 4, 1);
    copy.extent = make_hipExtent(4, 1, 1);
    copy.kind = kOnDevice;
    return copy;
  }

  static constexpr hipMemcpyKind kOnDevice = hipMemcpyDeviceToDevice;
};

TEST_F(PerThread, Memsets) {
  const hipExtent byte = make_hipExtent(1, 1, 1);
  EXPECT_EQ(ResultBesideABlockedStream([&](int* values, hipArray_t) {
              EXPECT_HIP(hipMemset_spt(values, 1, 1));
              EXPECT_HIP(hipMemset2D_spt(values + 1, 4, 2, 1, 1));
              EXPECT_HIP(hipMemset3D_spt(make_hipPitchedPtr(values + 2, 4, 4, 1), 3, byte));
            }),
            (Ints{1, 2, 3, 0}));
  EXPECT_EQ(
      ResultBesideABlockedStream([&](int* values, hipArray_t) {
        EXPECT_HIP(hipMemsetAsync_spt(values, 4, 1, nullptr));
        EXPECT_HIP(hipMemset2DAsync_spt(values + 1, 4, 5, 1, 1, nullptr));
        EXPECT_HIP(hipMemset3DAsync_spt(make_hipPitchedPtr(values + 2, 4, 4, 1), 6, byte, nullptr));
      }),
      (Ints{4, 5, 6, 0}));
}

TEST_F(PerThread, Copies) {
  EXPECT_EQ(ResultBesideABlockedStream([](int* values, hipArray_t) {
              const hipMemcpy3DParms copy = OneInt(values + 3, values + 2);
              EXPECT_HIP(hipMemset_spt(values, 7, 1));
              EXPECT_HIP(hipMemcpy_spt(values + 1, values, 4, kOnDevice));
              EXPECT_HIP(hipMemcpy2D_spt(values + 2, 4, values + 1, 4, 4, 1, kOnDevice));
              EXPECT_HIP(hipMemcpy3D_spt(&copy));
            }),
            Ints(4, 7));
  EXPECT_EQ(
      ResultBesideABlockedStream([](int* values, hipArray_t) {
        const hipMemcpy3DParms copy = OneInt(values + 3, values + 2);
        EXPECT_HIP(hipMemset_spt(values, 8, 1));
        EXPECT_HIP(hipMemcpyAsync_spt(values + 1, values, 4, kOnDevice, nullptr));
        EXPECT_HIP(hipMemcpy2DAsync_spt(values + 2, 4, values + 1, 4, 4, 1, kOnDevice, nullptr));
        EXPECT_HIP(hipMemcpy3DAsync_spt(&copy, nullptr));
      }),
      Ints(4, 8));
}

TEST_F(PerThread, CopiesThroughSymbolsAndArrays) {
  EXPECT_EQ(ResultBesideABlockedStream([](int* values, hipArray_t array) {
              EXPECT_HIP(hipMemset_spt(values, 9, 1));
              EXPECT_HIP(hipMemcpyToSymbol_spt(&variable, values, 4, 0, kOnDevice));
              EXPECT_HIP(hipMemcpyFromSymbol_spt(values + 1, &variable, 4, 0, kOnDevice));
              EXPECT_HIP(hipMemcpy2DToArray_spt(array, 4, 1, values, 4, 4, 1, kOnDevice));
              EXPECT_HIP(hipMemcpy2DFromArray_spt(values + 2, 4, array, 4, 1, 4, 1, kOnDevice));
              EXPECT_HIP(hipMemcpyFromArray_spt(values + 3, array, 4, 1, 4, kOnDevice));
            }),
            Ints(4, 9));
  EXPECT_EQ(
      ResultBesideABlockedStream([](int* values, hipArray_t array) {
        EXPECT_HIP(hipMemset_spt(values, 10, 1));
        EXPECT_HIP(hipMemcpyToSymbolAsync_spt(&variable, values, 4, 0, kOnDevice, nullptr));
        EXPECT_HIP(hipMemcpyFromSymbolAsync_spt(values + 1, &variable, 4, 0, kOnDevice, nullptr));
        EXPECT_HIP(hipMemcpy2DToArrayAsync_spt(array, 4, 1, values, 4, 4, 1, kOnDevice, nullptr));
        EXPECT_HIP(
            hipMemcpy2DFromArrayAsync_spt(values + 2, 4, array, 4, 1, 4, 1, kOnDevice, nullptr));
      }),
      (Ints{10, 10, 10, 0}));
}

TEST_F(PerThread, LaunchesAndEvents) {
  hipEvent_t event = nullptr;
  ASSERT_HIP(hipEventCreate(&event));
  EXPECT_EQ(ResultBesideABlockedStream([&](int* values, hipArray_t) {
              const void* const kernel = reinterpret_cast<const void*>(Increment);
              void* arguments[] = {&values};
              EXPECT_HIP(hipLaunchKernel_spt(kernel, 1, 1, arguments, 0, nullptr));
              EXPECT_HIP(hipLaunchCooperativeKernel_spt(kernel, 1, 1, arguments, 0, nullptr));
              EXPECT_HIP(hipEventRecord_spt(event, nullptr));
              EXPECT_HIP(hipStreamWaitEvent_spt(nullptr, event));
              EXPECT_HIP(hipEventSynchronize(event));
            }),
            (Ints{2, 0, 0, 0}));
  EXPECT_HIP(hipEventDestroy(event));
}

TEST_F(PerThread, CallbacksAndQueriesGoToTheThreadsStream) {
  hipStream_t called_in = nullptr;
  int calls = 0;
  EXPECT_HIP(
      hipLaunchHostFunc_spt(nullptr, [](void* count) { ++*static_cast<int*>(count); }, &calls));
  EXPECT_HIP(hipStreamAddCallback_spt(
      nullptr,
      [](hipStream_t stream, hipError_t, void* seen) { *static_cast<hipStream_t*>(seen) = stream; },
      &called_in, 0));
  EXPECT_HIP(hipStreamSynchronize(hipStreamPerThread));
  EXPECT_EQ(calls, 1);
  EXPECT_NE(called_in, nullptr);

  unsigned flags = 1;
  int priority = 1;
  EXPECT_HIP(hipStreamGetFlags_spt(nullptr, &flags));
  EXPECT_HIP(hipStreamGetPriority_spt(nullptr, &priority));
  EXPECT_EQ(flags, hipStreamDefault);
  EXPECT_EQ(priority, 0);
}

// The legacy stream cannot be captured at all.
TEST_F(PerThread, Stream0IsCaptured) {
  const DeviceBuffer<int> value(1);
  hipStreamCaptureStatus statuses[3] = {};
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  ASSERT_HIP(hipStreamBeginCapture_spt(nullptr, hipStreamCaptureModeGlobal));
  EXPECT_HIP(hipMemsetAsync_spt(value.get(), 11, 1));
  EXPECT_HIP(hipStreamIsCapturing_spt(nullptr, &statuses[0]));
  EXPECT_HIP(hipStreamGetCaptureInfo_spt(nullptr, &statuses[1], nullptr));
  EXPECT_HIP(
      hipStreamGetCaptureInfo_v2_spt(nullptr, &statuses[2], nullptr, nullptr, nullptr, nullptr));
  ASSERT_HIP(hipStreamEndCapture_spt(nullptr, &graph));
  for (const hipStreamCaptureStatus status : statuses)
    EXPECT_EQ(status, hipStreamCaptureStatusActive);
  ASSERT_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
  EXPECT_HIP(hipGraphLaunch_spt(executable, nullptr));
  EXPECT_EQ(value.Read(), Ints{11});
  EXPECT_HIP(hipGraphExecDestroy(executable));
  EXPECT_HIP(hipGraphDestroy(graph));
}

}  // namespace
}  // namespace hipthru::testing
