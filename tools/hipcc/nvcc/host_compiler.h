// Sorts out the flags meant for the host compiler, which is GCC where the Makefile expects clang.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_HOST_COMPILER_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_HOST_COMPILER_H_

#include <ostream>

#include "tools/hipcc/nvcc/flags.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// The one that nvcc will choose.
std::string HostCompiler(const Request& request);

// Leaves in `flags.host` those that the host compiler takes for C++, and in `flags.host_c` those
// for C. An unknown warning is dropped with a note to `notes`, as clang would drop it. For any
// other unknown flag it throws.
void SortHostFlags(const Request& request, Flags& flags, std::ostream& notes);

// Whether `flag` is a warning that fires on the code that nvcc generates from any HIP source.
bool WarnsOnGeneratedCode(const std::string& flag);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_HOST_COMPILER_H_
