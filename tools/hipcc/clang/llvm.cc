#include "tools/hipcc/clang/llvm.h"

#include <fstream>
#include <stdexcept>
#include <string>

#include "lib/common/process.h"
#include "tools/hipcc/installation.h"

namespace hipthru::hipcc {
namespace {

namespace fs = std::filesystem;

// A plug-in works with one major version of LLVM.
bool HasOurClang(const fs::path& root) {
  return !root.empty() && fs::exists(root / "bin/clang") && fs::exists(root / "lib/clang/22");
}

Llvm At(const fs::path& root) { return {fs::absolute(root / "bin"), fs::absolute(root / "lib")}; }

}  // namespace

Llvm FindLlvm(const fs::path& prefix) {
  const std::string advice = "install Debian's clang-22 or conda-forge's clangxx=22";
  if (const std::string chosen = Environment("HIPTHRU_LLVM_PATH"); !chosen.empty()) {
    if (HasOurClang(chosen)) return At(chosen);
    throw std::runtime_error("HIPTHRU_LLVM_PATH is '" + chosen +
                             "', which has no clang 22: " + advice);
  }
  std::string built_with;
  std::ifstream record(prefix / "lib/hipthru/llvm_path");
  if (std::getline(record, built_with) && HasOurClang(built_with)) return At(built_with);
  if (const fs::path clang = FindOnPath("clang-22"); !clang.empty()) {
    const fs::path root = fs::canonical(clang).parent_path().parent_path();
    if (HasOurClang(root)) return At(root);
  }
  throw std::runtime_error("clang 22 is not on PATH or at HIPTHRU_LLVM_PATH: " + advice);
}

void CheckPlugins(const fs::path& prefix) {
  if (fs::exists(prefix / "lib/hipthru/lockstep.so")) return;
  throw std::runtime_error(
      "hipthru was built without LLVM 22: install Debian's clang-22, llvm-22-dev and "
      "libclang-22-dev, or conda-forge's clangxx=22, llvmdev=22 and clangdev=22, and build it "
      "again");
}

fs::path FindGccInstallation() {
  const fs::path gxx = FindOnPath("g++");
  if (gxx.empty()) return {};
  const std::string libgcc = tools::Capture({gxx.string(), "-print-libgcc-file-name"}).output;
  return fs::path(libgcc.substr(0, libgcc.find('\n'))).parent_path().lexically_normal();
}

}  // namespace hipthru::hipcc
