#include "tools/lockstep/private_arrays.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace hipthru::lockstep {
namespace {

// The limits of AMDGPUTTIImpl::getUnrollingPreferences.
constexpr uint64_t kLargestArrayBytes = 960;
constexpr uint64_t kLargestUnrolledLoop = 2700;

bool StepsThroughPrivateArray(llvm::Instruction& access, const llvm::Loop& loop,
                              llvm::ScalarEvolution& evolution) {
  llvm::Value* const address = llvm::getLoadStorePointerOperand(&access);
  if (address == nullptr) return false;
  const auto* const array = llvm::dyn_cast<llvm::AllocaInst>(llvm::getUnderlyingObject(address));
  if (array == nullptr) return false;
  const std::optional<llvm::TypeSize> bytes = array->getAllocationSize(array->getDataLayout());
  if (!bytes || *bytes > kLargestArrayBytes) return false;
  return llvm::SCEVExprContains(evolution.getSCEV(address), [&](const llvm::SCEV* term) {
    const auto* const steps = llvm::dyn_cast<llvm::SCEVAddRecExpr>(term);
    return steps != nullptr && steps->getLoop() == &loop;
  });
}

}  // namespace

void UnrollOverPrivateArrays(llvm::Loop& loop, llvm::ScalarEvolution& evolution) {
  const llvm::Function& function = *loop.getHeader()->getParent();
  if (!function.getParent()->getTargetTriple().isNVPTX() || function.hasOptSize() ||
      llvm::hasUnrollTransformation(&loop) != llvm::TM_Unspecified) {
    return;
  }
  const uint64_t rounds = evolution.getSmallConstantTripCount(&loop);
  if (rounds == 0) return;

  uint64_t size = 0;
  bool steps = false;
  for (llvm::BasicBlock* block : loop.blocks()) {
    for (llvm::Instruction& instruction : *block) {
      // These vanish from the copies.
      size += !llvm::isa<llvm::PHINode, llvm::GetElementPtrInst, llvm::CastInst>(instruction);
      steps = steps || StepsThroughPrivateArray(instruction, loop, evolution);
    }
  }
  if (steps && rounds * size <= kLargestUnrolledLoop)
    llvm::addStringMetadataToLoop(&loop, "llvm.loop.unroll.full", 1);
}

}  // namespace hipthru::lockstep
