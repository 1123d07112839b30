#include "tools/lockstep/calls.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/InlineCost.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/CallPromotionUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <deque>

#include "tools/lockstep/memory.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

// The instructions that inlining may add to one function, in callees that are not tiny.
constexpr int kInliningBudget = 20000;
constexpr int kTinyFunction = 40;

bool IsOrdinary(const CallInst& call) {
  const Function* callee = call.getCalledFunction();
  return !call.isInlineAsm() && !MarkOf(call) && !(callee && callee->isIntrinsic()) &&
         !IsSystemCall(call) && OperationOf(call) == Operation::kNone;
}

bool IsIndirectCall(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  return call && call->isIndirectCall();
}

bool IsOwnArgument(const Value& pointer) {
  SmallVector<const Value*, 4> objects;
  getUnderlyingObjects(&pointer, objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return all_of(objects, [](const Value* object) { return isa<Argument, AllocaInst>(object); });
}

bool PointsToCommonMemory(const Value* value) {
  return value->getType()->isPointerTy() &&
         any_of(OriginsOf(*value), [](const Origin& o) { return o.is_visible_to_others(); });
}

}  // namespace

bool IsPointedTo(const Function& function) {
  return !IsKernel(function) &&
         function.hasAddressTaken(nullptr, false, true, /*IgnoreLLVMUsed=*/true);
}

bool Calls::Effects::Include(const Effects& other) {
  bool added = false;
  for (const auto effect :
       {&Effects::wavefront_functions, &Effects::leaves_file, &Effects::barriers,
        &Effects::touches_arguments, &Effects::touches_others, &Effects::writes}) {
    added |= other.*effect && !std::exchange(this->*effect, true);
  }
  return added;
}

Calls::Calls(Module& module, Target target) : target_(target) {
  SmallVector<Function*> indirect_callers;
  for (Function& function : module) {
    if (IsPointedTo(function)) pointed_to_.push_back(&function);
    if (any_of(instructions(function), IsIndirectCall)) indirect_callers.push_back(&function);
    if (function.isDeclaration() && target.relocatable && !function.isVarArg()) {
      effects_[&function] = {/*wavefront_functions=*/false,
                             true,
                             true,
                             true,
                             true,
                             true};
    }
  }
  SetVector<Function*> work;
  for (Function& function : module) work.insert(&function);
  while (!work.empty()) {
    Function& function = *work.pop_back_val();
    const Effects found = EffectsOfBody(function);
    if (!effects_[&function].Include(found)) continue;
    for (User* user : function.users()) {
      if (auto* call = dyn_cast<CallInst>(user)) work.insert(call->getFunction());
    }
    if (is_contained(pointed_to_, &function)) work.insert_range(indirect_callers);
  }
}

SmallVector<Function*> Calls::CalleesOf(const CallInst& call) const {
  if (Function* callee = call.getCalledFunction()) return {callee};
  return to_vector(make_filter_range(pointed_to_, [&](const Function* function) {
    return function->getFunctionType() == call.getFunctionType();
  }));
}

Calls::Effects Calls::EffectsOfCall(const CallInst& call) const {
  Effects effects;
  for (const Function* callee : CalleesOf(call)) effects.Include(EffectsOf(*callee));
  if (std::exchange(effects.touches_arguments, false)) {
    for (const Value* argument : call.args()) {
      if (!PointsToCommonMemory(argument)) continue;
      (IsOwnArgument(*argument) ? effects.touches_arguments : effects.touches_others) = true;
    }
  }
  effects.writes &= effects.touches_arguments || effects.touches_others;
  return effects;
}

Calls::Effects Calls::EffectsOfBody(Function& function) const {
  Effects effects;
  for (Instruction& instruction : instructions(function)) {
    const Operation operation = OperationOf(instruction);
    effects.wavefront_functions |= IsWavefrontFunction(operation);
    effects.barriers |= operation == Operation::kBarrier;
    if (auto* call = dyn_cast<CallInst>(&instruction); call && IsOrdinary(*call)) {
      effects.Include(EffectsOfCall(*call));
      continue;
    }
    for (const Access& access : AccessesOf(instruction)) {
      const bool own = access.pointer && IsOwnArgument(*access.pointer);
      (own ? effects.touches_arguments : effects.touches_others) = true;
      effects.writes |= access.writes;
    }
  }
  return effects;
}

bool Calls::Matters(const CallInst& call, const Function& callee) const {
  const Effects effects = EffectsOf(callee);
  return effects.wavefront_functions || effects.barriers || effects.touches_others ||
         (effects.touches_arguments && any_of(call.args(), PointsToCommonMemory));
}

