#include "tools/lockstep/operations.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace hipthru::lockstep {
namespace {

using namespace llvm;

constexpr StringLiteral kMeetName = "__hipthru_meet";

Operation OperationNamed(StringRef name) {
  return StringSwitch<Operation>(name)
      .Case("__hipthru_lane", Operation::kLane)
      .Case("__hipthru_ballot", Operation::kBallot)
      .Case("__hipthru_active_lanes", Operation::kActiveLanes)
      .Case("__hipthru_any", Operation::kAny)
      .Case("__hipthru_warp_lanes", Operation::kWarpLanes)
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

void Refuse(const Function& function, const Twine& message) {
  function.getContext().diagnose(
      DiagnosticInfoUnsupported(function, message, function.getSubprogram()));
}

}  // namespace hipthru::lockstep
