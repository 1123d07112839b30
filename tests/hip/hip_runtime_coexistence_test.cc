// The kernel language beside a program's own definitions, and beside the toolkit's libraries.
// Everything is compiled to machine code, because some mistakes are found only by ptxas.

#include <sstream>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// With plain nvcc, so that the file decides what is included first.
tools::Outcome Compile(const std::string& name) {
  return Workspace().Nvcc({"-std=c++17", "-arch=sm_75", "-Werror", "all-warnings", "-x", "cu", "-c",
                           SourcePath("tests/hip/testdata/" + name)});
}

TEST(CoexistenceTest, AProgramsOwnDefinitionsWin) {
  EXPECT_TRUE(Succeeded(Compile("own_overloads.hip")));
}

TEST(CoexistenceTest, ToolkitHeadersMayComeFirst) {
  EXPECT_TRUE(Succeeded(Compile("after_cuda_libraries.hip")));
}

// A source that builds for both often has `#define cudaStreamNonBlocking hipStreamNonBlocking`,
// which takes away CUDA's own macro. So ours must hold the value itself.
TEST(CoexistenceTest, CudasMacrosMayBeDefinedBackToOurs) {
  const Workspace workspace;
  const std::string include = "#include <hip/hip_runtime.h>\n";
  workspace.Write("macros.cc", include);
  std::istringstream macros(workspace.Host("g++", {"-dM", "-E", "macros.cc"}).output);
  std::ostringstream source;
  source << include << "int main() {\n";
  for (std::string define, hip, rest; macros >> define >> hip && std::getline(macros, rest);) {
    const bool is_runtimes = tools::StartsWith(hip, "hip");
    if (!is_runtimes && !tools::StartsWith(hip, "HIP_")) continue;
    const bool is_type = tools::StartsWith(rest, " hipLaunchAttribute");
    if (is_type || tools::HasAnyOf(hip, "(")) continue;
    const std::string cuda = (is_runtimes ? "cuda" : "CU") + hip.substr(3);
    source << "#ifdef " << cuda << "\n{ const auto theirs = " << cuda << ";\n"
           << "#undef " << cuda << "\n#define " << cuda << ' ' << hip << '\n'
           << "puts(" << cuda << " == theirs ? \"" << hip << " agrees\" : \"" << hip
           << " differs\"); }\n#endif\n";
  }
  workspace.Write("back.cc", source.str() + "}\n");
  ASSERT_TRUE(Succeeded(workspace.Host("g++", {"back.cc"})));
  const std::string report = workspace.Run({"./a.out"}).output;
  EXPECT_THAT(report, HasSubstr("hipStreamNonBlocking agrees"));
  EXPECT_THAT(report, Not(HasSubstr("differs")));
}

TEST(CoexistenceTest, VectorOperatorsCanBeRemoved) {
  const Workspace workspace;
  workspace.Write("sum.cc",
                  "#include <hip/hip_vector_types.h>\nint2 Twice(int2 v) { return v + v; }\n");
  EXPECT_TRUE(Succeeded(workspace.Host("g++", {"-std=c++11", "-fsyntax-only", "sum.cc"})));
  const tools::Outcome removed =
      workspace.Host("g++", {"-DHIPTHRU_NO_VECTOR_OPERATORS", "-fsyntax-only", "sum.cc"});
  EXPECT_NE(removed.status, 0);
  EXPECT_THAT(removed.output, HasSubstr("operator+"));
}

}  // namespace
}  // namespace hipthru::testing
