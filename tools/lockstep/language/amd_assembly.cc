// AMD assembly is an error that says so, if a kernel still holds it after optimisation. Two kinds
// of statement, which otherwise portable programs have, are translated first:
//
//   asm("" : "+v"(x))                          only steers AMD's compiler, and leaves x as it is
//   asm("v_dot2_f32_f16 %0, %1, %2, %0" ...)   is __builtin_amdgcn_fdot2 by another name
//
// The front-end plug-in has turned AMD's register constraints into "rl".

#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/Support/Regex.h>

#include <string>
#include <vector>

#include "tools/lockstep/language/every.h"
#include "tools/lockstep/language/rewrites.h"

namespace hipthru::lockstep {
namespace {

bool HasAmdRegisters(const llvm::InlineAsm& assembly) {
  return assembly.getConstraintString().contains("rl");
}

// What each operand holds as the statement begins: null for one that is only written or in memory.
std::vector<llvm::Value*> OperandValues(llvm::CallInst& call, const llvm::InlineAsm& assembly) {
  std::vector<llvm::Value*> values;
  const llvm::InlineAsm::ConstraintInfoVector constraints = assembly.ParseConstraints();
  unsigned next_argument = 0;
  for (const auto& constraint : constraints) {
    llvm::Value* const argument =
        constraint.hasArg() ? call.getArgOperand(next_argument++) : nullptr;
    values.push_back(constraint.isIndirect ? nullptr : argument);
  }
  for (size_t i = 0; i < constraints.size(); ++i) {
    if (constraints[i].hasMatchingInput()) values[i] = values[constraints[i].MatchingInput];
  }
  return values;
}

// The outputs of a statement that does nothing, or null.
llvm::Value* Unchanged(llvm::CallInst& call, const std::vector<llvm::Value*>& operands) {
  auto* const several = llvm::dyn_cast<llvm::StructType>(call.getType());
  llvm::Value* result = llvm::PoisonValue::get(call.getType());
  for (unsigned i = 0; i < (several == nullptr ? 1 : several->getNumElements()); ++i) {
    const llvm::Type* const type = several == nullptr ? call.getType() : several->getElementType(i);
    if (operands[i] == nullptr || operands[i]->getType() != type) return nullptr;
    result = several == nullptr
                 ? operands[i]
                 : llvm::IRBuilder<>(&call).CreateInsertValue(result, operands[i], i);
  }
  return result;
}

// The result of a lone v_dot2_f32_f16, or null.
llvm::Value* DotProduct(llvm::CallInst& call, llvm::StringRef text,
                        const std::vector<llvm::Value*>& operands) {
  llvm::SmallVector<llvm::StringRef, 4> groups;
  const llvm::Regex dot(R"(^v_dot2_f32_f16 +\$0, *\$([0-9]), *\$([0-9]), *\$([0-9])$)");
  if (!dot.match(text, &groups) || !call.getType()->isFloatTy()) return nullptr;
  std::vector<llvm::Value*> sources;
  for (const llvm::StringRef number : llvm::drop_begin(groups)) {
    llvm::Value* const source = operands[number[0] - '0'];
    if (source == nullptr || source->getType()->getPrimitiveSizeInBits() != 32) return nullptr;
    sources.push_back(source);
  }

  llvm::IRBuilder<> builder(&call);
  const auto half_of = [&](llvm::Value* pair, uint64_t index) {
    pair = builder.CreateBitCast(pair, llvm::FixedVectorType::get(builder.getHalfTy(), 2));
    return builder.CreateFPExt(builder.CreateExtractElement(pair, index), builder.getFloatTy());
  };
  llvm::Value* sum = builder.CreateBitCast(sources[2], builder.getFloatTy());
  for (const uint64_t i : {0, 1}) {
    sum = builder.CreateFMA(half_of(sources[0], i), half_of(sources[1], i), sum);
  }
  return sum;
}

}  // namespace

bool TranslateAmdAssembly(llvm::Module& device) {
  bool changed = false;
  for (llvm::CallInst* call : Every<llvm::CallInst>(device)) {
    const auto* const assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand());
    if (assembly == nullptr || !HasAmdRegisters(*assembly)) continue;
    const llvm::StringRef text = assembly->getAsmString().trim();
    const std::vector<llvm::Value*> operands = OperandValues(*call, *assembly);

    if (!text.empty() || !call->getType()->isVoidTy()) {
      llvm::Value* const result =
          text.empty() ? Unchanged(*call, operands) : DotProduct(*call, text, operands);
      if (result == nullptr) continue;
      call->replaceAllUsesWith(result);
    }
    if (assembly->getConstraintString().contains("~{memory}")) {
      llvm::IRBuilder<>(call).CreateFence(llvm::AtomicOrdering::SequentiallyConsistent,
                                          llvm::SyncScope::SingleThread);
    }
    call->eraseFromParent();
    changed = true;
  }
  return changed;
}

bool RefuseAmdAssembly(llvm::Module& device) {
  const llvm::Regex amd_instruction(
      "^[ \t]*((s|v|ds|buffer|global|flat|scratch|image)_[a-z0-9_]+)([ \t;]|$)",
      llvm::Regex::Newline);
  bool changed = false;
  for (llvm::CallInst* call : Every<llvm::CallInst>(device)) {
    const auto* const assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand());
    if (assembly == nullptr) continue;
    llvm::SmallVector<llvm::StringRef, 4> groups;
    const bool is_named = amd_instruction.match(assembly->getAsmString(), &groups);
    if (!is_named && !HasAmdRegisters(*assembly)) continue;

    const std::string what = is_named ? "'" + groups[1].str() + "'" : "this";
    device.getContext().diagnose(llvm::DiagnosticInfoInlineAsm(
        *call, what + " is AMD assembly, which an NVIDIA GPU cannot run; use the program's "
                      "portable code or a __builtin_amdgcn function"));
    // The back end runs even after an error.
    if (!call->getType()->isVoidTy()) {
      call->replaceAllUsesWith(llvm::PoisonValue::get(call->getType()));
    }
    call->eraseFromParent();
    changed = true;
  }
  return changed;
}

}  // namespace hipthru::lockstep
