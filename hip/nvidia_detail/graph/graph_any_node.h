// Graph nodes of any type, described by one struct.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_ANY_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_ANY_NODE_H_

#include <hip/nvidia_detail/graph/graph_copy_node.h>
#include <hip/nvidia_detail/graph/graph_kernel_node.h>
#include <hip/nvidia_detail/graph/graph_memory.h>
#include <hip/nvidia_detail/graph/graph_node.h>
#include <hip/nvidia_detail/graph/graph_sync_node.h>
#include <string.h>

#define hipMemcpyNodeParams cudaMemcpyNodeParams
typedef struct hipMemcpyNodeParams hipMemcpyNodeParams;
#define hipChildGraphNodeParams cudaChildGraphNodeParams
typedef struct hipChildGraphNodeParams hipChildGraphNodeParams;
#define hipEventWaitNodeParams cudaEventWaitNodeParams
typedef struct hipEventWaitNodeParams hipEventWaitNodeParams;
#define hipEventRecordNodeParams cudaEventRecordNodeParams
typedef struct hipEventRecordNodeParams hipEventRecordNodeParams;
#define hipMemFreeNodeParams cudaMemFreeNodeParams
typedef struct hipMemFreeNodeParams hipMemFreeNodeParams;

// Our own, so that its members are the structs of the typed functions. CUDA's has second versions
// of them, with the same layout, and wants every unused byte to be zero.
typedef struct hipGraphNodeParams {
  hipGraphNodeType type;
  int reserved0[3];
  __extension__ union {
    long long reserved1[29];
    hipKernelNodeParams kernel;
    hipMemcpyNodeParams memcpy;
    hipMemsetParams memset;
    hipHostNodeParams host;
    hipChildGraphNodeParams graph;
    hipEventWaitNodeParams eventWait;
    hipEventRecordNodeParams eventRecord;
    hipExternalSemaphoreSignalNodeParams extSemSignal;
    hipExternalSemaphoreWaitNodeParams extSemWait;
    hipMemAllocNodeParams alloc;
    hipMemFreeNodeParams free;
  };
  long long reserved2;
} hipGraphNodeParams;

// C++ gives cudaGraphNodeParams no default constructor, and C no way to leave its union alone.
#ifdef __cplusplus
#define HIPTHRU_ZEROS_ \
  {                    \
  }
#else
#define HIPTHRU_ZEROS_ {0}
#endif

static inline hipError_t hipthru_detail_convert_node(struct cudaGraphNodeParams* to,
                                                     const hipGraphNodeParams* from) {
  HIPTHRU_REQUIRE_(from, hipErrorInvalidValue);
  size_t bytes = 0;
  to->type = (enum cudaGraphNodeType)from->type;
  switch ((int)from->type) {
    case hipGraphNodeTypeEmpty: break;
    case hipGraphNodeTypeMemcpy: to->memcpy.copyParams = from->memcpy.copyParams; break;
    case hipGraphNodeTypeGraph: to->graph.graph = from->graph.graph; break;
    case hipGraphNodeTypeWaitEvent: to->eventWait = from->eventWait; break;
    case hipGraphNodeTypeEventRecord: to->eventRecord = from->eventRecord; break;
    case hipGraphNodeTypeMemFree: to->free = from->free; break;
    case hipGraphNodeTypeMemset: bytes = sizeof from->memset; break;
    case hipGraphNodeTypeHost: bytes = sizeof from->host; break;
    case hipGraphNodeTypeExtSemaphoreSignal:
    case hipGraphNodeTypeExtSemaphoreWait: bytes = sizeof from->extSemWait; break;
    case hipGraphNodeTypeMemAlloc: bytes = sizeof from->alloc; break;
    default: return hipthru_detail_fail(hipErrorInvalidValue);
  }
  memcpy(to->reserved1, from->reserved1, bytes);
  return hipSuccess;
}

// These go to the typed functions, which also take a module's kernel.
static inline int hipthru_detail_is_kernel_node(const hipGraphNodeParams* params) {
  return params && params->type == hipGraphNodeTypeKernel;
}

static inline hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies,
                                         size_t dependency_count, hipGraphNodeParams* params) {
  if (hipthru_detail_is_kernel_node(params))
    return hipGraphAddKernelNode(node, graph, dependencies, dependency_count, &params->kernel);
  if (params && params->type == hipGraphNodeTypeGraph) {
    return hipGraphAddChildGraphNode(node, graph, dependencies, dependency_count,
                                     params->graph.graph);
  }
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  struct cudaGraphNodeParams native = HIPTHRU_ZEROS_;
  HIPTHRU_TRY_(hipthru_detail_convert_node(&native, params));
  HIPTHRU_TRY_(cudaGraphAddNode(node, graph, HIPTHRU_AND_NO_EDGE_DATA_(dependencies),
                                dependency_count, &native));
  if (params->type == hipGraphNodeTypeMemAlloc) params->alloc.dptr = native.alloc.dptr;
  return hipSuccess;
}

static inline hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* params) {
  if (hipthru_detail_is_kernel_node(params))
    return hipGraphKernelNodeSetParams(node, &params->kernel);
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  struct cudaGraphNodeParams native = HIPTHRU_ZEROS_;
  HIPTHRU_TRY_(hipthru_detail_convert_node(&native, params));
  return (hipError_t)cudaGraphNodeSetParams(node, &native);
}

static inline hipError_t hipGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                   hipGraphNodeParams* params) {
  if (hipthru_detail_is_kernel_node(params))
    return hipGraphExecKernelNodeSetParams(executable, node, &params->kernel);
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  struct cudaGraphNodeParams native = HIPTHRU_ZEROS_;
  HIPTHRU_TRY_(hipthru_detail_convert_node(&native, params));
  return (hipError_t)cudaGraphExecNodeSetParams(executable, node, &native);
}

#undef HIPTHRU_ZEROS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_ANY_NODE_H_
