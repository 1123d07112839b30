#include "tools/frontend/host_builtins.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringSwitch.h>

#include <string>

namespace hipthru::frontend {
namespace {

struct Builtin {
  const char* name;
  const char* signature;  // In the code of clang/Basic/Builtins.def, with the result first.
};

constexpr Builtin kAmdBuiltins[] = {
#define BUILTIN(name, signature, attributes) {#name, signature},
#include <clang/Basic/BuiltinsAMDGPU.def>
};

// Takes one type from the front of `code`, and spells it in C++.
std::string TakeType(llvm::StringRef& code) {
  const bool is_vector = code.consume_front("V"), is_extended = code.consume_front("E");
  unsigned length = 0;
  if (is_vector || is_extended) code.consumeInteger(10, length);
  const llvm::StringRef modifiers = code.take_front(code.find_first_not_of("SULWZ"));
  code = code.drop_front(modifiers.size());
  std::string type = modifiers.contains('U') ? "unsigned " : "";
  if (modifiers.contains('L') || modifiers.contains('W')) type += "long ";
  type += llvm::StringSwitch<const char*>(code.take_front())
              .Case("v", "void")
              .Case("b", "bool")
              .Case("c", "char")
              .Case("s", "short")
              .Case("f", "float")
              .Case("d", "double")
              .Case("h", "__fp16")
              .Case("x", "_Float16")
              .Case("y", "__bf16")
              .Default("int");
  code = code.drop_front();
  if (code.consume_front("*")) {
    code = code.ltrim("0123456789");  // The address space.
    return type + "*";
  }
  if (length == 0) return type;
  return type + " __attribute__((ext_vector_type(" + std::to_string(length) + ")))";
}

}  // namespace

void DeclareHostBuiltins(clang::Preprocessor& preprocessor, clang::SourceLocation place) {
  std::string text =
      "struct __amdgpu_named_workgroup_barrier_t { int __words[4]; };\n"
      "template <typename _Type> using __hipthru_result = _Type;\n";
  for (const Builtin& builtin : kAmdBuiltins) {
    if (preprocessor.isMacroDefined(builtin.name)) continue;
    llvm::StringRef signature = builtin.signature;
    const std::string result = TakeType(signature);
    // An ellipsis is the worst match for an argument. With no argument, only a pack loses the tie.
    text += "template <typename... _None> __attribute__((device)) __hipthru_result<" + result +
            "> " + builtin.name + (signature.empty() ? "(_None...);\n" : "(...);\n");
  }
  const clang::FileID file = preprocessor.getSourceManager().createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(text, "<amdgcn builtins>"), clang::SrcMgr::C_System,
      /*LoadedID=*/0, /*LoadedOffset=*/0, place);
  preprocessor.EnterSourceFile(file, nullptr, place);
}

}  // namespace hipthru::frontend
