// hipify-check as a program, on files; and its tables, held against the headers and the manual.

#include <sys/stat.h>

#include <filesystem>
#include <set>
#include <string>

#include "tests/support/toolchain.h"
#include "tools/hipify_check/dictionary.h"
#include "tools/hipify_check/files.h"
#include "tools/support_table/pages.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

class HipifyCheck : public ::testing::Test, protected Workspace {
 protected:
  // What it prints.
  std::string Check(int status, tools::Command arguments) const {
    arguments.insert(arguments.begin(), (Prefix() / "bin/hipify-check").string());
    const tools::Outcome outcome = Workspace::Run(arguments);
    EXPECT_EQ(outcome.status, status) << outcome.output;
    return outcome.output;
  }
};

TEST_F(HipifyCheck, PrintsFindingsAsACompilerDoesAndThenASummary) {
  Write("src/a.cu", "int a;\n  cudaMalloc(&p, 1);\n");
  Write("src/b.HPP", "int b;");
  Write("src/notes.txt", "cudaMalloc");
  EXPECT_EQ(Check(1, {".", "src/a.cu"}),
            "src/a.cu:2:3: warning: 'cudaMalloc' is CUDA's; use 'hipMalloc' [cuda-name]\n\n"
            "No findings in 1 of 2 files (50%).\nFor AMD: 1 cuda-name.\n--fix can mend 1 of them.\n"
            "Nothing was found that needs amdclang++. Build with hipcc, and read its warnings.\n");
  Check(1, {"src/notes.txt"});
  Check(0, {"--exclude", "*.cu", "src"});
  Check(0, {"--disable", "caveat,cuda-name", "src"});
  EXPECT_THAT(Check(2, {"--exclude", "./src/", "."}), HasSubstr("no source file"));
}

TEST_F(HipifyCheck, SaysWhichCompilerATreeNeedsAndCanJudgeOnePlatform) {
  Write("a.hip", "#define WARP_SIZE 64\ncudaFree(p);");
  const std::string nvidia = Check(1, {"--platform=nvidia", "."});
  EXPECT_THAT(nvidia, HasSubstr("\nBuild with amdclang++"));
  EXPECT_THAT(nvidia, Not(HasSubstr("cudaFree")));
  EXPECT_THAT(Check(1, {"--platform=amd", "."}), Not(HasSubstr("WARP_SIZE")));
  EXPECT_THAT(Check(1, {"--format=json", "."}), HasSubstr(R"("compiler":"amdclang++")"));
}

TEST_F(HipifyCheck, KeepsTheFindingsOfAFileThatItCannotWrite) {
  Write("a.cu", "cudaFree(p);");
  // A limit on the size of files stops root too.
  const tools::Outcome outcome =
      Workspace::Run({"sh", "-c", R"(trap '' XFSZ; ulimit -f 0; exec "$0" --fix a.cu)",
                      (Prefix() / "bin/hipify-check").string()});
  EXPECT_EQ(outcome.status, 2);
  for (const char* part : {"a.cu: error: ", "'cudaFree' is CUDA's", "No findings in 0 of 1 file"})
    EXPECT_THAT(outcome.output, HasSubstr(part));
  EXPECT_EQ(Read("a.cu"), "cudaFree(p);");
}

TEST_F(HipifyCheck, FailsForANoteOnlyIfStrict) {
  Write("a.hip", "#if A == 2\n__shfl(a, 0);\n#endif");
  EXPECT_THAT(Check(0, {"a.hip"}), HasSubstr("a.hip:2:1: note: '__shfl' has a caveat"));
  Check(1, {"--strict", "-DA=2", "a.hip"});
  Check(0, {"--strict", "-DA", "a.hip"});
  Check(0, {"--strict", "-U", "A", "a.hip"});
}

TEST_F(HipifyCheck, RefusesABadCommandLine) {
  Write("a.cu", "");
  for (const char* option : {"--format=xml", "--disable=cuda", "--fixx", "--platform=intel"})
    Check(2, {option, "a.cu"});
  Check(2, {"--fix", "--diff", "a.cu"});
  Check(2, {});
  EXPECT_THAT(Check(0, {"--help"}), HasSubstr("wavefront-64"));
}

