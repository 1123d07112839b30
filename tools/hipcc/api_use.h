// Finds out whether a source can do without the less common parts of the API.
//
// It reads the source and its includes as plain text, with every #if taken both ways, and says yes
// only if it has seen all that the compiler can. Whatever it cannot follow means no.

#ifndef HIPTHRU_TOOLS_HIPCC_API_USE_H_
#define HIPTHRU_TOOLS_HIPCC_API_USE_H_

#include <filesystem>

#include "tools/hipcc/request.h"

namespace hipthru::hipcc {

// `headers` is the folder that holds hip/.
bool UsesOnlyCommonApi(const std::filesystem::path& source, const Request& request,
                       const std::filesystem::path& headers);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_API_USE_H_
