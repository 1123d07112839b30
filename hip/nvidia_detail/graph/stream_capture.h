// Recording a stream's work into a graph.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_STREAM_CAPTURE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_STREAM_CAPTURE_H_

#include <hip/nvidia_detail/graph/graph_types.h>

#define hipStreamCaptureMode cudaStreamCaptureMode
typedef enum hipStreamCaptureMode hipStreamCaptureMode;
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal
#define hipStreamCaptureModeThreadLocal cudaStreamCaptureModeThreadLocal
#define hipStreamCaptureModeRelaxed cudaStreamCaptureModeRelaxed

#define hipStreamCaptureStatus cudaStreamCaptureStatus
typedef enum hipStreamCaptureStatus hipStreamCaptureStatus;
#define hipStreamCaptureStatusNone cudaStreamCaptureStatusNone
#define hipStreamCaptureStatusActive cudaStreamCaptureStatusActive
#define hipStreamCaptureStatusInvalidated cudaStreamCaptureStatusInvalidated

#define hipStreamUpdateCaptureDependenciesFlags cudaStreamUpdateCaptureDependenciesFlags
typedef enum hipStreamUpdateCaptureDependenciesFlags hipStreamUpdateCaptureDependenciesFlags;
#define hipStreamAddCaptureDependencies cudaStreamAddCaptureDependencies
#define hipStreamSetCaptureDependencies cudaStreamSetCaptureDependencies

static inline hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return (hipError_t)cudaStreamBeginCapture(stream, mode);
}

static inline hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                                      const hipGraphNode_t* dependencies,
                                                      const hipGraphEdgeData* edges,
                                                      size_t dependency_count,
                                                      hipStreamCaptureMode mode) {
  HIPTHRU_REQUIRE_(graph && (dependencies || dependency_count == 0), hipErrorInvalidValue);
  return (hipError_t)cudaStreamBeginCaptureToGraph(stream, graph, dependencies, edges,
                                                   dependency_count, mode);
}

static inline hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  HIPTHRU_REQUIRE_(graph, hipErrorInvalidValue);
  return (hipError_t)cudaStreamEndCapture(stream, graph);
}

static inline hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  HIPTHRU_REQUIRE_(status, hipErrorInvalidValue);
  return (hipError_t)cudaStreamIsCapturing(stream, status);
}

static inline hipError_t hipStreamGetCaptureInfo_v2(
    hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id HIPTHRU_DEFAULT_(0),
    hipGraph_t* graph HIPTHRU_DEFAULT_(0), const hipGraphNode_t** dependencies HIPTHRU_DEFAULT_(0),
    size_t* dependency_count HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(status, hipErrorInvalidValue);
  return (hipError_t)cudaStreamGetCaptureInfo(
      stream, status, id, graph, HIPTHRU_AND_NO_EDGE_DATA_(dependencies), dependency_count);
}

static inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                                 unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, NULL, NULL, NULL);
}

static inline hipError_t hipStreamUpdateCaptureDependencies(
    hipStream_t stream, hipGraphNode_t* dependencies, size_t dependency_count,
    unsigned int flags HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(dependencies || dependency_count == 0, hipErrorInvalidValue);
  return (hipError_t)cudaStreamUpdateCaptureDependencies(
      stream, HIPTHRU_AND_NO_EDGE_DATA_(dependencies), dependency_count, flags);
}

static inline hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  HIPTHRU_REQUIRE_(mode, hipErrorInvalidValue);
  return (hipError_t)cudaThreadExchangeStreamCaptureMode(mode);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_STREAM_CAPTURE_H_
