// The order in which a wavefront in lock-step runs the blocks of a function.
//
// A wavefront has one program counter. It runs each block once, with all the lanes that are to
// reach it, and each loop until no lane wants another round. So the blocks come in a topological
// order, with those of a loop together. Where that leaves a choice, the source's order decides.
//
// The order is a tree. A block that only some of its dominator's lanes may reach opens a branch,
// which holds all the blocks that it dominates: if no lane enters, all those can be skipped.
//
//     A; if (x) { B; if (y) C; } else D; do E; while (z); F     A  branch(B branch(C))  branch(D)
//                                                               loop(E)  F

#ifndef HIPTHRU_TOOLS_LOCKSTEP_SCHEDULE_H_
#define HIPTHRU_TOOLS_LOCKSTEP_SCHEDULE_H_

#include <llvm/ADT/DenseSet.h>

#include <vector>

#include "tools/lockstep/uniformity.h"

namespace llvm {
class DominatorTree;
class Loop;
class LoopInfo;
}  // namespace llvm

namespace hipthru::lockstep {

// How a wavefront decides whether to enter a branch, or to go round a loop again.
enum class Gate {
  kNative,    // Nothing inside needs the inactive lanes, so each lane goes its own way.
  kOpen,      // The branch is so short that walking through it is cheaper than asking.
  kUniform,   // All lanes are active, and agree.
  kWarp,      // Each warp votes on its own.
  kSplit,     // The halves vote together, and one with no lane to run goes on ahead.
  kTogether,  // The halves vote together, and stay together.
};

struct Step {
  enum Kind { kBlock, kBranch, kLoop };

  Kind kind = kBlock;
  llvm::BasicBlock* block = nullptr;  // The block, the branch's first, or the loop's header.
  const llvm::Loop* loop = nullptr;
  std::vector<Step> steps = {};

  bool uniform = true;           // The lanes that reach it enter, or repeat it, all or none.
  bool uniform_in_block = true;  // So do those of the whole block of threads.
  bool whole = true;             // If it runs, every lane of the wavefront is active inside.
  bool alternative = false;      // It runs only if the branches just before it do not.

  // Decided in meetings.h.
  bool meet_before = false;
  bool meet_to_repeat = false;

  // Decided in gates.h.
  Gate gate = Gate::kNative;
  bool each_half_has_lanes = true;  // No warp walks through it with all its lanes inactive.
  bool with_block = false;       // Inside, the block's barrier may serve the halves for a meeting.
  bool gate_with_block = false;  // So it may at the gate, and for `meet_before`.
};

// The blocks from which the function cannot return, as after a failed assertion. A schedule leaves
// them out: no lane waits for one that goes there.
llvm::DenseSet<const llvm::BasicBlock*> DeadEnds(llvm::Function& function);

// The whole function, as one branch. It must be in the form that normal_form.h describes.
Step Schedule(llvm::Function& function, const llvm::DominatorTree& dominators,
              const llvm::LoopInfo& loops, const Uniformity& in_wavefront,
              const Uniformity& in_block);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_SCHEDULE_H_
