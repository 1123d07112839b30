// The rewrites behind RegisterLanguagePasses. Each returns whether it changed the module.

#ifndef HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_REWRITES_H_
#define HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_REWRITES_H_

namespace llvm {
class GlobalValue;
class Module;
}  // namespace llvm

namespace hipthru::lockstep {

// Removes a definition that was only there, marked as used, for a rewrite to read.
void Remove(llvm::GlobalValue& input);

// amd_assembly.cc
bool TranslateAmdAssembly(llvm::Module& device);
bool RefuseAmdAssembly(llvm::Module& device);

// managed_variables.cc
bool MarkManagedVariables(llvm::Module& device);
bool RedirectManagedVariables(llvm::Module& host);

// missing_instructions.cc
bool CallMathLibrary(llvm::Module& device);
bool DeclareExternalKernels(llvm::Module& device);
bool DefineVirtualTraps(llvm::Module& device);
bool RelaxCudaAtomics(llvm::Module& device);
bool FenceOrderedAtomics(llvm::Module& device);
bool KeepDividendOfRemainderByZero(llvm::Module& device);
bool ConvertParameterAddresses(llvm::Module& device);

// nan_comparisons.cc
bool AllowNans(llvm::Module& device);

// printf_formats.cc
bool RewritePrintfFormats(llvm::Module& device);

// shared_alignment.cc
bool AlignSharedVariables(llvm::Module& device);

}  // namespace hipthru::lockstep

#endif  // HIPTHRU_TOOLS_LOCKSTEP_LANGUAGE_REWRITES_H_
