#include "tools/lockstep/linearize.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/Local.h>

#include <deque>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

class Linearizer {
 public:
  Linearizer(Function& function, const Uniformity& in_block, Runtime& runtime)
      : function_(function),
        in_block_(in_block),
        runtime_(runtime),
        builder_(function.getContext()) {}

  std::vector<Site> Run(const Step& body) {
    BasicBlock& entry = function_.getEntryBlock();
    builder_.SetInsertPoint(&entry, entry.begin());
    next_ = builder_.CreateAlloca(builder_.getInt32Ty(), nullptr, "next");
    iteration_ = &entry;
    Open(/*start=*/nullptr);
    for (const Step& step : body.steps) Add(step, /*all_pass=*/true);
    Close();
    builder_.CreateUnreachable();  // Every lane has returned.

    const std::vector<Edge> cuts = CutEdges();
    for (const Edge& cut : cuts) DemotePhis(*cut.second);
    for (const Edge& cut : cuts) Reroute(*cut.first, *cut.second);
    for (Stretch& stretch : stretches_) Dispatch(stretch);
    RepairValues();
    return std::move(sites_);
  }

 private:
  using Edge = std::pair<BasicBlock*, BasicBlock*>;

  struct Stretch {
    BasicBlock* start;
    BasicBlock* end;
    BasicBlock*
        iteration;  // Where an iteration of the innermost gated loop, or the function, begins.
    bool all_enter = false;
    SmallSetVector<BasicBlock*, 2> entries = {};
  };

  BasicBlock* NewBlock(const Twine& name) {
    return BasicBlock::Create(function_.getContext(), name, &function_);
  }

  // Between Close and Open, the builder is at the place that all lanes pass.
  void Close() { builder_.SetInsertPoint(stretches_.back().end); }
  void Open(BasicBlock* start) { stretches_.push_back({start, NewBlock("together"), iteration_}); }

  // The numbers lie far apart, or ptxas would turn a switch of two cases into a table of jumps.
  ConstantInt* NumberOf(BasicBlock& block) {
    return builder_.getInt32(numbers_.try_emplace(&block, 64 * numbers_.size()).first->second);
  }

  Value* Wants(BasicBlock& block) {
    Value* next = builder_.CreateLoad(builder_.getInt32Ty(), next_);
    return builder_.CreateICmpEQ(next, NumberOf(block), "active");
  }

  // `all_pass` says that no lane that gets this far can go round the step.
  void Add(const Step& step, bool all_pass) {
    if (step.meet_before) {
      Close();
      runtime_.Meet(builder_, step.gate_with_block);
      Open(builder_.GetInsertBlock());
    }
    if (step.kind == Step::kBlock) {
      stretches_.back().all_enter |= all_pass;
      AddBlock(step);
    } else if (step.gate == Gate::kNative || step.gate == Gate::kOpen) {
      for (const Step& inner : step.steps) Add(inner, /*all_pass=*/false);
    } else {
      AddGated(step);
    }
  }

  void AddBlock(const Step& step) {
    SmallVector<CallInst*> calls;
    for (Instruction& instruction : *step.block) {
      if (IsCollective(OperationOf(instruction))) calls.push_back(cast<CallInst>(&instruction));
    }
    stretch_of_[step.block] = &stretches_.back();
    for (CallInst* call : calls) {
      Site site{call, nullptr, step.each_half_has_lanes && HasUniformReach(*call), step.with_block};
      if (!step.whole) {
        BasicBlock* rest = call->getParent()->splitBasicBlock(call->getNextNode(), "resume");
        const unsigned number = NumberOf(*step.block)->getZExtValue();
        numbers_[rest] = number;
        Close();
        site.active = Wants(*step.block);
        call->moveBefore(*builder_.GetInsertBlock(), builder_.GetInsertPoint());
        Open(builder_.GetInsertBlock());
        stretch_of_[rest] = &stretches_.back();
        resumed_.insert(rest);
      }
      sites_.push_back(site);
    }
  }

  bool HasUniformReach(const CallInst& call) const {
    if (OperationOf(call) != Operation::kShuffle) return true;
    const Shuffle shuffle(call);
    return in_block_.IsUniform(shuffle.kind == Shuffle::kXor ? *shuffle.operand : *shuffle.width);
  }

  void AddGated(const Step& step) {
    const bool is_loop = step.kind == Step::kLoop;
    BasicBlock* inside = NewBlock(is_loop ? "iteration" : "enter");
    BasicBlock* after = NewBlock("after");
    const auto gate = [&] {
      const bool with_block = is_loop ? step.with_block : step.gate_with_block;
      builder_.CreateCondBr(runtime_.Pass(builder_, step.gate, with_block, Wants(*step.block)),
                            inside, after);
    };

    Close();
    Value* company = step.gate == Gate::kSplit ? runtime_.Company(builder_) : nullptr;
    BasicBlock* const outer_iteration = iteration_;
    if (is_loop) {
      builder_.CreateBr(inside);
      iteration_ = inside;
      headers_[step.block] = outer_iteration;
    } else {
      gate();
    }
    Open(inside);
    for (const Step& inner : step.steps) Add(inner, step.whole);
    Close();
    if (is_loop) {
      const bool gate_meets = step.gate == Gate::kSplit || step.gate == Gate::kTogether;
      if (step.meet_to_repeat && !gate_meets) runtime_.Meet(builder_, step.with_block);
      gate();
      KeepLoopHints(*step.block, *builder_.GetInsertBlock()->getTerminator());
    } else {
      builder_.CreateBr(after);
    }
    iteration_ = outer_iteration;
    builder_.SetInsertPoint(after);
    if (company) runtime_.Rejoin(builder_, company);
    Open(after);
  }

