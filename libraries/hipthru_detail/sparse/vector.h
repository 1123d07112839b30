// Operations on a sparse vector x and a dense vector y.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_VECTOR_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_VECTOR_H_

#include <hipthru_detail/sparse/context.h>

struct hipthru_detail_sparse_vector {
  int64_t size, count;
  void* indices;
  void* values;
  cusparseIndexType_t index_type;
  int base;
  cudaDataType type;
};

enum hipthru_detail_sparse_vector_operation {
  hipthru_detail_sparse_gather,
  hipthru_detail_sparse_scatter,
  hipthru_detail_sparse_axpby,
  hipthru_detail_sparse_rotate,
  hipthru_detail_sparse_dot,
  hipthru_detail_sparse_conjugate_dot
};

// The operation, and the scalars that it takes: alpha and beta, c and s, or a dot product's result.
struct hipthru_detail_sparse_vector_call {
  enum hipthru_detail_sparse_vector_operation operation;
  const void* first;
  const void* second;
  cudaDataType compute_type;
};

// The older calls do not give y's size. Only axpby depends on it.
static inline struct hipthru_detail_sparse_vector hipthru_detail_sparse_unsized_vector(
    int count, cudaDataType type, const void* values, const int* indices, int base) {
  const struct hipthru_detail_sparse_vector x = {
      INT32_MAX - 1, count, (void*)indices, (void*)values, CUSPARSE_INDEX_32I, base, type};
  return x;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_run_vector_call(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_vector_call* call, cusparseSpVecDescr_t x,
    cusparseDnVecDescr_t y) {
  cusparseHandle_t handle = context->cuda;
  switch (call->operation) {
    case hipthru_detail_sparse_gather:
      return hipthru_detail_sparse_status_of(cusparseGather(handle, y, x));
    case hipthru_detail_sparse_scatter:
      return hipthru_detail_sparse_status_of(cusparseScatter(handle, x, y));
    case hipthru_detail_sparse_axpby:
      return hipthru_detail_sparse_status_of(
          cusparseAxpby(handle, call->first, x, call->second, y));
    case hipthru_detail_sparse_rotate:
      return hipthru_detail_sparse_status_of(cusparseRot(handle, call->first, call->second, x, y));
    default: break;
  }
  const int conjugates = call->operation == hipthru_detail_sparse_conjugate_dot &&
                         (call->compute_type == CUDA_C_32F || call->compute_type == CUDA_C_64F);
  const cusparseOperation_t op =
      conjugates ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE;
  size_t size = 0;
  void* buffer = NULL;
  HIPTHRU_SPARSE_CALL_(
      cusparseSpVV_bufferSize(handle, op, x, y, call->first, call->compute_type, &size));
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, &buffer));
  return hipthru_detail_sparse_status_of(
      cusparseSpVV(handle, op, x, y, (void*)call->first, call->compute_type, buffer));
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_vector(
    const struct hipthru_detail_sparse_vector* x, const void* y) {
  HIPTHRU_SPARSE_REQUIRE_((unsigned int)x->base <= 1, invalid_value);
  HIPTHRU_SPARSE_REQUIRE_(x->count >= 0 && x->size >= 0, invalid_size);
  HIPTHRU_SPARSE_REQUIRE_(x->count == 0 || (x->values && x->indices && y), invalid_pointer);
  return hipthru_detail_sparse_success;
}

