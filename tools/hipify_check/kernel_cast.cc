#include "tools/hipify_check/kernel_cast.h"

#include <set>
#include <string>

#include "lib/common/text.h"
#include "tools/hipify_check/constructs.h"
#include "tools/hipify_check/syntax.h"

namespace hipthru::hipify_check {
namespace {

using tools::StartsWith;

const KernelTaker* FindTaker(std::string_view function) {
  if (!StartsWith(function, "hip") && !StartsWith(function, "cuda")) return nullptr;
  function.remove_prefix(function[0] == 'h' ? 3 : 4);
  for (const KernelTaker& taker : kKernelTakers) {
    if (taker.name == function) return &taker;
  }
  return nullptr;
}

// What the file says of the names that may be such an argument.
struct Declarations {
  std::set<std::string_view> functions;  // Those that return void, as kernels do.
  std::set<std::string_view> pointers;   // To void.
};

Declarations ReadDeclarations(const Source& source) {
  Declarations found;
  for (std::size_t i = 0; i < source.size(); ++i) {
    if (source[i].kind != Kind::kIdentifier || source.Spelling(i) != "void") continue;
    std::size_t name = i + 1;
    if (source.Spelling(name) == "__global__") ++name;
    if (source.Spelling(name) == "__launch_bounds__") {
      const std::vector<std::size_t> bounds = CallDelimiters(source, name);
      if (!bounds.empty()) name = bounds.back() + 1;
    }
    if (source[name + 1].Is("(")) found.functions.insert(source.Spelling(name));
    if (source[i + 1].Is("*")) found.pointers.insert(source.Spelling(i + 2));
  }
  return found;
}

}  // namespace

bool TakesKernel(std::string_view function) { return FindTaker(function) != nullptr; }

std::vector<Finding> FindMissingCasts(const Source& source, const std::vector<std::size_t>& calls) {
  std::vector<Finding> findings;
  if (calls.empty()) return findings;
  const Declarations declared = ReadDeclarations(source);
  for (const std::size_t call : calls) {
    const std::string_view function = source.Spelling(call);
    const std::vector<std::size_t> delimiters = CallDelimiters(source, call);
    const std::size_t argument = FindTaker(function)->argument;
    if (argument + 1 >= delimiters.size() || IsDefinition(source, call) ||
        source.Spelling(call - 1) == "define") {
      continue;
    }
    // The argument must be no more than [&] [scope::] name [<...>].
    const std::size_t first = delimiters[argument] + 1;
    std::size_t last = first + source[first].Is("&");
    while (source[last + 1].Is("::")) last += 2;
    const std::string_view name = source.Spelling(last);
    const bool is_template = source[last + 1].Is("<") && !tools::EndsWith(name, "_cast");
    if (source[last].kind != Kind::kIdentifier || name == "nullptr" || name == "NULL" ||
        (!is_template && last + 1 != delimiters[argument + 1])) {
      continue;
    }
    // HIP code is taken to be right unless the name is plainly a kernel's.
    const bool is_kernel =
        is_template || source[first].Is("&") || declared.functions.count(name) != 0;
    if (!is_kernel && (function[0] == 'h' || declared.pointers.count(name) != 0)) continue;
    Finding& finding =
        findings.emplace_back(At(source, first, kKernelCast,
                                 "AMD does not convert kernel '" + std::string(name) + "' here"));
    finding.name = name;
    finding.size = 0;
    finding.replacement = "(const void*)";
  }
  return findings;
}

}  // namespace hipthru::hipify_check
