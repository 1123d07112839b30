// clang-format off
// rocSOLVER's sparse refactorisation, in single and double precision.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_FORMS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_FORMS_H_

#include <rocsolver/nvidia_detail/refactorisation.h>

// A matrix as parameters, and as the argument of a routine.
#define HIPTHRU_ROC_ARRAYS_(Real, M) rocblas_int* ptr##M, rocblas_int* ind##M, Real* val##M
#define HIPTHRU_ROC_CSR_(Real, M) \
  rocblas_int nnz##M, rocblas_int* ptr##M, rocblas_int* ind##M, Real* val##M
#define HIPTHRU_ROC_CSR_OF_(nonzeros, M) hipthru_detail_csr_of(nonzeros, ptr##M, ind##M, val##M)
#define HIPTHRU_ROC_GIVEN_(nonzeros, M) \
  hipthru_detail_csr_is_given(hipthru_detail_csr_of(nonzeros, ptr##M, ind##M, val##M))

#define HIPTHRU_ROC_REFACTOR_(name, type, parameters, ...) \
  HIPTHRU_DENSE_API_ rocblas_status name(rocblas_handle handle, rocblas_int n, \
      HIPTHRU_SOLVER_LIST_ parameters) { \
    hipthru_detail_solver solver = hipthru_detail_rocsolver_start(handle, type), *call = &solver; \
    __VA_ARGS__; \
    return hipthru_detail_rocsolver_end(call); \
  }

#define HIPTHRU_ROC_REFACTORISATION_(prefix, Real, type) \
  HIPTHRU_ROC_REFACTOR_(prefix##sumlu, type, (HIPTHRU_ROC_CSR_(Real, L), \
      HIPTHRU_ROC_CSR_(Real, U), HIPTHRU_ROC_ARRAYS_(Real, T)), \
    if (hipthru_detail_begin_refactor(call, n >= 0 && nnzL >= n && nnzU >= 0, n == 0, \
            HIPTHRU_ROC_GIVEN_(nnzL, L) && HIPTHRU_ROC_GIVEN_(nnzU, U) && \
            HIPTHRU_ROC_GIVEN_(nnzL - n + nnzU, T))) \
      hipthru_detail_sumlu(call, n, HIPTHRU_ROC_CSR_OF_(nnzL, L), HIPTHRU_ROC_CSR_OF_(nnzU, U), \
          HIPTHRU_ROC_CSR_OF_(nnzL - n + nnzU, T))) \
  HIPTHRU_ROC_REFACTOR_(prefix##splitlu, type, (HIPTHRU_ROC_CSR_(Real, T), \
      HIPTHRU_ROC_ARRAYS_(Real, L), HIPTHRU_ROC_ARRAYS_(Real, U)), \
    if (hipthru_detail_begin_refactor(call, n >= 0 && nnzT >= 0, n == 0, \
            HIPTHRU_ROC_GIVEN_(nnzT, T) && HIPTHRU_ROC_GIVEN_(n, L) && \
            HIPTHRU_ROC_GIVEN_(nnzT, U))) \
      hipthru_detail_splitlu(call, n, HIPTHRU_ROC_CSR_OF_(nnzT, T), HIPTHRU_ROC_CSR_OF_(0, L), \
          HIPTHRU_ROC_CSR_OF_(0, U))) \
  HIPTHRU_ROC_REFACTOR_(prefix##analysis, type, \
    (rocblas_int nrhs, HIPTHRU_ROC_CSR_(Real, M), HIPTHRU_ROC_CSR_(Real, T), rocblas_int* pivP, \
        rocblas_int* pivQ, Real* B, \
     rocblas_int ldb, rocsolver_rfinfo rfinfo), \
    if (hipthru_detail_begin_refactor(call, n >= 0 && nrhs >= 0 && nnzM >= 0 && nnzT >= 0 && \
        ldb >= n, n == 0, \
            rfinfo && pivQ && (pivP || rfinfo->mode != rocsolver_rfinfo_mode_lu) && \
            (B || nrhs == 0) && \
            HIPTHRU_ROC_GIVEN_(nnzM, M) && HIPTHRU_ROC_GIVEN_(nnzT, T))) \
      hipthru_detail_analyse(call, n, HIPTHRU_ROC_CSR_OF_(nnzM, M), HIPTHRU_ROC_CSR_OF_(nnzT, T), \
          pivP, pivQ, rfinfo)) \
  HIPTHRU_ROC_REFACTOR_(prefix##refactlu, type, \
    (HIPTHRU_ROC_CSR_(Real, A), HIPTHRU_ROC_CSR_(Real, T), rocblas_int* pivP, rocblas_int* pivQ, \
        rocsolver_rfinfo rfinfo), \
    hipthru_detail_refactor(call, rocsolver_rfinfo_mode_lu, n, HIPTHRU_ROC_CSR_OF_(nnzA, A), \
        HIPTHRU_ROC_CSR_OF_(nnzT, T), \
                            pivP && pivQ, rfinfo)) \
  HIPTHRU_ROC_REFACTOR_(prefix##refactchol, type, \
    (HIPTHRU_ROC_CSR_(Real, A), HIPTHRU_ROC_CSR_(Real, T), rocblas_int* pivQ, \
        rocsolver_rfinfo rfinfo), \
    hipthru_detail_refactor(call, rocsolver_rfinfo_mode_cholesky, n, HIPTHRU_ROC_CSR_OF_(nnzA, A), \
        HIPTHRU_ROC_CSR_OF_(nnzT, T), \
                            !!pivQ, rfinfo)) \
  HIPTHRU_ROC_REFACTOR_(prefix##solve, type, \
    (rocblas_int nrhs, HIPTHRU_ROC_CSR_(Real, T), rocblas_int* pivP, rocblas_int* pivQ, Real* B, \
        rocblas_int ldb, rocsolver_rfinfo rfinfo), \
    hipthru_detail_refactor_solve(call, n, nrhs, HIPTHRU_ROC_CSR_OF_(nnzT, T), pivP, pivQ, B, ldb, \
        rfinfo))

HIPTHRU_ROC_REFACTORISATION_(rocsolver_scsrrf_, float, CUDA_R_32F)
HIPTHRU_ROC_REFACTORISATION_(rocsolver_dcsrrf_, double, CUDA_R_64F)

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_REFACTORISATION_FORMS_H_
