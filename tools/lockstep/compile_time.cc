#include "tools/lockstep/compile_time.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/OptBisect.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {
namespace {

constexpr int kMostCopies = 32;

// Strength reduction takes about a second at this size.
constexpr unsigned kHugeFunction = 5000;

// The back end asks its context's gate before it runs an optional pass. No flag or attribute turns
// one pass off for one function.
struct HugeFunctionGate : llvm::OptPassGate {
  bool isEnabled() const override { return true; }

  bool shouldRunPass(llvm::StringRef pass, llvm::StringRef unit) const override {
    if (pass == "slsr" && huge.contains(unit)) return false;
    // LLVM's own gate serves -opt-bisect-limit.
    const llvm::OptPassGate& own = llvm::getGlobalPassGate();
    return !own.isEnabled() || own.shouldRunPass(pass, unit);
  }

  llvm::StringSet<> huge;  // As FunctionPass::skipFunction describes them.
};

}  // namespace

void LimitUnrolling(llvm::Loop& loop) {
  constexpr char kCount[] = "llvm.loop.unroll.count";
  if (llvm::getIntLoopAttribute(&loop, kCount) <= kMostCopies || loop.getExitingBlock()) return;
  const auto meets = [](const llvm::BasicBlock* block) {
    return llvm::any_of(*block, [](const llvm::Instruction& instruction) {
      return instruction.isAtomic() || instruction.isVolatile() ||
             IsWavefrontFunction(OperationOf(instruction));
    });
  };
  if (llvm::any_of(loop.blocks(), meets) && FindTarget(*loop.getHeader()->getModule()))
    llvm::addStringMetadataToLoop(&loop, kCount, kMostCopies);
}

void SpareHugeFunctions(llvm::Module& device) {
  static HugeFunctionGate gate;
  for (const llvm::Function& function : device) {
    if (function.getInstructionCount() < kHugeFunction) continue;
    gate.huge.insert(("function (" + function.getName() + ")").str());
    device.getContext().setOptPassGate(gate);
  }
}

}  // namespace hipthru::lockstep
