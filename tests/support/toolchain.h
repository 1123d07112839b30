// For tests that run hipcc and the other compilers, in a scratch folder of their own.
//
// The build says where things are, through HIPTHRU_TEST_PREFIX and HIPTHRU_TEST_SOURCES. The
// toolkit is found as hipcc finds it.

#ifndef HIPTHRU_TESTS_SUPPORT_TOOLCHAIN_H_
#define HIPTHRU_TESTS_SUPPORT_TOOLCHAIN_H_

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "lib/common/text.h"
#include "tools/hipcc/installation.h"

namespace hipthru::testing {

// The folder with our bin/ and include/.
inline std::filesystem::path Prefix() { return std::filesystem::absolute(HIPTHRU_TEST_PREFIX); }

// A file of the source tree, given by its path from the root.
inline std::string SourcePath(const std::string& path) {
  return (std::filesystem::absolute(HIPTHRU_TEST_SOURCES) / path).string();
}

inline std::string ReadFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Passes for a status of 0, and else shows what was printed.
inline ::testing::AssertionResult Succeeded(const tools::Outcome& outcome) {
  if (outcome.status == 0) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "status " << outcome.status << ":\n" << outcome.output;
}

// Commands run in the scratch folder, so they can name its files by relative paths.
class Workspace {
 public:
  const std::filesystem::path& path() const { return folder_.path(); }

  void Write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((path() / name).parent_path());
    std::ofstream(path() / name, std::ios::binary) << text;
  }

  std::string Read(const std::string& name) const { return ReadFile(path() / name); }

  tools::Outcome Run(const tools::Command& command) const {
    return tools::Capture(command, path());
  }

  tools::Outcome Hipcc(const tools::Command& arguments) const {
    return RunWith({(Prefix() / "bin/hipcc").string()}, arguments);
  }

  // Plain nvcc, which knows of hipthru by -I alone. Like hipcc, we keep its temporary files apart.
  tools::Outcome Nvcc(const tools::Command& arguments) const {
    return RunWith({"env", "TMPDIR=" + path().string(), toolkit_.nvcc.string(),
                    "-I" + (Prefix() / "include").string()},
                   arguments);
  }

  // `compiler` is gcc or g++, with the include folders of hipthru and the toolkit.
  tools::Outcome Host(const std::string& compiler, const tools::Command& arguments) const {
    return RunWith(
        {compiler, "-I" + (Prefix() / "include").string(), "-isystem", toolkit_.include.string()},
        arguments);
  }

  const hipcc::Toolkit& toolkit() const { return toolkit_; }

 private:
  tools::Outcome RunWith(tools::Command command, const tools::Command& arguments) const {
    tools::Append(command, arguments);
    return Run(command);
  }

  tools::TempFolder folder_;
  hipcc::Toolkit toolkit_ = hipcc::FindToolkit();
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_SUPPORT_TOOLCHAIN_H_
