// The HYB format, which cuSPARSE dropped. Programs cannot see inside it, so here it is a copy of
// the CSR matrix, with the analysis that makes its products fast.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_HYBRID_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_HYBRID_H_

#include <hipthru_detail/sparse/conversion.h>
#include <hipthru_detail/sparse/product.h>

// All zeros is a hybrid that has no matrix yet.
struct hipthru_detail_sparse_hybrid {
  struct hipthru_detail_sparse_matrix csr;
  struct hipthru_detail_sparse_plan plan;
  struct hipthru_detail_block* memory;
};

static inline void hipthru_detail_sparse_free_hybrid(struct hipthru_detail_sparse_hybrid* hybrid) {
  hipthru_detail_sparse_free_plan(&hybrid->plan);
  hipthru_detail_free_blocks(&hybrid->memory);
  free(hybrid);
}

// Copies the arrays of one CSR matrix to those of another.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_copy_arrays(
    struct hipthru_detail_sparse_context* context, const struct hipthru_detail_sparse_matrix* to,
    const struct hipthru_detail_sparse_matrix* from) {
  cudaStream_t stream = hipthru_detail_sparse_stream(context);
  const size_t count = (size_t)from->count;
  if (from->rows == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(to->starts && (count == 0 || (to->indices && to->values)),
                          invalid_pointer);
  if (count == 0)
    return hipthru_detail_sparse_fill(context, to->starts, from->rows + 1, from->base);
  HIPTHRU_SPARSE_RUNTIME_(cudaMemcpyAsync(
      to->starts, from->starts, ((size_t)from->rows + 1) * sizeof(int), cudaMemcpyDefault, stream));
  HIPTHRU_SPARSE_RUNTIME_(
      cudaMemcpyAsync(to->indices, from->indices, count * sizeof(int), cudaMemcpyDefault, stream));
  HIPTHRU_SPARSE_RUNTIME_(cudaMemcpyAsync(to->values, from->values,
                                          count * hipthru_detail_sparse_element_size(from->type),
                                          cudaMemcpyDefault, stream));
  return hipthru_detail_sparse_success;
}

// The count of `a` need not be set.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_to_hybrid(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_hybrid* hybrid) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_read_count(context, &a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  HIPTHRU_SPARSE_REQUIRE_(hybrid, invalid_pointer);
  struct hipthru_detail_sparse_matrix copy = a;
  memset(&hybrid->csr, 0, sizeof hybrid->csr);
  copy.starts = hipthru_detail_kept_block(&hybrid->memory, 0, ((size_t)a.rows + 1) * sizeof(int));
  copy.indices = hipthru_detail_kept_block(&hybrid->memory, 1, (size_t)a.count * sizeof(int));
  copy.values = hipthru_detail_kept_block(
      &hybrid->memory, 2, (size_t)a.count * hipthru_detail_sparse_element_size(a.type));
  HIPTHRU_SPARSE_REQUIRE_(copy.starts && copy.indices && copy.values, memory_error);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_copy_arrays(context, &copy, &a));
  hybrid->csr = copy;
  return hipthru_detail_sparse_analyse_product(
      context, &hybrid->plan,
      hipthru_detail_sparse_vector_problem(CUSPARSE_OPERATION_NON_TRANSPOSE, copy, NULL, NULL));
}

// Checks that the hybrid holds a matrix of this type, and with the descriptor's base.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_hybrid(
    struct hipthru_detail_sparse_context* context, cusparseMatDescr_t descr,
    const struct hipthru_detail_sparse_hybrid* hybrid, cudaDataType type) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(descr && hybrid, invalid_pointer);
  HIPTHRU_SPARSE_REQUIRE_(
      hybrid->csr.rows == 0 ||
          (hybrid->csr.type == type && hybrid->csr.base == (int)cusparseGetMatIndexBase(descr)),
      invalid_value);
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_from_hybrid(
    struct hipthru_detail_sparse_context* context, cusparseMatDescr_t descr,
    const struct hipthru_detail_sparse_hybrid* hybrid, cudaDataType type, void* values, int* starts,
    int* indices) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_hybrid(context, descr, hybrid, type));
  const struct hipthru_detail_sparse_matrix to =
      hipthru_detail_sparse_csr(descr, 0, 0, 0, type, values, starts, indices);
  return hipthru_detail_sparse_copy_arrays(context, &to, &hybrid->csr);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_multiply_hybrid(
    struct hipthru_detail_sparse_context* context, cusparseOperation_t op, const void* alpha,
    cusparseMatDescr_t descr, struct hipthru_detail_sparse_hybrid* hybrid, cudaDataType type,
    const void* x, const void* beta, void* y) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_hybrid(context, descr, hybrid, type));
  if (hybrid->csr.block == 0) return hipthru_detail_sparse_success;
  return hipthru_detail_sparse_multiply(context, &hybrid->plan,
                                        hipthru_detail_sparse_vector_problem(op, hybrid->csr, x, y),
                                        alpha, beta);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_HYBRID_H_
