// Makes the lanes of a wavefront, 32 or 64 of them, run in lock-step on NVIDIA's warps.
//
// It runs last, on optimised code, as AMD's back end does. For each kernel, on a copy:
//
//  1. calls.h        Inline the calls that matter, or send them to wave forms.
//  2. normal_form.h  Give the control flow a regular shape.
//  3. schedule.h     Find the order in which AMD's hardware would run the blocks.
//  4. meetings.h     Find where lanes must meet to see each other's memory accesses in that order.
//     demand.h       Find the shuffles that need not cross between the halves of 64 lanes.
//  5. gates.h        Find where inactive lanes must come along. If none of this is needed, drop the
//                    copy, and leave the kernel exactly as it was.
//  6. linearize.h    Rewrite the control flow.
//  7. runtime.h      Replace the wavefront functions with the device-side runtime's code.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_LOCKSTEP_H_
#define HIPTHRU_TOOLS_LOCKSTEP_LOCKSTEP_H_

#include "tools/lockstep/normal_form.h"

namespace llvm {
class Module;
}

namespace hipthru::lockstep {

// Returns whether the module is one that asks for it.
bool PutInLockstep(llvm::Module& module, const RunPasses& run);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_LOCKSTEP_H_
