// The older calls that CUDA removed, on its generic API: those that have a dense result. Included
// once for each element type.

#define HIPTHRU_X_ \
  hipthru_detail_sparse_unsized_vector(nnz, HIPTHRU_DATA_TYPE_, values, indices, base)

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSaxpyi, hipsparseDaxpyi, hipsparseCaxpyi,
                                              hipsparseZaxpyi)(hipsparseHandle_t handle, int nnz,
                                                               const HIPTHRU_T_* alpha,
                                                               const HIPTHRU_T_* values,
                                                               const int* indices, HIPTHRU_T_* y,
                                                               hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_axpy(hipthru_detail_hipsparse_context(handle), alpha, HIPTHRU_X_, y));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSdoti, hipsparseDdoti, hipsparseCdoti,
                                              hipsparseZdoti)(
    hipsparseHandle_t handle, int nnz, const HIPTHRU_T_* values, const int* indices,
    const HIPTHRU_T_* y, HIPTHRU_T_* result, hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_apply_simply(hipthru_detail_hipsparse_context(handle),
                                         hipthru_detail_sparse_dot, result, NULL, HIPTHRU_X_, y));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSgthr, hipsparseDgthr, hipsparseCgthr,
                                              hipsparseZgthr)(hipsparseHandle_t handle, int nnz,
                                                              const HIPTHRU_T_* y,
                                                              HIPTHRU_T_* values,
                                                              const int* indices,
                                                              hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_apply_simply(hipthru_detail_hipsparse_context(handle),
                                         hipthru_detail_sparse_gather, NULL, NULL, HIPTHRU_X_, y));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSgthrz, hipsparseDgthrz, hipsparseCgthrz,
                                              hipsparseZgthrz)(hipsparseHandle_t handle, int nnz,
                                                               HIPTHRU_T_* y, HIPTHRU_T_* values,
                                                               const int* indices,
                                                               hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_gather_and_zero(
      hipthru_detail_hipsparse_context(handle), HIPTHRU_X_, y));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSsctr, hipsparseDsctr, hipsparseCsctr,
                                              hipsparseZsctr)(hipsparseHandle_t handle, int nnz,
                                                              const HIPTHRU_T_* values,
                                                              const int* indices, HIPTHRU_T_* y,
                                                              hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_apply_simply(hipthru_detail_hipsparse_context(handle),
                                         hipthru_detail_sparse_scatter, NULL, NULL, HIPTHRU_X_, y));
}

#if HIPTHRU_PICK_(1, 1, 0, 0)
static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSroti, hipsparseDroti,
                                              , )(hipsparseHandle_t handle, int nnz,
                                                  HIPTHRU_T_* values, const int* indices,
                                                  HIPTHRU_T_* y, const HIPTHRU_T_* c,
                                                  const HIPTHRU_T_* s, hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_apply_simply(
      hipthru_detail_hipsparse_context(handle), hipthru_detail_sparse_rotate, c, s, HIPTHRU_X_, y));
}
#else
static inline hipsparseStatus_t HIPTHRU_PICK_(, , hipsparseCdotci, hipsparseZdotci)(
    hipsparseHandle_t handle, int nnz, const HIPTHRU_T_* values, const int* indices,
    const HIPTHRU_T_* y, HIPTHRU_T_* result, hipsparseIndexBase_t base) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_apply_simply(
      hipthru_detail_hipsparse_context(handle), hipthru_detail_sparse_conjugate_dot, result, NULL,
      HIPTHRU_X_, y));
}
#endif

