// Attaches memory to a texture reference: the work behind hipBindTexture* and hipTexRefSet*.
//
// A call that fails must leave the earlier binding as it was. So every check comes first, then the
// one driver call that may still refuse the memory, and the sampler last.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_ATTACH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_ATTACH_H_

#include <hip/nvidia_detail/texture/texture_lookup.h>
#include <hip/nvidia_detail/texture/texture_object.h>
#include <hip/nvidia_detail/texture/texture_sampler.h>
#include <limits.h>

// As a size, this means "to the end of the allocation".
#define HIPTHRU_WHOLE_ALLOCATION_ UINT_MAX

static inline struct hipthru_detail_texels hipthru_detail_make_texels(hipResourceType type,
                                                                      const void* memory,
                                                                      hipChannelFormatDesc desc,
                                                                      size_t width, size_t height,
                                                                      size_t pitch) {
  const struct hipthru_detail_texels texels = {type, memory, desc, width, height, pitch};
  return texels;
}

static inline hipError_t hipthru_detail_array_texels(struct hipthru_detail_texels* texels,
                                                     hipArray_const_t array) {
  __builtin_memset(texels, 0, sizeof *texels);
  texels->type = hipResourceTypeArray;
  texels->memory = array;
  HIPTHRU_REQUIRE_(array, hipErrorInvalidValue);
  return (hipError_t)cudaGetChannelDesc(&texels->desc, array);
}

static inline hipError_t hipthru_detail_mipmap_texels(struct hipthru_detail_texels* texels,
                                                      hipMipmappedArray_const_t mipmap) {
  hipArray_t level = NULL;
  __builtin_memset(texels, 0, sizeof *texels);
  texels->type = hipResourceTypeMipmappedArray;
  texels->memory = mipmap;
  HIPTHRU_REQUIRE_(mipmap, hipErrorInvalidValue);
  HIPTHRU_TRY_(cudaGetMipmappedArrayLevel(&level, mipmap, 0));
  return (hipError_t)cudaGetChannelDesc(&texels->desc, level);
}

// The bytes from `address` to the end of its allocation. Fails for memory unknown to the device.
static inline hipError_t hipthru_detail_bytes_left(size_t* left, CUdeviceptr address) {
  CUdeviceptr start = 0;
  size_t size = 0;
  CUpointer_attribute names[] = {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                 CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void* values[] = {&start, &size};
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuPointerGetAttributes, 7000, 2, names, values, address));
  HIPTHRU_REQUIRE_(address - start < size, hipErrorInvalidValue);
  *left = size - (address - start);
  return hipSuccess;
}

static inline hipError_t hipthru_detail_attach_linear(
    const struct hipthru_detail_texture_binding* binding,
    const struct hipthru_detail_texels* texels, size_t offset) {
  const CUdeviceptr address = hipthru_detail_address(texels->memory);
  const size_t reach =
      (size_t)binding->max_linear_texels * hipthru_detail_texel_bytes(&texels->desc) - offset;
  size_t most = 0;
  size_t bytes = texels->width;
  if (address) HIPTHRU_TRY_(hipthru_detail_bytes_left(&most, address));
  if (most > reach) most = reach;
  if (address && bytes == HIPTHRU_WHOLE_ALLOCATION_) bytes = most;
  HIPTHRU_REQUIRE_(bytes <= most, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetFormat, 2000, binding->handle,
                               hipthru_detail_array_format(&texels->desc),
                               hipthru_detail_channel_count(&texels->desc)));
  return HIPTHRU_DRIVER_(cuTexRefSetAddress, 3020, &offset, binding->handle, address, bytes);
}

// The driver takes only an aligned address, so the rows are widened back to one.
static inline hipError_t hipthru_detail_attach_pitched(CUtexref handle,
                                                       const struct hipthru_detail_texels* texels,
                                                       size_t offset) {
  const CUdeviceptr address = hipthru_detail_address(texels->memory);
  const size_t texel = hipthru_detail_texel_bytes(&texels->desc);
  const HIP_ARRAY_DESCRIPTOR desc = {texels->width + offset / texel, texels->height,
                                     hipthru_detail_array_format(&texels->desc),
                                     (unsigned int)hipthru_detail_channel_count(&texels->desc)};
  size_t left = 0;
  HIPTHRU_REQUIRE_(texels->width && texels->height && offset % texel == 0, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(hipthru_detail_row_fits(texels->width, &texels->desc, texels->pitch),
                   hipErrorInvalidValue);
  HIPTHRU_TRY_(hipthru_detail_bytes_left(&left, address));
  HIPTHRU_REQUIRE_(texels->width * texel <= left &&
                       texels->height - 1 <= (left - texels->width * texel) / texels->pitch,
                   hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuTexRefSetAddress2D, 4010, handle, &desc, address - offset,
                         texels->pitch);
}

static inline hipError_t hipthru_detail_attach_locked(
    struct hipthru_detail_texture_binding* binding, const struct hipthru_detail_texels* texels,
    size_t* offset) {
  size_t misalignment = 0;
  // The driver takes even an array that it only reads without const.
  void* const array = hipthru_detail_pointer(hipthru_detail_address(texels->memory));
  HIPTHRU_REQUIRE_(hipthru_detail_can_sample(binding->record->reference, texels),
                   hipErrorInvalidValue);
  if (texels->type == hipResourceTypeArray) {
    HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetArray, 2000, binding->handle, (CUarray)array,
                                 HIP_TRSA_OVERRIDE_FORMAT));
  } else if (texels->type == hipResourceTypeMipmappedArray) {
    HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetMipmappedArray, 5000, binding->handle,
                                 (CUmipmappedArray)array, HIP_TRSA_OVERRIDE_FORMAT));
  } else {
    misalignment = (uintptr_t)texels->memory % (size_t)binding->alignment;
    HIPTHRU_REQUIRE_(offset || !misalignment, hipErrorInvalidValue);
    HIPTHRU_REQUIRE_(hipthru_detail_is_texel(&texels->desc), hipErrorInvalidChannelDescriptor);
    HIPTHRU_TRY_(texels->type == hipResourceTypeLinear
                     ? hipthru_detail_attach_linear(binding, texels, misalignment)
                     : hipthru_detail_attach_pitched(binding->handle, texels, misalignment));
  }
  binding->texels = *texels;
  binding->offset = misalignment;
  HIPTHRU_TRY_(hipthru_detail_apply_sampler(binding, binding->record->reference));
  if (offset) *offset = misalignment;
  return hipSuccess;
}

// `offset` may be null if the memory is aligned.
static inline hipError_t hipthru_detail_attach(const textureReference* reference,
                                               struct hipthru_detail_texels texels,
                                               size_t* offset) {
  struct hipthru_detail_texture_binding* binding = NULL;
  HIPTHRU_TRY_(hipthru_detail_lock_binding(reference, &binding));
  return hipthru_detail_unlock_binding(binding,
                                       hipthru_detail_attach_locked(binding, &texels, offset));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_ATTACH_H_
