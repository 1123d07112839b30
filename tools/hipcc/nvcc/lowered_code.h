// Reads NAME.cudafe1.gpu, in which nvcc's front end writes out a source's device code as C.
//
// That file declares all that exists on the GPU, and keeps the source's line numbers. So a name
// that it uses and does not declare is one of the host's. nvcc compiles such a name as a null
// pointer, and its optimiser then deletes the code around it or leaves a trap.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_LOWERED_CODE_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_LOWERED_CODE_H_

#include <string_view>
#include <unordered_set>
#include <vector>

namespace hipthru::hipcc::nvcc {

struct Place {
  std::string_view file;
  int line = 0;
};

// A use of a function, or of a variable that is not local. Names are mangled.
struct Use {
  std::string_view name;
  Place place;
  bool is_call = false;
  bool in_loop_condition = false;
};

// A function with its body, or a variable with its initial value.
struct Definition {
  std::string_view name;
  Place place;
  bool is_kernel = false;
  bool is_exported = false;  // In relocatable device code: another file may call it.
  std::vector<Use> uses;
  std::vector<Place> case_ranges;  // GNU's `case 1 ... 9:`.
  int last_line = 0;
};

struct LoweredCode {
  std::vector<Definition> definitions;
  std::unordered_set<std::string_view> declared;
};

// The result points into `text`. What is not understood is passed over.
LoweredCode ReadLoweredCode(std::string_view text);

// If `line` is a marker such as `# 12 "a.hip"`, makes `place` that of the next line.
bool ReadLineMarker(std::string_view line, Place& place);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_LOWERED_CODE_H_
