// The enums that hipBLAS, hipBLASLt and hipSOLVER share.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_HIPBLAS_COMMON_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_HIPBLAS_COMMON_H_

#if !__has_include(<cublas_v2.h>)
#error "hipblas-common needs cuBLAS, which this CUDA toolkit lacks: install libcublas-dev"
#else

#include <hipblas-common/nvidia_detail/real_names.h>

// After the declarations that they hide.
#include <hipblas-common/nvidia_detail/renames.h>

// On the default route, programs may call cuBLAS too by its usual names.
#if !HIPTHRU_ROCM_PREFIX_
#include <cublas_v2.h>
#endif

// cuBLAS returns none of these. They have numbers that it leaves free.
#define HIPBLAS_STATUS_HANDLE_IS_NULLPTR ((hipblasStatus_t)9)
#define HIPBLAS_STATUS_INVALID_ENUM ((hipblasStatus_t)10)
#define HIPBLAS_STATUS_UNKNOWN ((hipblasStatus_t)12)

#endif

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_HIPBLAS_COMMON_H_
