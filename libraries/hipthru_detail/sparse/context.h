// What stands behind a rocSPARSE or hipSPARSE handle: cuSPARSE's, and the memory and plans that
// the emulated routines keep between calls.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONTEXT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONTEXT_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hipthru_detail/sparse/plan.h>

#define HIPTHRU_SPARSE_PLANS_ 17

// All zeros, apart from `cuda`, is a fresh context.
struct hipthru_detail_sparse_context {
  cusparseHandle_t cuda;
  cusparseMatDescr_t general[2];  // For each index base.
  struct hipthru_detail_block* scratch;
  struct hipthru_detail_sparse_plan
      plans[HIPTHRU_SPARSE_PLANS_];  // For products that had no analysis.
};

// The blocks of scratch memory. A routine and those that it calls use different ones.
enum hipthru_detail_sparse_slot {
  hipthru_detail_sparse_work,  // cuSPARSE's own. Its sparse product needs three.
  hipthru_detail_sparse_constant = 3,
  hipthru_detail_sparse_result,       // The three arrays of a matrix.
  hipthru_detail_sparse_term = 7,     // The same.
  hipthru_detail_sparse_staging = 10  // As many as are needed.
};

static inline void hipthru_detail_sparse_free_context(
    struct hipthru_detail_sparse_context* context) {
  for (int i = 0; i < HIPTHRU_SPARSE_PLANS_; ++i)
    hipthru_detail_sparse_free_plan(&context->plans[i]);
  for (int base = 0; base < 2; ++base) {
    if (context->general[base]) cusparseDestroyMatDescr(context->general[base]);
  }
  hipthru_detail_free_blocks(&context->scratch);
}

static inline cudaStream_t hipthru_detail_sparse_stream(
    struct hipthru_detail_sparse_context* context) {
  cudaStream_t stream = NULL;
  cusparseGetStream(context->cuda, &stream);
  return hipthru_detail_library_stream(stream);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_scratch(
    struct hipthru_detail_sparse_context* context, int slot, size_t size, void** data) {
  *data = hipthru_detail_stream_block(&context->scratch, hipthru_detail_sparse_stream(context),
                                      slot, size);
  return *data ? hipthru_detail_sparse_success : hipthru_detail_sparse_memory_error;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_zeros(
    struct hipthru_detail_sparse_context* context, size_t size, void** data) {
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_constant, size, data));
  HIPTHRU_SPARSE_RUNTIME_(cudaMemsetAsync(*data, 0, size, hipthru_detail_sparse_stream(context)));
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_fill(
    struct hipthru_detail_sparse_context* context, void* indices, int64_t count, int value) {
  HIPTHRU_SPARSE_RUNTIME_(HIPTHRU_DRIVER_PROBE_(cuMemsetD32Async, 3020, (CUdeviceptr)indices,
                                                (unsigned int)value, (size_t)count,
                                                hipthru_detail_sparse_stream(context)));
  return hipthru_detail_sparse_success;
}

// Some of cuSPARSE's routines want arrays aligned to 16 bytes. Replaces one that is not by a copy.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_align(
    struct hipthru_detail_sparse_context* context, int slot, size_t size, void** array) {
  const void* given = *array;
  if ((uintptr_t)given % 16 == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, slot, size, array));
  HIPTHRU_SPARSE_RUNTIME_(cudaMemcpyAsync(*array, given, size, cudaMemcpyDefault,
                                          hipthru_detail_sparse_stream(context)));
  return hipthru_detail_sparse_success;
}

// Copies in the order of the handle's stream, and waits.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_copy_now(
    struct hipthru_detail_sparse_context* context, void* to, const void* from, size_t size) {
  if (size == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_RUNTIME_(
      cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, hipthru_detail_sparse_stream(context)));
  HIPTHRU_SPARSE_RUNTIME_(cudaStreamSynchronize(hipthru_detail_sparse_stream(context)));
  return hipthru_detail_sparse_success;
}

