// -ffast-math lets the compiler assume that no value is NaN, yet programs compute NaNs and count on
// `if (x > limit)` to skip them. AMD's back end enters a branch on the condition as written. NVPTX
// jumps past it on the opposite one, `x <= limit`, which a NaN fails too, and so takes the branch.
// nvcc's fast math does not assume this either.

#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Operator.h>

#include "tools/lockstep/language/every.h"
#include "tools/lockstep/language/rewrites.h"

namespace hipthru::lockstep {
namespace {

// Functions and calls promise the same of their arguments and results.
template <typename FunctionOrCall>
void ForgetValueClasses(FunctionOrCall& signature) {
  signature.removeRetAttr(llvm::Attribute::NoFPClass);
  for (unsigned i = 0; i < signature.arg_size(); ++i) {
    signature.removeParamAttr(i, llvm::Attribute::NoFPClass);
  }
}

}  // namespace

bool AllowNans(llvm::Module& device) {
  constexpr llvm::StringLiteral kNoNans = "no-nans-fp-math";
  const auto assumes_none = [&](const llvm::Function& function) {
    return function.getFnAttribute(kNoNans).getValueAsBool();
  };
  if (llvm::none_of(device, assumes_none)) return false;

  for (llvm::Function& function : device) {
    function.removeFnAttr(kNoNans);
    ForgetValueClasses(function);
  }
  for (llvm::Instruction* instruction : Every<llvm::Instruction>(device)) {
    if (llvm::isa<llvm::FPMathOperator>(instruction)) instruction->setHasNoNaNs(false);
    if (auto* call = llvm::dyn_cast<llvm::CallBase>(instruction)) ForgetValueClasses(*call);
  }
  return true;
}

}  // namespace hipthru::lockstep
