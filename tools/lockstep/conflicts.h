// Whether two accesses, made by different lanes of one wavefront, may touch the same bytes in a way
// that makes their order matter. Only then must the lanes meet between them.
//
// Alias analysis cannot tell: to it s[t] and s[t + 1] never overlap, and s[t] and s[t] always do.
// Between lanes it is the other way round. So each address is split into a part that differs
// between lanes and a part that does not, and the two accesses are cleared if any of these holds:
//
//  - They are to different objects, or are atomic updates whose order does not show.
//  - One and the same lane makes both, as under `if (threadIdx.x == 0)`.
//  - Their guards keep them to ranges that lie apart, as in `if (t < n) s[t] += s[t + n]`.
//  - Each lane keeps to its own elements, as in a[i] += x, also in a grid-stride loop.
//
// docs/lockstep.md lists the few things that this takes on trust.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_CONFLICTS_H_
#define HIPTHRU_TOOLS_LOCKSTEP_CONFLICTS_H_

#include <optional>

#include "tools/lockstep/memory.h"
#include "tools/lockstep/polynomial.h"
#include "tools/lockstep/thread_index.h"

namespace hipthru::lockstep {

// An access with its address worked out.
struct Footprint : Access {
  Polynomial lane_part;
  Polynomial subscript;  // The terms of the lane part that have a thread's index.
  Polynomial common_part;
  const Guards* guards = nullptr;
  const llvm::Loop* polls_in = nullptr;  // A loop in which it waits for another wavefront.
};

class Conflicts {
 public:
  Conflicts(Target target, const llvm::LoopInfo& loops, ThreadIndex& threads, Expander& expander)
      : target_(target), loops_(loops), threads_(threads), expander_(expander) {}

  Footprint FootprintOf(const Access& access);

  // `second` comes after `first`, and in a later iteration of `loop` if that is not null.
  bool Between(const Footprint& first, const Footprint& second, const llvm::Loop* loop);

 private:
  struct Pair;

  bool LieApart(const Pair& pair) const;
  bool KeepToOwnElements(const Pair& pair) const;
  bool AreParallelStores(const Pair& pair) const;
  std::optional<Polynomial> FinestStride(const Pair& pair) const;

  Target target_;
  const llvm::LoopInfo& loops_;
  ThreadIndex& threads_;
  Expander& expander_;
  // Pairs grow with the square of a kernel's size. Past this many, the rest are taken to conflict.
  int comparisons_left_ = 1000000;
};

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_CONFLICTS_H_