TEST_F(HipifyCheck, FixesAFileOnceThroughItsLinkAndKeepsItsMode) {
  Write("é \"a\".cu", "\xEF\xBB\xBF#include <cuda.h>\r\n// cudaFree \xE9\r\ncudaFree(p);");
  fs::permissions(path() / "é \"a\".cu", fs::perms(0754));
  fs::create_symlink("é \"a\".cu", path() / "link.cu");
  fs::create_hard_link(path() / "é \"a\".cu", path() / "old");
  EXPECT_THAT(Check(0, {"--fix", "link.cu"}), HasSubstr("Fixed 2 findings"));
  EXPECT_THAT(Check(0, {"--fix", "."}), Not(HasSubstr("Fixed")));
  EXPECT_EQ(Read("é \"a\".cu"),
            "\xEF\xBB\xBF#include <hip/hip_runtime.h>\r\n// cudaFree \xE9\r\nhipFree(p);");
  EXPECT_EQ(fs::status(path() / "link.cu").permissions(), fs::perms(0754));
  EXPECT_TRUE(fs::is_symlink(path() / "link.cu"));
  EXPECT_THAT(Read("old"), HasSubstr("cuda.h")) << "it was written in place";
  EXPECT_EQ(std::distance(fs::directory_iterator(path()), {}), 3);
}

TEST_F(HipifyCheck, PreviewsTheFix) {
  const std::string text = "cudaSuccess;\n2\n3\n4\n5\n6\n7\n8\ncudaEvent_t e;";
  Write("a b.cu", text);
  EXPECT_THAT(Check(1, {"--diff", "."}),
              HasSubstr("--- \"a b.cu\"\n+++ \"a b.cu\"\n"
                        "@@ -1,4 +1,4 @@\n-cudaSuccess;\n+hipSuccess;\n 2\n 3\n 4\n"
                        "@@ -6,4 +6,4 @@\n 6\n 7\n 8\n"
                        "-cudaEvent_t e;\n\\ No newline at end of file\n"
                        "+hipEvent_t e;\n\\ No newline at end of file\n"));
  EXPECT_EQ(Read("a b.cu"), text);
}

TEST_F(HipifyCheck, MakesCudaCodeBuildAsHip) {
  Write("twin.cu", ReadFile(SourcePath("tests/hip/testdata/twin.cu")));
  Write("a.c", "#include <cuda_runtime_api.h>\nint f(void** p) { return cudaMallocHost(p, 1); }\n");
  Check(0, {"--fix", "."});
  EXPECT_THAT(Read("twin.cu"), Not(::testing::ContainsRegex("cuda[A-Z_]")));
  EXPECT_TRUE(Succeeded(Host("gcc", {"-fsyntax-only", "-Werror", "a.c"})));
  EXPECT_TRUE(Succeeded(Hipcc({"-c", "twin.cu"})));
}

TEST_F(HipifyCheck, KnowsWhatAFilesHeadersDefine) {
  Write("include/compat.h", "#include \"../src/all.h\"\n#define cudaMalloc hipMalloc\n");
  Write("src/all.h", "#include <compat.h>\n#include \"vector_types.h\"\n");
  Write("src/vector_types.h", "");
  Write("src/a.cu", "#include \"all.h\"\ncudaMalloc(&p, 1);");
  Check(0, {"."});
  Write("src/b.cu", "cudaMalloc(&p, 1);");
  EXPECT_THAT(Check(1, {"."}), ::testing::StartsWith("src/b.cu:1:1"));
}

TEST_F(HipifyCheck, NamesTheCauseOfEachBadFileAndChecksTheRest) {
  Write("binary.h", std::string("\x7F"
                                "ELF\0",
                                5));
  Write("marked.h", std::string("\xFF\xFEi\0", 4));
  Write("unmarked.h", std::string("i\0n\0t\0", 6));
  Write("a.cu", "#include \"open.h\"\n#include \"pipe.h\"\ncudaFree(p);");
  Write("open.h", "\n/* a");
  Write("raw.h", "R\"(a");
  Write("huge.h", "");
  fs::resize_file(path() / "huge.h", (hipify_check::kLargestFileMiB << 20) + 1);
  ASSERT_EQ(mkfifo((path() / "pipe.h").c_str(), 0600), 0);
  fs::create_directory_symlink(".", path() / "here");
  fs::create_symlink("loop.h", path() / "loop.h");
  const std::string output = Check(2, {".", "loop.h", "missing.cu"});
  for (const char* line :
       {"binary.h: error: it has a NUL byte", "\nmarked.h: error: it is in UTF-16",
        "unmarked.h: error: it is in UTF-16", "open.h: error: the comment that begins on line 2",
        "raw.h: error: the raw string", "huge.h: error: it is over the limit of 32 MiB",
        "pipe.h: error: it is not a regular file", "loop.h: error: cannot read it: Too many levels",
        "missing.cu: error: cannot read it: No such file", "a.cu:3:1: warning",
        "2 symbolic links not followed"}) {
    EXPECT_THAT(output, HasSubstr(line));
  }
}

