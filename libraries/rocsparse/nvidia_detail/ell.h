// Conversions between CSR and ELL. cuSPARSE has none, so they run on the host, and wait for it.
//
// ELL stores the k-th entry of every row together, and pads short rows with the index -1.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ELL_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ELL_H_

#include <hipthru_detail/sparse/conversion.h>
#include <rocsparse/nvidia_detail/result_pattern.h>

static inline struct hipthru_detail_sparse_matrix hipthru_detail_rocsparse_ell(
    rocsparse_mat_descr descr, int rows, int columns, int width, cudaDataType type,
    const void* values, const int* indices) {
  const int64_t count = width < 0 ? -1 : (int64_t)rows * width;
  return hipthru_detail_sparse_as(
      CUSPARSE_FORMAT_SLICED_ELLPACK,
      hipthru_detail_rocsparse_csr(descr, rows, columns, count, type, values, NULL, indices));
}

// Both forms of a matrix on the host. Each has room for `places` entries.
struct hipthru_detail_ell_copy {
  char* csr_values;
  char* ell_values;
  int* starts;
  int* csr_indices;
  int* ell_indices;
};

// The memory is the handle's, and is all zeros.
static inline rocsparse_status hipthru_detail_make_ell_copy(rocsparse_handle handle, size_t rows,
                                                            size_t places, size_t element,
                                                            struct hipthru_detail_ell_copy* copy) {
  const size_t size = 2 * places * (element + sizeof(int)) + (rows + 1) * sizeof(int);
  if (size > handle->host_size) {
    free(handle->host);
    handle->host = malloc(size);
    handle->host_size = handle->host ? size : 0;
  }
  HIPTHRU_ROCSPARSE_REQUIRE_(handle->host, memory_error);
  copy->csr_values = (char*)memset(handle->host, 0, size);
  copy->ell_values = copy->csr_values + places * element;
  copy->starts = (int*)(void*)(copy->ell_values + places * element);
  copy->csr_indices = copy->starts + rows + 1;
  copy->ell_indices = copy->csr_indices + places;
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                       rocsparse_mat_descr csr_descr,
                                                       const rocsparse_int* starts,
                                                       rocsparse_mat_descr ell_descr,
                                                       rocsparse_int* width) {
  struct hipthru_detail_ell_copy copy;
  rocsparse_int widest = 0;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, 1, m >= 0, csr_descr && ell_descr && width && (m == 0 || starts)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_make_ell_copy(handle, (size_t)m, 0, 0, &copy));
  if (m != 0)
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(hipthru_detail_rocsparse_context(handle),
                                                          copy.starts, starts,
                                                          ((size_t)m + 1) * sizeof(int)));
  for (int row = 0; row < m; ++row) {
    const int length = copy.starts[row + 1] - copy.starts[row];
    if (length > widest) widest = length;
  }
  return (rocsparse_status)hipthru_detail_sparse_copy_scalar(
      hipthru_detail_rocsparse_context(handle), width, &widest, sizeof widest);
}

// The count of `csr` need not be set. A row that is longer than ELL's width is cut short.
static inline rocsparse_status hipthru_detail_csr_to_ell(rocsparse_handle handle,
                                                         struct hipthru_detail_sparse_matrix csr,
                                                         struct hipthru_detail_sparse_matrix ell) {
  const size_t rows = (size_t)csr.rows, element = hipthru_detail_sparse_element_size(csr.type);
  struct hipthru_detail_ell_copy copy;
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_sparse_read_count(hipthru_detail_rocsparse_context(handle), &csr));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_matrix(&csr));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_matrix(&ell));
  const size_t count = (size_t)csr.count, places = (size_t)ell.count;
  if (places == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_make_ell_copy(handle, rows, count > places ? count : places, element, &copy));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(
      hipthru_detail_rocsparse_context(handle), copy.starts, csr.starts, (rows + 1) * sizeof(int)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(hipthru_detail_rocsparse_context(handle),
                                                        copy.csr_indices, csr.indices,
                                                        count * sizeof(int)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(
      hipthru_detail_rocsparse_context(handle), copy.csr_values, csr.values, count * element));
  for (size_t row = 0; row < rows; ++row) {
    size_t from = (size_t)(copy.starts[row] - csr.base);
    const size_t end = (size_t)(copy.starts[row + 1] - csr.base);
    HIPTHRU_ROCSPARSE_REQUIRE_(from <= end && end <= count, invalid_value);
    for (size_t to = row; to < places; to += rows, ++from) {
      copy.ell_indices[to] = from < end ? copy.csr_indices[from] - csr.base + ell.base : -1;
      if (from < end)
        memcpy(copy.ell_values + to * element, copy.csr_values + from * element, element);
    }
  }
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(hipthru_detail_rocsparse_context(handle),
                                                        ell.indices, copy.ell_indices,
                                                        places * sizeof(int)));
  return (rocsparse_status)hipthru_detail_sparse_copy_now(
      hipthru_detail_rocsparse_context(handle), ell.values, copy.ell_values, places * element);
}

