// Graph nodes that launch a kernel.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_KERNEL_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_KERNEL_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/runtime/argument_buffer.h>
#include <hip/nvidia_detail/runtime/module_fallback.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>
#include <hip/nvidia_detail/runtime/stream_attribute.h>

#define hipKernelNodeParams cudaKernelNodeParams
typedef struct hipKernelNodeParams hipKernelNodeParams;

#define hipKernelNodeAttrID hipLaunchAttributeID
#define hipKernelNodeAttrValue hipLaunchAttributeValue
#define hipKernelNodeAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipKernelNodeAttributeCooperative hipLaunchAttributeCooperative
#define hipKernelNodeAttributePriority hipLaunchAttributePriority

// `params`, with any padding left out of its buffer of arguments. The result may point to
// `trimmed`.
static inline hipKernelNodeParams hipthru_detail_trim_kernel_node(
    hipKernelNodeParams params, struct hipthru_detail_trimmed_buffer* trimmed) {
  if (!params.extra || !params.func) return params;
  hipFunction_t function = NULL;
  const hipError_t earlier = hipPeekAtLastError();
  if (cudaGetFuncBySymbol(&function, params.func) != cudaSuccess) {
    function = (hipFunction_t)params.func;  // A module's.
    hipthru_detail_store_error(earlier);
  }
  if (hipthru_detail_trim_buffer(trimmed, function, params.extra)) params.extra = trimmed->extra;
  return params;
}

static inline CUDA_KERNEL_NODE_PARAMS_v2 hipthru_detail_convert_kernel_node(
    const hipKernelNodeParams* from) {
  const CUDA_KERNEL_NODE_PARAMS_v2 to = {(hipFunction_t)from->func,
                                         from->gridDim.x,
                                         from->gridDim.y,
                                         from->gridDim.z,
                                         from->blockDim.x,
                                         from->blockDim.y,
                                         from->blockDim.z,
                                         from->sharedMemBytes,
                                         from->kernelParams,
                                         from->extra,
                                         NULL,
                                         NULL};
  return to;
}

// The body of a function that passes `params` to cuda##name or, for a module's kernel, to cu##name.
#define HIPTHRU_PASS_KERNEL_NODE_(params, name, ...)                                      \
  struct hipthru_detail_trimmed_buffer trimmed;                                           \
  const hipKernelNodeParams exact = hipthru_detail_trim_kernel_node(*(params), &trimmed); \
  hipthru_detail_make_room(exact.func, exact.sharedMemBytes, hipthru_detail_by_address);  \
  HIPTHRU_RETURN_FOR_OWN_KERNEL_(exact.func, cuda##name(__VA_ARGS__, &exact));            \
  const CUDA_KERNEL_NODE_PARAMS_v2 native = hipthru_detail_convert_kernel_node(&exact);   \
  return HIPTHRU_DRIVER_(cu##name, 12000, __VA_ARGS__, &native)

static inline hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                               const hipGraphNode_t* dependencies,
                                               size_t dependency_count,
                                               const hipKernelNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  HIPTHRU_PASS_KERNEL_NODE_(params, GraphAddKernelNode, node, graph, dependencies,
                            dependency_count);
}

// For a kernel of a module, or of a library such as cuBLAS, `func` is a hipFunction_t.
static inline hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node,
                                                     hipKernelNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  const hipError_t earlier = hipPeekAtLastError();
  const cudaError_t status = cudaGraphKernelNodeGetParams(node, params);
  if (!hipthru_detail_is_unknown_kernel(status, earlier)) return (hipError_t)status;
  CUDA_KERNEL_NODE_PARAMS_v2 native = {NULL, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL};
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuGraphKernelNodeGetParams, 12000, node, &native));
  const dim3 grid = {native.gridDimX, native.gridDimY, native.gridDimZ};
  const dim3 block = {native.blockDimX, native.blockDimY, native.blockDimZ};
  const hipKernelNodeParams found = {native.func,         grid,        block, native.sharedMemBytes,
                                     native.kernelParams, native.extra};
  *params = found;
  return hipSuccess;
}

static inline hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node,
                                                     const hipKernelNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  HIPTHRU_PASS_KERNEL_NODE_(params, GraphKernelNodeSetParams, node);
}

static inline hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t executable,
                                                         hipGraphNode_t node,
                                                         const hipKernelNodeParams* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  HIPTHRU_PASS_KERNEL_NODE_(params, GraphExecKernelNodeSetParams, executable, node);
}

#undef HIPTHRU_PASS_KERNEL_NODE_

static inline hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node,
                                                        hipKernelNodeAttrID attribute,
                                                        hipKernelNodeAttrValue* value) {
  HIPTHRU_REQUIRE_(node && value, hipErrorInvalidValue);
  return (hipError_t)cudaGraphKernelNodeGetAttribute(node, attribute, value);
}

static inline hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node,
                                                        hipKernelNodeAttrID attribute,
                                                        const hipKernelNodeAttrValue* value) {
  HIPTHRU_REQUIRE_(node && value, hipErrorInvalidValue);
  return (hipError_t)cudaGraphKernelNodeSetAttribute(node, attribute, value);
}

// CUDA takes the destination first, also in version 12, whose header names them the other way
// round.
static inline hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t src, hipGraphNode_t dst) {
  HIPTHRU_REQUIRE_(src && dst, hipErrorInvalidValue);
  return (hipError_t)cudaGraphKernelNodeCopyAttributes(dst, src);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_KERNEL_NODE_H_
