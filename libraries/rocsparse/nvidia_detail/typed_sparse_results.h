// Sums and products of two sparse matrices. Included once for each element type. The routines that
// find a result's pattern are in result_pattern.h.

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrgeam, rocsparse_dcsrgeam,
                                             rocsparse_ccsrgeam, rocsparse_zcsrgeam)(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const HIPTHRU_T_* alpha,
    rocsparse_mat_descr a_descr, rocsparse_int a_nnz, const HIPTHRU_T_* a_values,
    const rocsparse_int* a_starts, const rocsparse_int* a_indices, const HIPTHRU_T_* beta,
    rocsparse_mat_descr b_descr, rocsparse_int b_nnz, const HIPTHRU_T_* b_values,
    const rocsparse_int* b_starts, const rocsparse_int* b_indices, rocsparse_mat_descr c_descr,
    HIPTHRU_T_* c_values, const rocsparse_int* c_starts, rocsparse_int* c_indices) {
  return (rocsparse_status)hipthru_detail_sparse_add(
      hipthru_detail_rocsparse_context(handle), alpha,
      hipthru_detail_rocsparse_csr(a_descr, m, n, a_nnz, HIPTHRU_DATA_TYPE_, a_values, a_starts,
                                   a_indices),
      beta,
      hipthru_detail_rocsparse_csr(b_descr, m, n, b_nnz, HIPTHRU_DATA_TYPE_, b_values, b_starts,
                                   b_indices),
      hipthru_detail_rocsparse_csr(c_descr, m, n, 0, HIPTHRU_DATA_TYPE_, c_values, c_starts,
                                   c_indices));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrgemm_buffer_size,
                                             rocsparse_dcsrgemm_buffer_size,
                                             rocsparse_ccsrgemm_buffer_size,
                                             rocsparse_zcsrgemm_buffer_size)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, const HIPTHRU_T_* alpha, rocsparse_mat_descr a_descr,
    rocsparse_int a_nnz, const rocsparse_int* a_starts, const rocsparse_int* a_indices,
    rocsparse_mat_descr b_descr, rocsparse_int b_nnz, const rocsparse_int* b_starts,
    const rocsparse_int* b_indices, const HIPTHRU_T_* beta, rocsparse_mat_descr d_descr,
    rocsparse_int d_nnz, const rocsparse_int* d_starts, const rocsparse_int* d_indices,
    rocsparse_mat_info info, size_t* size) {
  hipthru_detail_ignore(0, a_descr, a_nnz, a_starts, a_indices, b_descr, b_nnz, b_starts, b_indices,
                        d_descr, d_nnz, d_starts, d_indices);
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, 1, m >= 0 && n >= 0 && k >= 0, info != NULL));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op_a, op_b));
  info->csrgemm.has_product = alpha != NULL;
  info->csrgemm.has_addend = beta != NULL;
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrgemm, rocsparse_dcsrgemm,
                                             rocsparse_ccsrgemm, rocsparse_zcsrgemm)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, const HIPTHRU_T_* alpha, rocsparse_mat_descr a_descr,
    rocsparse_int a_nnz, const HIPTHRU_T_* a_values, const rocsparse_int* a_starts,
    const rocsparse_int* a_indices, rocsparse_mat_descr b_descr, rocsparse_int b_nnz,
    const HIPTHRU_T_* b_values, const rocsparse_int* b_starts, const rocsparse_int* b_indices,
    const HIPTHRU_T_* beta, rocsparse_mat_descr d_descr, rocsparse_int d_nnz,
    const HIPTHRU_T_* d_values, const rocsparse_int* d_starts, const rocsparse_int* d_indices,
    rocsparse_mat_descr c_descr, HIPTHRU_T_* c_values, const rocsparse_int* c_starts,
    rocsparse_int* c_indices, rocsparse_mat_info info, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op_a, op_b));
  return (rocsparse_status)hipthru_detail_sparse_product_values(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrgemm), alpha,
      hipthru_detail_rocsparse_csr(a_descr, m, k, a_nnz, HIPTHRU_DATA_TYPE_, a_values, a_starts,
                                   a_indices),
      hipthru_detail_rocsparse_csr(b_descr, k, n, b_nnz, HIPTHRU_DATA_TYPE_, b_values, b_starts,
                                   b_indices),
      beta,
      hipthru_detail_rocsparse_csr(d_descr, m, n, d_nnz, HIPTHRU_DATA_TYPE_, d_values, d_starts,
                                   d_indices),
      hipthru_detail_rocsparse_csr(c_descr, m, n, 0, HIPTHRU_DATA_TYPE_, c_values, c_starts,
                                   c_indices));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrgemm_numeric, rocsparse_dcsrgemm_numeric,
                                             rocsparse_ccsrgemm_numeric,
                                             rocsparse_zcsrgemm_numeric)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, const HIPTHRU_T_* alpha, rocsparse_mat_descr a_descr,
    rocsparse_int a_nnz, const HIPTHRU_T_* a_values, const rocsparse_int* a_starts,
    const rocsparse_int* a_indices, rocsparse_mat_descr b_descr, rocsparse_int b_nnz,
    const HIPTHRU_T_* b_values, const rocsparse_int* b_starts, const rocsparse_int* b_indices,
    const HIPTHRU_T_* beta, rocsparse_mat_descr d_descr, rocsparse_int d_nnz,
    const HIPTHRU_T_* d_values, const rocsparse_int* d_starts, const rocsparse_int* d_indices,
    rocsparse_mat_descr c_descr, rocsparse_int c_nnz, HIPTHRU_T_* c_values,
    const rocsparse_int* c_starts, const rocsparse_int* c_indices, rocsparse_mat_info info,
    void* buffer) {
  hipthru_detail_ignore(0, c_nnz, c_indices);
  return HIPTHRU_PICK_(rocsparse_scsrgemm, rocsparse_dcsrgemm, rocsparse_ccsrgemm,
                       rocsparse_zcsrgemm)(
      handle, op_a, op_b, m, n, k, alpha, a_descr, a_nnz, a_values, a_starts, a_indices, b_descr,
      b_nnz, b_values, b_starts, b_indices, beta, d_descr, d_nnz, d_values, d_starts, d_indices,
      c_descr, c_values, c_starts, NULL, info, buffer);
}