#undef HIPTHRU_X_

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrmv, hipsparseDcsrmv, hipsparseCcsrmv,
                                              hipsparseZcsrmv)(
    hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int nnz,
    const HIPTHRU_T_* alpha, hipsparseMatDescr_t descr, const HIPTHRU_T_* values, const int* starts,
    const int* indices, const HIPTHRU_T_* x, const HIPTHRU_T_* beta, HIPTHRU_T_* y) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply(
      hipthru_detail_hipsparse_context(handle), NULL,
      hipthru_detail_sparse_vector_problem(op, HIPTHRU_A_(m, n, nnz), x, y), alpha, beta));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseShybmv, hipsparseDhybmv, hipsparseChybmv,
                                              hipsparseZhybmv)(
    hipsparseHandle_t handle, hipsparseOperation_t op, const HIPTHRU_T_* alpha,
    hipsparseMatDescr_t descr, hipsparseHybMat_t hyb, const HIPTHRU_T_* x, const HIPTHRU_T_* beta,
    HIPTHRU_T_* y) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply_hybrid(
      hipthru_detail_hipsparse_context(handle), op, alpha, HIPTHRU_DESCR_(descr),
      (struct hipthru_detail_sparse_hybrid*)hyb, HIPTHRU_DATA_TYPE_, x, beta, y));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrmm2, hipsparseDcsrmm2, hipsparseCcsrmm2,
                                              hipsparseZcsrmm2)(
    hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, int m, int n,
    int k, int nnz, const HIPTHRU_T_* alpha, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
    const int* starts, const int* indices, const HIPTHRU_T_* b, int ldb, const HIPTHRU_T_* beta,
    HIPTHRU_T_* c, int ldc) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply(
      hipthru_detail_hipsparse_context(handle), NULL,
      hipthru_detail_sparse_matrix_problem(op_a, op_b, HIPTHRU_A_(m, k, nnz), n, b, ldb, c, ldc),
      alpha, beta));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrmm, hipsparseDcsrmm, hipsparseCcsrmm,
                                              hipsparseZcsrmm)(
    hipsparseHandle_t handle, hipsparseOperation_t op, int m, int n, int k, int nnz,
    const HIPTHRU_T_* alpha, hipsparseMatDescr_t descr, const HIPTHRU_T_* values, const int* starts,
    const int* indices, const HIPTHRU_T_* b, int ldb, const HIPTHRU_T_* beta, HIPTHRU_T_* c,
    int ldc) {
  return HIPTHRU_PICK_(hipsparseScsrmm2, hipsparseDcsrmm2, hipsparseCcsrmm2, hipsparseZcsrmm2)(
      handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, m, n, k, nnz, alpha, descr, values, starts,
      indices, b, ldb, beta, c, ldc);
}

// B is in CSC, which is its transpose in CSR.
static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSgemmi, hipsparseDgemmi, hipsparseCgemmi,
                                              hipsparseZgemmi)(
    hipsparseHandle_t handle, int m, int n, int k, int nnz, const HIPTHRU_T_* alpha,
    const HIPTHRU_T_* a, int lda, const HIPTHRU_T_* values, const int* starts, const int* indices,
    const HIPTHRU_T_* beta, HIPTHRU_T_* c, int ldc) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply_from_right(
      hipthru_detail_hipsparse_context(handle), m, alpha, a, lda,
      hipthru_detail_sparse_csr_with_base(0, n, k, nnz, HIPTHRU_DATA_TYPE_, values, starts,
                                          indices),
      beta, c, ldc));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseScsrsv2_bufferSizeExt, hipsparseDcsrsv2_bufferSizeExt, hipsparseCcsrsv2_bufferSizeExt,
    hipsparseZcsrsv2_bufferSizeExt)(hipsparseHandle_t handle, hipsparseOperation_t op, int m,
                                    int nnz, hipsparseMatDescr_t descr, HIPTHRU_T_* values,
                                    const int* starts, const int* indices, csrsv2Info_t info,
                                    size_t* size) {
  hipthru_detail_ignore(0, op, m, nnz, descr, values, starts, indices, info);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseScsrsv2_bufferSize, hipsparseDcsrsv2_bufferSize, hipsparseCcsrsv2_bufferSize,
    hipsparseZcsrsv2_bufferSize)(hipsparseHandle_t handle, hipsparseOperation_t op, int m, int nnz,
                                 hipsparseMatDescr_t descr, HIPTHRU_T_* values, const int* starts,
                                 const int* indices, csrsv2Info_t info, int* size) {
  hipthru_detail_ignore(0, op, m, nnz, descr, values, starts, indices, info);
  if (!handle || !size) return CUSPARSE_STATUS_INVALID_VALUE;
  *size = HIPTHRU_UNUSED_BUFFER_SIZE_;
  return CUSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrsv2_analysis, hipsparseDcsrsv2_analysis,
                                              hipsparseCcsrsv2_analysis, hipsparseZcsrsv2_analysis)(
    hipsparseHandle_t handle, hipsparseOperation_t op, int m, int nnz, hipsparseMatDescr_t descr,
    const HIPTHRU_T_* values, const int* starts, const int* indices, csrsv2Info_t info,
    hipsparseSolvePolicy_t policy, void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_analyse_solve(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_solver*)info,
      hipthru_detail_sparse_vector_problem(op, HIPTHRU_A_(m, m, nnz), NULL, NULL)));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrsv2_solve, hipsparseDcsrsv2_solve,
                                              hipsparseCcsrsv2_solve, hipsparseZcsrsv2_solve)(
    hipsparseHandle_t handle, hipsparseOperation_t op, int m, int nnz, const HIPTHRU_T_* alpha,
    hipsparseMatDescr_t descr, const HIPTHRU_T_* values, const int* starts, const int* indices,
    csrsv2Info_t info, const HIPTHRU_T_* x, HIPTHRU_T_* y, hipsparseSolvePolicy_t policy,
    void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_solve(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_solver*)info,
      hipthru_detail_sparse_vector_problem(op, HIPTHRU_A_(m, m, nnz), x, y), alpha));
}

