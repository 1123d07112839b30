// hipify-check: finds, and mends where it can, what stops a source tree from being portable HIP.

#include <algorithm>
#include <exception>
#include <iostream>
#include <stdexcept>

#include "tools/hipify_check/files.h"
#include "tools/hipify_check/fix.h"
#include "tools/hipify_check/options.h"
#include "tools/hipify_check/report.h"
#include "tools/hipify_check/tree.h"

namespace hipthru::hipify_check {
namespace {

std::unique_ptr<Report> ReportFor(const Options& options) {
  if (options.format == "json") return JsonReport(std::cout);
  if (options.format == "sarif") return SarifReport(std::cout);
  return TextReport(options.diff ? std::cerr : std::cout);
}

class Run {
 public:
  explicit Run(const Options& options)
      : options_(options),
        listing_(ListSources(options.paths, options.excludes)),
        tree_(listing_.files, options.macros),
        report_(ReportFor(options)) {}

  int ExitStatus() && {
    summary_.links = listing_.links;
    for (const auto& [path, cause] : listing_.failures) Fail(path, cause);
    if (listing_.files.empty()) Fail(options_.paths[0], "there is no source file to check");
    for (const std::string& path : listing_.files) {
      try {
        Process(path);
      } catch (const std::runtime_error& error) {
        Fail(path, error.what());
      }
    }
    report_->Finish(summary_);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the report");
    if (!summary_.failures.empty()) return 2;
    return summary_.Warnings() != 0 || (options_.strict && summary_.findings[kCaveat] != 0) ? 1 : 0;
  }

 private:
  void Fail(const std::string& path, const std::string& cause) {
    std::cerr << path << ": error: " << cause << '\n';
    summary_.failures.push_back({path, cause});
  }

  std::vector<Finding> Findings(const std::string& path, std::string_view text) {
    std::vector<Finding> findings = tree_.CheckFile(path, text);
    const auto is_disabled = [&](const Finding& one) { return options_.disabled[one.rule]; };
    findings.erase(std::remove_if(findings.begin(), findings.end(), is_disabled), findings.end());
    return findings;
  }

  // A file that cannot be written keeps its findings.
  bool Replace(const std::string& path, std::string_view text) try {
    ReplaceFile(path, text);
    return true;
  } catch (const std::runtime_error& error) {
    Fail(path, error.what());
    return false;
  }

  void Process(const std::string& path) {
    if (tree_.IsKnownToBeClean(path)) return summary_.Count({});
    const std::string text = ReadSource(path);
    std::vector<Finding> findings = Findings(path, text);
    const auto fixes = std::count_if(findings.begin(), findings.end(),
                                     [](const Finding& one) { return !one.replacement.empty(); });
    if (fixes != 0 && options_.diff) std::cout << Diff(path, text, ApplyFixes(text, findings));
    if (fixes != 0 && options_.fix) {
      const std::string fixed = ApplyFixes(text, findings);
      if (Replace(path, fixed)) {
        summary_.fixed += fixes;
        findings = Findings(path, fixed);
      }
    }
    summary_.Count(findings);
    if (!options_.diff) report_->Add(path, findings);
  }

  const Options& options_;
  const Listing listing_;
  Tree tree_;
  const std::unique_ptr<Report> report_;
  Summary summary_;
};

}  // namespace
}  // namespace hipthru::hipify_check

int main(int argc, char** argv) try {
  namespace hipify_check = hipthru::hipify_check;
  std::ios::sync_with_stdio(false);
  const hipify_check::Options options = hipify_check::ParseOptions(argc, argv);
  if (!options.help) return hipify_check::Run(options).ExitStatus();
  std::cout << hipify_check::Usage();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "hipify-check: " << error.what() << '\n';
  return 2;
}
