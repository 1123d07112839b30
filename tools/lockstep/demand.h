// Keeps a shuffle inside its half where no lane that would read across has any use for the result.
//
//     for (int d = 32; d > 0; d /= 2) sum += __shfl_down(sum, d);
//     if (lane == 0) *out = sum;
//
// All six steps cross, yet lane 0's sum depends only on the first doing so. For each value, this
// works out backwards which lanes' copies can reach a store, a branch or any other effect.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_DEMAND_H_
#define HIPTHRU_TOOLS_LOCKSTEP_DEMAND_H_

#include "tools/lockstep/thread_index.h"

namespace hipthru::lockstep {

// For wavefronts of 64 lanes.
void NarrowShuffles(llvm::Function& function, ThreadIndex& threads);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_DEMAND_H_
