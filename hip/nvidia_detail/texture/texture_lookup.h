// Finds the driver's handle for a texture reference, once per context.
//
// A `texture<>` variable has a handle in each context that has loaded its file, so a binding
// belongs to the current device and ends with hipDeviceReset. A module's reference has just the
// one.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_LOOKUP_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_LOOKUP_H_

#include <hip/nvidia_detail/base/context_id.h>
#include <hip/nvidia_detail/texture/texture_registry.h>

// Fills in what a binding needs to know of the current context.
static inline hipError_t hipthru_detail_start_binding(
    struct hipthru_detail_texture_binding* binding) {
  int device = 0;
  __builtin_memset(binding, 0, sizeof *binding);
  HIPTHRU_TRY_(hipthru_detail_context_id(&binding->context_id));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuCtxGetCurrent, 4000, &binding->context));
  HIPTHRU_TRY_(cudaGetDevice(&device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&binding->alignment, cudaDevAttrTextureAlignment, device));
  return (hipError_t)cudaDeviceGetAttribute(&binding->max_linear_texels,
                                            cudaDevAttrMaxTexture1DLinearWidth, device);
}

// Adds a copy of `fresh` to `record`, in place of any binding that a device reset has ended. Null
// if memory has run out.
static inline struct hipthru_detail_texture_binding* hipthru_detail_keep_binding(
    struct hipthru_detail_texture_record* record, struct hipthru_detail_texture_binding fresh) {
  struct hipthru_detail_texture_binding** link = &record->bindings;
  while (*link && (*link)->context != fresh.context) link = &(*link)->next;
  if (!*link) *link = (struct hipthru_detail_texture_binding*)__builtin_calloc(1, sizeof fresh);
  if (!*link) return NULL;
  fresh.next = (*link)->next;
  fresh.record = record;
  **link = fresh;
  return *link;
}

// The variable's address is registered as a kernel of its file, which leads to the file's module.
static inline hipError_t hipthru_detail_load_binding(
    struct hipthru_detail_texture_record* record, struct hipthru_detail_texture_binding** binding) {
  struct hipthru_detail_texture_binding fresh;
  cudaFunction_t kernel = NULL;
  CUmodule loaded = NULL;
  hipError_t error = hipSuccess;
  HIPTHRU_TRY_(hipthru_detail_record((hipError_t)record->find_kernel(&kernel, record->reference)));
  HIPTHRU_TRY_(hipthru_detail_start_binding(&fresh));
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuFuncGetModule, 11000, &loaded, kernel));
  error = HIPTHRU_DRIVER_PROBE_(cuModuleGetTexRef, 2000, &fresh.handle, loaded, record->name);
  // The compiler drops a reference that no kernel reads. A stand-in lets it be bound all the same.
  if (error == hipErrorNotFound) error = HIPTHRU_DRIVER_PROBE_(cuTexRefCreate, 2000, &fresh.handle);
  HIPTHRU_TRY_(hipthru_detail_record(error));
  *binding = hipthru_detail_keep_binding(record, fresh);
  HIPTHRU_REQUIRE_(*binding, hipErrorOutOfMemory);
  return hipSuccess;
}

// Finds the binding of `reference` in the current context. On success the caller has it to itself,
// until hipthru_detail_unlock_binding.
static inline hipError_t hipthru_detail_lock_binding(
    const textureReference* reference, struct hipthru_detail_texture_binding** binding) {
  struct hipthru_detail_texture_record* const record = hipthru_detail_find_texture(reference);
  unsigned long long context_id = 0;
  hipError_t error = hipSuccess;
  HIPTHRU_REQUIRE_(record, hipErrorInvalidTexture);
  HIPTHRU_TRY_(hipthru_detail_context_id(&context_id));
  pthread_mutex_lock(&record->mutex);
  *binding = record->bindings;
  if (record->reference == &record->module_fields) return hipSuccess;
  while (*binding && (*binding)->context_id != context_id) *binding = (*binding)->next;
  if (!*binding) error = hipthru_detail_load_binding(record, binding);
  if (error != hipSuccess) pthread_mutex_unlock(&record->mutex);
  return error;
}

// Returns `result`, so that the work done under the lock can be written as the argument.
static inline hipError_t hipthru_detail_unlock_binding(
    struct hipthru_detail_texture_binding* binding, hipError_t result) {
  pthread_mutex_unlock(&binding->record->mutex);
  return result;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_LOOKUP_H_
