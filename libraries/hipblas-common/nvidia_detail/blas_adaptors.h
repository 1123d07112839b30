// Routines that cuBLAS lacks, has under other types, or hides from C. Each has the shape that
// cuBLAS would give it, so that blas_routines.h can name it beside cuBLAS's own.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ADAPTORS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ADAPTORS_H_

#include <hipblas-common/nvidia_detail/blas_parameters.h>
#include <hipblas-common/nvidia_detail/blas_signatures.h>

// A scalar of 16 bits is widened on the host, since cuBLAS computes with those in float.
#define HIPTHRU_BLAS_WITH_WIDE_ALPHA_(function, ...)                                    \
  if (hipthru_detail_element_size(alpha_type) != 2) {                                   \
    return function(handle, n, alpha, alpha_type, __VA_ARGS__, execution_type);         \
  }                                                                                     \
  hipthru_detail_blas call;                                                             \
  hipthru_detail_blas_start(&call, handle);                                             \
  const float wide = (float)hipthru_detail_blas_read(&call, alpha, alpha_type).x;       \
  const int on_host = hipthru_detail_blas_on_host(handle);                              \
  if (hipthru_detail_blas_status(&call) != 0) return hipthru_detail_blas_status(&call); \
  cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_HOST);                            \
  call.status = function(handle, n, &wide, CUDA_R_32F, __VA_ARGS__, CUDA_R_32F);        \
  if (!on_host) cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_DEVICE);            \
  return call.status

static inline int hipthru_detail_scal_ex(cublasHandle_t handle, int64_t n, const void* alpha,
                                         cudaDataType_t alpha_type, void* x, cudaDataType_t x_type,
                                         int64_t incx, cudaDataType_t execution_type) {
  // cuBLAS's Ex form does not scale a complex vector by a real number.
  if (x_type == CUDA_C_32F && alpha_type == CUDA_R_32F) {
    return cublasCsscal_v2_64(handle, n, (const float*)alpha, (cuComplex*)x, incx);
  }
  if (x_type == CUDA_C_64F && alpha_type == CUDA_R_64F) {
    return cublasZdscal_v2_64(handle, n, (const double*)alpha, (cuDoubleComplex*)x, incx);
  }
  HIPTHRU_BLAS_WITH_WIDE_ALPHA_(cublasScalEx_64, x, x_type, incx);
}

static inline int hipthru_detail_axpy_ex(cublasHandle_t handle, int64_t n, const void* alpha,
                                         cudaDataType_t alpha_type, const void* x,
                                         cudaDataType_t x_type, int64_t incx, void* y,
                                         cudaDataType_t y_type, int64_t incy,
                                         cudaDataType_t execution_type) {
  HIPTHRU_BLAS_WITH_WIDE_ALPHA_(cublasAxpyEx_64, x, x_type, incx, y, y_type, incy);
}

#undef HIPTHRU_BLAS_WITH_WIDE_ALPHA_

static inline int hipthru_detail_haxpy(cublasHandle_t handle, int64_t n, const void* alpha,
                                       const void* x, int64_t incx, void* y, int64_t incy) {
  return hipthru_detail_axpy_ex(handle, n, alpha, CUDA_R_16F, x, CUDA_R_16F, incx, y, CUDA_R_16F,
                                incy, CUDA_R_32F);
}

// These sum 16-bit floats in float.
#define HIPTHRU_BLAS_DEFINE_DOT_EX_(name, function)                                              \
  static inline int name(cublasHandle_t handle, int64_t n, const void* x, cudaDataType_t x_type, \
                         int64_t incx, const void* y, cudaDataType_t y_type, int64_t incy,       \
                         void* result, cudaDataType_t result_type, cudaDataType_t sum_type) {    \
    return function(handle, n, x, x_type, incx, y, y_type, incy, result, result_type,            \
                    sum_type == CUDA_R_16F ? CUDA_R_32F : sum_type);                             \
  }
HIPTHRU_BLAS_DEFINE_DOT_EX_(hipthru_detail_dot_ex, cublasDotEx_64)
HIPTHRU_BLAS_DEFINE_DOT_EX_(hipthru_detail_dotc_ex, cublasDotcEx_64)
#undef HIPTHRU_BLAS_DEFINE_DOT_EX_

