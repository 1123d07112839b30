// Keeps a thread's small arrays in registers, as AMD's compiler does.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_PRIVATE_ARRAYS_H_
#define HIPTHRU_TOOLS_LOCKSTEP_PRIVATE_ARRAYS_H_

namespace llvm {
class Loop;
class ScalarEvolution;
}  // namespace llvm

namespace hipthru::lockstep {

// Asks for a loop that steps through such an array to be unrolled, which makes each index a
// constant. LLVM unrolls these loops nine times as far for AMD as for NVIDIA, so kernels for AMD
// have no `#pragma unroll` on them, and their tiles would end up in local memory.
void UnrollOverPrivateArrays(llvm::Loop& loop, llvm::ScalarEvolution& evolution);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_PRIVATE_ARRAYS_H_
