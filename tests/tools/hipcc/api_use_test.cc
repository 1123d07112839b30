#include "tools/hipcc/api_use.h"

#include <regex>
#include <set>
#include <sstream>
#include <string>

#include "tests/support/toolchain.h"
#include "tools/hipcc/parse.h"

namespace hipthru::testing {
namespace {

class ApiUse : public ::testing::Test {
 protected:
  bool IsCommon(const std::string& source, const hipcc::Words& flags = {}) const {
    work_.Write("main.hip", source);
    return hipcc::UsesOnlyCommonApi(work_.path() / "main.hip", hipcc::Parse(flags),
                                    Prefix() / "include");
  }

  // The names of that shape, macros too, that the compiler sees with `flag`.
  std::set<std::string> Declared(const std::string& flag, const std::string& shape) const {
    work_.Write("empty.cu", "");
    const std::string text =
        work_
            .Nvcc({flag, "-include", "hip/hip_runtime.h", "-E", "-Xcompiler", "-dD,-P", "empty.cu"})
            .output;
    const std::regex name(shape);
    return {std::sregex_token_iterator(text.begin(), text.end(), name), {}};
  }

  Workspace work_;
};

TEST_F(ApiUse, ATypicalSourceIsCommon) {
  EXPECT_TRUE(IsCommon(ReadFile(SourcePath("tests/hip/testdata/twin.hip"))));
  work_.Write(
      "check.h",
      "#include \"check.h\"\n#include <vector>\n#define HIP_CHECK(call) hipGetErrorString(call)\n");
  EXPECT_TRUE(IsCommon("\xEF\xBB\xBF# include \"check.h\"\r\n#include <sys/time.h>\r\nint text;",
                       {"-DN=4", "-Iinclude", "-G"}));
}

TEST_F(ApiUse, ANameFromAnywhereCounts) {
  work_.Write("lib/uses.h", "#if 0\nhipModuleLoad\n#endif\n");
  work_.Write("vector", "hipModuleLoad");
  EXPECT_FALSE(IsCommon("texture<float> t;"));
  EXPECT_FALSE(IsCommon("f(\"//\", hipModuleLoad);"));
  EXPECT_FALSE(IsCommon("#include \"lib/uses.h\""));
  EXPECT_FALSE(IsCommon("#include <vector>", {"-I" + work_.path().string()}));
  EXPECT_FALSE(IsCommon("LOAD();", {"-DLOAD=hipModuleLoad"}));
}

TEST_F(ApiUse, WhatCannotBeFollowedIsNotCommon) {
  for (const char* source : {"#include <Kokkos_Core.hpp>", "#include <Eigen/Dense>",
                             "#include HEADER", "#include", "#define GPU(name) hip##name"}) {
    EXPECT_FALSE(IsCommon(source)) << source;
  }
  EXPECT_FALSE(IsCommon("", {"-include", "forced.h"}));
  EXPECT_FALSE(IsCommon("", {"--pre-include", "forced.h"}));
  ASSERT_TRUE(Succeeded(work_.Run({"mkfifo", "pipe"})));
  EXPECT_FALSE(hipcc::UsesOnlyCommonApi(work_.path() / "pipe", {}, Prefix() / "include"));
  EXPECT_FALSE(IsCommon(std::string(2 << 20, ' ')));
}

TEST_F(ApiUse, EveryNameThatWouldBeMissingIsNoticed) {
  const std::string names =
      R"(\b(?:hip[A-Z_]|__hip[A-Z]|_*HIP_|make_hip|tex[0-9C]|texture\b(?!"))\w*)";
  const std::set<std::string> common = Declared("-DHIPTHRU_COMMON_API_ONLY_", names);
  int missing = 0;
  for (const std::string& name : Declared("-DWHOLE", names)) {
    if (common.count(name) != 0) continue;
    ++missing;
    EXPECT_FALSE(IsCommon(name)) << name;
  }
  EXPECT_GT(missing, 200);
}

TEST_F(ApiUse, EveryDeviceFunctionThatWouldBeMissingIsNoticed) {
  const std::string names = R"(\b[_a-z]\w*)";
  const std::set<std::string> common = Declared("-DHIPTHRU_COMMON_API_ONLY_", names);
  const std::set<std::string> whole = Declared("-DWHOLE", names);
  std::istringstream rows(ReadFile(SourcePath("support/kernel.tsv")));
  int missing = 0;
  for (std::string name, rest; std::getline(rows, name, '\t') && std::getline(rows, rest);) {
    if (common.count(name) != 0 || whole.count(name) == 0) continue;
    ++missing;
    EXPECT_FALSE(IsCommon(name)) << name;
  }
  EXPECT_GT(missing, 40);
  // nvcc turns these into other names, so no header declares them.
  EXPECT_FALSE(IsCommon("__atomic_fetch_add"));
}

// With cudaTypedefs.h given back, each call's two signatures can be compared.
TEST_F(ApiUse, TheCommonApisDriverCallsHaveTheirPinnedSignatures) {
  work_.Write("pinned.cc", R"(
#define HIPTHRU_COMMON_API_ONLY_
#include <cudaTypedefs.h>
#include <hip/nvidia_detail/driver_call.h>
#include <type_traits>
#undef HIPTHRU_SIGNATURE_
#define HIPTHRU_SIGNATURE_(function, Pinned) \
  std::enable_if_t<std::is_same_v<decltype(&function), Pinned>, Pinned>
#include <hip/hip_runtime_api.h>
)");
  EXPECT_TRUE(Succeeded(work_.Host("g++", {"-std=c++17", "-Wall", "-Werror", "-c", "pinned.cc"})));
}

}  // namespace
}  // namespace hipthru::testing
