#include "tools/lockstep/normal_form.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

#include "tools/lockstep/operations.h"
#include "tools/lockstep/schedule.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

void RemoveUnusedOperations(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    const Operation operation = OperationOf(instruction);
    if (IsWavefrontFunction(operation) && operation != Operation::kMeet &&
        operation != Operation::kWaveCall && instruction.use_empty()) {
      instruction.eraseFromParent();
    }
  }
}

// PTX's `exit` is a kernel's return by another name.
void ReturnInsteadOfExit(Function& kernel) {
  for (BasicBlock& block : kernel) {
    const auto exit = find_if(block, [](const Instruction& instruction) {
      const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction);
      return intrinsic && intrinsic->getIntrinsicID() == Intrinsic::nvvm_exit;
    });
    if (exit == block.end()) continue;
    changeToUnreachable(&*exit);
    ReplaceInstWithInst(block.getTerminator(), ReturnInst::Create(kernel.getContext()));
  }
}

// Gives each dead end a way out that no lane takes, if there is an operation in any.
void OpenDeadEnds(Function& function) {
  const DenseSet<const BasicBlock*> dead_ends = DeadEnds(function);
  const bool needed = any_of(dead_ends, [](const BasicBlock* block) {
    return any_of(*block, [](const Instruction& i) { return IsCollective(OperationOf(i)); });
  });
  if (!needed) return;

  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  IRBuilder<> builder(BasicBlock::Create(function.getContext(), "never", &function));
  BasicBlock* never = builder.GetInsertBlock();
  Type* type = function.getReturnType();
  builder.CreateRet(type->isVoidTy() ? nullptr : PoisonValue::get(type));
  for (const Loop* loop : loops) {
    if (!loop->hasNoExitBlocks()) continue;
    BasicBlock* header = loop->getHeader();
    BasicBlock* rest = header->splitBasicBlock(header->getFirstNonPHIIt());
    ReplaceInstWithInst(header->getTerminator(),
                        BranchInst::Create(rest, never, builder.getTrue()));
  }
  for (BasicBlock& block : function) {
    if (!isa<UnreachableInst>(block.getTerminator())) continue;
    ReplaceInstWithInst(block.getTerminator(), BranchInst::Create(never));
  }
}

void UnifyReturns(Function& function) {
  SmallVector<ReturnInst*> returns;
  for (BasicBlock& block : function) {
    if (auto* ret = dyn_cast<ReturnInst>(block.getTerminator())) returns.push_back(ret);
  }
  if (returns.empty()) return;
  IRBuilder<> builder(BasicBlock::Create(function.getContext(), "exit", &function));
  Type* type = function.getReturnType();
  PHINode* result = type->isVoidTy() ? nullptr : builder.CreatePHI(type, returns.size());
  builder.CreateRet(result);
  for (ReturnInst* ret : returns) {
    if (result) result->addIncoming(ret->getReturnValue(), ret->getParent());
    ReplaceInstWithInst(ret, BranchInst::Create(builder.GetInsertBlock()));
  }
}

}  // namespace

void Normalize(Function& function, const RunPasses& run) {
  RemoveUnusedOperations(function);
  if (IsKernel(function)) ReturnInsteadOfExit(function);
  EliminateUnreachableBlocks(function);
  run(function, "lower-switch,fix-irreducible");
  OpenDeadEnds(function);
  EliminateUnreachableBlocks(function);
  UnifyReturns(function);
  run(function, "loop-simplify,lcssa");
}

}  // namespace hipthru::lockstep
