// The headers that a source may include with no -I. Ours are inside the library, so that a program
// can be moved. CUDA's must match the NVRTC in use, so they are found from where that was loaded.

#ifndef HIPTHRU_LIB_HIPRTC_NVRTC_HEADERS_H_
#define HIPTHRU_LIB_HIPRTC_NVRTC_HEADERS_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/hiprtc/options.h"

namespace hipthru::detail::rtc {

// Texts, by the name that includes them.
using Headers = std::map<std::string, std::string>;

struct EmbeddedHeader {
  std::string_view path;
  std::string_view text;
};

// Every header under hip/, as the build compiled it in.
std::vector<EmbeddedHeader> EmbeddedHeaders();

// The flag that gives a source the kernel language.
inline constexpr std::string_view kPrelude = "--pre-include=hip/hip_runtime.h";

// Adds HIP's headers and stand-ins for the standard ones, but none that `headers` has already.
// NVRTC prefers these to any file, so a stand-in also gives way to a file in `include_folders`.
void AddBuiltInHeaders(const Words& include_folders, Headers& headers);

// Empty if the toolkit's headers are not installed.
Words ToolkitIncludeFolders();

}  // namespace hipthru::detail::rtc

#endif  // HIPTHRU_LIB_HIPRTC_NVRTC_HEADERS_H_
