// Graph nodes that record or wait for an event, and that signal or wait for an external semaphore.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYNC_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYNC_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/interop/external_semaphore.h>

#define hipExternalSemaphoreSignalNodeParams cudaExternalSemaphoreSignalNodeParams
typedef struct hipExternalSemaphoreSignalNodeParams hipExternalSemaphoreSignalNodeParams;
#define hipExternalSemaphoreWaitNodeParams cudaExternalSemaphoreWaitNodeParams
typedef struct hipExternalSemaphoreWaitNodeParams hipExternalSemaphoreWaitNodeParams;

static inline hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph,
                                                    const hipGraphNode_t* dependencies,
                                                    size_t dependency_count, hipEvent_t event) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && event,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddEventRecordNode(node, graph, dependencies, dependency_count,
                                                 event);
}

static inline hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  HIPTHRU_REQUIRE_(node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphEventRecordNodeGetEvent(node, event);
}

static inline hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  HIPTHRU_REQUIRE_(node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphEventRecordNodeSetEvent(node, event);
}

static inline hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t executable,
                                                             hipGraphNode_t node,
                                                             hipEvent_t event) {
  HIPTHRU_REQUIRE_(executable && node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecEventRecordNodeSetEvent(executable, node, event);
}

static inline hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies,
                                                  size_t dependency_count, hipEvent_t event) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && event,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddEventWaitNode(node, graph, dependencies, dependency_count, event);
}

static inline hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  HIPTHRU_REQUIRE_(node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphEventWaitNodeGetEvent(node, event);
}

static inline hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
  HIPTHRU_REQUIRE_(node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphEventWaitNodeSetEvent(node, event);
}

static inline hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t executable,
                                                           hipGraphNode_t node, hipEvent_t event) {
  HIPTHRU_REQUIRE_(executable && node && event, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecEventWaitNodeSetEvent(executable, node, event);
}

static inline hipError_t hipGraphAddExternalSemaphoresSignalNode(
    hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
    size_t dependency_count, const hipExternalSemaphoreSignalNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddExternalSemaphoresSignalNode(node, graph, dependencies,
                                                              dependency_count, params);
}

static inline hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(
    hipGraphNode_t node, hipExternalSemaphoreSignalNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExternalSemaphoresSignalNodeGetParams(node, params);
}

static inline hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(
    hipGraphNode_t node, const hipExternalSemaphoreSignalNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExternalSemaphoresSignalNodeSetParams(node, params);
}

static inline hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(
    hipGraphExec_t executable, hipGraphNode_t node,
    const hipExternalSemaphoreSignalNodeParams* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecExternalSemaphoresSignalNodeSetParams(executable, node, params);
}

static inline hipError_t hipGraphAddExternalSemaphoresWaitNode(
    hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
    size_t dependency_count, const hipExternalSemaphoreWaitNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddExternalSemaphoresWaitNode(node, graph, dependencies,
                                                            dependency_count, params);
}

static inline hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(
    hipGraphNode_t node, hipExternalSemaphoreWaitNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExternalSemaphoresWaitNodeGetParams(node, params);
}

static inline hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(
    hipGraphNode_t node, const hipExternalSemaphoreWaitNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExternalSemaphoresWaitNodeSetParams(node, params);
}

static inline hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(
    hipGraphExec_t executable, hipGraphNode_t node,
    const hipExternalSemaphoreWaitNodeParams* params) {
  HIPTHRU_REQUIRE_(executable && node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecExternalSemaphoresWaitNodeSetParams(executable, node, params);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYNC_NODE_H_
