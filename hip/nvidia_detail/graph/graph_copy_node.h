// Graph nodes that copy or fill memory.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_COPY_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_COPY_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/memory/memory_types.h>

#define hipMemsetParams cudaMemsetParams
typedef struct hipMemsetParams hipMemsetParams;
#define HIP_MEMSET_NODE_PARAMS hipMemsetParams

static inline hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                               const hipGraphNode_t* dependencies,
                                               size_t dependency_count,
                                               const hipMemcpy3DParms* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemcpyNode(node, graph, dependencies, dependency_count, params);
}

static inline hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node,
                                                     hipMemcpy3DParms* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemcpyNodeGetParams(node, params);
}

static inline hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                     const hipMemcpy3DParms* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemcpyNodeSetParams(node, params);
}

static inline hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable,
                                                         hipGraphNode_t node,
                                                         const hipMemcpy3DParms* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecMemcpyNodeSetParams(executable, node, params);
}

static inline hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph,
                                                 const hipGraphNode_t* dependencies,
                                                 size_t dependency_count, void* dst,
                                                 const void* src, size_t bytes,
                                                 hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemcpyNode1D(node, graph, dependencies, dependency_count, dst, src,
                                              bytes, kind);
}

static inline hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* dst,
                                                       const void* src, size_t bytes,
                                                       hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemcpyNodeSetParams1D(node, dst, src, bytes, kind);
}

static inline hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable,
                                                           hipGraphNode_t node, void* dst,
                                                           const void* src, size_t bytes,
                                                           hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecMemcpyNodeSetParams1D(executable, node, dst, src, bytes, kind);
}

static inline hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                               const hipGraphNode_t* dependencies,
                                               size_t dependency_count,
                                               const hipMemsetParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemsetNode(node, graph, dependencies, dependency_count, params);
}

static inline hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemsetNodeGetParams(node, params);
}

static inline hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node,
                                                     const hipMemsetParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemsetNodeSetParams(node, params);
}

static inline hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t executable,
                                                         hipGraphNode_t node,
                                                         const hipMemsetParams* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecMemsetNodeSetParams(executable, node, params);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_COPY_NODE_H_
