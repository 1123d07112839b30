// Copies of linear and pitched memory.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/blocking_copy.h>

static inline hipError_t hipMemcpy(void* dst, const void* src, size_t bytes, hipMemcpyKind kind) {
  return hipthru_detail_copy_1d(cudaMemcpy, NULL, dst, src, bytes, kind);
}

static inline hipError_t hipMemcpyAsync(void* dst, const void* src, size_t bytes,
                                        hipMemcpyKind kind,
                                        hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpyAsync(dst, src, bytes, kind, stream);
}

static inline hipError_t hipMemcpyWithStream(void* dst, const void* src, size_t bytes,
                                             hipMemcpyKind kind, hipStream_t stream) {
  HIPTHRU_TRY_(cudaMemcpyAsync(dst, src, bytes, kind, stream));
  return (hipError_t)cudaStreamSynchronize(stream);
}

static inline hipError_t hipMemcpyHtoD(hipDeviceptr_t dst, const void* src, size_t bytes) {
  return hipthru_detail_await_copy(
      HIPTHRU_DRIVER_(cuMemcpyHtoD, 3020, hipthru_detail_address(dst), src, bytes), bytes, src,
      hipMemcpyHostToDevice, NULL);
}

static inline hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t dst, const void* src, size_t bytes,
                                            hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemcpyHtoDAsync, 3020, hipthru_detail_address(dst), src, bytes, stream);
}

static inline hipError_t hipMemcpyDtoH(void* dst, hipDeviceptr_t src, size_t bytes) {
  return HIPTHRU_DRIVER_(cuMemcpyDtoH, 3020, dst, hipthru_detail_address(src), bytes);
}

static inline hipError_t hipMemcpyDtoHAsync(void* dst, hipDeviceptr_t src, size_t bytes,
                                            hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemcpyDtoHAsync, 3020, dst, hipthru_detail_address(src), bytes, stream);
}

static inline hipError_t hipMemcpyDtoD(hipDeviceptr_t dst, hipDeviceptr_t src, size_t bytes) {
  return hipthru_detail_await_1d_copy(
      HIPTHRU_DRIVER_(cuMemcpyDtoD, 3020, hipthru_detail_address(dst), hipthru_detail_address(src),
                      bytes),
      bytes, dst, src, hipMemcpyDeviceToDevice, NULL);
}

static inline hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t dst, hipDeviceptr_t src, size_t bytes,
                                            hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemcpyDtoDAsync, 3020, hipthru_detail_address(dst),
                         hipthru_detail_address(src), bytes, stream);
}

static inline hipError_t hipMemcpy2D(void* dst, size_t dst_pitch, const void* src, size_t src_pitch,
                                     size_t width, size_t height, hipMemcpyKind kind) {
  return hipthru_detail_await_copy(
      cudaMemcpy2D(dst, dst_pitch, src, src_pitch, width, height, kind), width && height, src, kind,
      NULL);
}

static inline hipError_t hipMemcpy2DAsync(void* dst, size_t dst_pitch, const void* src,
                                          size_t src_pitch, size_t width, size_t height,
                                          hipMemcpyKind kind,
                                          hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpy2DAsync(dst, dst_pitch, src, src_pitch, width, height, kind, stream);
}

static inline hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy) {
  return hipthru_detail_await_3d_copy(cudaMemcpy3D(copy), copy, NULL);
}

static inline hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy,
                                          hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpy3DAsync(copy, stream);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_H_
