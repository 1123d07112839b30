#include "tools/lockstep/memory.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/NVPTXAddrSpace.h>
#include <llvm/Support/Regex.h>

#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

constexpr StringLiteral kEffectAttribute = "hipthru-effect";

// Whether the host chose the contents: a kernel's by-value argument, or constant memory.
bool IsSetByHost(const Value& object) {
  if (const auto* argument = dyn_cast<Argument>(&object)) {
    return argument->hasByValAttr() && IsKernel(*argument->getParent());
  }
  return object.getType()->getPointerAddressSpace() == NVPTXAS::ADDRESS_SPACE_CONST;
}

Origin OriginOfObject(const Value& object) {
  if (isa<AllocaInst>(object)) return {Origin::kPrivate, &object};
  if (const auto* variable = dyn_cast<GlobalVariable>(&object)) {
    if (variable->getAddressSpace() == NVPTXAS::ADDRESS_SPACE_SHARED) {
      return {Origin::kShared, variable->isDeclaration() ? nullptr : variable};
    }
    const bool constant = variable->isConstant() || IsSetByHost(object);
    return {constant ? Origin::kConstant : Origin::kGlobal, variable};
  }
  if (const auto* argument = dyn_cast<Argument>(&object)) {
    if (argument->hasByValAttr()) return {Origin::kPrivate, argument};
    if (IsKernel(*argument->getParent())) return {Origin::kGlobal, argument};
  }
  if (const auto* load = dyn_cast<LoadInst>(&object)) {
    APInt offset(64, 0);
    const Value* holder = load->getPointerOperand()->stripAndAccumulateConstantOffsets(
        load->getDataLayout(), offset, /*AllowNonInbounds=*/true);
    if (IsSetByHost(*holder)) return {Origin::kGlobal, holder, offset.getSExtValue()};
  }
  return {};
}

// Relaxed atomics order nothing. clang marks CUDA's relaxed read-modify-writes as seq_cst.
bool OrdersOtherAccesses(const Instruction& instruction) {
  if (const auto* load = dyn_cast<LoadInst>(&instruction)) {
    return isStrongerThanMonotonic(load->getOrdering());
  }
  if (const auto* store = dyn_cast<StoreInst>(&instruction)) {
    return isStrongerThanMonotonic(store->getOrdering());
  }
  const auto* update = dyn_cast<AtomicRMWInst>(&instruction);
  const AtomicOrdering ordering =
      update ? update->getOrdering() : cast<AtomicCmpXchgInst>(instruction).getSuccessOrdering();
  return isStrongerThanMonotonic(ordering) && ordering != AtomicOrdering::SequentiallyConsistent;
}

class AccessList {
 public:
  explicit AccessList(Instruction& instruction) : instruction_(instruction) {}

  SmallVector<Access, 2> Take() { return std::move(accesses_); }

  void Add(Value* pointer, std::int64_t size, bool writes) {
    Origins origins = pointer ? OriginsOf(*pointer) : Origins{Origin{}};
    erase_if(origins, [](const Origin& origin) { return !origin.is_visible_to_others(); });
    if (origins.empty()) return;
    accesses_.push_back({&instruction_, pointer, size, origins, writes, instruction_.isVolatile()});
  }

  void AddTyped(Value* pointer, Type* type, bool writes) {
    Add(pointer, instruction_.getDataLayout().getTypeStoreSize(type).getFixedValue(), writes);
    if (!accesses_.empty()) accesses_.back().is_fence = OrdersOtherAccesses(instruction_);
  }

  void AddFence() {
    Add(nullptr, 0, /*writes=*/true);
    accesses_.back().is_fence = true;
  }

  void AddCall(CallInst& call) {
    if (OperationOf(call) != Operation::kNone || IsSystemCall(call)) return;
    if (const std::optional<CallEffect> effect = MarkOf(call)) {
      if (effect == CallEffect::kReads) Add(nullptr, 0, /*writes=*/false);
      return;
    }
    if (auto* block = dyn_cast<MemIntrinsic>(&call)) return AddBlock(*block);
    if (auto* assembly = dyn_cast<InlineAsm>(call.getCalledOperand())) {
      return AddAssembly(call, assembly->getAsmString());
    }
    if (auto* intrinsic = dyn_cast<IntrinsicInst>(&call)) {
      if (intrinsic->isAssumeLikeIntrinsic()) return;
      const StringRef name = call.getCalledFunction()->getName();
      if (name.contains(".membar.") || name.contains(".fence.")) return AddFence();
    } else if (!call.onlyAccessesInaccessibleMemOrArgMem()) {
      return Add(nullptr, 0, !call.onlyReadsMemory());
    }
    if (!call.onlyAccessesInaccessibleMemory()) AddArguments(call, !call.onlyReadsMemory());
  }

