#include "tools/lockstep/polynomial.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/PatternMatch.h>

namespace hipthru::lockstep {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

// Past these, a value is left whole. That only makes the analysis more careful.
constexpr int kMostDepth = 48;
constexpr int kMostStepDepth = 10;
constexpr std::size_t kMostTerms = 24;
constexpr std::size_t kMostDegree = 6;

bool IsSmall(const Polynomial& polynomial) {
  return polynomial.terms().size() <= kMostTerms &&
         all_of(polynomial.terms(), [](const auto& term) {
           return term.first.size() <= kMostDegree && isInt<40>(term.second);
         });
}

bool IsWide(const Value* value) {
  const Type* type = value->getType();
  return type->isPointerTy() || type->isIntegerTy(32) || type->isIntegerTy(64);
}

Polynomial PowerOfTwo(std::uint64_t exponent) { return Polynomial(std::int64_t{1} << exponent); }

// What a phi of the loop's header is in the next round. A step that is guarded against overflow
// chooses between `i + step` and the loop's end, of which only the first starts another round.
const Value* NextValue(const PHINode& phi, const Loop& loop) {
  Value* next = phi.getIncomingValueForBlock(loop.getLoopLatch());
  CmpPredicate test;
  Value *end = nullptr, *stepped = nullptr;
  BasicBlock *if_true = nullptr, *if_false = nullptr;
  if (!match(loop.getLoopLatch()->getTerminator(),
             m_Br(m_c_ICmp(test, m_Specific(next), m_Value(end)), if_true, if_false))) {
    return next;
  }
  const BasicBlock* after_end = CmpInst::isTrueWhenEqual(test) ? if_true : if_false;
  const bool is_guarded = after_end != loop.getHeader() &&
                          match(next, m_CombineOr(m_c_Select(m_Specific(end), m_Value(stepped)),
                                                  m_c_MaxOrMin(m_Specific(end), m_Value(stepped))));
  return is_guarded ? stepped : next;
}

}  // namespace

bool Variable::ChangesIn(const Loop& loop) const {
  if (const auto* header = dyn_cast<BasicBlock>(value)) return loop.contains(header);
  return !loop.isLoopInvariant(value);
}

void Polynomial::Add(Product product, std::int64_t coefficient) {
  sort(product);
  const auto term = terms_.try_emplace(std::move(product), 0).first;
  AddOverflow(term->second, coefficient, term->second);  // Wraps, as the program's would.
  if (term->second == 0) terms_.erase(term);
}

std::int64_t Polynomial::ConstantTerm() const {
  const auto term = terms_.find({});
  return term == terms_.end() ? 0 : term->second;
}

std::optional<std::int64_t> Polynomial::AsConstant() const {
  if (terms_.size() > terms_.count({})) return std::nullopt;
  return ConstantTerm();
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
  Polynomial sum = *this;
  for (const auto& [product, coefficient] : other.terms_) sum.Add(product, coefficient);
  return sum;
}

Polynomial Polynomial::operator*(const Polynomial& other) const {
  Polynomial result;
  for (const auto& [left, a] : terms_) {
    for (const auto& [right, b] : other.terms_) {
      Product product = left;
      product.append(right);
      std::int64_t coefficient = 0;
      MulOverflow(a, b, coefficient);
      result.Add(std::move(product), coefficient);
    }
  }
  return result;
}

Polynomial Polynomial::TermsWith(function_ref<bool(const Variable&)> test) const {
  Polynomial result;
  for (const auto& term : terms_) {
    if (any_of(term.first, test)) result.terms_.insert(term);
  }
  return result;
}

Polynomial Polynomial::FactorOf(const Value* variable) const {
  Polynomial result;
  for (const auto& [product, coefficient] : terms_) {
    Product rest = product;
    const auto* found = find(rest, Variable{variable});
    if (found == rest.end()) continue;
    rest.erase(found);
    result.Add(std::move(rest), coefficient);
  }
  return result;
}

Polynomial Polynomial::Later(const Loop* loop) const {
  if (!loop) return *this;
  Polynomial result;
  for (const auto& [product, coefficient] : terms_) {
    Product renamed = product;
    for (Variable& variable : renamed) variable.later = variable.ChangesIn(*loop);
    result.Add(std::move(renamed), coefficient);
  }
  return result;
}

