// Binding texture references, in runtime style.
//
// A binding takes the reference's fields as they are at the call, and holds for the kernels
// launched after it on the current device. In C++ the reference may be given by name, and the
// descriptor by pointer, by reference or not at all.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_H_

#include <hip/nvidia_detail/texture/texture_attach.h>

// Whether fetches through `reference` make sense of texels laid out as `desc`. Floats may come from
// halves or normalized integers, and integers may differ in sign. A reference of no known type
// takes anything.
static inline int hipthru_detail_suits(const textureReference* reference,
                                       const hipChannelFormatDesc* desc) {
  const hipChannelFormatDesc* const declared = &reference->channelDesc;
  const int normalizes = reference->readMode == hipReadModeNormalizedFloat;
  const int yields_floats = !hipthru_detail_holds_integers(desc) || (normalizes && desc->x != 32);
  if (declared->f == hipChannelFormatKindNone) return 1;
  if (!hipthru_detail_holds_integers(declared)) {
    return yields_floats &&
           hipthru_detail_channel_count(desc) == hipthru_detail_channel_count(declared);
  }
  return yields_floats == normalizes && hipthru_detail_same_widths(desc, declared);
}

static inline hipError_t hipthru_detail_bind(const textureReference* reference,
                                             struct hipthru_detail_texels texels,
                                             const hipChannelFormatDesc* desc, size_t* offset) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidTexture);
  HIPTHRU_REQUIRE_(desc->f == texels.desc.f && hipthru_detail_same_widths(desc, &texels.desc) &&
                       hipthru_detail_suits(reference, desc),
                   hipErrorInvalidChannelDescriptor);
  return hipthru_detail_attach(reference, texels, offset);
}

// `*offset` is how many bytes before `memory` the texture starts. It may be null if `memory` is
// aligned, as what hipMalloc returns is.
static inline hipError_t hipBindTexture(size_t* offset, const textureReference* reference,
                                        const void* memory, const hipChannelFormatDesc* desc,
                                        size_t bytes HIPTHRU_DEFAULT_(HIPTHRU_WHOLE_ALLOCATION_)) {
  HIPTHRU_REQUIRE_(desc, hipErrorInvalidValue);
  return hipthru_detail_bind(
      reference, hipthru_detail_make_texels(hipResourceTypeLinear, memory, *desc, bytes, 0, 0),
      desc, offset);
}

// `width` is in texels, `pitch` in bytes.
static inline hipError_t hipBindTexture2D(size_t* offset, const textureReference* reference,
                                          const void* memory, const hipChannelFormatDesc* desc,
                                          size_t width, size_t height, size_t pitch) {
  HIPTHRU_REQUIRE_(desc, hipErrorInvalidValue);
  return hipthru_detail_bind(
      reference,
      hipthru_detail_make_texels(hipResourceTypePitch2D, memory, *desc, width, height, pitch), desc,
      offset);
}

static inline hipError_t hipBindTextureToArray(const textureReference* reference,
                                               hipArray_const_t array,
                                               const hipChannelFormatDesc* desc) {
  struct hipthru_detail_texels texels;
  HIPTHRU_REQUIRE_(desc, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_array_texels(&texels, array));
  return hipthru_detail_bind(reference, texels, desc, NULL);
}

static inline hipError_t hipBindTextureToMipmappedArray(const textureReference* reference,
                                                        hipMipmappedArray_const_t mipmap,
                                                        const hipChannelFormatDesc* desc) {
  struct hipthru_detail_texels texels;
  HIPTHRU_REQUIRE_(desc, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_mipmap_texels(&texels, mipmap));
  return hipthru_detail_bind(reference, texels, desc, NULL);
}

static inline hipError_t hipUnbindTexture(const textureReference* reference) {
  struct hipthru_detail_texture_binding* binding = NULL;
  hipError_t error = hipthru_detail_lock_binding(reference, &binding);
  if (error != hipSuccess) return hipthru_detail_released(error);
  error = HIPTHRU_DRIVER_(cuTexRefSetAddress, 3020, &binding->offset, binding->handle, 0, 0);
  if (error == hipSuccess) binding->texels.memory = NULL;
  return hipthru_detail_unlock_binding(binding, error);
}

static inline hipError_t hipGetTextureAlignmentOffset(size_t* offset,
                                                      const textureReference* reference) {
  struct hipthru_detail_texture_binding* binding = NULL;
  HIPTHRU_REQUIRE_(offset, hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  *offset = binding->offset;
  return hipthru_detail_unlock_binding(binding, hipSuccess);
}

// `symbol` is the address of a `texture<>` variable.
static inline hipError_t hipGetTextureReference(const textureReference** reference,
                                                const void* symbol) {
  HIPTHRU_REQUIRE_(reference, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(hipthru_detail_find_texture(symbol), hipErrorInvalidTexture);
  *reference = (const textureReference*)symbol;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_BIND_H_
