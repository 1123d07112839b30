// Sparse refactorisation, on cuSPARSE.
//
// The pattern of the factors already holds all the fill-in. So an incomplete factorisation within
// that pattern is the complete one.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_H_

#include <rocsolver/nvidia_detail/sparse_patterns.h>

// Starts a call, and says whether it has anything to do.
static inline int hipthru_detail_begin_refactor(hipthru_detail_solver* call, int good_sizes,
                                                int is_empty, int good_pointers) {
  if (!good_sizes) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  if (!good_pointers && !is_empty) hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  if (call->status == 0 && hipthru_detail_in_size_query(call->work.handle))
    call->status = hipthru_detail_only_asked;
  if (call->status != 0 || is_empty) return 0;
  hipthru_detail_solver_set_mode(call, hipthru_detail_solver_runs);
  return 1;
}

// Calls cuSPARSE, unless the call has failed already.
#define HIPTHRU_ROC_SPARSE_(expression)                                           \
  if (call->work.error == cudaSuccess && (expression) != CUSPARSE_STATUS_SUCCESS) \
  hipthru_detail_solver_note(call, CUSOLVER_STATUS_INTERNAL_ERROR)

// One step of the incomplete factorisation of T: `step` ends the names of cuSPARSE's functions.
#define HIPTHRU_ROC_INCOMPLETE_AS_(T_, letter, step, ...)                                       \
  (info->mode == rocsolver_rfinfo_mode_lu                                                       \
       ? cusparse##letter##csrilu02##step(info->sparse, n, factors.nonzeros, info->general,     \
                                          (T_*)factors.values, factors.starts, factors.columns, \
                                          info->lu, __VA_ARGS__)                                \
       : cusparse##letter##csric02##step(info->sparse, n, factors.nonzeros, info->general,      \
                                         (T_*)factors.values, factors.starts, factors.columns,  \
                                         info->cholesky, __VA_ARGS__))
#define HIPTHRU_ROC_INCOMPLETE_(...)                                          \
  HIPTHRU_ROC_SPARSE_(call->type == CUDA_R_32F                                \
                          ? HIPTHRU_ROC_INCOMPLETE_AS_(float, S, __VA_ARGS__) \
                          : HIPTHRU_ROC_INCOMPLETE_AS_(double, D, __VA_ARGS__))

// cuSPARSE keeps part of its analysis in this buffer.
static inline void* hipthru_detail_refactor_buffer(hipthru_detail_solver* call, int n,
                                                   hipthru_detail_csr factors,
                                                   rocsolver_rfinfo info) {
  int bytes = 0;
  HIPTHRU_ROC_SPARSE_(cusparseSetStream(info->sparse, call->work.stream));
  HIPTHRU_ROC_INCOMPLETE_(_bufferSize, &bytes);
  void* buffer = hipthru_detail_kept_block(&info->blocks, 2, (size_t)bytes);
  if (!buffer) hipthru_detail_solver_note(call, CUSOLVER_STATUS_ALLOC_FAILED);
  return buffer;
}

static inline void hipthru_detail_analyse(hipthru_detail_solver* call, int n,
                                          hipthru_detail_csr matrix, hipthru_detail_csr factors,
                                          const int* row_order, const int* column_order,
                                          rocsolver_rfinfo info) {
  info->analysed_mode = 0;
  hipthru_detail_find_sources(call, n, matrix, factors, row_order, column_order, info);
  void* buffer = hipthru_detail_refactor_buffer(call, n, factors, info);
  HIPTHRU_ROC_INCOMPLETE_(_analysis, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer);
  if (call->work.error != cudaSuccess) return;
  info->analysed_mode = info->mode;
  info->n = n;
  info->matrix_nonzeros = matrix.nonzeros;
  info->factor_nonzeros = factors.nonzeros;
}

// AMD reports a missing analysis, or one in the other mode, as an internal error.
static inline void hipthru_detail_require_analysis(hipthru_detail_solver* call, int n,
                                                   hipthru_detail_csr factors,
                                                   rocsolver_rfinfo info, int mode) {
  if (info->analysed_mode != mode || (int)info->mode != mode)
    hipthru_detail_solver_note(call, CUSOLVER_STATUS_INTERNAL_ERROR);
  if (info->n != n || info->factor_nonzeros != factors.nonzeros)
    hipthru_detail_solver_note(call, hipthru_detail_bad_size);
}

static inline void hipthru_detail_refactor(hipthru_detail_solver* call, int mode, int n,
                                           hipthru_detail_csr A, hipthru_detail_csr factors,
                                           int has_orders, rocsolver_rfinfo info) {
  if (!hipthru_detail_begin_refactor(call, n >= 0 && A.nonzeros >= 0 && factors.nonzeros >= 0,
                                     n == 0,
                                     info && has_orders && hipthru_detail_csr_is_given(A) &&
                                         hipthru_detail_csr_is_given(factors))) {
    return;
  }
  hipthru_detail_require_analysis(call, n, factors, info, mode);
  if (info->matrix_nonzeros != A.nonzeros)
    hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  hipthru_detail_solver_gather(call, factors.nonzeros, A.values, info->sources, factors.values);
  void* buffer = hipthru_detail_refactor_buffer(call, n, factors, info);
  HIPTHRU_ROC_INCOMPLETE_(, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer);
}

