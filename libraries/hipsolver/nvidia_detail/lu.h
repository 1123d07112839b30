// The LU and LDL factorisations, and the solves and inverses that come from them.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_LU_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_LU_H_

#include <hipsolver/nvidia_detail/call.h>

// Null pivots mean that no rows are exchanged, here and below.
static inline void hipthru_detail_getrf(hipthru_detail_solver* call, int m, int n, void* A, int lda,
                                        void* pivots, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, m >= 0 && n >= 0 && lda >= m, !m || !n, !!A, &info))
    return;
  HIPTHRU_SOLVER_RUN_(getrf, getrf, (m, n, (Element_*)A, lda, &elements),
                      (m, n, (Element_*)A, lda, (Element_*)buffer, (int*)pivots, info))
}

static inline void hipthru_detail_getrs(hipthru_detail_solver* call, int trans, int n, int nrhs,
                                        const void* A, int lda, const void* pivots, void* B,
                                        int ldb, int* info) {
  if (!hipthru_detail_solver_begin(call, (unsigned)trans <= 2,
                                   n >= 0 && nrhs >= 0 && lda >= n && ldb >= n, !n || !nrhs, A && B,
                                   &info) ||
      call->mode != hipthru_detail_solver_runs) {
    return;
  }
  if (trans == CUBLAS_OP_C) trans = hipthru_detail_solver_adjoint(call);
  HIPTHRU_SOLVER_CALL_(getrs, getrs, (cublasOperation_t)trans, n, nrhs, (const Element_*)A, lda,
                       (const int*)pivots, (Element_*)B, ldb, info)
}

// Leaves the factors in A, and the solution in X, which may be B. If A is singular, X is B's copy.
static inline void hipthru_detail_gesv(hipthru_detail_solver* call, int n, int nrhs, void* A,
                                       int lda, void* pivots, const void* B, int ldb, void* X,
                                       int ldx, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, n >= 0 && nrhs >= 0 && lda >= n && ldb >= n && ldx >= n,
                                   !n || !nrhs, A && B && X, &info)) {
    return;
  }
  if (!pivots) pivots = hipthru_detail_borrow(&call->work, sizeof(int) * n);
  const void* given = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, n, nrhs, B, ldb);
  hipthru_detail_solver_copy(call, hipthru_detail_whole, n, nrhs, given, n, X, ldx);
  hipthru_detail_getrf(call, n, n, A, lda, pivots, info);
  hipthru_detail_getrs(call, CUBLAS_OP_N, n, nrhs, A, lda, pivots, X, ldx, NULL);
  hipthru_detail_solver_undo(call, n, nrhs, given, X, ldx, info);
}

// The inverse from the factors. C may be A, which a singular matrix then leaves as it is.
static inline void hipthru_detail_getri(hipthru_detail_solver* call, int n, const void* A, int lda,
                                        const void* pivots, void* C, int ldc, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, n >= 0 && lda >= n && ldc >= n, !n, A && C, &info))
    return;
  const void* factors = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, n, n, A, lda);
  hipthru_detail_find_zero_pivot(&call->work, n, hipthru_detail_single(factors, call->type), n,
                                 info, 1);
  hipthru_detail_solver_copy(call, hipthru_detail_whole | hipthru_detail_ones, n, n, NULL, 0, C,
                             ldc);
  hipthru_detail_getrs(call, CUBLAS_OP_N, n, n, factors, n, pivots, C, ldc, NULL);
  hipthru_detail_solver_undo(call, n, n, factors, C, ldc, info);
}

static inline void hipthru_detail_sytrf(hipthru_detail_solver* call, int uplo, int n, void* A,
                                        int lda, void* pivots, int* info) {
  if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n, !n, !!A, &info))
    return;
  HIPTHRU_SOLVER_RUN_(sytrf, sytrf, (n, (Element_*)A, lda, &elements),
                      ((cublasFillMode_t)uplo, n, (Element_*)A, lda, (int*)pivots,
                       (Element_*)buffer, elements, info))
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_LU_H_
