// The routines that find the pattern of a conversion, a sum, a product or a factorisation, before
// the typed routine that finds its values.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_RESULT_PATTERN_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_RESULT_PATTERN_H_

#include <rocsparse/nvidia_detail/pattern.h>

// Gives the starts and the count of a result that has no entries.
static inline rocsparse_status hipthru_detail_rocsparse_empty_result(rocsparse_handle handle,
                                                                     rocsparse_mat_descr descr,
                                                                     int rows,
                                                                     rocsparse_int* starts,
                                                                     rocsparse_int* count) {
  const rocsparse_int none = 0;
  if (starts)
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_fill(hipthru_detail_rocsparse_context(handle),
                                                      starts, rows + 1,
                                                      rocsparse_get_mat_index_base(descr)));
  return (rocsparse_status)hipthru_detail_sparse_copy_scalar(
      hipthru_detail_rocsparse_context(handle), count, &none, sizeof none);
}

static inline rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr csr_descr, const rocsparse_int* csr_starts,
    const rocsparse_int* csr_indices, rocsparse_mat_descr bsr_descr, rocsparse_int* bsr_starts,
    rocsparse_int block_rows, rocsparse_int block_columns, rocsparse_int* count, void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)direction <= 1, m >= 0 && n >= 0 && block_rows > 0 && block_columns > 0,
      csr_descr && bsr_descr && count && (m == 0 || (csr_starts && bsr_starts))));
  if (m == 0 || n == 0 || !csr_indices)
    return hipthru_detail_rocsparse_empty_result(
        handle, bsr_descr, (m + block_rows - 1) / block_rows, bsr_starts, count);
  return hipthru_detail_rocsparse_status(cusparseXcsr2gebsrNnz(
      handle->context.cuda, (cusparseDirection_t)direction, m, n, csr_descr->cuda, csr_starts,
      csr_indices, bsr_descr->cuda, bsr_starts, block_rows, block_columns, count, buffer));
}

static inline rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr csr_descr, const rocsparse_int* csr_starts,
    const rocsparse_int* csr_indices, rocsparse_int block, rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_starts, rocsparse_int* count) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)direction <= 1, m >= 0 && n >= 0 && block > 0,
      csr_descr && bsr_descr && count && (m == 0 || (csr_starts && bsr_starts))));
  if (m == 0 || n == 0 || !csr_indices)
    return hipthru_detail_rocsparse_empty_result(handle, bsr_descr, (m + block - 1) / block,
                                                 bsr_starts, count);
  return hipthru_detail_rocsparse_status(cusparseXcsr2bsrNnz(
      handle->context.cuda, (cusparseDirection_t)direction, m, n, csr_descr->cuda, csr_starts,
      csr_indices, block, bsr_descr->cuda, bsr_starts, count));
}

static inline rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_mat_descr a_descr, const rocsparse_int* a_starts,
    const rocsparse_int* a_indices, rocsparse_int a_block_rows, rocsparse_int a_block_columns,
    rocsparse_mat_descr c_descr, rocsparse_int* c_starts, rocsparse_int c_block_rows,
    rocsparse_int c_block_columns, rocsparse_int* count, void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)direction <= 1,
      mb >= 0 && nb >= 0 && nnzb >= 0 && a_block_rows > 0 && c_block_rows > 0,
      a_descr && c_descr && count && (nnzb == 0 || (a_starts && a_indices && c_starts))));
  if (nnzb == 0)
    return hipthru_detail_rocsparse_empty_result(
        handle, c_descr, (mb * a_block_rows + c_block_rows - 1) / c_block_rows, c_starts, count);
  return hipthru_detail_rocsparse_status(cusparseXgebsr2gebsrNnz(
      handle->context.cuda, (cusparseDirection_t)direction, mb, nb, nnzb, a_descr->cuda, a_starts,
      a_indices, a_block_rows, a_block_columns, c_descr->cuda, c_starts, c_block_rows,
      c_block_columns, count, buffer));
}

static inline rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr a_descr,
    rocsparse_int a_nnz, const rocsparse_int* a_starts, const rocsparse_int* a_indices,
    rocsparse_mat_descr b_descr, rocsparse_int b_nnz, const rocsparse_int* b_starts,
    const rocsparse_int* b_indices, rocsparse_mat_descr c_descr, rocsparse_int* c_starts,
    rocsparse_int* c_nnz) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(a_descr));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(b_descr));
  return (rocsparse_status)hipthru_detail_sparse_count_sum(
      hipthru_detail_rocsparse_context(handle),
      hipthru_detail_rocsparse_pattern(a_descr, m, n, a_nnz, a_starts, a_indices),
      hipthru_detail_rocsparse_pattern(b_descr, m, n, b_nnz, b_starts, b_indices),
      hipthru_detail_rocsparse_pattern(c_descr, m, n, 0, c_starts, NULL), c_nnz);
}

