// Brings in cuBLAS's declarations, without the macros of cublas_v2.h, which programs define too.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_CUBLAS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_CUBLAS_H_

#include <hip/nvidia_detail/base/config.h>
#include <hipblas-common/nvidia_detail/back_defines.h>

// cublas_api.h includes cuda_bf16.h. This must be the first to, so that a program's own conversions
// win over CUDA's.
#ifdef __cplusplus
#include <hip/hip_bf16.h>
#endif

// Begins a public function. In C++ it has external linkage, as AMD's do, since programs name such
// functions in the types of their members.
#ifdef __cplusplus
#define HIPTHRU_DENSE_API_ inline
#else
#define HIPTHRU_DENSE_API_ static inline
#endif

#ifndef CUBLASAPI
#define CUBLASAPI
#endif
#include <cublas_api.h>

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_CUBLAS_H_
