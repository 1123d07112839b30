// The _spt forms that take a stream: stream 0 is the calling thread's own default stream.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_H_

#include <hip/nvidia_detail/graph/graph_exec.h>
#include <hip/nvidia_detail/graph/stream_capture.h>
#include <hip/nvidia_detail/memory/memcpy.h>
#include <hip/nvidia_detail/memory/memset.h>
#include <hip/nvidia_detail/memory/symbol.h>
#include <hip/nvidia_detail/runtime/event.h>
#include <hip/nvidia_detail/runtime/host_function.h>
#include <hip/nvidia_detail/runtime/launch.h>
#include <hip/nvidia_detail/runtime/stream.h>
#include <hip/nvidia_detail/texture/array_copy.h>

static inline hipStream_t hipthru_detail_own_stream(hipStream_t stream) {
  return stream ? stream : hipStreamPerThread;
}

static inline hipError_t hipMemcpyAsync_spt(
    void* dst, const void* src, size_t bytes, hipMemcpyKind kind,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpyAsync(dst, src, bytes, kind, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpy2DAsync_spt(
    void* dst, size_t dst_pitch, const void* src, size_t src_pitch, size_t width, size_t height,
    hipMemcpyKind kind, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpy2DAsync(dst, dst_pitch, src, src_pitch, width, height, kind,
                          hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpy3DAsync_spt(
    const hipMemcpy3DParms* copy, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpy3DAsync(copy, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpy2DToArrayAsync_spt(
    hipArray_t dst, size_t x, size_t y, const void* src, size_t pitch, size_t width, size_t height,
    hipMemcpyKind kind, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpy2DToArrayAsync(dst, x, y, src, pitch, width, height, kind,
                                 hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpy2DFromArrayAsync_spt(
    void* dst, size_t pitch, hipArray_const_t src, size_t x, size_t y, size_t width, size_t height,
    hipMemcpyKind kind, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpy2DFromArrayAsync(dst, pitch, src, x, y, width, height, kind,
                                   hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpyToSymbolAsync_spt(
    const void* symbol, const void* src, size_t bytes, size_t offset, hipMemcpyKind kind,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpyToSymbolAsync(symbol, src, bytes, offset, kind,
                                hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemcpyFromSymbolAsync_spt(
    void* dst, const void* symbol, size_t bytes, size_t offset, hipMemcpyKind kind,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemcpyFromSymbolAsync(dst, symbol, bytes, offset, kind,
                                  hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemsetAsync_spt(
    void* dst, int value, size_t bytes, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemsetAsync(dst, value, bytes, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemset2DAsync_spt(
    void* dst, size_t pitch, int value, size_t width, size_t height,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemset2DAsync(dst, pitch, value, width, height, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipMemset3DAsync_spt(hipPitchedPtr dst, int value, hipExtent extent,
                                              hipStream_t stream
                                                  HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipMemset3DAsync(dst, value, extent, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipStreamQuery_spt(hipStream_t stream) {
  return hipStreamQuery(hipthru_detail_own_stream(stream));
}

static inline hipError_t hipStreamSynchronize_spt(hipStream_t stream) {
  return hipStreamSynchronize(hipthru_detail_own_stream(stream));
}

static inline hipError_t hipStreamGetPriority_spt(hipStream_t stream, int* priority) {
  return hipStreamGetPriority(hipthru_detail_own_stream(stream), priority);
}

static inline hipError_t hipStreamGetFlags_spt(hipStream_t stream, unsigned int* flags) {
  return hipStreamGetFlags(hipthru_detail_own_stream(stream), flags);
}

static inline hipError_t hipStreamWaitEvent_spt(hipStream_t stream, hipEvent_t event,
                                                unsigned int flags HIPTHRU_DEFAULT_(0)) {
  return hipStreamWaitEvent(hipthru_detail_own_stream(stream), event, flags);
}

static inline hipError_t hipStreamAddCallback_spt(hipStream_t stream, hipStreamCallback_t function,
                                                  void* user_data, unsigned int flags) {
  return hipStreamAddCallback(hipthru_detail_own_stream(stream), function, user_data, flags);
}

static inline hipError_t hipLaunchHostFunc_spt(hipStream_t stream, hipHostFn_t function,
                                               void* user_data) {
  return hipLaunchHostFunc(hipthru_detail_own_stream(stream), function, user_data);
}

static inline hipError_t hipEventRecord_spt(
    hipEvent_t event, hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipEventRecord(event, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipLaunchKernel_spt(
    const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipLaunchKernel(kernel, grid, block, arguments, shared_bytes,
                         hipthru_detail_own_stream(stream));
}

static inline hipError_t hipLaunchCooperativeKernel_spt(
    const void* kernel, dim3 grid, dim3 block, void** arguments, uint32_t shared_bytes,
    hipStream_t stream HIPTHRU_DEFAULT_(hipStreamPerThread)) {
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, shared_bytes,
                                    hipthru_detail_own_stream(stream));
}

static inline hipError_t hipGraphLaunch_spt(hipGraphExec_t executable, hipStream_t stream) {
  return hipGraphLaunch(executable, hipthru_detail_own_stream(stream));
}

static inline hipError_t hipStreamBeginCapture_spt(hipStream_t stream, hipStreamCaptureMode mode) {
  return hipStreamBeginCapture(hipthru_detail_own_stream(stream), mode);
}

static inline hipError_t hipStreamEndCapture_spt(hipStream_t stream, hipGraph_t* graph) {
  return hipStreamEndCapture(hipthru_detail_own_stream(stream), graph);
}

static inline hipError_t hipStreamIsCapturing_spt(hipStream_t stream,
                                                  hipStreamCaptureStatus* status) {
  return hipStreamIsCapturing(hipthru_detail_own_stream(stream), status);
}

static inline hipError_t hipStreamGetCaptureInfo_spt(hipStream_t stream,
                                                     hipStreamCaptureStatus* status,
                                                     unsigned long long* id) {
  return hipStreamGetCaptureInfo(hipthru_detail_own_stream(stream), status, id);
}

static inline hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t stream,
                                                        hipStreamCaptureStatus* status,
                                                        unsigned long long* id, hipGraph_t* graph,
                                                        const hipGraphNode_t** dependencies,
                                                        size_t* dependency_count) {
  return hipStreamGetCaptureInfo_v2(hipthru_detail_own_stream(stream), status, id, graph,
                                    dependencies, dependency_count);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_H_
