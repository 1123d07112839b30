// Brings a function into the form that the analyses take: every cycle is a loop with a preheader
// and one latch, in LCSSA form, and there is one return, in a block of its own at the end. No
// collective operation is in a dead end, nor a vote or shuffle whose result nobody uses.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_NORMAL_FORM_H_
#define HIPTHRU_TOOLS_LOCKSTEP_NORMAL_FORM_H_

#include <llvm/ADT/StringRef.h>

#include <functional>

namespace llvm {
class Function;
}

namespace hipthru::lockstep {

// Runs some of LLVM's own passes on a function. They are named as for `opt -passes=`.
using RunPasses = std::function<void(llvm::Function&, llvm::StringRef)>;

void Normalize(llvm::Function& function, const RunPasses& run);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_NORMAL_FORM_H_
