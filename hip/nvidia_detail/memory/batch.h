// Batches of copies and prefetches.
//
// CUDA 13 takes a batch whole, except on the legacy stream. There, and on CUDA 12, its members are
// enqueued one by one. `failed` receives the index of the member at fault, or SIZE_MAX if none is
// known to be.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BATCH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BATCH_H_

#include <hip/nvidia_detail/memory/batch_types.h>
#include <hip/nvidia_detail/memory/managed_memory.h>
#include <hip/nvidia_detail/runtime/stream.h>
#include <hip/nvidia_detail/texture/array_types.h>

static inline int hipthru_detail_takes_batches(hipStream_t stream) {
  return stream != NULL && stream != hipStreamLegacy;
}

// Whether `starts` splits `count` members into `runs` runs, none of them empty.
static inline int hipthru_detail_valid_runs(const size_t* starts, size_t runs, size_t count) {
  if (!starts || starts[0] != 0 || starts[runs - 1] >= count) return 0;
  for (size_t i = 1; i < runs; ++i) {
    if (starts[i] <= starts[i - 1]) return 0;
  }
  return 1;
}

// Checks `order`, and sets `*wait` if it has the source read before the call returns.
static inline hipError_t hipthru_detail_note_order(int* wait, hipMemcpySrcAccessOrder order) {
  HIPTHRU_REQUIRE_(order >= hipMemcpySrcAccessOrderStream && order <= hipMemcpySrcAccessOrderAny,
                   hipErrorInvalidValue);
  *wait |= order == hipMemcpySrcAccessOrderDuringApiCall;
  return hipSuccess;
}

static inline hipError_t hipthru_detail_blame(hipError_t status, size_t* failed, size_t index) {
  if (status != hipSuccess && failed) *failed = index;
  return status;
}

