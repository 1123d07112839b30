// The interfaces that HIP 6 replaced.

#ifndef HIPTHRU_HIP_HIP_DEPRECATED_H_
#define HIPTHRU_HIP_HIP_DEPRECATED_H_

#include <hip/nvidia_detail/runtime/device_properties_r0000.h>

#endif  // HIPTHRU_HIP_HIP_DEPRECATED_H_
