#include "tools/hipcc/nvcc/dependency_flags.h"

#include <filesystem>
#include <stdexcept>

#include "lib/common/text.h"

namespace hipthru::hipcc::nvcc {
namespace {

namespace fs = std::filesystem;

// `path` as the target of a rule.
std::string QuoteForMake(const std::string& path) {
  std::string quoted;
  for (const char c : path) {
    if (c == ' ' || c == '#') quoted += '\\';
    if (c == '$') quoted += '$';
    quoted += c;
  }
  return quoted;
}

bool OnlyListsDependencies(const Request& request) {
  return request.StopsAt(Meaning::kListDependencies);
}

bool WritesDependencies(const Request& request) {
  return request.Last(Meaning::kWriteDependencies) != nullptr;
}

Words NamedTargets(const Request& request) {
  Words targets;
  for (const Option& option : request.options) {
    if (option.meaning() == Meaning::kDependencyTarget) targets.push_back(option.value);
    if (option.meaning() == Meaning::kQuotedDependencyTarget)
      targets.push_back(QuoteForMake(option.value));
  }
  return targets;
}

// Empty where nvcc's own choice will do. It quotes nothing, and before a link it would name one of
// our scratch objects.
std::string DefaultTarget(const Request& request, const std::string& source) {
  if (!WritesDependencies(request) && !OnlyListsDependencies(request)) return {};
  if (request.Links()) return QuoteForMake(request.Product());
  const bool is_named = !request.output.empty() && !OnlyListsDependencies(request);
  const std::string object = is_named ? request.output : fs::path(source).stem().string() + ".o";
  return QuoteForMake(object) == object ? "" : QuoteForMake(object);
}

// Empty where nvcc's own choice will do.
std::string RuleFile(const Request& request) {
  const Option* named = request.Last(Meaning::kDependencyFile);
  std::string file = named != nullptr ? named->value : "";
  if (file == "-") {  // nvcc would make a file of that name.
    if (OnlyListsDependencies(request) && request.output.empty()) return {};
    throw std::runtime_error("cannot honour '-MF -': nvcc prints the rule only for -M and -MM");
  }
  if (!file.empty() || !WritesDependencies(request) || !request.Links()) return file;
  return fs::path(request.Product()).replace_extension(".d").string();
}

}  // namespace

Words DependencyFlags(const Request& request, const std::string& source) {
  const std::string file = RuleFile(request);
  const Words named = NamedTargets(request);
  const std::string targets =
      named.empty() ? DefaultTarget(request, source) : tools::Join(named, " ");
  Words flags;
  if (!file.empty()) tools::Append(flags, {"-MF", file});
  if (!targets.empty()) tools::Append(flags, {"-MT", targets});
  return flags;
}

}  // namespace hipthru::hipcc::nvcc
