// What is known of threadIdx in a block of a function, from the branches that lead there.
//
// A kernel is taken to be launched with no dimension but those whose index it reads. In any other,
// lanes would be copies of each other, and so would race with the copies in other wavefronts.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_THREAD_INDEX_H_
#define HIPTHRU_TOOLS_LOCKSTEP_THREAD_INDEX_H_

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <array>
#include <bitset>
#include <map>
#include <optional>

#include "tools/lockstep/operations.h"
#include "tools/lockstep/polynomial.h"
#include "tools/lockstep/uniformity.h"

namespace llvm {
class DominatorTree;
}  // namespace llvm

namespace hipthru::lockstep {

using Dimensions = std::bitset<3>;

// The conditions under which a lane runs a block.
struct Guards {
  // `zero` is 0, which fixes the index in `dimensions`.
  struct Equation {
    Polynomial zero;
    Dimensions dimensions;
  };

  llvm::SmallVector<Equation, 1> equations;
  llvm::SmallVector<Polynomial, 2> at_least;  // Bounds on threadIdx.x, the same in all lanes.
  llvm::SmallVector<Polynomial, 2> at_most;
  std::optional<unsigned> lane;  // The only lane of a wavefront that can get here.
};

class ThreadIndex {
 public:
  ThreadIndex(const llvm::Function& function, Target target, const llvm::DominatorTree& dominators,
              const llvm::LoopInfo& loops, const Uniformity& uniformity, Expander& expander);

  // The dimensions in which the lanes of a wavefront may differ.
  Dimensions dimensions() const { return dimensions_; }

  // The variables for threadIdx and blockDim. Null for one that the module never reads.
  const llvm::Value* index(int dimension) const { return index_[dimension]; }
  const llvm::Value* extent(int dimension) const { return extent_[dimension]; }
  bool IsIndex(const Variable& variable) const {
    return llvm::is_contained(index_, variable.value);
  }

  // The terms that differ between lanes.
  Polynomial LanePart(const Polynomial& polynomial) const;

  const Guards& GuardsOf(const llvm::BasicBlock& block);

 private:
  void Learn(llvm::Value* condition, bool holds, Guards& guards);
  void LearnEqual(const Polynomial& zero, Guards& guards) const;
  void LearnAtLeastZero(const Polynomial& polynomial, Guards& guards) const;
  std::optional<Polynomial> LaneOffset(const llvm::Value* value) const;

  Target target_;
  const llvm::DominatorTree& dominators_;
  const llvm::LoopInfo& loops_;
  const Uniformity& uniformity_;
  Expander& expander_;
  Dimensions dimensions_;
  std::array<const llvm::Value*, 3> index_{};
  std::array<const llvm::Value*, 3> extent_{};
  const llvm::Value* lane_ = nullptr;
  std::map<const llvm::BasicBlock*, Guards> guards_;
};

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_THREAD_INDEX_H_
