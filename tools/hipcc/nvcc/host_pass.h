// Completes the output of nvcc -E.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_HOST_PASS_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_HOST_PASS_H_

#include <filesystem>

#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// nvcc -E prints only the device's pass over a source. ccache takes that output for all that the
// object depends on, so it would miss an edit to host-only code. A second command therefore writes
// the host's pass to this file.
std::filesystem::path HostPassFile(const Machine& machine);

// If that file exists, moves its text to the end of the output, between #if 0 and #endif.
void AppendHostPass(const Request& request, const Machine& machine);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_HOST_PASS_H_
