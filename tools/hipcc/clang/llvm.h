// Where clang is, and the GCC whose C++ library it is to use.

#ifndef HIPTHRU_TOOLS_HIPCC_CLANG_LLVM_H_
#define HIPTHRU_TOOLS_HIPCC_CLANG_LLVM_H_

#include <filesystem>

namespace hipthru::hipcc {

struct Llvm {
  std::filesystem::path bin;
  std::filesystem::path lib;
};

// The LLVM at HIPTHRU_LLVM_PATH, else the one that the plug-ins of `prefix` were built with, else
// that of the clang-22 on PATH. Throws, saying what to install, if there is none of that version.
Llvm FindLlvm(const std::filesystem::path& prefix = {});

// Throws, saying what to install, if `prefix` was built without the plug-ins.
void CheckPlugins(const std::filesystem::path& prefix);

// The folder of the g++ on PATH that holds its libgcc, such as /usr/lib/gcc/x86_64-linux-gnu/12.
// Empty if there is no g++.
std::filesystem::path FindGccInstallation();

}  // namespace hipthru::hipcc

#endif  // HIPTHRU_TOOLS_HIPCC_CLANG_LLVM_H_
