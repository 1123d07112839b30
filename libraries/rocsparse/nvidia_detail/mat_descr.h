// The descriptor that the typed routines take with a matrix's arrays. Its enums have cuSPARSE's
// numbers.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_DESCR_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_DESCR_H_

#include <rocsparse/nvidia_detail/handle.h>

struct _rocsparse_mat_descr {
  cusparseMatDescr_t cuda;
  rocsparse_storage_mode storage;
};

static inline cusparseMatDescr_t hipthru_detail_rocsparse_descr(rocsparse_mat_descr descr) {
  return descr ? descr->cuda : NULL;
}

static inline struct hipthru_detail_sparse_matrix hipthru_detail_rocsparse_csr(
    rocsparse_mat_descr descr, int rows, int columns, int64_t count, cudaDataType type,
    const void* values, const int* starts, const int* indices) {
  return hipthru_detail_sparse_csr(hipthru_detail_rocsparse_descr(descr), rows, columns, count,
                                   type, values, starts, indices);
}

static inline rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr* descr) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  *descr = (rocsparse_mat_descr)calloc(1, sizeof **descr);
  if (*descr && cusparseCreateMatDescr(&(*descr)->cuda) == CUSPARSE_STATUS_SUCCESS)
    return rocsparse_status_success;
  free(*descr);
  *descr = NULL;
  return rocsparse_status_memory_error;
}

static inline rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  cusparseDestroyMatDescr(descr->cuda);
  free(descr);
  return rocsparse_status_success;
}

// As on AMD, a null descriptor reads as a new one, whose values are all 0.
#define HIPTHRU_PROPERTY_(set, get, Type, last, Property, CudaType)           \
  static inline rocsparse_status set(rocsparse_mat_descr descr, Type value) { \
    HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);                       \
    HIPTHRU_ROCSPARSE_REQUIRE_((unsigned int)value <= (last), invalid_value); \
    return hipthru_detail_rocsparse_status(                                   \
        cusparseSetMat##Property(descr->cuda, (CudaType)value));              \
  }                                                                           \
  static inline Type get(rocsparse_mat_descr descr) {                         \
    return (Type)(descr ? (int)cusparseGetMat##Property(descr->cuda) : 0);    \
  }
HIPTHRU_PROPERTY_(rocsparse_set_mat_index_base, rocsparse_get_mat_index_base, rocsparse_index_base,
                  1, IndexBase, cusparseIndexBase_t)
HIPTHRU_PROPERTY_(rocsparse_set_mat_type, rocsparse_get_mat_type, rocsparse_matrix_type, 3, Type,
                  cusparseMatrixType_t)
HIPTHRU_PROPERTY_(rocsparse_set_mat_fill_mode, rocsparse_get_mat_fill_mode, rocsparse_fill_mode, 1,
                  FillMode, cusparseFillMode_t)
HIPTHRU_PROPERTY_(rocsparse_set_mat_diag_type, rocsparse_get_mat_diag_type, rocsparse_diag_type, 1,
                  DiagType, cusparseDiagType_t)
#undef HIPTHRU_PROPERTY_

static inline rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr,
                                                              rocsparse_storage_mode mode) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  HIPTHRU_ROCSPARSE_REQUIRE_((unsigned int)mode <= 1, invalid_value);
  descr->storage = mode;
  return rocsparse_status_success;
}

static inline rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr) {
  return descr ? descr->storage : rocsparse_storage_mode_sorted;
}

static inline rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr to,
                                                        rocsparse_mat_descr from) {
  HIPTHRU_ROCSPARSE_REQUIRE_(to && from && to != from, invalid_pointer);
  to->storage = from->storage;
  HIPTHRU_ROCSPARSE_TRY_(rocsparse_set_mat_index_base(to, rocsparse_get_mat_index_base(from)));
  HIPTHRU_ROCSPARSE_TRY_(rocsparse_set_mat_type(to, rocsparse_get_mat_type(from)));
  HIPTHRU_ROCSPARSE_TRY_(rocsparse_set_mat_fill_mode(to, rocsparse_get_mat_fill_mode(from)));
  return rocsparse_set_mat_diag_type(to, rocsparse_get_mat_diag_type(from));
}

// AMD's solves, factorisations and sums refuse a matrix that is declared unsorted.
static inline rocsparse_status hipthru_detail_rocsparse_check_sorted(rocsparse_mat_descr descr) {
  HIPTHRU_ROCSPARSE_REQUIRE_(rocsparse_get_mat_storage_mode(descr) == rocsparse_storage_mode_sorted,
                             requires_sorted_storage);
  return rocsparse_status_success;
}

// Checks the arguments of a routine that cuSPARSE has too. `by_column` is its direction, if any.
static inline rocsparse_status hipthru_detail_rocsparse_check_blocks(
    rocsparse_handle handle, int by_column, int block, struct hipthru_detail_sparse_matrix a) {
  HIPTHRU_ROCSPARSE_REQUIRE_(handle, invalid_handle);
  a = hipthru_detail_sparse_as_bsr(by_column, block, a);
  return (rocsparse_status)hipthru_detail_sparse_check_matrix(&a);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_MAT_DESCR_H_
