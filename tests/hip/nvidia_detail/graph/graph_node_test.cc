// The nodes that need no kernel. Each is added, read back, changed in the graph and then changed in
// the executable.

#include "tests/support/graph.h"

namespace hipthru::testing {
namespace {

class GraphNode : public GraphTest {
 protected:
  static hipCtx_t Context() {
    hipCtx_t context = nullptr;
    EXPECT_HIP(hipCtxGetCurrent(&context));
    return context;
  }

  // `add(1)` adds a node that leaves 1 in `result`; `set(2)` and `set_executable(3)` change that.
  template <typename Add, typename Set, typename SetExecutable>
  void ExpectEachStepToShow(const DeviceBuffer<int>& result, Add add, Set set,
                            SetExecutable set_executable) {
    ASSERT_HIP(add(1));
    RunGraph();
    EXPECT_EQ(result.Read(), Ints{1});
    ASSERT_HIP(set(2));
    RunGraph();
    EXPECT_EQ(result.Read(), Ints{2});
    ASSERT_HIP(set_executable(3));
    RunAgain();
    EXPECT_EQ(result.Read(), Ints{3});
  }
};

TEST_F(GraphNode, Memset) {
  const DeviceBuffer<int> result(1);
  hipMemsetParams params{};
  const auto fill = [&](int value) { return &(params = Fill(result, value)); };
  ExpectEachStepToShow(
      result,
      [&](int value) { return hipGraphAddMemsetNode(&node_, graph_, nullptr, 0, fill(value)); },
      [&](int value) { return hipGraphMemsetNodeSetParams(node_, fill(value)); },
      [&](int value) { return hipGraphExecMemsetNodeSetParams(executable_, node_, fill(value)); });
  EXPECT_HIP(hipGraphMemsetNodeGetParams(node_, &params));
  EXPECT_EQ(params.value, 2U);
}

TEST_F(GraphNode, MemsetInTheDriversStyle) {
  const DeviceBuffer<int> result(1);
  HIP_MEMSET_NODE_PARAMS params{};
  const auto fill = [&](int value) { return &(params = Fill(result, value)); };
  ExpectEachStepToShow(
      result,
      [&](int value) {
        return hipDrvGraphAddMemsetNode(&node_, graph_, nullptr, 0, fill(value), Context());
      },
      [&](int value) { return hipGraphMemsetNodeSetParams(node_, fill(value)); },
      [&](int value) {
        return hipDrvGraphExecMemsetNodeSetParams(executable_, node_, fill(value), Context());
      });
}

TEST_F(GraphNode, OfAnyType) {
  const DeviceBuffer<int> result(1);
  hipGraphNodeParams params = {};
  params.type = hipGraphNodeTypeMemset;
  params.reserved1[28] = -1;  // As in a struct that was never cleared.
  const auto fill = [&](int value) {
    params.memset = Fill(result, value);
    return &params;
  };
  ExpectEachStepToShow(
      result, [&](int value) { return hipGraphAddNode(&node_, graph_, nullptr, 0, fill(value)); },
      [&](int value) { return hipGraphNodeSetParams(node_, fill(value)); },
      [&](int value) { return hipGraphExecNodeSetParams(executable_, node_, fill(value)); });
}

TEST_F(GraphNode, Copy1D) {
  const DeviceBuffer<int> result(1);
  const DeviceBuffer<int> numbers({0, 1, 2, 3});
  const hipMemcpyKind kind = hipMemcpyDeviceToDevice;
  ExpectEachStepToShow(
      result,
      [&](int i) {
        return hipGraphAddMemcpyNode1D(&node_, graph_, nullptr, 0, result.get(), numbers.get() + i,
                                       4, kind);
      },
      [&](int i) {
        return hipGraphMemcpyNodeSetParams1D(node_, result.get(), numbers.get() + i, 4, kind);
      },
      [&](int i) {
        return hipGraphExecMemcpyNodeSetParams1D(executable_, node_, result.get(),
                                                 numbers.get() + i, 4, kind);
      });
}

TEST_F(GraphNode, Copy3D) {
  const DeviceBuffer<int> result(1);
  const DeviceBuffer<int> numbers({0, 1, 2, 3});
  hipMemcpy3DParms params{};
  params.dstPtr = make_hipPitchedPtr(result.get(), 4, 4, 1);
  params.extent = make_hipExtent(4, 1, 1);
  params.kind = hipMemcpyDeviceToDevice;
  const auto from = [&](int i) {
    params.srcPtr = make_hipPitchedPtr(numbers.get() + i, 4, 4, 1);
    return &params;
  };
  ExpectEachStepToShow(
      result, [&](int i) { return hipGraphAddMemcpyNode(&node_, graph_, nullptr, 0, from(i)); },
      [&](int i) { return hipGraphMemcpyNodeSetParams(node_, from(i)); },
      [&](int i) { return hipGraphExecMemcpyNodeSetParams(executable_, node_, from(i)); });
  EXPECT_HIP(hipGraphMemcpyNodeGetParams(node_, &params));
  EXPECT_EQ(params.srcPtr.ptr, numbers.get() + 2);
}

TEST_F(GraphNode, CopyInTheDriversStyle) {
  const DeviceBuffer<int> result(1);
  const DeviceBuffer<int> numbers({0, 1, 2, 3});
  HIP_MEMCPY3D params{};
  params.srcMemoryType = params.dstMemoryType = hipMemoryTypeDevice;
  params.dstDevice = result.get();
  params.WidthInBytes = params.srcPitch = params.dstPitch = 4;
  params.Height = params.Depth = params.srcHeight = params.dstHeight = 1;
  const auto from = [&](int i) {
    params.srcDevice = numbers.get() + i;
    return &params;
  };
  ExpectEachStepToShow(
      result,
      [&](int i) {
        return hipDrvGraphAddMemcpyNode(&node_, graph_, nullptr, 0, from(i), Context());
      },
      [&](int i) { return hipDrvGraphMemcpyNodeSetParams(node_, from(i)); },
      [&](int i) {
        return hipDrvGraphExecMemcpyNodeSetParams(executable_, node_, from(i), Context());
      });
  EXPECT_HIP(hipDrvGraphMemcpyNodeGetParams(node_, &params));
  EXPECT_EQ(params.srcDevice, numbers.get() + 2);
}

TEST_F(GraphNode, BatchOfMemoryOperations) {
  const DeviceBuffer<int> result(1);
  hipStreamBatchMemOpParams write{};
  write.writeValue.operation = hipStreamMemOpWriteValue32;
  write.writeValue.address = result.get();
  hipBatchMemOpNodeParams params = {Context(), 1, &write, 0};
  const auto writing = [&](int value) {
    write.writeValue.value = value;
    return &params;
  };
  ExpectEachStepToShow(
      result,
      [&](int value) {
        return hipGraphAddBatchMemOpNode(&node_, graph_, nullptr, 0, writing(value));
      },
      [&](int value) { return hipGraphBatchMemOpNodeSetParams(node_, writing(value)); },
      [&](int value) {
        return hipGraphExecBatchMemOpNodeSetParams(executable_, node_, writing(value));
      });
  EXPECT_EQ(TypeOf(node_), hipGraphNodeTypeBatchMemOp);
  ASSERT_HIP(hipGraphBatchMemOpNodeGetParams(node_, &params));
  EXPECT_EQ(params.paramArray[0].writeValue.value, 2U);
}

TEST_F(GraphNode, ChildGraph) {
  const DeviceBuffer<int> result(1);
  hipMemsetParams fill = Fill(result, 1);
  hipGraph_t child = nullptr;
  hipGraphNode_t inner = nullptr;
  ASSERT_HIP(hipGraphCreate(&child, 0));
  ASSERT_HIP(hipGraphAddMemsetNode(&inner, child, nullptr, 0, &fill));
  const auto set = [&](hipGraph_t graph, int value) {
    size_t count = 1;
    fill.value = value;
    EXPECT_HIP(hipGraphGetNodes(graph, &inner, &count));
    return hipGraphMemsetNodeSetParams(inner, &fill);
  };
  ExpectEachStepToShow(
      result, [&](int) { return hipGraphAddChildGraphNode(&node_, graph_, nullptr, 0, child); },
      [&](int value) {
        hipGraph_t embedded = nullptr;
        EXPECT_HIP(hipGraphChildGraphNodeGetGraph(node_, &embedded));
        return set(embedded, value);
      },
      [&](int value) {
        EXPECT_HIP(set(child, value));
        return hipGraphExecChildGraphNodeSetParams(executable_, node_, child);
      });
  EXPECT_HIP(hipGraphDestroy(child));
}

TEST_F(GraphNode, AGraphTakesACopyOfItselfAsAChild) {
  int calls = 0;
  const hipHostNodeParams params = {[](void* count) { ++*static_cast<int*>(count); }, &calls};
  hipGraphNode_t child = nullptr;
  ASSERT_HIP(hipGraphAddHostNode(&node_, graph_, nullptr, 0, &params));
  ASSERT_HIP(hipGraphAddChildGraphNode(&child, graph_, &node_, 1, graph_));
  RunGraph();
  EXPECT_EQ(calls, 2);

  hipGraphNodeParams any = {};
  any.type = hipGraphNodeTypeGraph;
  any.graph.graph = graph_;
  ASSERT_HIP(hipGraphAddNode(&node_, graph_, &child, 1, &any));
  calls = 0;
  RunGraph();
  EXPECT_EQ(calls, 4);
}

TEST_F(GraphNode, HostFunction) {
  Ints calls(3);
  hipHostNodeParams params = {[](void* count) { ++*static_cast<int*>(count); }, &calls[0]};
  ASSERT_HIP(hipGraphAddHostNode(&node_, graph_, nullptr, 0, &params));
  RunGraph();
  params.userData = &calls[1];
  ASSERT_HIP(hipGraphHostNodeSetParams(node_, &params));
  RunGraph();
  params.userData = &calls[2];
  ASSERT_HIP(hipGraphExecHostNodeSetParams(executable_, node_, &params));
  RunAgain();
  EXPECT_EQ(calls, (Ints{1, 1, 1}));
  EXPECT_HIP(hipGraphHostNodeGetParams(node_, &params));
  EXPECT_EQ(params.userData, &calls[1]);
}

TEST_F(GraphNode, EventsAreWaitedForAndRecorded) {
  hipEvent_t events[4] = {};
  for (hipEvent_t& event : events) ASSERT_HIP(hipEventCreate(&event));
  const auto [first, second, awaited, recorded] = events;
  hipGraphNode_t record = nullptr;
  hipEvent_t read = nullptr;
  ASSERT_HIP(hipGraphAddEventWaitNode(&node_, graph_, nullptr, 0, first));
  ASSERT_HIP(hipGraphAddEventRecordNode(&record, graph_, &node_, 1, second));
  EXPECT_HIP(hipGraphEventWaitNodeSetEvent(node_, second));
  EXPECT_HIP(hipGraphEventWaitNodeGetEvent(node_, &read));
  EXPECT_EQ(read, second);
  EXPECT_HIP(hipGraphEventRecordNodeSetEvent(record, first));
  EXPECT_HIP(hipGraphEventRecordNodeGetEvent(record, &read));
  EXPECT_EQ(read, first);

  RunGraph();
  ASSERT_HIP(hipGraphExecEventWaitNodeSetEvent(executable_, node_, awaited));
  ASSERT_HIP(hipGraphExecEventRecordNodeSetEvent(executable_, record, recorded));
  const Stream other;
  Gate gate(other);
  ASSERT_HIP(hipEventRecord(awaited, other));
  ASSERT_HIP(hipGraphLaunch(executable_, stream_));
  EXPECT_EQ(hipEventQuery(recorded), hipErrorNotReady);
  gate.Open();
  EXPECT_HIP(hipEventSynchronize(recorded));
  for (hipEvent_t event : events) EXPECT_HIP(hipEventDestroy(event));
}

class GraphMemory : public GraphTest {
 protected:
  static hipMemAllocNodeParams OneInt() {
    hipMemAllocNodeParams params{};
    params.poolProps.allocType = hipMemAllocationTypePinned;
    params.poolProps.location.type = hipMemLocationTypeDevice;
    params.bytesize = sizeof(int);
    return params;
  }

