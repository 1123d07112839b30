// hipcc and hipconfig as programs: what they build, print and refuse. No GPU is needed.

#include <hip/hip_version.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

class Hipcc : public ::testing::Test {
 protected:
  static void ExpectOneLineNaming(const tools::Outcome& outcome, const std::string& cause) {
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr(cause));
    EXPECT_EQ(std::count(outcome.output.begin(), outcome.output.end(), '\n'), 1) << outcome.output;
  }

  std::string Hipconfig(const std::string& option) const {
    return work_.Run({(Prefix() / "bin/hipconfig").string(), option}).output;
  }

  Workspace work_;
  std::string hipcc_ = (Prefix() / "bin/hipcc").string();
};

TEST_F(Hipcc, BuildsSourcesObjectsAndArchivesWithAmdsFlags) {
  work_.Write("main.cpp", R"(
#include <omp.h>
#include <functional>
std::function<void()> declared;
#if !defined(__HIPCC__) || defined(__STRICT_ANSI__)
#error "wrong dialect"
#endif
#if !defined(__HIP_DEVICE_COMPILE__) && (!defined(__PIC__) || defined(__PIE__) || !defined(_OPENMP))
#error "a flag did not reach the host compiler"
#endif
extern "C" { int in_c(void), in_object(void); }
__global__ void Kernel(double4* out) { out[hipThreadIdx_x].x = 1; }
int main() {
#pragma unroll
  for (int i = 0; i < 1; ++i) printf("%d %d %d", in_c(), in_object(), omp_get_max_threads() > 0);
})");
  work_.Write("c.c", "int in_c(void) { int class = 1; return class; }\n");
  work_.Write("object.c", "int in_object(void) { return 2; }\n");
  work_.Write("unused.c",
              "#include <stdio.h>\n__attribute__((constructor)) static void run(void) { "
              "printf(\"whole \"); }\n");
  work_.Write("flags",
              "-fopenmp -pthread -ffast-math\r\n-munsafe-fp-atomics --offload-arch=gfx90a\r\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-c", "object.c", "unused.c"})));
  ASSERT_TRUE(Succeeded(work_.Run({"ar", "rc", "libunused.a", "unused.o"})));
  const tools::Outcome build =
      work_.Hipcc({"@flags", "-std=gnu++17", "-Wall", "-Wextra", "-Werror", "-pedantic", "-fPIC",
                   "-march=native", "--hip-link", "main.cpp", "c.c", "object.o",
                   "-Wl,--whole-archive", "libunused.a", "-Wl,--no-whole-archive",
                   "-Wl,-rpath,$ORIGIN/it's a; dir", "-lamdhip64", "-o", "app"});
  ASSERT_TRUE(Succeeded(build));
  EXPECT_EQ(build.output, "");
  EXPECT_EQ(work_.Run({"./app"}).output, "whole 1 2 1");
  const std::string dynamic = work_.Run({"readelf", "-d", "app"}).output;
  EXPECT_THAT(dynamic, HasSubstr("[$ORIGIN/it's a; dir]"));
  EXPECT_THAT(dynamic, Not(HasSubstr("libcuda")));
}

TEST_F(Hipcc, MacrosAndPathsStayText) {
  work_.Write("it's, $a `dir`/found.h", "#define FOUND 1\n");
  work_.Write("é dir/forced, too.h", "#define FORCED 2\n");
  work_.Write("é dir/my main.hip", R"(
#include "found.h"
int main() { const int list[] = {LIST}; printf("%d %d %d %c %s", FOUND, FORCED, list[2], LETTER, TEXT); }
)");
  ASSERT_TRUE(Succeeded(work_.Hipcc(
      {"-DLIST=1, 2,3", "-DLETTER='\"'", R"(-DTEXT="a,b 'c' \"d\" \\ $HOME `id` $(id);")", "-I",
       "it's, $a `dir`", "-include", "é dir/forced, too.h", "é dir/my main.hip", "-o", "my app"})));
  EXPECT_EQ(work_.Run({"./my app"}).output, R"(1 2 3 " a,b 'c' "d" \ $HOME `id` $(id);)");
}

