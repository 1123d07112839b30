// hipTexRefGet*: a texture reference's fields, and the memory that it is bound to on the current
// device.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_GETTERS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_GETTERS_H_

#include <hip/nvidia_detail/texture/texture_lookup.h>

static inline hipError_t hipTexRefGetAddressMode(hipTextureAddressMode* mode,
                                                 const textureReference* reference, int dim) {
  HIPTHRU_REQUIRE_(mode && reference && dim >= 0 && dim < 3, hipErrorInvalidValue);
  *mode = reference->addressMode[dim];
  return hipSuccess;
}

static inline hipError_t hipTexRefGetFilterMode(hipTextureFilterMode* mode,
                                                const textureReference* reference) {
  HIPTHRU_REQUIRE_(mode && reference, hipErrorInvalidValue);
  *mode = reference->filterMode;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetFlags(unsigned int* flags, const textureReference* reference) {
  HIPTHRU_REQUIRE_(flags && reference, hipErrorInvalidValue);
  *flags = hipthru_detail_reference_flags(reference);
  return hipSuccess;
}

// Either result may be left out.
static inline hipError_t hipTexRefGetFormat(hipArray_Format* format, int* channels,
                                            const textureReference* reference) {
  HIPTHRU_REQUIRE_((format || channels) && reference, hipErrorInvalidValue);
  if (format) *format = reference->format;
  if (channels) *channels = reference->numChannels;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetMaxAnisotropy(int* anisotropy,
                                                   const textureReference* reference) {
  HIPTHRU_REQUIRE_(anisotropy && reference, hipErrorInvalidValue);
  *anisotropy = (int)reference->maxAnisotropy;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode* mode,
                                                      const textureReference* reference) {
  HIPTHRU_REQUIRE_(mode && reference, hipErrorInvalidValue);
  *mode = reference->mipmapFilterMode;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetMipmapLevelBias(float* bias,
                                                     const textureReference* reference) {
  HIPTHRU_REQUIRE_(bias && reference, hipErrorInvalidValue);
  *bias = reference->mipmapLevelBias;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetMipmapLevelClamp(float* lowest, float* highest,
                                                      const textureReference* reference) {
  HIPTHRU_REQUIRE_(lowest && highest && reference, hipErrorInvalidValue);
  *lowest = reference->minMipmapLevelClamp;
  *highest = reference->maxMipmapLevelClamp;
  return hipSuccess;
}

static inline hipError_t hipTexRefGetBorderColor(float* color, const textureReference* reference) {
  struct hipthru_detail_texture_binding* binding = NULL;
  HIPTHRU_REQUIRE_(color && reference, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  __builtin_memcpy(color, binding->record->border_color, sizeof binding->record->border_color);
  return hipthru_detail_unlock_binding(binding, hipSuccess);
}

// Stores the address or handle that `reference` is bound to in the pointer at `result`. Fails
// unless the memory is of `type`, where pitched memory counts as linear.
static inline hipError_t hipthru_detail_bound_memory(void* result,
                                                     const textureReference* reference,
                                                     hipResourceType type) {
  struct hipthru_detail_texture_binding* binding = NULL;
  HIPTHRU_REQUIRE_(result && reference, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  const hipResourceType bound =
      binding->texels.type == hipResourceTypePitch2D ? hipResourceTypeLinear : binding->texels.type;
  const int found = binding->texels.memory && bound == type;
  if (found) {
    const void* const start = (const char*)binding->texels.memory - binding->offset;
    __builtin_memcpy(result, &start, sizeof start);
  }
  return hipthru_detail_unlock_binding(
      binding, found ? hipSuccess : hipthru_detail_fail(hipErrorInvalidValue));
}

// The aligned address at which the texture starts.
static inline hipError_t hipTexRefGetAddress(hipDeviceptr_t* address,
                                             const textureReference* reference) {
  return hipthru_detail_bound_memory(address, reference, hipResourceTypeLinear);
}

static inline hipError_t hipTexRefGetArray(hipArray_t* array, const textureReference* reference) {
  return hipthru_detail_bound_memory(array, reference, hipResourceTypeArray);
}

static inline hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t* mipmap,
                                                    const textureReference* reference) {
  return hipthru_detail_bound_memory(mipmap, reference, hipResourceTypeMipmappedArray);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_GETTERS_H_
