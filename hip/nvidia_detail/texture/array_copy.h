// Copies to, from and between 1D and 2D arrays. Offsets and widths are in bytes, heights in rows.
// hipMemcpy3D and hipDrvMemcpy3D reach the other shapes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_COPY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_COPY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/blocking_copy.h>

static inline hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t x, size_t y, const void* src,
                                            size_t pitch, size_t width, size_t height,
                                            hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(
      cudaMemcpy2DToArray(dst, x, y, src, pitch, width, height, kind), width && height, src, 1,
      NULL);
}

static inline hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t x, size_t y,
                                                 const void* src, size_t pitch, size_t width,
                                                 size_t height, hipMemcpyKind kind,
                                                 hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpy2DToArrayAsync(dst, x, y, src, pitch, width, height, kind, stream);
}

static inline hipError_t hipMemcpy2DFromArray(void* dst, size_t pitch, hipArray_const_t src,
                                              size_t x, size_t y, size_t width, size_t height,
                                              hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(
      cudaMemcpy2DFromArray(dst, pitch, src, x, y, width, height, kind), width && height, dst, 0,
      NULL);
}

static inline hipError_t hipMemcpy2DFromArrayAsync(void* dst, size_t pitch, hipArray_const_t src,
                                                   size_t x, size_t y, size_t width, size_t height,
                                                   hipMemcpyKind kind,
                                                   hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemcpy2DFromArrayAsync(dst, pitch, src, x, y, width, height, kind, stream);
}

static inline hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t dst_x, size_t dst_y,
                                                 hipArray_const_t src, size_t src_x, size_t src_y,
                                                 size_t width, size_t height, hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(
      cudaMemcpy2DArrayToArray(dst, dst_x, dst_y, src, src_x, src_y, width, height, kind),
      width && height, NULL, 1, NULL);
}

// These two run on from the end of a row into the next. CUDA deprecates its twins, and would warn
// in every file that includes this one.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#if HIPTHRU_NVCC_
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1215
#endif

static inline hipError_t hipMemcpyToArray(hipArray_t dst, size_t x, size_t y, const void* src,
                                          size_t bytes, hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(cudaMemcpyToArray(dst, x, y, src, bytes, kind), bytes, src,
                                         1, NULL);
}

static inline hipError_t hipMemcpyFromArray(void* dst, hipArray_const_t src, size_t x, size_t y,
                                            size_t bytes, hipMemcpyKind kind) {
  return hipthru_detail_await_array_copy(cudaMemcpyFromArray(dst, src, x, y, bytes, kind), bytes,
                                         dst, 0, NULL);
}

#if HIPTHRU_NVCC_
#pragma nv_diagnostic pop
#endif
#pragma GCC diagnostic pop

static inline hipError_t hipMemcpyHtoA(hipArray_t dst, size_t offset, const void* src,
                                       size_t bytes) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_DRIVER_(cuMemcpyHtoA, 3020, (CUarray)dst, offset, src, bytes), bytes, src, 1, NULL);
}

static inline hipError_t hipMemcpyHtoAAsync(hipArray_t dst, size_t offset, const void* src,
                                            size_t bytes, hipStream_t stream) {
  return HIPTHRU_DRIVER_(cuMemcpyHtoAAsync, 3020, (CUarray)dst, offset, src, bytes, stream);
}

static inline hipError_t hipMemcpyAtoH(void* dst, hipArray_t src, size_t offset, size_t bytes) {
  return HIPTHRU_DRIVER_(cuMemcpyAtoH, 3020, dst, (CUarray)src, offset, bytes);
}

static inline hipError_t hipMemcpyAtoHAsync(void* dst, hipArray_t src, size_t offset, size_t bytes,
                                            hipStream_t stream) {
  return HIPTHRU_DRIVER_(cuMemcpyAtoHAsync, 3020, dst, (CUarray)src, offset, bytes, stream);
}

static inline hipError_t hipMemcpyDtoA(hipArray_t dst, size_t offset, hipDeviceptr_t src,
                                       size_t bytes) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_DRIVER_(cuMemcpyDtoA, 3020, (CUarray)dst, offset, hipthru_detail_address(src), bytes),
      bytes, NULL, 1, NULL);
}

static inline hipError_t hipMemcpyAtoD(hipDeviceptr_t dst, hipArray_t src, size_t offset,
                                       size_t bytes) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_DRIVER_(cuMemcpyAtoD, 3020, hipthru_detail_address(dst), (CUarray)src, offset, bytes),
      bytes, NULL, 1, NULL);
}

static inline hipError_t hipMemcpyAtoA(hipArray_t dst, size_t dst_offset, hipArray_t src,
                                       size_t src_offset, size_t bytes) {
  return hipthru_detail_await_array_copy(
      HIPTHRU_DRIVER_(cuMemcpyAtoA, 3020, (CUarray)dst, dst_offset, (CUarray)src, src_offset,
                      bytes),
      bytes, NULL, 1, NULL);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_COPY_H_
