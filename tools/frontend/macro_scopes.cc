#include "tools/frontend/macro_scopes.h"

#include <clang/Lex/Preprocessor.h>

#include <initializer_list>

namespace hipthru::frontend {
namespace {

bool StartsWithAny(llvm::StringRef text, std::initializer_list<llvm::StringRef> prefixes) {
  return llvm::any_of(prefixes, [&](llvm::StringRef prefix) { return text.starts_with(prefix); });
}

// A toolkit may share its folder with other packages, as in /usr/include.
bool IsImplementationName(llvm::StringRef path) {
  return StartsWithAny(path, {"hip", "roc", "rccl", "thrust/", "cu", "nv", "nccl", "mma.h",
                              "cooperative_groups", "math_constants.h"});
}

// Whether a program's macro stands in for something of CUDA's. An empty one is a guard or a switch,
// and the exceptions are the settings that CUB and the runtime take from the program.
bool ReplacesCudaName(llvm::StringRef name, const clang::MacroInfo& definition) {
  if (definition.tokens_empty() && !definition.isFunctionLike()) return false;
  return StartsWithAny(name, {"cu", "CU", "nv", "__nv_", "make_cu"}) &&
         !StartsWithAny(name, {"CUB_", "CUDA_API_"});
}

}  // namespace

MacroScopes::MacroScopes(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {
  for (const auto& [name, state] : preprocessor.macros(/*IncludeExternalMacros=*/false)) {
    clang::MacroInfo* definition = preprocessor.getMacroInfo(name);
    if (definition != nullptr && ReplacesCudaName(name->getName(), *definition) &&
        preprocessor.getSourceManager().isWrittenInCommandLineFile(
            definition->getDefinitionLoc())) {
      other_side_[preprocessor.getIdentifierInfo(name->getName())] = definition;
    }
  }
  for (const auto& [name, definition] : other_side_) {
    Define(name, nullptr, definition->getDefinitionLoc());
  }
}

void MacroScopes::SetForProgram(clang::IdentifierInfo* name, clang::MacroInfo* definition) {
  // A definition from the command line stays.
  if (depth_ > 0 && other_side_[name] == nullptr) other_side_[name] = definition;
}

void MacroScopes::InclusionDirective(clang::SourceLocation, const clang::Token&, llvm::StringRef,
                                     bool, clang::CharSourceRange, clang::OptionalFileEntryRef,
                                     llvm::StringRef search_folder, llvm::StringRef relative_path,
                                     const clang::Module*, bool,
                                     clang::SrcMgr::CharacteristicKind) {
  entering_implementation_ =
      depth_ == 0 && IsImplementationName(relative_path) && IsImplementationFolder(search_folder);
}

void MacroScopes::LexedFileChanged(clang::FileID, LexedFileChangeReason reason,
                                   clang::SrcMgr::CharacteristicKind, clang::FileID,
                                   clang::SourceLocation location) {
  if (reason == LexedFileChangeReason::ExitFile) {
    if (depth_ > 0 && --depth_ == 0) ChangeSides(location);
  } else if (depth_ > 0 || entering_implementation_) {
    if (depth_++ == 0) ChangeSides(location);
  }
  entering_implementation_ = false;
}

void MacroScopes::MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) {
  clang::IdentifierInfo* identifier = name.getIdentifierInfo();
  if (depth_ > 0 || !ReplacesCudaName(identifier->getName(), *directive->getMacroInfo())) return;
  // The implementation keeps the definition that this one replaces, even after an #undef.
  auto* const previous = const_cast<clang::MacroDirective*>(directive->getPrevious());
  other_side_.try_emplace(identifier, previous == nullptr ? nullptr : previous->getMacroInfo());
}

bool MacroScopes::IsImplementationFolder(llvm::StringRef folder) {
  const auto [entry, is_new] = implementation_folders_.try_emplace(folder, false);
  if (is_new) {
    for (const char* landmark : {"/hip/nvidia_detail/base/config.h", "/hipcub/hipcub.hpp",
                                 "/crt/host_config.h", "/curand_kernel.h", "/thrust/version.h"}) {
      entry->second |=
          preprocessor_.getFileManager().getOptionalFileRef((folder + landmark).str()).has_value();
    }
  }
  return entry->second;
}

void MacroScopes::Define(clang::IdentifierInfo* name, clang::MacroInfo* definition,
                         clang::SourceLocation location) {
  if (definition != nullptr) {
    preprocessor_.appendDefMacroDirective(name, definition, location);
  } else {
    auto* const storage =
        preprocessor_.getPreprocessorAllocator().Allocate<clang::UndefMacroDirective>();
    preprocessor_.appendMacroDirective(name, new (storage) clang::UndefMacroDirective(location));
  }
}

void MacroScopes::ChangeSides(clang::SourceLocation location) {
  for (auto& [name, waiting] : other_side_) {
    clang::MacroInfo* const current = preprocessor_.getMacroInfo(name);
    if (current != waiting) Define(name, waiting, location);
    waiting = current;
  }
}

}  // namespace hipthru::frontend
