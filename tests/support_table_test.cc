// The support table and the list of functions, held against the headers both ways.

#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/support/toolchain.h"
#include "tools/support_table/function_list.h"
#include "tools/support_table/table.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

// What grep finds with `pattern` in `paths`, each match once.
Names Grep(const std::string& pattern, const tools::Command& paths) {
  tools::Command command = {"grep", "-RohzP", pattern};
  tools::Append(command, paths);
  const std::vector<std::string> matches = tools::Split(tools::Capture(command).output, '\0');
  return {matches.begin(), matches.end() - 1};
}

Names HostFunctions(const tools::Command& paths) {
  return Grep(R"((?<!>\n)static inline [\w *]+\s\Khip[a-zA-Z]\w*(?=\())", paths);
}

TEST(SupportTable, HasARowForEveryHostFunction) {
  Names rows;
  for (const support::Row& row : support::ReadTable()) rows.emplace(row.hip);
  const Names functions = HostFunctions({Prefix() / "include"});
  EXPECT_GT(functions.size(), 500U);
  for (const std::string& name : functions) {
    EXPECT_TRUE(tools::StartsWith(name, "hipthru_") || rows.count(name) == 1) << name;
  }
}

TEST(SupportTable, ClaimsOnlyWhatTheHeadersHave) {
  // Some device functions' names are pasted together by macros.
  const Workspace work;
  work.Write("all.cu", "#include <hip/hip_runtime.h>\n");
  ASSERT_TRUE(Succeeded(work.Nvcc({"-arch=sm_75", "-E", "all.cu", "-o", "all.ii"})));
  Names ours = Grep(R"(\w+)", {Prefix() / "include"});
  ours.merge(Grep(R"(__builtin_amdgcn\w+)", {work.path() / "all.ii"}));
  const fs::path toolkit = hipcc::FindToolkit().include;
  // Macros paste these libraries' names together, so hipblas_headers_test asks the compiler
  // instead.
  const Names pasted = {"hipblas", "hipblaslt", "hipsolver", "rocblas", "rocsolver"};
  for (const support::Row& row : support::ReadTable()) {
    if (pasted.count(std::string(row.table)) != 0) continue;
    const std::string name(row.hip.substr(row.hip.rfind(':') + 1));
    if (row.status == support::Status::kUnsupported || ours.count(name) != 0) continue;
    EXPECT_TRUE(row.cuda == row.hip && tools::Capture({"grep", "-Rqw", name, toolkit}).status == 0)
        << row.hip << " is neither ours nor CUDA's";
  }
}

TEST(FunctionList, IsUpToDate) {
  EXPECT_TRUE(ReadFile(Prefix() / "include" / support::kFunctionListPath) ==
              support::FunctionList())
      << "run: cmake --build build --target support_pages";
}

TEST(FunctionList, HasTheRowsThatAreMarkedAsFunctions) {
  const auto list_of = [](const std::string& rows) {
    const std::string text = "hip\tcuda\tstatus\tcaveat\tfunction\tforward\n" + rows;
    return support::FunctionList(support::ReadTable({{"x.tsv", text}}));
  };
  EXPECT_THAT(list_of("a\t-\tnative\t-\tyes\tcudaA\nb\t-\tnative\t-\t-\t-\n"
                      "c\t-\tnative\t-\tint(void*, int)\t-\n"),
              ::testing::HasSubstr("(F, O) \\\n  F(a) \\\n  O(c, int(void*, int))\n"));
  for (const char* bad :
       {"a\t-\tnative\t-\n", "a\t-\tnative\t-\tno\t-\n", "a\t-\tnative\t-\t-\tcudaA\n"}) {
    EXPECT_THROW(list_of(bad), std::runtime_error) << bad;
  }
}

TEST(FunctionList, HasEveryFunctionOfTheRuntime) {
  Names listed;
  for (const support::Row& row : support::ReadTable()) {
    if (row.is_function) listed.emplace(row.hip);
  }
  const Names declared = HostFunctions(
      {"--exclude=gl.h", "--exclude=complex.h", Prefix() / "include/hip/nvidia_detail"});
  // AMD's runtime has none of these, so no program looks them up.
  const Names conversions = {"hipCUDAErrorTohipError", "hipCUResultTohipError",
                             "hipErrorToCUResult", "hipErrorToCudaError",
                             "hipMemcpyKindToCudaMemcpyKind"};
  EXPECT_GT(declared.size(), 500U);
  for (const std::string& name : declared) {
    if (tools::StartsWith(name, "hipthru_") || tools::Contains(conversions, name)) continue;
    EXPECT_EQ(listed.count(name), 1U) << name;
  }
}

}  // namespace
}  // namespace hipthru::testing
