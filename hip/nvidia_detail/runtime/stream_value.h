// Waiting for and writing words of memory in stream order.
//
// HIP masks the word and compares without sign. CUDA has no mask, and its "greater or equal" wraps
// round, so that 0 counts as above 0x90000000. The waits that differ go to a polling kernel.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_VALUE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_VALUE_H_

#include <hip/nvidia_detail/runtime/stream_poll.h>
#include <string.h>

#define hipStreamWaitValueGte 0x0
#define hipStreamWaitValueEq 0x1
#define hipStreamWaitValueAnd 0x2
#define hipStreamWaitValueNor 0x3

#define hipStreamBatchMemOpType CUstreamBatchMemOpType_enum
typedef enum hipStreamBatchMemOpType hipStreamBatchMemOpType;
#define hipStreamMemOpWaitValue32 CU_STREAM_MEM_OP_WAIT_VALUE_32
#define hipStreamMemOpWriteValue32 CU_STREAM_MEM_OP_WRITE_VALUE_32
#define hipStreamMemOpWaitValue64 CU_STREAM_MEM_OP_WAIT_VALUE_64
#define hipStreamMemOpWriteValue64 CU_STREAM_MEM_OP_WRITE_VALUE_64
#define hipStreamMemOpBarrier CU_STREAM_MEM_OP_BARRIER
#define hipStreamMemOpFlushRemoteWrites CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES

struct hipthru_detail_word_operation {
  hipStreamBatchMemOpType operation;
  hipDeviceptr_t address;
  __extension__ union {
    uint32_t value;
    uint64_t value64;
  };
  unsigned int flags;
  hipDeviceptr_t alias;  // Unused.
};

struct hipthru_detail_fence_operation {
  hipStreamBatchMemOpType operation;
  unsigned int flags;
};

typedef union hipStreamBatchMemOpParams_union {
  hipStreamBatchMemOpType operation;
  struct hipthru_detail_word_operation waitValue;
  struct hipthru_detail_word_operation writeValue;
  struct hipthru_detail_fence_operation flushRemoteWrites;
  struct hipthru_detail_fence_operation memoryBarrier;
  uint64_t pad[6];
} hipStreamBatchMemOpParams;

static inline hipError_t hipthru_detail_wait_value(hipStream_t stream, void* word, int wide,
                                                   uint64_t value, unsigned int flags,
                                                   uint64_t mask) {
  HIPTHRU_REQUIRE_(word && flags <= hipStreamWaitValueNor, hipErrorInvalidValue);
  if (flags == hipStreamWaitValueGte) {
    if (__builtin_popcountll(value) != 1)
      return hipthru_detail_poll(stream, word, wide, mask, value, UINT64_MAX);
    // A word has reached a power of two, such as a flag's 1, when that bit or a higher one is set.
    flags = hipStreamWaitValueAnd;
    value = ~(value - 1);
  }
  if (flags == hipStreamWaitValueEq && mask != (wide ? UINT64_MAX : UINT32_MAX)) {
    return hipthru_detail_poll(stream, word, wide, mask, value, value);
  }
  // The bitwise waits can carry the mask in their value. The flags have CUDA's numbers.
  if (flags == hipStreamWaitValueAnd) value &= mask;
  if (flags == hipStreamWaitValueNor) value |= ~mask;
  const CUdeviceptr address = hipthru_detail_address(word);
  if (wide) return HIPTHRU_DRIVER_(cuStreamWaitValue64, 11070, stream, address, value, flags);
  return HIPTHRU_DRIVER_(cuStreamWaitValue32, 11070, stream, address, (uint32_t)value, flags);
}

static inline hipError_t hipStreamWaitValue32(hipStream_t stream, void* word, uint32_t value,
                                              unsigned int flags,
                                              uint32_t mask HIPTHRU_DEFAULT_(UINT32_MAX)) {
  return hipthru_detail_wait_value(stream, word, 0, value, flags, mask);
}

