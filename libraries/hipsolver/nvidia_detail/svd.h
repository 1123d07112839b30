// The singular value decomposition. A job is one of LAPACK's letters: A, S, O or N.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SVD_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SVD_H_

#include <hipsolver/nvidia_detail/call.h>

// How many singular vectors a job asks for, of a side that has `order`.
static inline int hipthru_detail_vectors_wanted(int job, int order, int least) {
  return job == 'A' ? order : job == 'N' ? 0 : least;
}

static inline int hipthru_detail_begin_svd(hipthru_detail_solver* call, int left_job, int right_job,
                                           int m, int n, const void* A, int lda, const void* S,
                                           const void* U, int ldu, const void* V, int ldv,
                                           int** info) {
  const int has_U = left_job == 'A' || left_job == 'S',
            has_V = right_job == 'A' || right_job == 'S';
  return hipthru_detail_solver_begin(
      call,
      (has_U || left_job == 'N' || left_job == 'O') &&
          (has_V || right_job == 'N' || (right_job == 'O' && left_job != 'O')),
      m >= 0 && n >= 0 && lda >= m && (!has_U || ldu >= m) &&
          (!has_V || ldv >= hipthru_detail_vectors_wanted(right_job, n, m < n ? m : n)),
      !m || !n, A && S && (U || !has_U) && (V || !has_V), info);
}

// V gets the right vectors as rows. cuSOLVER takes no wide matrix, so it is given the adjoint,
// whose left and right vectors are exchanged. Vectors that overwrite A are found elsewhere first.
static inline void hipthru_detail_gesvd(hipthru_detail_solver* call, int left_job, int right_job,
                                        int m, int n, void* A, int lda, void* S, void* U, int ldu,
                                        void* V, int ldv, void* E, int* info) {
  if (!hipthru_detail_begin_svd(call, left_job, right_job, m, n, A, lda, S, U, ldu, V, ldv, &info))
    return;
  if (m >= n && left_job != 'O' && right_job != 'O') {
    HIPTHRU_SOLVER_RUN_(gesvd, gesvd, (m, n, &elements),
                        ((signed char)left_job, (signed char)right_job, m, n, (Element_*)A, lda,
                         (Real_*)S, (Element_*)U, left_job == 'N' ? m : ldu, (Element_*)V,
                         right_job == 'N' ? n : ldv, (Element_*)buffer, elements, (Real_*)E, info))
    return;
  }
  const int least = m < n ? m : n,
            how = m < n ? (int)hipthru_detail_whole_adjoint : (int)hipthru_detail_whole;
  const int columns = hipthru_detail_vectors_wanted(left_job, m, least);
  const int rows = hipthru_detail_vectors_wanted(right_job, n, least);
  const int for_left = left_job == 'O' ? 'S' : left_job,
            for_right = right_job == 'O' ? 'S' : right_job;
  void* left = hipthru_detail_solver_borrow(call, m, columns);
  void* right = hipthru_detail_solver_borrow(call, n, rows);
  if (m < n) {
    hipthru_detail_gesvd(call, for_right, for_left, n, m,
                         hipthru_detail_solver_duplicate(call, how, n, m, A, lda), n, S, right, n,
                         left, m, E, info);
  } else {
    hipthru_detail_gesvd(call, for_left, for_right, m, n, A, lda, S, left, m, right, n, E, info);
  }
  hipthru_detail_solver_copy(call, how, m, columns, left, m, left_job == 'O' ? A : U,
                             left_job == 'O' ? lda : ldu);
  hipthru_detail_solver_copy(call, how, rows, n, right, n, right_job == 'O' ? A : V,
                             right_job == 'O' ? lda : ldv);
}

