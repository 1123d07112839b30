// hipBLAS's LAPACK routines. cuBLAS has them only for arrays of pointers, so the plain and strided
// forms list their matrices for it.
//
// Where `info` is on the host, it gets 0 or the negated place of a bad argument.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATIONS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATIONS_H_

#include <hipblas-common/nvidia_detail/batched_lu.h>
#include <hipblas/nvidia_detail/status.h>
#include <hipblas/nvidia_detail/types.h>

// Starts the call, and says whether it has anything to do. `bad` is the place of its first bad
// argument, or 0.
static inline int hipthru_detail_lapack_start(hipthru_detail_blas* call, hipblasHandle_t handle,
                                              int bad, int* info, int is_empty) {
  hipthru_detail_blas_start(call, (cublasHandle_t)handle);
  if (call->status != 0) return 0;
  if (info) *info = -bad;
  if (!info || bad != 0) call->status = HIPBLAS_STATUS_INVALID_VALUE;
  return call->status == 0 && !is_empty;
}

static inline hipblasStatus_t hipthru_detail_lapack_end(const hipthru_detail_blas* call) {
  return hipthru_detail_hipblas_status_of(hipthru_detail_blas_status(call));
}

// Here and in getri, `info` is on the device and has a number for each matrix.
static inline hipblasStatus_t hipthru_detail_hipblas_getrf(hipblasHandle_t handle, int n,
                                                           hipthru_detail_batch A, int lda,
                                                           int* ipiv, int64_t stride, int* info,
                                                           int count) {
  hipthru_detail_blas call;
  int unused = 0;
  const int bad = n < 0 || lda < n || count < 0 || (count > 0 && (!info || (n > 0 && !A.data)));
  if (hipthru_detail_lapack_start(&call, handle, bad, &unused, count == 0)) {
    if (n == 0) hipthru_detail_clear(hipthru_detail_blas_work(&call), info, sizeof(int) * count);
    if (n > 0) hipthru_detail_getrf_batch(&call, n, A, lda, ipiv, stride, info, count);
  }
  return hipthru_detail_lapack_end(&call);
}

static inline hipblasStatus_t hipthru_detail_hipblas_getri(hipblasHandle_t handle, int n,
                                                           hipthru_detail_batch A, int lda,
                                                           int* ipiv, hipthru_detail_batch C,
                                                           int ldc, int* info, int count) {
  hipthru_detail_blas call;
  int unused = 0;
  const int bad = n < 0 || lda < n || ldc < n || count < 0 ||
                  (count > 0 && (!info || (n > 0 && (!A.data || !C.data))));
  if (hipthru_detail_lapack_start(&call, handle, bad, &unused, count == 0)) {
    if (n == 0) hipthru_detail_clear(hipthru_detail_blas_work(&call), info, sizeof(int) * count);
    if (n > 0) hipthru_detail_getri_batch(&call, n, A, lda, ipiv, n, C, ldc, info, count);
  }
  return hipthru_detail_lapack_end(&call);
}

// `strides` is 1 in the strided form, where each operand's stride takes a place too.
static inline hipblasStatus_t hipthru_detail_hipblas_getrs(hipblasHandle_t handle,
                                                           hipblasOperation_t trans, int n,
                                                           int nrhs, hipthru_detail_batch A,
                                                           int lda, const int* ipiv, int64_t stride,
                                                           hipthru_detail_batch B, int ldb,
                                                           int* info, int count, int strides) {
  hipthru_detail_blas call;
  const int least = n > 0 ? n : 1;
  const int bad = (unsigned)trans > 2            ? 1
                  : n < 0                        ? 2
                  : nrhs < 0                     ? 3
                  : n > 0 && !A.data             ? 4
                  : lda < least                  ? 5
                  : n > 0 && nrhs > 0 && !B.data ? 7 + 2 * strides
                  : ldb < least                  ? 8 + 2 * strides
                  : count < 0                    ? 10 + 3 * strides
                                                 : 0;
  if (hipthru_detail_lapack_start(&call, handle, bad, info, n == 0 || nrhs == 0 || count == 0)) {
    hipthru_detail_getrs_batch(&call, trans, n, nrhs, A, lda, ipiv, stride, B, ldb, info, count);
  }
  return hipthru_detail_lapack_end(&call);
}

