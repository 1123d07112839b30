// Puts the language's rewrites in the pipeline, and holds those that take a header's or hiprtc's
// orders.

#include "tools/lockstep/language/passes.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include <string>

#include "tools/lockstep/language/rewrites.h"
#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {
namespace {

// On AMD a kernel with no launch bounds runs with 1,024 threads, or with as many as
// --gpu-max-threads-per-block says. ptxas must be told, or it takes more registers than such a
// block can have. The prelude passes the number in a variable.
bool LimitBlocks(llvm::Module& device) {
  llvm::GlobalVariable* const limit = device.getNamedGlobal("__hipthru_max_threads_per_block");
  if (limit == nullptr) return false;
  const uint64_t threads = llvm::cast<llvm::ConstantInt>(limit->getInitializer())->getZExtValue();
  Remove(*limit);

  for (llvm::Function& function : device) {
    if (IsKernel(function) && !function.hasFnAttribute("nvvm.maxntid")) {
      function.addFnAttr("nvvm.maxntid", std::to_string(threads));
    }
  }
  return true;
}

// hiprtc points a variable at each name expression, and reads these lines from the compiler's
// output.
bool PrintLoweredNames(llvm::Module& device) {
  bool changed = false;
  for (llvm::GlobalVariable& pointer : llvm::make_early_inc_range(device.globals())) {
    llvm::StringRef index = pointer.getName();
    if (!index.consume_front("__hipthru_name_") || !pointer.hasInitializer()) continue;
    auto* const named =
        llvm::dyn_cast<llvm::GlobalValue>(pointer.getInitializer()->stripPointerCasts());
    if (named == nullptr) continue;
    llvm::errs() << ("hipthru-lowered-name " + index + " " + named->getName() + "\n").str();
    Remove(pointer);
    llvm::appendToCompilerUsed(device, named);
    changed = true;
  }
  return changed;
}

using Rewrite = bool (*)(llvm::Module&);

// Runs a rewrite on the modules of one side, at every level of optimisation.
class RewritePass : public llvm::PassInfoMixin<RewritePass> {
 public:
  static RewritePass OnDevice(Rewrite rewrite) { return {rewrite, true}; }
  static RewritePass OnHost(Rewrite rewrite) { return {rewrite, false}; }

  llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager& /*analyses*/) {
    const bool changed = module.getTargetTriple().isNVPTX() == on_device_ && rewrite_(module);
    return changed ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
  }

  static bool isRequired() { return true; }

 private:
  RewritePass(Rewrite rewrite, bool on_device) : rewrite_(rewrite), on_device_(on_device) {}

  Rewrite rewrite_;
  bool on_device_;
};

}  // namespace

void Remove(llvm::GlobalValue& input) {
  llvm::removeFromUsedLists(*input.getParent(),
                            [&](const llvm::Constant* used) { return used == &input; });
  input.removeDeadConstantUsers();
  input.eraseFromParent();
}

void RegisterLanguagePasses(llvm::PassBuilder& builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) {
        passes.addPass(RewritePass::OnHost(RedirectManagedVariables));
        for (const Rewrite rewrite :
             {MarkManagedVariables, LimitBlocks, PrintLoweredNames, TranslateAmdAssembly,
              CallMathLibrary, RelaxCudaAtomics, DeclareExternalKernels, DefineVirtualTraps,
              RewritePrintfFormats, AllowNans}) {
          passes.addPass(RewritePass::OnDevice(rewrite));
        }
      });
  // By now dead code is gone, and inlining has shown more formats to be constants.
  builder.registerOptimizerLastEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel, llvm::ThinOrFullLTOPhase) {
        for (const Rewrite rewrite :
             {RefuseAmdAssembly, FenceOrderedAtomics, RewritePrintfFormats,
              KeepDividendOfRemainderByZero, ConvertParameterAddresses, AlignSharedVariables}) {
          passes.addPass(RewritePass::OnDevice(rewrite));
        }
      });
}

}  // namespace hipthru::lockstep
