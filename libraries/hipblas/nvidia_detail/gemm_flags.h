// The Ex forms of GEMM that take rocBLAS's flags.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_GEMM_FLAGS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_GEMM_FLAGS_H_

#include <hip/nvidia_detail/base/data_type.h>
#include <hipblas/nvidia_detail/routines.h>

typedef enum HIPTHRU_ANY_INT_ {
  HIPBLAS_GEMM_FLAGS_NONE = 0x0,
  HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 0x2,
  HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 0x4,
  HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 0x8,
  HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 0x10
} hipblasGemmFlags_t;

// One flag is a hint, and two work around AMD GPUs that flush denormal halves, which NVIDIA's keep.
// The other asks for a check in place of the product.
static inline int hipthru_detail_gemm_can_honour(hipblasGemmFlags_t flags) {
  return (flags & ~(HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY | HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL |
                    HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ)) == 0;
}

#define HIPTHRU_WITH_FLAGS_(name, plain, Int)                                                     \
  HIPTHRU_DENSE_API_ hipblasStatus_t name(                                                        \
      hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, Int m, Int n, \
      Int k, const void* alpha, const void* A, hipDataType aType, Int lda, const void* B,         \
      hipDataType bType, Int ldb, const void* beta, void* C, hipDataType cType, Int ldc,          \
      hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags) {       \
    if (!hipthru_detail_gemm_can_honour(flags)) return HIPBLAS_STATUS_NOT_SUPPORTED;              \
    return plain(handle, transA, transB, m, n, k, alpha, A, aType, lda, B, bType, ldb, beta, C,   \
                 cType, ldc, computeType, algo);                                                  \
  }
HIPTHRU_WITH_FLAGS_(hipblasGemmExWithFlags, hipblasGemmEx, int)
HIPTHRU_WITH_FLAGS_(hipblasGemmExWithFlags_64, hipblasGemmEx_64, int64_t)
#undef HIPTHRU_WITH_FLAGS_

#define HIPTHRU_WITH_FLAGS_BATCHED_(name, plain, Int)                                             \
  HIPTHRU_DENSE_API_ hipblasStatus_t name(                                                        \
      hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, Int m, Int n, \
      Int k, const void* alpha, const void* A[], hipDataType aType, Int lda, const void* B[],     \
      hipDataType bType, Int ldb, const void* beta, void* C[], hipDataType cType, Int ldc,        \
      Int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo,                   \
      hipblasGemmFlags_t flags) {                                                                 \
    if (!hipthru_detail_gemm_can_honour(flags)) return HIPBLAS_STATUS_NOT_SUPPORTED;              \
    return plain(handle, transA, transB, m, n, k, alpha, A, aType, lda, B, bType, ldb, beta, C,   \
                 cType, ldc, batchCount, computeType, algo);                                      \
  }
HIPTHRU_WITH_FLAGS_BATCHED_(hipblasGemmBatchedExWithFlags, hipblasGemmBatchedEx, int)
HIPTHRU_WITH_FLAGS_BATCHED_(hipblasGemmBatchedExWithFlags_64, hipblasGemmBatchedEx_64, int64_t)
#undef HIPTHRU_WITH_FLAGS_BATCHED_

#define HIPTHRU_WITH_FLAGS_STRIDED_(name, plain, Int)                                              \
  HIPTHRU_DENSE_API_ hipblasStatus_t name(                                                         \
      hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, Int m, Int n,  \
      Int k, const void* alpha, const void* A, hipDataType aType, Int lda, hipblasStride strideA,  \
      const void* B, hipDataType bType, Int ldb, hipblasStride strideB, const void* beta, void* C, \
      hipDataType cType, Int ldc, hipblasStride strideC, Int batchCount,                           \
      hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags) {        \
    if (!hipthru_detail_gemm_can_honour(flags)) return HIPBLAS_STATUS_NOT_SUPPORTED;               \
    return plain(handle, transA, transB, m, n, k, alpha, A, aType, lda, strideA, B, bType, ldb,    \
                 strideB, beta, C, cType, ldc, strideC, batchCount, computeType, algo);            \
  }
HIPTHRU_WITH_FLAGS_STRIDED_(hipblasGemmStridedBatchedExWithFlags, hipblasGemmStridedBatchedEx, int)
HIPTHRU_WITH_FLAGS_STRIDED_(hipblasGemmStridedBatchedExWithFlags_64, hipblasGemmStridedBatchedEx_64,
                            int64_t)
#undef HIPTHRU_WITH_FLAGS_STRIDED_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_GEMM_FLAGS_H_
