// The plug-in for clang's front end, which the ROCm-compatible prefix loads with -fplugin. It is a
// pragma, because that alone also runs under -E and -M. The prelude's first use of it starts it.
//
//   #pragma hipthru hide NAME...        The program's files do not see these macros.
//   #pragma hipthru show NAME SOURCE    There, NAME means what the macro SOURCE means now.
//   #pragma hipthru builtins            Declares AMD's builtins, as host_builtins.h says.
//
// macro_scopes.h says which files are the program's. own_declarations.h and amd_registers.h
// describe the plug-in's work on tokens.

#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>

#include <memory>
#include <vector>

#include "tools/frontend/amd_registers.h"
#include "tools/frontend/host_builtins.h"
#include "tools/frontend/macro_scopes.h"
#include "tools/frontend/own_declarations.h"

namespace hipthru::frontend {
namespace {

class Pragma : public clang::PragmaHandler {
 public:
  Pragma() : PragmaHandler("hipthru") {}

  void HandlePragma(clang::Preprocessor& preprocessor, clang::PragmaIntroducer introducer,
                    clang::Token& /*name*/) override {
    if (scopes_ == nullptr) Start(preprocessor);

    std::vector<clang::IdentifierInfo*> words;
    clang::Token token;
    for (preprocessor.LexUnexpandedToken(token); token.getIdentifierInfo() != nullptr;
         preprocessor.LexUnexpandedToken(token)) {
      words.push_back(token.getIdentifierInfo());
    }
    const bool complete = token.is(clang::tok::eod);

    if (complete && words.size() >= 2 && words[0]->isStr("hide")) {
      for (clang::IdentifierInfo* name : llvm::drop_begin(words)) {
        scopes_->SetForProgram(name, nullptr);
      }
    } else if (complete && words.size() == 3 && words[0]->isStr("show")) {
      scopes_->SetForProgram(words[1], preprocessor.getMacroInfo(words[2]));
    } else if (complete && words.size() == 1 && words[0]->isStr("builtins")) {
      DeclareHostBuiltins(preprocessor, introducer.Loc);
    } else {
      preprocessor.Diag(introducer.Loc, preprocessor.getDiagnostics().getCustomDiagID(
                                            clang::DiagnosticsEngine::Error,
                                            "expected 'hide NAME...' or 'show NAME SOURCE'"));
    }
  }

 private:
  void Start(clang::Preprocessor& preprocessor) {
    auto scopes = std::make_unique<MacroScopes>(preprocessor);
    scopes_ = scopes.get();
    preprocessor.addPPCallbacks(std::move(scopes));
    preprocessor.setTokenWatcher([declarations = OwnDeclarations(*scopes_),
                                  registers = AmdRegisters(preprocessor),
                                  on_device = preprocessor.getLangOpts().CUDAIsDevice !=
                                              0](const clang::Token& watched) mutable {
      // This is the very token that the parser is about to get.
      auto& token = const_cast<clang::Token&>(watched);
      declarations.Watch(token);
      if (on_device) registers.Watch(token);
    });
  }

  MacroScopes* scopes_ = nullptr;
};

const clang::PragmaHandlerRegistry::Add<Pragma> kRegistration(
    "hipthru", "keeps CUDA's macros from HIP programs");

}  // namespace
}  // namespace hipthru::frontend
