// clang would refuse AMD's registers in an asm statement without a word of why, even in a function
// that nothing calls. This puts others in their place, so that the statement reaches
// tools/lockstep/language/amd_assembly.cc, which translates it or says what is wrong.

#ifndef HIPTHRU_TOOLS_FRONTEND_AMD_REGISTERS_H_
#define HIPTHRU_TOOLS_FRONTEND_AMD_REGISTERS_H_

#include <clang/Lex/Token.h>

namespace clang {
class Preprocessor;
}

namespace hipthru::frontend {

class AmdRegisters {
 public:
  explicit AmdRegisters(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  // Takes every token of the device's pass on its way to the parser.
  void Watch(clang::Token& token);

 private:
  void Replace(clang::Token& literal) const;

  clang::Preprocessor& preprocessor_;
  bool in_statement_ = false;
  int open_brackets_ = 0;
  int colons_ = 0;
};

}  // namespace hipthru::frontend

#endif  // HIPTHRU_TOOLS_FRONTEND_AMD_REGISTERS_H_
