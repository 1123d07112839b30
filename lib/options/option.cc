#include "lib/options/option.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "lib/options/table.h"

namespace hipthru::options {
namespace {

constexpr Spec kInputSpec = {{}, 0, Meaning::kInput};
constexpr Spec kUnknownSpec = {{}, 0, Meaning::kUnknown};

std::vector<std::string_view> SplitAtSpaces(std::string_view list) {
  std::vector<std::string_view> items;
  while (!list.empty()) {
    items.push_back(list.substr(0, list.find(' ')));
    list.remove_prefix(std::min(items.back().size() + 1, list.size()));
  }
  return items;
}

bool Lists(std::string_view list, std::string_view item) {
  const std::vector<std::string_view> items = SplitAtSpaces(list);
  return std::find(items.begin(), items.end(), item) != items.end();
}

struct Match {
  Option option;
  size_t length = 0;  // Of the part of the word that the table spells out.
  bool lacks_value = false;
};

// `word` as the option `name` of `spec`. `next` is the word after it, or null.
std::optional<Match> MatchName(const Spec& spec, std::string_view name, const std::string& word,
                               const std::string* next) {
  const bool is_family = name.back() == '*';
  if (is_family) name.remove_suffix(1);
  if (word.compare(0, name.size(), name) != 0) return std::nullopt;

  Match match = {{&spec, {word}, std::string(name), std::string(spec.value)}, name.size()};
  Option& option = match.option;
  const std::string_view rest = std::string_view(word).substr(name.size());
  if (is_family) {
    option.name = word;
  } else if (rest.empty() && option.Has(kSeparate)) {
    match.lacks_value = next == nullptr;
    if (next != nullptr) option.words.push_back(option.value = *next);
  } else if (!rest.empty()) {
    const bool has_equals = rest.front() == '=' && option.Has(kEquals);
    if (!has_equals && !option.Has(kJoined)) return std::nullopt;
    option.value = rest.substr(has_equals ? 1 : 0);
  }
  const std::string first_value = option.value.substr(0, option.value.find(','));
  if (!spec.choices.empty() && !Lists(spec.choices, first_value)) return std::nullopt;
  return match;
}

Option ReadOne(const std::string& word, const std::string* next) {
  if (word.front() != '-' || word == "-") return {&kInputSpec, {word}, {}, word};
  Match best = {{&kUnknownSpec, {word}, word, {}}};
  for (const Spec& spec : kTable) {
    for (const std::string_view name : SplitAtSpaces(spec.names)) {
      std::optional<Match> match = MatchName(spec, name, word, next);
      if (match && match->length > best.length) best = std::move(*match);
    }
  }
  if (best.lacks_value) throw Refusal("'" + word + "' needs a value");
  return best.option;
}

}  // namespace

bool Option::IsOn() const {
  if (value != "true" && value != "false") Refuse("it takes true or false");
  return value == "true";
}

void Option::Refuse(std::string_view reason) const {
  if (reason.empty()) reason = spec->why_not;
  const std::string written = words.size() > 1 ? words[0] + " " + words[1] : words[0];
  throw Refusal("cannot honour '" + written + "': " + std::string(reason));
}

std::vector<Option> Read(const Words& arguments) {
  std::vector<Option> options;
  Side side = Side::kBoth;
  for (size_t at = 0; at < arguments.size(); ++at) {
    if (arguments[at].empty()) continue;
    const bool is_last = at + 1 == arguments.size();
    Option option = ReadOne(arguments[at], is_last ? nullptr : &arguments[at + 1]);
    at += option.words.size() - 1;
    if (option.meaning() == Meaning::kForHost || option.meaning() == Meaning::kForDevice) {
      if (is_last) throw Refusal("'" + option.name + "' needs a value");
      side = option.meaning() == Meaning::kForHost ? Side::kHost : Side::kDevice;
      continue;
    }
    option.side = std::exchange(side, Side::kBoth);
    options.push_back(std::move(option));
  }
  return options;
}

bool TakesSeparateValue(std::string_view name) {
  return std::any_of(std::begin(kTable), std::end(kTable), [&](const Spec& spec) {
    return (spec.traits & kSeparate) != 0 && spec.choices.empty() && Lists(spec.names, name);
  });
}

}  // namespace hipthru::options
