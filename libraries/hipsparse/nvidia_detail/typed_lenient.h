// Calls that cuSPARSE has too, but where AMD's accept more or give another result. Included once
// for each element type.

// cuSPARSE's own refuse blocks of 1 by 1, and matrices with no entries.
#define HIPTHRU_IS_USUAL_ (block > 1 && nnzb > 0)

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSbsrmv, hipsparseDbsrmv, hipsparseCbsrmv,
                                              hipsparseZbsrmv)(
    hipsparseHandle_t handle, hipsparseDirection_t direction, hipsparseOperation_t op, int mb,
    int nb, int nnzb, const HIPTHRU_T_* alpha, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
    const int* starts, const int* indices, int block, const HIPTHRU_T_* x, const HIPTHRU_T_* beta,
    HIPTHRU_T_* y) {
  if (HIPTHRU_IS_USUAL_)
    return HIPTHRU_CUSPARSE_(bsrmv)(
        HIPTHRU_HANDLE_(handle), direction, op, mb, nb, nnzb, HIPTHRU_CUDA_ARRAY_(alpha),
        HIPTHRU_DESCR_(descr), HIPTHRU_CUDA_ARRAY_(values), starts, indices, block,
        HIPTHRU_CUDA_ARRAY_(x), HIPTHRU_CUDA_ARRAY_(beta), HIPTHRU_CUDA_ARRAY_(y));
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_sparse_as_bsr(direction, block, HIPTHRU_A_(mb, nb, nnzb));
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply(
      hipthru_detail_hipsparse_context(handle), NULL,
      hipthru_detail_sparse_vector_problem(op, a, x, y), alpha, beta));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSbsrmm, hipsparseDbsrmm, hipsparseCbsrmm,
                                              hipsparseZbsrmm)(
    hipsparseHandle_t handle, hipsparseDirection_t direction, hipsparseOperation_t op_a,
    hipsparseOperation_t op_b, int mb, int n, int kb, int nnzb, const HIPTHRU_T_* alpha,
    hipsparseMatDescr_t descr, const HIPTHRU_T_* values, const int* starts, const int* indices,
    int block, const HIPTHRU_T_* b, int ldb, const HIPTHRU_T_* beta, HIPTHRU_T_* c, int ldc) {
  if (HIPTHRU_IS_USUAL_ && n > 0)
    return HIPTHRU_CUSPARSE_(bsrmm)(
        HIPTHRU_HANDLE_(handle), direction, op_a, op_b, mb, n, kb, nnzb, HIPTHRU_CUDA_ARRAY_(alpha),
        HIPTHRU_DESCR_(descr), HIPTHRU_CUDA_ARRAY_(values), starts, indices, block,
        HIPTHRU_CUDA_ARRAY_(b), ldb, HIPTHRU_CUDA_ARRAY_(beta), HIPTHRU_CUDA_ARRAY_(c), ldc);
  const struct hipthru_detail_sparse_matrix a =
      hipthru_detail_sparse_as_bsr(direction, block, HIPTHRU_A_(mb, kb, nnzb));
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_multiply(
      hipthru_detail_hipsparse_context(handle), NULL,
      hipthru_detail_sparse_matrix_problem(op_a, op_b, a, n, b, ldb, c, ldc), alpha, beta));
}

#undef HIPTHRU_IS_USUAL_

// cuSPARSE's own refuse a matrix of no size.
#define HIPTHRU_STEP_(name, cuda_name, Info, Values)                                             \
  static inline hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz,                 \
                                       hipsparseMatDescr_t descr, Values* values,                \
                                       const int* starts, const int* indices, struct Info* info, \
                                       hipsparseSolvePolicy_t policy, void* buffer) {            \
    if (handle && m == 0) return CUSPARSE_STATUS_SUCCESS;                                        \
    return HIPTHRU_CUSPARSE_(cuda_name)(HIPTHRU_HANDLE_(handle), m, nnz, HIPTHRU_DESCR_(descr),  \
                                        HIPTHRU_CUDA_ARRAY_(values), starts, indices, info,      \
                                        policy, buffer);                                         \
  }
