// Where hipthru and the CUDA toolkit are.

#ifndef HIPTHRU_TOOLS_HIPCC_INSTALLATION_H_
#define HIPTHRU_TOOLS_HIPCC_INSTALLATION_H_

#include <filesystem>
#include <string>

namespace hipthru::hipcc {

// The folder that holds our bin/ and include/, found from the running program's own location.
std::filesystem::path FindPrefix();

// Whether `prefix` is the ROCm-compatible one, whose compiler is clang.
bool IsRocmPrefix(const std::filesystem::path& prefix);

// The program of that name on PATH, or an empty path.
std::filesystem::path FindOnPath(const std::string& name);

// The version of HIP, in the form of AMD's tools.
std::string HipVersion();

struct Toolkit {
  std::filesystem::path nvcc;
  std::filesystem::path root;
  std::filesystem::path include;
  std::filesystem::path lib;
  int version = 0;  // As CUDART_VERSION counts: 12060 for 12.6.
};

// The toolkit at CUDA_PATH, else the one whose nvcc is on PATH. Throws if there is none to use.
Toolkit FindToolkit();

// The variable's value, or "" if it is not set.
std::string Environment(const char* name);

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_INSTALLATION_H_