#define HIPTHRU_BLAS_DEFINE_DOT_(name, type)                                                  \
  static inline int name(cublasHandle_t handle, int64_t n, const void* x, int64_t incx,       \
                         const void* y, int64_t incy, void* result) {                         \
    return cublasDotEx_64(handle, n, x, type, incx, y, type, incy, result, type, CUDA_R_32F); \
  }
HIPTHRU_BLAS_DEFINE_DOT_(hipthru_detail_hdot, CUDA_R_16F)
HIPTHRU_BLAS_DEFINE_DOT_(hipthru_detail_bfdot, CUDA_R_16BF)
#undef HIPTHRU_BLAS_DEFINE_DOT_

// The inverse is the solution for the identity, so the other triangle becomes zeros, as on AMD.
// `C` may be `A`.
#define HIPTHRU_BLAS_DEFINE_TRTRI_(name, trsm, T, type)                                       \
  static inline int name(cublasHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, \
                         int n, const T* A, int lda, T* C, int ldc) {                         \
    hipthru_detail_blas call;                                                                 \
    hipthru_detail_blas_start(&call, handle);                                                 \
    hipthru_detail_work* work = hipthru_detail_blas_work(&call);                              \
    const int identity = hipthru_detail_whole | hipthru_detail_ones;                          \
    const hipthru_detail_batch one = hipthru_detail_borrow_batch(work, type, 1, 1);           \
    if (A == C) {                                                                             \
      A = (const T*)hipthru_detail_duplicate(work, hipthru_detail_whole, n, n,                \
                                             hipthru_detail_single(A, type), lda, 1)          \
              .data;                                                                          \
      lda = n;                                                                                \
    }                                                                                         \
    hipthru_detail_fill(work, identity, 1, 1, one, 1, 1);                                     \
    hipthru_detail_fill(work, identity, n, n, hipthru_detail_single(C, type), ldc, 1);        \
    if (hipthru_detail_blas_status(&call) != 0) return hipthru_detail_blas_status(&call);     \
    const int on_host = hipthru_detail_blas_on_host(handle);                                  \
    cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_DEVICE);                              \
    call.status = trsm(handle, CUBLAS_SIDE_LEFT, uplo, CUBLAS_OP_N, diag, n, n,               \
                       (const T*)one.data, A, lda, C, ldc);                                   \
    if (on_host) cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_HOST);                   \
    return call.status;                                                                       \
  }
HIPTHRU_BLAS_DEFINE_TRTRI_(hipthru_detail_strtri, cublasStrsm_v2, float, CUDA_R_32F)
HIPTHRU_BLAS_DEFINE_TRTRI_(hipthru_detail_dtrtri, cublasDtrsm_v2, double, CUDA_R_64F)
HIPTHRU_BLAS_DEFINE_TRTRI_(hipthru_detail_ctrtri, cublasCtrsm_v2, cuComplex, CUDA_C_32F)
HIPTHRU_BLAS_DEFINE_TRTRI_(hipthru_detail_ztrtri, cublasZtrsm_v2, cuDoubleComplex, CUDA_C_64F)
#undef HIPTHRU_BLAS_DEFINE_TRTRI_

// The packed matrix is unpacked for the update.
#define HIPTHRU_BLAS_DEFINE_SPR_(name, unpack, syr, pack, T)                                      \
  static inline int name(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n, const T* alpha, \
                         const T* x, int64_t incx, T* packed) {                                   \
    hipthru_detail_blas call;                                                                     \
    hipthru_detail_blas_start(&call, handle);                                                     \
    if (n > INT32_MAX) return CUBLAS_STATUS_NOT_SUPPORTED;                                        \
    T* A = (T*)hipthru_detail_borrow(hipthru_detail_blas_work(&call), sizeof(T) * n * n);         \
    int status = A ? (int)unpack(handle, uplo, (int)n, packed, A, (int)n)                         \
                   : hipthru_detail_blas_status(&call);                                           \
    if (status == 0) status = syr(handle, uplo, n, alpha, x, incx, A, n);                         \
    return status != 0 ? status : (int)pack(handle, uplo, (int)n, A, (int)n, packed);             \
  }
