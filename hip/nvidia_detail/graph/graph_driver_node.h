// Graph nodes that copy, fill or free memory, in the driver's style.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_DRIVER_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_DRIVER_NODE_H_

#include <hip/nvidia_detail/graph/graph_copy_node.h>
#include <hip/nvidia_detail/graph/graph_memory.h>
#include <hip/nvidia_detail/memory/memcpy_descriptor.h>

static inline hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies,
                                                  size_t dependency_count, const HIP_MEMCPY3D* copy,
                                                  hipCtx_t context) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && context,
                   hipErrorInvalidValue);
  CUDA_MEMCPY3D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_3d(&native, copy));
  return HIPTHRU_DRIVER_(cuGraphAddMemcpyNode, 10000, node, graph, dependencies, dependency_count,
                         &native, context);
}

static inline hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                        const HIP_MEMCPY3D* copy) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  CUDA_MEMCPY3D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_3d(&native, copy));
  return HIPTHRU_DRIVER_(cuGraphMemcpyNodeSetParams, 10000, node, &native);
}

static inline hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t executable,
                                                            hipGraphNode_t node,
                                                            const HIP_MEMCPY3D* copy,
                                                            hipCtx_t context) {
  HIPTHRU_REQUIRE_(executable && node && context, hipErrorInvalidValue);
  CUDA_MEMCPY3D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_3d(&native, copy));
  return HIPTHRU_DRIVER_(cuGraphExecMemcpyNodeSetParams, 10020, executable, node, &native, context);
}

#define HIPTHRU_READ_COPY_SIDE_(side)                                           \
  copy->side##XInBytes = native.side##XInBytes;                                 \
  copy->side##Y = native.side##Y;                                               \
  copy->side##Z = native.side##Z;                                               \
  copy->side##LOD = native.side##LOD;                                           \
  copy->side##MemoryType = hipthru_detail_memory_type(native.side##MemoryType); \
  copy->side##Host = native.side##Host;                                         \
  copy->side##Device = hipthru_detail_pointer(native.side##Device);             \
  copy->side##Array = (hipArray_t)native.side##Array;                           \
  copy->side##Pitch = native.side##Pitch;                                       \
  copy->side##Height = native.side##Height

static inline hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t node, HIP_MEMCPY3D* copy) {
  HIPTHRU_REQUIRE_(node && copy, hipErrorInvalidValue);
  CUDA_MEMCPY3D native;
  memset(&native, 0, sizeof native);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuGraphMemcpyNodeGetParams, 10000, node, &native));
  HIPTHRU_READ_COPY_SIDE_(src);
  HIPTHRU_READ_COPY_SIDE_(dst);
  copy->WidthInBytes = native.WidthInBytes;
  copy->Height = native.Height;
  copy->Depth = native.Depth;
  return hipSuccess;
}

#undef HIPTHRU_READ_COPY_SIDE_

static inline CUDA_MEMSET_NODE_PARAMS hipthru_detail_convert_memset(const hipMemsetParams* from) {
  const CUDA_MEMSET_NODE_PARAMS to = {hipthru_detail_address(from->dst),
                                      from->pitch,
                                      from->value,
                                      from->elementSize,
                                      from->width,
                                      from->height};
  return to;
}

static inline hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies,
                                                  size_t dependency_count,
                                                  const hipMemsetParams* params, hipCtx_t context) {
  HIPTHRU_REQUIRE_(
      hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params && context,
      hipErrorInvalidValue);
  const CUDA_MEMSET_NODE_PARAMS native = hipthru_detail_convert_memset(params);
  return HIPTHRU_DRIVER_(cuGraphAddMemsetNode, 10000, node, graph, dependencies, dependency_count,
                         &native, context);
}

static inline hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t executable,
                                                            hipGraphNode_t node,
                                                            const hipMemsetParams* params,
                                                            hipCtx_t context) {
  HIPTHRU_REQUIRE_(executable && node && params && context, hipErrorInvalidValue);
  const CUDA_MEMSET_NODE_PARAMS native = hipthru_detail_convert_memset(params);
  return HIPTHRU_DRIVER_(cuGraphExecMemsetNodeSetParams, 10020, executable, node, &native, context);
}

static inline hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                                   const hipGraphNode_t* dependencies,
                                                   size_t dependency_count,
                                                   hipDeviceptr_t pointer) {
  return hipGraphAddMemFreeNode(node, graph, dependencies, dependency_count, pointer);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_DRIVER_NODE_H_