// The attributes may be left out, which means stream order.
static inline hipError_t hipMemcpyBatchAsync(void** dsts, void** srcs, size_t* sizes, size_t count,
                                             hipMemcpyAttributes* attributes,
                                             size_t* attribute_starts, size_t attribute_count,
                                             size_t* failed,
                                             hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  if (failed) *failed = SIZE_MAX;
  HIPTHRU_REQUIRE_(dsts && srcs && sizes && count > 0, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(
      attribute_count == 0 ||
          (attributes && hipthru_detail_valid_runs(attribute_starts, attribute_count, count)),
      hipErrorInvalidValue);
  int wait = 0;
  for (size_t i = 0; i < attribute_count; ++i) {
    HIPTHRU_TRY_(hipthru_detail_note_order(&wait, attributes[i].srcAccessOrder));
  }
#if HIPTHRU_CUDA_13_
  if (attribute_count > 0 && hipthru_detail_takes_batches(stream)) {
    return (hipError_t)cudaMemcpyBatchAsync(dsts, (const void* const*)srcs, sizes, count,
                                            (struct cudaMemcpyAttributes*)attributes,
                                            attribute_starts, attribute_count, stream);
  }
#endif
  for (size_t i = 0; i < count; ++i) {
    const cudaError_t status =
        cudaMemcpyAsync(dsts[i], srcs[i], sizes[i], cudaMemcpyDefault, stream);
    HIPTHRU_TRY_(hipthru_detail_blame((hipError_t)status, failed, i));
  }
  return wait ? hipStreamSynchronize(stream) : hipSuccess;
}

// Describes one side of a batched copy as cudaMemcpy3D wants it.
static inline hipError_t hipthru_detail_convert_operand(hipArray_t* array, hipPos* position,
                                                        hipPitchedPtr* memory,
                                                        const hipMemcpy3DOperand* operand,
                                                        hipExtent extent, size_t element_bytes) {
  if (operand->type == hipMemcpyOperandTypeArray) {
    const hipOffset3D offset = operand->op.array.offset;
    *array = operand->op.array.array;
    *position = make_hipPos(offset.x, offset.y, offset.z);
    return hipSuccess;
  }
  HIPTHRU_REQUIRE_(operand->type == hipMemcpyOperandTypePointer, hipErrorInvalidValue);
  const size_t width = operand->op.ptr.rowLength ? operand->op.ptr.rowLength : extent.width;
  const size_t height = operand->op.ptr.layerHeight ? operand->op.ptr.layerHeight : extent.height;
  HIPTHRU_REQUIRE_(width >= extent.width && height >= extent.height, hipErrorInvalidValue);
  *memory = make_hipPitchedPtr(operand->op.ptr.ptr, width * element_bytes, width, height);
  return hipSuccess;
}

static inline hipError_t hipthru_detail_copy_one_3d(const hipMemcpy3DBatchOp* operation, int* wait,
                                                    hipStream_t stream) {
  HIPTHRU_TRY_(hipthru_detail_note_order(wait, operation->srcAccessOrder));
  // Lengths count an array's elements if either side is one, else bytes.
  size_t element_bytes = 1;
  const hipMemcpy3DOperand* side =
      operation->src.type == hipMemcpyOperandTypeArray ? &operation->src : &operation->dst;
  if (side->type == hipMemcpyOperandTypeArray) {
    struct cudaChannelFormatDesc format;
    HIPTHRU_TRY_(cudaGetChannelDesc(&format, side->op.array.array));
    element_bytes = hipthru_detail_texel_bytes(&format);
  }
  hipMemcpy3DParms copy;
  memset(&copy, 0, sizeof copy);
  copy.extent = operation->extent;
  copy.kind = hipMemcpyDefault;
  HIPTHRU_TRY_(hipthru_detail_convert_operand(&copy.srcArray, &copy.srcPos, &copy.srcPtr,
                                              &operation->src, copy.extent, element_bytes));
  HIPTHRU_TRY_(hipthru_detail_convert_operand(&copy.dstArray, &copy.dstPos, &copy.dstPtr,
                                              &operation->dst, copy.extent, element_bytes));
  return (hipError_t)cudaMemcpy3DAsync(&copy, stream);
}

static inline hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp* operations,
                                               size_t* failed, unsigned long long flags,
                                               hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  if (failed) *failed = SIZE_MAX;
  HIPTHRU_REQUIRE_(operations && count > 0 && flags == 0, hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  if (hipthru_detail_takes_batches(stream)) {
    return (hipError_t)cudaMemcpy3DBatchAsync(count, (struct cudaMemcpy3DBatchOp*)operations, flags,
                                              stream);
  }
#endif
  int wait = 0;
  for (size_t i = 0; i < count; ++i) {
    HIPTHRU_TRY_(
        hipthru_detail_blame(hipthru_detail_copy_one_3d(&operations[i], &wait, stream), failed, i));
  }
  return wait ? hipStreamSynchronize(stream) : hipSuccess;
}

static inline hipError_t hipMemPrefetchBatchAsync(void** pointers, size_t* sizes, size_t count,
                                                  hipMemLocation* locations,
                                                  size_t* location_starts, size_t location_count,
                                                  unsigned long long flags, hipStream_t stream) {
  HIPTHRU_REQUIRE_(pointers && sizes && locations && location_count > 0 && flags == 0 &&
                       hipthru_detail_valid_runs(location_starts, location_count, count),
                   hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  if (hipthru_detail_takes_batches(stream)) {
    return (hipError_t)cudaMemPrefetchBatchAsync(pointers, sizes, count, locations, location_starts,
                                                 location_count, flags, stream);
  }
#endif
  for (size_t i = 0, run = 0; i < count; ++i) {
    if (run + 1 < location_count && i == location_starts[run + 1]) ++run;
    HIPTHRU_TRY_(hipMemPrefetchAsync_v2(pointers[i], sizes[i], locations[run], 0, stream));
  }
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_BATCH_H_
