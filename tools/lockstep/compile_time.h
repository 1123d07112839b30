// Keeps the compiler from spending minutes on one function.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_COMPILE_TIME_H_
#define HIPTHRU_TOOLS_LOCKSTEP_COMPILE_TIME_H_

namespace llvm {
class Loop;
class Module;
}  // namespace llvm

namespace hipthru::lockstep {

// Lowers a large `#pragma unroll N` on a loop that lanes can leave early and in which they will
// have to meet, such as a hash table's probe. Each copy of its body would get a gate inside the
// last one's, and 512 of those take ten minutes to compile. Beside a meeting, the branch that
// unrolling saves costs nothing.
void LimitUnrolling(llvm::Loop& loop);

// Switches straight-line strength reduction off for the module's largest functions. In LLVM 22 its
// time is quadratic in a function's size: half a minute for 24,000 instructions.
void SpareHugeFunctions(llvm::Module& device);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_COMPILE_TIME_H_
