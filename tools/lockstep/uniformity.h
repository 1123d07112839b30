// Which values are the same in all active lanes of a wavefront, or of a block of threads.
//
// This is LLVM's uniformity analysis with sources of our own. NVPTX's would call every load through
// a generic pointer and every vote divergent. And it must hold across the halves of a wavefront,
// which load at different times: memory that another wavefront may be changing is not uniform.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_UNIFORMITY_H_
#define HIPTHRU_TOOLS_LOCKSTEP_UNIFORMITY_H_

#include <llvm/ADT/DenseSet.h>

namespace llvm {
class BasicBlock;
class Function;
class Value;
}  // namespace llvm

namespace hipthru::lockstep {

class Uniformity {
 public:
  enum Among { kWavefront, kBlock };

  // `function` must be in LCSSA form, so that a value that leaves a loop has a name of its own.
  Uniformity(llvm::Function& function, Among among);

  bool IsUniform(const llvm::Value& value) const { return !divergent_.contains(&value); }

  // Whether lanes may leave the block by different edges.
  bool Diverges(const llvm::BasicBlock& block) const { return diverging_.contains(&block); }

 private:
  llvm::DenseSet<const llvm::Value*> divergent_;
  llvm::DenseSet<const llvm::BasicBlock*> diverging_;
};

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_UNIFORMITY_H_
