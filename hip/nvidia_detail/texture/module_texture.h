// The texture references of a loaded module.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MODULE_TEXTURE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MODULE_TEXTURE_H_

#include <hip/nvidia_detail/texture/texture_lookup.h>

// The record for the handle in `fresh`, made on first use. The caller holds the list's mutex. Null
// if memory has run out.
static inline struct hipthru_detail_texture_record* hipthru_detail_module_texture(
    hipModule_t owner, struct hipthru_detail_texture_binding fresh) {
  struct hipthru_detail_texture_record* record = hipthru_detail_textures;
  for (; record; record = record->next) {
    if (record->owner == owner && record->bindings->handle == fresh.handle &&
        record->bindings->context_id == fresh.context_id) {
      return record;
    }
  }
  record = hipthru_detail_add_texture(owner);
  if (!record) return NULL;
  if (!hipthru_detail_keep_binding(record, fresh)) {
    hipthru_detail_textures = record->next;
    hipthru_detail_free_texture(record);
    return NULL;
  }
  // A module does not say what type its reference was declared with. As in the driver style
  // generally, integers are normalized until HIP_TRSF_READ_AS_INTEGER is set.
  hipthru_detail_init_reference(&record->module_fields, hipReadModeNormalizedFloat,
                                hipAddressModeClamp,
                                hipthru_detail_channels(0, 0, hipChannelFormatKindNone));
  record->reference = &record->module_fields;
  return record;
}

// The reference lives until its module is unloaded.
static inline hipError_t hipModuleGetTexRef(textureReference** reference, hipModule_t owner,
                                            const char* name) {
  struct hipthru_detail_texture_binding fresh;
  struct hipthru_detail_texture_record* record = NULL;
  HIPTHRU_REQUIRE_(reference && name && *name, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(owner, hipErrorInvalidHandle);
  HIPTHRU_TRY_(hipthru_detail_start_binding(&fresh));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuModuleGetTexRef, 2000, &fresh.handle, owner, name));
  pthread_mutex_lock(&hipthru_detail_textures_mutex);
  record = hipthru_detail_module_texture(owner, fresh);
  pthread_mutex_unlock(&hipthru_detail_textures_mutex);
  HIPTHRU_REQUIRE_(record, hipErrorOutOfMemory);
  *reference = &record->module_fields;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MODULE_TEXTURE_H_
