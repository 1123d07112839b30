// `texture<>`, and what it needs of nvcc's undocumented support for it, which clang shares.
//
// CUDA 12 removed the type from its headers, but nvcc still compiles it and the driver still binds
// it:
//
// 1. For a variable whose type has the attribute device_builtin_texture_type, nvcc emits a
//    `.texref`.
// 2. __nv_tex_surf_handler, with which CUDA's headers fetch from objects, also takes such a
//    variable.
// 3. The file's start-up code passes each variable to __cudaRegisterTexture. The CUDA runtime no
//    longer has that function, so it is defined here.
// 4. The driver finds a reference by module and name, but the runtime reveals a file's module only
//    through one of its kernels. So a file that declares a reference gets an empty kernel.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_TEMPLATE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_TEMPLATE_H_

#include <hip/nvidia_detail/texture/texture_registry.h>

#ifdef __cplusplus

#if HIPTHRU_KERNEL_LANGUAGE_

#include <stdlib.h>

#define HIPTHRU_TEXTURE_TYPE_ __attribute__((device_builtin_texture_type))

// Stores in `*result` what the instruction `name` fetches through `reference`.
#if HIPTHRU_NVCC_
#define HIPTHRU_FETCH_(name, result, reference, ...) \
  __nv_tex_surf_handler(name, result, reference, __VA_ARGS__)
#else
// clang's handler takes only a handle.
#define HIPTHRU_FETCH_(name, result, reference, ...)              \
  cudaTextureObject_t hipthru_handle;                             \
  asm("mov.b64 %0, %1;" : "=l"(hipthru_handle) : "l"(reference)); \
  __nv_tex_surf_handler(name, result, hipthru_handle, __VA_ARGS__)
#endif

namespace hipthru {
namespace detail {

// A template, so that only a file that constructs a `texture<>` has it.
template <bool>
__global__ void TextureAnchor() {}

// An address that stands for this source file.
static inline const void* ThisFile() {
  static char marker;
  return &marker;
}

static inline void ForgetOwnTextures() {
  hipthru_detail_texture_record* own = nullptr;
  hipthru_detail_move_textures(ThisFile(), &hipthru_detail_textures, &own);
  hipthru_detail_free_textures(own);
}

}  // namespace detail
}  // namespace hipthru

extern "C" {

void __cudaRegisterFunction(void** binary, const char* key, char* device_function, const char* name,
                            int thread_limit, uint3*, uint3*, dim3*, dim3*, int*);

#if HIPTHRU_CLANG_CUDA_
// clang would mangle the name of a static function, and then not find it.
static inline void __cudaRegisterTexture(void**, const textureReference*, const void**, const char*,
                                         int, int, int) asm("__cudaRegisterTexture");
#endif

// The name on the device is the third argument, whatever its type says.
static inline __attribute__((unused)) void __cudaRegisterTexture(void** binary,
                                                                 const textureReference* reference,
                                                                 const void** name, const char*,
                                                                 int, int, int) {
  static char anchor[] = "_ZN7hipthru6detail13TextureAnchorILb1EEEvv";
  // The kernel's own key will not do: the linker may merge it with those of other files.
  __cudaRegisterFunction(binary, reinterpret_cast<const char*>(reference), anchor, anchor, -1,
                         nullptr, nullptr, nullptr, nullptr, nullptr);
  // Also runs when a shared library is closed.
  static const int forget_at_exit = atexit(hipthru::detail::ForgetOwnTextures);
  (void)forget_at_exit;

  pthread_mutex_lock(&hipthru_detail_textures_mutex);
  // Without memory for a record, the reference is later refused as an invalid texture.
  if (auto* const record = hipthru_detail_add_texture(hipthru::detail::ThisFile())) {
    record->reference = reference;
    record->name = reinterpret_cast<const char*>(name);
    record->find_kernel = cudaGetFuncBySymbol;
  }
  pthread_mutex_unlock(&hipthru_detail_textures_mutex);
}

}  // extern "C"

#else
#define HIPTHRU_TEXTURE_TYPE_
#endif  // HIPTHRU_KERNEL_LANGUAGE_

// Declare one at namespace scope, with no annotation. `kShape` is a hipTextureType constant.
template <typename T, int kShape = hipTextureType1D,
          hipTextureReadMode kMode = hipReadModeElementType>
struct HIPTHRU_TEXTURE_TYPE_ texture : textureReference {
  texture(int normalize = 0, hipTextureFilterMode filter = hipFilterModePoint,
          hipTextureAddressMode address = hipAddressModeClamp,
          hipChannelFormatDesc desc = hipCreateChannelDesc<T>()) {
#if HIPTHRU_KERNEL_LANGUAGE_
    (void)&hipthru::detail::TextureAnchor<sizeof(T) != 0>;
#endif
#if HIPTHRU_CLANG_CUDA_
    // clang writes the start-up code too late for that call alone to keep the function.
    (void)&__cudaRegisterTexture;
#endif
    hipthru_detail_init_reference(this, kMode, address, desc);
    normalized = normalize;
    filterMode = filter;
  }
};

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_TEXTURE_TEMPLATE_H_
