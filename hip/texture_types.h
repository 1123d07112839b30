// The types of texture objects and texture references.

#ifndef HIPTHRU_HIP_TEXTURE_TYPES_H_
#define HIPTHRU_HIP_TEXTURE_TYPES_H_

#include <hip/nvidia_detail/texture/resource_types.h>
#include <hip/nvidia_detail/texture/resource_view_types.h>
#include <hip/nvidia_detail/texture/sampler_types.h>
#include <hip/nvidia_detail/texture/texture_template.h>

#endif  // HIPTHRU_HIP_TEXTURE_TYPES_H_
