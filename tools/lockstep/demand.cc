#include "tools/lockstep/demand.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

constexpr unsigned kWideLanes = 2 * kWarpSize;
using LaneSet = std::bitset<kWideLanes>;

// A __shfl_down, or a __shfl, with constant arguments.
struct FixedShuffle {
  static std::optional<FixedShuffle> Of(const Instruction& instruction) {
    if (OperationOf(instruction) != Operation::kShuffle) return std::nullopt;
    const Shuffle shuffle(cast<CallInst>(instruction));
    const auto* operand = dyn_cast<ConstantInt>(shuffle.operand);
    const auto* width = dyn_cast<ConstantInt>(shuffle.width);
    if (!operand || !width || operand->uge(kWideLanes) || !isPowerOf2_64(width->getZExtValue()) ||
        width->uge(kWideLanes + 1) ||
        (shuffle.kind != Shuffle::kDown && shuffle.kind != Shuffle::kIndex)) {
      return std::nullopt;
    }
    return FixedShuffle{shuffle.kind == Shuffle::kDown, operand->getZExtValue(),
                        width->getZExtValue()};
  }

  std::size_t SourceOf(std::size_t lane) const {
    if (!is_down) return lane / width * width + operand % width;
    return lane % width + operand < width ? lane + operand : lane;
  }

  bool is_down;
  std::size_t operand;
  std::size_t width;
};

class Demand {
 public:
  Demand(Function& function, ThreadIndex& threads) : threads_(threads) {
    for (const Instruction& instruction : instructions(function)) work_.insert(&instruction);
    while (!work_.empty()) PassOn(*work_.pop_back_val());
  }

  LaneSet Of(const Instruction& value) const { return lanes_.lookup(&value); }

 private:
  void PassOn(const Instruction& user) {
    const std::optional<unsigned> only = threads_.GuardsOf(*user.getParent()).lane;
    LaneSet lanes = only ? LaneSet().set(*only) : LaneSet().set();
    if (const std::optional<FixedShuffle> shuffle = FixedShuffle::Of(user)) {
      LaneSet sources;
      const LaneSet readers = Of(user);
      for (std::size_t lane = 0; lane < kWideLanes; ++lane) {
        if (readers[lane]) sources.set(shuffle->SourceOf(lane));
      }
      lanes &= sources;
    } else if (!user.isTerminator() && !user.mayReadOrWriteMemory() && !user.mayHaveSideEffects() &&
               !IsCollective(OperationOf(user))) {
      lanes &= Of(user);
    }
    for (const Value* operand : user.operands()) {
      const auto* value = dyn_cast<Instruction>(operand);
      if (!value || (lanes & ~Of(*value)).none()) continue;
      lanes_[value] |= lanes;
      work_.insert(value);
    }
  }

  ThreadIndex& threads_;
  DenseMap<const Instruction*, LaneSet> lanes_;
  SetVector<const Instruction*> work_;
};

}  // namespace

void NarrowShuffles(Function& function, ThreadIndex& threads) {
  std::optional<Demand> demand;
  for (Instruction& instruction : instructions(function)) {
    const std::optional<FixedShuffle> wide = FixedShuffle::Of(instruction);
    if (!wide || !wide->is_down || wide->width != kWideLanes) continue;
    if (!demand) demand.emplace(function, threads);
    const FixedShuffle narrow{true, wide->operand, kWarpSize};
    LaneSet differing;
    for (std::size_t lane = 0; lane < kWideLanes; ++lane) {
      differing[lane] = wide->SourceOf(lane) != narrow.SourceOf(lane);
    }
    if ((demand->Of(instruction) & differing).any()) continue;
    Shuffle::SetWidth(cast<CallInst>(instruction), kWarpSize);
  }
}

}  // namespace hipthru::lockstep
