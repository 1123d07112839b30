// What make, CMake, ccache and gcov expect of any compiler driver. No GPU is needed.

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <set>
#include <string>

#include "tests/support/toolchain.h"

namespace hipthru::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

class BuildSystems : public ::testing::Test, protected Workspace {
 protected:
  using Workspace::Run;

  std::set<std::string> FilesIn(const std::string& folder) const {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(path() / folder))
      names.insert(entry.path().filename().string());
    return names;
  }

  std::string hipcc_ = (Prefix() / "bin/hipcc").string();
};

// ccache takes this output for all that decides the object.
TEST_F(BuildSystems, PreprocessingShowsBothPassesAndWhatTheEnvironmentAdds) {
  Write("a.hip", "#ifdef __HIP_DEVICE_COMPILE__\nint on_device;\n#else\nint on_host;\n#endif\n");
  ASSERT_TRUE(Succeeded(
      Run({"env", "HIPCC_COMPILE_FLAGS_APPEND=-fwrapv", hipcc_, "-E", "a.hip", "-o", "a.ii"})));
  const std::string text = Read("a.ii");
  const std::size_t second = text.find("\n#if 0\n");
  ASSERT_NE(second, std::string::npos);
  EXPECT_LT(text.find("int on_device;"), second);
  EXPECT_NE(text.find("int on_host;", second), std::string::npos);
  EXPECT_NE(text.find(" -fwrapv\n", second), std::string::npos);
  EXPECT_TRUE(tools::EndsWith(text, "\n#endif\n"));
}

TEST_F(BuildSystems, CcacheSeesAHostOnlyEditAndAFlagFromTheEnvironment) {
  if (Run({"sh", "-c", "command -v ccache"}).status != 0) GTEST_SKIP() << "no ccache";
  const auto symbols_with = [&](const std::string& name, const std::string& flags) {
    Write("a.cpp", "#ifndef __HIP_DEVICE_COMPILE__\nint " + name + ";\n#endif\n");
    // ccache's direct mode passes over a file that is very new.
    fs::last_write_time(path() / "a.cpp", fs::file_time_type::clock::now() - std::chrono::hours(1));
    EXPECT_TRUE(Succeeded(Run(
        {"env", "CCACHE_DIR=" + (path() / "cache").string(), "CCACHE_SLOPPINESS=include_file_ctime",
         "HIPCC_COMPILE_FLAGS_APPEND=" + flags, "ccache", hipcc_, "-c", "a.cpp"})));
    return Run({"nm", "a.o"}).output;
  };
  EXPECT_THAT(symbols_with("first", ""), HasSubstr("first"));
  EXPECT_THAT(symbols_with("second", ""), HasSubstr("second"));
  EXPECT_THAT(symbols_with("second", "-Dsecond=third"), HasSubstr("third"));
}

TEST_F(BuildSystems, ASignalStopsEveryChildRemovesTheFolderAndEndsHipcc) {
  Write("a.hip", "");
  fs::create_directory(path() / "tmp");
  // This host compiler is a grandchild of hipcc's. It signals hipcc, and ignores SIGTERM itself.
  Write("bin/g++",
        "#!/bin/sh\ntrap '' TERM\necho $$ > child\nkill -$SIGNAL $HIPCC\nexec sleep 60\n");
  fs::permissions(path() / "bin/g++", fs::perms::owner_all);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const pid_t hipcc = fork();
    if (hipcc == 0) {
      std::signal(signal, SIG_DFL);
      fs::current_path(path());
      setenv("TMPDIR", (path() / "tmp").c_str(), 1);
      setenv("SIGNAL", std::to_string(signal).c_str(), 1);
      setenv("HIPCC", std::to_string(getpid()).c_str(), 1);
      execl(hipcc_.c_str(), "hipcc", "-ccbin", "bin/g++", "-c", "a.hip", nullptr);
      _exit(1);
    }
    int status = 0;
    ASSERT_EQ(waitpid(hipcc, &status, 0), hipcc);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == signal) << status;
    EXPECT_THAT(FilesIn("tmp"), ::testing::IsEmpty());
    const std::string child = std::to_string(std::stoi(Read("child")));
    EXPECT_EQ(ReadFile("/proc/" + child + "/cmdline"), "") << "it still runs";
  }
}

