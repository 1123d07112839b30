// Warns of what is right for AMD's compiler and silently wrong with nvcc.
//
// It reads files that nvcc writes on its way: the preprocessed source, the lowered device code, the
// PTX and the machine code. Nothing here changes a command or an object.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_REVIEW_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_REVIEW_H_

#include <chrono>
#include <filesystem>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/hipcc/machine.h"
#include "tools/hipcc/nvcc/flags.h"
#include "tools/hipcc/nvcc/lowered_code.h"
#include "tools/hipcc/nvcc/parted_lanes.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

class Review {
 public:
  Review(const Request& request, const Flags& flags, const Machine& machine, std::ostream& out);

  // Each takes the text of such a file. A source's lowered code must come first.
  void OfLoweredCode(std::string_view text, const PartedLanes& parted);
  void OfPreprocessedSource(std::string_view text);

  // Shortly before it was made, since the times of files are coarse.
  std::filesystem::file_time_type start() const { return start_; }

 private:
  // How a kernel comes to run a definition.
  struct Reach {
    const Definition* definition;
    const Definition* root;
    Place last_own_place;  // The last step on the way that is in the program's own code.
  };

  struct Lines {
    std::string file;
    int first;
    int last;
  };

  void CheckDefinition(const Definition& definition);
  bool IsInDeviceCode(const Place& place) const;
  void CheckUse(const Use& use, const Reach& reach, const LoweredCode& code);
  void CheckRejoining(const Definition& root, const LoweredCode& code);
  void CheckHostOnlyFlags(const Definition& function);
  bool IsProgramsOwn(std::string_view file) const;
  void Warn(const Place& place, std::string_view group, const std::string& text,
            const std::string& once_for = {});

  const Request& request_;
  const Flags& flags_;
  const Machine& machine_;
  std::ostream& out_;
  const std::string wide_target_;  // The target that promises 64 lanes, if all of them do.
  const std::filesystem::file_time_type start_ =
      std::filesystem::file_time_type::clock::now() - std::chrono::milliseconds(20);
  std::vector<Lines> device_lines_;  // Of the last source: what its kernels can come to run.
  std::set<std::string> said_;
  mutable std::map<std::string, bool> own_files_;
};

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_REVIEW_H_
