#include "tools/hipcc/nvcc/lowered_code.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <utility>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Contains;
using Names = std::unordered_set<std::string_view>;

constexpr std::string_view kTypeWords[] = {
    "_Bool",  "__int128", "__nv_bool", "auto",     "char",   "const",    "double",
    "enum",   "extern",   "float",     "int",      "long",   "register", "short",
    "signed", "static",   "struct",    "unsigned", "union",  "void",     "volatile",
    "bool",   "char8_t",  "char16_t",  "char32_t", "wchar_t"};
constexpr std::string_view kStatementWords[] = {"asm",    "break",  "case",   "continue", "default",
                                                "do",     "else",   "for",    "goto",     "if",
                                                "return", "sizeof", "switch", "while"};
// A name after one of these is no function or variable.
constexpr std::string_view kLeadIns[] = {".", "->", "enum", "goto", "struct", "union"};

// The attribute of inline functions and templates.
constexpr std::string_view kInEveryFile = "nv_linkonce_odr";

bool IsWordCharacter(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

struct Token {
  std::string_view text;
  Place place;

  bool IsName() const {
    return IsWordCharacter(text[0]) && std::isdigit(static_cast<unsigned char>(text[0])) == 0;
  }
};

// The size of the token with which `rest` begins.
std::size_t TokenSize(std::string_view rest) {
  const char first = rest[0];
  std::size_t size = 1;
  if (first == '"' || first == '\'') {
    while (size < rest.size() && rest[size] != first) size += rest[size] == '\\' ? 2 : 1;
    return std::min(size + 1, rest.size());
  }
  if (!IsWordCharacter(first)) return tools::StartsWith(rest, "->") ? 2 : 1;
  const bool is_number = first >= '0' && first <= '9';
  while (size < rest.size() && (IsWordCharacter(rest[size]) || (is_number && rest[size] == '.')))
    ++size;
  return size;
}

// Without the other attributes, whose words would pass for names.
std::vector<Token> Tokenize(std::string_view text) {
  std::vector<Token> tokens;
  Place place;
  int attribute_depth = -1;
  while (!text.empty()) {
    std::string_view line = tools::TakeLine(text);
    if (ReadLineMarker(line, place)) continue;
    while (!line.empty() && line[0] != '#') {
      const std::string_view word = line.substr(0, TokenSize(line));
      line.remove_prefix(word.size());
      const bool is_prefix = IsWordCharacter(word[0]) && tools::HasAnyOf(line.substr(0, 1), "\"'");
      if (is_prefix) continue;  // Of a literal such as L"text".
      if (word == "__attribute__") {
        attribute_depth = 0;
      } else if (attribute_depth >= 0) {
        if (word == kInEveryFile) tokens.push_back({word, place});
        if (word == "(") ++attribute_depth;
        if (word == ")" && --attribute_depth <= 0) attribute_depth = -1;
      } else if (word != " " && word != "\t") {
        tokens.push_back({word, place});
      }
    }
    ++place.line;
  }
  return tokens;
}

class Reader {
 public:
  explicit Reader(std::string_view text) : tokens_(Tokenize(text)) {}

  LoweredCode Read() && {
    for (std::size_t i = 0; i < tokens_.size();) i = ReadDeclaration(i);
    return std::move(code_);
  }

 private:
  std::string_view At(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }

  // The index of the first of `ends` from `i` on that is outside any brackets opened from there.
  std::size_t Find(std::size_t i, std::string_view ends) const {
    for (int depth = 0; i < tokens_.size(); ++i) {
      const char c = tokens_[i].text[0];
      if (depth == 0 && ends.find(c) != std::string_view::npos) break;
      if (c == '(' || c == '{') ++depth;
      if (c == ')' || c == '}') --depth;
    }
    return i;
  }

  void AddNames(std::size_t begin, std::size_t end, Names& names) const {
    for (std::size_t i = begin; i < end; ++i) {
      if (tokens_[i].IsName()) names.insert(At(i));
    }
  }

  // Reads what begins at token `begin`, at file scope, and returns where the next begins.
  std::size_t ReadDeclaration(std::size_t begin) {
    const std::size_t head_end = Find(begin, ";={");
    if (At(head_end) == "{" && At(head_end - 1) == ")") return ReadFunction(begin, head_end);
    const std::size_t end = Find(head_end, ";");
    // The members of a struct are no names of the file's. The constants of an enum are.
    AddNames(begin, At(begin) == "enum" ? end : head_end, code_.declared);
    if (At(begin) == "typedef") AddNames(begin, end, types_);
    if (At(head_end) == "=") ReadVariable(begin, head_end, end);
    return end + 1;
  }

  void ReadVariable(std::size_t begin, std::size_t equals, std::size_t end) {
    for (std::size_t i = begin; i < equals; ++i) {
      if (!tokens_[i].IsName() || !tools::HasAnyOf(At(i + 1), "=[)")) continue;
      Definition& variable = code_.definitions.emplace_back();
      variable.name = At(i);
      variable.place = tokens_[i].place;
      variable.uses = Uses(equals, end, {});
      return;
    }
  }

  std::size_t ReadFunction(std::size_t begin, std::size_t open) {
    Definition function;
    function.is_exported = true;
    int depth = 0;
    for (std::size_t i = begin; i < open; ++i) {
      // Macros with arguments come before the name, and among the parameters. The name itself is
      // in brackets only if the function returns a pointer to another.
      depth += (At(i) == "(") - (At(i) == ")");
      if (tokens_[i].IsName() && At(i + 1) == "(" && !IsType(At(i)) &&
          (depth == 0 || (At(i - 1) == "*" && At(i - 2) == "("))) {
        function.name = At(i);
        function.place = tokens_[i].place;
      }
      if (At(i) == "__global__") function.is_kernel = true;
      if (At(i) == "static" || At(i) == kInEveryFile) function.is_exported = false;
    }
    Names parameters;
    AddNames(begin, open, parameters);
    parameters.erase(function.name);
    const std::size_t close = Find(open + 1, "}");
    function.uses = Uses(open, close, std::move(parameters));
    function.last_line = tokens_[close - 1].place.line;
    for (std::size_t i = open; i < close; ++i) {
      if (At(i) == "case" && At(Find(i, ":.")) == ".")
        function.case_ranges.push_back(tokens_[i].place);
    }
    code_.declared.insert(function.name);
    code_.definitions.push_back(std::move(function));
    return close + 1;
  }

  bool IsType(std::string_view word) const {
    return types_.count(word) != 0 || Contains(kTypeWords, word);
  }

  std::vector<Use> Uses(std::size_t begin, std::size_t end, Names locals) const {
    std::vector<Use> uses;
    std::size_t condition_end = 0;
    for (std::size_t i = begin + 1; i < end; ++i) {
      const std::string_view word = At(i);
      if (!tokens_[i].IsName()) continue;
      const bool begins_statement = At(i - 1) == ";" || At(i - 1) == "{" || At(i - 1) == "}";
      if (IsType(word)) {
        if (begins_statement) AddNames(i, std::min(Find(i, ";="), end), locals);
      } else if (word == "while" || word == "for") {
        condition_end = Find(i + 2, ")");
      } else if (locals.count(word) == 0 && !Contains(kLeadIns, At(i - 1)) &&
                 !Contains(kStatementWords, word) && !(At(i + 1) == ":" && At(i + 2) == ";")) {
        uses.push_back({word, tokens_[i].place, At(i + 1) == "(", i < condition_end});
      }
    }
    return uses;
  }

  const std::vector<Token> tokens_;
  Names types_;
  LoweredCode code_;
};

}  // namespace

bool ReadLineMarker(std::string_view line, Place& place) {
  if (!tools::StartsWith(line, "# ")) return false;
  if (std::from_chars(line.data() + 2, line.data() + line.size(), place.line).ec != std::errc())
    return false;
  const std::size_t open = line.find('"');
  if (open != std::string_view::npos)
    place.file = line.substr(open + 1, line.rfind('"') - open - 1);
  return true;
}

LoweredCode ReadLoweredCode(std::string_view text) { return Reader(text).Read(); }

}  // namespace hipthru::hipcc::nvcc
