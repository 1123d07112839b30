// Level 1: a sparse vector with a dense one. Included once for each element type.

#define HIPTHRU_X_ \
  hipthru_detail_sparse_unsized_vector(nnz, HIPTHRU_DATA_TYPE_, values, indices, base)

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_saxpyi, rocsparse_daxpyi, rocsparse_caxpyi,
                                             rocsparse_zaxpyi)(
    rocsparse_handle handle, rocsparse_int nnz, const HIPTHRU_T_* alpha, const HIPTHRU_T_* values,
    const rocsparse_int* indices, HIPTHRU_T_* y, rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_axpy(hipthru_detail_rocsparse_context(handle),
                                                      alpha, HIPTHRU_X_, y);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdoti,
                                             rocsparse_zdoti)(
    rocsparse_handle handle, rocsparse_int nnz, const HIPTHRU_T_* values,
    const rocsparse_int* indices, const HIPTHRU_T_* y, HIPTHRU_T_* result,
    rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_dot, result, NULL, HIPTHRU_X_,
      y);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgthr, rocsparse_dgthr, rocsparse_cgthr,
                                             rocsparse_zgthr)(
    rocsparse_handle handle, rocsparse_int nnz, const HIPTHRU_T_* y, HIPTHRU_T_* values,
    const rocsparse_int* indices, rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_gather, NULL, NULL,
      HIPTHRU_X_, y);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgthrz, rocsparse_dgthrz, rocsparse_cgthrz,
                                             rocsparse_zgthrz)(rocsparse_handle handle,
                                                               rocsparse_int nnz, HIPTHRU_T_* y,
                                                               HIPTHRU_T_* values,
                                                               const rocsparse_int* indices,
                                                               rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_gather_and_zero(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_X_, y);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_ssctr, rocsparse_dsctr, rocsparse_csctr,
                                             rocsparse_zsctr)(
    rocsparse_handle handle, rocsparse_int nnz, const HIPTHRU_T_* values,
    const rocsparse_int* indices, HIPTHRU_T_* y, rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_scatter, NULL, NULL,
      HIPTHRU_X_, y);
}

#if HIPTHRU_PICK_(1, 1, 0, 0)
static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sroti, rocsparse_droti,
                                             , )(rocsparse_handle handle, rocsparse_int nnz,
                                                 HIPTHRU_T_* values, const rocsparse_int* indices,
                                                 HIPTHRU_T_* y, const HIPTHRU_T_* c,
                                                 const HIPTHRU_T_* s, rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_rotate, c, s, HIPTHRU_X_, y);
}
#else
static inline rocsparse_status HIPTHRU_PICK_(, , rocsparse_cdotci, rocsparse_zdotci)(
    rocsparse_handle handle, rocsparse_int nnz, const HIPTHRU_T_* values,
    const rocsparse_int* indices, const HIPTHRU_T_* y, HIPTHRU_T_* result,
    rocsparse_index_base base) {
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_conjugate_dot, result, NULL,
      HIPTHRU_X_, y);
}
#endif

#undef HIPTHRU_X_
