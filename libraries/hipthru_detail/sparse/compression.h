// Copies a CSR matrix without the entries whose magnitude is at most a tolerance.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_COMPRESSION_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_COMPRESSION_H_

#include <hipthru_detail/sparse/context.h>

// cuSPARSE's csr2csr_compress also drops every negative real number, so those are pruned instead.
#define HIPTHRU_PRUNE_(name, T, cuda_name)                                                         \
  static inline hipthru_detail_sparse_status name(                                                 \
      struct hipthru_detail_sparse_context* context, const struct hipthru_detail_sparse_matrix* a, \
      const T* tolerance, const struct hipthru_detail_sparse_matrix* c) {                          \
    cusparseMatDescr_t descr = hipthru_detail_sparse_general(context, a->base);                    \
    const int m = (int)a->rows, n = (int)a->columns, nnz = (int)a->count;                          \
    size_t size = 0;                                                                               \
    void* buffer = NULL;                                                                           \
    int count = 0;                                                                                 \
    HIPTHRU_SPARSE_CALL_(cuda_name##_bufferSizeExt(                                                \
        context->cuda, m, n, nnz, descr, (T*)a->values, (int*)a->starts, (int*)a->indices,         \
        tolerance, descr, (T*)c->values, (int*)c->starts, (int*)c->indices, &size));               \
    HIPTHRU_SPARSE_TRY_(                                                                           \
        hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, &buffer));        \
    HIPTHRU_SPARSE_CALL_(cuda_name##Nnz(context->cuda, m, n, nnz, descr, (T*)a->values,            \
                                        (int*)a->starts, (int*)a->indices, tolerance, descr,       \
                                        (int*)c->starts, &count, buffer));                         \
    return hipthru_detail_sparse_status_of(cuda_name(                                              \
        context->cuda, m, n, nnz, descr, (T*)a->values, (int*)a->starts, (int*)a->indices,         \
        tolerance, descr, (T*)c->values, (int*)c->starts, (int*)c->indices, buffer));              \
  }
HIPTHRU_PRUNE_(hipthru_detail_sparse_prune_floats, float, cusparseSpruneCsr2csr)
HIPTHRU_PRUNE_(hipthru_detail_sparse_prune_doubles, double, cusparseDpruneCsr2csr)
#undef HIPTHRU_PRUNE_

// `counts` has the entries that each row keeps. The tolerance is a real number.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_compress(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    const int* counts, double tolerance, void* values, int* starts, int* indices) {
  const struct hipthru_detail_sparse_matrix c = hipthru_detail_sparse_csr_with_base(
      a.base, a.rows, a.columns, 0, a.type, values, starts, indices);
  const int m = (int)a.rows, n = (int)a.columns, nnz = (int)a.count;
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  HIPTHRU_SPARSE_REQUIRE_(tolerance >= 0, invalid_value);
  if (m == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(counts && starts, invalid_pointer);
  if (nnz == 0 || !values || !indices)
    return hipthru_detail_sparse_fill(context, starts, m + 1, a.base);
  const cuComplex narrow = {(float)tolerance, 0};
  const cuDoubleComplex wide = {tolerance, 0};
  cusparseMatDescr_t descr = hipthru_detail_sparse_general(context, a.base);
  if (a.type == CUDA_C_32F)
    return hipthru_detail_sparse_status_of(cusparseCcsr2csr_compress(
        context->cuda, m, n, descr, (cuComplex*)a.values, (int*)a.indices, (int*)a.starts, nnz,
        counts, (cuComplex*)values, indices, starts, narrow));
  if (a.type == CUDA_C_64F)
    return hipthru_detail_sparse_status_of(cusparseZcsr2csr_compress(
        context->cuda, m, n, descr, (cuDoubleComplex*)a.values, (int*)a.indices, (int*)a.starts,
        nnz, counts, (cuDoubleComplex*)values, indices, starts, wide));
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const hipthru_detail_sparse_status status =
      a.type == CUDA_R_32F ? hipthru_detail_sparse_prune_floats(context, &a, &narrow.x, &c)
                           : hipthru_detail_sparse_prune_doubles(context, &a, &wide.x, &c);
  cusparseSetPointerMode(context->cuda, mode);
  return status;
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_COMPRESSION_H_
