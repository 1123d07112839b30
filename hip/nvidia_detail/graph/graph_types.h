// The handles of graphs, and the types that describe their nodes and edges.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_TYPES_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>

typedef cudaGraph_t hipGraph_t;
typedef cudaGraphNode_t hipGraphNode_t;
typedef cudaGraphExec_t hipGraphExec_t;
#define ihipGraph CUgraph_st
#define hipGraphNode CUgraphNode_st
#define hipGraphExec CUgraphExec_st

// Our own, since the last three have other numbers in CUDA, or none. A copy to or from a symbol is
// reported as hipGraphNodeTypeMemcpy.
typedef enum hipGraphNodeType HIPTHRU_ANY_INT_ {
  hipGraphNodeTypeKernel = cudaGraphNodeTypeKernel,
  hipGraphNodeTypeMemcpy = cudaGraphNodeTypeMemcpy,
  hipGraphNodeTypeMemset = cudaGraphNodeTypeMemset,
  hipGraphNodeTypeHost = cudaGraphNodeTypeHost,
  hipGraphNodeTypeGraph = cudaGraphNodeTypeGraph,
  hipGraphNodeTypeEmpty = cudaGraphNodeTypeEmpty,
  hipGraphNodeTypeWaitEvent = cudaGraphNodeTypeWaitEvent,
  hipGraphNodeTypeEventRecord = cudaGraphNodeTypeEventRecord,
  hipGraphNodeTypeExtSemaphoreSignal = cudaGraphNodeTypeExtSemaphoreSignal,
  hipGraphNodeTypeExtSemaphoreWait = cudaGraphNodeTypeExtSemaphoreWait,
  hipGraphNodeTypeMemAlloc = cudaGraphNodeTypeMemAlloc,
  hipGraphNodeTypeMemFree = cudaGraphNodeTypeMemFree,
  hipGraphNodeTypeMemcpyFromSymbol = 12,
  hipGraphNodeTypeMemcpyToSymbol = 13,
  hipGraphNodeTypeBatchMemOp = 14,
  hipGraphNodeTypeCount
} hipGraphNodeType;

#define hipGraphDependencyType cudaGraphDependencyType_enum
typedef enum hipGraphDependencyType hipGraphDependencyType;
#define hipGraphDependencyTypeDefault cudaGraphDependencyTypeDefault
#define hipGraphDependencyTypeProgrammatic cudaGraphDependencyTypeProgrammatic

#define hipGraphEdgeData cudaGraphEdgeData_st
typedef struct hipGraphEdgeData hipGraphEdgeData;
#define hipGraphKernelNodePortDefault 0
#define hipGraphKernelNodePortProgrammatic 1
#define hipGraphKernelNodePortLaunchCompletion 2

// CUDA 13 gave its functions on edges one more parameter, in the middle.
#if HIPTHRU_CUDA_13_
#define HIPTHRU_AND_NO_EDGE_DATA_(argument) argument, NULL
#else
#define HIPTHRU_AND_NO_EDGE_DATA_(argument) argument
#endif

// Checks the arguments that every hipGraphAdd*Node begins with.
static inline int hipthru_detail_can_add(const hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies,
                                         size_t dependency_count) {
  return node && graph && (dependencies || dependency_count == 0);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_TYPES_H_
