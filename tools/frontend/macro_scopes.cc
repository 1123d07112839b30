#include "tools/frontend/macro_scopes.h"

#include <clang/Lex/Preprocessor.h>

#include <utility>

#include "tools/frontend/cuda_names.h"

namespace hipthru::frontend {
namespace {

// A toolkit may share its folder with other packages, as in /usr/include.
bool IsImplementationName(llvm::StringRef path) {
  return StartsWithAny(path, {"hip", "roc", "rccl", "thrust/", "cu", "nv", "nccl", "mma.h",
                              "cooperative_groups", "math_constants.h"});
}

// Whether a program's macro stands in for something of CUDA's. An empty one is a guard or a switch.
bool ReplacesCudaName(llvm::StringRef name, const clang::MacroInfo& definition) {
  return (!definition.tokens_empty() || definition.isFunctionLike()) && IsCudaName(name);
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
    if (depth_ == 1) ChangeSides(location);
    if (depth_ > 0) --depth_;
  } else if (depth_ > 0 || entering_implementation_) {
    if (depth_++ == 0) ChangeSides(location);
  }
  entering_implementation_ = false;
}

void MacroScopes::MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) {
  clang::IdentifierInfo* const identifier = name.getIdentifierInfo();
  clang::MacroInfo& definition = *const_cast<clang::MacroDirective*>(directive)->getMacroInfo();
  if (!InProgram()) {
    // On AMD the program's definition would be the first.
    if (IsCudaName(identifier->getName())) definition.setIsAllowRedefinitionsWithoutWarning(true);
    NoteUses(definition);
  } else if (ReplacesCudaName(identifier->getName(), definition)) {
    // The implementation keeps the definition that this one replaces, even after an #undef.
    auto* const previous = const_cast<clang::MacroDirective*>(directive->getPrevious());
    other_side_.try_emplace(identifier, previous == nullptr ? nullptr : previous->getMacroInfo());
    ShieldUses(identifier);
  }
}

void MacroScopes::NoteUses(clang::MacroInfo& definition) {
  const llvm::ArrayRef<clang::Token> tokens = definition.tokens();
  for (size_t i = 0; i < tokens.size(); ++i) {
    clang::IdentifierInfo* const name = tokens[i].getIdentifierInfo();
    const bool is_pasted = (i > 0 && tokens[i - 1].is(clang::tok::hashhash)) ||
                           (i + 1 < tokens.size() && tokens[i + 1].is(clang::tok::hashhash));
    if (name == nullptr || is_pasted || !IsCudaName(name->getName()) ||
        definition.getParameterNum(name) >= 0) {
      continue;
    }
    uses_[name].push_back(const_cast<clang::Token*>(&tokens[i]));
    if (other_side_.lookup(name) != nullptr) ShieldUses(name);
  }
}

void MacroScopes::ShieldUses(clang::IdentifierInfo* name) {
  clang::MacroInfo* const meaning =
      InProgram() ? other_side_.lookup(name) : preprocessor_.getMacroInfo(name);
  for (clang::Token* use : std::exchange(uses_[name], {})) {
    if (meaning == nullptr) {
      use->setFlag(clang::Token::DisableExpand);
    } else {
      use->setIdentifierInfo(preprocessor_.getIdentifierInfo("__hipthru_" + name->getName().str()));
      Define(use->getIdentifierInfo(), meaning, use->getLocation());
    }
  }
}

clang::IdentifierInfo* MacroScopes::RenameForProgram(const clang::Token& name) {
  clang::IdentifierInfo* const identifier = name.getIdentifierInfo();
  clang::Token fresh = name;
  fresh.setIdentifierInfo(preprocessor_.getIdentifierInfo(identifier->getName().str() + "_own"));
  clang::MacroInfo* const definition = preprocessor_.AllocateMacroInfo(name.getLocation());
  definition->setTokens(fresh, preprocessor_.getPreprocessorAllocator());
  definition->setDefinitionEndLoc(name.getLocation());
  other_side_.try_emplace(identifier, nullptr);
  Define(identifier, definition, name.getLocation());
  ShieldUses(identifier);
  return fresh.getIdentifierInfo();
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
