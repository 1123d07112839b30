// clang-format off
// The names in the tables of renames, without their prefixes, as a list that declare_names.h can
// walk. Each entry becomes a call of HIPTHRU_ON_NAME_.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_NAMES_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_NAMES_H_

#include <hipthru_detail/real_names.h>

// The handles, each with what it points to on AMD.
#define HIPTHRU_HIPSPARSE_HANDLES_(H) \
  H(Handle_t, void) H(MatDescr_t, void) H(ColorInfo_t, void) H(SpVecDescr_t, void) \
  H(DnVecDescr_t, void) H(DnMatDescr_t, void) H(ConstSpVecDescr_t, const void) \
  H(ConstDnVecDescr_t, const void) H(ConstDnMatDescr_t, const void)

// T is a type, C a constant and F a function. C2 and F2 have another name in cuSPARSE, and F4 is a
// function for each element type.
#define HIPTHRU_HIPSPARSE_LIST_(T, C, C2, F, F2, F4) \
  T(SpMatDescr_t) T(ConstSpMatDescr_t) T(SpGEMMDescr_t) T(SpSVDescr_t) T(SpSMDescr_t) T(Status_t) \
  T(PointerMode_t) T(Action_t) T(MatrixType_t) T(FillMode_t) T(DiagType_t) T(IndexBase_t) \
  T(Operation_t) T(SolvePolicy_t) T(Direction_t) T(Csr2CscAlg_t) T(Format_t) T(Order_t) \
  T(IndexType_t) T(SpMVAlg_t) T(SpMMAlg_t) T(SparseToDenseAlg_t) T(DenseToSparseAlg_t) \
  T(SDDMMAlg_t) T(SpSVAlg_t) T(SpSMAlg_t) T(SpMatAttribute_t) T(SpGEMMAlg_t) C(STATUS_SUCCESS) \
  C(STATUS_NOT_INITIALIZED) C(STATUS_ALLOC_FAILED) C(STATUS_INVALID_VALUE) \
  C(STATUS_ARCH_MISMATCH) C(STATUS_MAPPING_ERROR) C(STATUS_EXECUTION_FAILED) \
  C(STATUS_INTERNAL_ERROR) C(STATUS_MATRIX_TYPE_NOT_SUPPORTED) C(STATUS_ZERO_PIVOT) \
  C(STATUS_NOT_SUPPORTED) C(STATUS_INSUFFICIENT_RESOURCES) C(POINTER_MODE_HOST) \
  C(POINTER_MODE_DEVICE) C(ACTION_SYMBOLIC) C(ACTION_NUMERIC) C(MATRIX_TYPE_GENERAL) \
  C(MATRIX_TYPE_SYMMETRIC) C(MATRIX_TYPE_HERMITIAN) C(MATRIX_TYPE_TRIANGULAR) C(FILL_MODE_LOWER) \
  C(FILL_MODE_UPPER) C(DIAG_TYPE_NON_UNIT) C(DIAG_TYPE_UNIT) C(INDEX_BASE_ZERO) C(INDEX_BASE_ONE) \
  C(OPERATION_NON_TRANSPOSE) C(OPERATION_TRANSPOSE) C(OPERATION_CONJUGATE_TRANSPOSE) \
  C(SOLVE_POLICY_NO_LEVEL) C(SOLVE_POLICY_USE_LEVEL) C(DIRECTION_ROW) C(DIRECTION_COLUMN) \
  C(CSR2CSC_ALG_DEFAULT) C(CSR2CSC_ALG1) C2(CSR2CSC_ALG2, CSR2CSC_ALG1) C(FORMAT_CSR) \
  C(FORMAT_CSC) C(FORMAT_COO) C(FORMAT_BLOCKED_ELL) C2(ORDER_COLUMN, ORDER_COL) C(ORDER_COL) \
  C(ORDER_ROW) C(INDEX_16U) C(INDEX_32I) C(INDEX_64I) C2(MV_ALG_DEFAULT, SPMV_ALG_DEFAULT) \
  C2(COOMV_ALG, SPMV_COO_ALG1) C2(CSRMV_ALG1, SPMV_CSR_ALG1) C2(CSRMV_ALG2, SPMV_CSR_ALG2) \
  C(SPMV_ALG_DEFAULT) C(SPMV_COO_ALG1) C(SPMV_CSR_ALG1) C(SPMV_CSR_ALG2) C(SPMV_COO_ALG2) \
  C2(MM_ALG_DEFAULT, SPMM_ALG_DEFAULT) C2(COOMM_ALG1, SPMM_COO_ALG1) \
  C2(COOMM_ALG2, SPMM_COO_ALG2) C2(COOMM_ALG3, SPMM_COO_ALG3) C2(CSRMM_ALG1, SPMM_CSR_ALG1) \
  C(SPMM_ALG_DEFAULT) C(SPMM_COO_ALG1) C(SPMM_COO_ALG2) C(SPMM_COO_ALG3) C(SPMM_COO_ALG4) \
  C(SPMM_CSR_ALG1) C(SPMM_CSR_ALG2) C(SPMM_CSR_ALG3) C(SPMM_BLOCKED_ELL_ALG1) \
  C(SPARSETODENSE_ALG_DEFAULT) C(DENSETOSPARSE_ALG_DEFAULT) C(SDDMM_ALG_DEFAULT) \
  C(SPSV_ALG_DEFAULT) C(SPSM_ALG_DEFAULT) C(SPMAT_FILL_MODE) C(SPMAT_DIAG_TYPE) C(SPGEMM_DEFAULT) \
  C2(SPGEMM_CSR_ALG_DETERMINISTIC, SPGEMM_CSR_ALG_DETERMINITIC) \
  C2(SPGEMM_CSR_ALG_NONDETERMINISTIC, SPGEMM_CSR_ALG_NONDETERMINITIC) C(SPGEMM_ALG1) \
  C(SPGEMM_ALG2) C(SPGEMM_ALG3) F(Create) F(GetErrorString) F(GetVersion) F(SetStream) \
  F(GetStream) F(SetPointerMode) F(GetPointerMode) F(CreateSpVec) F(CreateConstSpVec) \
  F(DestroySpVec) F(SpVecGet) F(ConstSpVecGet) F(SpVecGetIndexBase) F(SpVecGetValues) \
  F(ConstSpVecGetValues) F(SpVecSetValues) F(CreateDnVec) F(CreateConstDnVec) F(DestroyDnVec) \
  F(DnVecGet) F(ConstDnVecGet) F(DnVecGetValues) F(ConstDnVecGetValues) F(DnVecSetValues) \
  F(CreateDnMat) F(CreateConstDnMat) F(DestroyDnMat) F(DnMatGet) F(ConstDnMatGet) \
  F(DnMatGetValues) F(ConstDnMatGetValues) F(DnMatSetValues) F(DnMatGetStridedBatch) \
  F(DnMatSetStridedBatch) F(CreateCoo) F(CreateConstCoo) F(CreateCsr) F(CreateConstCsr) \
  F(CreateCsc) F(CreateConstCsc) F(CooGet) F(ConstCooGet) F(CsrGet) F(ConstCsrGet) F(CscGet) \
  F(ConstCscGet) F(CsrSetPointers) F(CscSetPointers) F(CooSetPointers) F(SpMatGetSize) \
  F(SpMatGetFormat) F(SpMatGetIndexBase) F(SpMatGetValues) F(ConstSpMatGetValues) \
  F(SpMatSetValues) F(SpMatGetStridedBatch) F(CooSetStridedBatch) F(CsrSetStridedBatch) \
  F(SpMatGetAttribute) F(SparseToDense_bufferSize) F(DenseToSparse_bufferSize) \
  F(DenseToSparse_analysis) F(DenseToSparse_convert) F(SpGEMM_createDescr) F(SpGEMM_destroyDescr) \
  F(SpGEMMreuse_workEstimation) F(SpGEMMreuse_nnz) F(SpGEMMreuse_copy) F(SpGEMMreuse_compute) \
  F(SpSV_createDescr) F(SpSV_destroyDescr) F(SpSM_createDescr) F(SpSM_destroyDescr) \
  F(CreateMatDescr) F(DestroyMatDescr) F(SetMatType) F(GetMatType) F(SetMatFillMode) \
  F(GetMatFillMode) F(SetMatDiagType) F(GetMatDiagType) F(SetMatIndexBase) F(GetMatIndexBase) \
  F(CreateBsrsv2Info) F(DestroyBsrsv2Info) F(CreateBsrsm2Info) F(DestroyBsrsm2Info) \
  F(CreateBsrilu02Info) F(DestroyBsrilu02Info) F(CreateBsric02Info) F(DestroyBsric02Info) \
  F(CreateCsrilu02Info) F(DestroyCsrilu02Info) F(CreateCsric02Info) F(DestroyCsric02Info) \
  F(CreateCsru2csrInfo) F(DestroyCsru2csrInfo) F(CreateColorInfo) F(DestroyColorInfo) \
  F(CreatePruneInfo) F(DestroyPruneInfo) F4(bsrxmv) F4(gemvi_bufferSize) F4(gemvi) \
  F4(csrgeam2_bufferSizeExt) F(Xcsrgeam2Nnz) F4(csrgeam2) F(Xbsrsv2_zeroPivot) \
  F4(bsrsv2_bufferSize) F4(bsrsv2_analysis) F4(bsrsv2_solve) F(Xbsrsm2_zeroPivot) \
  F4(bsrsm2_bufferSize) F4(bsrsm2_analysis) F4(bsrsm2_solve) F(Xbsrilu02_zeroPivot) \
  F4(bsrilu02_numericBoost) F4(bsrilu02_bufferSize) F4(bsrilu02_analysis) F4(bsrilu02) \
  F4(csrilu02_numericBoost) F(Xbsric02_zeroPivot) F4(bsric02_bufferSize) F4(bsric02_analysis) \
  F4(bsric02) F4(gtsv2_bufferSizeExt) F4(gtsv2) F4(gtsv2_nopivot_bufferSizeExt) F4(gtsv2_nopivot) \
  F4(gtsv2StridedBatch_bufferSizeExt) F4(gtsv2StridedBatch) \
  F4(gpsvInterleavedBatch_bufferSizeExt) F4(gpsvInterleavedBatch) \
  F2(SpruneDense2csr_bufferSize, SpruneDense2csr_bufferSizeExt) \
  F2(DpruneDense2csr_bufferSize, DpruneDense2csr_bufferSizeExt) F(SpruneDense2csr_bufferSizeExt) \
  F(DpruneDense2csr_bufferSizeExt) F(SpruneDense2csrNnz) F(DpruneDense2csrNnz) F(SpruneDense2csr) \
  F(DpruneDense2csr) \
  F2(SpruneDense2csrByPercentage_bufferSize, SpruneDense2csrByPercentage_bufferSizeExt) \
  F2(DpruneDense2csrByPercentage_bufferSize, DpruneDense2csrByPercentage_bufferSizeExt) \
  F(SpruneDense2csrByPercentage_bufferSizeExt) F(DpruneDense2csrByPercentage_bufferSizeExt) \
  F(SpruneDense2csrNnzByPercentage) F(DpruneDense2csrNnzByPercentage) \
  F(SpruneDense2csrByPercentage) F(DpruneDense2csrByPercentage) F4(nnz_compress) \
  F2(SpruneCsr2csr_bufferSize, SpruneCsr2csr_bufferSizeExt) \
  F2(DpruneCsr2csr_bufferSize, DpruneCsr2csr_bufferSizeExt) F(SpruneCsr2csr_bufferSizeExt) \
  F(DpruneCsr2csr_bufferSizeExt) F(SpruneCsr2csrNnz) F(DpruneCsr2csrNnz) F(SpruneCsr2csr) \
  F(DpruneCsr2csr) \
  F2(SpruneCsr2csrByPercentage_bufferSize, SpruneCsr2csrByPercentage_bufferSizeExt) \
  F2(DpruneCsr2csrByPercentage_bufferSize, DpruneCsr2csrByPercentage_bufferSizeExt) \
  F(SpruneCsr2csrByPercentage_bufferSizeExt) F(DpruneCsr2csrByPercentage_bufferSizeExt) \
  F(SpruneCsr2csrNnzByPercentage) F(DpruneCsr2csrNnzByPercentage) F(SpruneCsr2csrByPercentage) \
  F(DpruneCsr2csrByPercentage) F(CreateIdentityPermutation) F4(csru2csr_bufferSizeExt) \
  F4(csru2csr) F4(csr2csru) F4(csrcolor) F4(nnz) F(Xcsr2bsrNnz) F(Xcsr2coo) F4(gebsr2gebsc) \
  F(Xcsr2gebsrNnz) F4(csr2gebsr) F4(csr2bsr) F4(bsr2csr) F4(gebsr2csr) F(Xcoo2csr) \
  F4(gebsr2gebsr_bufferSize) F(Xgebsr2gebsrNnz) F4(gebsr2gebsr)

