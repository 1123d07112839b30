// The forms of output. Each writes a finding as it comes, so that none is kept in memory.

#ifndef HIPTHRU_TOOLS_HIPIFY_CHECK_REPORT_H_
#define HIPTHRU_TOOLS_HIPIFY_CHECK_REPORT_H_

#include <array>
#include <cstddef>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "tools/hipify_check/files.h"
#include "tools/hipify_check/finding.h"

namespace hipthru::hipify_check {

struct Summary {
  std::size_t files = 0;        // That were checked.
  std::size_t ready_files = 0;  // With no warning.
  std::array<std::size_t, kRuleCount> findings{};
  std::size_t need_amdclang = 0;
  std::size_t fixable = 0;
  std::size_t fixed = 0;
  std::size_t links = 0;
  std::vector<Failure> failures;

  void Count(const std::vector<Finding>& findings_of_file);
  std::size_t Warnings() const;
};

class Report {
 public:
  virtual ~Report() = default;
  virtual void Add(const std::string& path, const std::vector<Finding>& findings) = 0;
  virtual void Finish(const Summary& summary) = 0;
};

std::unique_ptr<Report> TextReport(std::ostream& out);
std::unique_ptr<Report> JsonReport(std::ostream& out);
std::unique_ptr<Report> SarifReport(std::ostream& out);

}  // namespace hipthru::hipify_check

#endif  // HIPTHRU_TOOLS_HIPIFY_CHECK_REPORT_H_
