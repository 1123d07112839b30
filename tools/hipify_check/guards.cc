// A condition is worked out once for each platform. What depends on a macro that we were not told
// of is unknown, and may go either way.

#include "tools/hipify_check/guards.h"

#include <charconv>
#include <optional>

#include "lib/common/text.h"

namespace hipthru::hipify_check {
namespace {

using tools::StartsWith;
using Value = std::optional<long long>;

struct Macro {
  std::string_view prefix;
  Platforms maybe;   // Where it can be defined.
  Platforms always;  // Where it is taken to be 1.
};

// The first that matches counts.
constexpr Macro kMacros[] = {
    {"__HIP_PLATFORM_NV", kNvidia, kNvidia},
    {"__CUDACC__", kNvidia, kNvidia},
    {"__NVCC__", kNvidia, kNvidia},
    {"__CUDACC_", kNvidia, 0},
    {"__CUDA_ARCH_", kNvidia, 0},
    {"__CUDA__", kNvidia, 0},
    {"__NVPTX__", kNvidia, 0},
    {"CUDA_VERSION", kNvidia, 0},
    {"CUDART_VERSION", kNvidia, 0},
    {"__HIP_PLATFORM_AMD__", kAmd, kAmd},
    {"__HIP_PLATFORM_HCC__", kAmd, kAmd},
    {"__HIP__", kAmd, kAmd},
    {"__HCC__", kAmd, 0},
    {"__AMDGCN_", kAmd, 0},
    {"__AMDGPU__", kAmd, 0},
    {"__amdgcn_", kAmd, 0},
    {"__builtin_amdgcn_", kAmd, 0},
    {"__gfx", kAmd, 0},
    {"__GFX", kAmd, 0},
    {"__HIPCC__", kNvidia | kAmd, kNvidia | kAmd},
};

const Macro* FindMacro(std::string_view name) {
  for (const Macro& macro : kMacros) {
    const bool is_family = StartsWith(macro.prefix, "__");
    if (is_family ? StartsWith(name, macro.prefix) : name == macro.prefix) return &macro;
  }
  return nullptr;
}

Value Number(std::string_view word) {
  word = word.substr(0, word.find_last_not_of("uUlL") + 1);
  const int base = StartsWith(word, "0x") ? 16 : StartsWith(word, "0") ? 8 : 10;
  if (base == 16) word.remove_prefix(2);
  long long number = 0;
  const auto parsed = std::from_chars(word.data(), word.data() + word.size(), number, base);
  return parsed.ptr == word.data() + word.size() && parsed.ec == std::errc() ? number : Value();
}

// The macros of a build for one platform.
struct Build {
  const Macros& given;
  Platforms platform;

  Value Defined(std::string_view name) const {
    const auto found = given.find(name);
    if (found != given.end()) return found->second.has_value();
    const Macro* macro = FindMacro(name);
    if (macro == nullptr) return {};
    if ((macro->always & platform) != 0) return 1;
    return (macro->maybe & platform) != 0 ? Value() : 0;
  }

  Value ValueOf(std::string_view word) const {
    const auto found = given.find(word);
    if (found != given.end()) return Number(found->second.value_or("0"));
    // A bare test of CUDA's version asks which toolkit, not which platform.
    if (StartsWith(word, "CUDA")) return {};
    return Number(word) ? Number(word) : Defined(word);
  }
};

Value Not(Value value) { return value ? Value(*value == 0) : value; }

int Precedence(Token token) {
  if (token.Is("||")) return 1;
  if (token.Is("&&")) return 2;
  if (token.Is("==") || token.Is("!=")) return 3;
  if (token.Is("<") || token.Is(">") || token.Is("<=") || token.Is(">=")) return 4;
  for (const char* arithmetic : {"+", "-", "*", "/", "%", "<<", ">>"}) {
    if (token.Is(arithmetic)) return 5;
  }
  return token.Is("&") || token.Is("|") || token.Is("^") ? 3 : 0;
}

Value Apply(Token operation, Value left, Value right) {
  if (operation.Is("&&") && (left == 0 || right == 0)) return 0;
  if (operation.Is("||") && (Not(left) == 0 || Not(right) == 0)) return 1;
  if (!left || !right) return {};
  switch (operation.mark) {
    case Mark("&&"): return 1;
    case Mark("||"): return 0;
    case Mark("=="): return *left == *right;
    case Mark("!="): return *left != *right;
    case Mark("<"): return *left < *right;
    case Mark(">"): return *left > *right;
    case Mark("<="): return *left <= *right;
    case Mark(">="): return *left >= *right;
    default: return {};  // Guards do no arithmetic.
  }
}

class Condition {
 public:
  Condition(const Source& source, std::size_t first, const Build& build)
      : source_(source), at_(first), build_(build) {}

