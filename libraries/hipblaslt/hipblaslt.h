// hipBLASLt, on cuBLASLt. Link with -lhipblaslt under hipcc, and otherwise with -lcublasLt.

#ifndef HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_H_
#define HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_H_

#if !__has_include(<cublasLt.h>)
#error "hipBLASLt needs cuBLASLt, which this CUDA toolkit lacks: install libcublas-dev"
#else

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <hip/library_types.h>
#include <hipblas-common/hipblas-common.h>
#include <hipblaslt/hipblaslt-types.h>
#include <hipblaslt/hipblaslt-version.h>
#include <hipblaslt/nvidia_detail/functions.h>

// As the type of a bias or an auxiliary matrix, it asks for the default, for which cuBLASLt has -1.
#define HIPBLASLT_DATATYPE_INVALID ((hipDataType) - 1)

HIPTHRU_DENSE_API_ hipblasStatus_t hipblasLtGetVersion(hipblasLtHandle_t handle, int* version) {
  if (handle == NULL) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (version == NULL) return HIPBLAS_STATUS_INVALID_VALUE;
  *version =
      HIPBLASLT_VERSION_MAJOR * 100000 + HIPBLASLT_VERSION_MINOR * 100 + HIPBLASLT_VERSION_PATCH;
  return HIPBLAS_STATUS_SUCCESS;
}

#endif

#endif  // HIPTHRU_LIBRARIES_HIPBLASLT_HIPBLASLT_H_
