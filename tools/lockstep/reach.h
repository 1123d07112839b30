// Whether an operation stays inside a warp, or crosses between the halves of a 64-lane wavefront.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_REACH_H_
#define HIPTHRU_TOOLS_LOCKSTEP_REACH_H_

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/KnownBits.h>

#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {

enum class Reach { kWarp, kDependsOnArguments, kWavefront };

inline Reach ReachOfShuffle(const llvm::CallInst& call) {
  const Shuffle shuffle(call);
  if (shuffle.kind == Shuffle::kFirst) return Reach::kWavefront;
  const llvm::KnownBits width = computeKnownBits(shuffle.width, call.getDataLayout());
  const llvm::KnownBits mask = computeKnownBits(shuffle.operand, call.getDataLayout());
  const bool is_xor = shuffle.kind == Shuffle::kXor;
  const unsigned half_bit = llvm::Log2_32(kWarpSize);
  if (is_xor ? mask.Zero[half_bit] : width.getMaxValue().ule(kWarpSize)) {
    // A narrow xor may still read an earlier group, so its width does not count.
    return Reach::kWarp;
  }
  return (is_xor ? mask.One[half_bit] : width.isConstant()) ? Reach::kWavefront
                                                            : Reach::kDependsOnArguments;
}

inline Reach ReachOf(const llvm::Instruction& instruction, Target target) {
  const Operation operation = OperationOf(instruction);
  if (!target.has_halves() || !IsCollective(operation) || operation == Operation::kWarpLanes) {
    return Reach::kWarp;
  }
  return operation == Operation::kShuffle ? ReachOfShuffle(llvm::cast<llvm::CallInst>(instruction))
                                          : Reach::kWavefront;
}

// Whether all lanes' accesses before it come before all lanes' accesses after it. NVIDIA's votes
// and shuffles do not promise that, but whatever crosses between the halves includes a meeting.
inline bool OrdersMemory(const llvm::Instruction& instruction, Target target) {
  switch (OperationOf(instruction)) {
    case Operation::kMeet:
    case Operation::kBarrier:
    case Operation::kWaveCall: return true;
    case Operation::kActiveLanes:  // Crosses only if some lanes are not active.
      return false;
    default: return ReachOf(instruction, target) == Reach::kWavefront;
  }
}

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_REACH_H_