static inline hipError_t hipStreamWaitValue64(hipStream_t stream, void* word, uint64_t value,
                                              unsigned int flags,
                                              uint64_t mask HIPTHRU_DEFAULT_(UINT64_MAX)) {
  return hipthru_detail_wait_value(stream, word, 1, value, flags, mask);
}

static inline hipError_t hipStreamWriteValue32(hipStream_t stream, void* word, uint32_t value,
                                               unsigned int flags) {
  return HIPTHRU_DRIVER_(cuStreamWriteValue32, 11070, stream, hipthru_detail_address(word), value,
                         flags);
}

static inline hipError_t hipStreamWriteValue64(hipStream_t stream, void* word, uint64_t value,
                                               unsigned int flags) {
  return HIPTHRU_DRIVER_(cuStreamWriteValue64, 11070, stream, hipthru_detail_address(word), value,
                         flags);
}

// Whether `from` is a valid operation, which is then in `to`.
static inline int hipthru_detail_convert_operation(CUstreamBatchMemOpParams* to,
                                                   const hipStreamBatchMemOpParams* from) {
  memset(to, 0, sizeof *to);
  to->operation = from->operation;
  // In both unions, waits and writes have one layout, and so have barriers and flushes.
  switch ((int)from->operation) {
    case hipStreamMemOpWaitValue32:
    case hipStreamMemOpWriteValue32: to->waitValue.value = from->waitValue.value; break;
    case hipStreamMemOpWaitValue64:
    case hipStreamMemOpWriteValue64: to->waitValue.value64 = from->waitValue.value64; break;
    case hipStreamMemOpBarrier:
    case hipStreamMemOpFlushRemoteWrites:
      to->memoryBarrier.flags = from->memoryBarrier.flags;
      return 1;
    default: return 0;
  }
  to->waitValue.address = hipthru_detail_address(from->waitValue.address);
  to->waitValue.flags = from->waitValue.flags;
  return from->waitValue.address && from->waitValue.flags <= hipStreamWaitValueNor;
}

// CUDA takes fewer than 256 operations at a time.
#define HIPTHRU_LARGEST_BATCH_ 255U

static inline hipError_t hipthru_detail_submit_batch(hipStream_t stream, unsigned int count,
                                                     CUstreamBatchMemOpParams* operations) {
  return count == 0 ? hipSuccess
                    : HIPTHRU_DRIVER_(cuStreamBatchMemOp, 11070, stream, count, operations, 0);
}

static inline hipError_t hipStreamBatchMemOp(hipStream_t stream, unsigned int count,
                                             hipStreamBatchMemOpParams* operations,
                                             unsigned int flags) {
  HIPTHRU_REQUIRE_(operations && count > 0 && count <= HIPTHRU_LARGEST_BATCH_ && flags == 0,
                   hipErrorInvalidValue);
  CUstreamBatchMemOpParams native[HIPTHRU_LARGEST_BATCH_];
  for (unsigned int i = 0; i < count; ++i) {
    HIPTHRU_REQUIRE_(hipthru_detail_convert_operation(&native[i], &operations[i]),
                     hipErrorInvalidValue);
  }
  unsigned int submitted = 0;
  for (unsigned int i = 0; i < count; ++i) {
    const struct hipthru_detail_word_operation* wait = &operations[i].waitValue;
    const int wide = wait->operation == hipStreamMemOpWaitValue64;
    if (!wide && wait->operation != hipStreamMemOpWaitValue32) continue;
    if (wait->flags != hipStreamWaitValueGte) continue;
    HIPTHRU_TRY_(hipthru_detail_prepare_polling());  // Before the batch's own waits hold it up.
    HIPTHRU_TRY_(hipthru_detail_submit_batch(stream, i - submitted, native + submitted));
    HIPTHRU_TRY_(hipthru_detail_poll(stream, wait->address, wide, UINT64_MAX,
                                     wide ? wait->value64 : wait->value, UINT64_MAX));
    submitted = i + 1;
  }
  return hipthru_detail_submit_batch(stream, count - submitted, native + submitted);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_STREAM_VALUE_H_
