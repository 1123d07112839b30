#include "tools/lockstep/runtime.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/NVPTXAddrSpace.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include "tools/lockstep/reach.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

constexpr StringLiteral kPrefix = "__hipthru_runtime_";

// As in hip/nvidia_detail/wave/lockstep/halves.h.
constexpr unsigned kStateWords = 10;
constexpr unsigned kPostBytes = 40;

constexpr unsigned kMostThreads = 1024;

Value* CallRuntime(IRBuilderBase& builder, const Twine& name, Type* result,
                   ArrayRef<Value*> arguments) {
  SmallVector<Value*> words;
  SmallVector<Type*> types;
  for (Value* argument : arguments) {
    const bool is_flag = argument->getType()->isIntegerTy(1);
    words.push_back(is_flag ? builder.CreateZExt(argument, builder.getInt32Ty()) : argument);
    types.push_back(words.back()->getType());
  }
  const bool returns_flag = result->isIntegerTy(1);
  auto* type = FunctionType::get(returns_flag ? builder.getInt32Ty() : result, types, false);
  Module& module = *builder.GetInsertBlock()->getModule();
  Value* call = builder.CreateCall(module.getOrInsertFunction((kPrefix + name).str(), type), words);
  return returns_flag ? builder.CreateIsNotNull(call) : call;
}

Value* WarpAny(IRBuilderBase& builder, Value* vote) {
  return builder.CreateIntrinsic(Intrinsic::nvvm_vote_any_sync, {builder.getInt32(~0U), vote});
}

// What a lane holds is poison where it is not active, and a select is what stops that.
Value* IfActive(IRBuilderBase& builder, const Site& site, Value* value,
                std::uint64_t otherwise = 0) {
  if (!site.active) return value;
  return builder.CreateSelect(site.active, value, ConstantInt::get(value->getType(), otherwise));
}

// From __launch_bounds__.
unsigned MostThreads(const Function& kernel) {
  unsigned threads = 1;
  for (const StringRef text :
       split(kernel.getFnAttribute("nvvm.maxntid").getValueAsString(), ',')) {
    unsigned extent = 0;
    if (text.getAsInteger(10, extent)) return kMostThreads;
    threads *= extent;
  }
  return std::min(threads, kMostThreads);
}

}  // namespace

Runtime::Runtime(Function& function, Target target) : function_(function), target_(target) {
  IRBuilder<> builder(&function.getEntryBlock().front());
  state_ =
      IsKernel(function)
          ? builder.CreateAlloca(ArrayType::get(builder.getInt32Ty(), kStateWords), nullptr, "wave")
          : static_cast<Value*>(function.getArg(0));
}

Value* Runtime::Call(IRBuilderBase& builder, StringRef name, Type* result,
                     ArrayRef<Value*> arguments) {
  SmallVector<Value*> all{state_};
  all.append(arguments.begin(), arguments.end());
  return CallRuntime(builder, name, result, all);
}

Value* Runtime::Cross(IRBuilderBase& builder, bool with_block, StringRef name, Type* result,
                      ArrayRef<Value*> arguments) {
  needs_mbarriers_ |= !with_block;
  needs_posts_ |= !with_block || !result->isVoidTy();
  SmallVector<Value*> all{builder.getInt1(with_block)};
  all.append(arguments.begin(), arguments.end());
  return Call(builder, name, result, all);
}

void Runtime::Meet(IRBuilderBase& builder, bool with_block) {
  Cross(builder, with_block, "meet", builder.getVoidTy());
}

Value* Runtime::Pass(IRBuilderBase& builder, Gate gate, bool with_block, Value* wants) {
  if (gate == Gate::kUniform) return wants;
  if (gate == Gate::kWarp) return WarpAny(builder, wants);
  return Cross(builder, with_block, gate == Gate::kSplit ? "split" : "any", builder.getInt1Ty(),
               {wants});
}

Value* Runtime::Company(IRBuilderBase& builder) {
  return Call(builder, "company", builder.getInt32Ty());
}

void Runtime::Rejoin(IRBuilderBase& builder, Value* company) {
  Call(builder, "rejoin", builder.getVoidTy(), {company});
}

void Runtime::Lower(const Site& site) {
  CallInst& call = *site.call;
  IRBuilder<> builder(&call);
  Value* active = site.active ? site.active : builder.getTrue();
  Type* type = call.getType();
  Value* result = nullptr;
  switch (OperationOf(call)) {
    case Operation::kBallot:
      result = Cross(builder, site.with_block, "ballot", type,
                     {IfActive(builder, site, call.getArgOperand(0))});
      break;
    case Operation::kAny:
      result = Cross(builder, site.with_block, "any", type,
                     {IfActive(builder, site, call.getArgOperand(0))});
      break;
    case Operation::kActiveLanes:
      result = site.active ? Cross(builder, site.with_block, "ballot", type, {active})
                           : Call(builder, "all_lanes", type);
      break;
    case Operation::kWarpLanes:
      result = builder.CreateIntrinsic(Intrinsic::nvvm_vote_ballot_sync,
                                       {builder.getInt32(~0U), active});
      break;
    case Operation::kMeet: Meet(builder, site.with_block); break;
    case Operation::kShuffle: result = LowerShuffle(builder, site); break;
    case Operation::kBarrier:
      if (call.arg_size() == 2) {  // It takes a vote.
        const bool is_and = call.getCalledFunction()->getName().contains(".and.");
        call.setArgOperand(1, IfActive(builder, site, call.getArgOperand(1), is_and));
      }
      return;
    case Operation::kWaveCall:
      call.setArgOperand(0, state_);
      call.setArgOperand(1, active);
      needs_mbarriers_ = needs_posts_ = true;
      slot_bytes_ = sizeof(std::uint64_t);
      return;
    default: return;
  }
  if (result) call.replaceAllUsesWith(result);
  call.eraseFromParent();
}

