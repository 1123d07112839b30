// HIP costs nothing: its kernels are the CUDA twin's, and its plain forwards are one jump.

#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/toolchain.h"
#include "tools/support_table/table.h"

namespace hipthru::testing {
namespace {

using Instructions = std::vector<std::string>;

// The functions in GCC's assembly, each instruction with its words one space apart.
std::map<std::string, Instructions> Functions(const std::string& assembly) {
  std::map<std::string, Instructions> functions;
  std::string current;
  for (const std::string& line : tools::Split(assembly, '\n')) {
    std::istringstream words(line);
    std::vector<std::string> instruction(std::istream_iterator<std::string>(words), {});
    if (instruction.empty() || instruction[0][0] == '.') continue;
    if (line.back() == ':') {
      current = line.substr(0, line.size() - 1);
    } else {
      functions[current].push_back(tools::Join(instruction, " "));
    }
  }
  return functions;
}

// The CUDA function that `code` is one jump to, or "". CUDA 13 has dropped the suffix _v2.
std::string JumpTarget(const Instructions& code) {
  if (code.size() != 1 || !tools::StartsWith(code[0], "jmp cuda")) return "";
  return code[0].substr(4, code[0].rfind("_v2") - 4);
}

class HostCode : public ::testing::Test {
 protected:
  void SetUp() override {
#ifndef __x86_64__
    GTEST_SKIP() << "reads x86-64 assembly";
#endif
  }

  static std::map<std::string, Instructions> Compile(const std::string& source) {
    const Workspace work;
    work.Write("code.c", "#include <hip/hip_runtime_api.h>\n" + source);
    EXPECT_TRUE(Succeeded(work.Host(
        "gcc", {"-O2", "-S", "-fno-pic", "-fno-ipa-icf", "-fcf-protection=none", "code.c"})));
    return Functions(work.Read("code.s"));
  }
};

// Swapped arguments would show too, as moves before the jump.
TEST_F(HostCode, IsOneJumpForExactlyThePlainForwardsOfTheTable) {
  const std::vector<support::Row> table = support::ReadTable();
  std::string source = "void* const emitted[] = {";
  for (const support::Row& row : table) {
    if (row.is_function) source.append(row.hip).append(",\n");
  }
  std::map<std::string, Instructions> functions = Compile(source + "};\n");
  EXPECT_EQ(functions["hipMemcpyAsync"], Instructions{"jmp cudaMemcpyAsync"});
  for (const support::Row& row : table) {
    EXPECT_EQ(JumpTarget(functions[std::string(row.hip)]), row.forward) << row.hip;
  }
}

TEST_F(HostCode, TranslatesAConstantAttributeAtCompileTime) {
  std::map<std::string, Instructions> functions = Compile(R"(
int hip(int* value) { return hipDeviceGetAttribute(value, hipDeviceAttributeWarpSize, 0); }
int twin(int* value) { return cudaDeviceGetAttribute(value, cudaDevAttrWarpSize, 0); }
)");
  EXPECT_THAT(functions["hip"], ::testing::Contains("jmp cudaDeviceGetAttribute"));
  EXPECT_EQ(functions["hip"], functions["twin"]);
}

TEST(MachineCode, KernelsAreTheCudaTwins) {
  const Workspace work;
  const auto kernel_of = [&](const std::string& cubin) {
    return work.Run({"readelf", "--hex-dump=.text._Z11ScaleAndSumPKfPfi", cubin}).output;
  };
  for (const std::string arch : {"sm_75", "sm_90"}) {
    ASSERT_TRUE(
        Succeeded(work.Hipcc({"--offload-arch=" + arch, "-cubin",
                              SourcePath("tests/hip/testdata/twin.hip"), "-o", "hip.cubin"})));
    ASSERT_TRUE(
        Succeeded(work.Nvcc({"-arch=" + arch, "-cubin", SourcePath("tests/hip/testdata/twin.cu"),
                             "-o", "cuda.cubin"})));
    EXPECT_GT(tools::Split(kernel_of("cuda.cubin"), '\n').size(), 40U)
        << "the kernel was not found";
    EXPECT_EQ(kernel_of("hip.cubin"), kernel_of("cuda.cubin"));
  }
}

}  // namespace
}  // namespace hipthru::testing
