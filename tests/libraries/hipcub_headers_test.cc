// Each of hipCUB's headers compiles alone. A program may include any of them first.

#include <filesystem>
#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;

TEST(HipcubHeaders, EachCompilesAlone) {
  const Workspace work;
  const fs::path root = Prefix() / "include";
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(root / "hipcub")) {
    const fs::path header = entry.path().lexically_relative(root);
    if (!entry.is_regular_file() || tools::Contains(header, "nvidia_detail")) continue;
    work.Write("alone.cu", "#include <" + header.string() + ">\n");
    // One pass of the front end, since CUB is slow to compile.
    EXPECT_TRUE(Succeeded(work.Nvcc({"-arch=sm_75", "-std=c++17", "-ptx", "alone.cu"}))) << header;
    ++count;
  }
  EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace hipthru::testing
