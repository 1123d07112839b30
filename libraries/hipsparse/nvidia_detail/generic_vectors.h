// The generic API's operations on a sparse vector. Each is cuSPARSE's, unless the vector's arrays
// are aligned only to their elements, which AMD accepts and cuSPARSE does not.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_VECTORS_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_VECTORS_H_

#include <hipsparse/nvidia_detail/generic_analyses.h>

#define HIPTHRU_X_ ((struct cusparseSpVecDescr*)x)
#define HIPTHRU_Y_ ((struct cusparseDnVecDescr*)y)

// Reads the vector, and says whether it needs an aligned copy.
static inline int hipthru_detail_is_loosely_aligned(hipsparseConstSpVecDescr_t x,
                                                    struct hipthru_detail_sparse_vector* vector) {
  cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
  if (!x ||
      cusparseSpVecGet(HIPTHRU_X_, &vector->size, &vector->count, &vector->indices, &vector->values,
                       &vector->index_type, &base, &vector->type) != CUSPARSE_STATUS_SUCCESS)
    return 0;
  vector->base = base;
  return ((uintptr_t)vector->indices | (uintptr_t)vector->values) % 16 != 0;
}

static inline hipthru_detail_sparse_status hipthru_detail_apply_to_descriptor(
    hipsparseHandle_t handle, struct hipthru_detail_sparse_vector_call call,
    struct hipthru_detail_sparse_vector x, hipsparseConstDnVecDescr_t y) {
  struct hipthru_detail_sparse_dense dense;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_read_dense(y, 1, &dense));
  HIPTHRU_SPARSE_REQUIRE_(dense.type == x.type, not_implemented);
  x.size = dense.rows;
  return hipthru_detail_sparse_apply(hipthru_detail_hipsparse_context(handle), call, x,
                                     dense.values);
}

// A function's body.
#define HIPTHRU_APPLY_(operation, first, second, compute_type, cuda_call)                         \
  struct hipthru_detail_sparse_vector vector;                                                     \
  if (!hipthru_detail_is_loosely_aligned(x, &vector)) return cuda_call;                           \
  const struct hipthru_detail_sparse_vector_call call = {operation, first, second, compute_type}; \
  return hipthru_detail_hipsparse_status(                                                         \
      hipthru_detail_apply_to_descriptor(handle, call, vector, y))

static inline hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void* alpha,
                                               hipsparseConstSpVecDescr_t x, const void* beta,
                                               hipsparseDnVecDescr_t y) {
  HIPTHRU_APPLY_(hipthru_detail_sparse_axpby, alpha, beta, vector.type,
                 cusparseAxpby(HIPTHRU_HANDLE_(handle), alpha, HIPTHRU_X_, beta, HIPTHRU_Y_));
}

static inline hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle,
                                                hipsparseConstDnVecDescr_t y,
                                                hipsparseSpVecDescr_t x) {
  HIPTHRU_APPLY_(hipthru_detail_sparse_gather, NULL, NULL, vector.type,
                 cusparseGather(HIPTHRU_HANDLE_(handle), HIPTHRU_Y_, HIPTHRU_X_));
}

static inline hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle,
                                                 hipsparseConstSpVecDescr_t x,
                                                 hipsparseDnVecDescr_t y) {
  HIPTHRU_APPLY_(hipthru_detail_sparse_scatter, NULL, NULL, vector.type,
                 cusparseScatter(HIPTHRU_HANDLE_(handle), HIPTHRU_X_, HIPTHRU_Y_));
}

static inline hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void* c, const void* s,
                                             hipsparseSpVecDescr_t x, hipsparseDnVecDescr_t y) {
  HIPTHRU_APPLY_(hipthru_detail_sparse_rotate, c, s, vector.type,
                 cusparseRot(HIPTHRU_HANDLE_(handle), c, s, HIPTHRU_X_, HIPTHRU_Y_));
}

// A dot product is conjugated or it is not, so a plain transpose means nothing.
static inline cusparseOperation_t hipthru_detail_dot_operation(cusparseOperation_t op,
                                                               cudaDataType type) {
  return hipthru_detail_sparse_operation(op, type) == CUSPARSE_OPERATION_TRANSPOSE
             ? CUSPARSE_OPERATION_NON_TRANSPOSE
             : op;
}

static inline hipsparseStatus_t hipsparseSpVV_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t op, hipsparseConstSpVecDescr_t x,
    hipsparseConstDnVecDescr_t y, const void* result, cudaDataType type, size_t* size) {
  struct hipthru_detail_sparse_vector vector;
  if (hipthru_detail_is_loosely_aligned(x, &vector))
    return hipthru_detail_hipsparse_status(
        hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
  return cusparseSpVV_bufferSize(HIPTHRU_HANDLE_(handle), hipthru_detail_dot_operation(op, type),
                                 HIPTHRU_X_, HIPTHRU_Y_, result, type, size);
}

static inline hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t op,
                                              hipsparseConstSpVecDescr_t x,
                                              hipsparseConstDnVecDescr_t y, void* result,
                                              cudaDataType type, void* buffer) {
  HIPTHRU_APPLY_(op == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? hipthru_detail_sparse_conjugate_dot
                                                              : hipthru_detail_sparse_dot,
                 result, NULL, type,
                 cusparseSpVV(HIPTHRU_HANDLE_(handle), hipthru_detail_dot_operation(op, type),
                              HIPTHRU_X_, HIPTHRU_Y_, result, type, buffer));
}

#undef HIPTHRU_APPLY_
#undef HIPTHRU_Y_
#undef HIPTHRU_X_

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_GENERIC_VECTORS_H_
