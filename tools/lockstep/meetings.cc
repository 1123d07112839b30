#include "tools/lockstep/meetings.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/Instructions.h>

#include <deque>

#include "tools/lockstep/reach.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

using Footprints = std::vector<const Footprint*>;

struct Summary {
  Footprints opening;    // May run before the first meeting.
  Footprints unsettled;  // May run after the last.
  Footprints settled;  // Followed by a meeting, but of which a half that went ahead knows nothing.
  bool always_meets = false;

  void Meet() {
    append_range(settled, unsettled);
    unsettled.clear();
    always_meets = true;
  }

  void Add(const Footprints& opening_ones, const Footprints& unsettled_ones) {
    if (!always_meets) append_range(opening, opening_ones);
    append_range(unsettled, unsettled_ones);
  }
};

// For -Rpass=lockstep.
void Explain(const Access& first, const Access& second) {
  using Argument = DiagnosticInfoOptimizationBase::Argument;
  OptimizationRemark remark("lockstep", "Meeting", second.instruction);
  if (!remark.isEnabled()) return;
  remark << "the lanes meet before this " << Argument("Second", second.instruction->getOpcodeName())
         << ", to order it after another lane's "
         << Argument("First", first.instruction->getOpcodeName()) << " at "
         << Argument("Place", first.instruction->getDebugLoc());
  second.instruction->getContext().diagnose(remark);
}

class Placer {
 public:
  Placer(Target target, Conflicts& conflicts) : target_(target), conflicts_(conflicts) {}

  std::vector<Instruction*> Take() { return std::move(meetings_); }

  Summary Visit(Step& step) {
    Summary summary = VisitSequence(step.steps);
    if (step.kind == Step::kLoop && Conflict(summary.unsettled, summary.opening, step.loop)) {
      if (step.uniform) {
        meetings_.push_back(step.loop->getLoopLatch()->getTerminator());
      } else {
        step.meet_to_repeat = true;
      }
    }
    if (!step.uniform && target_.has_halves()) {
      append_range(summary.unsettled, summary.settled);
      summary.settled.clear();
    }
    if (step.kind == Step::kBranch) summary.always_meets = false;
    return summary;
  }

 private:
  Summary VisitSequence(std::vector<Step>& steps) {
    Summary summary;
    Instruction* fork = nullptr;  // The terminator that chose among the branches in hand.
    Footprints in_branches;       // What those have left unsettled.
    for (Step& step : steps) {
      if (step.kind != Step::kBranch) {
        summary.Add({}, in_branches);
        in_branches.clear();
      }
      if (step.kind == Step::kBlock) {
        VisitBlock(*step.block, summary);
        fork = step.block->getTerminator();
        continue;
      }
      const Summary inner = Visit(step);
      const bool after_fork = !step.alternative && Conflict(in_branches, inner.opening);
      if (after_fork || Conflict(summary.unsettled, inner.opening)) {
        if (fork && !after_fork) {
          meetings_.push_back(fork);
        } else {
          step.meet_before = true;
          summary.Add({}, in_branches);
          in_branches.clear();
        }
        summary.Meet();
      }
      summary.Add(inner.opening, {});
      if (inner.always_meets) summary.Meet();
      append_range(summary.settled, inner.settled);
      append_range(step.kind == Step::kBranch ? in_branches : summary.unsettled, inner.unsettled);
      if (step.kind == Step::kLoop) fork = nullptr;
    }
    summary.Add({}, in_branches);
    return summary;
  }

  void VisitBlock(BasicBlock& block, Summary& summary) {
    for (Instruction& instruction : block) {
      const Operation operation = OperationOf(instruction);
      if (OrdersMemory(instruction, target_)) summary.Meet();
      // No half goes ahead of a block's barrier, and a wave form may hold one.
      if (operation == Operation::kBarrier || operation == Operation::kWaveCall) {
        summary.settled.clear();
      }
      Footprints own;
      for (const Access& access : AccessesOf(instruction)) {
        own.push_back(&footprints_.emplace_back(conflicts_.FootprintOf(access)));
      }
      if (Conflict(summary.unsettled, own)) {
        meetings_.push_back(&instruction);
        summary.Meet();
      }
      summary.Add(own, own);
    }
  }

  bool Conflict(const Footprints& earlier, const Footprints& later, const Loop* loop = nullptr) {
    for (const Footprint* second : later) {
      for (const Footprint* first : earlier) {
        if (!conflicts_.Between(*first, *second, loop)) continue;
        Explain(*first, *second);
        return true;
      }
    }
    return false;
  }

  Target target_;
  Conflicts& conflicts_;
  std::deque<Footprint> footprints_;
  std::vector<Instruction*> meetings_;
};

}  // namespace

std::vector<Instruction*> PlaceMeetings(Step& body, Target target, Conflicts& conflicts) {
  Placer placer(target, conflicts);
  placer.Visit(body);
  return placer.Take();
}

}  // namespace hipthru::lockstep
