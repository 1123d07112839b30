#include "tools/hipcc/dependency_flags.h"

#include <filesystem>
#include <stdexcept>

#include "tools/common/text.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;

// Empty where nvcc's own choice will do. It quotes nothing, and before a link it would name one of
// our scratch objects.
std::string DefaultTarget(const Request& request, const std::string& source) {
  if (!request.writes_dependencies && !OnlyListsDependencies(request)) return {};
  if (request.Links()) return QuoteForMake(request.Product());
  const bool is_named = !request.output.empty() && !OnlyListsDependencies(request);
  const std::string object = is_named ? request.output : fs::path(source).stem().string() + ".o";
  return QuoteForMake(object) == object ? "" : QuoteForMake(object);
}

// Empty where nvcc's own choice will do.
std::string RuleFile(const Request& request) {
  const std::string& file = request.dependency_file;
  if (file == "-") {  // nvcc would make a file of that name.
    if (OnlyListsDependencies(request) && request.output.empty()) return {};
    throw std::runtime_error("cannot honour '-MF -': nvcc prints the rule only for -M and -MM");
  }
  if (!file.empty() || !request.writes_dependencies || !request.Links()) return file;
  return fs::path(request.Product()).replace_extension(".d").string();
}

}  // namespace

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
  return tools::Contains(
      Words{"-M", "--generate-dependencies", "-MM", "--generate-nonsystem-dependencies"},
      request.compile_phase);
}

Words DependencyFlags(const Request& request, const std::string& source) {
  const std::string file = RuleFile(request);
  const std::string targets = request.dependency_targets.empty()
                                  ? DefaultTarget(request, source)
                                  : tools::Join(request.dependency_targets, " ");
  Words flags;
  if (!file.empty()) tools::Append(flags, {"-MF", file});
  if (!targets.empty()) tools::Append(flags, {"-MT", targets});
  return flags;
}

}  // namespace hipthru::hipcc
