// The entry point of lockstep.so, for clang's -fpass-plugin= and opt's -load-pass-plugin=.

#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>

#include "tools/lockstep/compile_time.h"
#include "tools/lockstep/language/passes.h"
#include "tools/lockstep/lockstep.h"
#include "tools/lockstep/operations.h"
#include "tools/lockstep/private_arrays.h"

namespace hipthru::lockstep {
namespace {

using namespace llvm;

struct DescribeOperationsPass : PassInfoMixin<DescribeOperationsPass> {
  static PreservedAnalyses run(Module& module, ModuleAnalysisManager& /*analyses*/) {
    if (!FindTarget(module)) return PreservedAnalyses::all();
    DescribeOperations(module);
    return PreservedAnalyses::none();
  }
};

struct GuideUnrollingPass : PassInfoMixin<GuideUnrollingPass> {
  static PreservedAnalyses run(Loop& loop, LoopAnalysisManager& /*analyses*/,
                               LoopStandardAnalysisResults& results, LPMUpdater& /*updater*/) {
    LimitUnrolling(loop);
    UnrollOverPrivateArrays(loop, results.SE);
    return PreservedAnalyses::all();
  }
};

class LockstepPass : public PassInfoMixin<LockstepPass> {
 public:
  explicit LockstepPass(PassBuilder& builder) : builder_(&builder) {}

  static bool isRequired() { return true; }

  PreservedAnalyses run(Module& module, ModuleAnalysisManager& analyses) {
    auto& cache = analyses.getResult<FunctionAnalysisManagerModuleProxy>(module).getManager();
    // The pass changes and erases functions as it goes, so no analysis is kept between calls.
    const RunPasses run = [&](Function& function, StringRef names) {
      FunctionPassManager passes;
      cantFail(builder_->parsePassPipeline(passes, names));
      passes.run(function, cache);
      cache.clear(function, function.getName());
    };
    const bool changed = PutInLockstep(module, run);
    if (module.getTargetTriple().isNVPTX()) SpareHugeFunctions(module);
    return changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }

 private:
  PassBuilder* builder_;
};

void Register(PassBuilder& builder) {
  RegisterLanguagePasses(builder);
  builder.registerPipelineStartEPCallback([](ModulePassManager& passes, OptimizationLevel) {
    passes.addPass(DescribeOperationsPass());
  });
  builder.registerLateLoopOptimizationsEPCallback(
      [](LoopPassManager& passes, OptimizationLevel) { passes.addPass(GuideUnrollingPass()); });
  builder.registerOptimizerLastEPCallback(
      [&builder](ModulePassManager& passes, OptimizationLevel, ThinOrFullLTOPhase) {
        passes.addPass(LockstepPass(builder));
      });
  builder.registerPipelineParsingCallback([&builder](StringRef name, ModulePassManager& passes,
                                                     ArrayRef<PassBuilder::PipelineElement>) {
    if (name == "lockstep") passes.addPass(LockstepPass(builder));
    return name == "lockstep";
  });
}

}  // namespace
}  // namespace hipthru::lockstep

extern "C" __attribute__((visibility("default"))) llvm::PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "lockstep", "1", hipthru::lockstep::Register};
}
