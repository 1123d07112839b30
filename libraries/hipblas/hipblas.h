// hipBLAS, on cuBLAS. Link with -lhipblas under hipcc, and otherwise with -lcublas.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_HIPBLAS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_HIPBLAS_H_

#if !__has_include(<cublas_v2.h>)
#error "hipBLAS needs cuBLAS, which this CUDA toolkit lacks: install libcublas-dev"
#else

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipblas/hipblas-version.h>
#include <hipblas/nvidia_detail/factorisation_forms.h>
#include <hipblas/nvidia_detail/gemm_flags.h>
#include <hipblas/nvidia_detail/handle.h>
#include <hipblas/nvidia_detail/routines.h>
#include <hipblas/nvidia_detail/status.h>
#include <hipblas/nvidia_detail/types.h>

// After the functions, whose names are pasted together and must not be macros then.
#include <hipblas/nvidia_detail/rocm6_renames.h>

#endif

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_HIPBLAS_H_
