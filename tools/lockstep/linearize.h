// Rewrites a function's control flow so that whole warps follow its schedule.
//
// The schedule is cut at each stop and each gate. The blocks between two cuts form a stretch,
// inside which every branch stays as it was and lanes run as freely as in any CUDA kernel. Each
// lane has a variable, `next`, that names the block at which it is to go on. An edge that leaves
// its stretch sets that and jumps to the stretch's end. The next stretch begins with a switch on
// it, which sends the lanes that have nothing to do there straight to its end in turn.
//
//     if (c) {                 next = c ? B : C;
//       B1;                    if (next == B) B1;
//       v = ballot(p);         v = ballot(next == B && p);        // All lanes.
//       B2;                    if (next == B) B2;
//     }
//     C;                       C;
//
// So the active mask is never stored: a lane is active where `next` names the block. A lane that
// has returned is just one whose next block is the exit, and it takes part in barriers as AMD's
// would.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_LINEARIZE_H_
#define HIPTHRU_TOOLS_LOCKSTEP_LINEARIZE_H_

#include <vector>

#include "tools/lockstep/runtime.h"
#include "tools/lockstep/schedule.h"

namespace hipthru::lockstep {

// Returns the collective operations, which are still to be lowered. Values that cross a cut are
// left in stack slots, for SROA to promote.
std::vector<Site> Linearize(llvm::Function& function, const Step& body, const Uniformity& in_block,
                            Runtime& runtime);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_LINEARIZE_H_
