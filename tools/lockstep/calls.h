// Carries lock-step through calls.
//
// A callee that has collective operations, or touches memory that other lanes can see, is inlined,
// as AMD's compiler would. Where it cannot be, because it is recursive, is in another file or would
// make the caller too large, the call goes to its wave form instead:
//
//     R f.wave64(State* state, bool active, A a) { meet(); if (active) r = f(a); meet(); return r;
//     }
//
// All lanes call that, and the pass treats its body like a kernel's. With -fgpu-rdc each file
// exports the wave forms of its functions. A caller supplies a weak one that just calls f, which
// stands if f needs none or was compiled by nvcc. A call through a pointer is first made into
// direct calls, one for each function of its type whose address the file takes.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_CALLS_H_
#define HIPTHRU_TOOLS_LOCKSTEP_CALLS_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {

class Calls {
 public:
  // What a function does, with all that it may call.
  struct Effects {
    bool wavefront_functions = false;
    bool leaves_file = false;  // It calls into another file, which may do anything.
    bool barriers = false;
    bool touches_arguments = false;  // Memory that its arguments point to.
    bool touches_others = false;     // Any other memory that lanes have in common.
    bool writes = false;

    bool needs_lockstep() const { return wavefront_functions || barriers || writes; }
    bool Include(const Effects& other);  // Returns whether that added any.
  };

  Calls(llvm::Module& module, Target target);

  Effects EffectsOf(const llvm::Function& function) const { return effects_.lookup(&function); }

  // Inlines or redirects every call that matters. Returns whether there was any.
  bool Resolve(llvm::Function& function);

  llvm::Function& WaveFormOf(llvm::Function& function);

  // A wave form whose body is yet to be put in lock-step, or null.
  llvm::Function* TakeNewWaveForm() { return new_.empty() ? nullptr : new_.pop_back_val(); }

 private:
  Effects EffectsOfCall(const llvm::CallInst& call) const;
  Effects EffectsOfBody(llvm::Function& function) const;
  llvm::SmallVector<llvm::Function*> CalleesOf(const llvm::CallInst& call) const;
  bool Matters(const llvm::CallInst& call, const llvm::Function& callee) const;
  void CallWaveForm(llvm::CallInst& call);

  Target target_;
  llvm::SmallVector<llvm::Function*> pointed_to_;
  llvm::DenseMap<const llvm::Function*, Effects> effects_;
  llvm::DenseMap<const llvm::Function*, llvm::Function*> wave_forms_;
  llvm::SmallVector<llvm::Function*> new_;
};

// Whether the program may call it through a pointer.
bool IsPointedTo(const llvm::Function& function);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_CALLS_H_
