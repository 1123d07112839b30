// Builds whole programs with texture references, in each way of putting files together. They are
// built everywhere, and run where there is a GPU.

#include <string>

#include "tests/support/gpu_test.h"
#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string TestData(const std::string& name) {
  return SourcePath("tests/hip/nvidia_detail/texture/testdata/" + name);
}

class TextureProgram : public GpuTest {
 protected:
  void SetUp() override {}

  void ExpectOutput(const std::string& program, const std::string& expected) {
    GpuTest::SetUp();
    if (IsSkipped() || HasFatalFailure()) return;
    const tools::Outcome outcome = work_.Run({(work_.path() / program).string()});
    EXPECT_TRUE(Succeeded(outcome));
    EXPECT_EQ(outcome.output, expected);
  }

  const std::string main_ = TestData("texture_program.hip");
  const std::string library_ = TestData("texture_library.hip");
  Workspace work_;
};

TEST_F(TextureProgram, WorksInSeveralFiles) {
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-Wall", "-Werror", main_, library_, "-o", "program"})));
  ExpectOutput("program", "12;11;10;3200;0;");
}

TEST_F(TextureProgram, SharesAReferenceBetweenFilesWithRelocatableDeviceCode) {
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-fgpu-rdc", main_, library_, "-o", "program"})));
  ExpectOutput("program", "12;11;10;3200;200;");
}

TEST_F(TextureProgram, WorksInASharedLibraryThatIsLinkedOrOpened) {
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-shared", "-fPIC", library_, "-o", "libtextures.so"})));
  ASSERT_TRUE(Succeeded(work_.Hipcc(
      {main_, "-L.", "-ltextures", "-Wl,-rpath," + work_.path().string(), "-o", "program"})));
  ASSERT_TRUE(Succeeded(
      work_.Hipcc({TestData("texture_plugin_host.c"), "-rdynamic", "-ldl", "-o", "host"})));
  ExpectOutput("program", "12;11;10;3200;0;");
  ExpectOutput("host", "42 hipErrorInvalidTexture;84 hipErrorInvalidTexture;");
}

// The start-up code that nvcc writes lists all that a file registers with the runtime.
TEST_F(TextureProgram, CostsNothingInAFileThatDeclaresNone) {
  work_.Write("plain.cu", R"(
      #include <hip/hip_runtime.h>
      __device__ float tex2D(const float* image, int x) { return image[x]; }
      __global__ void own(float* texture) { *texture = tex2D(texture, 1); })");
  ASSERT_TRUE(Succeeded(work_.Nvcc({"-c", "--keep", "plain.cu"})));
  const std::string start_up = work_.Read("plain.cudafe1.stub.c");
  const std::string::size_type kernel = start_up.find("__cudaRegisterEntry");
  ASSERT_NE(kernel, std::string::npos);
  EXPECT_EQ(kernel, start_up.rfind("__cudaRegisterEntry"));
  EXPECT_THAT(start_up, Not(HasSubstr("Texture")));
  const std::string symbols = work_.Run({"nm", "plain.o"}).output;
  EXPECT_THAT(symbols, HasSubstr("_Z3ownPf"));
  // Read-only data aside: without optimisation, GCC emits even the constants that nothing uses.
  EXPECT_THAT(symbols, Not(::testing::ContainsRegex(" [^r] [^\n]*Texture")));
  EXPECT_THAT(symbols, Not(HasSubstr("_GLOBAL__sub_I")));  // No constructor runs.
}

}  // namespace
}  // namespace hipthru::testing
