// Emits calls to the device-side runtime, hip/nvidia_detail/wave/lockstep/runtime.h. Every lane of
// a warp makes each call, and one that is not active passes values that change nothing.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_RUNTIME_H_
#define HIPTHRU_TOOLS_LOCKSTEP_RUNTIME_H_

#include <llvm/IR/IRBuilder.h>

#include "tools/lockstep/operations.h"
#include "tools/lockstep/schedule.h"

namespace hipthru::lockstep {

// One collective operation, and what the schedule says of its place.
struct Site {
  llvm::CallInst* call = nullptr;
  llvm::Value* active = nullptr;  // Null if every lane is.
  bool halves_agree = false;      // On the arguments that decide whether it crosses.
  bool with_block = false;        // The halves may meet at the block's barrier.
};

class Runtime {
 public:
  // A kernel makes the wavefront's state, and a wave form takes it as its first argument.
  Runtime(llvm::Function& function, Target target);

  void Meet(llvm::IRBuilderBase& builder, bool with_block);

  // Whether this warp passes the gate, given whether each of its lanes `wants` to.
  llvm::Value* Pass(llvm::IRBuilderBase& builder, Gate gate, bool with_block, llvm::Value* wants);

  // Gate::kSplit may part the halves. These two bring back the company that a warp had before.
  llvm::Value* Company(llvm::IRBuilderBase& builder);
  void Rejoin(llvm::IRBuilderBase& builder, llvm::Value* company);

  void Lower(const Site& site);

  // Gives a kernel the shared memory for all that has been emitted.
  void Finish();

 private:
  llvm::Value* Call(llvm::IRBuilderBase& builder, llvm::StringRef name, llvm::Type* result,
                    llvm::ArrayRef<llvm::Value*> arguments = {});
  llvm::Value* Cross(llvm::IRBuilderBase& builder, bool with_block, llvm::StringRef name,
                     llvm::Type* result, llvm::ArrayRef<llvm::Value*> arguments = {});
  llvm::Value* LowerShuffle(llvm::IRBuilderBase& builder, const Site& site);

  llvm::Function& function_;
  Target target_;
  llvm::Value* state_;
  bool needs_posts_ = false;
  bool needs_mbarriers_ = false;
  unsigned slot_bytes_ = 0;  // The widest value that a shuffle takes across.
};

bool IsRuntime(const llvm::Function& function);

// Replaces the function's calls for the lane's number, and inlines all its calls to the runtime.
void InlineRuntime(llvm::Function& function);

// Makes a wavefront function that no wavefront reaches in step stop the kernel with a message.
void ReplaceWithTrap(llvm::CallInst& call);

// Takes the runtime out of the module, once all its calls are inlined.
void RemoveRuntime(llvm::Module& module);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_RUNTIME_H_
