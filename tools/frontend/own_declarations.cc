#include "tools/frontend/own_declarations.h"

#include <clang/Basic/IdentifierTable.h>

#include "tools/frontend/cuda_names.h"

namespace hipthru::frontend {

namespace tok = clang::tok;

// Only the global namespace can hold a clash. Outside all brackets and initializers, a name that
// follows a type can only be the one that is being declared.
void OwnDeclarations::Watch(clang::Token& token) {
  if (token.isOneOf(tok::l_brace, tok::l_paren, tok::l_square)) {
    ++open_brackets_;
  } else if (token.isOneOf(tok::r_brace, tok::r_paren, tok::r_square)) {
    if (--open_brackets_ == 0 && token.is(tok::r_brace)) in_initializer_ = false;
  } else if (open_brackets_ == 0 && token.isOneOf(tok::equal, tok::semi)) {
    in_initializer_ = token.is(tok::equal);
  } else if (token.is(tok::identifier) && scopes_.InProgram() &&
             IsDeclaredByCuda(*token.getIdentifierInfo()) && open_brackets_ == 0 &&
             !in_initializer_ && FollowsAType()) {
    token.setIdentifierInfo(scopes_.RenameForProgram(token));
    declared_by_cuda_[token.getIdentifierInfo()] = false;
  }
  previous_ = token;
}

// The parser hangs the declarations that are in scope on the name. If there is one when the program
// first uses the name, it cannot be the program's.
bool OwnDeclarations::IsDeclaredByCuda(const clang::IdentifierInfo& name) {
  return IsCudaName(name.getName()) &&
         declared_by_cuda_.try_emplace(&name, name.getFETokenInfo() != nullptr).first->second;
}

bool OwnDeclarations::FollowsAType() const {
  // A function that returns CUDA's own status is CUDA's, declared again.
  if (previous_.is(tok::identifier)) {
    const clang::IdentifierInfo& type = *previous_.getIdentifierInfo();
    return !type.isStr("cudaError_t") && !type.isStr("CUresult");
  }
  return previous_.isOneOf(tok::kw_using, tok::kw_auto, tok::kw_void, tok::kw_bool, tok::kw_char,
                           tok::kw_short, tok::kw_int, tok::kw_long, tok::kw_unsigned,
                           tok::kw_float, tok::kw_double, tok::star, tok::amp);
}

}  // namespace hipthru::frontend
