// The QR and LQ factorisations, their Q, and least squares.
//
// cuSOLVER has no LQ. A's is the adjoint of the QR factorisation of A's adjoint, with the same
// scalar factors.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_QR_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_QR_H_

#include <hipsolver/nvidia_detail/lu.h>

static inline int hipthru_detail_begin_qr(hipthru_detail_solver* call, int m, int n, const void* A,
                                          int lda, const void* tau, int** info) {
  return hipthru_detail_solver_begin(call, 1, m >= 0 && n >= 0 && lda >= m, !m || !n, A && tau,
                                     info);
}

static inline void hipthru_detail_geqrf(hipthru_detail_solver* call, int m, int n, void* A, int lda,
                                        void* tau, int* info) {
  if (!hipthru_detail_begin_qr(call, m, n, A, lda, tau, &info)) return;
  HIPTHRU_SOLVER_RUN_(geqrf, geqrf, (m, n, (Element_*)A, lda, &elements),
                      (m, n, (Element_*)A, lda, (Element_*)tau, (Element_*)buffer, elements, info))
}

// Runs the statement on `adjoint`, which is n by m, in place of A.
#define HIPTHRU_SOLVER_ON_ADJOINT_(...)                                                  \
  void* adjoint =                                                                        \
      hipthru_detail_solver_duplicate(call, hipthru_detail_whole_adjoint, n, m, A, lda); \
  __VA_ARGS__;                                                                           \
  hipthru_detail_solver_copy(call, hipthru_detail_whole_adjoint, m, n, adjoint, n, A, lda)

static inline void hipthru_detail_gelqf(hipthru_detail_solver* call, int m, int n, void* A, int lda,
                                        void* tau, int* info) {
  if (!hipthru_detail_begin_qr(call, m, n, A, lda, tau, &info)) return;
  HIPTHRU_SOLVER_ON_ADJOINT_(hipthru_detail_geqrf(call, n, m, adjoint, n, tau, info));
}

static inline void hipthru_detail_orgqr(hipthru_detail_solver* call, int m, int n, int k, void* A,
                                        int lda, const void* tau, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, k >= 0 && n >= k && m >= n && lda >= m, !n,
                                   A && (tau || !k), &info))
    return;
  if (k == 0) {
    hipthru_detail_solver_copy(call, hipthru_detail_whole | hipthru_detail_ones, m, n, NULL, 0, A,
                               lda);
    hipthru_detail_clear(&call->work, info, sizeof(int));
    return;
  }
  HIPTHRU_SOLVER_RUN_(
      orgqr, ungqr, (m, n, k, (Element_*)A, lda, (const Element_*)tau, &elements),
      (m, n, k, (Element_*)A, lda, (const Element_*)tau, (Element_*)buffer, elements, info))
}

static inline void hipthru_detail_orglq(hipthru_detail_solver* call, int m, int n, int k, void* A,
                                        int lda, const void* tau, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, k >= 0 && m >= k && n >= m && lda >= m, !m,
                                   A && (tau || !k), &info))
    return;
  HIPTHRU_SOLVER_ON_ADJOINT_(hipthru_detail_orgqr(call, n, m, k, adjoint, n, tau, info));
}

// Q is applied as it is, or as its adjoint.
static inline int hipthru_detail_can_apply(const hipthru_detail_solver* call, int side, int trans) {
  return (unsigned)side <= 1 &&
         (trans == CUBLAS_OP_N || trans == hipthru_detail_solver_adjoint(call));
}

static inline int hipthru_detail_begin_apply(hipthru_detail_solver* call, int side, int trans,
                                             int m, int n, int k, int good_lda, int good_pointers,
                                             int ldc, int** info) {
  return hipthru_detail_solver_begin(
      call, hipthru_detail_can_apply(call, side, trans),
      m >= 0 && n >= 0 && k >= 0 && k <= (side ? n : m) && good_lda && ldc >= m, !m || !n || !k,
      good_pointers, info);
}

static inline void hipthru_detail_ormqr(hipthru_detail_solver* call, int side, int trans, int m,
                                        int n, int k, const void* A, int lda, const void* tau,
                                        void* C, int ldc, int* info) {
  if (!hipthru_detail_begin_apply(call, side, trans, m, n, k, lda >= (side ? n : m), A && tau && C,
                                  ldc, &info))
    return;
#define HIPTHRU_ARGUMENTS_                                                             \
  (cublasSideMode_t) side, (cublasOperation_t)trans, m, n, k, (const Element_*)A, lda, \
      (const Element_*)tau, (Element_*)C, ldc
  HIPTHRU_SOLVER_RUN_(ormqr, unmqr, (HIPTHRU_ARGUMENTS_, &elements),
                      (HIPTHRU_ARGUMENTS_, (Element_*)buffer, elements, info))
#undef HIPTHRU_ARGUMENTS_
}

