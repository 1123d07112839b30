// hipBLAS's types. A program chooses its 16-bit ones with the same macros as on AMD.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_TYPES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_TYPES_H_

#include <hip/nvidia_detail/base/config.h>
#include <hipblas-common/hipblas-common.h>
#include <hipblas/nvidia_detail/real_names.h>

// After the declarations that they hide.
#include <hipblas/nvidia_detail/renames.h>

typedef int8_t hipblasInt8;
typedef int64_t hipblasStride;

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

#if defined(HIPBLAS_USE_HIP_BFLOAT16) || defined(HIPBLAS_BFLOAT16_CLASS)
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 hipblasBfloat16;
#else
typedef struct hipblasBfloat16 {
  uint16_t data;
} hipblasBfloat16;
#endif

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_NVIDIA_DETAIL_TYPES_H_
