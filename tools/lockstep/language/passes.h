// The parts of AMD's kernel language that no header can give under clang's CUDA mode.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_PASSES_H_
#define HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_PASSES_H_

namespace llvm {
class PassBuilder;
}

namespace hipthru::lockstep {

// For both the host's pass and the device's. Call it before registering the lock-step passes, which
// read the block limits that these set.
void RegisterLanguagePasses(llvm::PassBuilder& builder);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_PASSES_H_
