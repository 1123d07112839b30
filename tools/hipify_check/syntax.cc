#include "tools/hipify_check/syntax.h"

#include <string_view>

#include "lib/common/text.h"

namespace hipthru::hipify_check {
namespace {

using tools::Contains;

constexpr std::string_view kTags[] = {"struct", "class", "union", "enum"};
constexpr std::string_view kBasicTypes[] = {"void", "bool", "int", "long", "float", "double"};

// Words after which a name is still being used, not declared.
constexpr std::string_view kLeadIns[] = {
    "return",  "else",   "case",     "do",     "throw",    "new",       "delete",    "sizeof",
    "const",   "static", "volatile", "extern", "inline",   "constexpr", "typedef",   "typename",
    "mutable", "friend", "virtual",  "using",  "operator", "public",    "private",   "protected",
    "and",     "or",     "not",      "bitor",  "bitand",   "co_return", "namespace", "register",
};

bool IsDirective(const Source& source, std::size_t i) {
  return source[i - 1].kind == Kind::kDirective;
}

// Whether token `i` can be the last word of a type.
bool EndsType(const Source& source, std::size_t i) {
  const std::string_view word = source.Spelling(i);
  if (source[i].kind != Kind::kIdentifier || IsDirective(source, i) || IsDirective(source, i - 1)) {
    return false;
  }
  return !Contains(kLeadIns, word) && !Contains(kTags, word) && word != "defined";
}

// `#define cudaFree(p) CHECK(cudaFree(p))` wraps CUDA's function, and does not replace it.
bool MacroNamesItself(const Source& source, std::size_t i) {
  for (std::size_t j = i + 1; source[j].kind != Kind::kDirectiveEnd; ++j) {
    if (source.Spelling(j) == source.Spelling(i)) return true;
  }
  return false;
}

bool IsFunctionDefinition(const Source& source, std::size_t i) {
  if (Contains(kBasicTypes, source.Spelling(i - 1)) && !IsDirective(source, i - 2)) return true;
  const Token before = source[i - 1];
  if (!EndsType(source, i - 1) && !before.Is("*") && !before.Is("&") && !before.Is(">") &&
      !before.Is("::")) {
    return false;
  }
  // A body must follow, since a macro without a semicolon can stand before a call.
  const std::vector<std::size_t> call = CallDelimiters(source, i);
  if (call.empty()) return false;
  const std::string_view after = source.Spelling(call.back() + 1);
  return after == "{" || after == "const" || after == "noexcept";
}

}  // namespace

std::vector<std::size_t> CallDelimiters(const Source& source, std::size_t i) {
  constexpr std::size_t kLongestCall = 300;
  if (!source[i + 1].Is("(")) return {};
  std::vector<std::size_t> delimiters = {i + 1};
  int depth = 0;
  for (std::size_t j = i + 2; j < i + kLongestCall; ++j) {
    const Token token = source[j];
    if (token.kind == Kind::kDirective || token.kind == Kind::kDirectiveEnd) break;
    if (depth == 0 && (token.Is(",") || token.Is(")"))) delimiters.push_back(j);
    if (depth == 0 && token.Is(")")) return delimiters;
    depth += token.Is("(") || token.Is("[") || token.Is("{");
    depth -= token.Is(")") || token.Is("]") || token.Is("}");
  }
  return {};
}

bool IsDefinition(const Source& source, std::size_t i) {
  const std::string_view before = source.Spelling(i - 1);
  const Token after = source[i + 1];
  if (IsDirective(source, i - 1)) return before == "define" && !MacroNamesItself(source, i);
  if (after.Is("(")) return IsFunctionDefinition(source, i);
  if (after.Is("{") || after.Is(":")) return Contains(kTags, before);
  if (after.Is("=")) {
    return before == "using" || before == "namespace" || before == "*" || EndsType(source, i - 1);
  }
  if (after.Is(";") && before == "}") return true;
  return (after.Is(";") || after.Is(",") || after.Is(")") || after.Is("[")) &&
         EndsType(source, i - 1);
}

bool IsQualified(const Source& source, std::size_t i) {
  return source[i - 1].Is("::") && EndsType(source, i - 2);
}

bool IsNamespaceUse(const Source& source, std::size_t i) {
  const std::size_t before = i - 1 - source[i - 1].Is("::");
  const std::size_t keyword = source[before].Is("=") ? before - 2 : before;
  return source[i + 1].Is(";") && source.Spelling(keyword) == "namespace";
}

}  // namespace hipthru::hipify_check
