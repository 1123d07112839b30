#include "tools/hipify_check/tree.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "lib/common/text.h"
#include "tools/hipify_check/files.h"
#include "tools/hipify_check/locate.h"

namespace hipthru::hipify_check {
namespace {

using tools::EndsWith;

std::string_view FileName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::ptrdiff_t CommonStart(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

bool LooksLikeHeader(std::string_view path) {
  return EndsWith(path, "h") || EndsWith(path, ".hpp");
}

Source Lex(std::string_view text, const Dictionary& dictionary) {
  Source source(text, dictionary.sieve());
  const Token open = source.unterminated();
  if (open.kind == Kind::kNone) return source;
  throw std::runtime_error(
      std::string(open.kind == Kind::kComment ? "the comment" : "the raw string") +
      " that begins on line " + std::to_string(Locator(text).At(open.offset).line) + " never ends");
}

}  // namespace

Tree::Tree(const std::vector<std::string>& files, const Macros& macros) : macros_(macros) {
  for (const std::string& path : files) files_by_name_[FileName(path)].push_back(path);
}

// The include path is unknown. So what is not beside the includer is taken to be the nearest file
// of that name among those being checked. Empty if there is none.
std::string Tree::Resolve(const std::string& includer, const Include& include) const {
  const Entry* known = dictionary_.FindHeader(include.path);
  // Only a file of that very name can be the program's own. A folder is a copy of the library.
  if (known != nullptr && (!include.quoted || FileName(include.path) != include.path)) return {};
  if (include.quoted) {
    std::string beside = includer.substr(0, includer.rfind('/') + 1).append(include.path);
    if (IsRegularFile(beside)) return NormalPath(beside);
  }
  const auto namesakes = files_by_name_.find(FileName(include.path));
  if (namesakes == files_by_name_.end()) return {};
  const std::vector<std::string_view>& paths = namesakes->second;
  auto nearest = std::lower_bound(paths.begin(), paths.end() - 1, includer);
  if (nearest != paths.begin() &&
      CommonStart(nearest[-1], includer) > CommonStart(*nearest, includer)) {
    --nearest;
  }
  return std::string(EndsWith(*nearest, include.path) ? *nearest : "");
}

Tree::Header Tree::Summarize(const std::string& path, const Survey& survey) const {
  Header header{survey.defined, {}, survey.mentions.empty() && survey.constructs.empty()};
  for (const Include& include : survey.includes) {
    if (dictionary_.FindHeader(include.path) != nullptr) header.clean = false;
    std::string included = Resolve(path, include);
    if (!included.empty()) header.includes.push_back(std::move(included));
  }
  return header;
}

Tree::Header& Tree::Load(const std::string& path) {
  const auto found = headers_.find(path);
  if (found != headers_.end()) return found->second;
  try {
    const std::string text = ReadSource(path);
    const Source source = Lex(text, dictionary_);
    return headers_[path] = Summarize(path, SurveySource(source, dictionary_, macros_));
  } catch (const std::runtime_error&) {
    return headers_[path];  // It is reported in its own turn, if it is among the files to check.
  }
}

bool Tree::IsKnownToBeClean(const std::string& path) const {
  const auto found = headers_.find(path);
  return found != headers_.end() && found->second.clean;
}

std::vector<Finding> Tree::CheckFile(const std::string& path, std::string_view text) {
  const Source source = Lex(text, dictionary_);
  Survey survey = SurveySource(source, dictionary_, macros_);
  if (LooksLikeHeader(path) && headers_.count(path) == 0) headers_[path] = Summarize(path, survey);
  Surroundings surroundings;
  surroundings.is_c = EndsWith(path, ".c");
  std::vector<Header*> pending;
  ++visit_;
  const auto visit = [&](const std::string& included) {
    Header& header = Load(included);
    if (std::exchange(header.last_visit, visit_) != visit_) pending.push_back(&header);
  };
  for (const Include& include : survey.includes) {
    const bool is_known = dictionary_.FindHeader(include.path) != nullptr;
    if (survey.mentions.empty() && !is_known) continue;  // No header could change the result.
    const std::string included = Resolve(path, include);
    if (included.empty()) continue;
    if (is_known) surroundings.own_headers.emplace(include.path);
    visit(included);
  }
  while (!pending.empty()) {
    const Header& header = *pending.back();
    pending.pop_back();
    surroundings.defined.insert(header.defined.begin(), header.defined.end());
    for (const std::string& included : header.includes) visit(included);
  }
  return Check(source, std::move(survey), dictionary_, surroundings);
}

}  // namespace hipthru::hipify_check
