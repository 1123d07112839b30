// rocBLAS, on cuBLAS. Link with -lrocblas under hipcc, and otherwise with -lcublas.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_ROCBLAS_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_ROCBLAS_H_

#if !__has_include(<cublas_v2.h>)
#error "rocBLAS needs cuBLAS, which this CUDA toolkit lacks: install libcublas-dev"
#else

#include <rocblas/nvidia_detail/handle.h>
#include <rocblas/nvidia_detail/routines.h>
#include <rocblas/nvidia_detail/status.h>
#include <rocblas/nvidia_detail/types.h>

#endif

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_ROCBLAS_H_
