// Functions that are cuBLAS's but for what their pointers point to. Each is cuBLAS's own symbol,
// declared again with hipBLAS's types.
//
// hipblasHalf need not be __half, and C cannot see cublasHgemm. Nor does C convert hipBLAS's
// `T* const*` to cuBLAS's `const T* const*`.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_RETYPED_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_RETYPED_H_

#include <hip/nvidia_detail/device/complex.h>
#include <hipblas/nvidia_detail/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HIPTHRU_HGEMM_(name, cuda, Int)                                                          \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t transA,                        \
                       hipblasOperation_t transB, Int m, Int n, Int k, const hipblasHalf* alpha, \
                       const hipblasHalf* A, Int lda, const hipblasHalf* B, Int ldb,             \
                       const hipblasHalf* beta, hipblasHalf* C, Int ldc) __asm__(#cuda)
HIPTHRU_HGEMM_(hipblasHgemm, cublasHgemm, int);
HIPTHRU_HGEMM_(hipblasHgemm_64, cublasHgemm_64, int64_t);
#undef HIPTHRU_HGEMM_

#define HIPTHRU_HGEMM_BATCHED_(name, cuda, Int)                                                  \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t transA,                        \
                       hipblasOperation_t transB, Int m, Int n, Int k, const hipblasHalf* alpha, \
                       const hipblasHalf* const A[], Int lda, const hipblasHalf* const B[],      \
                       Int ldb, const hipblasHalf* beta, hipblasHalf* const C[], Int ldc,        \
                       Int batchCount) __asm__(#cuda)
HIPTHRU_HGEMM_BATCHED_(hipblasHgemmBatched, cublasHgemmBatched, int);
HIPTHRU_HGEMM_BATCHED_(hipblasHgemmBatched_64, cublasHgemmBatched_64, int64_t);
#undef HIPTHRU_HGEMM_BATCHED_

#define HIPTHRU_HGEMM_STRIDED_(name, cuda, Int)                                                  \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t transA,                        \
                       hipblasOperation_t transB, Int m, Int n, Int k, const hipblasHalf* alpha, \
                       const hipblasHalf* A, Int lda, long long strideA, const hipblasHalf* B,   \
                       Int ldb, long long strideB, const hipblasHalf* beta, hipblasHalf* C,      \
                       Int ldc, long long strideC, Int batchCount) __asm__(#cuda)
HIPTHRU_HGEMM_STRIDED_(hipblasHgemmStridedBatched, cublasHgemmStridedBatched, int);
HIPTHRU_HGEMM_STRIDED_(hipblasHgemmStridedBatched_64, cublasHgemmStridedBatched_64, int64_t);
#undef HIPTHRU_HGEMM_STRIDED_

#define HIPTHRU_GETRS_(name, cuda, T)                                                            \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,        \
                       T* const A[], int lda, const int* ipiv, T* const B[], int ldb, int* info, \
                       int batchCount) __asm__(#cuda)
HIPTHRU_GETRS_(hipblasSgetrsBatched, cublasSgetrsBatched, float);
HIPTHRU_GETRS_(hipblasDgetrsBatched, cublasDgetrsBatched, double);
HIPTHRU_GETRS_(hipblasCgetrsBatched, cublasCgetrsBatched, hipComplex);
HIPTHRU_GETRS_(hipblasZgetrsBatched, cublasZgetrsBatched, hipDoubleComplex);
HIPTHRU_GETRS_(hipblasCgetrsBatched_v2, cublasCgetrsBatched, hipComplex);
HIPTHRU_GETRS_(hipblasZgetrsBatched_v2, cublasZgetrsBatched, hipDoubleComplex);
#undef HIPTHRU_GETRS_

#define HIPTHRU_GETRI_(name, cuda, T)                                                   \
  hipblasStatus_t name(hipblasHandle_t handle, int n, T* const A[], int lda, int* ipiv, \
                       T* const C[], int ldc, int* info, int batchCount) __asm__(#cuda)
HIPTHRU_GETRI_(hipblasSgetriBatched, cublasSgetriBatched, float);
HIPTHRU_GETRI_(hipblasDgetriBatched, cublasDgetriBatched, double);
HIPTHRU_GETRI_(hipblasCgetriBatched, cublasCgetriBatched, hipComplex);
HIPTHRU_GETRI_(hipblasZgetriBatched, cublasZgetriBatched, hipDoubleComplex);
HIPTHRU_GETRI_(hipblasCgetriBatched_v2, cublasCgetriBatched, hipComplex);
HIPTHRU_GETRI_(hipblasZgetriBatched_v2, cublasZgetriBatched, hipDoubleComplex);
#undef HIPTHRU_GETRI_

#ifdef __cplusplus
}
#endif

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_RETYPED_H_
