// Reads the functions in a PTX file, and the ways that control can flow through each.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_PTX_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_PTX_H_

#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hipthru::hipcc::nvcc {

struct Instruction {
  std::string_view opcode;  // With its modifiers, such as "ld.volatile.global.u32".
  std::vector<std::string_view> operands;
  bool is_guarded = false;
  std::vector<std::size_t> next;  // The indices of those that may run straight after it.
};

struct PtxFunction {
  bool is_kernel = false;
  std::vector<Instruction> body;
};

// By mangled name. Those that are only declared are not among them.
using PtxFunctions = std::unordered_map<std::string_view, PtxFunction>;

// The result points into `text`. What is not understood is passed over.
PtxFunctions ReadPtx(std::string_view text);

// The oldest GPU that the PTX is for, such as "sm_90a".
std::string_view TargetOfPtx(std::string_view text);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_PTX_H_
