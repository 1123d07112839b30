// What hipcc does with the files that an nvcc command leaves behind.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_KEPT_FILES_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_KEPT_FILES_H_

#include "lib/common/process.h"
#include "tools/hipcc/machine.h"
#include "tools/hipcc/nvcc/flags.h"
#include "tools/hipcc/nvcc/review.h"
#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

// The flags that make nvcc keep the files that Review reads, unless the user has given their own.
Words KeepFlags(const Request& request, const Flags& flags, const Machine& machine);

// Reviews the kept files of the HIP source that `command` has compiled, if it has.
void ReviewKeptFiles(const tools::Command& command, const Request& request, const Flags& flags,
                     const Machine& machine, Review& review);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_KEPT_FILES_H_