Value* Runtime::LowerShuffle(IRBuilderBase& builder, const Site& site) {
  const Shuffle shuffle(*site.call);
  Type* type = site.call->getType();
  const unsigned bits = type->getIntegerBitWidth();
  Value* active = site.active ? site.active : builder.getTrue();
  Value* value = IfActive(builder, site, shuffle.value);
  if (shuffle.kind == Shuffle::kFirst) {
    return Cross(builder, site.with_block, "first" + utostr(bits), type, {value, active});
  }

  // Even an inactive lane reads a slot, so its source must be a lane. Freezing would not ensure it.
  const auto defined = [&](Value* argument, unsigned otherwise) {
    return isa<Constant>(argument) ? argument : IfActive(builder, site, argument, otherwise);
  };
  Value* operand = defined(shuffle.operand, 0);
  Value* width = defined(shuffle.width, kWarpSize);
  SmallVector<Value*> arguments{builder.getInt32(shuffle.kind), value, operand, width};
  const Reach reach = ReachOf(*site.call, target_);
  if (reach == Reach::kWarp) {
    const auto* constant = dyn_cast<ConstantInt>(operand);
    const bool fixed = constant && !constant->uge(kWarpSize) && isa<ConstantInt>(width);
    return Call(builder, (fixed ? "fixed_shuffle" : "warp_shuffle") + utostr(bits), type,
                arguments);
  }

  Value* crosses = builder.getTrue();
  if (reach == Reach::kDependsOnArguments && site.halves_agree) {
    crosses = shuffle.kind == Shuffle::kXor
                  ? builder.CreateIsNotNull(builder.CreateAnd(operand, kWarpSize))
                  : builder.CreateICmpUGT(width, builder.getInt32(kWarpSize));
    if (site.active) crosses = WarpAny(builder, crosses);
  }
  arguments.push_back(crosses);
  slot_bytes_ = std::max(slot_bytes_, bits / 8);
  return Cross(builder, site.with_block, "shuffle" + utostr(bits), type, arguments);
}

void Runtime::Finish() {
  if (!IsKernel(function_)) return;
  BasicBlock& entry = function_.getEntryBlock();
  IRBuilder<> builder(&entry, std::next(cast<Instruction>(state_)->getIterator()));
  Call(builder, "enter", builder.getVoidTy());
  if (!target_.has_halves() || !needs_posts_) return;

  // Two slots a thread spare each shuffle a second meeting. The largest blocks do without.
  const unsigned threads = alignTo(MostThreads(function_), target_.width);
  const unsigned slots = std::min(2 * threads, kMostThreads);
  const std::uint64_t bytes = slots * slot_bytes_ + threads / target_.width * kPostBytes;
  auto* type = ArrayType::get(builder.getInt8Ty(), bytes);
  auto* memory =
      new GlobalVariable(*function_.getParent(), type, /*isConstant=*/false,
                         GlobalValue::InternalLinkage, UndefValue::get(type), "__hipthru_halves",
                         nullptr, GlobalValue::NotThreadLocal, NVPTXAS::ADDRESS_SPACE_SHARED);
  memory->setAlignment(Align(sizeof(std::uint64_t)));
  Call(builder, "connect", builder.getVoidTy(),
       {builder.CreatePtrToInt(memory, builder.getInt32Ty()), builder.getInt32(slots),
        builder.getInt32(slot_bytes_), builder.getInt1(needs_mbarriers_)});
}

bool IsRuntime(const Function& function) { return function.getName().starts_with(kPrefix); }

void InlineRuntime(Function& function) {
  SmallVector<CallInst*> calls;
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    auto* call = dyn_cast<CallInst>(&instruction);
    if (OperationOf(instruction) == Operation::kLane) {
      IRBuilder<> builder(&instruction);
      call = cast<CallInst>(CallRuntime(builder, "lane", instruction.getType(), {}));
      instruction.replaceAllUsesWith(call);
      instruction.eraseFromParent();
    }
    const Function* callee = call ? call->getCalledFunction() : nullptr;
    if (callee && IsRuntime(*callee) && !callee->isDeclaration()) calls.push_back(call);
  }
  for (CallInst* call : calls) {
    InlineFunctionInfo unused;
    InlineFunction(*call, unused);
  }
}

void ReplaceWithTrap(CallInst& call) {
  IRBuilder<> builder(&call);
  CallRuntime(builder, "stray", builder.getVoidTy(), {});
  if (!call.getType()->isVoidTy()) call.replaceAllUsesWith(Constant::getNullValue(call.getType()));
  call.eraseFromParent();
}

void RemoveRuntime(Module& module) {
  removeFromUsedLists(module, [](Constant* used) {
    return isa<Function>(used) && IsRuntime(*cast<Function>(used));
  });
  for (Function& function : make_early_inc_range(module)) {
    if (!IsRuntime(function)) continue;
    function.removeDeadConstantUsers();
    if (function.use_empty()) function.eraseFromParent();
  }
}

}  // namespace hipthru::lockstep
