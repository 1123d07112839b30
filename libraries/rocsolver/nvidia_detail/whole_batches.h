// The routines that do a batch of small matrices at once, through cuBLAS. Each says whether it did.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_WHOLE_BATCHES_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_WHOLE_BATCHES_H_

#include <hipblas-common/nvidia_detail/batched_lu.h>
#include <hipblas-common/nvidia_detail/blas_cores.h>
#include <hipsolver/nvidia_detail/cholesky.h>

// The batched kernels give each matrix a few threads, so large ones go faster one at a time.
static inline int hipthru_detail_is_many_small(int n, int count) { return count > 1 && n <= 512; }

// Runs the statements with `blas`, a call of cuBLAS that shares the solver's loans and status.
#define HIPTHRU_ROCSOLVER_WITH_BLAS_(...)                                                     \
  {                                                                                           \
    hipthru_detail_blas blas;                                                                 \
    hipthru_detail_blas_start(&blas, (cublasHandle_t)call->work.handle);                      \
    blas.work = call->work;                                                                   \
    __VA_ARGS__;                                                                              \
    call->work = blas.work;                                                                   \
    if (blas.status != 0) hipthru_detail_solver_note(call, CUSOLVER_STATUS_EXECUTION_FAILED); \
  }

static inline int hipthru_detail_getrf_all(hipthru_detail_solver* call, int m, int n,
                                           hipthru_detail_batch A, int lda,
                                           hipthru_detail_batch pivots, hipthru_detail_batch info,
                                           int count) {
  if (m != n || !hipthru_detail_is_many_small(n, count)) return 0;
  HIPTHRU_ROCSOLVER_WITH_BLAS_(hipthru_detail_getrf_batch(&blas, n, A, lda, (int*)pivots.data,
                                                          pivots.stride, (int*)info.data, count))
  return 1;
}

static inline int hipthru_detail_getrs_all(hipthru_detail_solver* call, int trans, int n, int nrhs,
                                           hipthru_detail_batch A, int lda,
                                           hipthru_detail_batch pivots, hipthru_detail_batch B,
                                           int ldb, int count) {
  int bad_argument = 0;
  if (!hipthru_detail_is_many_small(n, count)) return 0;
  HIPTHRU_ROCSOLVER_WITH_BLAS_(hipthru_detail_getrs_batch(&blas, (cublasOperation_t)trans, n, nrhs,
                                                          A, lda, (int*)pivots.data, pivots.stride,
                                                          B, ldb, &bad_argument, count))
  return 1;
}

// Puts back the duplicate of each matrix whose info reports a failure.
static inline int hipthru_detail_undo_all(hipthru_detail_solver* call, int rows, int columns,
                                          hipthru_detail_batch duplicates, hipthru_detail_batch to,
                                          int ld, hipthru_detail_batch info, int count) {
  hipthru_detail_copy_if(&call->work, hipthru_detail_whole, rows, columns, duplicates, rows, to, ld,
                         count, (int*)info.data);
  return 1;
}

static inline int hipthru_detail_gesv_all(hipthru_detail_solver* call, int n, int nrhs,
                                          hipthru_detail_batch A, int lda,
                                          hipthru_detail_batch pivots, hipthru_detail_batch B,
                                          int ldb, hipthru_detail_batch info, int count) {
  if (!hipthru_detail_getrf_all(call, n, n, A, lda, pivots, info, count)) return 0;
  const hipthru_detail_batch given =
      hipthru_detail_duplicate(&call->work, hipthru_detail_whole, n, nrhs, B, ldb, count);
  hipthru_detail_getrs_all(call, CUBLAS_OP_N, n, nrhs, A, lda, pivots, B, ldb, count);
  return hipthru_detail_undo_all(call, n, nrhs, given, B, ldb, info, count);
}

static inline int hipthru_detail_getri_all(hipthru_detail_solver* call, int n,
                                           hipthru_detail_batch A, int lda,
                                           hipthru_detail_batch pivots, hipthru_detail_batch C,
                                           int ldc, hipthru_detail_batch info, int count) {
  if (!hipthru_detail_is_many_small(n, count)) return 0;
  const hipthru_detail_batch factors =
      hipthru_detail_duplicate(&call->work, hipthru_detail_whole, n, n, A, lda, count);
  HIPTHRU_ROCSOLVER_WITH_BLAS_(hipthru_detail_getri_batch(
      &blas, n, factors, n, (int*)pivots.data, pivots.stride, C, ldc, (int*)info.data, count))
  hipthru_detail_find_zero_pivot(&call->work, n, factors, n, (int*)info.data, count);
  return hipthru_detail_undo_all(call, n, n, factors, C, ldc, info, count);
}