// Solves with one triangle of T, for each column of `from`, into `to`. Both have n rows and no gap.
static inline void hipthru_detail_solve_sparse_triangle(hipthru_detail_solver* call, int n,
                                                        int nrhs, hipthru_detail_csr factors,
                                                        cusparseFillMode_t fill,
                                                        cusparseDiagType_t diagonal,
                                                        cusparseOperation_t trans, void* from,
                                                        void* to, cusparseHandle_t sparse) {
  const cudaDataType_t type = (cudaDataType_t)call->type;
  const float narrow_one = 1;
  const double wide_one = 1;
  const void* one = type == CUDA_R_32F ? (const void*)&narrow_one : (const void*)&wide_one;
  cusparseSpMatDescr_t triangle = NULL;
  cusparseDnMatDescr_t given = NULL, found = NULL;
  cusparseSpSMDescr_t plan = NULL;
  size_t bytes = 0;
  HIPTHRU_ROC_SPARSE_(cusparseCreateCsr(&triangle, n, n, factors.nonzeros, factors.starts,
                                        factors.columns, factors.values, CUSPARSE_INDEX_32I,
                                        CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, type));
  HIPTHRU_ROC_SPARSE_(
      cusparseSpMatSetAttribute(triangle, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  HIPTHRU_ROC_SPARSE_(
      cusparseSpMatSetAttribute(triangle, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  HIPTHRU_ROC_SPARSE_(cusparseCreateDnMat(&given, n, nrhs, n, from, type, CUSPARSE_ORDER_COL));
  HIPTHRU_ROC_SPARSE_(cusparseCreateDnMat(&found, n, nrhs, n, to, type, CUSPARSE_ORDER_COL));
  HIPTHRU_ROC_SPARSE_(cusparseSpSM_createDescr(&plan));
#define HIPTHRU_ARGUMENTS_                                                            \
  sparse, trans, CUSPARSE_OPERATION_NON_TRANSPOSE, one, triangle, given, found, type, \
      CUSPARSE_SPSM_ALG_DEFAULT, plan
  HIPTHRU_ROC_SPARSE_(cusparseSpSM_bufferSize(HIPTHRU_ARGUMENTS_, &bytes));
  void* buffer = hipthru_detail_borrow(&call->work, bytes);
  HIPTHRU_ROC_SPARSE_(cusparseSpSM_analysis(HIPTHRU_ARGUMENTS_, buffer));
  HIPTHRU_ROC_SPARSE_(cusparseSpSM_solve(HIPTHRU_ARGUMENTS_));
#undef HIPTHRU_ARGUMENTS_
  if (plan) cusparseSpSM_destroyDescr(plan);
  if (found) cusparseDestroyDnMat(found);
  if (given) cusparseDestroyDnMat(given);
  if (triangle) cusparseDestroySpMat(triangle);
}

static inline void hipthru_detail_refactor_solve(hipthru_detail_solver* call, int n, int nrhs,
                                                 hipthru_detail_csr factors, const int* row_order,
                                                 const int* column_order, void* B, int ldb,
                                                 rocsolver_rfinfo info) {
  const int is_lu = info && info->mode == rocsolver_rfinfo_mode_lu, type = call->type;
  if (!hipthru_detail_begin_refactor(call, n >= 0 && nrhs >= 0 && factors.nonzeros >= 0 && ldb >= n,
                                     n == 0 || nrhs == 0,
                                     info && B && column_order && (row_order || !is_lu) &&
                                         hipthru_detail_csr_is_given(factors))) {
    return;
  }
  hipthru_detail_require_analysis(call, n, factors, info, info->mode);
  HIPTHRU_ROC_SPARSE_(cusparseSetStream(info->sparse, call->work.stream));
  void* ordered = hipthru_detail_solver_borrow(call, n, nrhs);
  void* halfway = hipthru_detail_solver_borrow(call, n, nrhs);
  for (int64_t j = 0; j < nrhs; ++j) {
    hipthru_detail_solver_gather(call, n, hipthru_detail_offset(B, type, j * ldb),
                                 is_lu ? row_order : column_order,
                                 hipthru_detail_offset(ordered, type, j * n));
  }
  hipthru_detail_solve_sparse_triangle(
      call, n, nrhs, factors, CUSPARSE_FILL_MODE_LOWER,
      is_lu ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT,
      CUSPARSE_OPERATION_NON_TRANSPOSE, ordered, halfway, info->sparse);
  hipthru_detail_solve_sparse_triangle(
      call, n, nrhs, factors, is_lu ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER,
      CUSPARSE_DIAG_TYPE_NON_UNIT,
      is_lu ? CUSPARSE_OPERATION_NON_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE, halfway, ordered,
      info->sparse);
  for (int64_t j = 0; j < nrhs; ++j) {
    hipthru_detail_solver_gather(call, n, hipthru_detail_offset(ordered, type, j * n),
                                 info->inverse_of_q, hipthru_detail_offset(B, type, j * ldb));
  }
}

#undef HIPTHRU_ROC_SPARSE_
#undef HIPTHRU_ROC_INCOMPLETE_AS_
#undef HIPTHRU_ROC_INCOMPLETE_

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_H_
