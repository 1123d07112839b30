#include "tools/frontend/assembly_note.h"

#include <clang/Basic/Diagnostic.h>
#include <clang/Basic/DiagnosticSema.h>

#include <memory>

namespace hipthru::frontend {
namespace {

bool IsAboutAmdRegister(const clang::Diagnostic& diagnostic) {
  if (diagnostic.getID() != clang::diag::err_asm_invalid_output_constraint &&
      diagnostic.getID() != clang::diag::err_asm_invalid_input_constraint) {
    return false;
  }
  llvm::SmallString<64> message;
  diagnostic.FormatDiagnostic(message);
  const llvm::StringRef constraint = message.str().split('\'').second.ltrim("=+&{");
  return constraint.starts_with("v") || constraint.starts_with("s") || constraint.starts_with("a");
}

// Passes everything on to the consumer that it replaces.
class Explainer : public clang::DiagnosticConsumer {
 public:
  explicit Explainer(clang::DiagnosticsEngine& diagnostics)
      : diagnostics_(diagnostics),
        next_(*diagnostics.getClient()),
        owned_(diagnostics.takeClient()) {
    NumErrors = next_.getNumErrors();
    NumWarnings = next_.getNumWarnings();
  }

  void BeginSourceFile(const clang::LangOptions& language,
                       const clang::Preprocessor* preprocessor) override {
    next_.BeginSourceFile(language, preprocessor);
  }
  void EndSourceFile() override { next_.EndSourceFile(); }
  void finish() override { next_.finish(); }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
    next_.HandleDiagnostic(level, diagnostic);
    if (!IsAboutAmdRegister(diagnostic)) return;
    diagnostics_.Report(diagnostic.getLocation(),
                        diagnostics_.getCustomDiagID(
                            clang::DiagnosticsEngine::Note,
                            "this is AMD assembly, which an NVIDIA GPU cannot run; use the "
                            "program's portable code or a __builtin_amdgcn function"));
  }

 private:
  clang::DiagnosticsEngine& diagnostics_;
  clang::DiagnosticConsumer& next_;
  std::unique_ptr<clang::DiagnosticConsumer> owned_;
};

}  // namespace

void ExplainAssemblyErrors(clang::DiagnosticsEngine& diagnostics) {
  diagnostics.setClient(new Explainer(diagnostics), /*ShouldOwnClient=*/true);
}

}  // namespace hipthru::frontend