// Solves with triangular matrices on the left, in place of B.
static inline void hipthru_detail_solve_triangles(hipthru_detail_solver* call, int uplo, int trans,
                                                  int diag, int n, int nrhs, hipthru_detail_batch A,
                                                  int lda, hipthru_detail_batch B, int ldb,
                                                  int count) {
  const cuComplex narrow_one = make_cuComplex(1, 0);
  const cuDoubleComplex wide_one = make_cuDoubleComplex(1, 0);
  const void* one =
      hipthru_detail_real_size(call->type) == 8 ? (const void*)&wide_one : (const void*)&narrow_one;
  cublasHandle_t handle = (cublasHandle_t)call->work.handle;
  if (count > 1 || A.is_array || B.is_array) {
    A = hipthru_detail_array(hipthru_detail_pointers(&call->work, A, 0, count), A.type);
    B = hipthru_detail_array(hipthru_detail_pointers(&call->work, B, 0, count), B.type);
  }
  if (call->work.error != cudaSuccess) return;
  const int on_host = hipthru_detail_blas_on_host(handle);
  cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_HOST);
  HIPTHRU_ROCSOLVER_WITH_BLAS_(
      HIPTHRU_BY_TYPE_(call->type, hipthru_detail_rocblas_strsm, hipthru_detail_rocblas_dtrsm,
                       hipthru_detail_rocblas_ctrsm, hipthru_detail_rocblas_ztrsm,
                       blas.status = routine(handle, CUBLAS_SIDE_LEFT, uplo, trans, diag, n, nrhs,
                                             one, A, lda, B, ldb, count)))
  if (!on_host) cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_DEVICE);
}

static inline void hipthru_detail_check_trtri(hipthru_detail_solver* call, int uplo, int diag,
                                              int n, const void* A, int lda, int* info) {
  hipthru_detail_solver_begin(call, (unsigned)uplo <= 1 && (unsigned)diag <= 1, n >= 0 && lda >= n,
                              !n, !!A, &info);
}

// It takes every batch, since cuSOLVER has trtri only in a form that needs host memory.
static inline int hipthru_detail_trtri_all(hipthru_detail_solver* call, int uplo, int diag, int n,
                                           hipthru_detail_batch A, int lda,
                                           hipthru_detail_batch info, int count) {
  hipthru_detail_work* work = &call->work;
  const int is_unit = diag == CUBLAS_DIAG_UNIT;
  const hipthru_detail_batch given =
      hipthru_detail_duplicate(work, hipthru_detail_whole, n, n, A, lda, count);
  const hipthru_detail_batch inverse =
      hipthru_detail_borrow_batch(work, call->type, (int64_t)n * n, count);
  if (is_unit) hipthru_detail_clear(work, info.data, sizeof(int) * count);
  if (!is_unit) hipthru_detail_find_zero_pivot(work, n, A, lda, (int*)info.data, count);
  hipthru_detail_fill(work, hipthru_detail_whole | hipthru_detail_ones, n, n, inverse, n, count);
  hipthru_detail_solve_triangles(call, uplo, CUBLAS_OP_N, diag, n, n, given, n, inverse, n, count);
  hipthru_detail_copy(work,
                      hipthru_detail_triangle(uplo) & ~(is_unit ? hipthru_detail_diagonal : 0), n,
                      n, inverse, n, A, lda, count);
  return hipthru_detail_undo_all(call, n, n, given, A, lda, info, count);
}

static inline int hipthru_detail_potrf_all(hipthru_detail_solver* call, int uplo, int n,
                                           hipthru_detail_batch A, int lda,
                                           hipthru_detail_batch info, int count) {
  if (!hipthru_detail_is_many_small(n, count)) return 0;
  hipthru_detail_potrf_batch(call, uplo, n, A, lda, (int*)info.data, count);
  return 1;
}

static inline int hipthru_detail_potrs_all(hipthru_detail_solver* call, int uplo, int n, int nrhs,
                                           hipthru_detail_batch A, int lda, hipthru_detail_batch B,
                                           int ldb, int count) {
  const int is_lower = uplo == CUBLAS_FILL_MODE_LOWER,
            adjoint = hipthru_detail_solver_adjoint(call);
  if (!hipthru_detail_is_many_small(n, count)) return 0;
  for (int pass = 0; pass < 2; ++pass) {
    hipthru_detail_solve_triangles(call, uplo, pass == is_lower ? adjoint : (int)CUBLAS_OP_N,
                                   CUBLAS_DIAG_NON_UNIT, n, nrhs, A, lda, B, ldb, count);
  }
  return 1;
}

static inline int hipthru_detail_posv_all(hipthru_detail_solver* call, int uplo, int n, int nrhs,
                                          hipthru_detail_batch A, int lda, hipthru_detail_batch B,
                                          int ldb, hipthru_detail_batch info, int count) {
  if (!hipthru_detail_potrf_all(call, uplo, n, A, lda, info, count)) return 0;
  const hipthru_detail_batch given =
      hipthru_detail_duplicate(&call->work, hipthru_detail_whole, n, nrhs, B, ldb, count);
  hipthru_detail_potrs_all(call, uplo, n, nrhs, A, lda, B, ldb, count);
  return hipthru_detail_undo_all(call, n, nrhs, given, B, ldb, info, count);
}

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_WHOLE_BATCHES_H_
