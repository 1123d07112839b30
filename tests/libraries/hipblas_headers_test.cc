// The headers of the dense libraries: that their tables are true, and that they suit ported code.

#include <set>
#include <string>

#include "tests/support/toolchain.h"
#include "tools/support_table/table.h"

namespace hipthru::testing {
namespace {

const std::string kIncludes = R"(
#include <hipblas/hipblas.h>
#include <hipblaslt/hipblaslt.h>
#include <hipsolver/hipsolver.h>
)";

bool IsDense(std::string_view name) {
  const auto begins = [&](const char* prefix) { return tools::StartsWith(name, prefix); };
  return begins("hipblas") || begins("hipsolver") || begins("rocblas") || begins("rocsolver");
}

// Macros paste these names together, so only the compiler can list them.
TEST(DenseHeaders, DeclareWhatTheirTablesSayAndAllOfItLinks) {
  const Workspace work;
  const std::string includes = kIncludes + "#include <rocsolver/rocsolver.h>\n";
  work.Write("list.c", includes);
  ASSERT_TRUE(Succeeded(work.Host("gcc", {"-fsyntax-only", "-aux-info", "list.txt", "list.c"})));
  std::set<std::string> declared;
  for (const std::string& prototype : tools::Split(work.Read("list.txt"), '\n')) {
    const std::string head = prototype.substr(0, prototype.find(" ("));
    const std::string name = head.substr(head.find_last_of(" *") + 1);
    if (IsDense(name)) declared.insert(name);
  }
  ASSERT_GT(declared.size(), 3000U);

  std::string source = includes + "void use(void) {\n";
  std::set<std::string> without_row = declared;
  for (const support::Row& row : support::ReadTable()) {
    const bool is_for_cxx = tools::StartsWith(row.hip, "hipblaslt_");
    if (!IsDense(row.hip) || row.renamed || is_for_cxx) continue;
    const std::string name(row.hip);
    if (row.status == support::Status::kUnsupported) {
      EXPECT_EQ(declared.count(name), 0U) << name;
    } else if (declared.count(name) == 0) {
      // It must be a macro or a type.
      source.append("#ifndef ")
          .append(name)
          .append("\n(void)sizeof(")
          .append(name)
          .append("*);\n#endif\n");
    }
  }
  for (const support::Row& row : support::ReadTable()) without_row.erase(std::string(row.hip));
  EXPECT_EQ(without_row, std::set<std::string>());

  source +=
      "}\nvoid* all[] = {" + tools::Join(tools::Command(declared.begin(), declared.end()), ",\n");
  work.Write("linked.c", source + "};\nint main(void) { return 0; }\n");
  EXPECT_TRUE(
      Succeeded(work.Hipcc({"-O0", "-Wall", "-Werror", "linked.c", "-lhipblaslt", "-lrocsolver"})));
}

::testing::AssertionResult Compiles(const Workspace& work, const std::string& source,
                                    const tools::Command& language = {"-xc++"}) {
  work.Write("source", source);
  tools::Command arguments = {"-I.", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"};
  tools::Append(arguments, language);
  arguments.push_back("source");
  return Succeeded(work.Host("g++", arguments));
}

TEST(DenseHeaders, AProgramMayDefineCudasNamesAsHips) {
  const std::string of_blas = R"(
#define cublasHandle_t hipblasHandle_t
#define cublasStatus_t hipblasStatus_t
#define cublasSgemmBatched hipblasSgemmBatched
#define CUBLAS_OP_T HIPBLAS_OP_T
)";
  const std::string of_others = R"(
#define CUBLASLT_EPILOGUE_BIAS HIPBLASLT_EPILOGUE_BIAS
#define cublasLtMatmulDescDestroy hipblasLtMatmulDescDestroy
#define CUSOLVER_STATUS_SUCCESS HIPSOLVER_STATUS_SUCCESS
#define cusolverDnDestroy hipsolverDnDestroy
int others(void) {
  return cublasLtMatmulDescDestroy(0) + hipblasLtMatmulDescDestroy(0) + CUBLASLT_EPILOGUE_BIAS + HIPBLASLT_EPILOGUE_BIAS +
         (cusolverDnDestroy(0) == HIPSOLVER_STATUS_SUCCESS) + (hipsolverDnDestroy(0) == CUSOLVER_STATUS_SUCCESS);
}
)";
  const std::string use = R"(
hipblasStatus_t use(cublasHandle_t a, hipblasHandle_t b, cublasStatus_t status) {
  if (status == HIPBLAS_STATUS_SUCCESS)
    return cublasSgemmBatched(a, CUBLAS_OP_T, HIPBLAS_OP_T, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0);
  return hipblasSgemmBatched(b, CUBLAS_OP_T, HIPBLAS_OP_T, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0);
}
)";
  const Workspace work;
  EXPECT_TRUE(Compiles(work, kIncludes + of_blas + of_others + use));
  // C cannot give a second name to an enumerator without changing its enum.
  EXPECT_TRUE(Compiles(work, kIncludes + of_blas + of_others + use,
                       {"-xc", "-Wno-enum-compare", "-Wno-enum-conversion"}));
  EXPECT_TRUE(Compiles(work, of_blas + "#include <hipblas/hipblas.h>\n" + use));
}

TEST(DenseHeaders, LeaveRoomForAProgramsOwnConversion) {
  EXPECT_TRUE(Compiles(Workspace(), R"(
#include <hipblaslt/hipblaslt.h>
#include <hip/hip_bf16.h>
static inline __hip_bfloat16 __float2bfloat16_rn(float x) { return __float2bfloat16(x); }
__hip_bfloat16 use() { return __float2bfloat16_rn(1); }
)"));
}

TEST(DenseHeaders, HandlesAreVoidPointersOnTheRocmPrefix) {
  const Workspace work;
  work.Write("hip/nvidia_detail/rocm_prefix.h", "");
  EXPECT_TRUE(Compiles(work, kIncludes + R"(
#define cublasCreate hipblasCreate
int use(void* handle, void* jacobi) {
  return cublasCreate(&handle) + hipblasSscal(handle, 0, 0, 0, 1) + hipblasLtCreate(&handle) + hipsolverDnCreate(&handle) +
         hipsolverCreateSyevjInfo(&jacobi) + hipsolverDnSgesvd_bufferSize(handle, 1, 1, 0);
}
)"));
}

}  // namespace
}  // namespace hipthru::testing