TEST_F(Hipcc, LinksLibrariesInTheOrderGiven) {
  work_.Write("main.c", "int which(void);\nint main(void) { return which(); }\n");
  work_.Write("one.c", "int which(void) { return 1; }\n");
  work_.Write("two.c", "int which(void) { return 2; }\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-c", "main.c", "one.c", "two.c"})));
  for (const std::string name : {"main", "one", "two"}) {
    ASSERT_TRUE(Succeeded(work_.Run({"ar", "rc", "lib" + name + ".a", name + ".o"})));
  }
  ASSERT_TRUE(Succeeded(work_.Hipcc({"libmain.a", "-L.", "-lone", "libtwo.a"})));
  EXPECT_EQ(work_.Run({"./a.out"}).status, 1);
}

TEST_F(Hipcc, ALinkThatWouldDropDeviceCodeFails) {
  work_.Write("a.hip", "__global__ void Kernel() {}\nint main() {}\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-fgpu-rdc", "--offload-arch=sm_90", "-c", "a.hip"})));
  EXPECT_THAT(work_.Hipcc({"-fgpu-rdc", "--offload-arch=sm_75", "a.o"}).output,
              HasSubstr("give the link their --offload-arch"));
  EXPECT_FALSE(fs::exists(work_.path() / "a.out"));
}

TEST_F(Hipcc, OneSetOfStrictFlagsServesCAndHip) {
  work_.Write("a.c", "int a;\n");
  work_.Write("b.cpp", "#include <hip/hip_runtime.h>\n");
  const tools::Outcome outcome =
      work_.Hipcc({"-Werror", "-Wstrict-prototypes", "-fno-rtti", "-Wcast-qual", "-Wconversion",
                   "-Wsign-conversion", "-Wshadow", "-c", "a.c", "b.cpp"});
  EXPECT_TRUE(Succeeded(outcome));
  EXPECT_EQ(outcome.output, "");
}

TEST_F(Hipcc, WhatItIncludesLeavesTheProgramItsOwnNames) {
  work_.Write("plain.cpp", "struct texture { int width; };\n");
  work_.Write("main.cpp",
              "#define NDEBUG\n#include <hip/hip_runtime.h>\nint main() { assert(false); }\n");
  tools::Command arguments = {"plain.cpp", "main.cpp"};
  for (const char* name :
       {"A", "B", "C", "D", "E",    "F",    "H",  "K",    "M",    "N",    "R",      "S",  "V",
        "W", "X", "Y", "Z", "Type", "Size", "Op", "Rank", "Mask", "Word", "Kernel", "Int"}) {
    arguments.push_back(std::string("-D") + name + "=4");
  }
  ASSERT_TRUE(Succeeded(work_.Hipcc(arguments)));
  EXPECT_TRUE(Succeeded(work_.Run({"./a.out"})));
}

// nvcc's own #include <functional> is left out, to save time. No other may be.
TEST_F(Hipcc, APreIncludedHeaderHasStdFunction) {
  for (const std::string name : {"first", "second"})
    work_.Write(name + ".h", "#include <functional>\nstd::function<void()> " + name + ";\n");
  work_.Write("a.hip", "void Call() { first(), second(); }\n");
  EXPECT_TRUE(Succeeded(
      work_.Hipcc({"--pre-include", "first.h", "-include", "second.h", "-fsyntax-only", "a.hip"})));
}

TEST_F(Hipcc, TakesWhatOnlyAmdsCompilerAllows) {
  work_.Write("lax.hip", R"(
#include <cmath>
__global__ void Fill(float2* out, int i) { *out = float2{i, std::sqrtf(std::floorf(out->y))}; }
)");
  EXPECT_TRUE(Succeeded(work_.Hipcc({"-c", "lax.hip"})));
}

