// Texture objects, in runtime and driver style. They are CUDA's own, and so are the functions that
// fetch from them: tex1Dfetch<T>, tex2D<T> and the rest.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_OBJECT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_OBJECT_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/texture/resource_types.h>
#include <hip/nvidia_detail/texture/resource_view_types.h>
#include <hip/nvidia_detail/texture/sampler_types.h>

static inline int hipthru_detail_row_fits(size_t width, const hipChannelFormatDesc* desc,
                                          size_t pitch) {
  size_t bytes = 0;
  return !__builtin_mul_overflow(width, hipthru_detail_texel_bytes(desc), &bytes) && bytes <= pitch;
}

static inline hipError_t hipCreateTextureObject(hipTextureObject_t* object,
                                                const hipResourceDesc* resource,
                                                const hipTextureDesc* sampler,
                                                const hipResourceViewDesc* view) {
  cudaError_t error = cudaSuccess;
  HIPTHRU_REQUIRE_(object && resource && sampler, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(
      resource->resType != hipResourceTypePitch2D ||
          hipthru_detail_row_fits(resource->res.pitch2D.width, &resource->res.pitch2D.desc,
                                  resource->res.pitch2D.pitchInBytes),
      hipErrorInvalidValue);
  error = cudaCreateTextureObject(object, resource, sampler, view);
  // HIP has neither code, and calls a sampler that does not suit the format an invalid value.
  HIPTHRU_REQUIRE_(error != cudaErrorInvalidFilterSetting && error != cudaErrorInvalidNormSetting,
                   hipErrorInvalidValue);
  return (hipError_t)error;
}

static inline hipError_t hipDestroyTextureObject(hipTextureObject_t object) {
  return hipthru_detail_released(cudaDestroyTextureObject(object));
}

static inline hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource,
                                                         hipTextureObject_t object) {
  HIPTHRU_REQUIRE_(resource, hipErrorInvalidValue);
  return (hipError_t)cudaGetTextureObjectResourceDesc(resource, object);
}

static inline hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                                             hipTextureObject_t object) {
  HIPTHRU_REQUIRE_(view, hipErrorInvalidValue);
  return (hipError_t)cudaGetTextureObjectResourceViewDesc(view, object);
}

static inline hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampler,
                                                        hipTextureObject_t object) {
  HIPTHRU_REQUIRE_(sampler, hipErrorInvalidValue);
  return (hipError_t)cudaGetTextureObjectTextureDesc(sampler, object);
}

// HIP_RESOURCE_DESC differs from CUDA's struct only in the types of its handles, so it is converted
// by copying its bytes. A test holds the two layouts together.
static inline hipError_t hipTexObjectCreate(hipTextureObject_t* object,
                                            const HIP_RESOURCE_DESC* resource,
                                            const HIP_TEXTURE_DESC* sampler,
                                            const HIP_RESOURCE_VIEW_DESC* view) {
  CUDA_RESOURCE_DESC converted;
  HIPTHRU_REQUIRE_(object && resource && sampler, hipErrorInvalidValue);
  if (resource->resType == HIP_RESOURCE_TYPE_PITCH2D) {
    const hipChannelFormatDesc desc = hipthru_detail_describe_format(
        resource->res.pitch2D.format, (int)resource->res.pitch2D.numChannels);
    HIPTHRU_REQUIRE_(hipthru_detail_row_fits(resource->res.pitch2D.width, &desc,
                                             resource->res.pitch2D.pitchInBytes),
                     hipErrorInvalidValue);
  }
  __builtin_memcpy(&converted, resource, sizeof converted);
  return HIPTHRU_DRIVER_(cuTexObjectCreate, 5000, object, &converted, sampler, view);
}

static inline hipError_t hipTexObjectDestroy(hipTextureObject_t object) {
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuTexObjectDestroy, 5000, object));
}

static inline hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* resource,
                                                     hipTextureObject_t object) {
  CUDA_RESOURCE_DESC found;
  HIPTHRU_REQUIRE_(resource, hipErrorInvalidValue);
  __builtin_memset(&found, 0, sizeof found);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexObjectGetResourceDesc, 5000, &found, object));
  __builtin_memcpy(resource, &found, sizeof found);
  return hipSuccess;
}

static inline hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view,
                                                         hipTextureObject_t object) {
  HIPTHRU_REQUIRE_(view, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuTexObjectGetResourceViewDesc, 5000, view, object);
}

static inline hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* sampler,
                                                    hipTextureObject_t object) {
  HIPTHRU_REQUIRE_(sampler, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuTexObjectGetTextureDesc, 5000, sampler, object);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_OBJECT_H_