TEST_F(BuildSystems, RelocatableCodeIsLinkedHoweverItsFileIsNamed) {
  Write("k.hip", "__global__ void Kernel() {}\nextern \"C\" void Go() { Kernel<<<1, 1>>>(); }\n");
  Write("main.c", "void Go(void);\nint main(int count, char** _) { if (count > 1) Go(); }\n");
  const auto link = [&](const tools::Command& words) {
    tools::Command command = {"env", "LIBRARY_PATH=listed", hipcc_, "-fgpu-rdc",
                              "--offload-arch=sm_90"};
    tools::Append(command, words);
    return Run(command);
  };
  ASSERT_TRUE(Succeeded(link({"-c", "k.hip", "main.c"})));
  fs::create_directory(path() / "listed");
  ASSERT_TRUE(Succeeded(Run({"ar", "rc", "libk.a", "k.o"})));
  fs::copy_file(path() / "libk.a", path() / "listed/libfar.a");
  fs::copy_file(path() / "k.o", path() / "k.lo");
  Write("rest", "--library-path=. -l k");
  for (tools::Command words :
       std::initializer_list<tools::Command>{{"-Wl,--whole-archive,libk.a,--no-whole-archive"},
                                             {"-L.", "-l:libk.a"},
                                             {"-Wl,@rest"},
                                             {"-lfar"},
                                             {"k.lo"}}) {
    words.insert(words.begin(), "main.o");
    EXPECT_TRUE(Succeeded(link(words))) << words.back();
  }

  // As on AMD, this kind of archive needs no device link, and replaces an older one.
  ASSERT_TRUE(Succeeded(link({"--emit-static-lib", "k.o", "-o", "libk.a"})));
  EXPECT_TRUE(Succeeded(Run({"g++", "main.o", "libk.a", "-L" + toolkit().lib.string(),
                             "-lcudart_static", "-ldl", "-lrt", "-pthread"})));
  ASSERT_TRUE(Succeeded(Hipcc({"--emit-static-lib", "main.c", "-o", "libk.a"})));
  EXPECT_THAT(Run({"ar", "t", "libk.a"}).output, Not(HasSubstr("k.o")));
}

TEST_F(BuildSystems, SideFilesLandWhereGccPutsThem) {
  Write("src/a.cpp", "int main() {}\n");
  Write("b.c", "int b(void) { return 0; }\n");
  const auto side_files_of = [&](const std::string& compiler, const std::string& folder) {
    fs::create_directory(path() / folder);
    const tools::Command start = {"env", "TMPDIR=" + (path() / folder).string(), compiler,
                                  "--coverage", "-fstack-usage"};
    for (const tools::Command& rest :
         {tools::Command{"src/a.cpp", "b.c", "-o", folder + "/app"},
          tools::Command{"b.c", "-shared", "-fPIC", "-o", folder + "/b"}}) {
      tools::Command command = start;
      tools::Append(command, rest);
      EXPECT_TRUE(Succeeded(Run(command)));
    }
    EXPECT_TRUE(Succeeded(Run({folder + "/app"})));
    return FilesIn(folder);
  };
  EXPECT_EQ(side_files_of(hipcc_, "ours"), side_files_of("g++", "theirs"));
  const std::string report = Run({"gcov", "ours/app-a.gcda"}).output;
  EXPECT_THAT(report, HasSubstr("File 'src/a.cpp'\nLines executed:100"));
  EXPECT_THAT(report, Not(HasSubstr("Cannot open")));
}

TEST_F(BuildSystems, AssemblyGoesToTheHostCompiler) {
  const std::string note = "\n.section .note.GNU-stack,\"\",%progbits\n";
  Write("include/one.h", "#define ONE 1\n");
  Write("a.S", "#include <one.h>\n.data\n.globl a\na: .long ONE + TWO" + note);
  Write("b.txt", ".data\n.globl b\nb: .long 4" + note);
  Write("main.c", "extern int a, b;\nint main(void) { return a + b; }\n");
  ASSERT_TRUE(Succeeded(Hipcc(
      {"--offload-arch=gfx90a", "-std=c++17", "-Iinclude", "-D", "TWO=2", "-MD", "-c", "a.S"})));
  EXPECT_THAT(Read("a.d"), HasSubstr("include/one.h"));
  ASSERT_TRUE(Succeeded(Hipcc({"main.c", "a.o", "-x", "assembler", "b.txt"})));
  EXPECT_EQ(Run({"./a.out"}).status, 7);
  // By this, CMake's enable_language(ASM) knows the assembler.
  EXPECT_THAT(Hipcc({"--version"}).output, HasSubstr("Host compiler: GCC, gcc"));
}

TEST_F(BuildSystems, AProgramExportsItsLastErrorAndLetsCudaStartUnderAsan) {
  Write("a.c", "#include <hip/hip_runtime_api.h>\nint main(void) { return hipGetLastError(); }\n");
  ASSERT_TRUE(Succeeded(Hipcc({"-fsanitize=undefined,address", "a.c"})));
  EXPECT_THAT(Run({"nm", "-D", "a.out"}).output, HasSubstr("hipthru_detail_last_error"));
  EXPECT_THAT(Run({"env", "ASAN_OPTIONS=help=1", "./a.out"}).output,
              ::testing::ContainsRegex("protect_shadow_gap\n[^\n]*Current Value: false"));
}

}  // namespace
}  // namespace hipthru::testing
