#include "tools/frontend/amd_registers.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/Regex.h>

#include <string>

namespace hipthru::frontend {

namespace tok = clang::tok;

void AmdRegisters::Watch(clang::Token& token) {
  if (token.is(tok::kw_asm)) {
    in_statement_ = true;
    open_brackets_ = colons_ = 0;
  } else if (!in_statement_) {
    return;
  } else if (token.is(tok::l_paren)) {
    ++open_brackets_;
  } else if (token.is(tok::r_paren)) {
    in_statement_ = --open_brackets_ > 0;
  } else if (open_brackets_ == 1 && token.isOneOf(tok::colon, tok::coloncolon)) {
    colons_ += token.is(tok::colon) ? 1 : 2;
  } else if (open_brackets_ == 1 && colons_ > 0 && token.is(tok::string_literal)) {
    Replace(token);
  }
}

void AmdRegisters::Replace(clang::Token& literal) const {
  static const llvm::Regex kConstraint(R"(^"[=+&]*[vsa]"$)");
  static const llvm::Regex kClobber(R"re(^"(vcc|scc|exec|m0|[vsa][0-9]+)"$)re");
  const std::string text = preprocessor_.getSpelling(literal);
  const bool is_clobber = colons_ == 3;
  if (!(is_clobber ? kClobber : kConstraint).match(text)) return;
  // No PTX offers a choice between two widths, so "rl" marks the operand as AMD's.
  preprocessor_.CreateString(is_clobber ? "\"memory\"" : text.substr(0, text.size() - 2) + "rl\"",
                             literal, literal.getLocation(), literal.getLocation());
}

}  // namespace hipthru::frontend
