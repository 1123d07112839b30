// hipBLAS's handle, which is cuBLAS's.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_HANDLE_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_HANDLE_H_

#include <hipblas-common/nvidia_detail/work.h>
#include <hipblas/nvidia_detail/types.h>

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
  cublasHandle_t created = NULL;
  if (!handle) return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  const hipblasStatus_t status = cublasCreate_v2(&created);
  if (status == HIPBLAS_STATUS_SUCCESS) *handle = created;
  return status;
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
  hipthru_detail_forget_handle(handle);
  return cublasDestroy_v2((cublasHandle_t)handle);
}

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void* workspace,
                                                       size_t bytes) {
  return cublasSetWorkspace_v2((cublasHandle_t)handle, workspace, bytes);
}

#define HIPTHRU_PROPERTY_(T, set, cuda_set, get, cuda_get)                   \
  HIPTHRU_DENSE_API_ hipblasStatus_t set(hipblasHandle_t handle, T value) {  \
    return cuda_set((cublasHandle_t)handle, value);                          \
  }                                                                          \
  HIPTHRU_DENSE_API_ hipblasStatus_t get(hipblasHandle_t handle, T* value) { \
    if (handle && !value) return HIPBLAS_STATUS_INVALID_VALUE;               \
    return cuda_get((cublasHandle_t)handle, value);                          \
  }
HIPTHRU_PROPERTY_(cudaStream_t, hipblasSetStream, cublasSetStream_v2, hipblasGetStream,
                  cublasGetStream_v2)
HIPTHRU_PROPERTY_(hipblasPointerMode_t, hipblasSetPointerMode, cublasSetPointerMode_v2,
                  hipblasGetPointerMode, cublasGetPointerMode_v2)
HIPTHRU_PROPERTY_(hipblasMath_t, hipblasSetMathMode, cublasSetMathMode, hipblasGetMathMode,
                  cublasGetMathMode)
HIPTHRU_PROPERTY_(hipblasAtomicsMode_t, hipblasSetAtomicsMode, cublasSetAtomicsMode,
                  hipblasGetAtomicsMode, cublasGetAtomicsMode)
#undef HIPTHRU_PROPERTY_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_HANDLE_H_
