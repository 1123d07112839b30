// The core of each BLAS routine, which checks the arguments and calls cuBLAS, and the macro that
// gives a library its public forms of that core.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CORES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CORES_H_

#include <hipblas-common/nvidia_detail/blas_adaptors.h>
#include <hipblas-common/nvidia_detail/blas_routines.h>

// How a core serves a batch. Each takes the signature, its two types, the suffix of the width and
// cuBLAS's functions.

// One call for each item.
#define HIPTHRU_BLAS_RUN_EACH_(signature, T, R, width, cuda)                               \
  signature(HIPTHRU_BLAS_FETCH_, T, R);                                                    \
  for (int64_t item = 0; item < batch_count && !hipthru_detail_blas_status(&call); ++item) \
    call.status = cuda##width(handle signature(HIPTHRU_BLAS_PASS_PLAIN_, T, R));

// The same, where cuBLAS has no _64 form because the routine takes no size.
#define HIPTHRU_BLAS_RUN_UNSIZED_(signature, T, R, width, cuda) \
  HIPTHRU_BLAS_RUN_EACH_(signature, T, R, , cuda)

// cuBLAS has all three forms. The first operand is A.
#define HIPTHRU_BLAS_RUN_NATIVE_(signature, T, R, width, functions)    \
  HIPTHRU_BLAS_APPLY_(HIPTHRU_BLAS_RUN_THREE_, signature, T, R, width, \
                      HIPTHRU_BLAS_UNWRAP_ functions)
#define HIPTHRU_BLAS_RUN_THREE_(signature, T, R, width, plain, array, strided)              \
  const int64_t item = 0;                                                                   \
  call.status = A.is_array ? array##width(handle signature(HIPTHRU_BLAS_PASS_ARRAY_, T, R)) \
                : batch_count == 1                                                          \
                    ? plain##width(handle signature(HIPTHRU_BLAS_PASS_PLAIN_, T, R))        \
                    : strided##width(handle signature(HIPTHRU_BLAS_PASS_STRIDED_, T, R));

// cuBLAS has no strided trsm, so the matrices are listed for its batched one. With an alpha of 0
// it still solves with A, which AMD does not read.
#define HIPTHRU_BLAS_RUN_TRSM_(signature, T, R, width, functions)       \
  HIPTHRU_BLAS_APPLY_(HIPTHRU_BLAS_RUN_LISTED_, signature, T, R, width, \
                      HIPTHRU_BLAS_UNWRAP_ functions)
#define HIPTHRU_BLAS_RUN_LISTED_(signature, T, R, width, plain, array)                       \
  const int64_t item = 0;                                                                    \
  if (call.null_count > 0 ||                                                                 \
      (hipthru_detail_blas_on_host(handle) && hipthru_detail_blas_scalar_is(&call, 0, 0))) { \
    hipthru_detail_fill(hipthru_detail_blas_work(&call), hipthru_detail_whole, m, n, B, ldb, \
                        batch_count);                                                        \
    return hipthru_detail_blas_status(&call);                                                \
  }                                                                                          \
  if (!A.is_array && batch_count == 1) {                                                     \
    return plain##width(handle signature(HIPTHRU_BLAS_PASS_PLAIN_, T, R));                   \
  }                                                                                          \
  A.data = hipthru_detail_pointers(hipthru_detail_blas_work(&call), A, 0, batch_count);      \
  B.data = hipthru_detail_pointers(&call.work, B, 0, batch_count);                           \
  if (!hipthru_detail_blas_status(&call)) {                                                  \
    call.status = array##width(handle signature(HIPTHRU_BLAS_PASS_ARRAY_, T, R));            \
  }

#define HIPTHRU_BLAS_APPLY_(macro, ...) macro(__VA_ARGS__)
#define HIPTHRU_BLAS_UNWRAP_(...) __VA_ARGS__

#if HIPTHRU_DEVICE_PASS_

// The pass for the GPU compiles no host code, so declarations save it most of its time here.
#define HIPTHRU_BLAS_CORE_(name, signature, T, R, ...) \
  int name(cublasHandle_t handle signature(HIPTHRU_BLAS_ACCEPT_, T, R));
#define HIPTHRU_BLAS_FORM_(name, form, core, signature, T, R) \
  HIPTHRU_BLAS_API_TYPE_(status)                              \
  name(HIPTHRU_BLAS_API_TYPE_(handle) handle signature(HIPTHRU_BLAS_DECLARE_##form, T, R));

#else

// Defines a core. The statements that follow `R` run if the checks leave anything to do.
#define HIPTHRU_BLAS_CORE_(name, signature, T, R, ...)                                  \
  static inline int name(cublasHandle_t handle signature(HIPTHRU_BLAS_ACCEPT_, T, R)) { \
    hipthru_detail_blas call;                                                           \
    hipthru_detail_blas_start(&call, handle);                                           \
    signature(HIPTHRU_BLAS_CHECK_, T, R);                                               \
    if (hipthru_detail_blas_has_work(&call, batch_count)) {                             \
      __VA_ARGS__                                                                       \
    }                                                                                   \
    return hipthru_detail_blas_status(&call);                                           \
  }

// Defines a public function in one form: PLAIN_, ARRAY_ or STRIDED_.
#define HIPTHRU_BLAS_FORM_(name, form, core, signature, T, R)                                    \
  HIPTHRU_DENSE_API_ HIPTHRU_BLAS_API_TYPE_(status)                                              \
      name(HIPTHRU_BLAS_API_TYPE_(handle) handle signature(HIPTHRU_BLAS_DECLARE_##form, T, R)) { \
    return HIPTHRU_BLAS_API_STATUS_(                                                             \
        core((cublasHandle_t)handle signature(HIPTHRU_BLAS_FORWARD_##form, T, R)));              \
  }

#endif  // HIPTHRU_DEVICE_PASS_

// A core is named after rocBLAS's function.
#define HIPTHRU_BLAS_ROW_(how, signature, T, R, cuda, hip, roc, hip_tail, roc_tail, width) \
  HIPTHRU_BLAS_CORE_(hipthru_detail_##roc##roc_tail##width, signature, T, R,               \
                     HIPTHRU_BLAS_RUN_##how(signature, T, R, width, cuda))
#define HIPTHRU_BLAS_MORE_(width)                                                            \
  HIPTHRU_BLAS_CORE_(hipthru_detail_gemm_ex##width, HIPTHRU_BLAS_GEMM_EX_, , ,               \
                     HIPTHRU_BLAS_RUN_THREE_(HIPTHRU_BLAS_GEMM_EX_, , , width, cublasGemmEx, \
                                             cublasGemmBatchedEx, cublasGemmStridedBatchedEx))
#include <hipblas-common/nvidia_detail/blas_forms.h>

// The inverted diagonal blocks that a program may give only save AMD time, and are not read.
#define HIPTHRU_BLAS_INT_ int
HIPTHRU_BLAS_CORE_(hipthru_detail_trsm_ex, HIPTHRU_BLAS_TRSM_EX_, , ,
                   if (call.null_count > 0) A.data = NULL;
                   HIPTHRU_BY_TYPE_(compute_type, hipthru_detail_rocblas_strsm,
                                    hipthru_detail_rocblas_dtrsm, hipthru_detail_rocblas_ctrsm,
                                    hipthru_detail_rocblas_ztrsm,
                                    call.status = routine(handle, side, uplo, trans, diag, m, n,
                                                          alpha, A, lda, B, ldb, batch_count)))
#undef HIPTHRU_BLAS_INT_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_CORES_H_
