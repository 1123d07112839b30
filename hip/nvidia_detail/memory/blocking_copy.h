// What makes a blocking copy have arrived when it returns.
//
// CUDA returns early from three kinds of copy for which AMD waits: from pageable memory, once the
// data is staged; between two devices; and between an array and device memory or another array. A
// kernel in a non-blocking stream would then read stale data. So those wait for their stream, and
// the rest cost what CUDA's do. As on AMD, a copy within a device's linear memory does not wait.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BLOCKING_COPY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BLOCKING_COPY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/memory_types.h>

// It is 0 for pageable memory. The driver is asked, since it answers sooner than the runtime.
static inline int hipthru_detail_attribute_at(const void* pointer, CUpointer_attribute attribute) {
  int value = 0;
  void* output = &value;
  (void)HIPTHRU_DRIVER_PROBE_(cuPointerGetAttributes, 7000, 1, &attribute, &output,
                              hipthru_detail_address(pointer));
  return value;
}

static inline int hipthru_detail_type_at(const void* pointer) {
  return hipthru_detail_attribute_at(pointer, CU_POINTER_ATTRIBUTE_MEMORY_TYPE);
}

// Each of these takes the status of a copy that was made in the default stream `stream`, and
// returns it, or that of waiting. `size` is zero if nothing was copied.

// For a copy into linear memory from linear memory.
static inline hipError_t hipthru_detail_await_copy(int status, size_t size, const void* src,
                                                   hipMemcpyKind kind, hipStream_t stream) {
  if (status || !size || kind == hipMemcpyDeviceToHost || kind == hipMemcpyDeviceToDevice ||
      hipthru_detail_type_at(src) != 0)
    return (hipError_t)status;
  return (hipError_t)cudaStreamSynchronize(stream);
}

// For a copy to or from an array. `other` is the other side, or null if that is on the device too.
static inline hipError_t hipthru_detail_await_array_copy(int status, size_t size, const void* other,
                                                         int to_array, hipStream_t stream) {
  if (status || !size) return (hipError_t)status;
  const int type = other ? hipthru_detail_type_at(other) : (int)CU_MEMORYTYPE_DEVICE;
  if (type != CU_MEMORYTYPE_DEVICE && !(to_array && type == 0)) return hipSuccess;
  return (hipError_t)cudaStreamSynchronize(stream);
}

// For a copy that a struct describes. Each side is null if it is an array.
static inline hipError_t hipthru_detail_await_any_copy(int status, size_t size, const void* dst,
                                                       const void* src, hipStream_t stream) {
  if (dst && src) return hipthru_detail_await_copy(status, size, src, hipMemcpyDefault, stream);
  return hipthru_detail_await_array_copy(status, size, dst ? dst : src, !dst, stream);
}

static inline int hipthru_detail_crosses_devices(const void* dst, const void* src) {
  return hipthru_detail_attribute_at(dst, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL) !=
             hipthru_detail_attribute_at(src, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL) &&
         hipthru_detail_type_at(dst) == CU_MEMORYTYPE_DEVICE &&
         hipthru_detail_type_at(src) == CU_MEMORYTYPE_DEVICE;
}

// For hipMemcpy and its kin, which are the copies that AMD waits for between two devices.
static inline hipError_t hipthru_detail_await_1d_copy(int status, size_t size, const void* dst,
                                                      const void* src, hipMemcpyKind kind,
                                                      hipStream_t stream) {
  int devices = 0;
  if (!status && size && (kind == hipMemcpyDeviceToDevice || kind == hipMemcpyDefault) &&
      cudaGetDeviceCount(&devices) == cudaSuccess && devices > 1 &&
      hipthru_detail_crosses_devices(dst, src))
    return (hipError_t)cudaStreamSynchronize(stream);
  return hipthru_detail_await_copy(status, size, src, kind, stream);
}

// AMD goes by the pointers and not by `kind`, so a program may have its direction backwards. CUDA
// refuses that for pageable memory. Another refusal stands, since it may be for a bad pointer.
HIPTHRU_RUN_ONCE_ static int hipthru_detail_is_backwards(const void* dst, const void* src,
                                                         hipMemcpyKind kind) {
  if (!dst || !src) return 0;
  return hipthru_detail_type_at(kind == hipMemcpyHostToDevice ? src : dst) == CU_MEMORYTYPE_DEVICE;
}

// hipMemcpy, by way of CUDA's function `copy`, whose default stream is `stream`.
static inline hipError_t hipthru_detail_copy_1d(cudaError_t (*copy)(void*, const void*, size_t,
                                                                    hipMemcpyKind),
                                                hipStream_t stream, void* dst, const void* src,
                                                size_t bytes, hipMemcpyKind kind) {
  const int has_direction = kind == hipMemcpyHostToDevice || kind == hipMemcpyDeviceToHost;
  const hipError_t earlier = has_direction ? hipPeekAtLastError() : hipSuccess;
  // From any memory, queueing an upload and waiting for it is as quick as CUDA's blocking copy.
  const int is_upload = kind == hipMemcpyHostToDevice && bytes != 0;
  cudaError_t status =
      is_upload ? cudaMemcpyAsync(dst, src, bytes, kind, stream) : copy(dst, src, bytes, kind);
  if (is_upload && status == cudaSuccess) return (hipError_t)cudaStreamSynchronize(stream);
  if (HIPTHRU_UNLIKELY_(status == cudaErrorInvalidValue) && has_direction &&
      hipthru_detail_is_backwards(dst, src, kind)) {
    hipthru_detail_store_error(earlier);
    kind = hipMemcpyDefault;
    status = copy(dst, src, bytes, kind);
  }
  return hipthru_detail_await_1d_copy(status, bytes, dst, src, kind, stream);
}

static inline hipError_t hipthru_detail_await_3d_copy(int status, const hipMemcpy3DParms* copy,
                                                      hipStream_t stream) {
  if (status || !copy) return (hipError_t)status;
  const size_t size = copy->extent.width && copy->extent.height && copy->extent.depth;
  if (!copy->dstArray && !copy->srcArray)
    return hipthru_detail_await_copy(status, size, copy->srcPtr.ptr, copy->kind, stream);
  return hipthru_detail_await_any_copy(status, size, copy->dstPtr.ptr, copy->srcPtr.ptr, stream);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BLOCKING_COPY_H_
