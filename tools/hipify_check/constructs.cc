#include "tools/hipify_check/constructs.h"

#include <cctype>
#include <string>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipify_check/kernel_cast.h"
#include "tools/hipify_check/syntax.h"

namespace hipthru::hipify_check {
namespace {

using tools::Contains;
using tools::StartsWith;

constexpr std::string_view kPtxOpcodes[] = {
    "abs",       "activemask", "add",
    "addc",      "and",        "atom",
    "bar",       "barrier",    "bfe",
    "bfi",       "bfind",      "brev",
    "clz",       "cos",        "cp",
    "cvt",       "cvta",       "div",
    "dp2a",      "dp4a",       "elect",
    "ex2",       "fence",      "fma",
    "ld",        "ldmatrix",   "ldu",
    "lg2",       "lop3",       "mad",
    "mad24",     "madc",       "match",
    "max",       "mbarrier",   "membar",
    "min",       "mma",        "mov",
    "mul",       "mul24",      "nanosleep",
    "neg",       "not",        "or",
    "popc",      "prefetch",   "prmt",
    "rcp",       "red",        "redux",
    "rem",       "rsqrt",      "sad",
    "selp",      "set",        "setmaxnreg",
    "setp",      "shf",        "shfl",
    "shl",       "shr",        "sin",
    "slct",      "sqrt",       "st",
    "stmatrix",  "sub",        "subc",
    "suld",      "sust",       "tanh",
    "tcgen05",   "tex",        "vabsdiff",
    "vabsdiff4", "vadd4",      "vmad",
    "vote",      "vset4",      "vshl",
    "vshr",      "vsub4",      "wgmma",
    "wmma",      "xor",        "griddepcontrol",
};
constexpr std::string_view kAmdOpcodePrefixes[] = {
    "v_", "s_", "ds_", "buffer_", "flat_", "global_load", "global_store", "global_atomic"};
constexpr std::string_view kAsmKeywords[] = {"asm", "__asm", "__asm__"};
constexpr std::string_view kLaneWords[] = {"lane", "laneid", "warp", "warpid", "wavefront", "wave"};
constexpr std::string_view kWidthNames[] = {
    "warpsize",       "wavesize",       "wavefrontsize", "wfsize",       "warpwidth",  "wavewidth",
    "threadsperwarp", "threadsperwave", "lanesperwarp",  "lanesperwave", "warpthreads"};

// The statements of the assembly that begins at token `i`, each from its first word on.
std::vector<std::string> Statements(const Source& source, std::size_t i) {
  std::vector<std::string> statements(1);
  for (; source[i].kind == Kind::kString; ++i) {
    std::string_view text = source.Spelling(i);
    text.remove_prefix(text.find(text[0] == 'R' ? '(' : '"') + 1);
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      const char c = text[at];
      if (tools::HasAnyOf(";{}\n\\", {&c, 1})) {
        if (!statements.back().empty()) statements.emplace_back();
        at += c == '\\';
      } else if (!statements.back().empty() || c > ' ') {
        statements.back() += c;
      }
    }
  }
  return statements;
}

// The host's assembly is no concern of ours.
std::optional<Finding> FindAssembly(const Source& source, std::size_t i) {
  const std::size_t open = source[i + 1].Is("(") ? i + 1 : i + 2;  // After `volatile`.
  if (!source[open].Is("(")) return {};
  // Without `volatile` or operands, and after a declaration, it only gives a symbol its name.
  const bool is_label = source[i - 1].Is(")") && open == i + 1 && source[open + 2].Is(")") &&
                        !tools::HasAnyOf(source.Spelling(open + 1), " ;");
  if (is_label) return {};
  for (std::string_view statement : Statements(source, open + 1)) {
    if (StartsWith(statement, "@")) statement.remove_prefix(statement.find(' ') + 1);
    const std::string_view opcode = statement.substr(0, statement.find_first_of(" \t\r"));
    const std::size_t dot = opcode.find('.');
    // Other processors have mov.w and add.4s, but no suffix that is a word.
    const bool has_suffix =
        dot != std::string_view::npos && dot + 2 < opcode.size() && opcode[dot + 1] >= 'A';
    if ((has_suffix && Contains(kPtxOpcodes, opcode.substr(0, dot))) || opcode == "trap" ||
        opcode == "exit" || opcode == "brkpt") {
      return At(source, i, kInlinePtx, "inline PTX does not compile for AMD");
    }
    for (const std::string_view prefix : kAmdOpcodePrefixes) {
      if (StartsWith(opcode, prefix)) return At(source, i, kAmdOnly, "this is AMD's assembly");
    }
  }
  return {};
}

// kWarpSize and K_WARP_SIZE are both k, warp and size.
std::vector<std::string> Words(std::string_view name) {
  std::vector<std::string> words(1);
  unsigned char last = 0;
  for (const unsigned char c : name) {
    if (c == '_' || (std::isupper(c) != 0 && std::islower(last) != 0)) words.emplace_back();
    if (c != '_') words.back() += static_cast<char>(std::tolower(c));
    last = c;
  }
  return words;
}

// MAX_WARP_SIZE and WARP_SIZE_64 assume nothing.
bool NamesWarpWidth(std::string_view name) {
  const std::string letters = tools::Join(Words(name), "");
  const auto has = [&](std::string_view part) { return letters.find(part) != std::string::npos; };
  if (has("max") || has("64") || has("amd")) return false;
  return letters == "warp" || letters == "wavefront" ||
         std::any_of(std::begin(kWidthNames), std::end(kWidthNames), has);
}

// `#define WARP_SIZE 64`, or `warp_size = 64`.
std::optional<Finding> FindWidthOf64(const Source& source, std::size_t i) {
  const std::size_t brackets = source[i - 1].Is("(") || source[i - 1].Is("{");
  const std::size_t before = i - 1 - brackets;
  const Token after = source[i + 1 + brackets];
  const std::size_t name = source[before].Is("=") ? before - 1 : before;
  const bool defines =
      name != before || source[i - 1].Is("{") || source.Spelling(name - 1) == "define";
  const bool ends = after.kind == Kind::kDirectiveEnd || after.Is(";") || after.Is(",") ||
                    after.Is(">") || after.Is("}") || after.Is(")");
  if (!defines || !ends || !NamesWarpWidth(source.Spelling(name))) return {};
  return At(source, name, kWavefront64, "'" + std::string(source.Spelling(name)) + "' is 64");
}

// `lane = threadIdx.x % 64`, and the like.
std::optional<Finding> FindLaneArithmetic(const Source& source, std::size_t i) {
  const std::size_t thread = source[i - 3].Is(".") ? i - 4 : i - 2;
  if (!source[thread - 1].Is("=") || !(source[i + 1].Is(";") || source[i + 1].Is(","))) return {};
  const std::string_view operand = source.Spelling(thread);
  if (!StartsWith(operand, "thread") && !StartsWith(operand, "hipThread") && operand != "tid") {
    return {};
  }
  const std::string name(source.Spelling(thread - 2));
  for (const std::string& word : Words(name)) {
    if (Contains(kLaneWords, word)) {
      return At(source, thread - 2, kWavefront64, "'" + name + "' is worked out for 64 lanes");
    }
  }
  return {};
}

// Whether the variable at token `i` counts down from 32 in a `for` shortly before it.
bool CountsDownFrom32(const Source& source, std::size_t i) {
  constexpr std::size_t kReach = 80;
  for (std::size_t j = i - 1; j < i && i - j < kReach; --j) {
    if (source.Spelling(j) != source.Spelling(i) || !source[j + 1].Is("=")) continue;
    const bool begins_loop = source.Spelling(j - 2) == "for" || source.Spelling(j - 3) == "for" ||
                             source.Spelling(j - 4) == "for";
    return begins_loop && source.Spelling(j + 2) == "32" && source[j + 3].Is(";");
  }
  return false;
}

std::optional<Finding> FindWideShuffle(const Source& source, std::size_t i) {
  const std::string name(source.Spelling(i));
  const std::vector<std::size_t> call = CallDelimiters(source, i);
  // The token that is the whole of an argument, or else one past the end of the file.
  const auto sole_token = [&](std::size_t argument) {
    argument += name.find("_sync") != std::string::npos;  // After the mask.
    const bool is_sole = argument + 1 < call.size() && call[argument + 1] == call[argument] + 2;
    return is_sole ? call[argument] + 1 : source.size();
  };
  const std::string_view lane = source.Spelling(sole_token(1));
  if (lane != "32" && lane != "63" && source.Spelling(sole_token(2)) != "64" &&
      (lane.empty() || !CountsDownFrom32(source, sole_token(1)))) {
    return {};
  }
  return At(source, i, kWavefront64, "'" + name + "' reaches past lane 31");
}

}  // namespace

