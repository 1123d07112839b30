// What LLVM's back end for AMD takes, and the one for NVIDIA fails on or gets wrong.

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

#include <vector>

#include "tools/lockstep/language/every.h"
#include "tools/lockstep/language/rewrites.h"
#include "tools/lockstep/operations.h"

namespace hipthru::lockstep {
namespace {

// The function of libdevice for an intrinsic on floats or halves, such as __nv_expf for llvm.exp.
llvm::Function* LibraryFunction(llvm::IntrinsicInst& call) {
  const llvm::Type* const element = call.getType()->getScalarType();
  if (!element->isFloatTy() && !element->is16bitFPTy()) return nullptr;
  switch (call.getIntrinsicID()) {
    case llvm::Intrinsic::cos:
    case llvm::Intrinsic::exp:
    case llvm::Intrinsic::exp10:
    case llvm::Intrinsic::log:
    case llvm::Intrinsic::log10:
    case llvm::Intrinsic::log2:
    case llvm::Intrinsic::pow:
    case llvm::Intrinsic::sin: {
      const llvm::StringRef name = llvm::Intrinsic::getBaseName(call.getIntrinsicID());
      return call.getModule()->getFunction(("__nv_" + name.split('.').second + "f").str());
    }
    default: return nullptr;
  }
}

// `function` of the call's arguments, element by element if they are vectors.
llvm::Value* CallOnElements(llvm::Function& function, llvm::IntrinsicInst& call) {
  llvm::IRBuilder<> builder(&call);
  const auto* const vector = llvm::dyn_cast<llvm::FixedVectorType>(call.getType());
  llvm::Value* result = llvm::PoisonValue::get(call.getType());
  for (unsigned i = 0; i < (vector == nullptr ? 1 : vector->getNumElements()); ++i) {
    std::vector<llvm::Value*> arguments;
    for (llvm::Value* argument : call.args()) {
      if (vector != nullptr) argument = builder.CreateExtractElement(argument, i);
      arguments.push_back(builder.CreateFPExt(argument, builder.getFloatTy()));
    }
    llvm::Value* const element = builder.CreateFPTrunc(builder.CreateCall(&function, arguments),
                                                       call.getType()->getScalarType());
    result = vector == nullptr ? element : builder.CreateInsertElement(result, element, i);
  }
  return result;
}

}  // namespace

// __builtin_expf and its kin become intrinsics for which NVIDIA has no instruction. clang links
// only the parts of libdevice that are called, so a function of the prelude's calls all that may be
// needed.
bool CallMathLibrary(llvm::Module& device) {
  llvm::Function* const caller = device.getFunction("__hipthru_math_library");
  if (caller == nullptr) return false;
  for (llvm::IntrinsicInst* call : Every<llvm::IntrinsicInst>(device)) {
    if (llvm::Function* const function = LibraryFunction(*call)) {
      call->replaceAllUsesWith(CallOnElements(*function, *call));
      call->eraseFromParent();
    }
  }
  Remove(*caller);
  return true;
}

// The table of an abstract class points at these, which no library for NVIDIA defines.
bool DefineVirtualTraps(llvm::Module& device) {
  bool changed = false;
  for (const char* name : {"__cxa_pure_virtual", "__cxa_deleted_virtual"}) {
    llvm::Function* const function = device.getFunction(name);
    if (function == nullptr || !function->isDeclaration()) continue;
    llvm::IRBuilder<> builder(llvm::BasicBlock::Create(device.getContext(), "", function));
    builder.CreateIntrinsic(llvm::Intrinsic::trap, {});
    builder.CreateUnreachable();
    function->setLinkage(llvm::GlobalValue::InternalLinkage);
    changed = true;
  }
  return changed;
}

// Under -fgpu-rdc, clang lists the kernels of other files that the host launches, but declares them
// as plain functions. nvlink refuses the two declarations.
bool DeclareExternalKernels(llvm::Module& device) {
  llvm::GlobalVariable* const list = device.getNamedGlobal("__clang_gpu_used_external");
  if (list == nullptr) return false;
  for (llvm::Value* entry : list->getInitializer()->operands()) {
    if (auto* const kernel = llvm::dyn_cast<llvm::Function>(entry->stripPointerCasts())) {
      kernel->setCallingConv(llvm::CallingConv::PTX_Kernel);
    }
  }
  return true;
}

// atomicAdd and its kin are relaxed, but clang's CUDA header builds them, in functions such as
// __iAtomicAdd, on builtins that ask for sequential consistency. This runs before those are
// inlined.
bool RelaxCudaAtomics(llvm::Module& device) {
  const llvm::Regex wrapper("^_ZL[0-9]+__[a-z]+Atomic");
  const llvm::SyncScope::ID gpu = device.getContext().getOrInsertSyncScopeID("device");
  bool changed = false;
  for (llvm::AtomicRMWInst* update : Every<llvm::AtomicRMWInst>(device)) {
    if (!wrapper.match(update->getFunction()->getName())) continue;
    update->setOrdering(llvm::AtomicOrdering::Monotonic);
    changed = true;
  }
  for (llvm::AtomicCmpXchgInst* swap : Every<llvm::AtomicCmpXchgInst>(device)) {
    if (!wrapper.match(swap->getFunction()->getName())) continue;
    swap->setSuccessOrdering(llvm::AtomicOrdering::Monotonic);
    swap->setFailureOrdering(llvm::AtomicOrdering::Monotonic);
    swap->setSyncScopeID(gpu);
    changed = true;
  }
  return changed;
}

// The back end makes every atomicrmw relaxed, whatever its order, and has no fence for one thread.
bool FenceOrderedAtomics(llvm::Module& device) {
  bool changed = false;
  for (llvm::AtomicRMWInst* update : Every<llvm::AtomicRMWInst>(device)) {
    const llvm::AtomicOrdering order = update->getOrdering();
    if (order == llvm::AtomicOrdering::Monotonic) continue;
    llvm::IRBuilder<> builder(update);
    if (llvm::isReleaseOrStronger(order)) builder.CreateFence(order, update->getSyncScopeID());
    builder.SetInsertPoint(update->getNextNode());
    if (llvm::isAcquireOrStronger(order)) {
      builder.CreateFence(llvm::AtomicOrdering::Acquire, update->getSyncScopeID());
    }
    update->setOrdering(llvm::AtomicOrdering::Monotonic);
    changed = true;
  }
  for (llvm::FenceInst* fence : Every<llvm::FenceInst>(device)) {
    if (fence->getSyncScopeID() != llvm::SyncScope::SingleThread) continue;
    llvm::IRBuilder<> builder(fence);
    builder.CreateCall(llvm::InlineAsm::get(llvm::FunctionType::get(builder.getVoidTy(), false), "",
                                            "~{memory}", /*hasSideEffects=*/true));
    fence->eraseFromParent();
    changed = true;
  }
  return changed;
}

// The back end moves a struct that a kernel takes by value into an address space of its own if it
// is only read. LLVM 22 then crashes on these uses of the struct's address, such as
// `&other == this`, but not on a conversion to an integer.
bool ConvertParameterAddresses(llvm::Module& device) {
  bool changed = false;
  for (llvm::Instruction* user : Every<llvm::Instruction>(device)) {
    if (!IsKernel(*user->getFunction()) ||
        !llvm::isa<llvm::ICmpInst, llvm::InsertElementInst>(user)) {
      continue;
    }
    for (llvm::Use& operand : user->operands()) {
      if (!operand->getType()->isPointerTy()) continue;
      auto* const parameter =
          llvm::dyn_cast<llvm::Argument>(llvm::getUnderlyingObject(operand, /*MaxLookup=*/0));
      if (parameter == nullptr || !parameter->hasByValAttr()) continue;
      if (parameter->onlyReadsMemory()) {  // Spares each thread a copy.
        parameter->addAttr(llvm::Attribute::get(device.getContext(), "nvvm.grid_constant"));
      }
      llvm::IRBuilder<> builder(user);
      operand = builder.CreateIntToPtr(builder.CreatePtrToInt(operand, builder.getInt64Ty()),
                                       operand->getType());
      changed = true;
    }
  }
  return changed;
}

// C++ leaves x % 0 undefined. AMD computes x - q * y, and so gives x, with which programs go on to
// index arrays. NVIDIA gives -1. Dividing by the type's extreme value instead gives x for every
// other x, and unlike a test of the result it can be done before a loop.
bool KeepDividendOfRemainderByZero(llvm::Module& device) {
  bool changed = false;
  for (llvm::BinaryOperator* remainder : Every<llvm::BinaryOperator>(device)) {
    const bool is_signed = remainder->getOpcode() == llvm::Instruction::SRem;
    if (!is_signed && remainder->getOpcode() != llvm::Instruction::URem) continue;
    llvm::Value* const divisor = remainder->getOperand(1);
    if (llvm::isa<llvm::Constant>(divisor)) continue;
    const unsigned bits = divisor->getType()->getScalarSizeInBits();
    llvm::Constant* const extreme =
        llvm::ConstantInt::get(divisor->getType(), is_signed ? llvm::APInt::getSignedMinValue(bits)
                                                             : llvm::APInt::getMaxValue(bits));
    llvm::IRBuilder<> builder(remainder);
    remainder->setOperand(1, builder.CreateSelect(builder.CreateIsNull(divisor), extreme, divisor));
    changed = true;
  }
  return changed;
}

}  // namespace hipthru::lockstep
