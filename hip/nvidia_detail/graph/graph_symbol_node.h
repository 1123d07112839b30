// Graph nodes that copy to or from a device variable, which is given as in symbol.h.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYMBOL_NODE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYMBOL_NODE_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/memory/symbol.h>

static inline hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                       const hipGraphNode_t* dependencies,
                                                       size_t dependency_count, const void* symbol,
                                                       const void* src, size_t bytes, size_t offset,
                                                       hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemcpyNodeToSymbol(node, graph, dependencies, dependency_count,
                                                    symbol, src, bytes, offset, kind);
}

static inline hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node,
                                                             const void* symbol, const void* src,
                                                             size_t bytes, size_t offset,
                                                             hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, bytes, offset, kind);
}

static inline hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(
    hipGraphExec_t executable, hipGraphNode_t node, const void* symbol, const void* src,
    size_t bytes, size_t offset, hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, node, symbol, src, bytes,
                                                              offset, kind);
}

static inline hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                         const hipGraphNode_t* dependencies,
                                                         size_t dependency_count, void* dst,
                                                         const void* symbol, size_t bytes,
                                                         size_t offset, hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(hipthru_detail_can_add(node, graph, dependencies, dependency_count),
                   hipErrorInvalidValue);
  return (hipError_t)cudaGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, dependency_count,
                                                      dst, symbol, bytes, offset, kind);
}

static inline hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst,
                                                               const void* symbol, size_t bytes,
                                                               size_t offset, hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, bytes, offset, kind);
}

static inline hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable,
                                                                   hipGraphNode_t node, void* dst,
                                                                   const void* symbol, size_t bytes,
                                                                   size_t offset,
                                                                   hipMemcpyKind kind) {
  HIPTHRU_REQUIRE_(executable && node, hipErrorInvalidValue);
  return (hipError_t)cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, dst, symbol,
                                                                bytes, offset, kind);
}

// AMD has no such overloads, so a program written for it alone may give these names to std::bind.
#if defined(__cplusplus) && !HIPTHRU_AMD_TYPES_

template <typename T>
static inline hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                       const hipGraphNode_t* dependencies,
                                                       size_t dependency_count, T& symbol,
                                                       const void* src, size_t bytes, size_t offset,
                                                       hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, dependency_count,
                                       hipthru::detail::Symbol<T>::Of(symbol), src, bytes, offset,
                                       kind);
}

template <typename T>
static inline hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, T& symbol,
                                                             const void* src, size_t bytes,
                                                             size_t offset, hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, hipthru::detail::Symbol<T>::Of(symbol), src,
                                             bytes, offset, kind);
}

template <typename T>
static inline hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable,
                                                                 hipGraphNode_t node, T& symbol,
                                                                 const void* src, size_t bytes,
                                                                 size_t offset,
                                                                 hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(
      executable, node, hipthru::detail::Symbol<T>::Of(symbol), src, bytes, offset, kind);
}

template <typename T>
static inline hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                                         const hipGraphNode_t* dependencies,
                                                         size_t dependency_count, void* dst,
                                                         T& symbol, size_t bytes, size_t offset,
                                                         hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, dependency_count, dst,
                                         hipthru::detail::Symbol<T>::Of(symbol), bytes, offset,
                                         kind);
}

template <typename T>
static inline hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* dst,
                                                               T& symbol, size_t bytes,
                                                               size_t offset, hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, hipthru::detail::Symbol<T>::Of(symbol),
                                               bytes, offset, kind);
}

template <typename T>
static inline hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable,
                                                                   hipGraphNode_t node, void* dst,
                                                                   T& symbol, size_t bytes,
                                                                   size_t offset,
                                                                   hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(
      executable, node, dst, hipthru::detail::Symbol<T>::Of(symbol), bytes, offset, kind);
}

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_GRAPH_SYMBOL_NODE_H_
