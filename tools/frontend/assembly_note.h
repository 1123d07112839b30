// clang refuses AMD's register constraints, such as "=v", without a word of why. This says why.

#ifndef HIPTHRU_TOOLS_FRONTEND_ASSEMBLY_NOTE_H_
#define HIPTHRU_TOOLS_FRONTEND_ASSEMBLY_NOTE_H_

namespace clang {
class DiagnosticsEngine;
}

namespace hipthru::frontend {

// From now on, follows each error about such a constraint with a note.
void ExplainAssemblyErrors(clang::DiagnosticsEngine& diagnostics);

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_ASSEMBLY_NOTE_H_
