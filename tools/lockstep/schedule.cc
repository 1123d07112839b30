#include "tools/lockstep/schedule.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>

#include <map>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

using Positions = DenseMap<const BasicBlock*, int>;

struct Facts {
  const DominatorTree& dominators;
  const LoopInfo& loops;
  DenseSet<const BasicBlock*> dead_ends;
  Positions source_position;
};

// One iteration of a loop, or the function's body, as an acyclic graph in which each inner loop is
// one node. Nodes are numbered in the order in which they run; the number past the last is the end.
class Level {
 public:
  Level(const Facts& facts, const Uniformity& uniformity, const Loop* loop, BasicBlock& entry)
      : facts_(facts), uniformity_(uniformity), loop_(loop) {
    Sort(entry);
    for (Node& node : nodes_) Describe(node);
    FindJoins();
    FindOpenBranches();
  }

  Step ToStep() && {
    Step step{loop_ ? Step::kLoop : Step::kBranch, nodes_.front().step.block, loop_};
    const Node& latch = nodes_.back();
    step.uniform = !loop_ || (latch.open.none() && !latch.diverges);
    AppendSequence(0, step.steps);
    return step;
  }

 private:
  struct Node {
    Step step;
    SmallVector<unsigned, 2> successors;
    SmallVector<unsigned, 2> dominated;
    unsigned join = 0;  // The immediate post-dominator.
    bool diverges = false;
    BitVector open;  // The diverging nodes whose lanes have not all come together here.
  };

  const Loop* InnerLoopOf(const BasicBlock& block) const {
    const Loop* inner = facts_.loops.getLoopFor(&block);
    if (inner == loop_) return nullptr;
    while (inner->getParentLoop() != loop_) inner = inner->getParentLoop();
    return inner;
  }

  SmallSetVector<BasicBlock*, 2> TargetsOf(BasicBlock& block) const {
    SmallVector<BasicBlock*> all(successors(&block));
    if (const Loop* inner = InnerLoopOf(block)) {
      all.clear();
      inner->getExitBlocks(all);
    }
    erase_if(all, [&](BasicBlock* target) { return facts_.dead_ends.contains(target); });
    return {all.begin(), all.end()};
  }

  bool IsEnd(const BasicBlock* target) const {
    return loop_ && (target == loop_->getHeader() || !loop_->contains(target));
  }

  void Sort(BasicBlock& entry) {
    DenseMap<BasicBlock*, int> waits_for;
    for (SmallVector<BasicBlock*> work{&entry}; !work.empty();) {
      for (BasicBlock* target : TargetsOf(*work.pop_back_val())) {
        if (!IsEnd(target) && waits_for[target]++ == 0) work.push_back(target);
      }
    }
    for (std::map<int, BasicBlock*> ready{{0, &entry}}; !ready.empty();) {
      BasicBlock* block = ready.extract(ready.begin()).mapped();
      number_[block] = nodes_.size();
      nodes_.emplace_back().step.block = block;
      for (BasicBlock* target : TargetsOf(*block)) {
        if (IsEnd(target) || --waits_for[target] != 0) continue;
        ready.emplace(facts_.source_position.lookup(target), target);
      }
    }
  }

  void Describe(Node& node) {
    BasicBlock& block = *node.step.block;
    for (BasicBlock* target : TargetsOf(block)) {
      node.successors.push_back(IsEnd(target) ? nodes_.size() : number_.lookup(target));
    }
    const Loop* inner = InnerLoopOf(block);
    if (inner) node.step = Level(facts_, uniformity_, inner, block).ToStep();
    node.diverges =
        node.successors.size() > 1 && (inner ? !node.step.uniform : uniformity_.Diverges(block));
    if (&node == &nodes_.front()) return;
    const BasicBlock* parent = facts_.dominators.getNode(&block)->getIDom()->getBlock();
    if (const Loop* left = InnerLoopOf(*parent)) parent = left->getHeader();
    nodes_[number_.lookup(parent)].dominated.push_back(number_.lookup(&block));
  }

  void FindJoins() {
    for (Node& node : reverse(nodes_)) {
      node.join = node.successors.empty() ? nodes_.size() : node.successors.front();
      for (unsigned other : node.successors) {
        while (other != node.join) {
          unsigned& earlier = other < node.join ? other : node.join;
          earlier = nodes_[earlier].join;
        }
      }
    }
  }

  void FindOpenBranches() {
    for (Node& node : nodes_) node.open.resize(nodes_.size());
    for (unsigned n = 0; n < nodes_.size(); ++n) {
      Node& node = nodes_[n];
      for (const unsigned branch : node.open.set_bits()) {
        if (nodes_[branch].join == n) node.open.reset(branch);
      }
      for (const unsigned successor : node.successors) {
        if (successor == nodes_.size()) continue;
        nodes_[successor].open |= node.open;
        if (node.diverges) nodes_[successor].open.set(n);
      }
    }
  }

  // Node `n`, the branches that it dominates, and then likewise their join if it dominates that.
  void AppendSequence(unsigned n, std::vector<Step>& steps) {
    for (bool goes_on = true; goes_on; n = nodes_[n].join) {
      const Node& node = nodes_[n];
      steps.push_back(std::move(nodes_[n].step));
      goes_on = is_contained(node.dominated, node.join);
      for (const unsigned child : node.dominated) {
        if (child == node.join) continue;
        Step branch{Step::kBranch, nodes_[child].step.block};
        branch.uniform = !nodes_[child].open.test(node.open);  // It has none that `node` lacks.
        branch.alternative = branch.uniform && branch.block->getUniquePredecessor() != nullptr;
        AppendSequence(child, branch.steps);
        steps.push_back(std::move(branch));
      }
    }
  }

  const Facts& facts_;
  const Uniformity& uniformity_;
  const Loop* loop_;
  std::vector<Node> nodes_;
  DenseMap<const BasicBlock*, unsigned> number_;
};

// `in_block` is the same step, as it is to the whole block of threads.
void Complete(Step& step, const Step& in_block, bool whole_outside) {
  step.whole = whole_outside && step.uniform;
  step.uniform_in_block = in_block.uniform;
  for (auto [inner, same] : zip_equal(step.steps, in_block.steps))
    Complete(inner, same, step.whole);
}

}  // namespace

DenseSet<const BasicBlock*> DeadEnds(Function& function) {
  df_iterator_default_set<BasicBlock*> returns;
  for (BasicBlock& block : function) {
    if (!isa<ReturnInst>(block.getTerminator())) continue;
    for ([[maybe_unused]] BasicBlock* visited : inverse_depth_first_ext(&block, returns)) {
    }
  }
  DenseSet<const BasicBlock*> dead_ends;
  for (BasicBlock& block : function) {
    if (!returns.contains(&block)) dead_ends.insert(&block);
  }
  return dead_ends;
}

Step Schedule(Function& function, const DominatorTree& dominators, const LoopInfo& loops,
              const Uniformity& in_wavefront, const Uniformity& in_block) {
  Facts facts{dominators, loops, DeadEnds(function), Positions()};
  int position = 0;
  for (const BasicBlock& block : function) facts.source_position[&block] = position++;
  BasicBlock& entry = function.getEntryBlock();
  Step body = Level(facts, in_wavefront, nullptr, entry).ToStep();
  Complete(body, Level(facts, in_block, nullptr, entry).ToStep(), true);
  return body;
}

}  // namespace hipthru::lockstep
