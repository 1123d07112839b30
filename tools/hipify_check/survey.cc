#include "tools/hipify_check/survey.h"

#include <map>
#include <utility>

#include "tools/hipify_check/constructs.h"
#include "tools/hipify_check/kernel_cast.h"
#include "tools/hipify_check/miscompiled.h"
#include "tools/hipify_check/syntax.h"

namespace hipthru::hipify_check {
namespace {

class Surveyor {
 public:
  Surveyor(const Source& source, const Dictionary& dictionary, const Macros& macros)
      : source_(source), dictionary_(dictionary), guards_(macros) {}

  Survey Run() && {
    for (const std::size_t i : source_.notable()) {
      if (in_prose_ && source_[i].kind != Kind::kDirectiveEnd) continue;
      switch (source_[i].kind) {
        case Kind::kDirective: Directive(i + 1); break;
        case Kind::kDirectiveEnd: in_condition_ = in_prose_ = false; break;
        case Kind::kHeaderName: Header(i); break;
        case Kind::kIdentifier: Name(i); [[fallthrough]];
        case Kind::kNumber: Construct(i); break;
        default: break;
      }
    }
    AddFindingsOfTheWholeFile();
    return std::move(survey_);
  }

 private:
  bool Matters(Rule rule) const {
    // A condition that names something of AMD's is asking whether it is there.
    if (in_condition_ && rule != kCudaName) return false;
    return (kRules[rule].troubles & guards_.platforms()) != 0;
  }

  void Directive(std::size_t i) {
    in_condition_ = guards_.Read(source_, i);
    const std::string_view name = source_.Spelling(i);
    if (name == "pragma" && Matters(kMiscompiled) && ForbidsContraction(source_, i))
      pragmas_.push_back(i);
    in_prose_ = name == "error" || name == "warning" || name == "pragma" || name == "else" ||
                name == "endif";
  }

  void Header(std::size_t i) {
    const std::string_view text = source_.Spelling(i);
    const bool quoted = text[0] == '"';
    if (text.size() < 3 || text.back() != (quoted ? '"' : '>') || guards_.platforms() == 0) return;
    survey_.includes.push_back({i, text.substr(1, text.size() - 2), quoted, guards_.platforms()});
  }

  void Construct(std::size_t i) {
    std::optional<Finding> finding = FindConstruct(source_, i);
    if (finding && Matters(finding->rule)) survey_.constructs.push_back(std::move(*finding));
    const std::string_view word = source_.Spelling(i);
    if (word == "__global__" || word == "__device__") {
      if (Matters(kMiscompiled)) device_marks_.push_back(i);
    } else if (TakesKernel(word) && Matters(kKernelCast)) {
      kernel_calls_.push_back(i);
    }
  }

  void AddFindingsOfTheWholeFile() {
    for (Finding& finding : FindMissingCasts(source_, kernel_calls_))
      survey_.constructs.push_back(std::move(finding));
    for (Finding& finding : FindMiscompiled(source_, device_marks_, pragmas_))
      survey_.constructs.push_back(std::move(finding));
  }

  void Name(std::size_t i) {
    const std::string_view name = source_.Spelling(i);
    const Token after = source_[i + 1];
    if (after.Is("::") && Qualified(i)) return;
    if (guards_.platforms() == 0 || !dictionary_.sieve().Holds(name, name.size())) return;
    if (after.Is(";") && IsNamespaceUse(source_, i)) {
      if (source_[i - 1].Is("=")) aliases_[source_.Spelling(i - 2)] = name;
      if (Note(i, i, "namespace " + std::string(name))) return;
    }
    const bool is_alias = after.Is("=") && source_.Spelling(i - 1) == "namespace";
    if (!is_alias && dictionary_.FindName(name) == nullptr) return;
    if (IsDefinition(source_, i)) {
      survey_.defined.emplace(name);
    } else if (!IsMember(i) && !IsPlatformTest(i)) {
      Note(i, i, name);
    }
  }

  // Looks for the longest name in the dictionary that begins with token `i` and `::`.
  bool Qualified(std::size_t i) {
    constexpr std::size_t kMostParts = 3;
    const auto alias = aliases_.find(source_.Spelling(i));
    const std::string_view scope = alias == aliases_.end() ? source_.Spelling(i) : alias->second;
    if (!dictionary_.sieve().Holds(scope, scope.size()) || IsQualified(source_, i)) return false;
    // An alias of CUDA's namespace is itself the finding, and mending it mends its uses.
    if (alias != aliases_.end() && dictionary_.FindName("namespace " + std::string(scope)))
      return false;
    std::string name(scope);
    std::size_t last = i;
    while (last < i + 2 * (kMostParts - 1) && source_[last + 1].Is("::") &&
           source_[last + 2].kind == Kind::kIdentifier) {
      last += 2;
      name.append("::").append(source_.Spelling(last));
    }
    for (; last > i; last -= 2) {
      if (Note(i, last, name)) return true;
      name.resize(name.rfind("::"));
    }
    return source_[i + 2].kind == Kind::kIdentifier && Note(i, i + 2, name + "::");
  }

  // An enumerator may be written with its type, as in cudaMemcpyKind::cudaMemcpyDefault.
  bool IsMember(std::size_t i) const {
    const Token before = source_[i - 1];
    if (before.Is(".") || before.Is("->") || before.Is("##")) return true;
    if (!IsQualified(source_, i)) return false;
    const std::string_view scope = source_.Spelling(i - 2);
    return dictionary_.FindName(scope) == nullptr && scope.substr(0, 3) != "hip";
  }

  bool IsPlatformTest(std::size_t i) const {
    const std::string_view before = source_.Spelling(i - 1 - source_[i - 1].Is("("));
    return in_condition_ && (before == "defined" || before == "ifndef") &&
           IsPlatformMacro(source_.Spelling(i));
  }

  // Returns whether the dictionary has `name`.
  bool Note(std::size_t first, std::size_t last, std::string_view name) {
    const Entries* entries = dictionary_.FindName(name);
    if (entries != nullptr && Matters(entries->front().rule)) {
      survey_.mentions.push_back({first, last, entries});
    }
    return entries != nullptr;
  }

  const Source& source_;
  const Dictionary& dictionary_;
  Guards guards_;
  bool in_condition_ = false;
  bool in_prose_ = false;
  std::map<std::string_view, std::string_view> aliases_;
  std::vector<std::size_t> device_marks_;
  std::vector<std::size_t> pragmas_;
  std::vector<std::size_t> kernel_calls_;
  Survey survey_;
};

}  // namespace

Survey SurveySource(const Source& source, const Dictionary& dictionary, const Macros& macros) {
  return Surveyor(source, dictionary, macros).Run();
}

}  // namespace hipthru::hipify_check
