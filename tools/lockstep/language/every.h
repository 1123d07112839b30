// A module's instructions of one kind, in a list that rewriting them does not disturb.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_EVERY_H_
#define HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_EVERY_H_

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include <vector>

namespace hipthru::lockstep {

template <typename Kind>
std::vector<Kind*> Every(llvm::Module& module) {
  std::vector<Kind*> found;
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (auto* const match = llvm::dyn_cast<Kind>(&instruction)) found.push_back(match);
    }
  }
  return found;
}

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_EVERY_H_