Finding At(const Source& source, std::size_t i, Rule rule, std::string problem) {
  return {rule, source[i].offset, source[i].size, std::string(source.Spelling(i)),
          problem.append("; ").append(kRules[rule].cure)};
}

std::vector<std::string> ConstructWords() {
  std::vector<std::string> words(std::begin(kAsmKeywords), std::end(kAsmKeywords));
  words.emplace_back("__shfl");
  words.emplace_back("__global__");  // These two begin the search for what nvcc miscompiles.
  words.emplace_back("__device__");
  for (const KernelTaker& function : kKernelTakers) {
    for (const char* prefix : {"hip", "cuda"}) words.push_back(prefix + std::string(function.name));
  }
  for (const std::string number : {"6", "63", "64", "0x3f", "0x3F"}) {
    for (const char* suffix : {"", "u", "U", "l", "L", "ul", "UL", "ll", "LL", "ull", "ULL"}) {
      words.push_back(number + suffix);
    }
  }
  return words;
}

std::optional<Finding> FindConstruct(const Source& source, std::size_t i) {
  const std::string_view word = source.Spelling(i);
  if (Contains(kAsmKeywords, word)) return FindAssembly(source, i);
  if (StartsWith(word, "__shfl")) return FindWideShuffle(source, i);
  const std::string_view number = word.substr(0, word.find_first_of("uUlL"));
  const Token before = source[i - 1];
  if ((number == "64" && (before.Is("%") || before.Is("/"))) ||
      (number == "6" && before.Is(">>")) ||
      ((number == "63" || number == "0x3f" || number == "0x3F") && before.Is("&"))) {
    return FindLaneArithmetic(source, i);
  }
  return number == "64" ? FindWidthOf64(source, i) : std::nullopt;
}

}  // namespace hipthru::hipify_check
