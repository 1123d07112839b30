// Conversions among dense, CSR, CSC, COO, ELL and HYB. Included once for each element type.

#define HIPTHRU_A_(format, nnz) \
  hipthru_detail_sparse_as(     \
      CUSPARSE_FORMAT_##format, \
      hipthru_detail_rocsparse_csr(descr, m, n, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices))

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2csc, rocsparse_dcsr2csc,
                                             rocsparse_ccsr2csc, rocsparse_zcsr2csc)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    HIPTHRU_T_* csc_values, rocsparse_int* csc_indices, rocsparse_int* csc_starts,
    rocsparse_action action, rocsparse_index_base base, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  return (rocsparse_status)hipthru_detail_sparse_transpose(
      hipthru_detail_rocsparse_context(handle),
      hipthru_detail_sparse_csr_with_base(base, m, n, nnz, HIPTHRU_DATA_TYPE_, values, starts,
                                          indices),
      action, csc_values, csc_starts, csc_indices);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2dense, rocsparse_dcsr2dense,
                                             rocsparse_ccsr2dense, rocsparse_zcsr2dense)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    HIPTHRU_T_* dense, rocsparse_int leading) {
  return (rocsparse_status)hipthru_detail_sparse_uncounted_to_dense(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_A_(CSR, 0), dense, leading);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsc2dense, rocsparse_dcsc2dense,
                                             rocsparse_ccsc2dense, rocsparse_zcsc2dense)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    HIPTHRU_T_* dense, rocsparse_int leading) {
  return (rocsparse_status)hipthru_detail_sparse_uncounted_to_dense(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_A_(CSC, 0), dense, leading);
}

// In the two COO routines, `starts` has the row of each entry.
static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scoo2dense, rocsparse_dcoo2dense,
                                             rocsparse_ccoo2dense, rocsparse_zcoo2dense)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, HIPTHRU_T_* dense, rocsparse_int leading) {
  return (rocsparse_status)hipthru_detail_sparse_to_dense(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_A_(COO, nnz),
      hipthru_detail_sparse_dense_matrix(m, n, leading, HIPTHRU_DATA_TYPE_, CUSPARSE_ORDER_COL,
                                         dense));
}

#define HIPTHRU_FROM_DENSE_(name, format)                                                   \
  static inline rocsparse_status name(                                                      \
      rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr, \
      const HIPTHRU_T_* dense, rocsparse_int leading, const rocsparse_int* counts,          \
      HIPTHRU_T_* values, rocsparse_int* starts, rocsparse_int* indices) {                  \
    hipthru_detail_ignore(0, counts);                                                       \
    return (rocsparse_status)hipthru_detail_sparse_from_column_major(                       \
        hipthru_detail_rocsparse_context(handle), dense, leading, HIPTHRU_A_(format, 0));   \
  }
HIPTHRU_FROM_DENSE_(HIPTHRU_PICK_(rocsparse_sdense2csr, rocsparse_ddense2csr, rocsparse_cdense2csr,
                                  rocsparse_zdense2csr),
                    CSR)
HIPTHRU_FROM_DENSE_(HIPTHRU_PICK_(rocsparse_sdense2csc, rocsparse_ddense2csc, rocsparse_cdense2csc,
                                  rocsparse_zdense2csc),
                    CSC)
HIPTHRU_FROM_DENSE_(HIPTHRU_PICK_(rocsparse_sdense2coo, rocsparse_ddense2coo, rocsparse_cdense2coo,
                                  rocsparse_zdense2coo),
                    COO)
