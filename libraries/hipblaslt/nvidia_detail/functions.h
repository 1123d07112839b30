// hipBLASLt's functions that take its handle.

#ifndef HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_FUNCTIONS_H_
#define HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_FUNCTIONS_H_

#include <hipblaslt/nvidia_detail/adaptation.h>

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t* handle) {
  cublasLtHandle_t created = NULL;
  if (!handle) return HIPBLAS_STATUS_INVALID_VALUE;
  const hipblasStatus_t status = cublasLtCreate(&created);
  if (status == HIPBLAS_STATUS_SUCCESS) *handle = created;
  return status;
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t handle) {
  hipthru_detail_forget_handle(handle);
  return cublasLtDestroy((cublasLtHandle_t)handle);
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product, hipblasLtMatrixLayout_t Adesc,
    hipblasLtMatrixLayout_t Bdesc, hipblasLtMatrixLayout_t Cdesc, hipblasLtMatrixLayout_t Ddesc,
    hipblasLtMatmulPreference_t preference, int wanted, hipblasLtMatmulHeuristicResult_t results[],
    int* found) {
  hipthru_detail_lt_extras extras;
  cublasLtMatmulDescOpaque_t plain;
  if (hipthru_detail_lt_find_extras(product, Adesc, Ddesc, &extras)) {
    hipthru_detail_lt_strip(product, &plain);
    product = &plain;
  }
  return cublasLtMatmulAlgoGetHeuristic((cublasLtHandle_t)handle, product, Adesc, Bdesc, Cdesc,
                                        Ddesc, preference, wanted, results, found);
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtMatmul(
    hipblasLtHandle_t handle, hipblasLtMatmulDesc_t product, const void* alpha, const void* A,
    hipblasLtMatrixLayout_t Adesc, const void* B, hipblasLtMatrixLayout_t Bdesc, const void* beta,
    const void* C, hipblasLtMatrixLayout_t Cdesc, void* D, hipblasLtMatrixLayout_t Ddesc,
    const hipblasLtMatmulAlgo_t* algo, void* workspace, size_t workspaceSizeInBytes,
    cudaStream_t stream) {
  cublasLtHandle_t cuda = (cublasLtHandle_t)handle;
  hipthru_detail_lt_extras extras;
  cublasLtMatmulDescOpaque_t plain;
  float scalars[2] = {0, 0};
  void* bias = NULL;
  uint64_t length = 0;
  hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
  if (handle && hipthru_detail_lt_find_extras(product, Adesc, Ddesc, &extras)) {
    hipthru_detail_work work = hipthru_detail_start_work(handle, stream);
    if (extras.largest) return HIPBLAS_STATUS_NOT_SUPPORTED;
    hipthru_detail_lt_strip(product, &plain);
    product = &plain;
    if (extras.scales[0] || extras.scales[1] || extras.scales[2] || extras.scales[3]) {
      if (!hipthru_detail_lt_fold_scales(&work, product, &extras, alpha, beta, scalars))
        return HIPBLAS_STATUS_NOT_SUPPORTED;
      alpha = &scalars[0];
      beta = &scalars[1];
    }
    if (extras.bias_type != -1 && extras.bias)
      bias = hipthru_detail_lt_borrow_bias(&work, product, Ddesc, &extras, &length);
    status = (hipblasStatus_t)hipthru_detail_blas_status_of(work.error);
  }
  // The epilogues that do not add the bias write it, as a gradient.
  const int adds_bias = bias && (extras.epilogue & CUBLASLT_EPILOGUE_BIAS);
  if (adds_bias && length > 0) {
    status = hipthru_detail_lt_convert(cuda, length, extras.bias, extras.bias_type, bias,
                                       (int)extras.result_type, stream);
  }
  if (status != HIPBLAS_STATUS_SUCCESS) return status;

  // An algorithm from hipblaslt_ext is all zeros until it has met a problem.
  static const hipblasLtMatmulAlgo_t unchosen = {{0}};
  if (algo && __builtin_memcmp(algo, &unchosen, sizeof unchosen) == 0) algo = NULL;

  // The heuristic assumes aligned matrices, where AMD's algorithms take any. If its choice is
  // refused, cuBLASLt chooses again with the addresses in view.
  for (;; algo = NULL) {
    status = cublasLtMatmul(cuda, product, alpha, A, Adesc, B, Bdesc, beta, C, Cdesc, D, Ddesc,
                            algo, workspace, workspaceSizeInBytes, stream);
    if (status != HIPBLAS_STATUS_NOT_SUPPORTED || !algo) break;
  }
  if (status != HIPBLAS_STATUS_SUCCESS) {
    return handle && hipthru_detail_lt_is_empty(Ddesc) ? HIPBLAS_STATUS_SUCCESS : status;
  }
  if (!bias || adds_bias) return status;
  return hipthru_detail_lt_convert(cuda, length, bias, (int)extras.result_type, extras.bias,
                                   extras.bias_type, stream);
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtMatrixTransform(
    hipblasLtHandle_t handle, hipblasLtMatrixTransformDesc_t transform, const void* alpha,
    const void* A, hipblasLtMatrixLayout_t Adesc, const void* beta, const void* B,
    hipblasLtMatrixLayout_t Bdesc, void* C, hipblasLtMatrixLayout_t Cdesc, cudaStream_t stream) {
  return cublasLtMatrixTransform((cublasLtHandle_t)handle, transform, alpha, A, Adesc, beta, B,
                                 Bdesc, C, Cdesc, stream);
}

#endif  // HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_FUNCTIONS_H_
