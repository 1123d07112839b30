// hipSOLVER's types.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_TYPES_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_TYPES_H_

#include <hip/nvidia_detail/device/complex.h>
#include <hipsolver/nvidia_detail/real_names.h>

// After the declarations that they hide.
#include <hipsolver/nvidia_detail/renames.h>

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_TYPES_H_