#undef HIPTHRU_FROM_DENSE_

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_snnz, rocsparse_dnnz, rocsparse_cnnz,
                                             rocsparse_znnz)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr descr, const HIPTHRU_T_* dense, rocsparse_int leading,
    rocsparse_int* counts, rocsparse_int* total) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)direction <= 1, m >= 0 && n >= 0 && leading >= m,
      descr && total && (m == 0 || n == 0 || (dense && counts))));
  if (m == 0 || n == 0) return hipthru_detail_rocsparse_empty_result(handle, descr, 0, NULL, total);
  return hipthru_detail_rocsparse_status(
      HIPTHRU_CUSPARSE_(nnz)(handle->context.cuda, (cusparseDirection_t)direction, m, n,
                             descr->cuda, HIPTHRU_CUDA_ARRAY_(dense), leading, counts, total));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2ell, rocsparse_dcsr2ell,
                                             rocsparse_ccsr2ell, rocsparse_zcsr2ell)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_mat_descr ell_descr,
    rocsparse_int width, HIPTHRU_T_* ell_values, rocsparse_int* ell_indices) {
  const rocsparse_int n = INT32_MAX;  // It is not given, and does not matter.
  return hipthru_detail_csr_to_ell(
      handle, HIPTHRU_A_(CSR, 0),
      hipthru_detail_rocsparse_ell(ell_descr, m, n, width, HIPTHRU_DATA_TYPE_, ell_values,
                                   ell_indices));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sell2csr, rocsparse_dell2csr,
                                             rocsparse_cell2csr, rocsparse_zell2csr)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr ell_descr,
    rocsparse_int width, const HIPTHRU_T_* ell_values, const rocsparse_int* ell_indices,
    rocsparse_mat_descr descr, HIPTHRU_T_* values, const rocsparse_int* starts,
    rocsparse_int* indices) {
  struct hipthru_detail_sparse_matrix csr = HIPTHRU_A_(CSR, 0);
  return hipthru_detail_ell_to_csr(
      handle,
      hipthru_detail_rocsparse_ell(ell_descr, m, n, width, HIPTHRU_DATA_TYPE_, ell_values,
                                   ell_indices),
      &csr, 0);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2hyb, rocsparse_dcsr2hyb,
                                             rocsparse_ccsr2hyb, rocsparse_zcsr2hyb)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_hyb_mat hyb, rocsparse_int ell_width, rocsparse_hyb_partition partition) {
  hipthru_detail_ignore(0, ell_width, partition);
  return (rocsparse_status)hipthru_detail_sparse_to_hybrid(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_A_(CSR, 0), HIPTHRU_INFO_(hyb, hybrid));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_shyb2csr, rocsparse_dhyb2csr,
                                             rocsparse_chyb2csr, rocsparse_zhyb2csr)(
    rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, HIPTHRU_T_* values,
    rocsparse_int* starts, rocsparse_int* indices, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  return (rocsparse_status)hipthru_detail_sparse_from_hybrid(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_rocsparse_descr(descr),
      HIPTHRU_INFO_(hyb, hybrid), HIPTHRU_DATA_TYPE_, values, starts, indices);
}

// Dropping small entries. cuSPARSE takes the tolerance by value, as its own type.

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_snnz_compress, rocsparse_dnnz_compress,
                                             rocsparse_cnnz_compress, rocsparse_znnz_compress)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, rocsparse_int* counts, rocsparse_int* total,
    HIPTHRU_T_ tolerance) {
  HIPTHRU_PICK_(float, double, cuComplex, cuDoubleComplex) cuda_tolerance;
  memcpy(&cuda_tolerance, (const void*)&tolerance, sizeof tolerance);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, 1, m >= 0, descr && total && (m == 0 || (starts && counts))));
  if (m == 0) return hipthru_detail_rocsparse_empty_result(handle, descr, 0, NULL, total);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(nnz_compress)(
      handle->context.cuda, m, descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts, counts, total,
      cuda_tolerance));
}

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_scsr2csr_compress, rocsparse_dcsr2csr_compress, rocsparse_ccsr2csr_compress,
    rocsparse_zcsr2csr_compress)(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                 rocsparse_mat_descr descr, const HIPTHRU_T_* values,
                                 const rocsparse_int* starts, const rocsparse_int* indices,
                                 rocsparse_int nnz, const rocsparse_int* counts,
                                 HIPTHRU_T_* c_values, rocsparse_int* c_starts,
                                 rocsparse_int* c_indices, HIPTHRU_T_ tolerance) {
  HIPTHRU_REAL_T_ real;
  memcpy(&real, (const void*)&tolerance, sizeof real);
  return (rocsparse_status)hipthru_detail_sparse_compress(hipthru_detail_rocsparse_context(handle),
                                                          HIPTHRU_A_(CSR, nnz), counts, real,
                                                          c_values, c_starts, c_indices);
}

#undef HIPTHRU_A_
