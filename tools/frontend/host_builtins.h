// AMD's clang declares the builtins of every AMD GPU in the host's pass. Programs rely on that:
// they hide the code for other GPUs only from the device's pass. So the host's pass gets a
// declaration of each here too, which loses to any other and has no definition.

#ifndef HIPTHRU_TOOLS_FRONTEND_HOST_BUILTINS_H_
#define HIPTHRU_TOOLS_FRONTEND_HOST_BUILTINS_H_

#include <clang/Basic/SourceLocation.h>

namespace clang {
class Preprocessor;
}

namespace hipthru::frontend {

// Has the declarations read next, like a header that is included at `place`.
void DeclareHostBuiltins(clang::Preprocessor& preprocessor, clang::SourceLocation place);

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_HOST_BUILTINS_H_
