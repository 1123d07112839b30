// hipSOLVER, on cuSOLVER. Link with -lhipsolver under hipcc, and otherwise with -lcusolver.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_HIPSOLVER_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_HIPSOLVER_H_

#if !__has_include(<cusolverDn.h>) || !__has_include(<cublas_v2.h>)
#error "hipSOLVER needs cuSOLVER and cuBLAS: install libcusolver-dev and libcublas-dev"
#else

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipblas-common/hipblas-common.h>
#include <hipsolver/nvidia_detail/direct.h>
#include <hipsolver/nvidia_detail/factorisation_forms.h>
#include <hipsolver/nvidia_detail/objects.h>
#include <hipsolver/nvidia_detail/spectrum_forms.h>

// The version of hipSOLVER whose interface these headers follow.
#define hipsolverVersionMajor 3
#define hipsolverVersionMinor 2
#define hipsolverVersionPatch 0

// cuSOLVER returns none of these. They have numbers that it leaves free.
#define HIPSOLVER_STATUS_HANDLE_IS_NULLPTR ((hipsolverStatus_t)17)
#define HIPSOLVER_STATUS_INVALID_ENUM ((hipsolverStatus_t)18)
#define HIPSOLVER_STATUS_UNKNOWN ((hipsolverStatus_t)19)

#endif

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_HIPSOLVER_H_
