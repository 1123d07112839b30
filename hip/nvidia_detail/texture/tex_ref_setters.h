// hipTexRefSet*: setting up a texture reference in driver style.
//
// Each sampling setter changes a field of the reference, and also the binding on the current device
// if there is one, so they may come before or after the call that attaches the memory.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_SETTERS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_SETTERS_H_

#include <hip/nvidia_detail/texture/texture_attach.h>

static inline hipError_t hipthru_detail_resample(struct hipthru_detail_texture_binding* binding,
                                                 const textureReference* fields) {
  if (!binding->texels.memory) return hipSuccess;
  HIPTHRU_REQUIRE_(hipthru_detail_can_sample(fields, &binding->texels), hipErrorInvalidValue);
  return hipthru_detail_apply_sampler(binding, fields);
}

// Gives `reference` the fields of `changed`, unless its binding cannot be sampled so.
static inline hipError_t hipthru_detail_change_sampling(textureReference* reference,
                                                        const textureReference* changed) {
  struct hipthru_detail_texture_binding* binding = NULL;
  hipError_t error = hipSuccess;
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  error = hipthru_detail_resample(binding, changed);
  if (error == hipSuccess) *reference = *changed;
  return hipthru_detail_unlock_binding(binding, error);
}

static inline hipError_t hipTexRefSetAddressMode(textureReference* reference, int dim,
                                                 hipTextureAddressMode mode) {
  HIPTHRU_REQUIRE_(reference && dim >= 0 && dim < 3 && (unsigned int)mode <= hipAddressModeBorder,
                   hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.addressMode[dim] = mode;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetFilterMode(textureReference* reference,
                                                hipTextureFilterMode mode) {
  HIPTHRU_REQUIRE_(reference && (unsigned int)mode <= hipFilterModeLinear, hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.filterMode = mode;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetFlags(textureReference* reference, unsigned int flags) {
  const unsigned int known =
      HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB;
  HIPTHRU_REQUIRE_(reference && !(flags & ~known), hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.readMode =
      flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
  changed.normalized = (flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  changed.sRGB = (flags & HIP_TRSF_SRGB) != 0;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetMaxAnisotropy(textureReference* reference,
                                                   unsigned int anisotropy) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.maxAnisotropy = anisotropy;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetMipmapFilterMode(textureReference* reference,
                                                      hipTextureFilterMode mode) {
  HIPTHRU_REQUIRE_(reference && (unsigned int)mode <= hipFilterModeLinear, hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.mipmapFilterMode = mode;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetMipmapLevelBias(textureReference* reference, float bias) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.mipmapLevelBias = bias;
  return hipthru_detail_change_sampling(reference, &changed);
}

static inline hipError_t hipTexRefSetMipmapLevelClamp(textureReference* reference, float lowest,
                                                      float highest) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidValue);
  textureReference changed = *reference;
  changed.minMipmapLevelClamp = lowest;
  changed.maxMipmapLevelClamp = highest;
  return hipthru_detail_change_sampling(reference, &changed);
}

// `color` is red, green, blue and alpha.
static inline hipError_t hipTexRefSetBorderColor(textureReference* reference, const float* color) {
  struct hipthru_detail_texture_binding* binding = NULL;
  HIPTHRU_REQUIRE_(reference && color, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  __builtin_memcpy(binding->record->border_color, color, sizeof binding->record->border_color);
  return hipthru_detail_unlock_binding(binding, hipthru_detail_resample(binding, reference));
}

// Linear memory that is already attached is read in the new format from now on.
static inline hipError_t hipTexRefSetFormat(textureReference* reference, hipArray_Format format,
                                            int channels) {
  const hipChannelFormatDesc desc = hipthru_detail_describe_format(format, channels);
  struct hipthru_detail_texture_binding* binding = NULL;
  hipError_t error = hipSuccess;
  HIPTHRU_REQUIRE_(reference && desc.f != hipChannelFormatKindNone, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  if (binding->texels.memory && binding->texels.type == hipResourceTypeLinear) {
    struct hipthru_detail_texels texels = binding->texels;
    texels.desc = desc;
    error = hipthru_detail_attach_locked(binding, &texels, &binding->offset);
  }
  if (error == hipSuccess) hipthru_detail_set_reference_format(reference, &desc);
  return hipthru_detail_unlock_binding(binding, error);
}

// Reads `memory` in the format that hipTexRefSetFormat gave, or else the declared one.
static inline hipError_t hipTexRefSetAddress(size_t* offset, textureReference* reference,
                                             hipDeviceptr_t memory, size_t bytes) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidValue);
  // A module's reference has no channels until it is given a format.
  const hipChannelFormatDesc desc = hipthru_detail_describe_format(
      reference->format, reference->numChannels ? reference->numChannels : 1);
  return hipthru_detail_attach(
      reference, hipthru_detail_make_texels(hipResourceTypeLinear, memory, desc, bytes, 0, 0),
      offset);
}

// These attach memory that has a format of its own, which the reference takes on.
static inline hipError_t hipthru_detail_adopt(textureReference* reference,
                                              struct hipthru_detail_texels texels) {
  HIPTHRU_TRY_(hipthru_detail_attach(reference, texels, NULL));
  hipthru_detail_set_reference_format(reference, &texels.desc);
  return hipSuccess;
}

static inline hipError_t hipTexRefSetAddress2D(textureReference* reference,
                                               const HIP_ARRAY_DESCRIPTOR* shape,
                                               hipDeviceptr_t memory, size_t pitch) {
  HIPTHRU_REQUIRE_(reference && shape, hipErrorInvalidValue);
  const hipChannelFormatDesc desc =
      hipthru_detail_describe_format(shape->Format, (int)shape->NumChannels);
  HIPTHRU_REQUIRE_(desc.f != hipChannelFormatKindNone, hipErrorInvalidValue);
  return hipthru_detail_adopt(
      reference, hipthru_detail_make_texels(hipResourceTypePitch2D, memory, desc, shape->Width,
                                            shape->Height, pitch));
}

static inline hipError_t hipTexRefSetArray(textureReference* reference, hipArray_const_t array,
                                           unsigned int flags) {
  struct hipthru_detail_texels texels;
  HIPTHRU_REQUIRE_(reference && flags == HIP_TRSA_OVERRIDE_FORMAT, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_array_texels(&texels, array));
  return hipthru_detail_adopt(reference, texels);
}

static inline hipError_t hipTexRefSetMipmappedArray(textureReference* reference,
                                                    hipMipmappedArray_t mipmap,
                                                    unsigned int flags) {
  struct hipthru_detail_texels texels;
  HIPTHRU_REQUIRE_(reference && flags == HIP_TRSA_OVERRIDE_FORMAT, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_mipmap_texels(&texels, mipmap));
  return hipthru_detail_adopt(reference, texels);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEX_REF_SETTERS_H_
