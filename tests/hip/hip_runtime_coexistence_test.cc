// The kernel language beside a program's own definitions, and beside the toolkit's libraries.
// Everything is compiled to machine code, because some mistakes are found only by ptxas.

#include <regex>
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

// Each of these brings in CUDA's bfloat16 functions.
TEST(CoexistenceTest, AProgramsOwnConversionWinsWhicheverHeaderComesFirst) {
  const Workspace workspace;
  for (const std::string first : {"hip_cooperative_groups", "hip_fp8"}) {
    workspace.Write("own.cu", "#include <hip/" + first + ".h>\n#include <hip/hip_bf16.h>\n" +
                                  "__device__ int __float2bfloat16_rn(float) { return 0; }\n");
    EXPECT_TRUE(Succeeded(workspace.Nvcc({"-arch=sm_80", "-ptx", "own.cu"}))) << first;
  }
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

// Where CUDA's name is declared, the two macros make a cycle, and both names must still work.
TEST(CoexistenceTest, EveryNameThatWeRenameMayBeDefinedBackToOurs) {
  const Workspace workspace;
  for (const std::string compiler : {"gcc", "g++"}) {
    std::string source = "#include <hip/hip_gl_interop.h>\n#include <hip/hip_runtime.h>\n";
    if (compiler == "g++") source += "#include <hip/hip_bf16.h>\n#include <hip/hip_fp16.h>\n";
    source += "#include <hip/hip_math_constants.h>\n";
    workspace.Write("back.c", source);
    std::istringstream macros(workspace.Host(compiler, {"-dM", "-E", "back.c"}).output);
    const std::regex rename(R"(#define ((?:__)?(?:hip|HIP_|HIPRT_)\w+) ((?:cuda|CU|__nv)\w+))");
    // These are written only after `struct` or `enum`.
    const std::regex tag(
        ".*_(st|e|enum)|hip(GraphNode|GraphExec|UserObject|FunctionLaunchParams_t|UUID_t)");
    std::string uses;
    for (std::string line; std::getline(macros, line);) {
      std::smatch names;
      if (!std::regex_match(line, names, rename) || std::regex_match(names.str(1), tag)) continue;
      source += names.format("#undef $2\n#define $2 $1\n");
      uses += names.format("{ __typeof__($1)* ours = 0; __typeof__($2)* theirs = 0; }\n");
    }
    EXPECT_THAT(uses, HasSubstr("hipMemcpyDefault"));
    workspace.Write("back.c", source.append("int main(void) {\n").append(uses).append("}\n"));
    EXPECT_TRUE(Succeeded(workspace.Host(compiler, {"-fsyntax-only", "back.c"}))) << compiler;
  }
}

TEST(CoexistenceTest, MathConstantsAreCudasAndDoNotNeedItsMacros) {
  const Workspace workspace;
  std::string source = "#include <hip/hip_math_constants.h>\n";
  workspace.Write("math.cc", source);
  std::istringstream macros(workspace.Host("g++", {"-dM", "-E", "math.cc"}).output);
  // CUDA makes the others with device intrinsics.
  const std::regex literal(R"(#define CUDART_(\w+) \(?[-\d].*)");
  for (std::string line; std::getline(macros, line);) {
    std::smatch name;
    if (!std::regex_match(line, name, literal)) continue;
    source += name.format(
        "#ifdef HIP_$1\nconstexpr auto k$1 = CUDART_$1;\n#undef CUDART_$1\n"
        "static_assert(HIP_$1 == k$1);\n#endif\n");
  }
  workspace.Write("math.cc", source + "auto found = kPI_F;\n");
  EXPECT_TRUE(Succeeded(workspace.Host("g++", {"-fsyntax-only", "math.cc"})));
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