Polynomial Expander::Expand(const Value* value, int depth) {
  if (const auto found = known_.find(value); found != known_.end()) return found->second;
  std::optional<Polynomial> result;
  if (depth < kMostDepth) {
    const auto* phi = dyn_cast<PHINode>(value);
    result =
        phi ? ExpandInduction(*phi, depth)
            : ExpandArithmetic(value, [&](const Value* part) { return Expand(part, depth + 1); });
  }
  return known_[value] = result && IsSmall(*result) ? *result : Polynomial(value);
}

std::optional<Polynomial> Expander::ExpandArithmetic(const Value* value, Recurse expand) const {
  if (const auto* call = dyn_cast<CallInst>(value)) {
    const bool is_register =
        call->arg_empty() && call->doesNotAccessMemory() && call->getCalledFunction();
    return is_register ? std::optional(Polynomial(call->getCalledFunction())) : std::nullopt;
  }
  if (!IsWide(value)) return std::nullopt;
  if (const auto* constant = dyn_cast<ConstantInt>(value)) {
    return Polynomial(constant->getSExtValue());
  }
  if (const auto* element = dyn_cast<GEPOperator>(value)) {
    const unsigned bits = layout_.getIndexTypeSizeInBits(value->getType());
    SmallMapVector<Value*, APInt, 4> indices;
    APInt offset(bits, 0);
    if (!element->collectOffset(layout_, bits, indices, offset)) return std::nullopt;
    Polynomial sum = expand(element->getPointerOperand()) + Polynomial(offset.getSExtValue());
    for (const auto& [index, scale] : indices) {
      sum = sum + expand(index) * Polynomial(scale.getSExtValue());
    }
    return sum;
  }
  if (const auto* cast = dyn_cast<AddrSpaceCastOperator>(value)) {
    return expand(cast->getPointerOperand());
  }

  // PatternMatch binds only values that are not const.
  auto* whole = const_cast<Value*>(value);
  Value *a = nullptr, *b = nullptr;
  std::uint64_t bits = 0;
  if (match(whole, m_AddLike(m_Value(a), m_Value(b)))) return expand(a) + expand(b);
  if (match(whole, m_Sub(m_Value(a), m_Value(b)))) return expand(a) - expand(b);
  if (match(whole, m_Mul(m_Value(a), m_Value(b)))) return expand(a) * expand(b);
  if (match(whole, m_Not(m_Value(a)))) return Polynomial(-1) - expand(a);
  if (match(whole, m_Shl(m_Value(a), m_ConstantInt(bits))) && bits < 32) {
    return expand(a) * PowerOfTwo(bits);
  }
  // The optimiser's ways to write an extension from 32 bits, the first with a scale folded in.
  if (match(whole, m_AShr(m_Shl(m_Value(a), m_SpecificInt(32)), m_ConstantInt(bits))) &&
      bits <= 32) {
    return expand(a) * PowerOfTwo(32 - bits);
  }
  if (value->getType()->isIntegerTy(64) &&
      match(whole, m_And(m_Value(a), m_SpecificInt(0xffffffff)))) {
    return expand(a);
  }
  if (isa<ZExtInst, SExtInst, TruncInst, FreezeInst>(value)) {
    const Value* source = cast<Instruction>(value)->getOperand(0);
    if (IsWide(source)) return expand(source);
  }
  return std::nullopt;
}

// A variable that goes up by the same amount each time is start + step * iteration.
std::optional<Polynomial> Expander::ExpandInduction(const PHINode& phi, int depth) {
  const Loop* loop = loops_.getLoopFor(phi.getParent());
  if (!loop || loop->getHeader() != phi.getParent() || !loop->isLoopSimplifyForm()) {
    return std::nullopt;
  }
  const Polynomial step = ExpandWithin(*loop, NextValue(phi, *loop), 0) - Polynomial(&phi);
  if (!step.TermsWith([&](const Variable& v) { return v.ChangesIn(*loop); }).is_zero()) {
    return std::nullopt;
  }
  const Value* start = phi.getIncomingValueForBlock(loop->getLoopPreheader());
  return Expand(start, depth + 1) + step * Polynomial(loop->getHeader());
}

// Like Expand, but the loop's own phis stay variables.
Polynomial Expander::ExpandWithin(const Loop& loop, const Value* value, int depth) {
  if (loop.isLoopInvariant(value)) return Expand(value, depth);
  if (depth == kMostStepDepth) return Polynomial(value);
  const std::optional<Polynomial> result = ExpandArithmetic(
      value, [&](const Value* part) { return ExpandWithin(loop, part, depth + 1); });
  return result && IsSmall(*result) ? *result : Polynomial(value);
}

}  // namespace hipthru::lockstep
