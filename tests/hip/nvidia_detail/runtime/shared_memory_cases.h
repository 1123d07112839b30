// Every way of launching gets AMD's 64 KiB of shared memory with no opt-in, under either compiler.

#ifndef HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_CASES_H_
#define HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_CASES_H_

#include <hip/hip_runtime.h>

#include <chrono>
#include <thread>

#include "tests/support/gpu_test.h"
#include "tests/support/stream.h"

namespace hipthru::testing {

// The limit is the kernel's own, so each way of launching has an instance that is still at 48 KiB.
template <int kInstance, int kFixedWords = 0>
__global__ void AddLastWord(int* sum, int words) {
  extern __shared__ int dynamic_words[];
  volatile int* last = &dynamic_words[words - 1];
  if constexpr (kFixedWords != 0) {
    __shared__ volatile int fixed[kFixedWords];
    fixed[words % kFixedWords] = 0;
    words += fixed[words % kFixedWords];
  }
  *last = words;
  *sum += *last;
}

class SharedMemory : public GpuTest {
 protected:
  static constexpr int kWords = 16384;
  static constexpr unsigned kBytes = 4 * kWords;

  void SetUp() override {
    GpuTest::SetUp();
    if (!HasGpu()) return;
    ASSERT_HIP(hipHostMalloc(&sum_, sizeof *sum_));
    *sum_ = 0;
  }

  ~SharedMemory() override {
    if (sum_ != nullptr) (void)hipHostFree(sum_);
  }

  int Sum() const {
    EXPECT_HIP(hipDeviceSynchronize());
    return *sum_;
  }

  template <int kInstance>
  static const void* Kernel() {
    return reinterpret_cast<const void*>(AddLastWord<kInstance>);
  }

  template <int kInstance>
  static hipFunction_t Function() {
    hipFunction_t function = nullptr;
    EXPECT_HIP(hipGetFuncBySymbol(&function, Kernel<kInstance>()));
    return function;
  }

  hipKernelNodeParams Node(const void* kernel, unsigned bytes = kBytes) {
    hipKernelNodeParams node{};
    node.func = const_cast<void*>(kernel);
    node.sharedMemBytes = bytes;
    node.kernelParams = arguments_;
    return node;
  }

  int* sum_ = nullptr;
  int words_ = kWords;
  void* arguments_[2] = {static_cast<void*>(&sum_), &words_};
};

TEST_F(SharedMemory, ComesWithEveryLaunch) {
  AddLastWord<0><<<1, 1, kBytes>>>(sum_, kWords);
  hipLaunchKernelGGL(AddLastWord<1>, 1, 1, kBytes, nullptr, sum_, kWords);
  EXPECT_HIP(hipLaunchKernel(Kernel<2>(), 1, 1, arguments_, kBytes));
  EXPECT_HIP(hipLaunchCooperativeKernel(Kernel<3>(), 1, 1, arguments_, kBytes));
  const hipLaunchConfig_t config = {1, 1, kBytes, nullptr, nullptr, 0};
  EXPECT_HIP(hipLaunchKernelExC(&config, Kernel<4>(), arguments_));
  EXPECT_HIP(
      hipModuleLaunchKernel(Function<5>(), 1, 1, 1, 1, 1, 1, kBytes, nullptr, arguments_, nullptr));
  EXPECT_HIP(hipModuleLaunchCooperativeKernel(Function<6>(), 1, 1, 1, 1, 1, 1, kBytes, nullptr,
                                              arguments_));
  const HIP_LAUNCH_CONFIG driver_config = {1, 1, 1, 1, 1, 1, kBytes, nullptr, nullptr, 0};
  EXPECT_HIP(hipDrvLaunchKernelEx(&driver_config, Function<7>(), arguments_, nullptr));
  EXPECT_EQ(Sum(), 8 * kWords);
}

TEST_F(SharedMemory, ComesWhereStaticAndDynamicTogetherNeedIt) {
  AddLastWord<0, kWords / 2><<<1, 1, kBytes / 2>>>(sum_, kWords / 2);
  EXPECT_EQ(Sum(), kWords / 2);
}

TEST_F(SharedMemory, ComesWithGraphs) {
  const Stream stream;
  hipGraph_t graph = nullptr;
  hipGraphNode_t captured = nullptr, added = nullptr;
  hipGraphExec_t executable = nullptr;
  size_t count = 1;
  ASSERT_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  AddLastWord<8><<<1, 1, kBytes, stream>>>(sum_, kWords);
  ASSERT_HIP(hipStreamEndCapture(stream, &graph));
  ASSERT_HIP(hipGraphGetNodes(graph, &captured, &count));
  const hipKernelNodeParams nodes[] = {Node(Function<9>()), Node(Kernel<10>()), Node(Kernel<11>())};
  ASSERT_HIP(hipGraphAddKernelNode(&added, graph, &captured, 1, &nodes[0]));
  EXPECT_HIP(hipGraphKernelNodeSetParams(added, &nodes[1]));
  ASSERT_HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  EXPECT_HIP(hipGraphExecKernelNodeSetParams(executable, added, &nodes[2]));
  EXPECT_HIP(hipGraphLaunch(executable, stream));
  EXPECT_EQ(Sum(), 2 * kWords);
  EXPECT_HIP(hipGraphExecDestroy(executable));
  EXPECT_HIP(hipGraphDestroy(graph));
}

TEST_F(SharedMemory, ComesAgainInANewContext) {
  for (int round = 0; round < 2; ++round) {
    AddLastWord<14><<<1, 1, kBytes>>>(sum_, kWords);
    EXPECT_EQ(Sum(), kWords);
    ASSERT_HIP(hipDeviceReset());
    SetUp();
  }
}

TEST_F(SharedMemory, KeepsAnEarlierErrorAndReportsARealOne) {
  ASSERT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  AddLastWord<12><<<1, 1, kBytes>>>(sum_, kWords);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  AddLastWord<12><<<1, 1, kBytes + 4>>>(sum_, kWords);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  AddLastWord<12><<<1, 4096, kBytes>>>(sum_, kWords);
  EXPECT_NE(hipGetLastError(), hipSuccess);
  EXPECT_EQ(Sum(), kWords);
}

TEST_F(SharedMemory, NeverLowersTheProgramsOwnLimit) {
  int most = 0;
  hipFuncAttributes attributes{};
  ASSERT_EQ(cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0), cudaSuccess);
  ASSERT_HIP(hipFuncSetAttribute(Kernel<13>(), hipFuncAttributeMaxDynamicSharedMemorySize, most));
  AddLastWord<13><<<1, 4096, 4>>>(sum_, 1);
  EXPECT_NE(hipGetLastError(), hipSuccess);
  ASSERT_HIP(hipFuncGetAttributes(&attributes, Kernel<13>()));
  EXPECT_EQ(attributes.maxDynamicSharedSizeBytes, most);
}

// `<<<>>>` goes through the runtime's function for the other default stream, and must not get that.
TEST_F(SharedMemory, LeavesTheDefaultStreamAsItWas) {
  AddLastWord<0><<<1, 1, 4>>>(sum_, 1);  // Loads the kernel.
  hipStream_t blocking = nullptr;
  ASSERT_HIP(hipStreamCreate(&blocking));
  ASSERT_EQ(Sum(), 1);
  {
    const Gate gate(blocking);
    AddLastWord<0><<<1, 1, 4>>>(sum_, 1);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_EQ(*sum_, 1);
  }
  EXPECT_EQ(Sum(), 2);
  EXPECT_HIP(hipStreamDestroy(blocking));
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_CASES_H_