 private:
  void AddBlock(MemIntrinsic& block) {
    const auto* length = dyn_cast<ConstantInt>(block.getLength());
    const std::int64_t size = length ? length->getSExtValue() : 0;
    if (auto* copy = dyn_cast<MemTransferInst>(&block)) Add(copy->getRawSource(), size, false);
    Add(block.getRawDest(), size, true);
  }

  void AddAssembly(CallInst& call, StringRef text) {
    static const Regex fence("(^|[^.[:alnum:]])(membar|fence)\\.");
    static const Regex write("(^|[^.[:alnum:]])(st|atom|red|cp|stmatrix|wmma\\.store)\\.");
    static const Regex read("(^|[^.[:alnum:]])(ld|ldmatrix|wmma\\.load)\\.");
    if (fence.match(text)) return AddFence();
    const bool writes = write.match(text);
    if ((writes || read.match(text)) && !AddArguments(call, writes)) Add(nullptr, 0, writes);
  }

  // Returns whether there was a pointer among them.
  bool AddArguments(CallInst& call, bool writes) {
    bool found = false;
    for (Value* argument : call.args()) {
      if (!argument->getType()->isPointerTy()) continue;
      Add(argument, 0, writes);
      found = true;
    }
    return found;
  }

  Instruction& instruction_;
  SmallVector<Access, 2> accesses_;
};

}  // namespace

Origins OriginsOf(const Value& pointer) {
  SmallVector<const Value*, 4> objects;
  getUnderlyingObjects(&pointer, objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  Origins origins;
  for (const Value* object : objects) {
    if (!isa<ConstantPointerNull, UndefValue>(object)) origins.push_back(OriginOfObject(*object));
  }
  return origins;
}

SmallVector<Access, 2> AccessesOf(Instruction& instruction) {
  AccessList list(instruction);
  if (auto* load = dyn_cast<LoadInst>(&instruction)) {
    list.AddTyped(load->getPointerOperand(), load->getType(), false);
  } else if (auto* store = dyn_cast<StoreInst>(&instruction)) {
    list.AddTyped(store->getPointerOperand(), store->getValueOperand()->getType(), true);
  } else if (auto* update = dyn_cast<AtomicRMWInst>(&instruction)) {
    list.AddTyped(update->getPointerOperand(), update->getType(), true);
  } else if (auto* swap = dyn_cast<AtomicCmpXchgInst>(&instruction)) {
    list.AddTyped(swap->getPointerOperand(), swap->getNewValOperand()->getType(), true);
  } else if (isa<FenceInst>(instruction)) {
    list.AddFence();
  } else if (auto* call = dyn_cast<CallInst>(&instruction)) {
    list.AddCall(*call);
  }
  return list.Take();
}

bool MayShareObject(const Access& a, const Access& b) {
  const bool is_volatile = a.is_volatile || b.is_volatile;
  for (const Origin& x : a.origins) {
    for (const Origin& y : b.origins) {
      if (x.space == Origin::kUnknown || y.space == Origin::kUnknown) return true;
      if (x.space != y.space) continue;
      if (x.object == y.object && x.field == y.field) return true;
      if (x.space == Origin::kGlobal && is_volatile) return true;
    }
  }
  return false;
}

void MarkCall(CallInst& call, CallEffect effect) {
  const StringRef value = effect == CallEffect::kReads ? "reads" : "none";
  call.addFnAttr(Attribute::get(call.getContext(), kEffectAttribute, value));
}

std::optional<CallEffect> MarkOf(const CallInst& call) {
  const Attribute mark = call.getFnAttr(kEffectAttribute);
  if (!mark.isValid()) return std::nullopt;
  return mark.getValueAsString() == "reads" ? CallEffect::kReads : CallEffect::kNone;
}

bool IsSystemCall(const CallInst& call) {
  const Function* callee = call.getCalledFunction();
  if (!callee || !callee->isDeclaration()) return false;
  const StringRef name = callee->getName();
  return is_contained({"vprintf", "malloc", "free", "__assertfail"}, name) ||
         name.starts_with("__nv_") || name.ltrim('_').starts_with("cuda");
}

}  // namespace hipthru::lockstep
