// Turns a command line into a request.

#ifndef HIPTHRU_TOOLS_HIPCC_OPTIONS_PARSE_H_
#define HIPTHRU_TOOLS_HIPCC_OPTIONS_PARSE_H_

#include <filesystem>

#include "tools/hipcc/options/request.h"

namespace hipthru::hipcc {

// `cxx_files` is the language of a file with one of C++'s endings, which hipcc takes for HIP and
// clang does not. `link_arguments` count only if there is a link. Throws for a malformed option.
Request Parse(const Words& arguments, Language cxx_files = Language::kHip,
              const Words& link_arguments = {});

bool IsSharedLibrary(const std::filesystem::path& file);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_OPTIONS_PARSE_H_
