// cuBLAS's LU routines for many small matrices, on any batch and with pivots at any stride.
//
// The order and the count are positive. Null pivots mean that no rows are exchanged.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCHED_LU_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCHED_LU_H_

#include <hipblas-common/nvidia_detail/blas_call.h>

static inline void hipthru_detail_copy_pivots(hipthru_detail_work* work, int n, const int* from,
                                              int64_t from_stride, int* to, int64_t to_stride,
                                              int count) {
  if (from == to) return;
  hipthru_detail_copy(work, hipthru_detail_whole, n, 1,
                      hipthru_detail_strided(from, CUDA_R_32I, from_stride), n,
                      hipthru_detail_strided(to, CUDA_R_32I, to_stride), n, count);
}

// Where cuBLAS, which has them side by side, is to find or leave the pivots.
static inline int* hipthru_detail_packed_pivots(hipthru_detail_work* work, int n, const int* pivots,
                                                int64_t stride, int count) {
  if (!pivots || stride == n || count == 1) return (int*)pivots;
  return (int*)hipthru_detail_borrow(work, sizeof(int) * n * count);
}

static inline void hipthru_detail_getrf_batch(hipthru_detail_blas* call, int n,
                                              hipthru_detail_batch A, int lda, int* pivots,
                                              int64_t stride, int* info, int count) {
  hipthru_detail_work* work = hipthru_detail_blas_work(call);
  void* matrices = hipthru_detail_pointers(work, A, 0, count);
  int* packed = hipthru_detail_packed_pivots(work, n, pivots, stride, count);
  if (hipthru_detail_blas_status(call)) return;
  HIPTHRU_BY_TYPE_(
      A.type, cublasSgetrfBatched, cublasDgetrfBatched, cublasCgetrfBatched, cublasZgetrfBatched,
      call->status = routine(call->handle, n, (Element_**)matrices, lda, packed, info, count))
  hipthru_detail_copy_pivots(work, n, packed, n, pivots, stride, count);
}

// `bad_argument` is on the host.
static inline void hipthru_detail_getrs_batch(hipthru_detail_blas* call, cublasOperation_t trans,
                                              int n, int nrhs, hipthru_detail_batch A, int lda,
                                              const int* pivots, int64_t stride,
                                              hipthru_detail_batch B, int ldb, int* bad_argument,
                                              int count) {
  hipthru_detail_work* work = hipthru_detail_blas_work(call);
  void* factors = hipthru_detail_pointers(work, A, 0, count);
  void* sides = hipthru_detail_pointers(work, B, 0, count);
  int* packed = hipthru_detail_packed_pivots(work, n, pivots, stride, count);
  hipthru_detail_copy_pivots(work, n, pivots, stride, packed, n, count);
  if (hipthru_detail_blas_status(call)) return;
  HIPTHRU_BY_TYPE_(A.type, cublasSgetrsBatched, cublasDgetrsBatched, cublasCgetrsBatched,
                   cublasZgetrsBatched,
                   call->status = routine(call->handle, trans, n, nrhs, (const Element_**)factors,
                                          lda, packed, (Element_**)sides, ldb, bad_argument, count))
}

// C must not be A.
static inline void hipthru_detail_getri_batch(hipthru_detail_blas* call, int n,
                                              hipthru_detail_batch A, int lda, const int* pivots,
                                              int64_t stride, hipthru_detail_batch C, int ldc,
                                              int* info, int count) {
  hipthru_detail_work* work = hipthru_detail_blas_work(call);
  void* factors = hipthru_detail_pointers(work, A, 0, count);
  void* inverses = hipthru_detail_pointers(work, C, 0, count);
  int* packed = hipthru_detail_packed_pivots(work, n, pivots, stride, count);
  hipthru_detail_copy_pivots(work, n, pivots, stride, packed, n, count);
  if (hipthru_detail_blas_status(call)) return;
  HIPTHRU_BY_TYPE_(A.type, cublasSgetriBatched, cublasDgetriBatched, cublasCgetriBatched,
                   cublasZgetriBatched,
                   call->status = routine(call->handle, n, (const Element_**)factors, lda, packed,
                                          (Element_**)inverses, ldc, info, count))
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BATCHED_LU_H_