// y has x's type and size.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_apply(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_vector_call call,
    struct hipthru_detail_sparse_vector x, const void* y) {
  const int is_dot = call.operation >= hipthru_detail_sparse_dot;
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_vector(&x, y));
  if (x.count == 0 && is_dot) {
    const cuDoubleComplex zero = {0, 0};
    HIPTHRU_SPARSE_REQUIRE_(call.first, invalid_pointer);
    return hipthru_detail_sparse_copy_scalar(context, (void*)call.first, &zero,
                                             hipthru_detail_sparse_element_size(call.compute_type));
  }
  if (x.size == 0 || (x.count == 0 && call.operation != hipthru_detail_sparse_axpby))
    return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(
      call.operation <= hipthru_detail_sparse_scatter || (call.first && (call.second || is_dot)),
      invalid_pointer);
  if (x.count == 0) {  // axpby must still scale y, so x becomes one stored zero.
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_zeros(context, sizeof(cuDoubleComplex), &x.values));
    x.indices = x.values;
    x.count = 1;
    x.base = 0;
  }
  void* const values = x.values;
  const size_t size = (size_t)x.count * hipthru_detail_sparse_element_size(x.type);
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_align(context, hipthru_detail_sparse_staging + 2, size, &x.values));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_align(
      context, hipthru_detail_sparse_staging + 3,
      (size_t)x.count * hipthru_detail_sparse_index_size(x.index_type), &x.indices));
  cusparseSpVecDescr_t sparse = NULL;
  cusparseDnVecDescr_t dense = NULL;
  HIPTHRU_SPARSE_CALL_(cusparseCreateSpVec(&sparse, x.size, x.count, x.indices, x.values,
                                           x.index_type, (cusparseIndexBase_t)x.base, x.type));
  hipthru_detail_sparse_status status =
      hipthru_detail_sparse_status_of(cusparseCreateDnVec(&dense, x.size, (void*)y, x.type));
  if (status == hipthru_detail_sparse_success)
    status = hipthru_detail_sparse_run_vector_call(context, &call, sparse, dense);
  if (dense) cusparseDestroyDnVec(dense);
  cusparseDestroySpVec(sparse);
  if (status == hipthru_detail_sparse_success && x.values != values &&
      (call.operation == hipthru_detail_sparse_gather ||
       call.operation == hipthru_detail_sparse_rotate))
    HIPTHRU_SPARSE_RUNTIME_(cudaMemcpyAsync(values, x.values, size, cudaMemcpyDefault,
                                            hipthru_detail_sparse_stream(context)));
  return status;
}

// An operation that computes in the vectors' own type.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_apply_simply(
    struct hipthru_detail_sparse_context* context,
    enum hipthru_detail_sparse_vector_operation operation, const void* first, const void* second,
    struct hipthru_detail_sparse_vector x, const void* y) {
  const struct hipthru_detail_sparse_vector_call call = {operation, first, second, x.type};
  return hipthru_detail_sparse_apply(context, call, x, y);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_gather_and_zero(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_vector x, void* y) {
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_apply_simply(context, hipthru_detail_sparse_gather, NULL, NULL, x, y));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_zeros(
      context, (size_t)x.count * hipthru_detail_sparse_element_size(x.type), &x.values));
  return hipthru_detail_sparse_apply_simply(context, hipthru_detail_sparse_scatter, NULL, NULL, x,
                                            y);
}

// y += alpha * x. cuSPARSE's axpby scales the whole of y, whose size is unknown, so it is given
// only the elements that x names.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_axpy(
    struct hipthru_detail_sparse_context* context, const void* alpha,
    struct hipthru_detail_sparse_vector x, void* y) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_vector(&x, y));
  if (x.count == 0) return hipthru_detail_sparse_success;
  const size_t element = hipthru_detail_sparse_element_size(x.type);
  const void* one = hipthru_detail_sparse_one(x.type);
  struct hipthru_detail_sparse_vector named = x, packed = x;
  packed.size = x.count;
  packed.base = 0;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_staging,
                                                    (size_t)x.count * element, &named.values));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(
      context, hipthru_detail_sparse_staging + 1, (size_t)x.count * sizeof(int), &packed.indices));
  if (hipthru_detail_sparse_pointer_mode(context) == CUSPARSE_POINTER_MODE_DEVICE) {
    void* on_device = NULL;
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_constant,
                                                      element, &on_device));
    HIPTHRU_SPARSE_RUNTIME_(cudaMemcpyAsync(on_device, one, element, cudaMemcpyHostToDevice,
                                            hipthru_detail_sparse_stream(context)));
    one = on_device;
  }
  HIPTHRU_SPARSE_CALL_(
      cusparseCreateIdentityPermutation(context->cuda, (int)x.count, (int*)packed.indices));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_apply_simply(context, hipthru_detail_sparse_gather,
                                                         NULL, NULL, named, y));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_apply_simply(context, hipthru_detail_sparse_axpby,
                                                         alpha, one, packed, named.values));
  return hipthru_detail_sparse_apply_simply(context, hipthru_detail_sparse_scatter, NULL, NULL,
                                            named, y);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_VECTOR_H_
