#include "tools/lockstep/conflicts.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Instructions.h>

#include <cstdlib>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

// Nobody can tell in which order two such updates happened. The retries of one atomic count too.
bool Commute(const Access& a, const Access& b) {
  if (a.instruction == b.instruction && isa<AtomicRMWInst, AtomicCmpXchgInst>(a.instruction)) {
    return true;
  }
  const auto* x = dyn_cast<AtomicRMWInst>(a.instruction);
  const auto* y = dyn_cast<AtomicRMWInst>(b.instruction);
  return x && y && x->use_empty() && y->use_empty() && x->getOperation() == y->getOperation() &&
         x->getOperation() != AtomicRMWInst::Xchg;
}

// The scalar type that strict aliasing gives an access, unless that is char, which aliases all.
const MDNode* StrictTypeOf(const Access& access) {
  const MDNode* tag = access.instruction->getMetadata(LLVMContext::MD_tbaa);
  if (!tag || !isa<LoadInst, StoreInst>(access.instruction)) return nullptr;
  const auto parent = [](const MDNode* type) {
    return type && type->getNumOperands() > 1 ? dyn_cast<MDNode>(type->getOperand(1)) : nullptr;
  };
  // The hierarchy runs: root, char, the scalar types, and below "any pointer" its kinds.
  const MDNode* type = parent(tag);
  if (!parent(parent(type))) return nullptr;
  while (parent(parent(parent(type)))) type = parent(type);
  return type;
}

bool HasSpace(const Access& access, Origin::Space space) {
  return any_of(access.origins, [&](const Origin& origin) { return origin.space == space; });
}

// Types are asked only about pointers of unknown origin: programs pun their shared memory freely.
bool DifferInType(const Access& a, const Access& b) {
  if (!HasSpace(a, Origin::kUnknown) && !HasSpace(b, Origin::kUnknown)) return false;
  const MDNode *x = StrictTypeOf(a), *y = StrictTypeOf(b);
  return x && y && x != y && !a.is_volatile && !b.is_volatile;
}

bool IsPoll(const Access& access, const Loop& loop) {
  const Instruction& instruction = *access.instruction;
  return (access.is_volatile || instruction.isAtomic()) && !instruction.use_empty() &&
         loop.hasLoopInvariantOperands(&instruction);
}

// Whether `first` overlaps `second`, which starts `distance` bytes on, when it is moved by a whole
// number of strides other than zero, and fewer than `limit`.
bool Collide(const Access& first, const Access& second, std::int64_t distance, std::int64_t stride,
             std::int64_t limit) {
  stride = std::abs(stride);
  const std::int64_t low =
      std::max(divideFloorSigned(distance - first.size, stride) + 1, 1 - limit);
  const std::int64_t high = std::min(divideCeilSigned(distance + second.size, stride), limit) - 1;
  return low <= high && (low != 0 || high != 0);
}

constexpr std::int64_t kNoLimit = std::int64_t{1} << 48;

}  // namespace

struct Conflicts::Pair {
  const Footprint& first;
  const Footprint& second;
  const Loop* loop;
  Dimensions free;      // Those in which the two lanes may differ.
  Polynomial distance;  // From the first's common part to the second's.
};

Footprint Conflicts::FootprintOf(const Access& access) {
  Footprint footprint;
  static_cast<Access&>(footprint) = access;
  const BasicBlock* block = access.instruction->getParent();
  footprint.guards = &threads_.GuardsOf(*block);
  if (const Loop* loop = loops_.getLoopFor(block); loop && IsPoll(access, *loop)) {
    footprint.polls_in = loop;
  }
  if (access.pointer) {
    const Polynomial address = expander_.Expand(access.pointer);
    footprint.lane_part = threads_.LanePart(address);
    footprint.subscript = address.TermsWith([&](const Variable& v) { return threads_.IsIndex(v); });
    footprint.common_part = address - footprint.lane_part;
  }
  return footprint;
}

