// Levels 2 and 3: products that have a dense result. Included once for each element type.

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrmv_analysis, rocsparse_dcsrmv_analysis,
                                             rocsparse_ccsrmv_analysis, rocsparse_zcsrmv_analysis)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_mat_info info) {
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_rocsparse_csr(descr, m, n, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices);
  return (rocsparse_status)hipthru_detail_sparse_analyse_product(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrmv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, NULL, NULL));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrmv, rocsparse_dcsrmv, rocsparse_ccsrmv,
                                             rocsparse_zcsrmv)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_mat_info info,
    const HIPTHRU_T_* x, const HIPTHRU_T_* beta, HIPTHRU_T_* y) {
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_rocsparse_csr(descr, m, n, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices);
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrmv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, x, y), alpha,
      beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scoomv, rocsparse_dcoomv, rocsparse_ccoomv,
                                             rocsparse_zcoomv)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* rows, const rocsparse_int* columns, const HIPTHRU_T_* x,
    const HIPTHRU_T_* beta, HIPTHRU_T_* y) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_as(
      CUSPARSE_FORMAT_COO,
      hipthru_detail_rocsparse_csr(descr, m, n, nnz, HIPTHRU_DATA_TYPE_, values, rows, columns));
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, x, y), alpha,
      beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sellmv, rocsparse_dellmv, rocsparse_cellmv,
                                             rocsparse_zellmv)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int n,
    const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* indices, rocsparse_int width, const HIPTHRU_T_* x, const HIPTHRU_T_* beta,
    HIPTHRU_T_* y) {
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_rocsparse_ell(descr, m, n, width, HIPTHRU_DATA_TYPE_, values, indices);
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, x, y), alpha,
      beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_shybmv, rocsparse_dhybmv, rocsparse_chybmv,
                                             rocsparse_zhybmv)(
    rocsparse_handle handle, rocsparse_operation op, const HIPTHRU_T_* alpha,
    rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, const HIPTHRU_T_* x, const HIPTHRU_T_* beta,
    HIPTHRU_T_* y) {
  return (rocsparse_status)hipthru_detail_sparse_multiply_hybrid(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_rocsparse_operation(op), alpha,
      hipthru_detail_rocsparse_descr(descr), HIPTHRU_INFO_(hyb, hybrid), HIPTHRU_DATA_TYPE_, x,
      beta, y);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrmv_analysis, rocsparse_dbsrmv_analysis,
                                             rocsparse_cbsrmv_analysis, rocsparse_zbsrmv_analysis)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_int block, rocsparse_mat_info info) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_as_bsr(
      direction, block,
      hipthru_detail_rocsparse_csr(descr, mb, nb, nnzb, HIPTHRU_DATA_TYPE_, values, starts,
                                   indices));
  return (rocsparse_status)hipthru_detail_sparse_analyse_product(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrmv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, NULL, NULL));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrmv, rocsparse_dbsrmv, rocsparse_cbsrmv,
                                             rocsparse_zbsrmv)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const HIPTHRU_T_* alpha,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_int block, rocsparse_mat_info info, const HIPTHRU_T_* x,
    const HIPTHRU_T_* beta, HIPTHRU_T_* y) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_as_bsr(
      direction, block,
      hipthru_detail_rocsparse_csr(descr, mb, nb, nnzb, HIPTHRU_DATA_TYPE_, values, starts,
                                   indices));
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrmv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, x, y), alpha,
      beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrxmv, rocsparse_dbsrxmv,
                                             rocsparse_cbsrxmv, rocsparse_zbsrxmv)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op,
    rocsparse_int mask_size, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* mask, const rocsparse_int* starts, const rocsparse_int* ends,
    const rocsparse_int* indices, rocsparse_int block, const HIPTHRU_T_* x, const HIPTHRU_T_* beta,
    HIPTHRU_T_* y) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_blocks(
      handle, direction, block,
      hipthru_detail_rocsparse_csr(descr, mb, nb, nnzb, HIPTHRU_DATA_TYPE_, values, starts,
                                   indices)));
  if (mb == 0 || mask_size == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(alpha && beta && mask && ends && x && y, invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrxmv)(
      handle->context.cuda, (cusparseDirection_t)direction, hipthru_detail_rocsparse_operation(op),
      mask_size, mb, nb, nnzb, HIPTHRU_CUDA_ARRAY_(alpha), descr->cuda, HIPTHRU_CUDA_ARRAY_(values),
      mask, starts, ends, indices, block, HIPTHRU_CUDA_ARRAY_(x), HIPTHRU_CUDA_ARRAY_(beta),
      HIPTHRU_CUDA_ARRAY_(y)));
}

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_sgemvi_buffer_size, rocsparse_dgemvi_buffer_size, rocsparse_cgemvi_buffer_size,
    rocsparse_zgemvi_buffer_size)(rocsparse_handle handle, rocsparse_operation op, rocsparse_int m,
                                  rocsparse_int n, rocsparse_int nnz, size_t* size) {
  hipthru_detail_ignore(0, op, m, n, nnz);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgemvi, rocsparse_dgemvi, rocsparse_cgemvi,
                                             rocsparse_zgemvi)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int n,
    const HIPTHRU_T_* alpha, const HIPTHRU_T_* a, rocsparse_int lda, rocsparse_int nnz,
    const HIPTHRU_T_* values, const rocsparse_int* indices, const HIPTHRU_T_* beta, HIPTHRU_T_* y,
    rocsparse_index_base base, void* buffer) {
  int size = 0;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)base <= 1, m >= 0 && n >= 0 && nnz >= 0 && nnz <= n, 1));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op, rocsparse_operation_none));
  if (m == 0 || nnz == 0) {
    const struct hipthru_detail_sparse_matrix nothing =
        hipthru_detail_sparse_csr_with_base(0, m, 0, 0, HIPTHRU_DATA_TYPE_, NULL, NULL, NULL);
    return (rocsparse_status)hipthru_detail_sparse_multiply(
        hipthru_detail_rocsparse_context(handle), NULL,
        hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), nothing, NULL,
                                             y),
        alpha, beta);
  }
  HIPTHRU_ROCSPARSE_REQUIRE_(alpha && a && values && indices && beta && y, invalid_pointer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gemvi_bufferSize)(
      handle->context.cuda, hipthru_detail_rocsparse_operation(op), m, n, nnz, &size)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_scratch(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_work, (size_t)size, &buffer));
  return hipthru_detail_rocsparse_status(
      HIPTHRU_CUSPARSE_(gemvi)(handle->context.cuda, hipthru_detail_rocsparse_operation(op), m, n,
                               HIPTHRU_CUDA_ARRAY_(alpha), HIPTHRU_CUDA_ARRAY_(a), lda, nnz,
                               HIPTHRU_CUDA_ARRAY_(values), indices, HIPTHRU_CUDA_ARRAY_(beta),
                               HIPTHRU_CUDA_ARRAY_(y), (cusparseIndexBase_t)base, buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrmm, rocsparse_dcsrmm, rocsparse_ccsrmm,
                                             rocsparse_zcsrmm)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const HIPTHRU_T_* alpha,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, const HIPTHRU_T_* b, rocsparse_int ldb, const HIPTHRU_T_* beta,
    HIPTHRU_T_* c, rocsparse_int ldc) {
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_rocsparse_csr(descr, m, k, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices);
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_matrix_problem(hipthru_detail_rocsparse_operation(op_a),
                                           hipthru_detail_rocsparse_operation(op_b), a, n, b, ldb,
                                           c, ldc),
      alpha, beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrmm, rocsparse_dbsrmm, rocsparse_cbsrmm,
                                             rocsparse_zbsrmm)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op_a,
    rocsparse_operation op_b, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_int block, const HIPTHRU_T_* b, rocsparse_int ldb, const HIPTHRU_T_* beta,
    HIPTHRU_T_* c, rocsparse_int ldc) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_as_bsr(
      direction, block,
      hipthru_detail_rocsparse_csr(descr, mb, kb, nnzb, HIPTHRU_DATA_TYPE_, values, starts,
                                   indices));
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_matrix_problem(hipthru_detail_rocsparse_operation(op_a),
                                           hipthru_detail_rocsparse_operation(op_b), a, n, b, ldb,
                                           c, ldc),
      alpha, beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgemmi, rocsparse_dgemmi, rocsparse_cgemmi,
                                             rocsparse_zgemmi)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const HIPTHRU_T_* alpha,
    const HIPTHRU_T_* a, rocsparse_int lda, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, const HIPTHRU_T_* beta,
    HIPTHRU_T_* c, rocsparse_int ldc) {
  HIPTHRU_ROCSPARSE_REQUIRE_(
      op_a == rocsparse_operation_none && op_b == rocsparse_operation_transpose,
      not_implemented);  // As on AMD.
  return (rocsparse_status)hipthru_detail_sparse_multiply_from_right(
      hipthru_detail_rocsparse_context(handle), m, alpha, a, lda,
      hipthru_detail_rocsparse_csr(descr, n, k, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices),
      beta, c, ldc);
}
