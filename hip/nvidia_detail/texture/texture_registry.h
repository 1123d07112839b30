// The program's list of texture references, and what each is bound to in each context.
//
// A `texture<>` variable joins the list when its file is loaded, and a module's reference when
// hipModuleGetTexRef first names it. The list needs no constructor, so a program without texture
// references does no work for it.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REGISTRY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REGISTRY_H_

#include <hip/nvidia_detail/texture/resource_types.h>
#include <hip/nvidia_detail/texture/texture_reference.h>
#include <pthread.h>

// The memory behind a texture reference.
struct hipthru_detail_texels {
  hipResourceType type;
  const void* memory;  // An address, an array or a mipmapped array. Null for none.
  hipChannelFormatDesc desc;
  size_t width;  // In bytes for linear memory, in texels for pitched memory.
  size_t height;
  size_t pitch;
};

// A texture reference in one context.
struct hipthru_detail_texture_binding {
  struct hipthru_detail_texture_binding* next;
  struct hipthru_detail_texture_record* record;
  CUcontext context;
  unsigned long long context_id;  // A device reset keeps `context`, but changes this.
  CUtexref handle;
  int alignment;
  int max_linear_texels;
  struct hipthru_detail_texels texels;
  size_t offset;
  int has_sampler;  // Whether `sampler` is what the driver holds.
  HIP_TEXTURE_DESC sampler;
};

struct hipthru_detail_texture_record {
  struct hipthru_detail_texture_record* next;
  const textureReference* reference;
  const void* owner;  // The source file or the module that it is unloaded with.
  // For a `texture<>` variable: its name on the device, and the cudaGetFuncBySymbol of the CUDA
  // runtime that its file is registered with. A program may hold several runtimes.
  const char* name;
  cudaError_t (*find_kernel)(cudaFunction_t*, const void*);
  // For a module's reference: the fields that `reference` points to.
  textureReference module_fields;
  pthread_mutex_t mutex;  // Guards the rest.
  float border_color[4];
  struct hipthru_detail_texture_binding* bindings;
};

// The mutex is never held across a call into CUDA, which may load libraries: a library that is
// being loaded takes it to register its references.
HIPTHRU_SINGLE_ pthread_mutex_t hipthru_detail_textures_mutex = PTHREAD_MUTEX_INITIALIZER;
HIPTHRU_SINGLE_ struct hipthru_detail_texture_record* hipthru_detail_textures;

// Puts a blank record on the list, whose mutex the caller holds. Null if memory has run out.
static inline struct hipthru_detail_texture_record* hipthru_detail_add_texture(const void* owner) {
  struct hipthru_detail_texture_record* const record =
      (struct hipthru_detail_texture_record*)__builtin_calloc(1, sizeof *record);
  if (!record) return NULL;
  pthread_mutex_init(&record->mutex, NULL);
  record->owner = owner;
  record->next = hipthru_detail_textures;
  hipthru_detail_textures = record;
  return record;
}

// Null unless `reference` is the address of a registered texture reference.
static inline struct hipthru_detail_texture_record* hipthru_detail_find_texture(
    const void* reference) {
  struct hipthru_detail_texture_record* record = NULL;
  pthread_mutex_lock(&hipthru_detail_textures_mutex);
  record = hipthru_detail_textures;
  while (record && record->reference != reference) record = record->next;
  pthread_mutex_unlock(&hipthru_detail_textures_mutex);
  return record;
}

static inline void hipthru_detail_free_texture(struct hipthru_detail_texture_record* record) {
  while (record->bindings) {
    struct hipthru_detail_texture_binding* const binding = record->bindings;
    record->bindings = binding->next;
    __builtin_free(binding);
  }
  pthread_mutex_destroy(&record->mutex);
  __builtin_free(record);
}

// Moves the references of a source file or a module from one list to another. One of the two is
// the program's.
static inline void hipthru_detail_move_textures(const void* owner,
                                                struct hipthru_detail_texture_record** from,
                                                struct hipthru_detail_texture_record** to) {
  pthread_mutex_lock(&hipthru_detail_textures_mutex);
  while (*from) {
    struct hipthru_detail_texture_record* const record = *from;
    if (record->owner == owner) {
      *from = record->next;
      record->next = *to;
      *to = record;
    } else {
      from = &record->next;
    }
  }
  pthread_mutex_unlock(&hipthru_detail_textures_mutex);
}

static inline void hipthru_detail_free_textures(struct hipthru_detail_texture_record* list) {
  while (list) {
    struct hipthru_detail_texture_record* const record = list;
    list = record->next;
    hipthru_detail_free_texture(record);
  }
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_REGISTRY_H_