bool Conflicts::Between(const Footprint& first, const Footprint& second, const Loop* loop) {
  // One lane often signals to other wavefronts, or waits for them, on behalf of its own.
  const bool signals = first.is_fence || second.is_fence ||
                       (first.polls_in && !first.polls_in->contains(second.instruction));
  if (!signals && (!(first.writes || second.writes) || !MayShareObject(first, second) ||
                   Commute(first, second) || DifferInType(first, second))) {
    return false;
  }
  if (comparisons_left_ == 0) return true;
  --comparisons_left_;

  Dimensions free = threads_.dimensions();
  for (const Guards::Equation& a : first.guards->equations) {
    for (const Guards::Equation& b : second.guards->equations) {
      if (a.zero == b.zero.Later(loop)) free &= ~a.dimensions;
    }
  }
  if (free.none()) return false;
  if (signals || first.size == 0 || second.size == 0) return true;

  const Pair pair{first, second, loop, free, second.common_part.Later(loop) - first.common_part};
  return !KeepToOwnElements(pair) && !AreParallelStores(pair) && !LieApart(pair);
}

bool Conflicts::LieApart(const Pair& pair) const {
  // The least or the greatest values that a lane part of the form stride * threadIdx.x may have.
  const auto bounds = [&](const Footprint& access, const Loop* loop, bool greatest) {
    SmallVector<Polynomial> result;
    if (access.lane_part.is_zero()) result.emplace_back();
    if (!threads_.index(0)) return result;
    const Polynomial stride = access.lane_part.FactorOf(threads_.index(0));
    if (stride.AsConstant().value_or(0) <= 0 || access.lane_part.terms().size() != 1) return result;
    if (!greatest) result.emplace_back();
    for (const Polynomial& bound : greatest ? access.guards->at_most : access.guards->at_least) {
      result.push_back(stride * bound.Later(loop));
    }
    return result;
  };
  const auto precedes = [](ArrayRef<Polynomial> lasts, std::int64_t size,
                           ArrayRef<Polynomial> starts, const Polynomial& distance) {
    for (const Polynomial& last : lasts) {
      for (const Polynomial& start : starts) {
        if ((distance + start - last).AsConstant().value_or(0) >= size) return true;
      }
    }
    return false;
  };
  return precedes(bounds(pair.first, nullptr, true), pair.first.size,
                  bounds(pair.second, pair.loop, false), pair.distance) ||
         precedes(bounds(pair.second, pair.loop, true), pair.second.size,
                  bounds(pair.first, nullptr, false), Polynomial() - pair.distance);
}

// If the subscript has a different stride for each free dimension, the least
// of those. A stride that is not a constant is taken to be the length of a row.
std::optional<Polynomial> Conflicts::FinestStride(const Pair& pair) const {
  Polynomial rest = pair.first.subscript;
  SmallVector<Polynomial, 3> strides;
  for (int d = 0; d < 3; ++d) {
    const Polynomial stride = rest.FactorOf(threads_.index(d));
    if (!threads_.LanePart(stride).is_zero()) return std::nullopt;
    if (!stride.is_zero()) rest = rest - stride * Polynomial(threads_.index(d));
    if (!pair.free[d]) continue;
    if (stride.is_zero() || is_contained(strides, stride)) return std::nullopt;
    strides.push_back(stride);
  }
  if (!rest.is_zero()) return std::nullopt;
  const auto length = [](const Polynomial& p) {
    return std::abs(p.AsConstant().value_or(kNoLimit));
  };
  stable_sort(strides, [&](const auto& a, const auto& b) { return length(a) < length(b); });
  // Rows of a few elements, as in s[y - x] or s[2 * y + x], are likely to overlap.
  if (strides.size() > 1 && length(strides[1]) != kNoLimit &&
      length(strides[1]) < 4 * length(strides[0])) {
    return std::nullopt;
  }
  return strides.front();
}

