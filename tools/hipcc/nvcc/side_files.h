// The files that GCC writes beside an object: coverage notes, split debug information and the like.

#ifndef HIPTHRU_TOOLS_HIPCC_NVCC_SIDE_FILES_H_
#define HIPTHRU_TOOLS_HIPCC_NVCC_SIDE_FILES_H_

#include <string>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc::nvcc {

bool AsksForSideFiles(const Words& host_flags);

// When one command compiles and links, the object is in our scratch folder. These flags, which GCC
// has from version 11 on, put the side files of `source` where g++ would have.
Words SideFileFlags(const Request& request, const std::string& source);

// The flag that leaves out of the coverage the code that nvcc generates, whose files are gone by
// the time that gcov looks for them.
Words CoverageFilter(const Words& host_flags);

}  // namespace hipthru::hipcc::nvcc

#endif  // HIPTHRU_TOOLS_HIPCC_NVCC_SIDE_FILES_H_
