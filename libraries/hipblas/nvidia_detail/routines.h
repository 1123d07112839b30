// hipBLAS's forms of the routines in blas_routines.h, and its copies.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_ROUTINES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_ROUTINES_H_

#include <hipblas-common/nvidia_detail/blas_cores.h>
#include <hipblas-common/nvidia_detail/transfers.h>
#include <hipblas/nvidia_detail/status.h>
#include <hipblas/nvidia_detail/types.h>

// hipBLAS's types are cuBLAS's, but for these.
#define HIPTHRU_BLAS_API_TYPE_(key) hipthru_detail_hipblas_##key
#define HIPTHRU_BLAS_API_VALUE_(key, value) (int)value
#define HIPTHRU_BLAS_API_STATUS_ hipthru_detail_hipblas_status_of
typedef hipblasStatus_t hipthru_detail_hipblas_status;
typedef hipblasHandle_t hipthru_detail_hipblas_handle;
typedef long long hipthru_detail_hipblas_gemm_stride;
typedef hipblasHalf hipthru_detail_hipblas_R_16F;
typedef hipblasBfloat16 hipthru_detail_hipblas_R_16BF;
#define HIPTHRU_BLAS_SAME_(key) typedef hipthru_detail_cuda_##key hipthru_detail_hipblas_##key;
// clang-format off
HIPTHRU_BLAS_SAME_(R_32F) HIPTHRU_BLAS_SAME_(R_64F) HIPTHRU_BLAS_SAME_(C_32F)
    HIPTHRU_BLAS_SAME_(C_64F)
HIPTHRU_BLAS_SAME_(R_32I) HIPTHRU_BLAS_SAME_(R_64I) HIPTHRU_BLAS_SAME_(ANY_TYPE)
    HIPTHRU_BLAS_SAME_(datatype)
HIPTHRU_BLAS_SAME_(operation) HIPTHRU_BLAS_SAME_(fill) HIPTHRU_BLAS_SAME_(diagonal)
    HIPTHRU_BLAS_SAME_(side)
HIPTHRU_BLAS_SAME_(compute) HIPTHRU_BLAS_SAME_(algorithm)
// clang-format on
#undef HIPTHRU_BLAS_SAME_

#define HIPTHRU_BLAS_THREE_FORMS_(name, tail, width, ...)             \
  HIPTHRU_BLAS_FORM_(name##tail##width, PLAIN_, __VA_ARGS__)          \
  HIPTHRU_BLAS_FORM_(name##Batched##tail##width, ARRAY_, __VA_ARGS__) \
  HIPTHRU_BLAS_FORM_(name##StridedBatched##tail##width, STRIDED_, __VA_ARGS__)
#define HIPTHRU_BLAS_ROW_(how, signature, T, R, cuda, hip, roc, hip_tail, roc_tail, width) \
  HIPTHRU_BLAS_THREE_FORMS_(hip, hip_tail, width, hipthru_detail_##roc##roc_tail##width,   \
                            signature, T, R)
#define HIPTHRU_BLAS_MORE_(width)                                                  \
  HIPTHRU_BLAS_THREE_FORMS_(hipblasGemm, Ex, width, hipthru_detail_gemm_ex##width, \
                            HIPTHRU_BLAS_GEMM_EX_, , )
#include <hipblas-common/nvidia_detail/blas_forms.h>

#define HIPTHRU_BLAS_INT_ int
                HIPTHRU_BLAS_THREE_FORMS_(hipblasTrsm, Ex, , hipthru_detail_trsm_ex,
                                          HIPTHRU_BLAS_TRSM_EX_, , )

#ifdef __cplusplus

// ROCm 5 took a data type as the compute type.
#define HIPTHRU_BLAS_OLDER_GEMM_EX_(F, T, R) HIPTHRU_BLAS_GEMM_AS_(F, datatype)
                    static inline int hipthru_detail_older_gemm_ex(
                        cublasHandle_t handle HIPTHRU_BLAS_OLDER_GEMM_EX_(HIPTHRU_BLAS_ACCEPT_,
                                                                          , )) {
  return hipthru_detail_gemm_ex(handle, transA, transB, m, n, k, alpha, A, A_type, lda, B, B_type,
                                ldb, beta, C, C_type, ldc, batch_count,
                                hipthru_detail_compute_type(handle, compute_type), algo);
}
HIPTHRU_BLAS_THREE_FORMS_(hipblasGemm, Ex, , hipthru_detail_older_gemm_ex,
                          HIPTHRU_BLAS_OLDER_GEMM_EX_, , )
#undef HIPTHRU_BLAS_OLDER_GEMM_EX_

#endif  // __cplusplus

#undef HIPTHRU_BLAS_INT_
#undef HIPTHRU_BLAS_THREE_FORMS_

HIPTHRU_BLAS_TRANSFERS_(int, hipblasSetVector, hipblasSetVectorAsync, hipblasSetMatrix,
                        hipblasSetMatrixAsync)
HIPTHRU_BLAS_TRANSFERS_(int, hipblasGetVector, hipblasGetVectorAsync, hipblasGetMatrix,
                        hipblasGetMatrixAsync)

#undef HIPTHRU_BLAS_API_TYPE_
#undef HIPTHRU_BLAS_API_VALUE_
#undef HIPTHRU_BLAS_API_STATUS_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_ROUTINES_H_
