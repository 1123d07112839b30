#include "tools/lockstep/lockstep.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include "tools/lockstep/calls.h"
#include "tools/lockstep/demand.h"
#include "tools/lockstep/gates.h"
#include "tools/lockstep/linearize.h"
#include "tools/lockstep/meetings.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

// Enough to see through code that was not optimised, without moving any access or operation.
constexpr StringLiteral kPreparation = "sroa,instsimplify";

// Folds `next` back into conditions, and the runtime's code into its constant arguments.
constexpr StringLiteral kCleanup =
    "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg,early-cse,"
    "instcombine<no-verify-fixpoint>,adce,simplifycfg";

// CUB, Thrust and libcu++ are written for NVIDIA's scheduling, and order their own accesses.
bool IsNvidiaLibrarys(const Function& kernel) {
  static const Regex names("^_ZN(3cub|6thrust|4cuda)[0-9]");
  return names.match(kernel.getName());
}

// NVIDIA's instructions wait for each lane of their mask that has not left the kernel. One that has
// returned no longer leaves at once, so a constant mask would wait for it.
void NarrowMemberMasks(const Step& step) {
  for (const Step& inner : step.steps) NarrowMemberMasks(inner);
  if (step.kind != Step::kBlock || step.whole) return;
  for (Instruction& instruction : *step.block) {
    Use* mask = MemberMaskOf(instruction);
    if (mask && isa<Constant>(mask->get())) NarrowToActiveLanes(*mask);
  }
}

void MoveBody(Function& from, Function& to) {
  for (BasicBlock& block : to) block.dropAllReferences();
  while (!to.empty()) to.begin()->eraseFromParent();
  to.splice(to.end(), &from);
  for (Argument& argument : from.args())
    argument.replaceAllUsesWith(to.getArg(argument.getArgNo()));
  to.setSubprogram(from.getSubprogram());
  // What the optimiser found out about the old body.
  for (const auto kind : {Attribute::Memory, Attribute::NoSync, Attribute::WillReturn}) {
    to.removeFnAttr(kind);
  }
  to.setConvergent();
}

class Lockstep {
 public:
  Lockstep(Module& module, Target target, const RunPasses& run)
      : module_(module), target_(target), run_(run), calls_(module, target) {}

  void Run() {
    const SmallVector<Function*> functions(make_pointer_range(module_));
    for (Function* function : functions) {
      if (function->isDeclaration() || IsRuntime(*function)) continue;
      if (IsKernel(*function)) {
        TransformKernel(*function);
      } else if (target_.relocatable) {
        Export(*function);
      }
    }
    while (Function* form = calls_.TakeNewWaveForm()) {
      Transform(*form, /*orders_memory=*/true);
      stripDebugInfo(*form);
      if (!form->hasLocalLinkage()) RequireOneWidth();
    }
    for (Function* function : functions) {
      if (!IsRuntime(*function)) FinishOrdinary(*function);
    }
    RemoveRuntime(module_);
  }

 private:
  void TransformKernel(Function& kernel) {
    const Calls::Effects effects = calls_.EffectsOf(kernel);
    const bool is_ours = !IsNvidiaLibrarys(kernel);
    if (!(is_ours ? effects.needs_lockstep() : effects.wavefront_functions || effects.leaves_file))
      return;
    ValueToValueMapTy unused;
    Function& copy = *CloneFunction(&kernel, unused);
    copy.removeFnAttr(Attribute::OptimizeNone);
    if (Transform(copy, is_ours) || effects.wavefront_functions) MoveBody(copy, kernel);
    copy.eraseFromParent();
  }

  // Returns false if the function would do as it was.
  bool Transform(Function& function, bool orders_memory) {
    calls_.Resolve(function);
    run_(function, kPreparation);
    Normalize(function, run_);

    const DominatorTree dominators(function);
    const LoopInfo loops(dominators);
    const Uniformity uniformity(function, Uniformity::kWavefront);
    const Uniformity in_block(function, Uniformity::kBlock);
    Step body = Schedule(function, dominators, loops, uniformity, in_block);
    Expander expander(function.getDataLayout(), loops);
    ThreadIndex threads(function, target_, dominators, loops, uniformity, expander);
    if (target_.has_halves()) NarrowShuffles(function, threads);
    if (orders_memory) {
      Conflicts conflicts(target_, loops, threads, expander);
      for (Instruction* place : PlaceMeetings(body, target_, conflicts)) InsertMeeting(*place);
    }
    if (RunsAsItIs(body)) return false;
    NarrowMemberMasks(body);
    ChooseGates(body, target_);

    Runtime runtime(function, target_);
    for (const Site& site : Linearize(function, body, in_block, runtime)) runtime.Lower(site);
    runtime.Finish();
    InlineRuntime(function);
    run_(function, kCleanup);
    return true;
  }

  void Export(Function& function) {
    const Calls::Effects effects = calls_.EffectsOf(function);
    if (function.hasExternalLinkage() && effects.needs_lockstep() && !function.isVarArg()) {
      calls_.WaveFormOf(function);
    }
    if (IsPointedTo(function) && effects.wavefront_functions) {
      Refuse(function,
             "with -fgpu-rdc, a function that uses wavefront functions cannot be called through a "
             "pointer or be virtual");
    }
  }

  // The device linker refuses two definitions of different sizes, and prints this name.
  void RequireOneWidth() {
    constexpr StringLiteral kName = "objects_linked_with_fgpu_rdc_must_have_one_wavefront_size";
    if (module_.getNamedGlobal(kName)) return;
    auto* type = ArrayType::get(Type::getInt8Ty(module_.getContext()), target_.width);
    appendToCompilerUsed(
        module_,
        new GlobalVariable(module_, type, /*isConstant=*/false, GlobalValue::WeakAnyLinkage,
                           Constant::getNullValue(type), kName, nullptr,
                           GlobalValue::NotThreadLocal, /*AddressSpace=*/1));
  }

  // What is left of a function besides its wave form and the copies that were inlined.
  static void FinishOrdinary(Function& function) {
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
      const Operation operation = OperationOf(instruction);
      if (IsWavefrontFunction(operation) && operation != Operation::kWaveCall) {
        ReplaceWithTrap(cast<CallInst>(instruction));
      }
    }
    InlineRuntime(function);
  }

  Module& module_;
  Target target_;
  const RunPasses& run_;
  Calls calls_;
};

}  // namespace

bool PutInLockstep(Module& module, const RunPasses& run) {
  const std::optional<Target> target = FindTarget(module);
  if (target) Lockstep(module, *target, run).Run();
  return target.has_value();
}

}  // namespace hipthru::lockstep
