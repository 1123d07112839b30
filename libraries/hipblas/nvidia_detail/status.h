// hipBLAS's statuses, and their names.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_STATUS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_STATUS_H_

#include <hipblas-common/hipblas-common.h>
#include <hipblas-common/nvidia_detail/blas_call.h>

// What hipBLAS returns for a status of blas_call.h.
static inline hipblasStatus_t hipthru_detail_hipblas_status_of(int status) {
  if (status == hipthru_detail_only_asked) return HIPBLAS_STATUS_SUCCESS;
  return status >= hipthru_detail_bad_size ? HIPBLAS_STATUS_INVALID_VALUE : (hipblasStatus_t)status;
}

// A status that only cuBLAS has goes by its name there.
static inline const char* hipblasStatusToString(hipblasStatus_t status) {
#define HIPTHRU_NAME_(name) \
  case name: return #name
  switch ((int)status) {
    HIPTHRU_NAME_(HIPBLAS_STATUS_SUCCESS);
    HIPTHRU_NAME_(HIPBLAS_STATUS_NOT_INITIALIZED);
    HIPTHRU_NAME_(HIPBLAS_STATUS_ALLOC_FAILED);
    HIPTHRU_NAME_(HIPBLAS_STATUS_INVALID_VALUE);
    HIPTHRU_NAME_(HIPBLAS_STATUS_MAPPING_ERROR);
    HIPTHRU_NAME_(HIPBLAS_STATUS_EXECUTION_FAILED);
    HIPTHRU_NAME_(HIPBLAS_STATUS_INTERNAL_ERROR);
    HIPTHRU_NAME_(HIPBLAS_STATUS_NOT_SUPPORTED);
    HIPTHRU_NAME_(HIPBLAS_STATUS_ARCH_MISMATCH);
    HIPTHRU_NAME_(HIPBLAS_STATUS_HANDLE_IS_NULLPTR);
    HIPTHRU_NAME_(HIPBLAS_STATUS_INVALID_ENUM);
    HIPTHRU_NAME_(HIPBLAS_STATUS_UNKNOWN);
    default: return cublasGetStatusName(status);
  }
#undef HIPTHRU_NAME_
}

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_STATUS_H_
