#include "tools/hipify_check/miscompiled.h"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "lib/common/text.h"
#include "tools/hipify_check/constructs.h"

namespace hipthru::hipify_check {
namespace {

using Names = std::set<std::string_view>;

// What follows a word such as __device__ or constexpr.
struct Declaration {
  std::size_t name = 0;
  std::size_t body = 0;  // A function's `{`, or 0 for anything else.
  std::size_t end = 0;   // The last token that was read.
  bool is_array = false;
};

std::size_t ClosingBrace(const Source& source, std::size_t open) {
  std::size_t i = open;
  for (int depth = 0; i < source.size(); ++i) {
    depth += source[i].Is("{") - source[i].Is("}");
    if (depth == 0) break;
  }
  return i;
}

Declaration ReadDeclaration(const Source& source, std::size_t i) {
  Declaration found;
  bool is_function = false;
  int depth = 0;
  for (; i < source.size() && source[i].kind != Kind::kDirectiveEnd; ++i) {
    const Token token = source[i];
    const bool ends = token.Is(";") || token.Is("{") ||
                      (token.Is("=") && !is_function && source.Spelling(i - 1) != "operator");
    if (depth == 0 && ends) break;
    if (depth == 0 && !is_function && token.kind == Kind::kIdentifier) found.name = i;
    if (depth == 0 && !is_function && token.Is("[")) found.is_array = true;
    if (token.Is("(")) is_function = true;
    if (source.Spelling(i) == "array") found.is_array = true;
    depth += (token.Is("(") || token.Is("[")) - (token.Is(")") || token.Is("]"));
  }
  if (is_function) found.is_array = false;
  if (is_function && source[i].Is("{")) found.body = std::exchange(i, ClosingBrace(source, i));
  found.end = i;
  return found;
}

bool IsStdComplex(const Source& source, std::size_t i) {
  return source.Spelling(i) == "complex" && source[i - 1].Is("::") &&
         source.Spelling(i - 2) == "std" && !source[i - 3].Is("::");
}

class Finder {
 public:
  explicit Finder(const Source& source) : source_(source) {}

  std::vector<Finding> Find(const std::vector<std::size_t>& device_marks) && {
    ReadHostDeclarations();
    std::size_t read = 0;
    for (const std::size_t mark : device_marks) {
      if (mark < read) continue;
      const Declaration function = ReadDeclaration(source_, mark);
      read = function.end;
      if (function.body != 0) pending_.emplace_back(mark, function.end);
    }
    while (!pending_.empty()) {
      const auto [begin, end] = pending_.back();
      pending_.pop_back();
      for (std::size_t i = begin; i < end; ++i) {
        if (source_[i].kind == Kind::kIdentifier) CheckName(i);
      }
    }
    return std::move(findings_);
  }

 private:
  void ReadHostDeclarations() {
    for (std::size_t i = 0; i < source_.size(); ++i) {
      if (source_[i].kind != Kind::kIdentifier) continue;
      const std::string_view word = source_.Spelling(i);
      if (word == "__global__" || word == "__device__" || word == "__constant__") {
        i = ReadDeclaration(source_, i).end;
      } else if (word == "constexpr" && source_.Spelling(i - 1) != "if") {
        i = ReadConstexpr(i);
      } else if (IsStdComplex(source_, i) && source_[i - 3].Is("=")) {
        complex_types_.insert(source_.Spelling(i - 4));
      } else if (IsStdComplex(source_, i) && source_.Spelling(i - 3) == "typedef") {
        complex_types_.insert(source_.Spelling(i + 4));
      }
    }
  }

  // Returns its last token.
  std::size_t ReadConstexpr(std::size_t i) {
    const Declaration found = ReadDeclaration(source_, i);
    const std::string_view after = source_.Spelling(i + 1);
    if (after == "__device__" || after == "__constant__" || after == "__host__") return found.end;
    if (found.is_array) tables_.insert(source_.Spelling(found.name));
    if (found.body != 0) functions_.emplace(source_.Spelling(found.name), found);
    return found.end;
  }

  // Token `i` is a name in code that a kernel may run. Each name is reported once.
  void CheckName(std::size_t i) {
    const std::string_view name = source_.Spelling(i);
    const auto [first, last] = functions_.equal_range(name);
    for (auto called = first; called != last; ++called)
      pending_.emplace_back(called->second.body, called->second.end);
    functions_.erase(first, last);

    if (IsReadAtRunTime(i) && tables_.erase(name) != 0) {
      findings_.push_back(At(source_, i, kMiscompiled,
                             "nvcc has no constexpr table '" + std::string(name) +
                                 "' on the GPU unless it is marked __device__"));
    }
    if ((IsStdComplex(source_, i) || complex_types_.count(name) != 0) &&
        !std::exchange(has_complex_, true)) {
      findings_.push_back(At(source_, i, kMiscompiled,
                             "with hipcc, a kernel's std::complex has arithmetic only from "
                             "-std=c++20 on, and never abs, exp and their kin"));
    }
  }

  // By convention an index such as 2, N or kLast is a constant, which nvcc may be able to fold.
  bool IsReadAtRunTime(std::size_t i) const {
    const std::string_view index = source_.Spelling(i + 2);
    const bool is_constant =
        index.size() > 1 && index[0] == 'k' && index[1] >= 'A' && index[1] <= 'Z';
    return source_[i + 1].Is("[") && !source_[i - 1].Is(".") && !source_[i - 1].Is("->") &&
           source_[i + 2].kind == Kind::kIdentifier && index[0] >= 'a' && !is_constant;
  }

  const Source& source_;
  Names tables_;
  Names complex_types_;
  std::multimap<std::string_view, Declaration> functions_;    // Constexpr, and not yet called.
  std::vector<std::pair<std::size_t, std::size_t>> pending_;  // Ranges of tokens to check.
  bool has_complex_ = false;
  std::vector<Finding> findings_;
};

}  // namespace

bool ForbidsContraction(const Source& source, std::size_t i) {
  std::string words;
  for (++i; i < source.size() && source[i].kind != Kind::kDirectiveEnd; ++i)
    words += source.Spelling(i);
  return words == "STDCFP_CONTRACTOFF" ||
         (tools::StartsWith(words, "clangfp") && tools::Holds(words, "contract(off)"));
}

std::vector<Finding> FindMiscompiled(const Source& source,
                                     const std::vector<std::size_t>& device_marks,
                                     const std::vector<std::size_t>& pragmas) {
  if (device_marks.empty()) return {};
  const bool has_candidates =
      tools::Holds(source.text(), "constexpr") || tools::Holds(source.text(), "complex");
  std::vector<Finding> findings;
  if (has_candidates) findings = Finder(source).Find(device_marks);
  for (const std::size_t pragma : pragmas) {
    findings.push_back(At(source, pragma, kMiscompiled,
                          "nvcc ignores this pragma in kernels, and heeds only -ffp-contract=off"));
  }
  return findings;
}

}  // namespace hipthru::hipify_check
