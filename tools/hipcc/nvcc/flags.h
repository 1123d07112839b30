// A request's options, sorted by the tool that takes them and spelled as nvcc wants.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_

#include <string>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

struct Flags {
  std::string optimization = "3";  // AMD's hipcc optimises unless told not to.
  std::string cxx_standard;
  std::string c_standard;
  bool fast_math = false;
  bool fuses_multiply_add = true;
  bool debug = false;

  Words host;          // For the host compiler, as written.
  Words host_c;        // Those of them that C sources get, once they have been sorted out.
  Words preprocessor;  // For nvcc, already quoted, when it compiles.
  Words own;           // For nvcc, as written, at every step.
};

// Throws for an option, a language or a kind of output that nvcc cannot honour.
Flags Translate(const Request& request);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_FLAGS_H_
