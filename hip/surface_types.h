// The types of surface objects.

#ifndef HIPTHRU_HIP_SURFACE_TYPES_H_
#define HIPTHRU_HIP_SURFACE_TYPES_H_

#include <hip/nvidia_detail/texture/surface_object.h>

#endif  // HIPTHRU_HIP_SURFACE_TYPES_H_
