#include "tools/lockstep/thread_index.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

namespace hipthru::lockstep {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

constexpr std::size_t kMostBounds = 4;  // The innermost are the tightest.

void Remember(SmallVectorImpl<Polynomial>& bounds, const Polynomial& bound) {
  if (bounds.size() == kMostBounds) bounds.erase(bounds.begin());
  bounds.push_back(bound);
}

// Lanes leave a loop at different times, so what changes in it is no longer the same for all.
void Forget(const Loop& loop, Guards& guards) {
  const auto changes = [&](const Polynomial& polynomial) {
    return !polynomial.TermsWith([&](const Variable& v) { return v.ChangesIn(loop); }).is_zero();
  };
  erase_if(guards.equations, [&](const auto& equation) { return changes(equation.zero); });
  erase_if(guards.at_least, changes);
  erase_if(guards.at_most, changes);
}

bool HasNegativeTerm(const Polynomial& polynomial) {
  return any_of(polynomial.terms(), [](const auto& term) { return term.second < 0; });
}

}  // namespace

ThreadIndex::ThreadIndex(const Function& function, Target target, const DominatorTree& dominators,
                         const LoopInfo& loops, const Uniformity& uniformity, Expander& expander)
    : target_(target),
      dominators_(dominators),
      loops_(loops),
      uniformity_(uniformity),
      expander_(expander) {
  const Module& module = *function.getParent();
  for (int d = 0; d < 3; ++d) {
    index_[d] = module.getFunction(std::string("llvm.nvvm.read.ptx.sreg.tid.") + "xyz"[d]);
    extent_[d] = module.getFunction(std::string("llvm.nvvm.read.ptx.sreg.ntid.") + "xyz"[d]);
  }
  for (const Instruction& instruction : instructions(function)) {
    const auto* call = dyn_cast<CallInst>(&instruction);
    if (!call) continue;
    const Operation operation = OperationOf(*call);
    if (operation == Operation::kLane) lane_ = call->getCalledOperand();
    if (operation == Operation::kLane || operation == Operation::kWaveCall) dimensions_.set();
    for (int d = 0; d < 3; ++d) {
      if (call->getCalledOperand() == index_[d]) dimensions_.set(d);
    }
  }
  if (!IsKernel(function) || dimensions_.none()) dimensions_.set();
}

Polynomial ThreadIndex::LanePart(const Polynomial& polynomial) const {
  return polynomial.TermsWith([&](const Variable& variable) {
    if (!isa<Function>(variable.value)) return !uniformity_.IsUniform(*variable.value);
    const StringRef name = variable.value->getName();
    return !name.contains(".sreg.ntid.") && !name.contains("ctaid.");
  });
}

const Guards& ThreadIndex::GuardsOf(const BasicBlock& block) {
  // Work down from the nearest dominator that is known: the tree may be too deep for recursion.
  SmallVector<const DomTreeNode*> path;
  for (const DomTreeNode* node = dominators_.getNode(&block);
       node && guards_.count(node->getBlock()) == 0; node = node->getIDom()) {
    path.push_back(node);
  }
  for (const DomTreeNode* node : reverse(path)) {
    Guards& guards = guards_[node->getBlock()];
    if (!node->getIDom()) continue;
    const BasicBlock* parent = node->getIDom()->getBlock();
    guards = guards_[parent];
    const auto* branch = dyn_cast<BranchInst>(parent->getTerminator());
    if (branch && branch->isConditional() &&
        dominators_.dominates(BasicBlockEdge(parent, node->getBlock()), node->getBlock()) &&
        is_contained(successors(parent), node->getBlock())) {
      Learn(branch->getCondition(), branch->getSuccessor(0) == node->getBlock(), guards);
    }
    for (const Loop* loop = loops_.getLoopFor(parent); loop && !loop->contains(node->getBlock());
         loop = loop->getParentLoop()) {
      Forget(*loop, guards);
    }
  }
  return guards_[&block];
}