TEST_F(Hipcc, ItsHeadersComeFirstEvenFromASystemFolder) {
  work_.Write("rocm/hip/hip_runtime.h", "#error a real ROCm\n");
  work_.Write("a.c", "#include <hip/hip_runtime.h>\n");
  EXPECT_TRUE(
      Succeeded(work_.Hipcc({"-Irocm", "-isystem", (Prefix() / "include").string(), "-c", "a.c"})));
}

TEST_F(Hipcc, WritesDependencies) {
  work_.Write("a.h", "");
  work_.Write("a.cc", "#include \"a.h\"\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-MD", "-MF", "deps", "-MT", "target.o", "-c", "a.cc"})));
  EXPECT_THAT(work_.Read("deps"),
              ::testing::AllOf(::testing::StartsWith("target.o : a.cc"), HasSubstr(" a.h")));
}

TEST_F(Hipcc, MakeCanReadTheRuleForAPathWithASpace) {
  work_.Write("a b.c", "int a;\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-MMD", "-c", "a b.c", "-o", "c d.o"})));
  EXPECT_EQ(work_.Read("c d.d"), "c\\ d.o : a\\ b.c\n");
  for (const char* flag : {"-o", "-MF"}) {
    EXPECT_EQ(work_.Hipcc({"-MM", "a b.c", flag, "-"}).output, "a\\ b.o : a\\ b.c\n");
  }
}

TEST_F(Hipcc, NeverWritesOverAnInput) {
  const std::string source = "int main() {}\n";
  work_.Write("a.cpp", source);
  ExpectOneLineNaming(work_.Hipcc({"a.cpp", "-o", "./a.cpp"}), "would replace the input 'a.cpp'");
  EXPECT_EQ(work_.Read("a.cpp"), source);
}

TEST_F(Hipcc, NoFileIsPassedOverInSilence) {
  work_.Write("a.c", "int a;\n");
  const tools::Outcome warned = work_.Hipcc({"-c", "a.c", "b.CPP", "-lm"});
  EXPECT_TRUE(Succeeded(warned));
  EXPECT_EQ(warned.output,
            "hipcc: warning: ignoring 'b.CPP': it is no source, and there is no link\n");
}

TEST_F(Hipcc, RefusesItsLibraryIfThatIsForAnotherCuda) {
  fs::create_directories(work_.path() / "bin");
  fs::copy_file(hipcc_, work_.path() / "bin/hipcc");
  fs::create_directory_symlink(Prefix() / "include", work_.path() / "include");
  const auto run_for = [&](int major, const char* flag) {
    work_.Write("lib/hipthru/cuda_major", std::to_string(major) + "\n");
    return work_.Run({"bin/hipcc", "--dry-run", flag, "a.c", "-lhipthru"});
  };
  EXPECT_TRUE(Succeeded(run_for(work_.toolkit().version / 1000, "-O2")));
  EXPECT_TRUE(Succeeded(run_for(11, "-c")));
  ExpectOneLineNaming(run_for(11, "-O2"), "-lhipthru is for CUDA 11");
}

TEST_F(Hipcc, TheHostCompilerAnswersQuestionsAboutTheHost) {
  for (const char* question : {"-dumpmachine", "-print-file-name=libm.so"}) {
    EXPECT_EQ(work_.Hipcc({question}).output, work_.Run({"gcc", question}).output);
  }
}

TEST_F(Hipcc, ADryRunPrintsTheCommandAndBuildsNothing) {
  work_.Write("a b.cpp", "int main() { return VALUE; }\n");
  const tools::Outcome printed =
      work_.Hipcc({"--dry-run", "--offload-arch=sm_90", "-DVALUE=(1, 7)", "a b.cpp"});
  EXPECT_THAT(printed.output, HasSubstr("sm_90"));
  EXPECT_FALSE(fs::exists(work_.path() / "a.out"));
  ASSERT_TRUE(Succeeded(work_.Run({"sh", "-c", printed.output})));
  EXPECT_EQ(work_.Run({"./a.out"}).status, 7);
}