static inline void hipthru_detail_ormlq(hipthru_detail_solver* call, int side, int trans, int m,
                                        int n, int k, const void* A, int lda, const void* tau,
                                        void* C, int ldc, int* info) {
  const int order = side ? n : m;
  if (!hipthru_detail_begin_apply(call, side, trans, m, n, k, lda >= k, A && tau && C, ldc, &info))
    return;
  hipthru_detail_ormqr(
      call, side, trans ? (int)CUBLAS_OP_N : hipthru_detail_solver_adjoint(call), m, n, k,
      hipthru_detail_solver_duplicate(call, hipthru_detail_whole_adjoint, order, k, A, lda), order,
      tau, C, ldc, info);
}

// The least-squares solution, or the shortest one, in place of B. A keeps its factors. If A lacks
// full rank, B stays as it is.
static inline void hipthru_detail_gels(hipthru_detail_solver* call, int trans, int m, int n,
                                       int nrhs, void* A, int lda, void* B, int ldb, int* info) {
  const int wide = m < n, most = wide ? n : m, least = wide ? m : n;
  const int adjoint = hipthru_detail_solver_adjoint(call);
  if (!hipthru_detail_solver_begin(call, trans == CUBLAS_OP_N || trans == adjoint,
                                   least >= 0 && nrhs >= 0 && lda >= m && ldb >= most,
                                   !least || !nrhs, A && B, &info)) {
    if (B) hipthru_detail_solver_copy(call, hipthru_detail_whole, most, nrhs, NULL, 0, B, ldb);
    return;
  }
  const int ld = wide ? most : lda;
  void* tall =
      wide ? hipthru_detail_solver_duplicate(call, hipthru_detail_whole_adjoint, n, m, A, lda) : A;
  void* tau = hipthru_detail_solver_borrow(call, least, 1);
  const void* given =
      hipthru_detail_solver_duplicate(call, hipthru_detail_whole, most, nrhs, B, ldb);
  hipthru_detail_geqrf(call, most, least, tall, ld, tau, NULL);
  if (wide) hipthru_detail_solver_copy(call, hipthru_detail_whole_adjoint, m, n, tall, ld, A, lda);

  // With zeros below it, R is its own LU factorisation. So getrs solves with it, and hipSOLVER
  // need not link cuBLAS.
  void* upper = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, least, least, tall, ld);
  hipthru_detail_solver_copy(call, hipthru_detail_below, least, least, NULL, 0, upper, least);
  hipthru_detail_find_zero_pivot(&call->work, least, hipthru_detail_single(upper, call->type),
                                 least, info, 1);
  if (wide == (trans != CUBLAS_OP_N)) {
    hipthru_detail_ormqr(call, CUBLAS_SIDE_LEFT, adjoint, most, nrhs, least, tall, ld, tau, B, ldb,
                         NULL);
    hipthru_detail_getrs(call, CUBLAS_OP_N, least, nrhs, upper, least, NULL, B, ldb, NULL);
  } else {
    hipthru_detail_getrs(call, adjoint, least, nrhs, upper, least, NULL, B, ldb, NULL);
    hipthru_detail_solver_copy(call, hipthru_detail_whole, most - least, nrhs, NULL, 0,
                               hipthru_detail_offset(B, call->type, least), ldb);
    hipthru_detail_ormqr(call, CUBLAS_SIDE_LEFT, CUBLAS_OP_N, most, nrhs, least, tall, ld, tau, B,
                         ldb, NULL);
  }
  hipthru_detail_solver_undo(call, most, nrhs, given, B, ldb, info);
}

// The same, where B has m rows and X has n.
static inline void hipthru_detail_gels_into(hipthru_detail_solver* call, int m, int n, int nrhs,
                                            void* A, int lda, void* B, int ldb, void* X, int ldx,
                                            int* info) {
  const int most = m < n ? n : m;
  if (X == B && ldx == ldb && ldb >= most) {
    hipthru_detail_gels(call, CUBLAS_OP_N, m, n, nrhs, A, lda, B, ldb, info);
  } else if (hipthru_detail_solver_begin(
                 call, 1, m >= 0 && n >= 0 && nrhs >= 0 && lda >= m && ldb >= m && ldx >= n,
                 !n || !nrhs, X && (!m || (A && B)), &info)) {
    void* both = hipthru_detail_solver_borrow(call, most, nrhs);
    hipthru_detail_solver_copy(call, hipthru_detail_whole, m, nrhs, B, ldb, both, most);
    hipthru_detail_gels(call, CUBLAS_OP_N, m, n, nrhs, A, lda, both, most, info);
    hipthru_detail_solver_copy(call, hipthru_detail_whole, n, nrhs, both, most, X, ldx);
  }
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_QR_H_
