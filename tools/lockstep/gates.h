// Chooses the cheapest gate that is right for each branch and loop of a schedule.
//
// Every lane of a warp takes part in a collective operation, active or not. So where one stands
// under divergent control flow, which is called a stop, the inactive lanes walk there too, and the
// warp as a whole decides what to skip. A branch or loop with no stop inside is left to the
// hardware.
//
// It also chooses how the halves of a 64-lane wavefront meet. The block's barrier is about three
// times as fast as an mbarrier of the wavefront's own, and serves wherever all warps that have not
// left the kernel take the same path. (Named barriers are as fast, but sixteen of them, one for
// each wavefront that a block may have, would leave room for only four blocks on a multiprocessor.)

#ifndef HIPTHRU_TOOLS_LOCKSTEP_GATES_H_
#define HIPTHRU_TOOLS_LOCKSTEP_GATES_H_

#include "tools/lockstep/operations.h"
#include "tools/lockstep/schedule.h"

namespace hipthru::lockstep {

// Whether the function behaves on NVIDIA's hardware, as it stands, as it would in lock-step. It may
// have barriers, so long as the lanes that miss one have returned.
bool RunsAsItIs(const Step& body);

void ChooseGates(Step& body, Target target);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_GATES_H_
