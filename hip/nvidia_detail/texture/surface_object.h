// Surface objects, through which kernels read and write arrays. They are CUDA's own, and so are
// surf2Dread, surf2Dwrite and the rest.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SURFACE_OBJECT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SURFACE_OBJECT_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <hip/nvidia_detail/texture/resource_types.h>
#include <hip/nvidia_detail/texture/texture_constants.h>

typedef cudaSurfaceObject_t hipSurfaceObject_t;

struct surfaceReference {
  hipSurfaceObject_t surfaceObject;
};

#define hipSurfaceBoundaryMode cudaSurfaceBoundaryMode
typedef enum hipSurfaceBoundaryMode hipSurfaceBoundaryMode;

static inline hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* object,
                                                const hipResourceDesc* resource) {
  HIPTHRU_REQUIRE_(object && resource && resource->resType == hipResourceTypeArray,
                   hipErrorInvalidValue);
  return (hipError_t)cudaCreateSurfaceObject(object, resource);
}

static inline hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object) {
  return hipthru_detail_released(cudaDestroySurfaceObject(object));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SURFACE_OBJECT_H_