// As another sandbox's nvcc does on leaving, when it has the same process ID.
TEST_F(Hipcc, OutlivesTheDeletionOfNvccsFilesFromASharedTmpdir) {
  work_.Write("a.hip", "__global__ void Kernel() {}\n");
  work_.Write("bin/g++", "#!/bin/sh\nrm -f shared/tmpxft_*\nexec g++ \"$@\"\n");
  fs::permissions(work_.path() / "bin/g++", fs::perms::owner_all);
  const fs::path shared = work_.path() / "shared";
  fs::create_directory(shared);
  EXPECT_TRUE(Succeeded(
      work_.Run({"env", "TMPDIR=" + shared.string(), hipcc_, "-ccbin", "bin/g++", "-c", "a.hip"})));
  EXPECT_TRUE(fs::is_empty(shared));
}

TEST_F(Hipcc, ATmpdirWithASpaceWorksAndHarmsNoOtherFile) {
  work_.Write("a.hip", "__global__ void Kernel() {}\n");
  work_.Write("my", "kept");
  const fs::path tmpdir = work_.path() / "my témp";
  fs::create_directory(tmpdir);
  EXPECT_TRUE(Succeeded(work_.Run({"env", "TMPDIR=" + tmpdir.string(), hipcc_, "-c", "a.hip"})));
  EXPECT_EQ(work_.Read("my"), "kept");
}

TEST_F(Hipcc, OnlyTmpdirPlacesItsTemporaryFiles) {
  work_.Write("a.c", "int a;\n");
  EXPECT_TRUE(Succeeded(work_.Run({"env", "-u", "TMPDIR", "TMP=/nowhere", hipcc_, "-c", "a.c"})));
  EXPECT_TRUE(Succeeded(work_.Run({"env", "TMPDIR=", hipcc_, "-c", "a.c"})));
  ExpectOneLineNaming(work_.Run({"env", "TMPDIR=/nowhere", hipcc_, "-c", "a.c"}), "/nowhere");
}

TEST_F(Hipcc, AnUnknownWarningIsDroppedAndAnyOtherUnknownFlagRefused) {
  work_.Write("a.c", "int a;\n");
  const tools::Outcome warned = work_.Hipcc({"-Wall", "-Wshorten-64-to-32", "-c", "a.c"});
  EXPECT_TRUE(Succeeded(warned));
  EXPECT_THAT(warned.output, HasSubstr("ignoring '-Wshorten-64-to-32'"));
  ExpectOneLineNaming(work_.Hipcc({"-fno-such-thing", "-c", "a.c"}), "-fno-such-thing");
  ExpectOneLineNaming(work_.Hipcc({"--no-such-thing", "-c", "a.c"}), "--no-such-thing");
}

TEST_F(Hipcc, AMissingToolkitOrSourceGetsOneLine) {
  ExpectOneLineNaming(work_.Run({"env", "-i", "PATH=/nowhere", hipcc_, "a.cpp"}),
                      "no CUDA toolkit");
  ExpectOneLineNaming(work_.Run({"env", "CUDA_PATH=/nowhere", hipcc_, "a.cpp"}),
                      "CUDA_PATH is '/nowhere'");
  ExpectOneLineNaming(work_.Hipcc({"absent.cpp"}), "absent.cpp");
}

TEST_F(Hipcc, FindsTheToolkitBehindAScriptThatWrapsNvcc) {
  work_.Write("wrapped/bin/nvcc",
              "#!/bin/sh\nexec " + tools::ShellQuote(work_.toolkit().nvcc) + " \"$@\"\n");
  fs::permissions(work_.path() / "wrapped/bin/nvcc", fs::perms::owner_all);
  const std::string wrapped = (work_.path() / "wrapped").string();
  const std::string hipconfig = (Prefix() / "bin/hipconfig").string();
  const std::string headers = "-I" + work_.toolkit().include.string();
  ASSERT_TRUE(fs::exists(work_.toolkit().include / "cuda_runtime.h"));
  for (const std::string& setting :
       {"CUDA_PATH=" + wrapped, "PATH=" + wrapped + "/bin:" + hipcc::Environment("PATH")}) {
    EXPECT_THAT(work_.Run({"env", "-u", "CUDA_PATH", setting, hipconfig, "--cpp_config"}).output,
                HasSubstr(headers));
  }
  // A link with no object of its own names a file of the toolkit.
  work_.Write("main.c", "int main(void) { return 0; }\n");
  ASSERT_TRUE(Succeeded(work_.Hipcc({"-lib", "main.c", "-o", "libmain.a"})));
  EXPECT_TRUE(Succeeded(work_.Run({"env", "CUDA_PATH=" + wrapped, hipcc_, "libmain.a"})));
}

