#include "tools/hipcc/installation.h"

#include <hip/hip_version.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "lib/common/process.h"
#include "lib/common/text.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;

constexpr int kOldestToolkit = 12060;

bool IsProgram(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && !fs::is_directory(path);
}

fs::path FindNvcc() {
  const std::string root = Environment("CUDA_PATH");
  if (!root.empty()) {
    fs::path nvcc = fs::path(root) / "bin" / "nvcc";
    if (IsProgram(nvcc)) return nvcc;
    throw std::runtime_error("CUDA_PATH is '" + root + "', which has no bin/nvcc");
  }
  if (fs::path nvcc = FindOnPath("nvcc"); !nvcc.empty()) return nvcc;
  throw std::runtime_error("no CUDA toolkit found: nvcc is not on PATH, and CUDA_PATH is not set");
}

// Reads "release 12.6", and gives 0 where a wrapper prints something else.
int ReadVersion(const fs::path& nvcc) {
  const std::string banner = tools::Capture({nvcc.string(), "--version"}).output;
  const std::size_t start = banner.find("release ");
  if (start == std::string::npos) return 0;
  std::string word;
  int major = 0;
  char point = 0;
  int minor = 0;
  std::istringstream(banner.substr(start)) >> word >> major >> point >> minor;
  return 1000 * major + 10 * minor;
}

// conda has the headers and libraries only under targets/.
fs::path TargetFolder(const fs::path& root) {
  utsname system{};
  uname(&system);
  for (const std::string& target : {std::string(system.machine), std::string("sbsa")}) {
    fs::path folder = root / "targets" / (target + "-linux");
    if (fs::is_directory(folder)) return folder;
  }
  return root;
}

// A script or a link to ccache may stand in for nvcc, and the real one prints its own folder before
// it refuses this input. Debian's has no headers there: they are in the prefix of its script.
fs::path FindRoot(const fs::path& nvcc) {
  fs::path own_root = nvcc.parent_path().parent_path();
  if (fs::exists(nvcc.parent_path() / "nvcc.profile")) return own_root;
  const std::string label = "#$ _HERE_=";
  const tools::Outcome settings = tools::Capture({nvcc.string(), "--dryrun", "no-input"});
  for (const std::string& line : tools::Split(settings.output, '\n')) {
    if (!tools::StartsWith(line, label)) continue;
    fs::path root = fs::weakly_canonical(line.substr(label.size())).parent_path();
    if (fs::exists(TargetFolder(root) / "include/cuda_runtime.h")) return root;
  }
  return own_root;
}

}  // namespace

std::string Environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path FindPrefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

bool IsRocmPrefix(const fs::path& prefix) {
  return fs::exists(prefix / "include/hip/nvidia_detail/rocm_prefix.h");
}

fs::path FindOnPath(const std::string& name) {
  for (const std::string& folder : tools::Split(Environment("PATH"), ':')) {
    fs::path program = fs::path(folder) / name;
    if (IsProgram(program)) return program;
  }
  return {};
}

std::string HipVersion() {
  return std::to_string(HIP_VERSION_MAJOR) + "." + std::to_string(HIP_VERSION_MINOR) + "." +
         std::to_string(HIP_VERSION_PATCH) + "-" HIP_VERSION_GITHASH;
}

Toolkit FindToolkit() {
  Toolkit toolkit;
  // nvcc looks for its parts beside the path it was called by. A link to a wrapper such as ccache
  // must keep its name, though.
  const fs::path found = fs::absolute(FindNvcc());
  const fs::path real = fs::canonical(found);
  toolkit.nvcc = real.filename() == "nvcc" ? real : found;
  toolkit.root = FindRoot(toolkit.nvcc);
  const fs::path target = TargetFolder(toolkit.root);
  toolkit.include = target / "include";
  toolkit.lib = target / (fs::is_directory(target / "lib64") ? "lib64" : "lib");
  toolkit.version = ReadVersion(toolkit.nvcc);
  if (toolkit.version != 0 && toolkit.version < kOldestToolkit) {
    throw std::runtime_error(toolkit.nvcc.string() +
                             " is older than CUDA 12.6, which hipthru needs");
  }
  return toolkit;
}

}  // namespace hipthru::hipcc
