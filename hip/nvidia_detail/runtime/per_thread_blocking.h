// The _spt forms that take no stream: they run in the calling thread's own default stream.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_BLOCKING_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_BLOCKING_H_

#include <hip/nvidia_detail/memory/memcpy.h>
#include <hip/nvidia_detail/memory/memset.h>
#include <hip/nvidia_detail/memory/symbol.h>
#include <hip/nvidia_detail/runtime/stream.h>
#include <hip/nvidia_detail/texture/array_copy.h>

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define HIPTHRU_PER_THREAD_(name) cuda##name
#else
#define HIPTHRU_PER_THREAD_(name) cuda##name##_ptds
// The runtime always has these, but declares them only where the default stream is per thread.
#ifdef __cplusplus
extern "C" {
#endif
extern __typeof__(cudaMemcpy) cudaMemcpy_ptds;
extern __typeof__(cudaMemcpy2D) cudaMemcpy2D_ptds;
extern __typeof__(cudaMemcpy3D) cudaMemcpy3D_ptds;
extern __typeof__(cudaMemcpy2DToArray) cudaMemcpy2DToArray_ptds;
extern __typeof__(cudaMemcpy2DFromArray) cudaMemcpy2DFromArray_ptds;
extern __typeof__(cudaMemset) cudaMemset_ptds;
extern __typeof__(cudaMemset2D) cudaMemset2D_ptds;
extern __typeof__(cudaMemset3D) cudaMemset3D_ptds;
cudaError_t cudaMemcpyFromArray_ptds(void*, cudaArray_const_t, size_t, size_t, size_t,
                                     hipMemcpyKind);
cudaError_t cudaMemcpyToSymbol_ptds(const void*, const void*, size_t, size_t, hipMemcpyKind);
cudaError_t cudaMemcpyFromSymbol_ptds(void*, const void*, size_t, size_t, hipMemcpyKind);
#ifdef __cplusplus
}
#endif
#endif

static inline hipError_t hipMemcpy_spt(void* dst, const void* src, size_t bytes,
                                       hipMemcpyKind kind) {
  return hipthru_detail_copy_1d(HIPTHRU_PER_THREAD_(Memcpy), hipStreamPerThread, dst, src, bytes,
                                kind);
}

static inline hipError_t hipMemcpy2D_spt(void* dst, size_t dst_pitch, const void* src,
                                         size_t src_pitch, size_t width, size_t height,
                                         hipMemcpyKind kind) {
  return hipthru_detail_await_copy(
      HIPTHRU_PER_THREAD_(Memcpy2D)(dst, dst_pitch, src, src_pitch, width, height, kind),
      width && height, src, kind, hipStreamPerThread);
}

static inline hipError_t hipMemcpy3D_spt(const hipMemcpy3DParms* copy) {
  return hipthru_detail_await_3d_copy(HIPTHRU_PER_THREAD_(Memcpy3D)(copy), copy,
                                      hipStreamPerThread);
}

static inline hipError_t hipMemcpy2DToArray_spt(hipArray_t dst, size_t x, size_t y, const void* src,
                                                size_t pitch, size_t width, size_t height,
                                                hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_PER_THREAD_(Memcpy2DToArray)(dst, x, y, src, pitch, width, height, kind),
      width && height, src, 1, hipStreamPerThread);
}

static inline hipError_t hipMemcpy2DFromArray_spt(void* dst, size_t pitch, hipArray_const_t src,
                                                  size_t x, size_t y, size_t width, size_t height,
                                                  hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_PER_THREAD_(Memcpy2DFromArray)(dst, pitch, src, x, y, width, height, kind),
      width && height, dst, 0, hipStreamPerThread);
}

static inline hipError_t hipMemcpyFromArray_spt(void* dst, hipArray_const_t src, size_t x, size_t y,
                                                size_t bytes, hipMemcpyKind kind) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  return hipMemcpyFromArray(dst, src, x, y, bytes, kind);  // CUDA's is deprecated, and would warn.
#else
  return hipthru_detail_await_array_copy(cudaMemcpyFromArray_ptds(dst, src, x, y, bytes, kind),
                                         bytes, dst, 0, hipStreamPerThread);
#endif
}

static inline hipError_t hipMemcpyToSymbol_spt(
    const void* symbol, const void* src, size_t bytes, size_t offset HIPTHRU_DEFAULT_(0),
    hipMemcpyKind kind HIPTHRU_DEFAULT_(hipMemcpyHostToDevice)) {
  return hipthru_detail_await_copy(
      HIPTHRU_PER_THREAD_(MemcpyToSymbol)(symbol, src, bytes, offset, kind), bytes, src, kind,
      hipStreamPerThread);
}

static inline hipError_t hipMemcpyFromSymbol_spt(
    void* dst, const void* symbol, size_t bytes, size_t offset HIPTHRU_DEFAULT_(0),
    hipMemcpyKind kind HIPTHRU_DEFAULT_(hipMemcpyDeviceToHost)) {
  return (hipError_t)HIPTHRU_PER_THREAD_(MemcpyFromSymbol)(dst, symbol, bytes, offset, kind);
}

static inline hipError_t hipMemset_spt(void* dst, int value, size_t bytes) {
  return (hipError_t)HIPTHRU_PER_THREAD_(Memset)(dst, value, bytes);
}

static inline hipError_t hipMemset2D_spt(void* dst, size_t pitch, int value, size_t width,
                                         size_t height) {
  return (hipError_t)HIPTHRU_PER_THREAD_(Memset2D)(dst, pitch, value, width, height);
}

static inline hipError_t hipMemset3D_spt(hipPitchedPtr dst, int value, hipExtent extent) {
  return (hipError_t)HIPTHRU_PER_THREAD_(Memset3D)(dst, value, extent);
}

#undef HIPTHRU_PER_THREAD_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PER_THREAD_BLOCKING_H_
