// Graph nodes that wait for and write words of memory.
//
// A node cannot hold the polling kernel of stream_value.h, so its "greater or equal" is CUDA's,
// which differs from HIP's when the word and the value are half their range or more apart.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_BATCH_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_BATCH_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/runtime/stream_value.h>

typedef struct hipBatchMemOpNodeParams {
  hipCtx_t ctx;
  unsigned int count;
  hipStreamBatchMemOpParams* paramArray;
  unsigned int flags;
} hipBatchMemOpNodeParams;

struct hipthru_detail_batch_node {
  CUDA_BATCH_MEM_OP_NODE_PARAMS params;
  CUstreamBatchMemOpParams operations[HIPTHRU_LARGEST_BATCH_];
};

static inline hipError_t hipthru_detail_convert_batch_node(struct hipthru_detail_batch_node* to,
                                                           const hipBatchMemOpNodeParams* from) {
  HIPTHRU_REQUIRE_(from && from->ctx && from->paramArray && from->count > 0 &&
                       from->count <= HIPTHRU_LARGEST_BATCH_ && from->flags == 0,
                   hipErrorInvalidValue);
  for (unsigned int i = 0; i < from->count; ++i) {
    HIPTHRU_REQUIRE_(hipthru_detail_convert_operation(&to->operations[i], &from->paramArray[i]),
                     hipErrorInvalidValue);
  }
  to->params.ctx = from->ctx;
  to->params.count = from->count;
  to->params.paramArray = to->operations;
  to->params.flags = 0;
  return hipSuccess;
}

static inline hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t* node, hipGraph_t graph,
                                                   const hipGraphNode_t* dependencies,
                                                   size_t dependency_count,
                                                   const hipBatchMemOpNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  struct hipthru_detail_batch_node native;
  HIPTHRU_TRY_(hipthru_detail_convert_batch_node(&native, params));
  return HIPTHRU_DRIVER_(cuGraphAddBatchMemOpNode, 11070, node, graph, dependencies,
                         dependency_count, &native.params);
}

static inline hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t node,
                                                         const hipBatchMemOpNodeParams* params) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  struct hipthru_detail_batch_node native;
  HIPTHRU_TRY_(hipthru_detail_convert_batch_node(&native, params));
  return HIPTHRU_DRIVER_(cuGraphBatchMemOpNodeSetParams, 11070, node, &native.params);
}

static inline hipError_t hipGraphExecBatchMemOpNodeSetParams(
    hipGraphExec_t executable, hipGraphNode_t node, const hipBatchMemOpNodeParams* params) {
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  struct hipthru_detail_batch_node native;
  HIPTHRU_TRY_(hipthru_detail_convert_batch_node(&native, params));
  return HIPTHRU_DRIVER_(cuGraphExecBatchMemOpNodeSetParams, 11070, executable, node,
                         &native.params);
}

// The list stays the node's own. Its operations have the layout of ours.
static inline hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t node,
                                                         hipBatchMemOpNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  CUDA_BATCH_MEM_OP_NODE_PARAMS native = {NULL, 0, NULL, 0};
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuGraphBatchMemOpNodeGetParams, 11070, node, &native));
  params->ctx = native.ctx;
  params->count = native.count;
  params->paramArray = (hipStreamBatchMemOpParams*)native.paramArray;
  params->flags = native.flags;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_BATCH_NODE_H_