HIPTHRU_STEP_(HIPTHRU_PICK_(hipsparseScsrilu02_analysis, hipsparseDcsrilu02_analysis,
                            hipsparseCcsrilu02_analysis, hipsparseZcsrilu02_analysis),
              csrilu02_analysis, csrilu02Info, const HIPTHRU_T_)
HIPTHRU_STEP_(HIPTHRU_PICK_(hipsparseScsrilu02, hipsparseDcsrilu02, hipsparseCcsrilu02,
                            hipsparseZcsrilu02),
              csrilu02, csrilu02Info, HIPTHRU_T_)
HIPTHRU_STEP_(HIPTHRU_PICK_(hipsparseScsric02_analysis, hipsparseDcsric02_analysis,
                            hipsparseCcsric02_analysis, hipsparseZcsric02_analysis),
              csric02_analysis, csric02Info, const HIPTHRU_T_)
HIPTHRU_STEP_(HIPTHRU_PICK_(hipsparseScsric02, hipsparseDcsric02, hipsparseCcsric02,
                            hipsparseZcsric02),
              csric02, csric02Info, HIPTHRU_T_)
#undef HIPTHRU_STEP_

// AMD reads `algorithm` as rocSPARSE's, whose 0 and 3 are QR. cuSPARSE's 0 does not pivot, its 1 is
// LU and its 2 is QR, so this pivots wherever either would.
#define HIPTHRU_ALGORITHM_ (algorithm == 0 || algorithm == 3 ? 2 : algorithm)

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSgtsvInterleavedBatch_bufferSizeExt,
                                              hipsparseDgtsvInterleavedBatch_bufferSizeExt,
                                              hipsparseCgtsvInterleavedBatch_bufferSizeExt,
                                              hipsparseZgtsvInterleavedBatch_bufferSizeExt)(
    hipsparseHandle_t handle, int algorithm, int m, const HIPTHRU_T_* dl, const HIPTHRU_T_* d,
    const HIPTHRU_T_* du, const HIPTHRU_T_* x, int systems, size_t* size) {
  return HIPTHRU_CUSPARSE_(gtsvInterleavedBatch_bufferSizeExt)(
      HIPTHRU_HANDLE_(handle), HIPTHRU_ALGORITHM_, m, HIPTHRU_CUDA_ARRAY_(dl),
      HIPTHRU_CUDA_ARRAY_(d), HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(x), systems, size);
}

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseSgtsvInterleavedBatch, hipsparseDgtsvInterleavedBatch, hipsparseCgtsvInterleavedBatch,
    hipsparseZgtsvInterleavedBatch)(hipsparseHandle_t handle, int algorithm, int m, HIPTHRU_T_* dl,
                                    HIPTHRU_T_* d, HIPTHRU_T_* du, HIPTHRU_T_* x, int systems,
                                    void* buffer) {
  return HIPTHRU_CUSPARSE_(gtsvInterleavedBatch)(
      HIPTHRU_HANDLE_(handle), HIPTHRU_ALGORITHM_, m, HIPTHRU_CUDA_ARRAY_(dl),
      HIPTHRU_CUDA_ARRAY_(d), HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(x), systems, buffer);
}

#undef HIPTHRU_ALGORITHM_

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseScsr2csr_compress, hipsparseDcsr2csr_compress, hipsparseCcsr2csr_compress,
    hipsparseZcsr2csr_compress)(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr,
                                const HIPTHRU_T_* values, const int* indices, const int* starts,
                                int nnz, const int* counts, HIPTHRU_T_* c_values, int* c_indices,
                                int* c_starts, HIPTHRU_T_ tolerance) {
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_compress(
      hipthru_detail_hipsparse_context(handle), HIPTHRU_A_(m, n, nnz), counts,
      HIPTHRU_PICK_(tolerance, tolerance, tolerance.x, tolerance.x), c_values, c_starts,
      c_indices));
}
