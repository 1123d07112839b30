// The routines that see only a matrix's pattern, and so have no element type.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_PATTERN_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_PATTERN_H_

#include <hipthru_detail/sparse/vector.h>
#include <rocsparse/nvidia_detail/mat_info.h>

static inline struct hipthru_detail_sparse_matrix hipthru_detail_rocsparse_pattern(
    rocsparse_mat_descr descr, int rows, int columns, int count, const int* starts,
    const int* indices) {
  return hipthru_detail_rocsparse_csr(descr, rows, columns, count, CUDA_R_32F, NULL, starts,
                                      indices);
}

static inline rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                               const rocsparse_int* values,
                                               const rocsparse_int* indices, rocsparse_int* y,
                                               rocsparse_index_base base) {
  // Nothing is computed, so the integers can pass for floats.
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_scatter, NULL, NULL,
      hipthru_detail_sparse_unsized_vector(nnz, CUDA_R_32F, values, indices, base), y);
}

static inline rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle,
                                                                     rocsparse_int n,
                                                                     rocsparse_int* permutation) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, n >= 0, n == 0 || permutation));
  if (n == 0) return rocsparse_status_success;
  return hipthru_detail_rocsparse_status(
      cusparseCreateIdentityPermutation(handle->context.cuda, n, permutation));
}

static inline rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                                             rocsparse_int n,
                                                             const rocsparse_int* permutation,
                                                             rocsparse_int* inverse,
                                                             rocsparse_index_base base) {
  void* counting = NULL;
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, (unsigned int)base <= 1, n >= 0, 1));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_scratch(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_staging,
      ((size_t)n + 1) * sizeof(rocsparse_int), &counting));
  HIPTHRU_ROCSPARSE_TRY_(
      rocsparse_create_identity_permutation(handle, n + base, (rocsparse_int*)counting));
  return rocsparse_isctr(handle, n, (rocsparse_int*)counting + base, permutation, inverse, base);
}

static inline rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                                 const rocsparse_int* starts, rocsparse_int nnz,
                                                 rocsparse_int m, rocsparse_int* rows,
                                                 rocsparse_index_base base) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)base <= 1, nnz >= 0 && m >= 0, nnz == 0 || (starts && rows)));
  if (nnz == 0 || m == 0) return rocsparse_status_success;
  return hipthru_detail_rocsparse_status(
      cusparseXcsr2coo(handle->context.cuda, starts, nnz, m, rows, (cusparseIndexBase_t)base));
}

static inline rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const rocsparse_int* rows,
                                                 rocsparse_int nnz, rocsparse_int m,
                                                 rocsparse_int* starts, rocsparse_index_base base) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, (unsigned int)base <= 1,
                                                        nnz >= 0 && m >= 0,
                                                        m == 0 || (starts && (nnz == 0 || rows))));
  if (m == 0) return rocsparse_status_success;
  if (nnz == 0)
    return (rocsparse_status)hipthru_detail_sparse_fill(hipthru_detail_rocsparse_context(handle),
                                                        starts, m + 1, base);
  return hipthru_detail_rocsparse_status(
      cusparseXcoo2csr(handle->context.cuda, rows, nnz, m, starts, (cusparseIndexBase_t)base));
}

static inline rocsparse_status rocsparse_csr2csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_action action,
    size_t* size) {
  hipthru_detail_ignore(0, m, n, nnz, starts, indices, action);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                             rocsparse_mat_descr descr,
                                                             rocsparse_hyb_mat hyb,
                                                             const rocsparse_int* starts,
                                                             size_t* size) {
  hipthru_detail_ignore(0, descr, hyb, starts);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

// Sorting.

#define HIPTHRU_SORT_SIZE_(name, cuda_name)                                                      \
  static inline rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, \
                                      rocsparse_int nnz, const rocsparse_int* major,             \
                                      const rocsparse_int* minor, size_t* size) {                \
    HIPTHRU_ROCSPARSE_TRY_(                                                                      \
        hipthru_detail_rocsparse_check(handle, 1, m >= 0 && n >= 0 && nnz >= 0, size != NULL));  \
    if (nnz == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);                   \
    return hipthru_detail_rocsparse_status(                                                      \
        cuda_name(handle->context.cuda, m, n, nnz, major, minor, size));                         \
  }
HIPTHRU_SORT_SIZE_(rocsparse_csrsort_buffer_size, cusparseXcsrsort_bufferSizeExt)
HIPTHRU_SORT_SIZE_(rocsparse_cscsort_buffer_size, cusparseXcscsort_bufferSizeExt)
HIPTHRU_SORT_SIZE_(rocsparse_coosort_buffer_size, cusparseXcoosort_bufferSizeExt)
#undef HIPTHRU_SORT_SIZE_

// Checks a sort's arguments. AMD's permutation is optional, and cuSPARSE's is not.
static inline rocsparse_status hipthru_detail_rocsparse_prepare_sort(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, int has_arrays,
    rocsparse_int** permutation) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, m >= 0 && n >= 0 && nnz >= 0,
                                                        nnz == 0 || has_arrays));
  return (rocsparse_status)hipthru_detail_sparse_supply_permutation(
      hipthru_detail_rocsparse_context(handle), nnz, permutation);
}

static inline rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m,
                                                 rocsparse_int n, rocsparse_int nnz,
                                                 rocsparse_mat_descr descr,
                                                 const rocsparse_int* starts,
                                                 rocsparse_int* indices, rocsparse_int* permutation,
                                                 void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_prepare_sort(
      handle, m, n, nnz, descr && starts && indices && buffer, &permutation));
  if (nnz == 0) return rocsparse_status_success;
  return hipthru_detail_rocsparse_status(
      cusparseXcsrsort(handle->context.cuda, m, n, nnz,
                       hipthru_detail_sparse_general(hipthru_detail_rocsparse_context(handle),
                                                     rocsparse_get_mat_index_base(descr)),
                       starts, indices, permutation, buffer));
}

static inline rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m,
                                                 rocsparse_int n, rocsparse_int nnz,
                                                 rocsparse_mat_descr descr,
                                                 const rocsparse_int* starts,
                                                 rocsparse_int* indices, rocsparse_int* permutation,
                                                 void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_prepare_sort(
      handle, m, n, nnz, descr && starts && indices && buffer, &permutation));
  if (nnz == 0) return rocsparse_status_success;
  return hipthru_detail_rocsparse_status(
      cusparseXcscsort(handle->context.cuda, m, n, nnz,
                       hipthru_detail_sparse_general(hipthru_detail_rocsparse_context(handle),
                                                     rocsparse_get_mat_index_base(descr)),
                       starts, indices, permutation, buffer));
}

#define HIPTHRU_COO_SORT_(name, cuda_name)                                                     \
  static inline rocsparse_status name(                                                         \
      rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,            \
      rocsparse_int* rows, rocsparse_int* columns, rocsparse_int* permutation, void* buffer) { \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_prepare_sort(                              \
        handle, m, n, nnz, rows && columns && buffer, &permutation));                          \
    if (nnz == 0) return rocsparse_status_success;                                             \
    return hipthru_detail_rocsparse_status(                                                    \
        cuda_name(handle->context.cuda, m, n, nnz, rows, columns, permutation, buffer));       \
  }
HIPTHRU_COO_SORT_(rocsparse_coosort_by_row, cusparseXcoosortByRow)
HIPTHRU_COO_SORT_(rocsparse_coosort_by_column, cusparseXcoosortByColumn)
#undef HIPTHRU_COO_SORT_

// The patterns of results.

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

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_PATTERN_H_