  Value Evaluate() {
    const Value value = Binary(1, 0);
    return AtEnd() ? value : Value();
  }

 private:
  static constexpr int kDeepest = 200;

  bool AtEnd() const { return source_[at_].kind == Kind::kDirectiveEnd; }

  bool Skip(std::string_view punctuator) {
    const bool found = source_[at_].Is(punctuator);
    at_ += found;
    return found;
  }

  // The next token, with `and` and `or` as the punctuators that they stand for.
  Token Peek() const {
    Token token = source_[at_];
    if (source_.Spelling(at_) == "and") token.mark = Mark("&&");
    if (source_.Spelling(at_) == "or") token.mark = Mark("||");
    return token;
  }

  Value Binary(int lowest, int depth) {
    Value left = Unary(depth);
    for (Token operation = Peek(); Precedence(operation) >= lowest; operation = Peek()) {
      ++at_;
      left = Apply(operation, left, Binary(Precedence(operation) + 1, depth + 1));
    }
    return left;
  }

  Value Unary(int depth) {
    if (AtEnd() || depth > kDeepest) return {};
    if (Skip("(")) {
      const Value value = Binary(1, depth + 1);
      return Skip(")") ? value : Value();
    }
    const std::string_view word = source_.Spelling(at_++);
    if (word == "!" || word == "not") return Not(Unary(depth + 1));
    if (word == "defined" && !AtEnd() && !source_[at_].Is("(")) {
      return build_.Defined(source_.Spelling(at_++));
    }
    return source_[at_].Is("(") ? Call(word) : build_.ValueOf(word);
  }

  Value Call(std::string_view function) {
    const std::string_view argument = source_.Spelling(at_ + 1);
    std::size_t open = 0;
    do {
      open += source_[at_].Is("(");
      open -= source_[at_++].Is(")");
    } while (open > 0 && !AtEnd());
    if (function != "defined" && function != "__has_builtin") return {};
    return build_.Defined(argument);
  }

  const Source& source_;
  std::size_t at_;
  const Build& build_;
};

}  // namespace

bool IsPlatformMacro(std::string_view name) { return FindMacro(name) != nullptr; }

bool Guards::Read(const Source& source, std::size_t i) {
  std::string_view name = source.Spelling(i);
  if (name == "endif" && !levels_.empty()) {
    platforms_ = levels_.back().outside;
    levels_.pop_back();
    return true;
  }
  if (name == "if" || name == "ifdef" || name == "ifndef") {
    levels_.push_back({platforms_, platforms_});
  } else if (levels_.empty() || (name != "else" && !StartsWith(name, "elif"))) {
    return false;
  }
  if (StartsWith(name, "elif")) name.remove_prefix(2);

  platforms_ = levels_.back().left;
  for (const Platforms platform : {kNvidia, kAmd}) {
    const Build build{macros_, platform};
    Value taken = 1;
    if (name == "if") taken = Condition(source, i + 1, build).Evaluate();
    if (name == "ifdef") taken = build.Defined(source.Spelling(i + 1));
    if (name == "ifndef") taken = Not(build.Defined(source.Spelling(i + 1)));
    if (taken == 0) platforms_ &= ~platform;
    if (Not(taken) == 0) levels_.back().left &= ~platform;
  }
  return true;
}

}  // namespace hipthru::hipify_check
