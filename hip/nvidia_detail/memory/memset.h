// Filling memory. The D8, D16 and D32 forms count elements of that many bits; the others, bytes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMSET_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMSET_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/memory_types.h>

static inline hipError_t hipMemset(void* dst, int value, size_t bytes) {
  return (hipError_t)cudaMemset(dst, value, bytes);
}

static inline hipError_t hipMemsetAsync(void* dst, int value, size_t bytes,
                                        hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemsetAsync(dst, value, bytes, stream);
}

static inline hipError_t hipMemset2D(void* dst, size_t pitch, int value, size_t width,
                                     size_t height) {
  return (hipError_t)cudaMemset2D(dst, pitch, value, width, height);
}

static inline hipError_t hipMemset2DAsync(void* dst, size_t pitch, int value, size_t width,
                                          size_t height, hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemset2DAsync(dst, pitch, value, width, height, stream);
}

static inline hipError_t hipMemset3D(hipPitchedPtr dst, int value, hipExtent extent) {
  return (hipError_t)cudaMemset3D(dst, value, extent);
}

static inline hipError_t hipMemset3DAsync(hipPitchedPtr dst, int value, hipExtent extent,
                                          hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaMemset3DAsync(dst, value, extent, stream);
}

static inline hipError_t hipMemsetD8(hipDeviceptr_t dst, unsigned char value, size_t count) {
  return HIPTHRU_DRIVER_(cuMemsetD8, 3020, hipthru_detail_address(dst), value, count);
}

static inline hipError_t hipMemsetD8Async(hipDeviceptr_t dst, unsigned char value, size_t count,
                                          hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD8Async, 3020, hipthru_detail_address(dst), value, count, stream);
}

static inline hipError_t hipMemsetD16(hipDeviceptr_t dst, unsigned short value, size_t count) {
  return HIPTHRU_DRIVER_(cuMemsetD16, 3020, hipthru_detail_address(dst), value, count);
}

static inline hipError_t hipMemsetD16Async(hipDeviceptr_t dst, unsigned short value, size_t count,
                                           hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD16Async, 3020, hipthru_detail_address(dst), value, count, stream);
}

static inline hipError_t hipMemsetD32(hipDeviceptr_t dst, int value, size_t count) {
  return HIPTHRU_DRIVER_(cuMemsetD32, 3020, hipthru_detail_address(dst), (unsigned int)value,
                         count);
}

static inline hipError_t hipMemsetD32Async(hipDeviceptr_t dst, int value, size_t count,
                                           hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD32Async, 3020, hipthru_detail_address(dst), (unsigned int)value,
                         count, stream);
}

static inline hipError_t hipMemsetD2D8(hipDeviceptr_t dst, size_t pitch, unsigned char value,
                                       size_t width, size_t height) {
  return HIPTHRU_DRIVER_(cuMemsetD2D8, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height);
}

static inline hipError_t hipMemsetD2D8Async(hipDeviceptr_t dst, size_t pitch, unsigned char value,
                                            size_t width, size_t height,
                                            hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD2D8Async, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height, stream);
}

static inline hipError_t hipMemsetD2D16(hipDeviceptr_t dst, size_t pitch, unsigned short value,
                                        size_t width, size_t height) {
  return HIPTHRU_DRIVER_(cuMemsetD2D16, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height);
}

static inline hipError_t hipMemsetD2D16Async(hipDeviceptr_t dst, size_t pitch, unsigned short value,
                                             size_t width, size_t height,
                                             hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD2D16Async, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height, stream);
}

static inline hipError_t hipMemsetD2D32(hipDeviceptr_t dst, size_t pitch, unsigned int value,
                                        size_t width, size_t height) {
  return HIPTHRU_DRIVER_(cuMemsetD2D32, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height);
}

static inline hipError_t hipMemsetD2D32Async(hipDeviceptr_t dst, size_t pitch, unsigned int value,
                                             size_t width, size_t height,
                                             hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return HIPTHRU_DRIVER_(cuMemsetD2D32Async, 3020, hipthru_detail_address(dst), pitch, value, width,
                         height, stream);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMSET_H_
