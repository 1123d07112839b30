// The reductions to bidiagonal and tridiagonal form, and their orthogonal factors.
//
// cuSOLVER writes between the columns while it forms a factor, so it is given a copy with no gaps.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_REDUCTIONS_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_REDUCTIONS_H_

#include <hipsolver/nvidia_detail/qr.h>

// cuSOLVER takes no wide matrix. Its reduction is that of the adjoint, with Q and P exchanged.
static inline void hipthru_detail_gebrd(hipthru_detail_solver* call, int m, int n, void* A, int lda,
                                        void* D, void* E, void* tauq, void* taup, int* info) {
  if (!hipthru_detail_solver_begin(call, 1, m >= 0 && n >= 0 && lda >= m, !m || !n,
                                   A && D && tauq && taup && (E || m == 1 || n == 1), &info)) {
    return;
  }
  if (m < n) {
    HIPTHRU_SOLVER_ON_ADJOINT_(
        hipthru_detail_gebrd(call, n, m, adjoint, n, D, E, taup, tauq, info));
    return;
  }
  // cuSOLVER's E has n elements, and AMD's one fewer.
  const size_t real_size = (size_t)hipthru_detail_real_size(call->type);
  void* longer = hipthru_detail_borrow(&call->work, real_size * n);
  HIPTHRU_SOLVER_RUN_(gebrd, gebrd, (m, n, &elements),
                      (m, n, (Element_*)A, lda, (Real_*)D, (Real_*)longer, (Element_*)tauq,
                       (Element_*)taup, (Element_*)buffer, elements, info))
  const int real_type = real_size == 8 ? CUDA_R_64F : CUDA_R_32F;
  hipthru_detail_copy(&call->work, hipthru_detail_whole, n - 1, 1,
                      hipthru_detail_single(longer, real_type), n,
                      hipthru_detail_single(E, real_type), n, 1);
}

// The left side is Q, and the right side is the adjoint of P.
static inline void hipthru_detail_orgbr(hipthru_detail_solver* call, int side, int m, int n, int k,
                                        void* A, int lda, const void* tau, int* info) {
  const int order = side ? n : m, vectors = side ? m : n;
  if (!hipthru_detail_solver_begin(call, (unsigned)side <= 1,
                                   k >= 0 && vectors <= order &&
                                       vectors >= (k < order ? k : order) && vectors >= 0 &&
                                       lda >= m,
                                   !m || !n, A && (tau || !k), &info)) {
    return;
  }
  void* packed = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, m, n, A, lda);
  HIPTHRU_SOLVER_RUN_(
      orgbr, ungbr,
      ((cublasSideMode_t)side, m, n, k, (Element_*)packed, m, (const Element_*)tau, &elements),
      ((cublasSideMode_t)side, m, n, k, (Element_*)packed, m, (const Element_*)tau,
       (Element_*)buffer, elements, info))
  hipthru_detail_solver_copy(call, hipthru_detail_whole, m, n, packed, m, A, lda);
}

static inline void hipthru_detail_sytrd(hipthru_detail_solver* call, int uplo, int n, void* A,
                                        int lda, void* D, void* E, void* tau, int* info) {
  if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n, !n,
                                   A && D && (n == 1 || (E && tau)), &info))
    return;
#define HIPTHRU_ARGUMENTS_ \
  (cublasFillMode_t) uplo, n, (Element_*)A, lda, (Real_*)D, (Real_*)E, (Element_*)tau
  HIPTHRU_SOLVER_KEEP_TRIANGLE_(
      1, A, lda,
      HIPTHRU_SOLVER_RUN_(sytrd, hetrd, (HIPTHRU_ARGUMENTS_, &elements),
                          (HIPTHRU_ARGUMENTS_, (Element_*)buffer, elements, info)))
#undef HIPTHRU_ARGUMENTS_
}

static inline void hipthru_detail_orgtr(hipthru_detail_solver* call, int uplo, int n, void* A,
                                        int lda, const void* tau, int* info) {
  if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n, !n,
                                   A && (tau || n == 1), &info))
    return;
  void* packed = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, n, n, A, lda);
  HIPTHRU_SOLVER_RUN_(
      orgtr, ungtr,
      ((cublasFillMode_t)uplo, n, (Element_*)packed, n, (const Element_*)tau, &elements),
      ((cublasFillMode_t)uplo, n, (Element_*)packed, n, (const Element_*)tau, (Element_*)buffer,
       elements, info))
  hipthru_detail_solver_copy(call, hipthru_detail_whole, n, n, packed, n, A, lda);
}

static inline void hipthru_detail_ormtr(hipthru_detail_solver* call, int side, int uplo, int trans,
                                        int m, int n, void* A, int lda, void* tau, void* C, int ldc,
                                        int* info) {
  const int order = side ? n : m;
  if ((unsigned)uplo > 1) hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  if (!hipthru_detail_begin_apply(call, side, trans, m, n, order > 0 ? order - 1 : 0, lda >= order,
                                  A && tau && C, ldc, &info))
    return;
#define HIPTHRU_ARGUMENTS_                                                                       \
  (cublasSideMode_t) side, (cublasFillMode_t)uplo, (cublasOperation_t)trans, m, n, (Element_*)A, \
      lda, (Element_*)tau, (Element_*)C, ldc
  HIPTHRU_SOLVER_RUN_(ormtr, unmtr, (HIPTHRU_ARGUMENTS_, &elements),
                      (HIPTHRU_ARGUMENTS_, (Element_*)buffer, elements, info))
#undef HIPTHRU_ARGUMENTS_
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_REDUCTIONS_H_
