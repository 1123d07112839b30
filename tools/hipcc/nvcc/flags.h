// A request's options, sorted by the tool that takes them and spelled as nvcc wants.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_

#include <optional>
#include <string>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

struct Flags {
  std::string optimization = "3";  // AMD's hipcc optimises unless told not to.
  std::string cxx_standard;
  std::string c_standard;
  std::optional<bool> fast_math;  // Unless a flag says, -Ofast decides.
  bool fuses_multiply_add = true;
  bool debug = false;
  bool device_debug = false;        // nvcc's -G.
  std::optional<bool> reconverges;  // As -freconverge-lanes or its opposite says.
  int most_registers = 0;           // For a thread, or 0 for no limit of ours.
  bool places_side_files = false;   // They are asked for, and the host compiler can be told where.

  Words host;          // For the host compiler, as written.
  Words host_c;        // Those of them that C sources get, once they have been sorted out.
  Words preprocessor;  // For nvcc, already quoted, when it compiles.
  Words own;           // For nvcc, as written, at every step.

  // Under -G even one atomic function in a branch leaves the lanes apart, so there it is the
  // default.
  bool Reconverges() const { return reconverges.value_or(device_debug); }
};

// Throws for an option, a language or a kind of output that nvcc cannot honour.
Flags Translate(const Request& request);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_
