// Lets a program declare one of CUDA's names for itself, as code that also builds for CUDA does on
// AMD:
//
//   typedef hipError_t cudaError_t;
//   __device__ int __vsub4(int a, int b) { ... }
//
// Here the toolkit has declared that name already. So from the program's declaration on, the name
// stands for a fresh one in the program's files.

#ifndef HIPTHRU_TOOLS_FRONTEND_OWN_DECLARATIONS_H_
#define HIPTHRU_TOOLS_FRONTEND_OWN_DECLARATIONS_H_

#include <clang/Lex/Token.h>
#include <llvm/ADT/DenseMap.h>

#include "tools/frontend/macro_scopes.h"

namespace hipthru::frontend {

class OwnDeclarations {
 public:
  explicit OwnDeclarations(MacroScopes& scopes) : scopes_(scopes) {}

  // Takes every token on its way to the parser.
  void Watch(clang::Token& token);

 private:
  bool IsDeclaredByCuda(const clang::IdentifierInfo& name);
  bool FollowsAType() const;

  MacroScopes& scopes_;
  llvm::DenseMap<const clang::IdentifierInfo*, bool> declared_by_cuda_;
  int open_brackets_ = 0;
  bool in_initializer_ = false;
  clang::Token previous_ = {};
};

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_OWN_DECLARATIONS_H_
