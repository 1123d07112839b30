#include "tools/hipify_check/locate.h"

#include <algorithm>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "tools/support_table/tsv.h"

namespace hipthru::hipify_check {
namespace {

constexpr std::string_view kIgnore = "hipify-check: ignore";
constexpr std::size_t kNowhere = std::string_view::npos;

// A line, and the rule or name to ignore on it. An empty one stands for all.
using Silences = std::set<std::pair<std::size_t, std::string_view>>;

// The bytes of the character that `text` begins with. What is not UTF-8 is one to a byte.
std::size_t CharacterSize(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t size = lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t i = 1; i < size; ++i) {
    if (i >= text.size() || (text[i] & 0xC0) != 0x80) return 1;
  }
  return size;
}

bool BeginsLine(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset).substr(AfterBom(text));
  const std::size_t last = before.find_last_not_of(" \t");
  return last == kNowhere || before[last] == '\n' || before[last] == '\r';
}

bool EndsLine(std::string_view text, std::size_t offset) {
  const std::size_t next = text.find_first_not_of(" \t\\", offset);
  return next == kNowhere || text[next] == '\n' || text[next] == '\r';
}

Silences ReadSilences(const Source& source) {
  const std::string_view text = source.text();
  Silences silences;
  Locator locator(text);
  for (const Token& comment : source.comments()) {
    std::string_view rest = text.substr(comment.offset, comment.size);
    const std::size_t found = rest.find(kIgnore);
    if (found == kNowhere) continue;
    rest.remove_prefix(found + kIgnore.size());
    const bool alone = BeginsLine(text, comment.offset) && EndsLine(text, comment.end());
    const std::size_t line =
        alone ? locator.At(comment.end()).line + 1 : locator.At(comment.offset).line;
    if (rest.empty() || rest[0] <= ' ' || rest[0] == '*') silences.emplace(line, "");
    if (rest.substr(0, 1) != "(") continue;
    for (std::string_view list = rest.substr(1, rest.find(')') - 1); !list.empty();) {
      std::string_view item = support::Take(list, ',');
      item.remove_prefix(std::min(item.find_first_not_of(' '), item.size()));
      if (!item.empty()) silences.emplace(line, support::Take(item, ' '));
    }
  }
  return silences;
}

}  // namespace

Position Locator::At(std::size_t offset) {
  if (!has_returns_ && at_ < offset) {  // Whole lines can then be passed at memchr's speed.
    const std::string_view before = text_.substr(0, offset);
    for (std::size_t end = 0; (end = before.find('\n', at_)) != kNowhere; at_ = end + 1) {
      position_ = {position_.line + 1, 1};
    }
  }
  while (at_ < offset) {
    const char c = text_[at_];
    at_ += (c & 0x80) == 0 ? 1 : CharacterSize(text_.substr(at_));
    ++position_.column;
    if (c == '\n' || (c == '\r' && text_.substr(at_, 1) != "\n"))
      position_ = {position_.line + 1, 1};
  }
  return position_;
}

void Locate(const Source& source, std::vector<Finding>& findings) {
  if (findings.empty()) return;
  const auto earlier = [](const Finding& a, const Finding& b) {
    return std::tie(a.offset, a.size, a.rule) < std::tie(b.offset, b.size, b.rule);
  };
  if (!std::is_sorted(findings.begin(), findings.end(), earlier)) {
    std::sort(findings.begin(), findings.end(), earlier);
  }
  Locator locator(source.text());
  for (Finding& finding : findings) {
    finding.begin = locator.At(finding.offset);
    finding.end = Locator(locator).At(finding.offset + finding.size);
  }
  const Silences silences = ReadSilences(source);
  const auto is_silenced = [&](const Finding& finding) {
    const auto has = [&](std::string_view item) {
      return silences.count({finding.begin.line, item}) != 0;
    };
    return has("") || has(kRules[finding.rule].name) || has(finding.name);
  };
  findings.erase(std::remove_if(findings.begin(), findings.end(), is_silenced), findings.end());
}

}  // namespace hipthru::hipify_check
