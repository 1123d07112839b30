// Gives a macro one definition in the program's files and another in the implementation's: our
// headers, the toolkit's, and whatever those include.
//
// A HIP program must not see __CUDACC__ or __CUDA_ARCH__, or it takes its CUDA branches. Thrust and
// cuBLAS must see them, wherever the program includes those. The other way round, a program's
// `#define cudaMalloc hipMalloc` must not reach a header that implements hipMalloc with cudaMalloc.
// So each such macro has two definitions, which change places whenever the preprocessor crosses
// from one side to the other.
//
// Our own macros are expanded in the program's files. Where one mentions a name that the program
// has taken, as hipblasCreate does cublasCreate, that mention is bound to the implementation's
// meaning.

#ifndef HIPTHRU_TOOLS_FRONTEND_MACRO_SCOPES_H_
#define HIPTHRU_TOOLS_FRONTEND_MACRO_SCOPES_H_

#include <clang/Lex/PPCallbacks.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>

namespace clang {
class MacroInfo;
class Preprocessor;
}  // namespace clang

namespace hipthru::frontend {

class MacroScopes : public clang::PPCallbacks {
 public:
  // The file that is being read is taken for the implementation's, and its includers for the
  // program's.
  explicit MacroScopes(clang::Preprocessor& preprocessor);

  // Sets what `name` means in the program's files: nothing, if `definition` is null.
  void SetForProgram(clang::IdentifierInfo* name, clang::MacroInfo* definition);

  bool InProgram() const { return depth_ == 0; }

  // From now on the name stands for a fresh one in the program's files. Returns that one.
  clang::IdentifierInfo* RenameForProgram(const clang::Token& name);

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& directive,
                          llvm::StringRef spelling, bool angled, clang::CharSourceRange range,
                          clang::OptionalFileEntryRef file, llvm::StringRef search_folder,
                          llvm::StringRef relative_path, const clang::Module* module, bool imported,
                          clang::SrcMgr::CharacteristicKind kind) override;
  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID previous,
                        clang::SourceLocation location) override;
  void MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) override;

 private:
  bool IsImplementationFolder(llvm::StringRef folder);
  void Define(clang::IdentifierInfo* name, clang::MacroInfo* definition,
              clang::SourceLocation location);
  void NoteUses(clang::MacroInfo& definition);
  void ShieldUses(clang::IdentifierInfo* name);
  void ChangeSides(clang::SourceLocation location);

  clang::Preprocessor& preprocessor_;
  // For each two-sided macro, its definition on the side that is not being read.
  llvm::DenseMap<clang::IdentifierInfo*, clang::MacroInfo*> other_side_;
  // Where the implementation's macros mention each of CUDA's names.
  llvm::DenseMap<clang::IdentifierInfo*, llvm::SmallVector<clang::Token*, 1>> uses_;
  llvm::StringMap<bool> implementation_folders_;
  // How many of the open files are the implementation's. They are always the innermost.
  int depth_ = 1;
  bool entering_implementation_ = false;
};

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_MACRO_SCOPES_H_
