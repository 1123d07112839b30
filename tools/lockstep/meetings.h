// Decides where the lanes of a wavefront must meet so that they see each other's memory accesses in
// the order of the schedule: between any two that conflict, unless a barrier is there already.
//
// Each step is summed up by the accesses that may run before its first meeting and those that may
// run after its last. Walking a sequence, a meeting goes in just before the first step whose
// opening accesses conflict with those still unsettled. That is as late as possible, so that one
// meeting serves many pairs, and outside any branch or loop that need not hold it.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_MEETINGS_H_
#define HIPTHRU_TOOLS_LOCKSTEP_MEETINGS_H_

#include <vector>

#include "tools/lockstep/conflicts.h"
#include "tools/lockstep/operations.h"
#include "tools/lockstep/schedule.h"

namespace hipthru::lockstep {

// Returns the instructions before which the lanes must meet. Meetings that fall between blocks are
// marked in the steps instead.
std::vector<llvm::Instruction*> PlaceMeetings(Step& body, Target target, Conflicts& conflicts);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_MEETINGS_H_
