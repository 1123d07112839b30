// hipBLASLt's names that are cuBLASLt's.

#ifndef HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_TYPES_H_
#define HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_TYPES_H_

#include <hipblas-common/hipblas-common.h>
#include <hipblaslt/nvidia_detail/real_names.h>

// After the declarations that they hide.
#include <hipblaslt/nvidia_detail/renames.h>

#endif  // HIPTHRU_LIBRARIES_HIPBLASLT_NVIDIA_DETAIL_TYPES_H_
