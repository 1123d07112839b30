// The declarations of the CUDA driver API. Nothing is linked by including them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CUDA_DRIVER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CUDA_DRIVER_H_

// They have parameters named N, which many a program defines as a macro.
#pragma push_macro("N")
#undef N
#define N hipthru_count
#include <cuda.h>
#include <cudaTypedefs.h>
#pragma pop_macro("N")

#include <hip/nvidia_detail/base/own_driver_names.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CUDA_DRIVER_H_
