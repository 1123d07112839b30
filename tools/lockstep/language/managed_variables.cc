// __managed__, which clang's CUDA mode ignores. The prelude makes such a variable a __device__ one
// in a section of its own, by which it is found here.
//
// On the device it needs only PTX's attribute. On the host, CUDA's runtime learns its address when
// it loads the module, and writes that to a pointer that was registered for the purpose. So each
// use of `x` becomes a call of
//
//   void* x.address() {
//     if (x.pointer == nullptr) __cudaInitModule(x.module);
//     return x.pointer;
//   }
//
// which has the variable's linkage, so that other files reach it under -fgpu-rdc.

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ReplaceConstant.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include <vector>

#include "tools/lockstep/language/rewrites.h"

namespace hipthru::lockstep {
namespace {

// Both come before the program's own constructors, which may use the variables.
constexpr int kRegistrationPriority = 65533;
constexpr int kInitializerPriority = 65534;

std::vector<llvm::GlobalVariable*> ManagedVariables(llvm::Module& module) {
  std::vector<llvm::GlobalVariable*> variables;
  for (llvm::GlobalVariable& variable : module.globals()) {
    if (variable.getSection() == "hipthru_managed") variables.push_back(&variable);
  }
  return variables;
}

llvm::CallInst* Registration(llvm::GlobalVariable& variable) {
  for (llvm::User* user : variable.users()) {
    auto* const call = llvm::dyn_cast<llvm::CallInst>(user);
    if (call != nullptr && call->getCalledOperand()->getName() == "__cudaRegisterVar") return call;
  }
  return nullptr;
}

void FindHolders(llvm::Constant& value, llvm::SetVector<llvm::GlobalVariable*>& holders) {
  for (llvm::User* user : value.users()) {
    if (auto* const holder = llvm::dyn_cast<llvm::GlobalVariable>(user)) {
      if (!holder->getName().starts_with("llvm.")) holders.insert(holder);
    } else if (auto* const constant = llvm::dyn_cast<llvm::Constant>(user)) {
      FindHolders(*constant, holders);
    }
  }
}

// The address is no constant, so a variable that starts out holding it is set by a constructor.
void InitializeHoldersAtStart(llvm::GlobalVariable& variable) {
  llvm::SetVector<llvm::GlobalVariable*> holders;
  FindHolders(variable, holders);
  if (holders.empty()) return;
  llvm::Module& host = *variable.getParent();
  llvm::IRBuilder<> builder(host.getContext());
  auto* const constructor = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), false), llvm::GlobalValue::InternalLinkage,
      variable.getName() + ".holders", host);
  builder.SetInsertPoint(llvm::BasicBlock::Create(host.getContext(), "", constructor));
  for (llvm::GlobalVariable* holder : holders) {
    builder.CreateAlignedStore(holder->getInitializer(), holder, holder->getAlign());
    holder->setInitializer(llvm::Constant::getNullValue(holder->getValueType()));
    holder->setConstant(false);
  }
  builder.CreateRetVoid();
  llvm::appendToGlobalCtors(host, constructor, kInitializerPriority);
}

llvm::GlobalVariable* NewPointer(llvm::Module& host, const llvm::Twine& name) {
  auto* const type = llvm::PointerType::getUnqual(host.getContext());
  return new llvm::GlobalVariable(host, type, false, llvm::GlobalValue::InternalLinkage,
                                  llvm::ConstantPointerNull::get(type), name);
}