  static void KeepLoopHints(BasicBlock& header, Instruction& back_edge) {
    for (BasicBlock* from : predecessors(&header)) {
      MDNode* hints = from->getTerminator()->getMetadata(LLVMContext::MD_loop);
      if (hints) back_edge.setMetadata(LLVMContext::MD_loop, hints);
    }
  }

  std::vector<Edge> CutEdges() const {
    std::vector<Edge> cuts;
    for (const auto& [from, stretch] : stretch_of_) {
      for (BasicBlock* to : SmallSetVector<BasicBlock*, 2>(succ_begin(from), succ_end(from))) {
        const Stretch* other = stretch_of_.lookup(to);  // Null for a dead end.
        if (other && (other != stretch || headers_.contains(to))) cuts.emplace_back(from, to);
      }
    }
    return cuts;
  }

  void Reroute(BasicBlock& from, BasicBlock& to) {
    BasicBlock* leave = NewBlock("leave");
    from.getTerminator()->replaceSuccessorWith(&to, leave);
    builder_.SetInsertPoint(leave);
    // From one part of a block to the next, `next` stays as it is.
    if (!resumed_.contains(&from) || !resumed_.contains(&to))
      builder_.CreateStore(NumberOf(to), next_);
    builder_.CreateBr(stretch_of_[&from]->end);
    stretch_of_[&to]->entries.insert(&to);
  }

  void Dispatch(Stretch& stretch) {
    if (!stretch.start) return;
    builder_.SetInsertPoint(stretch.start);
    BasicBlock* otherwise = stretch.all_enter ? stretch.entries.pop_back_val() : stretch.end;
    SwitchInst* choice =
        builder_.CreateSwitch(builder_.CreateLoad(builder_.getInt32Ty(), next_), otherwise);
    for (BasicBlock* entry : stretch.entries) choice->addCase(NumberOf(*entry), entry);
  }

  // Where the iteration begins that `block` is part of.
  BasicBlock* IterationOf(BasicBlock& block) const {
    if (const Stretch* stretch = stretch_of_.lookup(&block)) return stretch->iteration;
    for (const Stretch& stretch : stretches_) {
      if (stretch.start == &block) return stretch.iteration;
    }
    return &function_.getEntryBlock();
  }

  // A slot that is set under a condition would seem to hold its last iteration's value, and so
  // would keep a register all the way round the loop.
  void ClearAt(BasicBlock& iteration, AllocaInst* slot) {
    if (slot) slots_.emplace_back(&iteration, slot);
  }

  void DemotePhis(BasicBlock& block) {
    BasicBlock* iteration = headers_.lookup_or(&block, IterationOf(block));
    while (auto* phi = dyn_cast<PHINode>(&block.front()))
      ClearAt(*iteration, DemotePHIToStack(phi));
  }

  // A definition no longer dominates its uses in later stretches, though each lane still passes it.
  void RepairValues() {
    const DominatorTree dominators(function_);
    SmallVector<Instruction*> stranded;
    for (BasicBlock& block : function_) {
      for (Instruction& value : block) {
        const auto is_stranded = [&](const Use& use) { return !dominators.dominates(&value, use); };
        if (any_of(value.uses(), is_stranded)) stranded.push_back(&value);
      }
    }
    for (Instruction* value : stranded)
      ClearAt(*IterationOf(*value->getParent()), DemoteRegToStack(*value));
    for (const auto& [iteration, slot] : slots_) {
      builder_.SetInsertPoint(iteration->isEntryBlock() ? std::next(slot->getIterator())
                                                        : iteration->begin());
      builder_.CreateStore(PoisonValue::get(slot->getAllocatedType()), slot);
    }
  }

  Function& function_;
  const Uniformity& in_block_;
  Runtime& runtime_;
  IRBuilder<> builder_;
  AllocaInst* next_ = nullptr;
  BasicBlock* iteration_ = nullptr;
  std::deque<Stretch> stretches_;
  MapVector<BasicBlock*, Stretch*> stretch_of_;
  DenseMap<BasicBlock*, unsigned> numbers_;
  DenseMap<BasicBlock*, BasicBlock*>
      headers_;                    // Of gated loops, each with the iteration around it.
  DenseSet<BasicBlock*> resumed_;  // The parts of blocks that follow a stop.
  std::vector<std::pair<BasicBlock*, AllocaInst*>> slots_;
  std::vector<Site> sites_;
};

}  // namespace

std::vector<Site> Linearize(Function& function, const Step& body, const Uniformity& in_block,
                            Runtime& runtime) {
  return Linearizer(function, in_block, runtime).Run(body);
}

}  // namespace hipthru::lockstep