bool Conflicts::KeepToOwnElements(const Pair& pair) const {
  const Footprint &first = pair.first, &second = pair.second;
  if (!(first.subscript == second.subscript.Later(pair.loop))) return false;
  const std::optional<Polynomial> finest = FinestStride(pair);
  if (!finest) return false;

  const std::optional<std::int64_t> stride = finest->AsConstant();
  const Polynomial scatter_a = first.lane_part - first.subscript;
  const Polynomial scatter_b = second.lane_part - second.subscript;
  const bool scatters = !scatter_a.is_zero() || !scatter_b.is_zero();
  if (!stride) {
    if (scatters) return false;
    // Each lane has a row. In plain global memory, an offset not made of its length stays in it.
    if (pair.distance.is_zero()) return true;
    const auto is_plain_global = [](const Access& access) {
      return !access.is_volatile && !HasSpace(access, Origin::kShared) &&
             !HasSpace(access, Origin::kUnknown);
    };
    const auto in_lane_part = [&](const Variable& variable) {
      return variable.value->getType()->isPointerTy() ||
             !first.lane_part.FactorOf(variable.value).is_zero();
    };
    return is_plain_global(first) && is_plain_global(second) &&
           pair.distance.TermsWith(in_lane_part).is_zero();
  }

  const std::int64_t offset = pair.distance.ConstantTerm();
  if (!scatters && pair.free.count() == 1 && pair.distance.AsConstant()) {
    return !Collide(first, second, offset, *stride, target_.width);
  }

  // Whole wavefronts further on, as in counts[bin][t], an element is still the same lane's.
  const std::int64_t span = *stride * target_.width;
  const auto in_spans = [&](const Polynomial& polynomial) {
    return all_of(polynomial.terms(),
                  [&](const auto& term) { return term.first.empty() || term.second % span == 0; });
  };
  if (in_spans(scatter_a) && in_spans(scatter_b) && in_spans(pair.distance)) {
    // With several dimensions, a constant offset may well be one of a few rows.
    const bool wraps = pair.free.count() == 1 || scatters;
    if (!wraps && !pair.distance.AsConstant()) return false;
    return !Collide(first, second, wraps ? offset % span : offset, *stride, kNoLimit);
  }

  // So it is whole blocks further on, as in a grid-stride loop.
  const Variable extent{threads_.extent(countr_zero(pair.free.to_ulong()))};
  const bool in_blocks = all_of(pair.distance.terms(), [&](const auto& term) {
    return term.first.empty() || (is_contained(term.first, extent) && term.second % *stride == 0);
  });
  return !scatters && pair.free.count() == 1 && in_blocks &&
         !Collide(first, second, offset, *stride, kNoLimit);
}

// Plain stores that differ only by an offset fill an array: no lane overwrites what another stored.
// That is taken on trust, unless a constant offset shows it to be false.
bool Conflicts::AreParallelStores(const Pair& pair) const {
  const auto is_plain_store = [](const Access& access) {
    const auto* store = dyn_cast<StoreInst>(access.instruction);
    return store && store->isSimple();
  };
  const Polynomial& lane_part = pair.first.lane_part;
  if (!is_plain_store(pair.first) || !is_plain_store(pair.second) || lane_part.is_zero()) {
    return false;
  }
  const std::int64_t stride = lane_part.FactorOf(threads_.index(0)).AsConstant().value_or(0);
  // As in s[t + i]: each round of a loop moves on by a known number of lanes.
  const auto moves_by_lanes = [&](const auto& term) {
    return term.first.size() == 1 && isa<BasicBlock>(term.first.front().value) &&
           term.second % stride == 0;
  };
  if (stride != 0 && lane_part.terms().size() == 1 && any_of(pair.distance.terms(), moves_by_lanes))
    return false;
  if (pair.first.instruction == pair.second.instruction) return true;
  if (!(lane_part == pair.second.lane_part) || pair.distance.is_zero()) return false;
  if (stride == 0 || !pair.distance.AsConstant()) return true;
  const std::int64_t row = lane_part.FactorOf(threads_.index(1)).AsConstant().value_or(0);
  const std::int64_t neighbours = std::abs(row / stride) > 1 ? std::abs(row / stride) : kNoLimit;
  return !Collide(pair.first, pair.second, pair.distance.ConstantTerm(), stride,
                  std::min<std::int64_t>(neighbours, target_.width));
}

}  // namespace hipthru::lockstep
