// rocBLAS, by the path that it had before ROCm 6.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_H_

#include <rocblas/rocblas.h>

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_H_