bool Calls::Resolve(Function& function) {
  // Each call, with the functions that were inlined to bring it here.
  std::deque<std::pair<CallInst*, SmallVector<const Function*>>> work;
  for (Instruction& instruction : instructions(function)) {
    if (auto* call = dyn_cast<CallInst>(&instruction)) work.push_back({call, {}});
  }
  bool changed = false;
  for (int budget = kInliningBudget; !work.empty(); work.pop_front()) {
    auto& [call, path] = work.front();
    if (!IsOrdinary(*call)) continue;
    Function* callee = call->getCalledFunction();
    if (!callee) {
      for (Function* candidate : CalleesOf(*call)) {
        if (!Matters(*call, *candidate) || !isLegalToPromote(*call, candidate)) continue;
        work.emplace_back(cast<CallInst>(&promoteCallWithIfThenElse(*call, candidate)), path);
        changed = true;
      }
      if (!target_.relocatable) MarkCall(*call, CallEffect::kNone);
      continue;
    }
    if (!Matters(*call, *callee)) {
      MarkCall(*call, CallEffect::kNone);
      continue;
    }

    changed = true;
    const int size = static_cast<int>(callee->getInstructionCount());
    InlineFunctionInfo inlined;
    if (!callee->isDeclaration() && !is_contained(path, callee) &&
        (size <= budget || size <= kTinyFunction) && InlineFunction(*call, inlined).isSuccess()) {
      budget -= size;
      path.push_back(callee);
      for (CallBase* inner : inlined.InlinedCallSites)
        work.emplace_back(cast<CallInst>(inner), path);
    } else if (!callee->isVarArg()) {
      // Even one that only reads: ptxas can miscompile recursion that only some lanes enter.
      CallWaveForm(*call);
    } else if (EffectsOf(*callee).wavefront_functions) {
      Refuse(*callee,
             "a function with a variable number of arguments cannot use wavefront functions");
    } else if (!EffectsOf(*callee).writes) {
      MarkCall(*call, CallEffect::kReads);
    }
  }
  return changed;
}

void Calls::CallWaveForm(CallInst& call) {
  IRBuilder<> builder(&call);
  // Runtime::Lower fills in the first two.
  SmallVector<Value*> arguments{PoisonValue::get(builder.getPtrTy()), builder.getTrue()};
  append_range(arguments, call.args());
  CallInst* replacement = builder.CreateCall(&WaveFormOf(*call.getCalledFunction()), arguments);
  call.replaceAllUsesWith(replacement);
  call.eraseFromParent();
}

Function& Calls::WaveFormOf(Function& function) {
  if (Function* known = wave_forms_.lookup(&function)) return *known;
  LLVMContext& context = function.getContext();
  SmallVector<Type*> parameters{PointerType::getUnqual(context), Type::getInt1Ty(context)};
  append_range(parameters, function.getFunctionType()->params());
  Type* result_type = function.getReturnType();
  const auto linkage = function.isDeclaration() ? GlobalValue::WeakAnyLinkage
                       : target_.relocatable && function.hasExternalLinkage()
                           ? GlobalValue::ExternalLinkage
                           : GlobalValue::InternalLinkage;
  Function* form =
      Function::Create(FunctionType::get(result_type, parameters, false), linkage,
                       function.getName() + "$wave" + Twine(target_.width), function.getParent());
  for (const Attribute attribute : function.getAttributes().getFnAttrs()) {
    if (attribute.isStringAttribute()) form->addFnAttr(attribute);  // The target and its features.
  }
  form->addFnAttr(kWaveFormAttribute);
  form->setConvergent();
  form->setDoesNotThrow();
  wave_forms_[&function] = form;
  new_.push_back(form);

  BasicBlock* entry = BasicBlock::Create(context, "entry", form);
  BasicBlock* body = BasicBlock::Create(context, "body", form);
  BasicBlock* done = BasicBlock::Create(context, "done", form);
  IRBuilder<> builder(entry);
  InsertMeeting(*builder.CreateCondBr(form->getArg(1), body, done));
  builder.SetInsertPoint(body);
  SmallVector<Value*> arguments(make_pointer_range(drop_begin(form->args(), 2)));
  CallInst* call = builder.CreateCall(&function, arguments);
  call->setCallingConv(function.getCallingConv());
  call->setAttributes(function.getAttributes().removeFnAttributes(context));
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  PHINode* result = result_type->isVoidTy() ? nullptr : builder.CreatePHI(result_type, 2);
  if (result) {
    result->addIncoming(Constant::getNullValue(result_type), entry);
    result->addIncoming(call, body);
  }
  InsertMeeting(*builder.CreateRet(result));

  InlineFunctionInfo unused;
  if (function.isDeclaration() || !InlineFunction(*call, unused).isSuccess()) {
    MarkCall(*call, CallEffect::kNone);  // The two meetings order it.
  }
  return *form;
}

}  // namespace hipthru::lockstep
