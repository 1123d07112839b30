// GEMM through hipBLAS and rocBLAS, against the direct call to cuBLAS.
// The argument is the matrices' order.

#define HIPBLAS_USE_HIP_HALF

#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>

#include <cstddef>

#include "benchmarks/compare_on_gpu.h"
#include "tests/support/device_buffer.h"

namespace hipthru::benchmarks {
namespace {

// Each side is called as cublasSgemm is.
template <typename T, typename Hip, typename Cuda>
void CompareGemm(benchmark::State& state, Hip hip, Cuda cuda) {
  if (!RequireGpu(state)) return;
  const int n = static_cast<int>(state.range(0));
  const testing::DeviceBuffer<T> a(n * n), b(n * n), c(n * n);
  const T alpha = 1, beta = 0;
  cublasHandle_t handle = nullptr;
  cublasStatus_t failure = cublasCreate(&handle);
  const auto timed = [&](auto gemm) {
    return [&, gemm] {
      const cublasStatus_t status = gemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, &alpha, a.get(),
                                         n, b.get(), n, &beta, c.get(), n);
      if (status != CUBLAS_STATUS_SUCCESS) failure = status;
    };
  };
  CompareOnGpu(state, n < 1024 ? 200 : 4, timed(hip), timed(cuda));
  if (failure != CUBLAS_STATUS_SUCCESS) state.SkipWithError(cublasGetStatusName(failure));
  cublasDestroy(handle);
}

// An Ex form on floats, which takes `last` after its algorithm.
template <typename Gemm, typename... Last>
auto OnFloats(Gemm gemm, Last... last) {
  return [=](cublasHandle_t handle, cublasOperation_t on_a, cublasOperation_t on_b, int m, int n,
             int k, const float* alpha, const float* a, int lda, const float* b, int ldb,
             const float* beta, float* c, int ldc) {
    return gemm(handle, on_a, on_b, m, n, k, alpha, a, CUDA_R_32F, lda, b, CUDA_R_32F, ldb, beta, c,
                CUDA_R_32F, ldc, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT, last...);
  };
}

// The call as a program would write it, and not through a pointer.
#define DIRECT(function) [](auto... arguments) { return function(arguments...); }

// rocBLAS's handle is cuBLAS's, and CompareGemm always transposes B alone.
#define ROCBLAS(function)                                                                \
  [](cublasHandle_t handle, cublasOperation_t, cublasOperation_t, auto... arguments) {   \
    return function(reinterpret_cast<rocblas_handle>(handle), rocblas_operation_none,    \
                    rocblas_operation_transpose, arguments...) == rocblas_status_success \
               ? CUBLAS_STATUS_SUCCESS                                                   \
               : CUBLAS_STATUS_EXECUTION_FAILED;                                         \
  }

#define TWINS(name, T, hip, cuda)                                          \
  void name(benchmark::State& state) { CompareGemm<T>(state, hip, cuda); } \
  BENCHMARK(name)->Arg(32)->Arg(4096)->UseManualTime()->Iterations(101)

TWINS(Sgemm, float, DIRECT(hipblasSgemm), DIRECT(cublasSgemm));
TWINS(Dgemm, double, DIRECT(hipblasDgemm), DIRECT(cublasDgemm));
TWINS(RocblasSgemm, float, ROCBLAS(rocblas_sgemm), DIRECT(cublasSgemm));
TWINS(RocblasDgemm, double, ROCBLAS(rocblas_dgemm), DIRECT(cublasDgemm));
TWINS(Hgemm, __half, DIRECT(hipblasHgemm), DIRECT(cublasHgemm));
TWINS(GemmExWithFlags, float, OnFloats(DIRECT(hipblasGemmExWithFlags), HIPBLAS_GEMM_FLAGS_NONE),
      OnFloats(DIRECT(cublasGemmEx)));

}  // namespace
}  // namespace hipthru::benchmarks
