#include "tools/hipify_check/report.h"

namespace hipthru::hipify_check {
namespace {

std::string Counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

class Text : public Report {
 public:
  explicit Text(std::ostream& out) : out_(out) {}

  void Add(const std::string& path, const std::vector<Finding>& findings) override {
    for (const Finding& finding : findings) {
      const RuleInfo& rule = kRules[finding.rule];
      line_.assign(path).append(":").append(std::to_string(finding.begin.line)).append(":");
      line_.append(std::to_string(finding.begin.column)).append(": ").append(rule.level);
      line_.append(": ").append(finding.message).append(" [").append(rule.name).append("]\n");
      out_ << line_;
    }
  }

  void Finish(const Summary& summary) override {
    if (!line_.empty()) out_ << '\n';
    if (summary.fixed != 0) out_ << "Fixed " << Counted(summary.fixed, "finding") << ".\n";
    if (summary.files != 0) {
      out_ << "No findings" << (summary.findings[kCaveat] != 0 ? " but notes" : "") << " in "
           << summary.ready_files << " of " << Counted(summary.files, "file") << " ("
           << summary.ready_files * 100 / summary.files << "%).\n";
    }
    ListRules(summary, kAmd, "AMD");
    ListRules(summary, kNvidia, "NVIDIA");
    if (summary.fixable != 0) out_ << "--fix can mend " << summary.fixable << " of them.\n";
    if (summary.need_amdclang != 0) {
      out_ << "Build with amdclang++, or mend the " << Counted(summary.need_amdclang, "place")
           << " that hipcc would refuse or get wrong.\n";
    } else if (summary.files != 0) {
      out_ << "Nothing was found that needs amdclang++. Build with hipcc, and read its warnings.\n";
    }
    if (summary.links != 0) out_ << Counted(summary.links, "symbolic link") << " not followed.\n";
    if (!summary.failures.empty()) out_ << Counted(summary.failures.size(), "error") << ".\n";
  }

 private:
  void ListRules(const Summary& summary, Platforms platform, const char* name) {
    std::string list;
    for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
      if (summary.findings[rule] == 0 || kRules[rule].troubles != platform) continue;
      list.append(list.empty() ? "" : ", ").append(std::to_string(summary.findings[rule]));
      list.append(" ").append(kRules[rule].name);
    }
    if (!list.empty()) out_ << "For " << name << ": " << list << ".\n";
  }

  std::ostream& out_;
  std::string line_;
};

}  // namespace

void Summary::Count(const std::vector<Finding>& findings_of_file) {
  const std::size_t warnings_before = Warnings();
  for (const Finding& finding : findings_of_file) {
    ++findings[finding.rule];
    need_amdclang += finding.NeedsAmdclang();
    fixable += !finding.replacement.empty();
  }
  ++files;
  ready_files += Warnings() == warnings_before;
}

std::size_t Summary::Warnings() const {
  std::size_t count = 0;
  for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
    if (kRules[rule].level == "warning") count += findings[rule];
  }
  return count;
}

std::unique_ptr<Report> TextReport(std::ostream& out) { return std::make_unique<Text>(out); }

}  // namespace hipthru::hipify_check
