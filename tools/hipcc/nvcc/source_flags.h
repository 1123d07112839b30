// The flags with which a source of each language is compiled.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_SOURCE_FLAGS_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_SOURCE_FLAGS_H_

#include <string>

#include "tools/hipcc/machine.h"
#include "tools/hipcc/nvcc/flags.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// For nvcc, and a source in HIP, C++ or C.
Words LanguageFlags(const Flags& given, const Machine& machine, Language language);

// For nvcc. `level` is what follows -O.
Words OptimizationFlags(const std::string& level);

// For the host compiler itself, since nvcc takes no assembly.
Words AssemblerFlags(const Request& request, const Flags& given, const Input& source);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_SOURCE_FLAGS_H_