// The size that is asked for by a routine that keeps its own memory. It is not 0, since programs
// allocate that much, and some routines take a null buffer for a query.
#define HIPTHRU_UNUSED_BUFFER_SIZE_ 256

static inline hipthru_detail_sparse_status hipthru_detail_sparse_unused_buffer(
    struct hipthru_detail_sparse_context* context, size_t* size) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(size, invalid_pointer);
  *size = HIPTHRU_UNUSED_BUFFER_SIZE_;
  return hipthru_detail_sparse_success;
}

// The permutation that a sort updates is optional on AMD, and not in cuSPARSE.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_supply_permutation(
    struct hipthru_detail_sparse_context* context, int count, int** permutation) {
  void* unused = NULL;
  if (*permutation || count <= 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_zeros(context, (size_t)count * sizeof(int), &unused));
  *permutation = (int*)unused;
  return hipthru_detail_sparse_success;
}

// A descriptor of a general matrix, or NULL if memory is short.
static inline cusparseMatDescr_t hipthru_detail_sparse_general(
    struct hipthru_detail_sparse_context* context, int base) {
  cusparseMatDescr_t* descr = &context->general[base];
  if (!*descr && cusparseCreateMatDescr(descr) == CUSPARSE_STATUS_SUCCESS)
    cusparseSetMatIndexBase(*descr, (cusparseIndexBase_t)base);
  return *descr;
}

static inline cusparsePointerMode_t hipthru_detail_sparse_pointer_mode(
    struct hipthru_detail_sparse_context* context) {
  cusparsePointerMode_t mode = CUSPARSE_POINTER_MODE_HOST;
  cusparseGetPointerMode(context->cuda, &mode);
  return mode;
}

// Puts the handle in the host pointer mode, for scalars of ours. Returns the mode to restore.
static inline cusparsePointerMode_t hipthru_detail_sparse_enter_host_mode(
    struct hipthru_detail_sparse_context* context) {
  const cusparsePointerMode_t mode = hipthru_detail_sparse_pointer_mode(context);
  cusparseSetPointerMode(context->cuda, CUSPARSE_POINTER_MODE_HOST);
  return mode;
}

// Copies a scalar or a result, one end of which is wherever the pointer mode says.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_copy_scalar(
    struct hipthru_detail_sparse_context* context, void* to, const void* from, size_t size) {
  if (hipthru_detail_sparse_pointer_mode(context) == CUSPARSE_POINTER_MODE_DEVICE)
    return hipthru_detail_sparse_copy_now(context, to, from, size);
  memcpy(to, from, size);
  return hipthru_detail_sparse_success;
}

// The number 1 on the host. It serves as a real or a complex number.
static inline const void* hipthru_detail_sparse_one(cudaDataType type) {
  static const float narrow[4] __attribute__((aligned(16))) = {1, 0, 0, 0};
  static const double wide[2] __attribute__((aligned(16))) = {1, 0};
  return type == CUDA_R_64F || type == CUDA_C_64F ? (const void*)wide : (const void*)narrow;
}

static inline int hipthru_detail_sparse_is_float_or_double(cudaDataType type) {
  return type == CUDA_R_32F || type == CUDA_R_64F || type == CUDA_C_32F || type == CUDA_C_64F;
}

// The older cuSPARSE function `name` for one of those four types, as a `Signature` that has void
// pointers in place of typed ones.
#define HIPTHRU_SPARSE_FOR_TYPE_(Signature, type, name)                 \
  ((Signature)((type) == CUDA_R_32F   ? (void (*)(void))cusparseS##name \
               : (type) == CUDA_R_64F ? (void (*)(void))cusparseD##name \
               : (type) == CUDA_C_32F ? (void (*)(void))cusparseC##name \
                                      : (void (*)(void))cusparseZ##name))

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONTEXT_H_
