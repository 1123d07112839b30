// nvcc's arguments for the objects, libraries and linker options of a link.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_LINK_LINE_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_LINK_LINE_H_

#include <filesystem>
#include <vector>

#include "tools/hipcc/machine.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// For a request that links.
bool MakesExecutable(const Request& request);

// `inputs`, with each -l of a HIP library replaced by what does its work, so that the program needs
// neither -L nor LD_LIBRARY_PATH.
std::vector<Input> ResolveLibraries(const std::vector<Input>& inputs,
                                    const std::filesystem::path& prefix, const Toolkit& toolkit);

// `inputs` are those of `request`, with each source replaced by its object or left out.
Words LinkArguments(const Request& request, const std::vector<Input>& inputs,
                    const Machine& machine);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_LINK_LINE_H_
