// The C++ forms of hipBindTexture*, which take a `texture<>` by name. Where the descriptor is left
// out, memory is read as the reference's own type, and an array as what it holds.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_OVERLOADS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_OVERLOADS_H_

#include <hip/nvidia_detail/texture/texture_bind.h>

#ifdef __cplusplus

static inline hipError_t hipBindTexture(size_t* offset, const textureReference& reference,
                                        const void* memory,
                                        size_t bytes = HIPTHRU_WHOLE_ALLOCATION_) {
  return hipBindTexture(offset, &reference, memory, &reference.channelDesc, bytes);
}

static inline hipError_t hipBindTexture(size_t* offset, const textureReference& reference,
                                        const void* memory, const hipChannelFormatDesc& desc,
                                        size_t bytes = HIPTHRU_WHOLE_ALLOCATION_) {
  return hipBindTexture(offset, &reference, memory, &desc, bytes);
}

// A template, so that a size of 0 is not taken for a null descriptor.
template <typename = void>
static inline hipError_t hipBindTexture(size_t* offset, const textureReference& reference,
                                        const void* memory, const hipChannelFormatDesc* desc,
                                        size_t bytes = HIPTHRU_WHOLE_ALLOCATION_) {
  return hipBindTexture(offset, &reference, memory, desc, bytes);
}

static inline hipError_t hipBindTexture2D(size_t* offset, const textureReference& reference,
                                          const void* memory, size_t width, size_t height,
                                          size_t pitch) {
  return hipBindTexture2D(offset, &reference, memory, &reference.channelDesc, width, height, pitch);
}

static inline hipError_t hipBindTexture2D(size_t* offset, const textureReference& reference,
                                          const void* memory, const hipChannelFormatDesc& desc,
                                          size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &reference, memory, &desc, width, height, pitch);
}

static inline hipError_t hipBindTexture2D(size_t* offset, const textureReference& reference,
                                          const void* memory, const hipChannelFormatDesc* desc,
                                          size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &reference, memory, desc, width, height, pitch);
}

static inline hipError_t hipBindTextureToArray(const textureReference& reference,
                                               hipArray_const_t array) {
  hipthru_detail_texels texels;
  HIPTHRU_TRY_(hipthru_detail_array_texels(&texels, array));
  return hipthru_detail_bind(&reference, texels, &texels.desc, nullptr);
}

static inline hipError_t hipBindTextureToArray(const textureReference& reference,
                                               hipArray_const_t array,
                                               const hipChannelFormatDesc& desc) {
  return hipBindTextureToArray(&reference, array, &desc);
}

static inline hipError_t hipBindTextureToArray(const textureReference& reference,
                                               hipArray_const_t array,
                                               const hipChannelFormatDesc* desc) {
  return hipBindTextureToArray(&reference, array, desc);
}

static inline hipError_t hipBindTextureToMipmappedArray(const textureReference& reference,
                                                        hipMipmappedArray_const_t mipmap) {
  hipthru_detail_texels texels;
  HIPTHRU_TRY_(hipthru_detail_mipmap_texels(&texels, mipmap));
  return hipthru_detail_bind(&reference, texels, &texels.desc, nullptr);
}

static inline hipError_t hipBindTextureToMipmappedArray(const textureReference& reference,
                                                        hipMipmappedArray_const_t mipmap,
                                                        const hipChannelFormatDesc& desc) {
  return hipBindTextureToMipmappedArray(&reference, mipmap, &desc);
}

static inline hipError_t hipBindTextureToMipmappedArray(const textureReference& reference,
                                                        hipMipmappedArray_const_t mipmap,
                                                        const hipChannelFormatDesc* desc) {
  return hipBindTextureToMipmappedArray(&reference, mipmap, desc);
}

static inline hipError_t hipUnbindTexture(const textureReference& reference) {
  return hipUnbindTexture(&reference);
}

// HIP_SYMBOL(tex) is the variable itself.
static inline hipError_t hipGetTextureReference(const textureReference** reference,
                                                const textureReference& symbol) {
  return hipGetTextureReference(reference, &symbol);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_OVERLOADS_H_
