// The types that HIP's math libraries share.

#ifndef HIPTHRU_HIP_LIBRARY_TYPES_H_
#define HIPTHRU_HIP_LIBRARY_TYPES_H_

#include <hip/nvidia_detail/base/data_type.h>

#endif  // HIPTHRU_HIP_LIBRARY_TYPES_H_