// Writes the starts of `csr` if `only_starts`, and otherwise its entries. Sets its count.
static inline rocsparse_status hipthru_detail_ell_to_csr(rocsparse_handle handle,
                                                         struct hipthru_detail_sparse_matrix ell,
                                                         struct hipthru_detail_sparse_matrix* csr,
                                                         int only_starts) {
  const size_t rows = (size_t)ell.rows, places = (size_t)ell.count;
  const size_t element = only_starts ? 0 : hipthru_detail_sparse_element_size(ell.type);
  struct hipthru_detail_ell_copy copy;
  size_t count = 0;
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  HIPTHRU_ROCSPARSE_TRY_(only_starts ? hipthru_detail_sparse_check_pattern(&ell)
                                     : hipthru_detail_sparse_check_matrix(&ell));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_pattern(csr));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_make_ell_copy(handle, rows, places, element, &copy));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(hipthru_detail_rocsparse_context(handle),
                                                        copy.ell_indices, ell.indices,
                                                        places * sizeof(int)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(
      hipthru_detail_rocsparse_context(handle), copy.ell_values, ell.values, places * element));
  copy.starts[0] = csr->base;
  for (size_t row = 0; row < rows; ++row) {
    for (size_t from = row; from < places; from += rows) {
      const int column = copy.ell_indices[from] - ell.base;
      if (column < 0 || column >= ell.columns) continue;
      memcpy(copy.csr_values + count * element, copy.ell_values + from * element, element);
      copy.csr_indices[count++] = column + csr->base;
    }
    copy.starts[row + 1] = (int)count + csr->base;
  }
  csr->count = (int64_t)count;
  if (only_starts) {
    HIPTHRU_ROCSPARSE_REQUIRE_(csr->starts || rows == 0, invalid_pointer);
    return (rocsparse_status)hipthru_detail_sparse_copy_now(
        hipthru_detail_rocsparse_context(handle), csr->starts, copy.starts,
        csr->starts ? (rows + 1) * sizeof(int) : 0);
  }
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_matrix(csr));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_copy_now(hipthru_detail_rocsparse_context(handle),
                                                        csr->indices, copy.csr_indices,
                                                        count * sizeof(int)));
  return (rocsparse_status)hipthru_detail_sparse_copy_now(
      hipthru_detail_rocsparse_context(handle), csr->values, copy.csr_values, count * element);
}

static inline rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, rocsparse_int m,
                                                     rocsparse_int n, rocsparse_mat_descr ell_descr,
                                                     rocsparse_int width,
                                                     const rocsparse_int* ell_indices,
                                                     rocsparse_mat_descr csr_descr,
                                                     rocsparse_int* starts, rocsparse_int* count) {
  struct hipthru_detail_sparse_matrix csr =
      hipthru_detail_rocsparse_pattern(csr_descr, m, n, 0, starts, NULL);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, count != NULL));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_ell_to_csr(
      handle, hipthru_detail_rocsparse_ell(ell_descr, m, n, width, CUDA_R_32F, NULL, ell_indices),
      &csr, 1));
  const rocsparse_int narrow = (rocsparse_int)csr.count;
  return (rocsparse_status)hipthru_detail_sparse_copy_scalar(
      hipthru_detail_rocsparse_context(handle), count, &narrow, sizeof narrow);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ELL_H_
