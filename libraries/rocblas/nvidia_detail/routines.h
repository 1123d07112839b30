// rocBLAS's forms of the routines in blas_routines.h and own_cores.h, and its copies.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ROUTINES_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ROUTINES_H_

#include <hipblas-common/nvidia_detail/transfers.h>
#include <rocblas/nvidia_detail/own_cores.h>
#include <rocblas/nvidia_detail/status.h>

#define HIPTHRU_BLAS_API_TYPE_(key) hipthru_detail_roc_##key
#define HIPTHRU_BLAS_API_VALUE_(key, value) hipthru_detail_cuda_value_of_##key(value)
#define HIPTHRU_BLAS_API_STATUS_ hipthru_detail_rocblas_status_of

#define HIPTHRU_BLAS_BATCHED_FORMS_(name, tail, width, ...)            \
  HIPTHRU_BLAS_FORM_(name##_batched##tail##width, ARRAY_, __VA_ARGS__) \
  HIPTHRU_BLAS_FORM_(name##_strided_batched##tail##width, STRIDED_, __VA_ARGS__)
#define HIPTHRU_BLAS_THREE_FORMS_(name, tail, width, ...)    \
  HIPTHRU_BLAS_FORM_(name##tail##width, PLAIN_, __VA_ARGS__) \
  HIPTHRU_BLAS_BATCHED_FORMS_(name, tail, width, __VA_ARGS__)

#define HIPTHRU_BLAS_GEMMT_FORMS_(letter, T, width)                                                \
  HIPTHRU_BLAS_DEFINE_GEMMT_(letter, T, width)                                                     \
  HIPTHRU_BLAS_THREE_FORMS_(rocblas_##letter##gemmt, , width,                                      \
                            hipthru_detail_rocblas_##letter##gemmt##width, HIPTHRU_BLAS_GEMMT_, T, \
                            T)
#define HIPTHRU_BLAS_MIXED_GEMV_FORMS_(name, cuda, T, R, width)             \
  HIPTHRU_BLAS_DEFINE_MIXED_GEMV_(hipthru_detail_##name, cuda, T, R, width) \
  HIPTHRU_BLAS_BATCHED_FORMS_(name, , width, hipthru_detail_##name##width,  \
                              HIPTHRU_BLAS_MIXED_GEMV_, T, R)

#define HIPTHRU_BLAS_ROW_(how, signature, T, R, cuda, hip, roc, hip_tail, roc_tail, width) \
  HIPTHRU_BLAS_THREE_FORMS_(roc, roc_tail, width, hipthru_detail_##roc##roc_tail##width,   \
                            signature, T, R)
// clang-format off
#define HIPTHRU_BLAS_MORE_(width) \
  HIPTHRU_BLAS_DEFINE_GEMM_INTO_D_(width) \
  HIPTHRU_BLAS_THREE_FORMS_(rocblas_gemm, _ex, width, hipthru_detail_gemm_into_d##width, \
                       HIPTHRU_BLAS_GEMM_INTO_D_, , ) \
  HIPTHRU_BLAS_GEMMT_FORMS_(s, R_32F, width) \
  HIPTHRU_BLAS_GEMMT_FORMS_(d, R_64F, width) \
  HIPTHRU_BLAS_GEMMT_FORMS_(c, C_32F, width) \
  HIPTHRU_BLAS_GEMMT_FORMS_(z, C_64F, width) \
  HIPTHRU_BLAS_MIXED_GEMV_FORMS_(rocblas_hshgemv, cublasHSHgemv, R_16F, R_16F, width) \
  HIPTHRU_BLAS_MIXED_GEMV_FORMS_(rocblas_hssgemv, cublasHSSgemv, R_16F, R_32F, width) \
  HIPTHRU_BLAS_MIXED_GEMV_FORMS_(rocblas_tstgemv, cublasTSTgemv, R_16BF, R_16BF, width) \
  HIPTHRU_BLAS_MIXED_GEMV_FORMS_(rocblas_tssgemv, cublasTSSgemv, R_16BF, R_32F, width)
// clang-format on
#include <hipblas-common/nvidia_detail/blas_forms.h>

#define HIPTHRU_BLAS_INT_ int
HIPTHRU_BLAS_THREE_FORMS_(rocblas_trsm, _ex, , hipthru_detail_trsm_ex, HIPTHRU_BLAS_TRSM_EX_, , )
#undef HIPTHRU_BLAS_INT_

HIPTHRU_BLAS_TRANSFERS_(rocblas_int, rocblas_set_vector, rocblas_set_vector_async,
                        rocblas_set_matrix, rocblas_set_matrix_async)
HIPTHRU_BLAS_TRANSFERS_(rocblas_int, rocblas_get_vector, rocblas_get_vector_async,
                        rocblas_get_matrix, rocblas_get_matrix_async)
HIPTHRU_BLAS_TRANSFERS_(int64_t, rocblas_set_vector_64, rocblas_set_vector_async_64,
                        rocblas_set_matrix_64, rocblas_set_matrix_async_64)
HIPTHRU_BLAS_TRANSFERS_(int64_t, rocblas_get_vector_64, rocblas_get_vector_async_64,
                        rocblas_get_matrix_64, rocblas_get_matrix_async_64)

#undef HIPTHRU_BLAS_BATCHED_FORMS_
#undef HIPTHRU_BLAS_THREE_FORMS_
#undef HIPTHRU_BLAS_GEMMT_FORMS_
#undef HIPTHRU_BLAS_MIXED_GEMV_FORMS_
#undef HIPTHRU_BLAS_API_TYPE_
#undef HIPTHRU_BLAS_API_VALUE_
#undef HIPTHRU_BLAS_API_STATUS_

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ROUTINES_H_
