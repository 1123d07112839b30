// The older calls that CUDA removed, on its generic API: those that have a sparse result. Included
// once for each element type.

// The matrix whose parameters' names begin with `x`.
#define HIPTHRU_MATRIX_(x, rows, columns, nnz)                                                \
  hipthru_detail_hipsparse_csr(x##_descr, rows, columns, nnz, HIPTHRU_DATA_TYPE_, x##_values, \
                               x##_starts, x##_indices)
#define HIPTHRU_OPERAND_(x)                                                                        \
  hipsparseMatDescr_t x##_descr, int x##_nnz, const HIPTHRU_T_ *x##_values, const int *x##_starts, \
      const int *x##_indices

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrgeam, hipsparseDcsrgeam,
                                              hipsparseCcsrgeam, hipsparseZcsrgeam)(
    hipsparseHandle_t handle, int m, int n, const HIPTHRU_T_* alpha, HIPTHRU_OPERAND_(a),
    const HIPTHRU_T_* beta, HIPTHRU_OPERAND_(b), hipsparseMatDescr_t c_descr, HIPTHRU_T_* c_values,
    int* c_starts, int* c_indices) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_add(
      hipthru_detail_hipsparse_context(handle), alpha, HIPTHRU_MATRIX_(a, m, n, a_nnz), beta,
      HIPTHRU_MATRIX_(b, m, n, b_nnz), HIPTHRU_MATRIX_(c, m, n, 0)));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrgemm2_bufferSizeExt,
                                              hipsparseDcsrgemm2_bufferSizeExt,
                                              hipsparseCcsrgemm2_bufferSizeExt,
                                              hipsparseZcsrgemm2_bufferSizeExt)(
    hipsparseHandle_t handle, int m, int n, int k, const HIPTHRU_T_* alpha,
    hipsparseMatDescr_t a_descr, int a_nnz, const int* a_starts, const int* a_indices,
    hipsparseMatDescr_t b_descr, int b_nnz, const int* b_starts, const int* b_indices,
    const HIPTHRU_T_* beta, hipsparseMatDescr_t d_descr, int d_nnz, const int* d_starts,
    const int* d_indices, csrgemm2Info_t info, size_t* size) {
  hipthru_detail_ignore(0, m, n, k, a_descr, a_nnz, a_starts, a_indices, b_descr, b_nnz, b_starts,
                        b_indices, d_descr, d_nnz, d_starts, d_indices);
  if (!info) return CUSPARSE_STATUS_INVALID_VALUE;
  info->choice.has_product = alpha != NULL;
  info->choice.has_addend = beta != NULL;
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrgemm2, hipsparseDcsrgemm2,
                                              hipsparseCcsrgemm2, hipsparseZcsrgemm2)(
    hipsparseHandle_t handle, int m, int n, int k, const HIPTHRU_T_* alpha, HIPTHRU_OPERAND_(a),
    HIPTHRU_OPERAND_(b), const HIPTHRU_T_* beta, HIPTHRU_OPERAND_(d), hipsparseMatDescr_t c_descr,
    HIPTHRU_T_* c_values, const int* c_starts, int* c_indices, csrgemm2Info_t info, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_product_values(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_term_choice*)info,
      alpha, HIPTHRU_MATRIX_(a, m, k, a_nnz), HIPTHRU_MATRIX_(b, k, n, b_nnz), beta,
      HIPTHRU_MATRIX_(d, m, n, d_nnz), HIPTHRU_MATRIX_(c, m, n, 0)));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrgemm, hipsparseDcsrgemm,
                                              hipsparseCcsrgemm, hipsparseZcsrgemm)(
    hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, int m, int n,
    int k, HIPTHRU_OPERAND_(a), HIPTHRU_OPERAND_(b), hipsparseMatDescr_t c_descr,
    HIPTHRU_T_* c_values, const int* c_starts, int* c_indices) {
  struct hipthru_detail_sparse_context* context = hipthru_detail_hipsparse_context(handle);
  struct csrgemm2Info product_alone = {{1, 0}};
  if (!context) return CUSPARSE_STATUS_INVALID_VALUE;
  if (op_a != CUSPARSE_OPERATION_NON_TRANSPOSE || op_b != op_a)
    return CUSPARSE_STATUS_NOT_SUPPORTED;
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const hipsparseStatus_t status = HIPTHRU_PICK_(hipsparseScsrgemm2, hipsparseDcsrgemm2,
                                                 hipsparseCcsrgemm2, hipsparseZcsrgemm2)(
      handle, m, n, k, (const HIPTHRU_T_*)hipthru_detail_sparse_one(HIPTHRU_DATA_TYPE_), a_descr,
      a_nnz, a_values, a_starts, a_indices, b_descr, b_nnz, b_values, b_starts, b_indices, NULL,
      NULL, 0, NULL, NULL, NULL, c_descr, c_values, c_starts, c_indices, &product_alone, NULL);
  cusparseSetPointerMode(context->cuda, mode);
  return status;
}

#undef HIPTHRU_OPERAND_
#undef HIPTHRU_MATRIX_

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsr2csc, hipsparseDcsr2csc,
                                              hipsparseCcsr2csc, hipsparseZcsr2csc)(
    hipsparseHandle_t handle, int m, int n, int nnz, const HIPTHRU_T_* values, const int* starts,
    const int* indices, HIPTHRU_T_* csc_values, int* csc_indices, int* csc_starts,
    hipsparseAction_t action, hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_transpose(
      hipthru_detail_hipsparse_context(handle),
      hipthru_detail_sparse_csr_with_base(base, m, n, nnz, HIPTHRU_DATA_TYPE_, values, starts,
                                          indices),
      action, csc_values, csc_starts, csc_indices));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSdense2csr, hipsparseDdense2csr,
                                              hipsparseCdense2csr, hipsparseZdense2csr)(
    hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* dense,
    int leading, const int* counts, HIPTHRU_T_* values, int* starts, int* indices) {
  hipthru_detail_ignore(0, counts);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_from_column_major(
      hipthru_detail_hipsparse_context(handle), dense, leading, HIPTHRU_A_(m, n, 0)));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSdense2csc, hipsparseDdense2csc,
                                              hipsparseCdense2csc, hipsparseZdense2csc)(
    hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* dense,
    int leading, const int* counts, HIPTHRU_T_* values, int* indices, int* starts) {
  hipthru_detail_ignore(0, counts);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_from_column_major(
      hipthru_detail_hipsparse_context(handle), dense, leading,
      hipthru_detail_sparse_as(CUSPARSE_FORMAT_CSC, HIPTHRU_A_(m, n, 0))));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsr2hyb, hipsparseDcsr2hyb,
                                              hipsparseCcsr2hyb, hipsparseZcsr2hyb)(
    hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
    const int* starts, const int* indices, hipsparseHybMat_t hyb, int ell_width,
    hipsparseHybPartition_t partition) {
  hipthru_detail_ignore(0, ell_width, partition);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_to_hybrid(hipthru_detail_hipsparse_context(handle), HIPTHRU_A_(m, n, 0),
                                      (struct hipthru_detail_sparse_hybrid*)hyb));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseShyb2csr, hipsparseDhyb2csr,
                                              hipsparseChyb2csr, hipsparseZhyb2csr)(
    hipsparseHandle_t handle, hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, HIPTHRU_T_* values,
    int* starts, int* indices) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_from_hybrid(
      hipthru_detail_hipsparse_context(handle), HIPTHRU_DESCR_(descr),
      (struct hipthru_detail_sparse_hybrid*)hyb, HIPTHRU_DATA_TYPE_, values, starts, indices));
}
