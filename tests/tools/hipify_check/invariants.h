// What must hold for any bytes at all. The property tests and the fuzzer both check it.

#ifndef HIPTHRU_TESTS_TOOLS_HIPIFY_CHECK_INVARIANTS_H_
#define HIPTHRU_TESTS_TOOLS_HIPIFY_CHECK_INVARIANTS_H_

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "tools/hipify_check/check.h"
#include "tools/hipify_check/fix.h"

namespace hipthru::hipify_check {

inline const Dictionary& TheDictionary() {
  static const Dictionary dictionary;
  return dictionary;
}

inline Source Lex(std::string_view text) { return {text, TheDictionary().sieve()}; }

inline std::vector<Finding> Findings(std::string_view text, const Macros& macros = {}) {
  const Source source = Lex(text);
  return Check(source, SurveySource(source, TheDictionary(), macros), TheDictionary());
}

inline std::string Fixed(std::string_view text) { return ApplyFixes(text, Findings(text)); }

// Whether the tokens and comments follow one another, with only blanks and backslashes between.
inline bool TilesText(const Source& source) {
  std::vector<Token> pieces = source.comments();
  if (source.unterminated().kind == Kind::kComment) pieces.push_back(source.unterminated());
  for (std::size_t i = 0; i < source.size(); ++i) pieces.push_back(source[i]);
  pieces.push_back({static_cast<std::uint32_t>(source.text().size())});
  std::sort(pieces.begin(), pieces.end(), [](Token a, Token b) { return a.offset < b.offset; });
  std::size_t at = AfterBom(source.text());
  for (const Token piece : pieces) {
    if (piece.offset < at || piece.end() > source.text().size()) return false;
    for (const unsigned char c : source.text().substr(at, piece.offset - at)) {
      if (c > ' ' && c != '\\') return false;
    }
    at = piece.end();
  }
  return true;
}

// Empty if all is well.
inline std::string_view BrokenInvariant(std::string_view text) {
  const Source source = Lex(text);
  if (!TilesText(source)) return "the tokens do not tile the text";
  const std::string fixed = Fixed(text);
  // A cast is the one fix that adds tokens.
  std::vector<Finding> renames = Findings(text);
  for (Finding& finding : renames) {
    if (finding.rule == kKernelCast) finding.replacement.clear();
  }
  const std::string renamed = ApplyFixes(text, renames);
  const Source fixed_source = Lex(renamed);
  if (fixed_source.size() != source.size()) return "the fix changed the number of tokens";
  for (std::size_t i = 0; i < source.size(); ++i) {
    const bool may_change =
        source[i].kind == Kind::kIdentifier || source[i].kind == Kind::kHeaderName;
    if (fixed_source[i].kind != source[i].kind ||
        (!may_change && fixed_source.Spelling(i) != source.Spelling(i))) {
      return "the fix changed what is no name";
    }
  }
  if (std::count(fixed.begin(), fixed.end(), '\n') != std::count(text.begin(), text.end(), '\n')) {
    return "the fix changed the number of lines";
  }
  if (Diff("a", text, fixed).empty() != (fixed == text)) return "the diff disagrees with the fix";
  return Fixed(fixed) == fixed ? "" : "a second fix changed something";
}

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TESTS_TOOLS_HIPIFY_CHECK_INVARIANTS_H_