static inline hipblasStatus_t hipthru_detail_hipblas_geqrf(hipblasHandle_t handle, int m, int n,
                                                           hipthru_detail_batch A, int lda,
                                                           hipthru_detail_batch tau, int* info,
                                                           int count, int strides) {
  hipthru_detail_blas call;
  const int is_empty = m == 0 || n == 0 || count == 0;
  const int bad = m < 0                    ? 1
                  : n < 0                  ? 2
                  : !is_empty && !A.data   ? 3
                  : lda < m || lda < 1     ? 4
                  : !is_empty && !tau.data ? 5 + strides
                  : count < 0              ? 7 + 2 * strides
                                           : 0;
  if (hipthru_detail_lapack_start(&call, handle, bad, info, is_empty)) {
    void* matrices = hipthru_detail_pointers(hipthru_detail_blas_work(&call), A, 0, count);
    void* scales = hipthru_detail_pointers(&call.work, tau, 0, count);
    if (hipthru_detail_blas_status(&call)) return hipthru_detail_lapack_end(&call);
    HIPTHRU_BY_TYPE_(
        A.type, cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched, cublasZgeqrfBatched,
        call.status =
            routine(call.handle, m, n, (Element_**)matrices, lda, (Element_**)scales, info, count))
  }
  return hipthru_detail_lapack_end(&call);
}

static inline hipblasStatus_t hipthru_detail_hipblas_gels(hipblasHandle_t handle,
                                                          hipblasOperation_t trans, int m, int n,
                                                          int nrhs, hipthru_detail_batch A, int lda,
                                                          hipthru_detail_batch B, int ldb,
                                                          int* info, int* device_info, int count,
                                                          int strides) {
  hipthru_detail_blas call;
  const int is_empty = m == 0 || n == 0 || nrhs == 0;
  const int bad = (unsigned)trans > 2                       ? 1
                  : m < 0                                   ? 2
                  : n < 0                                   ? 3
                  : nrhs < 0                                ? 4
                  : m > 0 && n > 0 && !A.data               ? 5
                  : lda < m                                 ? 6
                  : (m > 0 || n > 0) && nrhs > 0 && !B.data ? 7 + strides
                  : ldb < m || ldb < n                      ? 8 + strides
                  : count < 0                               ? 11 + 2 * strides
                                                            : 0;
  if (!hipthru_detail_lapack_start(&call, handle, bad, info, count == 0)) {
    return hipthru_detail_lapack_end(&call);
  }
  hipthru_detail_work* work = hipthru_detail_blas_work(&call);
  if (is_empty) {
    hipthru_detail_clear(work, device_info, sizeof(int) * count);
    hipthru_detail_fill(work, hipthru_detail_whole, m + n, nrhs, B, ldb, count);
    return hipthru_detail_lapack_end(&call);
  }
  if (trans != HIPBLAS_OP_N || m < n) return HIPBLAS_STATUS_NOT_SUPPORTED;
  void* matrices = hipthru_detail_pointers(work, A, 0, count);
  void* sides = hipthru_detail_pointers(work, B, 0, count);
  if (hipthru_detail_blas_status(&call)) return hipthru_detail_lapack_end(&call);
  HIPTHRU_BY_TYPE_(A.type, cublasSgelsBatched, cublasDgelsBatched, cublasCgelsBatched,
                   cublasZgelsBatched,
                   call.status = routine(call.handle, trans, m, n, nrhs, (Element_**)matrices, lda,
                                         (Element_**)sides, ldb, info, device_info, count))
  return hipthru_detail_lapack_end(&call);
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATIONS_H_
