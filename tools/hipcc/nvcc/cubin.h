// Reads the little that hipcc needs from a cubin, the ELF file with a GPU's machine code.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_CUBIN_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_CUBIN_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hipthru::hipcc::nvcc {

// The mangled names of the functions that hold a YIELD instruction, or nothing if `bytes` is no
// cubin. Unless the code is relocatable, a kernel holds the code of all that it calls.
std::optional<std::vector<std::string>> FunctionsThatYield(std::string_view bytes);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_CUBIN_H_
