// CUDA's printf knows only the length modifiers h, l and ll. Given another, it prints the
// specification as text and misreads every later argument. Where the format is a constant:
//
//   %zu, %td, %jd   become %lu and %ld, which are as wide
//   %Lf, %F         become %f, since a kernel's long double is a double
//   %hhd, %hhu      become %d and %u, and the argument is narrowed in printf's buffer

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include <string>
#include <vector>

#include "tools/lockstep/language/rewrites.h"

namespace hipthru::lockstep {
namespace {

// An int in the buffer that is to be printed as a char.
struct NarrowArgument {
  uint64_t offset;
  bool is_signed;
};

struct Format {
  std::string text;
  std::vector<NarrowArgument> narrow_arguments;
};

// Removes from the front of `text` all that is made of `characters`.
llvm::StringRef Take(llvm::StringRef& text, llvm::StringRef characters) {
  const llvm::StringRef taken = text.take_front(text.find_first_not_of(characters));
  text = text.drop_front(taken.size());
  return taken;
}

Format Translate(llvm::StringRef rest) {
  Format format;
  uint64_t offset = 0;  // The buffer holds the promoted arguments, each at its own alignment.
  while (rest.contains('%')) {
    const size_t literal = rest.find('%') + 1;
    format.text += rest.take_front(literal);
    rest = rest.drop_front(literal);

    const llvm::StringRef layout = Take(rest, "-+ #0123456789.*");
    llvm::StringRef length = Take(rest, "hlzjtL");
    const char conversion = rest.empty() ? '\0' : rest.front();
    const bool is_integer = llvm::StringRef("diouxX").contains(conversion);
    offset += 4 * layout.count('*');

    if (is_integer && length == "hh") {
      format.narrow_arguments.push_back({offset, conversion == 'd' || conversion == 'i'});
      length = "";
    } else if (is_integer && (length == "z" || length == "t" || length == "j")) {
      length = "l";
    } else if (!is_integer && length == "L") {
      length = "";
    }
    format.text += (layout + length).str();
    if (rest.empty()) break;
    format.text += conversion == 'F' ? 'f' : conversion;
    rest = rest.drop_front();

    if (conversion == '%') continue;
    const bool is_int = conversion == 'c' || (is_integer && !length.starts_with("l"));
    offset = is_int ? offset + 4 : llvm::alignTo(offset, 8) + 8;
  }
  format.text += rest;
  return format;
}

bool RewriteFormat(llvm::CallBase& call) {
  llvm::StringRef original;
  if (!llvm::getConstantStringInfo(call.getArgOperand(0)->stripPointerCasts(), original)) {
    return false;
  }
  const Format format = Translate(original);
  if (format.text == original) return false;

  llvm::IRBuilder<> builder(&call);
  call.setArgOperand(0, builder.CreateGlobalString(format.text, "format"));
  for (const NarrowArgument& argument : format.narrow_arguments) {
    llvm::Value* const slot =
        builder.CreatePtrAdd(call.getArgOperand(1), builder.getInt64(argument.offset));
    llvm::Value* const narrow =
        builder.CreateTrunc(builder.CreateLoad(builder.getInt32Ty(), slot), builder.getInt8Ty());
    builder.CreateStore(builder.CreateIntCast(narrow, builder.getInt32Ty(), argument.is_signed),
                        slot);
  }
  return true;
}

}  // namespace

bool RewritePrintfFormats(llvm::Module& device) {
  llvm::Function* const vprintf = device.getFunction("vprintf");
  if (vprintf == nullptr) return false;
  bool changed = false;
  for (llvm::User* user : vprintf->users()) {
    auto* const call = llvm::dyn_cast<llvm::CallBase>(user);
    if (call != nullptr && call->getCalledOperand() == vprintf) changed |= RewriteFormat(*call);
  }
  return changed;
}

}  // namespace hipthru::lockstep