TEST_F(HipifyCheck, WritesJsonAndSarifWhateverAFileIsCalled) {
  Write("\xE9 \".cu", "cudaFree(p);");
  EXPECT_THAT(
      Check(1, {"--format=json", "."}),
      HasSubstr("{\"findings\":[\n{\"column\":1,\"file\":\"\uFFFD \\\".cu\","
                R"("level":"warning","line":1,"message":"'cudaFree' is CUDA's; use )"
                R"('hipFree'","name":"cudaFree","replacement":"hipFree","rule":"cuda-name"}],)"));
  EXPECT_THAT(Check(1, {"--format=sarif", "."}),
              HasSubstr(R"({"artifactLocation":{"uri":"%E9%20%22.cu"},"region":)"
                        R"({"endColumn":9,"endLine":1,"startColumn":1,"startLine":1}})"));
}

TEST(Dictionary, OffersOnlyNamesAndHeadersThatHipthruHas) {
  const std::string include = (Prefix() / "include").string();
  const std::string words =
      tools::Capture({"grep", "-RohiE", R"(\w*(hip|roctx|texture)\w*|::\w+;)", include}).output;
  std::set<std::string_view> known;
  for (std::string_view rest = words; !rest.empty();) known.insert(support::TakeLine(rest));
  for (const support::Row& row : support::ReadTable()) known.insert(row.hip);
  const hipify_check::Dictionary dictionary;
  for (const auto& [cuda, entries] : dictionary.names()) {
    for (const hipify_check::Entry& entry : entries) {
      if (entry.hip.empty() || !entry.note.empty() || known.count(entry.hip) != 0) continue;
      const bool is_cubs = tools::StartsWith(entry.hip, "hipcub::") &&
                           known.count(std::string(entry.hip.substr(6)) + ";") != 0;
      EXPECT_TRUE(is_cubs) << cuda << " becomes " << entry.hip;
    }
    EXPECT_TRUE(entries.empty() || entries.back().when.empty()) << cuda;
  }
  for (const auto& [cuda, entry] : dictionary.headers()) {
    EXPECT_TRUE(fs::exists(fs::path(include) / entry.hip)) << cuda << " becomes " << entry.hip;
  }
}

TEST(SupportTable, JoinsRenamesToTheirRowsAndRejectsBadOnes) {
  const std::string heading = "hip\tcuda\tstatus\tcaveat\n";
  const std::string tsv = heading + "hipA\t-\temulated\tSlow | __odd__\n";
  const std::vector<support::Row> rows =
      support::ReadTable({{"libraries/x/nvidia_detail/renames.h",
                           "#ifndef HIPTHRU_X_\n#define HIPTHRU_X_\n#define hipA cuA\n#if "
                           "NEW\n#define hipB cuC\n#endif\n"},
                          {"support/x.tsv", tsv}});
  const std::string page = support::Pages(rows).at("docs/support/x.md");
  EXPECT_THAT(page, HasSubstr(R"(| Slow \| \_\_odd\_\_ | `hipA` |)"));
  EXPECT_THAT(page, HasSubstr("| Not with every CUDA toolkit | `hipB` (`cuC`) |"));
  for (const char* bad : {"a\t-\tnative\n", "a\t-\tfine\t-\n", "a\t-\tunsupported\t-\n",
                          "a\t-\tnative\t-\na\t-\tnative\t-\n"}) {
    EXPECT_THROW(support::ReadTable({{"x.tsv", heading + bad}}), std::runtime_error) << bad;
  }
}

TEST(SupportTable, HasItsPagesUpToDate) {
  std::set<std::string> stale;
  for (const auto& file : fs::directory_iterator(SourcePath("docs/support"))) {
    stale.insert("docs/support/" + file.path().filename().string());
  }
  for (const auto& [path, text] : support::Pages()) {
    stale.erase(path);
    if (ReadFile(SourcePath(path)) != text) stale.insert(path);
  }
  EXPECT_THAT(stale, ::testing::IsEmpty()) << "run: cmake --build build --target support_pages";
}

}  // namespace
}  // namespace hipthru::testing
