#include "tools/lockstep/operations.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

constexpr StringLiteral kMeetName = "__hipthru_meet";
constexpr StringLiteral kWarpLanesName = "__hipthru_warp_lanes";

Operation OperationNamed(StringRef name) {
  return StringSwitch<Operation>(name)
      .Case("__hipthru_lane", Operation::kLane)
      .Case("__hipthru_ballot", Operation::kBallot)
      .Case("__hipthru_active_lanes", Operation::kActiveLanes)
      .Case("__hipthru_any", Operation::kAny)
      .Case(kWarpLanesName, Operation::kWarpLanes)
      .Case(kMeetName, Operation::kMeet)
      .StartsWith("__hipthru_shuffle", Operation::kShuffle)
      .Default(Operation::kNone);
}

// A barrier that names a number of threads is the program's own affair.
bool IsBlockBarrier(StringRef intrinsic) {
  return intrinsic.starts_with("llvm.nvvm.barrier.cta.") && intrinsic.ends_with(".all");
}

}  // namespace

std::optional<Target> FindTarget(const Module& module) {
  if (!module.getTargetTriple().isNVPTX()) return std::nullopt;
  const bool relocatable = module.getFunction("__hipthru_runtime_is_relocatable") != nullptr;
  if (module.getFunction("__hipthru_runtime_has_32_lanes")) return Target{32, relocatable};
  if (module.getFunction("__hipthru_runtime_has_64_lanes")) return Target{64, relocatable};
  return std::nullopt;
}

Operation OperationOf(const Value& value) {
  const auto* call = dyn_cast<CallInst>(&value);
  if (!call) return Operation::kNone;
  if (const auto* assembly = dyn_cast<InlineAsm>(call->getCalledOperand())) {
    const StringRef text = StringRef(assembly->getAsmString()).trim(" \t\n;");
    return text == "bar.sync 0" || text == "barrier.sync 0" ? Operation::kBarrier
                                                            : Operation::kNone;
  }
  const Function* callee = call->getCalledFunction();
  if (!callee) return Operation::kNone;
  if (callee->isIntrinsic()) {
    return IsBlockBarrier(callee->getName()) ? Operation::kBarrier : Operation::kNone;
  }
  if (callee->hasFnAttribute(kWaveFormAttribute)) return Operation::kWaveCall;
  return OperationNamed(callee->getName());
}

Shuffle::Shuffle(const CallInst& call)
    : kind(static_cast<Kind>(cast<ConstantInt>(call.getArgOperand(0))->getZExtValue())),
      value(call.getArgOperand(1)),
      operand(call.getArgOperand(2)),
      width(call.getArgOperand(3)) {}

void Shuffle::SetWidth(CallInst& call, unsigned width) {
  call.setArgOperand(3, ConstantInt::get(call.getArgOperand(3)->getType(), width));
}

Use* MemberMaskOf(Instruction& instruction) {
  static const Regex intrinsic("^llvm\\.nvvm\\.(shfl|vote|match|redux|bar\\.warp)\\..*sync");
  static const Regex statement("(shfl|vote|match|redux)[.a-z]*\\.sync[^;]*\\$([0-9]+) *;");
  auto* call = dyn_cast<CallInst>(&instruction);
  if (!call) return nullptr;
  if (const auto* assembly = dyn_cast<InlineAsm>(call->getCalledOperand())) {
    // The mask is the last operand. Operands are numbered from the first result on.
    SmallVector<StringRef> parts;
    unsigned number = 0;
    if (!statement.match(assembly->getAsmString(), &parts) || parts[2].getAsInteger(10, number))
      return nullptr;
    const Type* type = call->getType();
    number -= type->isStructTy() ? type->getStructNumElements() : !type->isVoidTy();
    const bool fits =
        number < call->arg_size() && call->getArgOperand(number)->getType()->isIntegerTy(32);
    return fits ? &call->getArgOperandUse(number) : nullptr;
  }
  const StringRef name = call->getCalledOperand()->getName();
  if (!name.starts_with("llvm.nvvm.") || !intrinsic.match(name)) return nullptr;
  return &call->getArgOperandUse(name.contains("redux") ? 1 : 0);
}

bool IsKernel(const Function& function) {
  return function.getCallingConv() == CallingConv::PTX_Kernel;
}

void DescribeOperations(Module& module) {
  for (Function& function : module) {
    const Operation operation = OperationNamed(function.getName());
    if (!IsCollective(operation)) continue;
    for (const auto kind : {Attribute::NoMerge, Attribute::NoUnwind, Attribute::WillReturn,
                            Attribute::NoCallback, Attribute::NoFree}) {
      function.addFnAttr(kind);
    }
    if (operation != Operation::kMeet) function.setOnlyAccessesInaccessibleMemory();
  }
}

void InsertMeeting(Instruction& before) {
  const FunctionCallee meet =
      before.getModule()->getOrInsertFunction(kMeetName, Type::getVoidTy(before.getContext()));
  CallInst::Create(meet, "", before.getIterator())->setDebugLoc(before.getDebugLoc());
}

void NarrowToActiveLanes(Use& mask) {
  auto* user = cast<Instruction>(mask.getUser());
  const FunctionCallee lanes =
      user->getModule()->getOrInsertFunction(kWarpLanesName, mask->getType());
  Value* active = CallInst::Create(lanes, "", user->getIterator());
  mask = BinaryOperator::CreateAnd(mask, active, "", user->getIterator());
}

void Refuse(const Function& function, const Twine& message) {
  function.getContext().diagnose(
      DiagnosticInfoUnsupported(function, message, function.getSubprogram()));
}

}  // namespace hipthru::lockstep
