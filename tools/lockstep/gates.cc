#include "tools/lockstep/gates.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/Support/Regex.h>

#include "tools/lockstep/reach.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

// A vote at the gate costs as much as one stop, and so pays only if it may save several.
constexpr int kMostStopsWithoutGate = 2;

struct Contents {
  int stops = 0;
  int crossings = 0;
  bool wavefront_functions = false;
  bool barriers = false;  // Or calls that may hold one.
  bool stops_in_loop = false;
  bool effects = false;

  void AddMeeting(Target target) {
    ++stops;
    crossings += target.has_halves();
    wavefront_functions = true;
  }
};

void AddContents(const Step& step, Target target, Contents& contents) {
  if (step.kind == Step::kBlock) {
    for (const Instruction& instruction : *step.block) {
      const Operation operation = OperationOf(instruction);
      contents.effects |= instruction.mayHaveSideEffects();
      if (!IsCollective(operation)) continue;
      contents.stops += !step.whole;
      contents.crossings += ReachOf(instruction, target) != Reach::kWarp;
      contents.wavefront_functions |= IsWavefrontFunction(operation);
      contents.barriers |= operation == Operation::kBarrier || operation == Operation::kWaveCall;
    }
    return;
  }
  const int stops_before = contents.stops;
  if (step.meet_to_repeat) contents.AddMeeting(target);
  for (const Step& inner : step.steps) {
    if (inner.meet_before) contents.AddMeeting(target);
    AddContents(inner, target, contents);
  }
  contents.stops_in_loop |= step.kind == Step::kLoop && contents.stops > stops_before;
}

Contents ContentsOf(const Step& step, Target target = {}) {
  Contents contents;
  AddContents(step, target, contents);
  return contents;
}

// Calls `visit` on each inner step, and tells it whether the kernel does nothing more after that.
template <typename AnyStep, typename Visit>
void ForEachInner(AnyStep& step, bool is_last, Visit visit) {
  is_last &= step.kind != Step::kLoop;
  for (auto& inner : reverse(step.steps)) {
    visit(inner, is_last);
    if (!is_last) continue;
    const Contents contents = ContentsOf(inner);
    is_last = !inner.meet_before && !contents.effects && !contents.wavefront_functions &&
              !contents.barriers;
  }
}

bool OnlyReturningLanesMissBarriers(const Step& step, bool is_last) {
  if (!step.uniform && !is_last && ContentsOf(step).barriers) return false;
  bool result = true;
  ForEachInner(step, is_last, [&](const Step& inner, bool inner_is_last) {
    result = result && OnlyReturningLanesMissBarriers(inner, inner_is_last);
  });
  return result;
}

Gate GateFor(const Step& step, Target target, bool is_last, bool each_half_has_lanes) {
  const Contents contents = ContentsOf(step, target);
  if (contents.stops == 0) return Gate::kNative;
  if (step.whole) return Gate::kUniform;
  if (!contents.barriers && !contents.stops_in_loop &&
      (contents.stops <= kMostStopsWithoutGate ||
       (contents.crossings > 0 && contents.crossings <= kMostStopsWithoutGate))) {
    return Gate::kOpen;
  }
  // Halves that both have an active lane come to the same answer about a uniform condition.
  if (contents.crossings == 0 || (step.uniform && each_half_has_lanes)) return Gate::kWarp;
  // The hardware counts warps at a barrier, and excuses only those that have left the kernel.
  return contents.barriers && !is_last ? Gate::kTogether : Gate::kSplit;
}

void Choose(Step& step, const Step& outer, Target target, bool is_last) {
  step.gate = GateFor(step, target, is_last, outer.each_half_has_lanes);
  step.each_half_has_lanes = outer.each_half_has_lanes;
  step.with_block = step.gate_with_block = outer.with_block;
  if (step.kind == Step::kBlock) return;
  if (!step.whole) {
    // A loop's gate is at its end, and so says nothing of the first iteration.
    const bool sifts = step.gate == Gate::kWarp || step.gate == Gate::kSplit;
    step.each_half_has_lanes = sifts && (step.kind == Step::kBranch || outer.each_half_has_lanes);
  }
  step.with_block &=
      step.gate == Gate::kOpen || is_last || (step.uniform_in_block && outer.each_half_has_lanes);
  ForEachInner(step, is_last, [&](Step& inner, bool last) { Choose(inner, step, target, last); });
}

// Whether a wavefront that is held at an extra barrier could keep another from ever getting there.
bool WaitsForOtherWavefronts(const Instruction& instruction, bool in_ragged_loop) {
  static const Regex barrier("(^|[^[:alpha:]])(bar|barrier|mbarrier)\\.[^w]");
  if (!isa<CallInst>(instruction)) {
    return in_ragged_loop && !instruction.use_empty() &&
           (instruction.isVolatile() || instruction.isAtomic());
  }
  const Value* callee = cast<CallInst>(instruction).getCalledOperand();
  if (const auto* assembly = dyn_cast<InlineAsm>(callee)) {
    return barrier.match(assembly->getAsmString()) ||
           (in_ragged_loop && assembly->hasSideEffects() && !instruction.use_empty());
  }
  return barrier.match(callee->getName()) ||
         (in_ragged_loop && callee->getName().contains(".atomic."));
}

// Whether barriers may be added. They must not put the program's own out of step.
bool ToleratesBarriers(const Step& step, bool in_ragged_loop) {
  if (step.kind != Step::kBlock) {
    in_ragged_loop |= step.kind == Step::kLoop && !step.uniform_in_block;
    return all_of(step.steps, [&](const Step& s) { return ToleratesBarriers(s, in_ragged_loop); });
  }
  return all_of(*step.block, [&](const Instruction& instruction) {
    const Operation operation = OperationOf(instruction);
    if (operation == Operation::kBarrier) return step.with_block;
    return operation != Operation::kWaveCall &&
           !WaitsForOtherWavefronts(instruction, in_ragged_loop);
  });
}

}  // namespace

bool RunsAsItIs(const Step& body) {
  return !ContentsOf(body).wavefront_functions && OnlyReturningLanesMissBarriers(body, true);
}

void ChooseGates(Step& body, Target target) {
  const bool is_kernel = IsKernel(*body.block->getParent());
  Step launch;
  launch.with_block = is_kernel && target.has_halves();
  Choose(body, launch, target, is_kernel);
  if (!launch.with_block || ToleratesBarriers(body, false)) return;
  launch.with_block = false;
  Choose(body, launch, target, is_kernel);
}

}  // namespace hipthru::lockstep
