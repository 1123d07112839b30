// Graph nodes that do nothing, run a host function, or run another graph.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/runtime/host_function.h>

#define hipHostNodeParams cudaHostNodeParams
typedef struct hipHostNodeParams hipHostNodeParams;

static inline hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph,
                                              const hipGraphNode_t* dependencies,
                                              size_t dependency_count) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddEmptyNode(node, graph, dependencies, dependency_count);
}

static inline hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph,
                                             const hipGraphNode_t* dependencies,
                                             size_t dependency_count,
                                             const hipHostNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddHostNode(node, graph, dependencies, dependency_count, params);
}

static inline hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphHostNodeGetParams(node, params);
}

static inline hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node,
                                                   const hipHostNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphHostNodeSetParams(node, params);
}

static inline hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t executable,
                                                       hipGraphNode_t node,
                                                       const hipHostNodeParams* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecHostNodeSetParams(executable, node, params);
}

static inline hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph,
                                                   const hipGraphNode_t* dependencies,
                                                   size_t dependency_count, hipGraph_t child) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && child,
                   hipErrorInvalidValue);
  // The node holds a copy of the child, so a graph may be given its own present self. CUDA crashes.
  hipGraph_t copy = NULL;
  if (child == graph) HIPTHRU_TRY_(cudaGraphClone(&copy, child));
  const cudaError_t status =
      cudaGraphAddChildGraphNode(node, graph, dependencies, dependency_count, copy ? copy : child);
  if (copy) (void)cudaGraphDestroy(copy);
  return (hipError_t)status;
}

static inline hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child) {
  HIPTHRU_REQUIRE_(node && child, hipErrorInvalidValue);
  return (hipError_t)cudaGraphChildGraphNodeGetGraph(node, child);
}

static inline hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable,
                                                             hipGraphNode_t node,
                                                             hipGraph_t child) {
  HIPTHRU_REQUIRE_(executable && node && child, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecChildGraphNodeSetParams(executable, node, child);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_NODE_H_
