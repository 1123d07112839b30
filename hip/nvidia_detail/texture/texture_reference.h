// The host's view of a texture reference: plain fields that a program sets, and that are read
// whenever the reference is bound.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REFERENCE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REFERENCE_H_

#include <hip/nvidia_detail/texture/array_types.h>
#include <hip/nvidia_detail/texture/sampler_types.h>

typedef struct textureReference {
  int normalized;
  hipTextureReadMode readMode;
  hipTextureFilterMode filterMode;
  hipTextureAddressMode addressMode[3];
  hipChannelFormatDesc channelDesc;
  int sRGB;
  unsigned int maxAnisotropy;
  hipTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  hipTextureObject_t textureObject;  // Always 0: no object stands behind a binding.
  int numChannels;
  hipArray_Format format;
} textureReference;

typedef textureReference* hipTexRef;

// No mipmapped array has a level beyond this, so a program that sets no clamp reaches them all.
#define HIPTHRU_LAST_MIPMAP_LEVEL_ 15.0f

static inline void hipthru_detail_set_reference_format(textureReference* reference,
                                                       const hipChannelFormatDesc* desc) {
  reference->channelDesc = *desc;
  reference->numChannels = hipthru_detail_channel_count(desc);
  reference->format = hipthru_detail_array_format(desc);
}

static inline void hipthru_detail_init_reference(textureReference* reference,
                                                 hipTextureReadMode read_mode,
                                                 hipTextureAddressMode address_mode,
                                                 hipChannelFormatDesc desc) {
  __builtin_memset(reference, 0, sizeof *reference);
  reference->readMode = read_mode;
  reference->addressMode[0] = reference->addressMode[1] = reference->addressMode[2] = address_mode;
  reference->maxMipmapLevelClamp = HIPTHRU_LAST_MIPMAP_LEVEL_;
  hipthru_detail_set_reference_format(reference, &desc);
}

static inline unsigned int hipthru_detail_reference_flags(const textureReference* reference) {
  return (reference->readMode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0U) |
         (reference->normalized ? HIP_TRSF_NORMALIZED_COORDINATES : 0U) |
         (reference->sRGB ? HIP_TRSF_SRGB : 0U);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REFERENCE_H_
