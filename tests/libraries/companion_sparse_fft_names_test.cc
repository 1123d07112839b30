// The names of the sparse and FFT libraries: every function links, a program may define CUDA's
// names back to HIP's, and handles have AMD's types on the ROCm-compatible prefix.

#include <regex>
#include <set>
#include <string>

#include "tests/support/toolchain.h"
#include "tools/support_table/table.h"

namespace hipthru::testing {
namespace {

const std::string kHipHeaders = "#include <hipfft/hipfftXt.h>\n#include <hipsparse/hipsparse.h>\n";

// This file is what makes headers those of the ROCm-compatible prefix.
tools::Command WithRoute(const Workspace& work, bool rocm_prefix, tools::Command arguments) {
  work.Write("marker/hip/nvidia_detail/rocm_prefix.h", "");
  tools::Append(arguments, {"-Wall", "-Wextra", "-Werror"});
  if (rocm_prefix) arguments.emplace_back("-Imarker");
  return arguments;
}

TEST(SparseAndFftNames, EveryFunctionOfOursLinks) {
  const Workspace work;
  work.Write("all.c", kHipHeaders +
                          "#include <rocfft/rocfft.h>\n#include <rocsparse/rocsparse.h>\nint "
                          "main(void) { return 0; }\n");
  ASSERT_TRUE(Succeeded(work.Host("gcc", {"-fkeep-inline-functions", "-c", "all.c"})));
  EXPECT_THAT(work.Run({"nm", "all.o"}).output, ::testing::HasSubstr(" t rocsparse_zcsrgemm\n"));
  EXPECT_TRUE(Succeeded(work.Hipcc({"all.o", "-lrocsparse", "-lrocfft"})));
}

TEST(SparseAndFftNames, CudasMayBeDefinedBackBeforeOrAfterTheHeaders) {
  // The tags of structs and enums, which cannot be declared twice, and what is not cuFFT's own.
  const std::regex left_out(
      R"(cusparseSp\w*Descr|cu(fft|da)\w*_t|lib\w*_t|library\w*|MAX_\w*|M\w*_VERSION|PATCH_LEVEL)");
  std::set<std::string_view> defined;
  std::string definitions, uses;
  for (const support::Row& row : support::ReadTable()) {
    const std::string hip(row.hip), cuda(row.cuda);
    if (!row.renamed || (row.table != "hipsparse" && row.table != "hipfft") ||
        std::regex_match(cuda, left_out))
      continue;
    if (defined.insert(row.cuda).second)
      definitions.append("#define ").append(cuda).append(" ").append(hip).append("\n");
    uses.append("using ::").append(hip).append(";\nusing ::").append(cuda).append(";\n");
  }
  ASSERT_GT(defined.size(), 400U);
  uses = "namespace uses {\n" + uses +
         "}\nstatic_assert(CUFFT_Z2Z == 0x69 && HIPSPARSE_ORDER_COL == CUSPARSE_ORDER_COL);\n";
  const Workspace work;
  work.Write("before.cc", definitions + kHipHeaders + uses);
  work.Write("after.cc", kHipHeaders + definitions + uses);
  for (const bool rocm_prefix : {false, true}) {
    EXPECT_TRUE(Succeeded(work.Host(
        "g++",
        WithRoute(work, rocm_prefix, {"-std=c++17", "-fsyntax-only", "before.cc", "after.cc"}))))
        << rocm_prefix;
  }
}

TEST(SparseAndFftNames, HandlesHaveAmdsTypesOnTheRocmPrefix) {
  const Workspace work;
  work.Write("handles.c", kHipHeaders + R"(
    int main(void) {
      void *descr = NULL, *vector = NULL;
      struct hipfftHandle_t* plan = NULL;
      hipsparseHandle_t* handle = &descr;
      float x = 0;
      if (hipsparseCreateMatDescr(&descr) || hipsparseCreateDnVec(&vector, 1, &x, HIP_R_32F)) return 1;
      hipsparseSetMatIndexBase(descr, HIPSPARSE_INDEX_BASE_ONE);
      if (hipsparseGetMatIndexBase(*handle) != HIPSPARSE_INDEX_BASE_ONE) return 2;
      return hipsparseDestroyDnVec(vector) || hipsparseDestroyMatDescr(descr) || hipfftDestroy(plan);
    })");
  for (const char* compiler : {"gcc", "g++"}) {
    ASSERT_TRUE(Succeeded(work.Host(compiler, WithRoute(work, true, {"-c", "handles.c"}))))
        << compiler;
    ASSERT_TRUE(Succeeded(work.Hipcc({"handles.o", "-lhipsparse", "-lhipfft", "-o", "handles"})));
    EXPECT_TRUE(Succeeded(work.Run({"./handles"}))) << compiler;
  }
}

}  // namespace
}  // namespace hipthru::testing
