// The routines that rocBLAS has and hipBLAS lacks, or has in another shape.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_OWN_CORES_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_OWN_CORES_H_

#include <hipblas-common/nvidia_detail/blas_cores.h>
#include <rocblas/nvidia_detail/types.h>

// clang-format off
#define HIPTHRU_BLAS_GEMM_INTO_D_(F, T, R) \
  HIPTHRU_BLAS_ANY_PRODUCT_(F, BYTES_, compute_type) \
  HIPTHRU_BLAS_ANY_MATRIX_(F, BYTES_, IN_, C, ldc, m) \
  HIPTHRU_BLAS_ANY_MATRIX_(F, BYTES_, OUT_, D, ldd, m) F(COUNT_, ) HIPTHRU_BLAS_TYPE_(F, compute) \
  F(VALUE_, rocblas_gemm_algo, algo) F(VALUE_, int32_t, solution_index) F(VALUE_, uint32_t, flags) \
  F(REFUSE_, C.data && C.data == D.data && ldc != ldd, bad_size)                                   \
  F(REFUSE_, C_type != D_type, unknown_type)
// clang-format on

// gemm_ex reads C and writes D, where cuBLAS works in place. Every solution index is as good as
// another, so a call that only checks one succeeds.
#define HIPTHRU_BLAS_DEFINE_GEMM_INTO_D_(width)                                                    \
  HIPTHRU_BLAS_CORE_(                                                                              \
      hipthru_detail_gemm_into_d##width, HIPTHRU_BLAS_GEMM_INTO_D_, , ,                            \
      if (flags & rocblas_gemm_flags_check_solution_index) return CUBLAS_STATUS_SUCCESS;           \
      if (C.data && (C.data != D.data || C.stride != D.stride) &&                                  \
          !(hipthru_detail_blas_on_host(handle) && hipthru_detail_blas_scalar_is(&call, 1, 0))) {  \
        hipthru_detail_copy(hipthru_detail_blas_work(&call), hipthru_detail_whole, m, n, C, ldc,   \
                            D, ldd, batch_count);                                                  \
      } if (!hipthru_detail_blas_status(&call)) call.status =                                      \
          hipthru_detail_gemm_ex##width(handle, transA, transB, m, n, k, alpha, A, A_type, lda, B, \
                                        B_type, ldb, beta, D, D_type, ldd, batch_count,            \
                                        hipthru_detail_compute_type(handle, compute_type),         \
                                        CUBLAS_GEMM_DEFAULT);)

// gemmt is a whole product in a copy of C, of which one triangle is kept.
#define HIPTHRU_BLAS_DEFINE_GEMMT_(letter, T, width)                                              \
  HIPTHRU_BLAS_CORE_(                                                                             \
      hipthru_detail_rocblas_##letter##gemmt##width, HIPTHRU_BLAS_GEMMT_, T, T,                   \
      hipthru_detail_work* work = hipthru_detail_blas_work(&call);                                \
      hipthru_detail_batch whole =                                                                \
          hipthru_detail_duplicate(work, hipthru_detail_whole, n, n, C, ldc, batch_count);        \
      if (C.is_array) whole =                                                                     \
          hipthru_detail_array(hipthru_detail_pointers(work, whole, 0, batch_count), C.type);     \
      if (!hipthru_detail_blas_status(&call)) call.status =                                       \
          hipthru_detail_rocblas_##letter##gemm##width(handle, transA, transB, n, n, k, alpha, A, \
                                                       lda, B, ldb, beta, whole, n, batch_count); \
      if (call.status == 0) hipthru_detail_copy(work, hipthru_detail_triangle(uplo), n, n, whole, \
                                                n, C, ldc, batch_count);)

// Products of 16-bit matrices and vectors in float. cuBLAS's own symbols are declared again, so
// that C sees them.
#ifdef __cplusplus
#define HIPTHRU_BLAS_EXTERN_C_ extern "C"
#else
#define HIPTHRU_BLAS_EXTERN_C_
#endif
#define HIPTHRU_BLAS_DEFINE_MIXED_GEMV_(name, cuda, T, R, width)                                 \
  HIPTHRU_BLAS_EXTERN_C_ cublasStatus_t name##_array##width(                                     \
      cublasHandle_t, cublasOperation_t, HIPTHRU_BLAS_INT_, HIPTHRU_BLAS_INT_, const float*,     \
      const void*, HIPTHRU_BLAS_INT_, const void*, HIPTHRU_BLAS_INT_, const float*, const void*, \
      HIPTHRU_BLAS_INT_, HIPTHRU_BLAS_INT_) __asm__(#cuda "Batched" #width);                     \
  HIPTHRU_BLAS_EXTERN_C_ cublasStatus_t name##_strided##width(                                   \
      cublasHandle_t, cublasOperation_t, HIPTHRU_BLAS_INT_, HIPTHRU_BLAS_INT_, const float*,     \
      const void*, HIPTHRU_BLAS_INT_, long long, const void*, HIPTHRU_BLAS_INT_, long long,      \
      const float*, void*, HIPTHRU_BLAS_INT_, long long,                                         \
      HIPTHRU_BLAS_INT_) __asm__(#cuda "StridedBatched" #width);                                 \
  HIPTHRU_BLAS_CORE_(name##width, HIPTHRU_BLAS_MIXED_GEMV_, T, R,                                \
                     call.status = A.is_array                                                    \
                                       ? name##_array##width(handle HIPTHRU_BLAS_MIXED_GEMV_(    \
                                             HIPTHRU_BLAS_PASS_ARRAY_, T, R))                    \
                                       : name##_strided##width(handle HIPTHRU_BLAS_MIXED_GEMV_(  \
                                             HIPTHRU_BLAS_PASS_STRIDED_, T, R));)

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_OWN_CORES_H_