void ThreadIndex::Learn(Value* condition, bool holds, Guards& guards) {
  Value *a = nullptr, *b = nullptr;
  if (holds ? match(condition, m_LogicalAnd(m_Value(a), m_Value(b)))
            : match(condition, m_LogicalOr(m_Value(a), m_Value(b)))) {
    Learn(a, holds, guards);
    Learn(b, holds, guards);
    return;
  }
  const auto* compare = dyn_cast<ICmpInst>(condition);
  if (!compare || !compare->getOperand(0)->getType()->isIntegerTy()) return;
  auto predicate = holds ? compare->getPredicate() : compare->getInversePredicate();
  Value *left = compare->getOperand(0), *right = compare->getOperand(1);
  if (predicate == ICmpInst::ICMP_NE) return;
  if (predicate == ICmpInst::ICMP_EQ) {
    SmallVector<Value*> zeros;
    if (match(right, m_Zero())) zeros.push_back(left);
    while (!zeros.empty()) {  // (x | y) == 0 is the optimiser's x == 0 && y == 0.
      if (!match(zeros.pop_back_val(), m_Or(m_Value(a), m_Value(b)))) continue;
      zeros.append({a, b});
      LearnEqual(expander_.Expand(a), guards);
      LearnEqual(expander_.Expand(b), guards);
    }
    return LearnEqual(expander_.Expand(left) - expander_.Expand(right), guards);
  }
  if (ICmpInst::isGT(predicate) || ICmpInst::isGE(predicate)) {
    predicate = ICmpInst::getSwappedPredicate(predicate);
    std::swap(left, right);
  }
  const Polynomial greater = expander_.Expand(right);
  // As an unsigned number, a negative one is greater than all.
  if (ICmpInst::isUnsigned(predicate) && HasNegativeTerm(greater)) return;
  const Polynomial gap(std::int64_t{ICmpInst::isLT(predicate) ? 1 : 0});
  LearnAtLeastZero(greater - expander_.Expand(left) - gap, guards);
}

void ThreadIndex::LearnEqual(const Polynomial& zero, Guards& guards) const {
  const Polynomial varying = LanePart(zero);
  if (varying.terms().size() != 1 || varying.terms().begin()->first.size() != 1) return;
  const Value* variable = varying.terms().begin()->first.front().value;
  Dimensions fixed;
  for (int d = 0; d < 3; ++d) fixed[d] = variable == index_[d];
  const std::optional<Polynomial> offset = LaneOffset(variable);
  if (offset) fixed.set();
  const std::optional<std::int64_t> value = (Polynomial(variable) - zero).AsConstant();
  if (offset && offset->is_zero() && value) guards.lane = *value & (target_.width - 1);
  if (fixed.any()) guards.equations.push_back({zero, fixed});
  LearnAtLeastZero(zero, guards);
  LearnAtLeastZero(Polynomial() - zero, guards);
}

void ThreadIndex::LearnAtLeastZero(const Polynomial& polynomial, Guards& guards) const {
  if (!index_[0]) return;
  const Polynomial x(index_[0]);
  const Polynomial varying = LanePart(polynomial);
  if (varying == x) Remember(guards.at_least, x - polynomial);
  if ((varying + x).is_zero()) Remember(guards.at_most, polynomial + x);
}

// If `value` is the lane's number plus an amount that all lanes share, modulo the width, that
// amount.
std::optional<Polynomial> ThreadIndex::LaneOffset(const Value* value) const {
  if (value == lane_) return Polynomial();
  if (dimensions_ != Dimensions(1)) return std::nullopt;
  if (value == index_[0]) return Polynomial();
  Value* index = nullptr;
  if (!match(const_cast<Value*>(value), m_And(m_Value(index), m_SpecificInt(target_.width - 1))))
    return std::nullopt;
  const Polynomial offset = expander_.Expand(index) - Polynomial(index_[0]);
  return LanePart(offset).is_zero() ? std::optional(offset) : std::nullopt;
}

}  // namespace hipthru::lockstep
