// rocSOLVER, on cuSOLVER. Link with -lrocsolver under hipcc, and otherwise with -lcusolver
// -lcublas -lcusparse.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_ROCSOLVER_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_ROCSOLVER_H_

#if !__has_include(<cusolverDn.h>) || !__has_include(<cublas_v2.h>)
#error "rocSOLVER needs cuSOLVER and cuBLAS: install libcusolver-dev and libcublas-dev"
#else

#include <rocblas/rocblas.h>
#include <rocsolver/nvidia_detail/factorisation_forms.h>
#include <rocsolver/nvidia_detail/spectrum_forms.h>

#if __has_include(<cusparse.h>)
#include <rocsolver/nvidia_detail/refactorisation_forms.h>
#endif

// The version of rocSOLVER whose interface these headers follow.
#define ROCSOLVER_VERSION_MAJOR 3
#define ROCSOLVER_VERSION_MINOR 32
#define ROCSOLVER_VERSION_PATCH 0

HIPTHRU_ROC_VERSION_(rocsolver_get_version_string, rocsolver_get_version_string_size,
                     ROCSOLVER_VERSION_MAJOR, ROCSOLVER_VERSION_MINOR, ROCSOLVER_VERSION_PATCH)

#endif

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_ROCSOLVER_H_