  static uint64_t Attribute(hipGraphMemAttributeType attribute) {
    uint64_t bytes = 0;
    EXPECT_HIP(hipDeviceGetGraphMemAttribute(0, attribute, &bytes));
    return bytes;
  }
};

TEST_F(GraphMemory, IsAllocatedUsedFreedAndGivenBack) {
  const DeviceBuffer<int> result(1);
  hipMemAllocNodeParams allocation = OneInt();
  hipGraphNode_t nodes[4] = {};
  ASSERT_HIP(hipGraphAddMemAllocNode(&nodes[0], graph_, nullptr, 0, &allocation));
  void* const memory = allocation.dptr;
  const hipMemsetParams fill = {memory, 0, 9, sizeof(int), 1, 1};
  ASSERT_HIP(hipGraphAddMemsetNode(&nodes[1], graph_, &nodes[0], 1, &fill));
  ASSERT_HIP(hipGraphAddMemcpyNode1D(&nodes[2], graph_, &nodes[1], 1, result.get(), memory, 4,
                                     hipMemcpyDeviceToDevice));
  ASSERT_HIP(hipGraphAddMemFreeNode(&nodes[3], graph_, &nodes[2], 1, memory));
  RunGraph();
  EXPECT_EQ(result.Read(), Ints{9});
  allocation = {};
  EXPECT_HIP(hipGraphMemAllocNodeGetParams(nodes[0], &allocation));
  EXPECT_EQ(allocation.dptr, memory);

  EXPECT_GT(Attribute(hipGraphMemAttrReservedMemCurrent), 0U);
  EXPECT_HIP(hipDeviceGraphMemTrim(0));
  EXPECT_EQ(Attribute(hipGraphMemAttrReservedMemCurrent), 0U);
  uint64_t zero = 0;
  EXPECT_HIP(hipDeviceSetGraphMemAttribute(0, hipGraphMemAttrReservedMemHigh, &zero));
  EXPECT_EQ(Attribute(hipGraphMemAttrReservedMemHigh), 0U);
}

TEST_F(GraphMemory, ANodeOfAnyTypeGivesItsAddressBack) {
  hipGraphNodeParams params = {};
  params.type = hipGraphNodeTypeMemAlloc;
  params.alloc = OneInt();
  hipGraphNode_t freeing = nullptr;
  void* freed = nullptr;
  ASSERT_HIP(hipGraphAddNode(&node_, graph_, nullptr, 0, &params));
  ASSERT_HIP(hipDrvGraphAddMemFreeNode(&freeing, graph_, &node_, 1, params.alloc.dptr));
  EXPECT_HIP(hipGraphMemFreeNodeGetParams(freeing, &freed));
  EXPECT_EQ(freed, params.alloc.dptr);
}

}  // namespace
}  // namespace hipthru::testing
