// The nodes that need device code: kernels, and copies to and from symbols.

#include "tests/support/graph.h"

namespace hipthru::testing {
namespace {

using GraphKernelNode = GraphTest;

__device__ int table[4];
__device__ int scalar;

__global__ void Add(int* sum, int addend) { atomicAdd(sum, addend); }

hipKernelNodeParams Adding(void** arguments) {
  hipKernelNodeParams params{};
  params.func = reinterpret_cast<void*>(Add);
  params.gridDim = dim3(2);
  params.blockDim = dim3(3);
  params.kernelParams = arguments;
  return params;
}

TEST_F(GraphKernelNode, IsAddedReadAndChanged) {
  const DeviceBuffer<int> sum(1);
  int* pointer = sum.get();
  int addend = 1;
  void* arguments[] = {&pointer, &addend};
  hipKernelNodeParams params = Adding(arguments);
  ASSERT_HIP(hipGraphAddKernelNode(&node_, graph_, nullptr, 0, &params));
  RunGraph();
  addend = 10;
  ASSERT_HIP(hipGraphKernelNodeSetParams(node_, &params));
  RunGraph();
  addend = 100;
  ASSERT_HIP(hipGraphExecKernelNodeSetParams(executable_, node_, &params));
  RunAgain();
  EXPECT_EQ(sum.Read(), Ints{666});

  params = {};
  ASSERT_HIP(hipGraphKernelNodeGetParams(node_, &params));
  EXPECT_EQ(params.blockDim.x, 3U);
  EXPECT_EQ(*static_cast<int*>(params.kernelParams[1]), 10);
}

TEST_F(GraphKernelNode, TakesAPaddedBuffer) {
  const DeviceBuffer<int> sum(1);
  struct {
    int* sum;
    int addend;
  } packed = {sum.get(), 1};
  std::size_t bytes = sizeof packed;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes,
                   HIP_LAUNCH_PARAM_END};
  hipKernelNodeParams params = Adding(nullptr);
  params.extra = extra;
  ASSERT_HIP(hipGraphAddKernelNode(&node_, graph_, nullptr, 0, &params));
  RunGraph();
  packed.addend = 10;
  ASSERT_HIP(hipGraphKernelNodeSetParams(node_, &params));
  RunGraph();
  packed.addend = 100;
  ASSERT_HIP(hipGraphExecKernelNodeSetParams(executable_, node_, &params));
  RunAgain();
  EXPECT_EQ(sum.Read(), Ints{666});
}

TEST_F(GraphKernelNode, AttributesAreCopiedFromTheFirstToTheSecond) {
  const DeviceBuffer<int> sum(1);
  int* pointer = sum.get();
  int addend = 1;
  void* arguments[] = {&pointer, &addend};
  const hipKernelNodeParams params = Adding(arguments);
  hipGraphNode_t second = nullptr;
  ASSERT_HIP(hipGraphAddKernelNode(&node_, graph_, nullptr, 0, &params));
  ASSERT_HIP(hipGraphAddKernelNode(&second, graph_, nullptr, 0, &params));
  hipKernelNodeAttrValue value{};
  value.accessPolicyWindow = {pointer, 4, 1.0F, hipAccessPropertyPersisting,
                              hipAccessPropertyStreaming};
  ASSERT_HIP(
      hipGraphKernelNodeSetAttribute(node_, hipKernelNodeAttributeAccessPolicyWindow, &value));
  ASSERT_HIP(hipGraphKernelNodeCopyAttributes(node_, second));
  value = {};
  EXPECT_HIP(
      hipGraphKernelNodeGetAttribute(second, hipKernelNodeAttributeAccessPolicyWindow, &value));
  EXPECT_EQ(value.accessPolicyWindow.base_ptr, pointer);
}

#ifdef __HIP_PLATFORM_AMD__  // AMD's graph functions take only an address.
#define SCALAR (&scalar)
#else
#define SCALAR HIP_SYMBOL(scalar)
#endif

TEST_F(GraphKernelNode, SymbolsAreCopiedToAndFromInEitherSpelling) {
  const DeviceBuffer<int> numbers({5, 6, 7});
  const DeviceBuffer<int> results(3);
  const hipMemcpyKind kind = hipMemcpyDeviceToDevice;
  hipGraphNode_t back = nullptr;
  ASSERT_HIP(
      hipGraphAddMemcpyNodeToSymbol(&node_, graph_, nullptr, 0, SCALAR, numbers.get(), 4, 0, kind));
  ASSERT_HIP(hipGraphAddMemcpyNodeFromSymbol(&back, graph_, &node_, 1, results.get(), &scalar, 4, 0,
                                             kind));
  RunGraph();
  ASSERT_HIP(hipGraphMemcpyNodeSetParamsToSymbol(node_, table, numbers.get() + 1, 4, 8, kind));
  ASSERT_HIP(hipGraphMemcpyNodeSetParamsFromSymbol(back, results.get() + 1, table, 4, 8, kind));
  RunGraph();
  ASSERT_HIP(hipGraphExecMemcpyNodeSetParamsToSymbol(executable_, node_, SCALAR, numbers.get() + 2,
                                                     4, 0, kind));
  ASSERT_HIP(hipGraphExecMemcpyNodeSetParamsFromSymbol(executable_, back, results.get() + 2, SCALAR,
                                                       4, 0, kind));
  RunAgain();
  EXPECT_EQ(results.Read(), (Ints{5, 6, 7}));
}

}  // namespace
}  // namespace hipthru::testing
