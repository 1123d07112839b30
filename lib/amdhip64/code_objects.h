// The exports that load or link code. They refuse code for an AMD GPU by name, and renumber the
// lists of options.

#ifndef HIPTHRU_LIB_AMDHIP64_CODE_OBJECTS_H_
#define HIPTHRU_LIB_AMDHIP64_CODE_OBJECTS_H_

#include <elf.h>

#include <cstring>
#include <fstream>
#include <string_view>
#include <vector>

#include "lib/amdhip64/abi.h"

namespace hipthru::amdhip64 {

// An ELF file for AMD's GPUs, or one of clang's bundles, plain or compressed. `image` may be a text
// shorter than any of those.
inline bool IsForAmd(const void* image) {
  const auto begins_with = [&](std::string_view magic) {
    return std::strncmp(static_cast<const char*>(image), magic.data(), magic.size()) == 0;
  };
  if (image == nullptr) return false;
  if (!begins_with(ELFMAG)) return begins_with("__CLANG_OFFLOAD_BUNDLE__") || begins_with("CCOB");
  Elf64_Half machine = 0;
  std::memcpy(&machine, static_cast<const char*>(image) + offsetof(Elf64_Ehdr, e_machine),
              sizeof machine);
  return machine == EM_AMDGPU;
}

inline bool IsFileForAmd(const char* path) {
  char start[sizeof(Elf64_Ehdr)] = {};
  if (path != nullptr) std::ifstream(path, std::ios::binary).read(start, sizeof start);
  return IsForAmd(start);
}

class JitOptions {
 public:
  JitOptions(const hipJitOption* amds, unsigned int count) {
    for (unsigned int i = 0; amds != nullptr && i < count; ++i) ours_.push_back(FromAmd(amds[i]));
  }

  hipJitOption* get() { return ours_.empty() ? nullptr : ours_.data(); }

 private:
  std::vector<hipJitOption> ours_;
};

inline hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
  HIPTHRU_REQUIRE_(!IsFileForAmd(path), hipErrorNoBinaryForGpu);
  return ::hipModuleLoad(module, path);
}

inline hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  HIPTHRU_REQUIRE_(!IsForAmd(image), hipErrorNoBinaryForGpu);
  return ::hipModuleLoadData(module, image);
}

inline hipError_t hipModuleLoadFatBinary(hipModule_t* module, const void* image) {
  HIPTHRU_REQUIRE_(!IsForAmd(image), hipErrorNoBinaryForGpu);
  return ::hipModuleLoadFatBinary(module, image);
}

inline hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned int count,
                                      hipJitOption* options, void** values) {
  HIPTHRU_REQUIRE_(!IsForAmd(image), hipErrorNoBinaryForGpu);
  return ::hipModuleLoadDataEx(module, image, count, JitOptions(options, count).get(), values);
}

inline hipError_t hipLibraryLoadData(hipLibrary_t* library, const void* image,
                                     hipJitOption* options, void** values, unsigned int count,
                                     hipLibraryOption* library_options, void** library_values,
                                     unsigned int library_count) {
  HIPTHRU_REQUIRE_(!IsForAmd(image), hipErrorNoBinaryForGpu);
  return ::hipLibraryLoadData(library, image, JitOptions(options, count).get(), values, count,
                              library_options, library_values, library_count);
}

inline hipError_t hipLibraryLoadFromFile(hipLibrary_t* library, const char* path,
                                         hipJitOption* options, void** values, unsigned int count,
                                         hipLibraryOption* library_options, void** library_values,
                                         unsigned int library_count) {
  HIPTHRU_REQUIRE_(!IsFileForAmd(path), hipErrorNoBinaryForGpu);
  return ::hipLibraryLoadFromFile(library, path, JitOptions(options, count).get(), values, count,
                                  library_options, library_values, library_count);
}

inline hipError_t hipLinkCreate(unsigned int count, hipJitOption* options, void** values,
                                hipLinkState_t* state) {
  return ::hipLinkCreate(count, JitOptions(options, count).get(), values, state);
}

inline hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType type, void* data,
                                 size_t bytes, const char* name, unsigned int count,
                                 hipJitOption* options, void** values) {
  HIPTHRU_REQUIRE_(bytes < sizeof(Elf64_Ehdr) || !IsForAmd(data), hipErrorNoBinaryForGpu);
  return ::hipLinkAddData(state, type, data, bytes, name, count, JitOptions(options, count).get(),
                          values);
}

inline hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType type, const char* path,
                                 unsigned int count, hipJitOption* options, void** values) {
  HIPTHRU_REQUIRE_(!IsFileForAmd(path), hipErrorNoBinaryForGpu);
  return ::hipLinkAddFile(state, type, path, count, JitOptions(options, count).get(), values);
}

}  // namespace hipthru::amdhip64

#endif  // HIPTHRU_LIB_AMDHIP64_CODE_OBJECTS_H_
