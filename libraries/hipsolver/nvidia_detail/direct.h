// The Dn routines that are cuSOLVER's own symbols, declared again with hipSOLVER's handles.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_DIRECT_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_DIRECT_H_

#include <hipsolver/nvidia_detail/types.h>

#ifdef __cplusplus
extern "C" {
#endif

// The 64-bit routines: a size query, and a routine, from their own parameters.
#define HIPTHRU_SOLVER_WIDE_(name, ...)                                  \
  hipsolverStatus_t hipsolverDn##name##_bufferSize(                      \
      hipsolverHandle_t handle, hipsolverDnParams_t params, __VA_ARGS__, \
      cudaDataType_t computeType, size_t* lworkOnDevice,                 \
      size_t* lworkOnHost) __asm__("cusolverDn" #name "_bufferSize")
#define HIPTHRU_SOLVER_WIDE_RUN_(name, ...)                                                 \
  hipsolverStatus_t hipsolverDn##name(hipsolverHandle_t handle, hipsolverDnParams_t params, \
                                      __VA_ARGS__, int* info) __asm__("cusolverDn" #name)
#define HIPTHRU_SOLVER_A_(Void) cudaDataType_t dataTypeA, Void *A, int64_t lda
#define HIPTHRU_SOLVER_B_ cudaDataType_t dataTypeB, void *B, int64_t ldb
#define HIPTHRU_SOLVER_WORK_                                                              \
  cudaDataType_t computeType, void *workOnDevice, size_t lworkOnDevice, void *workOnHost, \
      size_t lworkOnHost

HIPTHRU_SOLVER_WIDE_(Xgeqrf, int64_t m, int64_t n, HIPTHRU_SOLVER_A_(const void),
                     cudaDataType_t dataTypeTau, const void* tau);
HIPTHRU_SOLVER_WIDE_RUN_(Xgeqrf, int64_t m, int64_t n, HIPTHRU_SOLVER_A_(void),
                         cudaDataType_t dataTypeTau, void* tau, HIPTHRU_SOLVER_WORK_);
HIPTHRU_SOLVER_WIDE_(Xgetrf, int64_t m, int64_t n, HIPTHRU_SOLVER_A_(const void));
HIPTHRU_SOLVER_WIDE_RUN_(Xgetrf, int64_t m, int64_t n, HIPTHRU_SOLVER_A_(void), int64_t* ipiv,
                         HIPTHRU_SOLVER_WORK_);
HIPTHRU_SOLVER_WIDE_RUN_(Xgetrs, hipsolverOperation_t trans, int64_t n, int64_t nrhs,
                         HIPTHRU_SOLVER_A_(const void), const int64_t* ipiv, HIPTHRU_SOLVER_B_);
HIPTHRU_SOLVER_WIDE_(Xpotrf, hipsolverFillMode_t uplo, int64_t n, HIPTHRU_SOLVER_A_(const void));
HIPTHRU_SOLVER_WIDE_RUN_(Xpotrf, hipsolverFillMode_t uplo, int64_t n, HIPTHRU_SOLVER_A_(void),
                         HIPTHRU_SOLVER_WORK_);
HIPTHRU_SOLVER_WIDE_RUN_(Xpotrs, hipsolverFillMode_t uplo, int64_t n, int64_t nrhs,
                         HIPTHRU_SOLVER_A_(const void), HIPTHRU_SOLVER_B_);

#undef HIPTHRU_SOLVER_WIDE_
#undef HIPTHRU_SOLVER_WIDE_RUN_
#undef HIPTHRU_SOLVER_A_
#undef HIPTHRU_SOLVER_B_
#undef HIPTHRU_SOLVER_WORK_

#define HIPTHRU_SOLVER_GESVDA_(name, T, R)                                                         \
  hipsolverStatus_t hipsolverDn##name##_bufferSize(                                                \
      hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const T* A,       \
      int lda, long long strideA, const R* S, long long strideS, const T* U, int ldu,              \
      long long strideU, const T* V, int ldv, long long strideV, int* lwork,                       \
      int batch_count) __asm__("cusolverDn" #name "_bufferSize");                                  \
  hipsolverStatus_t hipsolverDn##name(                                                             \
      hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const T* A,       \
      int lda, long long strideA, R* S, long long strideS, T* U, int ldu, long long strideU, T* V, \
      int ldv, long long strideV, T* work, int lwork, int* devInfo, double* hRnrmF,                \
      int batch_count) __asm__("cusolverDn" #name)
HIPTHRU_SOLVER_GESVDA_(SgesvdaStridedBatched, float, float);
HIPTHRU_SOLVER_GESVDA_(DgesvdaStridedBatched, double, double);
HIPTHRU_SOLVER_GESVDA_(CgesvdaStridedBatched, hipComplex, float);
HIPTHRU_SOLVER_GESVDA_(ZgesvdaStridedBatched, hipDoubleComplex, double);
#undef HIPTHRU_SOLVER_GESVDA_

#ifdef __cplusplus
}
#endif

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_DIRECT_H_
