// The types that describe memory, copies and functions.

#ifndef HIPTHRU_HIP_DRIVER_TYPES_H_
#define HIPTHRU_HIP_DRIVER_TYPES_H_

#include <hip/nvidia_detail/memory/memcpy_descriptor.h>
#include <hip/nvidia_detail/memory/memory_types.h>
#include <hip/nvidia_detail/memory/pointer_attribute.h>
#include <hip/nvidia_detail/runtime/function.h>
#include <hip/nvidia_detail/texture/resource_types.h>
#include <hip/nvidia_detail/texture/resource_view_types.h>
#include <hip/nvidia_detail/texture/sampler_types.h>

#endif  // HIPTHRU_HIP_DRIVER_TYPES_H_