TEST_F(Hipcc, APerThreadMacroThatComesTooLateIsAnError) {
  work_.Write("late.cpp",
              "#define HIP_API_PER_THREAD_DEFAULT_STREAM\n#include <hip/hip_runtime.h>\n");
  EXPECT_THAT(work_.Hipcc({"-c", "late.cpp"}).output, HasSubstr("came too late"));
  ASSERT_TRUE(Succeeded(work_.Host("g++", {"-E", "late.cpp", "-o", "late.ii"})));
  EXPECT_THAT(work_.Read("late.ii"), HasSubstr("cudaMemcpy_ptds"));
}

TEST_F(Hipcc, WorksFromAMovedPrefixAndThroughALink) {
  const fs::path moved = work_.path() / "new prefix";
  fs::create_directories(moved / "bin");
  fs::copy_file(hipcc_, moved / "bin/hipcc");
  fs::create_symlink(moved / "bin/hipcc", work_.path() / "link");
  work_.Write("a.c", "#include <hip/hip_runtime_api.h>\nhipError_t error;\n");
  ExpectOneLineNaming(work_.Run({"./link", "-c", "a.c"}), "new prefix/include");
  fs::create_directory_symlink(Prefix() / "include", moved / "include");
  EXPECT_TRUE(Succeeded(work_.Run({"./link", "-c", "a.c"})));
}

TEST_F(Hipcc, HipconfigAnswersAsAmdsDoes) {
  EXPECT_EQ(Hipconfig("--platform"), "nvidia");
  EXPECT_EQ(Hipconfig("-cn"), "nvcc\n");
  EXPECT_TRUE(fs::exists(Hipconfig("--rocmpath") + "/include/hip/hip_runtime.h"));
  EXPECT_THAT(Hipconfig("--version"),
              ::testing::StartsWith(std::to_string(HIP_VERSION_MAJOR) + "."));
  EXPECT_THAT(work_.Hipcc({"--version"}).output,
              HasSubstr("HIP version: " + Hipconfig("--version")));
  EXPECT_THAT(Hipconfig("--full"), HasSubstr("HIP_RUNTIME: cuda\n"));
  EXPECT_THAT(Hipconfig("--nonsense"), HasSubstr("--nonsense"));
  work_.Write("a.c", "#include <hip/hip_runtime.h>\n");
  EXPECT_TRUE(Succeeded(work_.Run({"sh", "-c", "gcc -c a.c " + Hipconfig("--cpp_config")})));
}

TEST_F(Hipcc, HipconfigSetsUpAShellWhateverItsPath) {
  const auto set_up_from = [&](const std::string& folder) {
    fs::create_directories(work_.path() / folder / "bin");
    fs::copy_file(Prefix() / "bin/hipconfig", work_.path() / folder / "bin/hipconfig");
    return work_.Run({"./" + folder + "/bin/hipconfig", "--env"});
  };
  const std::string prefix = (fs::canonical(work_.path()) / "it's $a dir").string();
  const std::string script =
      set_up_from("it's $a dir").output + "printenv HIP_PATH CPATH CMAKE_PREFIX_PATH";
  EXPECT_EQ(work_.Run({"env", "CPATH=", "CMAKE_PREFIX_PATH=/b c", "sh", "-c", script}).output,
            prefix + "\n" + work_.toolkit().include.string() + "\n" + prefix + ":/b c\n");
  ExpectOneLineNaming(set_up_from("a:b"), "has a colon");
}

}  // namespace
}  // namespace hipthru::testing
