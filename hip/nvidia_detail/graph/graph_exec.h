// Executable graphs: making them, launching them, and updating them in place.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_EXEC_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_EXEC_H_

#include <hip/nvidia_detail/graph/graph_types.h>

#define hipGraphInstantiateFlags cudaGraphInstantiateFlags
typedef enum hipGraphInstantiateFlags hipGraphInstantiateFlags;
#define hipGraphInstantiateFlagAutoFreeOnLaunch cudaGraphInstantiateFlagAutoFreeOnLaunch
#define hipGraphInstantiateFlagUpload cudaGraphInstantiateFlagUpload
#define hipGraphInstantiateFlagDeviceLaunch cudaGraphInstantiateFlagDeviceLaunch
#define hipGraphInstantiateFlagUseNodePriority cudaGraphInstantiateFlagUseNodePriority

#define hipGraphInstantiateResult cudaGraphInstantiateResult
#define hipGraphInstantiateSuccess cudaGraphInstantiateSuccess
#define hipGraphInstantiateError cudaGraphInstantiateError
#define hipGraphInstantiateInvalidStructure cudaGraphInstantiateInvalidStructure
#define hipGraphInstantiateNodeOperationNotSupported cudaGraphInstantiateNodeOperationNotSupported
#define hipGraphInstantiateMultipleDevicesNotSupported \
  cudaGraphInstantiateMultipleDevicesNotSupported

#define hipGraphInstantiateParams cudaGraphInstantiateParams_st
typedef struct hipGraphInstantiateParams hipGraphInstantiateParams;

#define hipGraphExecUpdateResult cudaGraphExecUpdateResult
typedef enum hipGraphExecUpdateResult hipGraphExecUpdateResult;
#define hipGraphExecUpdateSuccess cudaGraphExecUpdateSuccess
#define hipGraphExecUpdateError cudaGraphExecUpdateError
#define hipGraphExecUpdateErrorTopologyChanged cudaGraphExecUpdateErrorTopologyChanged
#define hipGraphExecUpdateErrorNodeTypeChanged cudaGraphExecUpdateErrorNodeTypeChanged
#define hipGraphExecUpdateErrorFunctionChanged cudaGraphExecUpdateErrorFunctionChanged
#define hipGraphExecUpdateErrorParametersChanged cudaGraphExecUpdateErrorParametersChanged
#define hipGraphExecUpdateErrorNotSupported cudaGraphExecUpdateErrorNotSupported
#define hipGraphExecUpdateErrorUnsupportedFunctionChange \
  cudaGraphExecUpdateErrorUnsupportedFunctionChange

static inline hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                                      unsigned long long flags) {
  HIPTHRU_REQUIRE_(executable && graph, hipErrorInvalidValue);
  return (hipError_t)cudaGraphInstantiateWithFlags(executable, graph, flags);
}

static inline hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* executable, hipGraph_t graph,
                                                       hipGraphInstantiateParams* params) {
  HIPTHRU_REQUIRE_(executable && graph && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphInstantiateWithParams(executable, graph, params);
}

// CUDA keeps no log any more, so `log` gets the error's description.
static inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                             hipGraphNode_t* error_node, char* log,
                                             size_t log_bytes) {
  hipGraphInstantiateParams params = {0, NULL, NULL, hipGraphInstantiateSuccess};
  const hipError_t status = hipGraphInstantiateWithParams(executable, graph, &params);
  if (error_node) *error_node = params.errNode_out;
  if (log)
    __builtin_snprintf(log, log_bytes, "%s", status ? cudaGetErrorString((cudaError_t)status) : "");
  return status;
}

static inline hipError_t hipGraphExecGetFlags(hipGraphExec_t executable,
                                              unsigned long long* flags) {
  HIPTHRU_REQUIRE_(executable && flags, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecGetFlags(executable, flags);
}

static inline hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  HIPTHRU_REQUIRE_(executable, hipErrorInvalidValue);
  return hipthru_detail_released(cudaGraphExecDestroy(executable));
}

static inline hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream) {
  HIPTHRU_REQUIRE_(executable, hipErrorInvalidValue);
  return (hipError_t)cudaGraphUpload(executable, stream);
}

static inline hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return (hipError_t)cudaGraphLaunch(executable, stream);
}

static inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                            hipGraphNode_t* error_node,
                                            hipGraphExecUpdateResult* result) {
  HIPTHRU_REQUIRE_(executable && graph && error_node && result, hipErrorInvalidValue);
  cudaGraphExecUpdateResultInfo info = {hipGraphExecUpdateError, NULL, NULL};
  const cudaError_t status = cudaGraphExecUpdate(executable, graph, &info);
  *error_node = info.errorNode;
  *result = info.result;
  return (hipError_t)status;
}

static inline hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                                unsigned int enabled) {
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphNodeSetEnabled(executable, node, enabled);
}

static inline hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                                unsigned int* enabled) {
  HIPTHRU_REQUIRE_(executable && node && enabled, hipErrorInvalidValue);
  return (hipError_t)cudaGraphNodeGetEnabled(executable, node, enabled);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_EXEC_H_