// AMD's sparse products take no transposes either.
static inline rocsparse_status hipthru_detail_rocsparse_check_plain(rocsparse_operation op_a,
                                                                    rocsparse_operation op_b) {
  HIPTHRU_ROCSPARSE_REQUIRE_(
      hipthru_detail_sparse_is_operation(hipthru_detail_rocsparse_operation(op_a)) &&
          hipthru_detail_sparse_is_operation(hipthru_detail_rocsparse_operation(op_b)),
      invalid_value);
  HIPTHRU_ROCSPARSE_REQUIRE_(op_a == rocsparse_operation_none && op_b == rocsparse_operation_none,
                             not_implemented);
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_csrgemm_nnz(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, rocsparse_mat_descr a_descr, rocsparse_int a_nnz,
    const rocsparse_int* a_starts, const rocsparse_int* a_indices, rocsparse_mat_descr b_descr,
    rocsparse_int b_nnz, const rocsparse_int* b_starts, const rocsparse_int* b_indices,
    rocsparse_mat_descr d_descr, rocsparse_int d_nnz, const rocsparse_int* d_starts,
    const rocsparse_int* d_indices, rocsparse_mat_descr c_descr, rocsparse_int* c_starts,
    rocsparse_int* c_nnz, rocsparse_mat_info info, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op_a, op_b));
  return (rocsparse_status)hipthru_detail_sparse_count_product(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrgemm),
      hipthru_detail_rocsparse_pattern(a_descr, m, k, a_nnz, a_starts, a_indices),
      hipthru_detail_rocsparse_pattern(b_descr, k, n, b_nnz, b_starts, b_indices),
      hipthru_detail_rocsparse_pattern(d_descr, m, n, d_nnz, d_starts, d_indices),
      hipthru_detail_rocsparse_pattern(c_descr, m, n, 0, c_starts, NULL), c_nnz);
}

static inline rocsparse_status rocsparse_csrgemm_symbolic(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, rocsparse_mat_descr a_descr, rocsparse_int a_nnz,
    const rocsparse_int* a_starts, const rocsparse_int* a_indices, rocsparse_mat_descr b_descr,
    rocsparse_int b_nnz, const rocsparse_int* b_starts, const rocsparse_int* b_indices,
    rocsparse_mat_descr d_descr, rocsparse_int d_nnz, const rocsparse_int* d_starts,
    const rocsparse_int* d_indices, rocsparse_mat_descr c_descr, rocsparse_int c_nnz,
    const rocsparse_int* c_starts, rocsparse_int* c_indices, rocsparse_mat_info info,
    void* buffer) {
  struct hipthru_detail_sparse_matrix c =
      hipthru_detail_rocsparse_pattern(c_descr, m, n, 0, NULL, c_indices);
  hipthru_detail_ignore(0, c_starts, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op_a, op_b));
  HIPTHRU_ROCSPARSE_REQUIRE_(c_nnz == 0 || c_indices, invalid_pointer);
  return (rocsparse_status)hipthru_detail_sparse_product_pattern(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrgemm),
      hipthru_detail_rocsparse_pattern(a_descr, m, k, a_nnz, a_starts, a_indices),
      hipthru_detail_rocsparse_pattern(b_descr, k, n, b_nnz, b_starts, b_indices),
      hipthru_detail_rocsparse_pattern(d_descr, m, n, d_nnz, d_starts, d_indices), &c);
}

// The iterative ILU(0) converges to the factors that csrilu0 gives, so here it is that routine.

static inline rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg algorithm, rocsparse_int options,
    rocsparse_int iterations, rocsparse_int m, rocsparse_int nnz, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_index_base base, rocsparse_datatype type,
    size_t* size) {
  hipthru_detail_ignore(0, algorithm, options, iterations, m, nnz, starts, indices, base, type);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

// Reports a missing diagonal entry.
static inline rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg algorithm, rocsparse_int options,
    rocsparse_int iterations, rocsparse_int m, rocsparse_int nnz, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_index_base base, rocsparse_datatype type, size_t size,
    void* buffer) {
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_sparse_csr_with_base(base, m, m, nnz, CUDA_R_32F, NULL, starts, indices);
  int first = -1;
  hipthru_detail_ignore(0, algorithm, options, iterations, type, size, buffer);
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_pattern(&a));
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_sparse_first_pivot(hipthru_detail_rocsparse_context(handle), a, &first));
  return first == -1 ? rocsparse_status_success : rocsparse_status_zero_pivot;
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_RESULT_PATTERN_H_
