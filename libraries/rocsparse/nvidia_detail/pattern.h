// Sorts, permutations and conversions that see only a pattern, and so have no element type.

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

#define HIPTHRU_COMPRESSED_SORT_(name, cuda_name)                                                \
  static inline rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, \
                                      rocsparse_int nnz, rocsparse_mat_descr descr,              \
                                      const rocsparse_int* starts, rocsparse_int* indices,       \
                                      rocsparse_int* permutation, void* buffer) {                \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_prepare_sort(                                \
        handle, m, n, nnz, descr && starts && indices && buffer, &permutation));                 \
    if (nnz == 0) return rocsparse_status_success;                                               \
    return hipthru_detail_rocsparse_status(                                                      \
        cuda_name(handle->context.cuda, m, n, nnz,                                               \
                  hipthru_detail_sparse_general(hipthru_detail_rocsparse_context(handle),        \
                                                rocsparse_get_mat_index_base(descr)),            \
                  starts, indices, permutation, buffer));                                        \
  }
HIPTHRU_COMPRESSED_SORT_(rocsparse_csrsort, cusparseXcsrsort)
HIPTHRU_COMPRESSED_SORT_(rocsparse_cscsort, cusparseXcscsort)
#undef HIPTHRU_COMPRESSED_SORT_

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

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_PATTERN_H_
