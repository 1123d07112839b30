// The shape of graphs, their executables, stream capture and user objects.

#include "tests/support/graph.h"

#include <atomic>
#include <chrono>
#include <fstream>
#include <string>
#include <thread>

#include "lib/common/temp_folder.h"

namespace hipthru::testing {
namespace {

using Graph = GraphTest;
using Nodes = std::vector<hipGraphNode_t>;

template <typename Owner>
Nodes List(hipError_t (*get)(Owner, hipGraphNode_t*, size_t*), Owner owner) {
  size_t count = 0;
  EXPECT_HIP(get(owner, nullptr, &count));
  Nodes nodes(count);
  EXPECT_HIP(get(owner, nodes.data(), &count));
  return nodes;
}

TEST_F(Graph, EdgesAreAddedListedAndRemoved) {
  hipGraphNode_t second = nullptr;
  ASSERT_HIP(hipGraphAddEmptyNode(&node_, graph_, nullptr, 0));
  ASSERT_HIP(hipGraphAddEmptyNode(&second, graph_, nullptr, 0));
  ASSERT_HIP(hipGraphAddDependencies(graph_, &node_, &second, 1));
  hipGraphNode_t from = nullptr;
  hipGraphNode_t to = nullptr;
  size_t count = 1;
  EXPECT_HIP(hipGraphGetEdges(graph_, &from, &to, &count));
  EXPECT_EQ((Nodes{from, to}), (Nodes{node_, second}));
  EXPECT_EQ(List(hipGraphGetRootNodes, graph_), Nodes{node_});
  EXPECT_EQ(List(hipGraphNodeGetDependencies, second), Nodes{node_});
  EXPECT_EQ(List(hipGraphNodeGetDependentNodes, node_), Nodes{second});

  EXPECT_HIP(hipGraphRemoveDependencies(graph_, &node_, &second, 1));
  EXPECT_HIP(hipGraphGetEdges(graph_, nullptr, nullptr, &count));
  EXPECT_EQ(count, 0U);
  EXPECT_HIP(hipGraphDestroyNode(node_));
  EXPECT_EQ(List(hipGraphGetNodes, graph_), Nodes{second});
}

TEST_F(Graph, ACloneHasNodesOfItsOwn) {
  hipGraph_t clone = nullptr;
  hipGraphNode_t twin = nullptr;
  ASSERT_HIP(hipGraphAddEmptyNode(&node_, graph_, nullptr, 0));
  ASSERT_HIP(hipGraphClone(&clone, graph_));
  EXPECT_HIP(hipGraphNodeFindInClone(&twin, node_, clone));
  EXPECT_NE(twin, node_);
  EXPECT_EQ(List(hipGraphGetNodes, clone), Nodes{twin});
  EXPECT_EQ(TypeOf(twin), hipGraphNodeTypeEmpty);
  EXPECT_HIP(hipGraphDestroy(clone));
}

TEST_F(Graph, IsPrintedAsDot) {
  const tools::TempFolder folder;
  const std::string path = folder.path() / "graph.dot";
  ASSERT_HIP(hipGraphDebugDotPrint(graph_, path.c_str(), hipGraphDebugDotFlagsVerbose));
  std::string first_word;
  std::ifstream(path) >> first_word;
  EXPECT_EQ(first_word, "digraph");
}

TEST_F(Graph, AFailureToInstantiateIsLogged) {
  hipGraphNode_t second = nullptr;
  ASSERT_HIP(hipGraphAddEmptyNode(&node_, graph_, nullptr, 0));
  ASSERT_HIP(hipGraphAddEmptyNode(&second, graph_, &node_, 1));
  ASSERT_HIP(hipGraphAddDependencies(graph_, &second, &node_, 1));  // A cycle.
  char log[8] = "";
  EXPECT_HIP_ERROR(hipGraphInstantiate(&executable_, graph_, nullptr, log, sizeof log),
                   hipErrorInvalidValue);
  EXPECT_STREQ(log, "invalid");
}

TEST_F(Graph, AnExecutableKeepsItsFlags) {
  const DeviceBuffer<int> buffer(2);
  const hipMemsetParams fill = Fill(buffer, 5);
  unsigned long long flags = 0;
  ASSERT_HIP(hipGraphAddMemsetNode(&node_, graph_, nullptr, 0, &fill));
  ASSERT_HIP(
      hipGraphInstantiateWithFlags(&executable_, graph_, hipGraphInstantiateFlagAutoFreeOnLaunch));
  EXPECT_HIP(hipGraphExecGetFlags(executable_, &flags));
  EXPECT_EQ(flags, hipGraphInstantiateFlagAutoFreeOnLaunch);
  ASSERT_HIP(hipGraphExecDestroy(executable_));

  hipGraphInstantiateParams params{};
  params.result_out = hipGraphInstantiateError;
  ASSERT_HIP(hipGraphInstantiateWithParams(&executable_, graph_, &params));
  EXPECT_EQ(params.result_out, hipGraphInstantiateSuccess);
  EXPECT_HIP(hipGraphUpload(executable_, stream_));
  EXPECT_EQ(buffer.Read(), (Ints{0, 0}));
  RunAgain();
  EXPECT_EQ(buffer.Read(), (Ints{5, 5}));
}

TEST_F(Graph, AnExecutableIsUpdatedUnlessTheShapeHasChanged) {
  const DeviceBuffer<int> buffer(1);
  hipMemsetParams fill = Fill(buffer, 1);
  hipGraphNode_t blamed = nullptr;
  hipGraphExecUpdateResult result = hipGraphExecUpdateError;
  ASSERT_HIP(hipGraphAddMemsetNode(&node_, graph_, nullptr, 0, &fill));
  RunGraph();
  fill.value = 2;
  ASSERT_HIP(hipGraphMemsetNodeSetParams(node_, &fill));
  EXPECT_HIP(hipGraphExecUpdate(executable_, graph_, &blamed, &result));
  EXPECT_EQ(result, hipGraphExecUpdateSuccess);

  unsigned enabled = 1;
  EXPECT_HIP(hipGraphNodeSetEnabled(executable_, node_, 0));
  EXPECT_HIP(hipGraphNodeGetEnabled(executable_, node_, &enabled));
  EXPECT_EQ(enabled, 0U);
  RunAgain();
  EXPECT_EQ(buffer.Read(), Ints{1});
  EXPECT_HIP(hipGraphNodeSetEnabled(executable_, node_, 1));
  RunAgain();
  EXPECT_EQ(buffer.Read(), Ints{2});

  ASSERT_HIP(hipGraphAddEmptyNode(&node_, graph_, nullptr, 0));
  EXPECT_HIP_ERROR(hipGraphExecUpdate(executable_, graph_, &blamed, &result),
                   hipErrorGraphExecUpdateFailure);
  EXPECT_EQ(result, hipGraphExecUpdateErrorTopologyChanged);
}

TEST_F(Graph, CapturedWorkRunsOnlyWhenLaunched) {
  const DeviceBuffer<int> buffer(2);
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  unsigned long long id = 0;
  ASSERT_HIP(hipGraphDestroy(graph_));
  graph_ = nullptr;
  ASSERT_HIP(hipStreamBeginCapture(stream_, hipStreamCaptureModeGlobal));
  EXPECT_HIP(hipMemsetD32Async(buffer.get(), 7, 2, stream_));
  EXPECT_HIP(hipStreamGetCaptureInfo(stream_, &status, &id));
  EXPECT_EQ(status, hipStreamCaptureStatusActive);
  EXPECT_NE(id, 0U);
  ASSERT_HIP(hipStreamEndCapture(stream_, &graph_));
  EXPECT_HIP(hipStreamIsCapturing(stream_, &status));
  EXPECT_EQ(status, hipStreamCaptureStatusNone);
  EXPECT_EQ(buffer.Read(), (Ints{0, 0}));
  RunGraph();
  EXPECT_EQ(buffer.Read(), (Ints{7, 7}));
}

TEST_F(Graph, ACaptureCanGoIntoAGraphAndChangeWhatItDependsOn) {
  hipGraphNode_t other = nullptr;
  ASSERT_HIP(hipGraphAddEmptyNode(&node_, graph_, nullptr, 0));
  ASSERT_HIP(hipGraphAddEmptyNode(&other, graph_, nullptr, 0));
  ASSERT_HIP(hipStreamBeginCaptureToGraph(stream_, graph_, &node_, nullptr, 1,
                                          hipStreamCaptureModeThreadLocal));
  hipGraph_t graph = nullptr;
  const auto dependencies = [&] {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    const hipGraphNode_t* nodes = nullptr;
    size_t count = 0;
    EXPECT_HIP(hipStreamGetCaptureInfo_v2(stream_, &status, nullptr, &graph, &nodes, &count));
    return Nodes(nodes, nodes + count);
  };
  EXPECT_EQ(dependencies(), Nodes{node_});
  EXPECT_HIP(
      hipStreamUpdateCaptureDependencies(stream_, &other, 1, hipStreamSetCaptureDependencies));
  EXPECT_EQ(dependencies(), Nodes{other});
  EXPECT_EQ(graph, graph_);
  EXPECT_HIP(hipStreamEndCapture(stream_, &graph));
}

TEST_F(Graph, AThreadsCaptureModeIsExchanged) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  EXPECT_HIP(hipThreadExchangeStreamCaptureMode(&mode));
  EXPECT_EQ(mode, hipStreamCaptureModeGlobal);
  EXPECT_HIP(hipThreadExchangeStreamCaptureMode(&mode));
  EXPECT_EQ(mode, hipStreamCaptureModeRelaxed);
}

TEST_F(Graph, AUserObjectLivesAsLongAsItsReferences) {
  static std::atomic<bool> destroyed = false;
  // The destructor runs on a thread of CUDA's.
  const auto is_destroyed_within = [](int milliseconds) {
    while (!destroyed && milliseconds-- > 0)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return destroyed.load();
  };
  hipUserObject_t object = nullptr;
  ASSERT_HIP(hipUserObjectCreate(
      &object, nullptr, [](void*) { destroyed = true; }, 1, hipUserObjectNoDestructorSync));
  ASSERT_HIP(hipUserObjectRetain(object));
  ASSERT_FALSE(is_destroyed_within(50));
  ASSERT_HIP(hipGraphRetainUserObject(graph_, object));
  ASSERT_HIP(hipUserObjectRelease(object, 2));
  ASSERT_FALSE(is_destroyed_within(50));
  ASSERT_HIP(hipGraphReleaseUserObject(graph_, object));
  EXPECT_TRUE(is_destroyed_within(10000));
}

}  // namespace
}  // namespace hipthru::testing
