// Graph nodes that allocate or free memory, and the memory that a device keeps for them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_MEMORY_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/memory/memory_pool_types.h>

#define hipMemAllocNodeParams cudaMemAllocNodeParams
typedef struct hipMemAllocNodeParams hipMemAllocNodeParams;

#define hipGraphMemAttributeType cudaGraphMemAttributeType
typedef enum hipGraphMemAttributeType hipGraphMemAttributeType;
#define hipGraphMemAttrUsedMemCurrent cudaGraphMemAttrUsedMemCurrent
#define hipGraphMemAttrUsedMemHigh cudaGraphMemAttrUsedMemHigh
#define hipGraphMemAttrReservedMemCurrent cudaGraphMemAttrReservedMemCurrent
#define hipGraphMemAttrReservedMemHigh cudaGraphMemAttrReservedMemHigh

static inline hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph,
                                                 const hipGraphNode_t* dependencies,
                                                 size_t dependency_count,
                                                 hipMemAllocNodeParams* params) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && params &&
                       (params->accessDescs || params->accessDescCount == 0),
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemAllocNode(node, graph, dependencies, dependency_count, params);
}

static inline hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node,
                                                       hipMemAllocNodeParams* params) {
  HIPTHRU_REQUIRE_(node && params, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemAllocNodeGetParams(node, params);
}

static inline hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                                const hipGraphNode_t* dependencies,
                                                size_t dependency_count, void* pointer) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count) && pointer,
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemFreeNode(node, graph, dependencies, dependency_count, pointer);
}

// `pointer` is the address of a pointer.
static inline hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* pointer) {
  HIPTHRU_REQUIRE_(node && pointer, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemFreeNodeGetParams(node, pointer);
}

static inline hipError_t hipDeviceGetGraphMemAttribute(int device,
                                                       hipGraphMemAttributeType attribute,
                                                       void* value) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceGetGraphMemAttribute(device, attribute, value);
}

static inline hipError_t hipDeviceSetGraphMemAttribute(int device,
                                                       hipGraphMemAttributeType attribute,
                                                       void* value) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceSetGraphMemAttribute(device, attribute, value);
}

static inline hipError_t hipDeviceGraphMemTrim(int device) {
  return (hipError_t)cudaDeviceGraphMemTrim(device);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_MEMORY_H_