#define HIPTHRU_CSRSM2_PARAMETERS_(B)                                                            \
  hipsparseHandle_t handle, int algorithm, hipsparseOperation_t op_a, hipsparseOperation_t op_b, \
      int m, int nrhs, int nnz, const HIPTHRU_T_ *alpha, hipsparseMatDescr_t descr,              \
      const HIPTHRU_T_ *values, const int *starts, const int *indices, B *b, int ldb,            \
      csrsm2Info_t info, hipsparseSolvePolicy_t policy

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseScsrsm2_bufferSizeExt, hipsparseDcsrsm2_bufferSizeExt, hipsparseCcsrsm2_bufferSizeExt,
    hipsparseZcsrsm2_bufferSizeExt)(HIPTHRU_CSRSM2_PARAMETERS_(const HIPTHRU_T_), size_t* size) {
  hipthru_detail_ignore(0, algorithm, op_a, op_b, m, nrhs, nnz, alpha, descr, values, starts,
                        indices, b, ldb, info, policy);
  return hipthru_detail_hipsparse_status(
      hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrsm2_analysis, hipsparseDcsrsm2_analysis,
                                              hipsparseCcsrsm2_analysis, hipsparseZcsrsm2_analysis)(
    HIPTHRU_CSRSM2_PARAMETERS_(const HIPTHRU_T_), void* buffer) {
  hipthru_detail_ignore(0, algorithm, alpha, policy, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_analyse_solve(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_solver*)info,
      hipthru_detail_sparse_in_place_problem(op_a, op_b, HIPTHRU_A_(m, m, nnz), nrhs, b, ldb)));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsrsm2_solve, hipsparseDcsrsm2_solve,
                                              hipsparseCcsrsm2_solve, hipsparseZcsrsm2_solve)(
    HIPTHRU_CSRSM2_PARAMETERS_(HIPTHRU_T_), void* buffer) {
  hipthru_detail_ignore(0, algorithm, policy, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_solve_in_place(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_solver*)info, op_a,
      op_b, alpha, HIPTHRU_A_(m, m, nnz), nrhs, b, ldb));
}

#undef HIPTHRU_CSRSM2_PARAMETERS_

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsr2dense, hipsparseDcsr2dense,
                                              hipsparseCcsr2dense, hipsparseZcsr2dense)(
    hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
    const int* starts, const int* indices, HIPTHRU_T_* dense, int leading) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_uncounted_to_dense(
      hipthru_detail_hipsparse_context(handle), HIPTHRU_A_(m, n, 0), dense, leading));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseScsc2dense, hipsparseDcsc2dense,
                                              hipsparseCcsc2dense, hipsparseZcsc2dense)(
    hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
    const int* indices, const int* starts, HIPTHRU_T_* dense, int leading) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_uncounted_to_dense(
      hipthru_detail_hipsparse_context(handle),
      hipthru_detail_sparse_as(CUSPARSE_FORMAT_CSC, HIPTHRU_A_(m, n, 0)), dense, leading));
}
