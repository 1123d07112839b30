// The functions of hipblaslt_ext with which a program searches for the best algorithm.
//
// AMD's library has thousands of numbered kernels, whose numbers change with its version. This one
// has one algorithm, number 0, which is whatever cuBLASLt thinks best for the problem.

#ifndef HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_EXT_HPP_
#define HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_EXT_HPP_

#include <hipblaslt/hipblaslt.h>

#include <memory>
#include <string>
#include <vector>

namespace hipblaslt_ext {

enum class GemmType { HIPBLASLT_GEMM = 1, HIPBLASLT_GROUPED_GEMM = 2 };

static inline hipblasStatus_t getAllAlgos(hipblasLtHandle_t handle, GemmType type,
                                          hipblasOperation_t /*op_a*/, hipblasOperation_t /*op_b*/,
                                          hipDataType /*a*/, hipDataType /*b*/, hipDataType /*c*/,
                                          hipDataType /*d*/, hipblasComputeType_t /*compute*/,
                                          std::vector<hipblasLtMatmulHeuristicResult_t>& results) {
  if (handle == nullptr) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (type != GemmType::HIPBLASLT_GEMM) return HIPBLAS_STATUS_NOT_SUPPORTED;
  results.assign(1, hipblasLtMatmulHeuristicResult_t{});
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t getAlgosFromIndex(
    hipblasLtHandle_t handle, const std::vector<int>& indices,
    std::vector<hipblasLtMatmulHeuristicResult_t>& results) {
  if (handle == nullptr) return HIPBLAS_STATUS_NOT_INITIALIZED;
  results.clear();
  for (const int index : indices)
    if (index == 0) results.emplace_back();
  return results.size() == indices.size() ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

static inline int getIndexFromAlgo(const hipblasLtMatmulAlgo_t& /*algo*/) { return 0; }

static inline std::string getSolutionNameFromAlgo(hipblasLtHandle_t /*handle*/,
                                                  const hipblasLtMatmulAlgo_t& /*algo*/) {
  return "cuBLASLt";
}

static inline std::string getKernelNameFromAlgo(hipblasLtHandle_t handle,
                                                const hipblasLtMatmulAlgo_t& algo) {
  return getSolutionNameFromAlgo(handle, algo);
}

// Also makes `algo` cuBLASLt's choice for this problem, so that each product need not choose again.
static inline hipblasStatus_t matmulIsAlgoSupported(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product, const void* /*alpha*/,
    hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b, const void* /*beta*/,
    hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d, hipblasLtMatmulAlgo_t& algo,
    size_t& workspace_bytes) {
  if (handle == nullptr) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!product || !a || !b || !c || !d) return HIPBLAS_STATUS_INVALID_VALUE;
  const uint64_t most_bytes = 32 << 20;  // What NVIDIA advises for Hopper.
  cublasLtMatmulPreferenceOpaque_t preference;
  cublasLtMatmulPreferenceInit(&preference);
  cublasLtMatmulPreferenceSetAttribute(&preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                       &most_bytes, sizeof most_bytes);
  hipblasLtMatmulHeuristicResult_t best{};
  int found = 0;
  const hipblasStatus_t status =
      hipblasLtMatmulAlgoGetHeuristic(handle, product, a, b, c, d, &preference, 1, &best, &found);
  if (status != HIPBLAS_STATUS_SUCCESS || found == 0) return HIPBLAS_STATUS_INVALID_VALUE;
  algo = best.algo;
  workspace_bytes = best.workspaceSize;
  return HIPBLAS_STATUS_SUCCESS;
}

}  // namespace hipblaslt_ext

#endif  // HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_EXT_HPP_
