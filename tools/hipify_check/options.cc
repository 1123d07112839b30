#include "tools/hipify_check/options.h"

#include <getopt.h>

#include <stdexcept>

#include "lib/common/text.h"

namespace hipthru::hipify_check {
namespace {

constexpr char kUsage[] = R"(usage: hipify-check [OPTION]... PATH...

Finds what stops these files, and the sources in these folders, from being portable HIP.

  --fix              rewrite CUDA's names and headers to HIP's, and report what is left
  --diff             print what --fix would change, and change nothing
  --format FORMAT    text, json or sarif
  --exclude GLOB     leave out files and folders whose path ends so, such as build or '*.inc'
  --disable RULE,... neither report nor fix these
  --platform NAME    nvidia or amd: leave out the findings that matter only on the other
  -D NAME[=VALUE]    take this macro as defined; by default both branches of its #if are checked
  -U NAME            take it as undefined
  --strict           exit with 1 for notes too

Exits with 0 if there is no warning, 1 if there is, and 2 after an error. The comment
`// hipify-check: ignore(RULE or NAME)` silences a finding on its line or, alone, on the next.

Rules:
)";

std::size_t RuleNamed(const std::string& name) {
  for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
    if (kRules[rule].name == name) return rule;
  }
  throw std::invalid_argument("there is no rule '" + name + "'; see hipify-check --help");
}

void KeepOnlyRulesFor(const std::string& name, Options& options) {
  if (name != "nvidia" && name != "amd")
    throw std::invalid_argument("'" + name + "' is not nvidia or amd");
  for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
    if (kRules[rule].troubles != (name == "amd" ? kAmd : kNvidia)) options.disabled.set(rule);
  }
}

void Define(const std::string& definition, Macros& macros) {
  const std::size_t sign = definition.find('=');
  macros[definition.substr(0, sign)] =
      sign == std::string::npos ? "1" : definition.substr(sign + 1);
}

// "./build/" means what "build" does.
std::string TrimGlob(std::string glob) {
  if (tools::StartsWith(glob, "./")) glob.erase(0, 2);
  glob.erase(glob.find_last_not_of('/') + 1);
  return glob;
}

}  // namespace

std::string Usage() {
  std::string text = kUsage;
  for (const RuleInfo& rule : kRules) {
    text.append("  ").append(rule.name).append(19 - rule.name.size(), ' ');
    text.append(rule.about).append("\n");
  }
  return text;
}

Options ParseOptions(int argc, char** argv) {
  constexpr option kOptions[] = {{"fix", no_argument, nullptr, 'f'},
                                 {"diff", no_argument, nullptr, 'd'},
                                 {"format", required_argument, nullptr, 'o'},
                                 {"exclude", required_argument, nullptr, 'x'},
                                 {"disable", required_argument, nullptr, 'n'},
                                 {"strict", no_argument, nullptr, 's'},
                                 {"help", no_argument, nullptr, 'h'},
                                 {"platform", required_argument, nullptr, 'p'},
                                 {}};
  Options options;
  for (int letter = 0; (letter = getopt_long(argc, argv, "hD:U:", kOptions, nullptr)) != -1;) {
    switch (letter) {
      case 'f': options.fix = true; break;
      case 'd': options.diff = true; break;
      case 'o': options.format = optarg; break;
      case 'x': options.excludes.push_back(TrimGlob(optarg)); break;
      case 'n':
        for (const auto& name : tools::Split(optarg, ',')) options.disabled.set(RuleNamed(name));
        break;
      case 'p': KeepOnlyRulesFor(optarg, options); break;
      case 'D': Define(optarg, options.macros); break;
      case 'U': options.macros[optarg].reset(); break;
      case 's': options.strict = true; break;
      case 'h': options.help = true; return options;
      default: throw std::invalid_argument("see hipify-check --help");  // getopt has said why.
    }
  }
  options.paths.assign(argv + optind, argv + argc);
  if (options.paths.empty()) {
    throw std::invalid_argument("name a file or a folder; see hipify-check --help");
  }
  if (options.format != "text" && options.format != "json" && options.format != "sarif") {
    throw std::invalid_argument("'" + options.format + "' is not text, json or sarif");
  }
  if (options.diff && (options.fix || options.format != "text")) {
    throw std::invalid_argument("--diff goes with neither --fix nor --format");
  }
  return options;
}

}  // namespace hipthru::hipify_check
