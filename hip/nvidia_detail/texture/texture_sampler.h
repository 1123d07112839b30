// Turns the fields of a texture reference into the driver's sampler state.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_SAMPLER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_SAMPLER_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/texture/texture_registry.h>

// Whether a texture unit can sample `texels` as `fields` ask.
static inline int hipthru_detail_can_sample(const textureReference* fields,
                                            const struct hipthru_detail_texels* texels) {
  const int mipmapped = texels->type == hipResourceTypeMipmappedArray;
  const int filters = fields->filterMode == hipFilterModeLinear ||
                      (mipmapped && fields->mipmapFilterMode == hipFilterModeLinear);
  // 32-bit integers are never normalized.
  const int yields_integers = hipthru_detail_holds_integers(&texels->desc) &&
                              (fields->readMode == hipReadModeElementType || texels->desc.x == 32);
  for (int dim = 0; dim < 3; ++dim) {
    if ((unsigned int)fields->addressMode[dim] > hipAddressModeBorder) return 0;
  }
  return (unsigned int)fields->filterMode <= hipFilterModeLinear &&
         (unsigned int)fields->mipmapFilterMode <= hipFilterModeLinear &&
         !(filters && yields_integers) && (fields->normalized || !mipmapped);
}

static inline hipError_t hipthru_detail_write_sampler(CUtexref handle, HIP_TEXTURE_DESC* sampler) {
  int has_border = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetFlags, 2000, handle, sampler->flags));
  for (int dim = 0; dim < 3; ++dim) {
    const HIPaddress_mode mode = sampler->addressMode[dim];
    HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetAddressMode, 2000, handle, dim, mode));
    has_border |= mode == HIP_TR_ADDRESS_MODE_BORDER;
  }
  if (has_border) {
    HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetBorderColor, 8000, handle, sampler->borderColor));
  }
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetFilterMode, 2000, handle, sampler->filterMode));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetMaxAnisotropy, 5000, handle, sampler->maxAnisotropy));
  HIPTHRU_TRY_(
      HIPTHRU_DRIVER_(cuTexRefSetMipmapFilterMode, 5000, handle, sampler->mipmapFilterMode));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuTexRefSetMipmapLevelBias, 5000, handle, sampler->mipmapLevelBias));
  return HIPTHRU_DRIVER_(cuTexRefSetMipmapLevelClamp, 5000, handle, sampler->minMipmapLevelClamp,
                         sampler->maxMipmapLevelClamp);
}

// Makes `binding` sample as `fields` say. Most rebinding changes only the memory, and then this
// calls nothing.
static inline hipError_t hipthru_detail_apply_sampler(
    struct hipthru_detail_texture_binding* binding, const textureReference* fields) {
  HIP_TEXTURE_DESC sampler;
  __builtin_memset(&sampler, 0, sizeof sampler);
  for (int dim = 0; dim < 3; ++dim) {
    sampler.addressMode[dim] = (HIPaddress_mode)fields->addressMode[dim];
  }
  sampler.filterMode = (HIPfilter_mode)fields->filterMode;
  sampler.flags = hipthru_detail_reference_flags(fields);
  sampler.maxAnisotropy = fields->maxAnisotropy;
  sampler.mipmapFilterMode = (HIPfilter_mode)fields->mipmapFilterMode;
  sampler.mipmapLevelBias = fields->mipmapLevelBias;
  sampler.minMipmapLevelClamp = fields->minMipmapLevelClamp;
  sampler.maxMipmapLevelClamp = fields->maxMipmapLevelClamp;
  __builtin_memcpy(sampler.borderColor, binding->record->border_color, sizeof sampler.borderColor);
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the driver is given these very bits.
  if (binding->has_sampler && __builtin_memcmp(&sampler, &binding->sampler, sizeof sampler) == 0) {
    return hipSuccess;
  }
  binding->has_sampler = 0;
  HIPTHRU_TRY_(hipthru_detail_write_sampler(binding->handle, &sampler));
  binding->sampler = sampler;
  binding->has_sampler = 1;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_SAMPLER_H_
