#include "tools/hipcc/nvcc/ptx.h"

#include <algorithm>
#include <utility>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

using tools::Contains;
using tools::StartsWith;
using Tokens = std::vector<std::string_view>;

constexpr std::string_view kBlanks = " \t\r,";
constexpr std::string_view kWordEnds = " \t\r,;(){}";

// An indexed branch names a label, and the directive at that label lists the real targets.
constexpr std::string_view kJumps[] = {"bra", "bra.uni", "brx.idx", "brx.idx.uni",
                                       ".branchtargets"};
constexpr std::string_view kExits[] = {"exit", "ret", "ret.uni", "trap"};

// Without comments, and without the two directives that end with their line and hold any text.
Tokens Tokenize(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::string_view line = tools::TakeLine(text);
    line = line.substr(0, line.find("//"));
    for (std::size_t at = line.find_first_not_of(kBlanks); at < line.size();) {
      const std::size_t end = std::max(line.find_first_of(kWordEnds, at), at + 1);
      const std::string_view token = line.substr(at, end - at);
      if (token == ".loc" || token == ".file") break;
      tokens.push_back(token);
      at = line.find_first_not_of(kBlanks, end);
    }
  }
  return tokens;
}

using Labels = std::unordered_multimap<std::string_view, std::size_t>;

// Inline assembly may use a label again in another scope. A jump is taken to reach each.
void Connect(std::vector<Instruction>& body, const Labels& labels) {
  for (std::size_t i = 0; i < body.size(); ++i) {
    Instruction& instruction = body[i];
    const bool jumps = Contains(kJumps, instruction.opcode);
    const bool leaves = jumps || Contains(kExits, instruction.opcode);
    if ((!leaves || instruction.is_guarded) && i + 1 < body.size())
      instruction.next.push_back(i + 1);
    if (!jumps) continue;
    for (const std::string_view operand : instruction.operands) {
      for (auto [label, end] = labels.equal_range(operand); label != end; ++label) {
        if (label->second < body.size()) instruction.next.push_back(label->second);
      }
    }
  }
}

// Moves `i` from a function's opening brace to its closing one.
std::vector<Instruction> ReadBody(const Tokens& tokens, std::size_t& i) {
  std::vector<Instruction> body;
  Labels labels;
  Instruction current;
  for (int depth = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "{" || token == "}") {
      depth += token == "{" ? 1 : -1;
      if (depth == 0) break;
    } else if (token == ";") {
      body.push_back(std::exchange(current, {}));
    } else if (!current.opcode.empty()) {
      current.operands.push_back(token);
    } else if (token.back() == ':') {
      labels.emplace(token.substr(0, token.size() - 1), body.size());
    } else if (token.front() == '@') {
      current.is_guarded = true;
    } else {
      current.opcode = token;
    }
  }
  Connect(body, labels);
  return body;
}

}  // namespace

PtxFunctions ReadPtx(std::string_view text) {
  const Tokens tokens = Tokenize(text);
  PtxFunctions functions;
  std::string_view heading;  // The directive that began it, while in one.
  std::string_view name;
  int brackets = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == ".entry" || token == ".func") {
      heading = token;
      name = {};
    } else if (token == "(" || token == ")") {
      brackets += token == "(" ? 1 : -1;
    } else if (!heading.empty() && (token == "{" || token == ";")) {
      if (token == "{") functions[name] = {heading == ".entry", ReadBody(tokens, i)};
      heading = {};
    } else if (name.empty() && brackets == 0 && !StartsWith(token, ".")) {
      name = token;  // The result, in brackets, and attributes come before it.
    }
  }
  return functions;
}

std::string_view TargetOfPtx(std::string_view text) {
  constexpr std::string_view kDirective = "\n.target ";
  const std::size_t at = text.find(kDirective);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + kDirective.size());
  return text.substr(0, text.find_first_of(" ,\n"));
}

}  // namespace hipthru::hipcc::nvcc