#define HIPTHRU_HIPSPARSE_HANDLE_(x, Pointee) HIPTHRU_ON_NAME_(TYPE, hipsparse##x, cusparse##x, )
#define HIPTHRU_HIPSPARSE_T_(x) HIPTHRU_ON_NAME_(TYPE, hipsparse##x, cusparse##x, )
#define HIPTHRU_HIPSPARSE_C_(x) HIPTHRU_ON_NAME_(CONSTANT, HIPSPARSE_##x, CUSPARSE_##x, )
#define HIPTHRU_HIPSPARSE_C2_(x, y) HIPTHRU_ON_NAME_(CONSTANT, HIPSPARSE_##x, CUSPARSE_##y, )
#define HIPTHRU_HIPSPARSE_F_(x) HIPTHRU_ON_NAME_(FUNCTION, hipsparse##x, cusparse##x, )
#define HIPTHRU_HIPSPARSE_F2_(x, y) HIPTHRU_ON_NAME_(FUNCTION, hipsparse##x, cusparse##y, )
#define HIPTHRU_HIPSPARSE_F4_(x) \
  HIPTHRU_HIPSPARSE_F_(S##x) HIPTHRU_HIPSPARSE_F_(D##x) \
  HIPTHRU_HIPSPARSE_F_(C##x) HIPTHRU_HIPSPARSE_F_(Z##x)
#define HIPTHRU_HIPSPARSE_NAMES_ \
  HIPTHRU_HIPSPARSE_LIST_(HIPTHRU_HIPSPARSE_T_, HIPTHRU_HIPSPARSE_C_, HIPTHRU_HIPSPARSE_C2_, \
                          HIPTHRU_HIPSPARSE_F_, HIPTHRU_HIPSPARSE_F2_, HIPTHRU_HIPSPARSE_F4_)

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_NAMES_H_
