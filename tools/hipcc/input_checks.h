// Catches the mistakes among a command's files that nvcc would let pass, or explain badly.

#ifndef HIPTHRU_TOOLS_HIPCC_INPUT_CHECKS_H_
#define HIPTHRU_TOOLS_HIPCC_INPUT_CHECKS_H_

#include <filesystem>
#include <ostream>

#include "tools/hipcc/installation.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc {

// Throws if a source is missing, or if the output would replace an input. A file that will not be
// used gets a note to `notes`.
void CheckFiles(const Request& request, std::ostream& notes);

// Throws if the request links the libhipthru of `prefix`, and that is for another major version of
// CUDA. It may well link, and would then misread every device's properties.
void CheckOurLibrary(const Request& request, const std::filesystem::path& prefix,
                     const Toolkit& toolkit);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_INPUT_CHECKS_H_
