// The public forms of the routines in factorisations.h.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATION_FORMS_H_

#include <hipblas/nvidia_detail/factorisations.h>

#define HIPTHRU_FACTORISATIONS_(prefix, T, type)                                                   \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrf(hipblasHandle_t handle, int n, T* A, int lda,   \
                                                   int* ipiv, int* info) {                         \
    return hipthru_detail_hipblas_getrf(handle, n, hipthru_detail_single(A, type), lda, ipiv, n,   \
                                        info, 1);                                                  \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrfBatched(hipblasHandle_t handle, int n,           \
                                                          T* const A[], int lda, int* ipiv,        \
                                                          int* info, int batchCount) {             \
    return hipthru_detail_hipblas_getrf(handle, n, hipthru_detail_array(A, type), lda, ipiv, n,    \
                                        info, batchCount);                                         \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrfStridedBatched(                                  \
      hipblasHandle_t handle, int n, T* A, int lda, hipblasStride strideA, int* ipiv,              \
      hipblasStride strideP, int* info, int batchCount) {                                          \
    return hipthru_detail_hipblas_getrf(handle, n, hipthru_detail_strided(A, type, strideA), lda,  \
                                        ipiv, strideP, info, batchCount);                          \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getriBatched(                                         \
      hipblasHandle_t handle, int n, T* const A[], int lda, int* ipiv, T* const C[], int ldc,      \
      int* info, int batchCount) {                                                                 \
    return hipthru_detail_hipblas_getri(handle, n, hipthru_detail_array(A, type), lda, ipiv,       \
                                        hipthru_detail_array(C, type), ldc, info, batchCount);     \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrs(                                                \
      hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, T* A, int lda,            \
      const int* ipiv, T* B, int ldb, int* info) {                                                 \
    return hipthru_detail_hipblas_getrs(handle, trans, n, nrhs, hipthru_detail_single(A, type),    \
                                        lda, ipiv, n, hipthru_detail_single(B, type), ldb, info,   \
                                        1, 0);                                                     \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrsBatched(                                         \
      hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, T* const A[], int lda,    \
      const int* ipiv, T* const B[], int ldb, int* info, int batchCount) {                         \
    return hipthru_detail_hipblas_getrs(handle, trans, n, nrhs, hipthru_detail_array(A, type),     \
                                        lda, ipiv, n, hipthru_detail_array(B, type), ldb, info,    \
                                        batchCount, 0);                                            \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##getrsStridedBatched(                                  \
      hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, T* A, int lda,            \
      hipblasStride strideA, const int* ipiv, hipblasStride strideP, T* B, int ldb,                \
      hipblasStride strideB, int* info, int batchCount) {                                          \
    return hipthru_detail_hipblas_getrs(                                                           \
        handle, trans, n, nrhs, hipthru_detail_strided(A, type, strideA), lda, ipiv, strideP,      \
        hipthru_detail_strided(B, type, strideB), ldb, info, batchCount, 1);                       \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##geqrf(hipblasHandle_t handle, int m, int n, T* A,     \
                                                   int lda, T* tau, int* info) {                   \
    return hipthru_detail_hipblas_geqrf(handle, m, n, hipthru_detail_single(A, type), lda,         \
                                        hipthru_detail_single(tau, type), info, 1, 0);             \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##geqrfBatched(hipblasHandle_t handle, int m, int n,    \
                                                          T* const A[], int lda, T* const tau[],   \
                                                          int* info, int batchCount) {             \
    return hipthru_detail_hipblas_geqrf(handle, m, n, hipthru_detail_array(A, type), lda,          \
                                        hipthru_detail_array(tau, type), info, batchCount, 0);     \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##geqrfStridedBatched(                                  \
      hipblasHandle_t handle, int m, int n, T* A, int lda, hipblasStride strideA, T* tau,          \
      hipblasStride strideP, int* info, int batchCount) {                                          \
    return hipthru_detail_hipblas_geqrf(handle, m, n, hipthru_detail_strided(A, type, strideA),    \
                                        lda, hipthru_detail_strided(tau, type, strideP), info,     \
                                        batchCount, 1);                                            \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##gels(                                                 \
      hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, T* A, int lda,     \
      T* B, int ldb, int* info, int* deviceInfo) {                                                 \
    return hipthru_detail_hipblas_gels(handle, trans, m, n, nrhs, hipthru_detail_single(A, type),  \
                                       lda, hipthru_detail_single(B, type), ldb, info, deviceInfo, \
                                       1, 0);                                                      \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##gelsBatched(                                          \
      hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, T* const A[],      \
      int lda, T* const B[], int ldb, int* info, int* deviceInfo, int batchCount) {                \
    return hipthru_detail_hipblas_gels(handle, trans, m, n, nrhs, hipthru_detail_array(A, type),   \
                                       lda, hipthru_detail_array(B, type), ldb, info, deviceInfo,  \
                                       batchCount, 0);                                             \
  }                                                                                                \
  HIPTHRU_DENSE_API_ hipblasStatus_t prefix##gelsStridedBatched(                                   \
      hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, T* A, int lda,     \
      hipblasStride strideA, T* B, int ldb, hipblasStride strideB, int* info, int* deviceInfo,     \
      int batchCount) {                                                                            \
    return hipthru_detail_hipblas_gels(                                                            \
        handle, trans, m, n, nrhs, hipthru_detail_strided(A, type, strideA), lda,                  \
        hipthru_detail_strided(B, type, strideB), ldb, info, deviceInfo, batchCount, 1);           \
  }
HIPTHRU_FACTORISATIONS_(hipblasS, float, CUDA_R_32F)
HIPTHRU_FACTORISATIONS_(hipblasD, double, CUDA_R_64F)
HIPTHRU_FACTORISATIONS_(hipblasC, cuComplex, CUDA_C_32F)
HIPTHRU_FACTORISATIONS_(hipblasZ, cuDoubleComplex, CUDA_C_64F)
#undef HIPTHRU_FACTORISATIONS_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