HIPTHRU_BLAS_DEFINE_SPR_(hipthru_detail_cspr, cublasCtpttr, cublasCsyr_v2_64, cublasCtrttp,
                         cuComplex)
HIPTHRU_BLAS_DEFINE_SPR_(hipthru_detail_zspr, cublasZtpttr, cublasZsyr_v2_64, cublasZtrttp,
                         cuDoubleComplex)
#undef HIPTHRU_BLAS_DEFINE_SPR_

// cuBLAS's own symbols, declared again so that C sees them, with void for the 16-bit types.
#ifdef __cplusplus
extern "C" {
#endif

#define HIPTHRU_BLAS_HGEMM_(Int, width)                                                           \
  cublasStatus_t hipthru_detail_hgemm##width(                                                     \
      cublasHandle_t, cublasOperation_t, cublasOperation_t, Int, Int, Int, const void*,           \
      const void*, Int, const void*, Int, const void*, void*, Int) __asm__("cublasHgemm" #width); \
  cublasStatus_t hipthru_detail_hgemm_array##width(                                               \
      cublasHandle_t, cublasOperation_t, cublasOperation_t, Int, Int, Int, const void*,           \
      const void*, Int, const void*, Int, const void*, const void*, Int,                          \
      Int) __asm__("cublasHgemmBatched" #width);                                                  \
  cublasStatus_t hipthru_detail_hgemm_strided##width(                                             \
      cublasHandle_t, cublasOperation_t, cublasOperation_t, Int, Int, Int, const void*,           \
      const void*, Int, long long, const void*, Int, long long, const void*, void*, Int,          \
      long long, Int) __asm__("cublasHgemmStridedBatched" #width)
HIPTHRU_BLAS_HGEMM_(int, );
HIPTHRU_BLAS_HGEMM_(int64_t, _64);
#undef HIPTHRU_BLAS_HGEMM_

#ifdef __cplusplus
}
#endif

// Where one function serves both widths.
#define hipthru_detail_scal_ex_64 hipthru_detail_scal_ex
#define hipthru_detail_axpy_ex_64 hipthru_detail_axpy_ex
#define hipthru_detail_dot_ex_64 hipthru_detail_dot_ex
#define hipthru_detail_dotc_ex_64 hipthru_detail_dotc_ex
#define hipthru_detail_haxpy_64 hipthru_detail_haxpy
#define hipthru_detail_hdot_64 hipthru_detail_hdot
#define hipthru_detail_bfdot_64 hipthru_detail_bfdot
#define hipthru_detail_cspr_64 hipthru_detail_cspr
#define hipthru_detail_zspr_64 hipthru_detail_zspr

// The type of alpha and beta in a product that is computed as `compute`.
static inline int hipthru_detail_gemm_scalar_type(int compute, int result_type) {
  const int is_complex = hipthru_detail_is_complex(result_type);
  switch (compute) {
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC: return CUDA_R_16F;
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC: return CUDA_R_32I;
    default:
      if (hipthru_detail_real_size(result_type) == 8) return is_complex ? CUDA_C_64F : CUDA_R_64F;
      return is_complex ? CUDA_C_32F : CUDA_R_32F;
  }
}

// cuBLAS's compute type for a product that is computed in that data type, or else -1.
static inline int hipthru_detail_compute_type(cublasHandle_t handle, int type) {
  cublasMath_t mode = CUBLAS_DEFAULT_MATH;
  if (handle) cublasGetMathMode(handle, &mode);
  const int pedantic = (mode & 0xf) == CUBLAS_PEDANTIC_MATH;
  switch (type) {
    case CUDA_R_16F: return pedantic ? CUBLAS_COMPUTE_16F_PEDANTIC : CUBLAS_COMPUTE_16F;
    case CUDA_R_32I: return pedantic ? CUBLAS_COMPUTE_32I_PEDANTIC : CUBLAS_COMPUTE_32I;
    case CUDA_R_32F:
    case CUDA_C_32F: return pedantic ? CUBLAS_COMPUTE_32F_PEDANTIC : CUBLAS_COMPUTE_32F;
    case CUDA_R_64F:
    case CUDA_C_64F: return pedantic ? CUBLAS_COMPUTE_64F_PEDANTIC : CUBLAS_COMPUTE_64F;
    default: return -1;
  }
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_ADAPTORS_H_