static inline int hipthru_detail_begin_gesvdj(hipthru_detail_solver* call, int vectors, int m,
                                              int n, const void* A, int lda, const void* S,
                                              const void* U, int ldu, const void* V, int ldv,
                                              const void* jacobi, int** info) {
  const int job = vectors == 0 ? 'N' : vectors == 1 ? 'A' : 0;
  return hipthru_detail_begin_svd(call, jacobi ? job : 0, job, m, n, A, lda, S, U, ldu, V, ldv,
                                  info);
}

// Here V gets them as columns. cuSOLVER wants room for the vectors even if it is to find none.
static inline void hipthru_detail_gesvdj(hipthru_detail_solver* call, int vectors, int economy,
                                         int m, int n, const void* A, int lda, const void* S,
                                         const void* U, int ldu, const void* V, int ldv,
                                         void* jacobi, int* info) {
  if (!hipthru_detail_begin_gesvdj(call, vectors, m, n, A, lda, S, U, ldu, V, ldv, jacobi, &info))
    return;
  if (!vectors) {
    economy = 1;
    U = hipthru_detail_solver_borrow(call, ldu = m, m < n ? m : n);
    V = hipthru_detail_solver_borrow(call, ldv = n, m < n ? m : n);
  }
#define HIPTHRU_ARGUMENTS_ m, n, (Element_*)A, lda, (Real_*)S, (Element_*)U, ldu, (Element_*)V, ldv
  HIPTHRU_SOLVER_RUN_(
      gesvdj, gesvdj,
      ((cusolverEigMode_t)vectors, economy, HIPTHRU_ARGUMENTS_, &elements, (gesvdjInfo_t)jacobi),
      ((cusolverEigMode_t)vectors, economy, HIPTHRU_ARGUMENTS_, (Element_*)buffer, elements, info,
       (gesvdjInfo_t)jacobi))
}

// The matrices lie one after another. cuSOLVER's batched form stops at 32 rows and columns.
static inline void hipthru_detail_gesvdj_batch(hipthru_detail_solver* call, int vectors, int m,
                                               int n, const void* A, int lda, const void* S,
                                               const void* U, int ldu, const void* V, int ldv,
                                               void* jacobi, int* info, int count) {
  if (count < 0) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  if (count <= 0) return;
  if (!info && call->mode == hipthru_detail_solver_runs)
    hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  if (m == 0 || n == 0) hipthru_detail_clear(&call->work, info, sizeof(int) * count);
  if (!hipthru_detail_begin_gesvdj(call, vectors, m, n, A, lda, S, U, ldu, V, ldv, jacobi, &info))
    return;
  if (m > 32 || n > 32) {
    const int type = call->type, loans = call->work.loans;
    const int64_t values = hipthru_detail_real_size(type) * (m < n ? m : n);
    for (int64_t item = 0; item < count; ++item, call->work.loans = loans) {
      hipthru_detail_gesvdj(call, vectors, 0, m, n, hipthru_detail_offset(A, type, item * lda * n),
                            lda, hipthru_detail_offset(S, CUDA_R_8U, item * values),
                            hipthru_detail_offset(U, type, item * ldu * m), ldu,
                            hipthru_detail_offset(V, type, item * ldv * n), ldv, jacobi,
                            (int*)hipthru_detail_offset(info, CUDA_R_32I, item));
    }
    return;
  }
  if (!vectors) {
    U = hipthru_detail_solver_borrow(call, ldu = m, (int64_t)m * count);
    V = hipthru_detail_solver_borrow(call, ldv = n, (int64_t)n * count);
  }
  HIPTHRU_SOLVER_RUN_(
      gesvdjBatched, gesvdjBatched,
      ((cusolverEigMode_t)vectors, HIPTHRU_ARGUMENTS_, &elements, (gesvdjInfo_t)jacobi, count),
      ((cusolverEigMode_t)vectors, HIPTHRU_ARGUMENTS_, (Element_*)buffer, elements, info,
       (gesvdjInfo_t)jacobi, count))
#undef HIPTHRU_ARGUMENTS_
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SVD_H_
