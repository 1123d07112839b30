// C = alpha * A + beta * B, for CSR matrices with 32-bit indices, in two steps: first the rows'
// starts and the count of C's entries, and then the entries.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SUM_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SUM_H_

#include <hipthru_detail/sparse/context.h>

static inline int hipthru_detail_sparse_is_narrow_csr(
    const struct hipthru_detail_sparse_matrix* a) {
  return a->format == CUSPARSE_FORMAT_CSR && a->starts_type == CUSPARSE_INDEX_32I &&
         a->index_type == CUSPARSE_INDEX_32I;
}

// Gives each array that `a` lacks a block of scratch memory, from `slot` on.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_supply_arrays(
    struct hipthru_detail_sparse_context* context, int slot,
    struct hipthru_detail_sparse_matrix* a) {
  const size_t count = (size_t)a->count;
  if (!a->starts)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(
        context, slot, ((size_t)a->rows + 1) * sizeof(int), &a->starts));
  if (!a->indices)
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_scratch(context, slot + 1, count * sizeof(int), &a->indices));
  if (!a->values)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(
        context, slot + 2, count * hipthru_detail_sparse_element_size(a->type), &a->values));
  return hipthru_detail_sparse_success;
}

// cuSPARSE wants the arrays even of a matrix that has no entries.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_stand_in_if_empty(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix* a) {
  if (a->count != 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_zeros(context, ((size_t)a->rows + 1) * sizeof(int), &a->starts));
  a->indices = a->values = a->starts;
  a->base = 0;
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_prepare_sum(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix* a,
    struct hipthru_detail_sparse_matrix* b, const struct hipthru_detail_sparse_matrix* c,
    void** buffer) {
  typedef cusparseStatus_t (*Query)(
      cusparseHandle_t, int, int, const void*, cusparseMatDescr_t, int, const void*, const void*,
      const void*, const void*, cusparseMatDescr_t, int, const void*, const void*, const void*,
      cusparseMatDescr_t, const void*, const void*, const void*, size_t*);
  const void* one = hipthru_detail_sparse_one(c->type);
  size_t size = 0;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_stand_in_if_empty(context, a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_stand_in_if_empty(context, b));
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const cusparseStatus_t status = HIPTHRU_SPARSE_FOR_TYPE_(Query, c->type, csrgeam2_bufferSizeExt)(
      context->cuda, (int)c->rows, (int)c->columns, one,
      hipthru_detail_sparse_general(context, a->base), (int)a->count, a->values, a->starts,
      a->indices, one, hipthru_detail_sparse_general(context, b->base), (int)b->count, b->values,
      b->starts, b->indices, hipthru_detail_sparse_general(context, c->base), c->values, c->starts,
      c->indices, &size);
  cusparseSetPointerMode(context->cuda, mode);
  HIPTHRU_SPARSE_CALL_(status);
  return hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, buffer);
}

// Writes C's starts, and `*count` wherever the pointer mode says.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_count_sum(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_matrix b, struct hipthru_detail_sparse_matrix c, int* count) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(&a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(&b));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(&c));
  HIPTHRU_SPARSE_REQUIRE_(count && (c.starts || c.rows == 0), invalid_pointer);
  if (a.count == 0 && b.count == 0) {
    const int none = 0;
    if (c.starts)
      HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_fill(context, c.starts, c.rows + 1, c.base));
    return hipthru_detail_sparse_copy_scalar(context, count, &none, sizeof none);
  }
  void* buffer = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_prepare_sum(context, &a, &b, &c, &buffer));
  return hipthru_detail_sparse_status_of(cusparseXcsrgeam2Nnz(
      context->cuda, (int)c.rows, (int)c.columns, hipthru_detail_sparse_general(context, a.base),
      (int)a.count, (int*)a.starts, (int*)a.indices, hipthru_detail_sparse_general(context, b.base),
      (int)b.count, (int*)b.starts, (int*)b.indices, hipthru_detail_sparse_general(context, c.base),
      (int*)c.starts, count, buffer));
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_add(
    struct hipthru_detail_sparse_context* context, const void* alpha,
    struct hipthru_detail_sparse_matrix a, const void* beta, struct hipthru_detail_sparse_matrix b,
    struct hipthru_detail_sparse_matrix c) {
  typedef cusparseStatus_t (*Add)(cusparseHandle_t, int, int, const void*, cusparseMatDescr_t, int,
                                  const void*, const void*, const void*, const void*,
                                  cusparseMatDescr_t, int, const void*, const void*, const void*,
                                  cusparseMatDescr_t, void*, void*, void*, void*);
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&b));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(&c));
  if (a.count == 0 && b.count == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(alpha && beta && c.starts && c.indices && c.values, invalid_pointer);
  void* buffer = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_prepare_sum(context, &a, &b, &c, &buffer));
  return hipthru_detail_sparse_status_of(HIPTHRU_SPARSE_FOR_TYPE_(Add, c.type, csrgeam2)(
      context->cuda, (int)c.rows, (int)c.columns, alpha,
      hipthru_detail_sparse_general(context, a.base), (int)a.count, a.values, a.starts, a.indices,
      beta, hipthru_detail_sparse_general(context, b.base), (int)b.count, b.values, b.starts,
      b.indices, hipthru_detail_sparse_general(context, c.base), c.values, c.starts, c.indices,
      buffer));
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SUM_H_
