#include "lib/hiprtc/nvrtc/headers.h"

#include <dlfcn.h>
#include <nvrtc.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>

namespace hipthru::detail::rtc {
namespace {

// What kernels use of these is in hip_runtime.h. The rest is for the host, and NVRTC refuses it.
constexpr const char* kHostHeaders[] = {
    "hip/channel_descriptor.h", "hip/driver_types.h",      "hip/hip_ext.h",
    "hip/hip_runtime_api.h",    "hip/hip_texture_types.h", "hip/surface_types.h",
    "hip/texture_types.h"};

// The standard headers that libcu++ has for device code.
constexpr const char* kFromLibcudacxx[] = {
    "array",  "cmath", "complex",     "cstdint", "cstdlib", "initializer_list",
    "limits", "tuple", "type_traits", "utility"};

constexpr EmbeddedHeader kStandIns[] = {
    // NVRTC has assert, printf, malloc and memcpy built in.
    {"assert.h", ""},
    {"cassert", ""},
    {"stdio.h", ""},
    {"cstdio", "namespace std { using ::printf; }\n"},
    {"stdlib.h", ""},
    {"string.h", ""},
    {"cstring", "namespace std { using ::memcpy; using ::memset; }\n"},
    // libcu++'s offsetof is no constant expression.
    {"stddef.h",
     "#include <cuda/std/cstddef>\n#undef offsetof\n"
     "#define offsetof(type, member) ((size_t)__INTADDR__(&((type*)0)->member))\n"},
    {"cstddef", "#include <stddef.h>\nnamespace std { using namespace ::cuda::std; }\n"},
    {"stdint.h", "#include <cuda/std/cstdint>\n"},
    {"limits.h", "#include <cuda/std/climits>\n"},
    {"climits", "#include <cuda/std/climits>\n"},
    {"cfloat", "#include <hip/nvidia_detail/rtc/rtc_float.h>\n"},
    {"float.h", "#include <hip/nvidia_detail/rtc/rtc_float.h>\n"},
    {"math.h", "#include <hip/nvidia_detail/rtc/rtc_math.h>\n"},
    // AMD's own few traits, which programs for HIP 7 use in place of the standard ones.
    {"hipthru_detail_traits.h",
     "#include <cuda/std/cstdint>\n#include <cuda/std/type_traits>\n"
     "namespace __hip_internal { using namespace ::cuda::std; }\n"},
};

bool Exists(const std::string& path) { return access(path.c_str(), R_OK) == 0; }

// With links followed, or empty.
std::string NvrtcFolder() {
  // Unlike a function's, the address of one of its strings cannot be that of a stub of ours.
  Dl_info library{};
  char path[PATH_MAX];
  if (dladdr(nvrtcGetErrorString(NVRTC_SUCCESS), &library) == 0 ||
      realpath(library.dli_fname, path) == nullptr) {
    return {};
  }
  const std::string_view file = path;
  return std::string(file.substr(0, file.rfind('/')));
}

}  // namespace

void AddBuiltInHeaders(const Words& include_folders, Headers& headers) {
  for (const char* name : kHostHeaders) headers.emplace(name, "#include <hip/hip_runtime.h>\n");
  for (const auto& [path, text] : EmbeddedHeaders())
    headers.emplace(path.substr(path.rfind("hip/")), text);

  const auto add_stand_in = [&](std::string_view name, std::string_view text) {
    for (std::string path : include_folders) {
      if (Exists(path.append("/").append(name))) return;
    }
    headers.emplace(name, text);
  };
  for (const EmbeddedHeader& header : kStandIns) add_stand_in(header.path, header.text);
  for (const std::string name : kFromLibcudacxx) {
    std::string text = "#include <cuda/std/" + name + ">\n";
    if (name == "cmath") text += "#include <hip/nvidia_detail/rtc/rtc_math.h>\n";
    add_stand_in(name, text + "namespace std { using namespace ::cuda::std; }\n");
  }
}

Words ToolkitIncludeFolders() {
  const std::string lib = NvrtcFolder();
  // NVIDIA's and conda's layout, Debian's, and that of CUDA 12's Python wheels.
  Words candidates = {lib + "/../include", lib + "/../../include",
                      lib + "/../../cuda_runtime/include"};
  if (const char* const root = std::getenv("CUDA_PATH")) {
    candidates.push_back(std::string(root) + "/include");
    candidates.push_back(std::string(root) + "/targets/x86_64-linux/include");  // conda's.
  }
  for (const std::string& folder : candidates) {
    // CUDA 13 has libcu++ in a folder of its own.
    if (Exists(folder + "/cuda_fp16.h")) return {folder, folder + "/cccl"};
  }
  return {};
}

}  // namespace hipthru::detail::rtc