// Registers the variable as managed, and gives `address` its body.
void DefineAddress(llvm::Function& address, llvm::CallInst& registration, llvm::StringRef name) {
  llvm::Module& host = *address.getParent();
  llvm::GlobalVariable* const pointer = NewPointer(host, name + ".pointer");
  llvm::GlobalVariable* const module = NewPointer(host, name + ".module");

  llvm::IRBuilder<> builder(&registration);
  builder.CreateStore(registration.getArgOperand(0), module);
  registration.setArgOperand(1, pointer);
  registration.setCalledFunction(
      host.getOrInsertFunction("__cudaRegisterManagedVar", registration.getFunctionType()));

  const auto block = [&] { return llvm::BasicBlock::Create(host.getContext(), "", &address); };
  const auto return_if_known = [&] {
    llvm::BasicBlock* const known = block();
    llvm::BasicBlock* const unknown = block();
    llvm::Value* const value = builder.CreateLoad(builder.getPtrTy(), pointer);
    builder.CreateCondBr(builder.CreateIsNotNull(value), known, unknown);
    builder.SetInsertPoint(known);
    builder.CreateRet(value);
    builder.SetInsertPoint(unknown);
  };
  builder.SetInsertPoint(block());
  builder.SetCurrentDebugLocation({});
  return_if_known();
  builder.CreateCall(
      host.getOrInsertFunction("__cudaInitModule", builder.getInt8Ty(), builder.getPtrTy()),
      builder.CreateLoad(builder.getPtrTy(), module));
  return_if_known();
  builder.CreateCall(
      host.getOrInsertFunction("errx", builder.getVoidTy(), builder.getInt32Ty(),
                               builder.getPtrTy()),
      {builder.getInt32(1),
       builder.CreateGlobalString("a __managed__ variable needs a GPU that can load its code")});
  builder.CreateUnreachable();
}

void Redirect(llvm::GlobalVariable& variable) {
  llvm::Module& host = *variable.getParent();
  llvm::removeFromUsedLists(host, [&](const llvm::Constant* used) { return used == &variable; });
  variable.removeDeadConstantUsers();
  llvm::CallInst* const registration = Registration(variable);

  // The device's side may have dropped a variable that the host never uses.
  if (registration != nullptr && variable.hasLocalLinkage() && variable.hasOneUse()) {
    registration->eraseFromParent();
    return;
  }
  // With --cuda-host-only there is no device code to register, and the variable stays the host's.
  if (registration == nullptr && !variable.isDeclaration()) return;

  auto* const address =
      llvm::Function::Create(llvm::FunctionType::get(variable.getType(), false),
                             variable.getLinkage(), variable.getName() + ".address", host);
  address->setVisibility(variable.getVisibility());
  address->setDoesNotThrow();
  if (registration != nullptr) DefineAddress(*address, *registration, variable.getName());

  InitializeHoldersAtStart(variable);
  llvm::convertUsersOfConstantsToInstructions({&variable});
  while (!variable.use_empty()) {
    llvm::Use& use = *variable.use_begin();
    auto* const user = llvm::cast<llvm::Instruction>(use.getUser());
    if (auto* const phi = llvm::dyn_cast<llvm::PHINode>(user)) {
      llvm::BasicBlock* const from = phi->getIncomingBlock(use);
      phi->setIncomingValueForBlock(from,
                                    llvm::IRBuilder<>(from->getTerminator()).CreateCall(address));
    } else {
      use.set(llvm::IRBuilder<>(user).CreateCall(address));
    }
  }
  variable.eraseFromParent();
}

void RegisterEarly(llvm::Module& host) {
  llvm::transformGlobalCtors(host, [](llvm::Constant* entry) -> llvm::Constant* {
    llvm::Constant* const function = entry->getAggregateElement(1);
    if (function->getName() != "__cuda_module_ctor") return entry;
    return llvm::ConstantStruct::get(
        llvm::cast<llvm::StructType>(entry->getType()),
        {llvm::ConstantInt::get(entry->getAggregateElement(0U)->getType(), kRegistrationPriority),
         function, entry->getAggregateElement(2)});
  });
}

}  // namespace

bool MarkManagedVariables(llvm::Module& device) {
  const std::vector<llvm::GlobalVariable*> variables = ManagedVariables(device);
  llvm::IRBuilder<> builder(device.getContext());
  for (llvm::GlobalVariable* variable : variables) {
    variable->setSection("");
    device.getOrInsertNamedMetadata("nvvm.annotations")
        ->addOperand(llvm::MDNode::get(device.getContext(),
                                       {llvm::ConstantAsMetadata::get(variable),
                                        llvm::MDString::get(device.getContext(), "managed"),
                                        llvm::ConstantAsMetadata::get(builder.getInt32(1))}));
  }
  return !variables.empty();
}

bool RedirectManagedVariables(llvm::Module& host) {
  const std::vector<llvm::GlobalVariable*> variables = ManagedVariables(host);
  if (variables.empty()) return false;
  RegisterEarly(host);
  for (llvm::GlobalVariable* variable : variables) Redirect(*variable);
  return true;
}

}  // namespace hipthru::lockstep
