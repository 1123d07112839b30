// Which names are CUDA's, and so free for a program's own use on AMD.

#ifndef HIPTHRU_TOOLS_FRONTEND_CUDA_NAMES_H_
#define HIPTHRU_TOOLS_FRONTEND_CUDA_NAMES_H_

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <initializer_list>

namespace hipthru::frontend {

inline bool StartsWithAny(llvm::StringRef text, std::initializer_list<llvm::StringRef> prefixes) {
  return llvm::any_of(prefixes, [&](llvm::StringRef prefix) { return text.starts_with(prefix); });
}

inline bool IsCudaName(llvm::StringRef name) {
  // cudaMalloc and cublasSgemm, but not the C library's cuserid.
  if (name.starts_with("cu")) return name == "cub" || name != name.lower();
  // The intrinsics that AMD lacks, such as __vadd4 and __hgt2_mask.
  if (name.starts_with("__v")) return name.ends_with("2") || name.ends_with("4");
  if (name.starts_with("__h")) return name.ends_with("2_mask");
  // The exceptions are the settings that CUB and the runtime take from the program.
  return StartsWithAny(name, {"CU", "nv", "__nv_", "make_cu", "__dp2a", "__dp4a"}) &&
         !StartsWithAny(name, {"CUB_", "CUDA_API_"});
}

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_CUDA_NAMES_H_
