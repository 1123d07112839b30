// The Cholesky factorisation, and the solves and inverses that come from it.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CHOLESKY_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CHOLESKY_H_

#include <hipsolver/nvidia_detail/call.h>

#define HIPTHRU_SOLVER_ON_TRIANGLE_(name, cuda)                                              \
  static inline void name(hipthru_detail_solver* call, int uplo, int n, void* A, int lda,    \
                          int* info) {                                                       \
    if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n, !n, !!A, \
                                     &info))                                                 \
      return;                                                                                \
    HIPTHRU_SOLVER_RUN_(                                                                     \
        cuda, cuda, ((cublasFillMode_t)uplo, n, (Element_*)A, lda, &elements),               \
        ((cublasFillMode_t)uplo, n, (Element_*)A, lda, (Element_*)buffer, elements, info))   \
  }
HIPTHRU_SOLVER_ON_TRIANGLE_(hipthru_detail_potrf, potrf)
HIPTHRU_SOLVER_ON_TRIANGLE_(hipthru_detail_unchecked_potri, potri)
HIPTHRU_SOLVER_ON_TRIANGLE_(hipthru_detail_lauum, lauum)
#undef HIPTHRU_SOLVER_ON_TRIANGLE_

// cuSOLVER does not notice a singular factor, which AMD reports and leaves as it is.
static inline void hipthru_detail_potri(hipthru_detail_solver* call, int uplo, int n, void* A,
                                        int lda, int* info) {
  if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n, !n, !!A, &info))
    return;
  const void* factor = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, n, n, A, lda);
  hipthru_detail_find_zero_pivot(&call->work, n, hipthru_detail_single(A, call->type), lda, info,
                                 1);
  hipthru_detail_unchecked_potri(call, uplo, n, A, lda, NULL);
  hipthru_detail_solver_undo(call, n, n, factor, A, lda, info);
}

static inline int hipthru_detail_begin_potrs(hipthru_detail_solver* call, int uplo, int n, int nrhs,
                                             const void* A, int lda, const void* B, int ldb,
                                             int** info) {
  return hipthru_detail_solver_begin(call, (unsigned)uplo <= 1,
                                     n >= 0 && nrhs >= 0 && lda >= n && ldb >= n, !n || !nrhs,
                                     A && B, info) &&
         call->mode == hipthru_detail_solver_runs;
}

static inline void hipthru_detail_potrs(hipthru_detail_solver* call, int uplo, int n, int nrhs,
                                        const void* A, int lda, void* B, int ldb, int* info) {
  if (!hipthru_detail_begin_potrs(call, uplo, n, nrhs, A, lda, B, ldb, &info)) return;
  HIPTHRU_SOLVER_CALL_(potrs, potrs, (cublasFillMode_t)uplo, n, nrhs, (const Element_*)A, lda,
                       (Element_*)B, ldb, info)
}

// If A is not positive definite, B stays as it is.
static inline void hipthru_detail_posv(hipthru_detail_solver* call, int uplo, int n, int nrhs,
                                       void* A, int lda, void* B, int ldb, int* info) {
  if (!hipthru_detail_begin_potrs(call, uplo, n, nrhs, A, lda, B, ldb, &info)) return;
  const void* given = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, n, nrhs, B, ldb);
  hipthru_detail_potrf(call, uplo, n, A, lda, info);
  hipthru_detail_potrs(call, uplo, n, nrhs, A, lda, B, ldb, NULL);
  hipthru_detail_solver_undo(call, n, nrhs, given, B, ldb, info);
}

// cuSOLVER's batched forms work in the other triangle, so these two put it back.
static inline void hipthru_detail_potrf_batch(hipthru_detail_solver* call, int uplo, int n,
                                              hipthru_detail_batch A, int lda, int* info,
                                              int count) {
  hipthru_detail_work* work = &call->work;
  const int other = hipthru_detail_other_triangle(uplo);
  if (n == 0 && count > 0) hipthru_detail_clear(work, info, sizeof(int) * count);
  if (count == 0) info = NULL;
  if (!hipthru_detail_solver_begin(call, (unsigned)uplo <= 1, n >= 0 && lda >= n && count >= 0,
                                   !n || !count, A.data && info, &info)) {
    return;
  }
  const hipthru_detail_batch kept = hipthru_detail_duplicate(work, other, n, n, A, lda, count);
  void* matrices = hipthru_detail_pointers(work, A, 0, count);
  if (work->error != cudaSuccess) return;
  HIPTHRU_SOLVER_CALL_(potrfBatched, potrfBatched, (cublasFillMode_t)uplo, n, (Element_**)matrices,
                       lda, info, count)
  hipthru_detail_copy(work, other, n, n, kept, n, A, lda, count);
}

// cuSOLVER takes one column of each B at a time. `info` gets `infos` zeros.
static inline void hipthru_detail_potrs_batch(hipthru_detail_solver* call, int uplo, int n,
                                              int nrhs, hipthru_detail_batch A, int lda,
                                              hipthru_detail_batch B, int ldb, int* info, int infos,
                                              int count) {
  hipthru_detail_work* work = &call->work;
  const int other = hipthru_detail_other_triangle(uplo);
  if (count < 0) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  if (count <= 0) return;
  hipthru_detail_clear(work, info, sizeof(int) * infos);
  if (!hipthru_detail_begin_potrs(call, uplo, n, nrhs, A.data, lda, B.data, ldb, &info)) return;
  const hipthru_detail_batch kept = hipthru_detail_duplicate(work, other, n, n, A, lda, count);
  void* factors = hipthru_detail_pointers(work, A, 0, count);
  const int loans = work->loans;
  for (int64_t column = 0; column < nrhs; ++column, work->loans = loans) {
    void* sides = hipthru_detail_pointers(work, B, column * ldb, count);
    if (work->error != cudaSuccess) return;
    HIPTHRU_SOLVER_CALL_(potrsBatched, potrsBatched, (cublasFillMode_t)uplo, n, 1,
                         (Element_**)factors, lda, (Element_**)sides, ldb, info, count)
  }
  hipthru_detail_copy(work, other, n, n, kept, n, A, lda, count);
}

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CHOLESKY_H_
