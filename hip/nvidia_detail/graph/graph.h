// Creating graphs, and reading and changing their shape.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/graph/graph_types.h>

#define hipGraphDebugDotFlags cudaGraphDebugDotFlags
typedef enum hipGraphDebugDotFlags hipGraphDebugDotFlags;
#define hipGraphDebugDotFlagsVerbose cudaGraphDebugDotFlagsVerbose
#define hipGraphDebugDotFlagsKernelNodeParams cudaGraphDebugDotFlagsKernelNodeParams
#define hipGraphDebugDotFlagsMemcpyNodeParams cudaGraphDebugDotFlagsMemcpyNodeParams
#define hipGraphDebugDotFlagsMemsetNodeParams cudaGraphDebugDotFlagsMemsetNodeParams
#define hipGraphDebugDotFlagsHostNodeParams cudaGraphDebugDotFlagsHostNodeParams
#define hipGraphDebugDotFlagsEventNodeParams cudaGraphDebugDotFlagsEventNodeParams
#define hipGraphDebugDotFlagsExtSemasSignalNodeParams cudaGraphDebugDotFlagsExtSemasSignalNodeParams
#define hipGraphDebugDotFlagsExtSemasWaitNodeParams cudaGraphDebugDotFlagsExtSemasWaitNodeParams
#define hipGraphDebugDotFlagsKernelNodeAttributes cudaGraphDebugDotFlagsKernelNodeAttributes
#define hipGraphDebugDotFlagsHandles cudaGraphDebugDotFlagsHandles

static inline hipError_t hipGraphCreate(hipGraph_t* graph, unsigned int flags) {
  HIPTHRU_REQUIRE_(graph, hipErrorInvalidValue);
  return (hipError_t)cudaGraphCreate(graph, flags);
}

static inline hipError_t hipGraphDestroy(hipGraph_t graph) {
  HIPTHRU_REQUIRE_(graph, hipErrorInvalidValue);
  return hipthru_detail_released(cudaGraphDestroy(graph));
}

static inline hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t original) {
  HIPTHRU_REQUIRE_(clone && original, hipErrorInvalidValue);
  return (hipError_t)cudaGraphClone(clone, original);
}

static inline hipError_t hipGraphNodeFindInClone(hipGraphNode_t* node, hipGraphNode_t original,
                                                 hipGraph_t clone) {
  HIPTHRU_REQUIRE_(node && original && clone, hipErrorInvalidValue);
  return (hipError_t)cudaGraphNodeFindInClone(node, original, clone);
}

static inline hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path,
                                               unsigned int flags) {
  HIPTHRU_REQUIRE_(graph && path, hipErrorInvalidValue);
  return (hipError_t)cudaGraphDebugDotPrint(graph, path, flags);
}

// With a null list, these five give the count alone.
static inline hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  HIPTHRU_REQUIRE_(graph && count, hipErrorInvalidValue);
  return (hipError_t)cudaGraphGetNodes(graph, nodes, count);
}

static inline hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes,
                                              size_t* count) {
  HIPTHRU_REQUIRE_(graph && count, hipErrorInvalidValue);
  return (hipError_t)cudaGraphGetRootNodes(graph, nodes, count);
}

static inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from,
                                          hipGraphNode_t* to, size_t* count) {
  HIPTHRU_REQUIRE_(graph && count && !from == !to, hipErrorInvalidValue);
  return (hipError_t)cudaGraphGetEdges(graph, from, HIPTHRU_AND_NO_EDGE_DATA_(to), count);
}

static inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                     size_t* count) {
  HIPTHRU_REQUIRE_(node && count, hipErrorInvalidValue);
  return (hipError_t)cudaGraphNodeGetDependencies(node, HIPTHRU_AND_NO_EDGE_DATA_(nodes), count);
}

static inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                       size_t* count) {
  HIPTHRU_REQUIRE_(node && count, hipErrorInvalidValue);
  return (hipError_t)cudaGraphNodeGetDependentNodes(node, HIPTHRU_AND_NO_EDGE_DATA_(nodes), count);
}

static inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                                 const hipGraphNode_t* to, size_t count) {
  HIPTHRU_REQUIRE_(graph && ((from && to) || count == 0), hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddDependencies(graph, from, HIPTHRU_AND_NO_EDGE_DATA_(to), count);
}

static inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                                    const hipGraphNode_t* to, size_t count) {
  HIPTHRU_REQUIRE_(graph && ((from && to) || count == 0), hipErrorInvalidValue);
  return (hipError_t)cudaGraphRemoveDependencies(graph, from, HIPTHRU_AND_NO_EDGE_DATA_(to), count);
}

static inline hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  return hipthru_detail_released(cudaGraphDestroyNode(node));
}

// It asks the driver, since the runtime has no type for a batch of memory operations.
static inline hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  HIPTHRU_REQUIRE_(node && type, hipErrorInvalidValue);
  CUgraphNodeType native = CU_GRAPH_NODE_TYPE_EMPTY;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuGraphNodeGetType, 10000, node, &native));
  // CUDA's later types, such as conditional nodes, have no name in HIP.
  HIPTHRU_REQUIRE_(native <= CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, hipErrorNotSupported);
  *type = native == CU_GRAPH_NODE_TYPE_BATCH_MEM_OP ? hipGraphNodeTypeBatchMemOp
                                                    : (hipGraphNodeType)native;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_H_
