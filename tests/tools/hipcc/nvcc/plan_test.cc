// The nvcc commands that command lines become. Nothing is run.

#include "tools/hipcc/nvcc/plan.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "lib/common/text.h"
#include "tools/hipcc/options/parse.h"
#include "tools/hipcc/options/response_file.h"

namespace hipthru::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string kTarget = "-gencode=arch=compute_75,code=compute_75";

// Each command, with a space before and after every word.
std::vector<std::string> Commands(const std::string& line) {
  hipcc::Machine machine;
  machine.prefix = "/prefix";
  machine.toolkit = {"nvcc", "/cuda", "/cuda/include", "/cuda/lib", 13000};
  machine.temp_root = "/tmp";
  machine.gpu_targets = [] { return std::vector<hipcc::GpuTarget>{{"75", false}}; };
  machine.scratch_folder = [] { return "/scratch"; };
  std::vector<std::string> lines;
  const hipcc::Request request = hipcc::Parse(hipcc::SplitArguments(line, "test"));
  for (const tools::Command& command :
       hipcc::nvcc::Plan(request, hipcc::nvcc::Translate(request), machine)) {
    lines.push_back(" " + tools::Join(command, " ") + " ");
  }
  return lines;
}

std::string Compile(const std::string& flags) { return Commands(flags + " -c a.cpp").at(0); }

auto Has(const std::string& words) { return HasSubstr(" " + words + " "); }

TEST(Plan, TheEndingChoosesTheLanguage) {
  for (const std::string file : {"a.hip", "a.cu", "a.cpp", "a.cc", "a.cxx"}) {
    EXPECT_THAT(
        Commands("-c " + file),
        ElementsAre(AllOf(Has("-x cu"), Has(kTarget),
                          Has("-include hip/nvidia_detail/nvcc/prelude.h"), Has("-c " + file))));
  }
  EXPECT_THAT(Commands("-c a.c"),
              ElementsAre(AllOf(Has("-x c"), Not(Has(kTarget)), Not(Has("-include")))));
}

TEST(Plan, DashXChoosesItForTheFilesAfterIt) {
  EXPECT_THAT(Commands("-c a.c -x hip b.c -xc++ c.cpp -x none d.c"),
              ElementsAre(Has("-x c"), Has("-x cu"), Has("-x c++"), Has("-x c")));
  EXPECT_THAT(Commands("-x hip a.o"), ElementsAre(Not(Has("-x"))));
}

TEST(Plan, DashVReachesTheHostCompilerAtEveryStep) {
  EXPECT_THAT(Commands("-v a.c"), ElementsAre(Has("-Xcompiler -v"), Has("-Xcompiler -v")));
  EXPECT_THAT(Compile(""), Not(Has("-v")));
}

TEST(Plan, MixedInputsAreCompiledApartAndLinked) {
  EXPECT_THAT(Commands("-std=gnu++17 -std=c11 a.cpp x/a.c b.o libc.a -lm -o app"),
              ElementsAre(AllOf(Has("-std=c++17 -Xcompiler -std=gnu++17"), Not(Has("-std=c11")),
                                Has("-o /scratch/1-a.o")),
                          AllOf(Has("-std=c11"), Not(HasSubstr("++")), Has("-o /scratch/2-a.o")),
                          Has("/scratch/1-a.o /scratch/2-a.o b.o -Xlinker libc.a -Xnvlink libc.a "
                              "-Xlinker -lm -Xnvlink -lm -o app")));
}

TEST(Plan, HostFlagsGoToTheHostCompiler) {
  for (const std::string flag : {"-Wall", "-Werror", "-Wno-unused", "-fPIC", "-pthread", "-fopenmp",
                                 "-march=native", "-ggdb", "-Os"}) {
    EXPECT_THAT(Compile(flag), Has("-Xcompiler " + flag));
  }
  EXPECT_THAT(Compile("-pedantic"), Not(HasSubstr("pedantic")));
  EXPECT_THAT(Compile("-fsanitize=address,undefined"), Has("-fsanitize=address\\,undefined"));
}

TEST(Plan, ClangsDeviceFlagsBecomeNvccs) {
  EXPECT_THAT(Compile("-ffast-math"), AllOf(Has("--use_fast_math"), Has("-Xcompiler -ffast-math")));
  EXPECT_THAT(Compile("-ffast-math -fno-fast-math"), Not(Has("--use_fast_math")));
  EXPECT_THAT(Compile("-fgpu-rdc"), Has("-rdc=true"));
  EXPECT_THAT(Compile("-ffp-contract=off"), Has("--fmad=false"));
  EXPECT_THAT(Compile("-std=c++2a"), Has("-std=c++20"));
  EXPECT_THAT(Compile("-DHIP_API_PER_THREAD_DEFAULT_STREAM"), Has("--default-stream per-thread"));
  EXPECT_THAT(Compile("-fgpu-default-stream=per-thread"), Has("--default-stream per-thread"));
  EXPECT_THAT(Commands("--genco a.cpp -o a.co"), ElementsAre(Has("-fatbin a.cpp -o a.co")));
}

TEST(Plan, FastMathIsClangsUnlessNvccsOwnFlagAsksForIt) {
  const auto is_clangs = AllOf(Has("-DHIPTHRU_CLANG_FAST_MATH_"), Has("--ftz=false"));
  EXPECT_THAT(Compile("-ffast-math"), is_clangs);
  EXPECT_THAT(Compile("-Ofast"), is_clangs);
  EXPECT_THAT(Compile("-Ofast -fno-fast-math"), Not(Has("--use_fast_math")));
  EXPECT_THAT(Compile("-ffast-math --use_fast_math"), Not(HasSubstr("CLANG_FAST_MATH")));
  EXPECT_THAT(Compile("-ffast-math -fgpu-flush-denormals-to-zero"),
              AllOf(Has("--ftz=true"), Not(Has("--ftz=false"))));
}

TEST(Plan, LanesReconvergeInDebugBuildsAndOnRequest) {
  for (const char* flags : {"-G", "-freconverge-lanes"})
    EXPECT_THAT(Compile(flags), Has("-Xptxas --noFwdPrg"));
  for (const char* flags : {"-g", "-G -fno-reconverge-lanes"})
    EXPECT_THAT(Compile(flags), Not(Has("--noFwdPrg")));
}

TEST(Plan, TheLargestBlockLimitsTheRegisters) {
  EXPECT_THAT(Compile("--gpu-max-threads-per-block=1024"), Has("--maxrregcount=64"));
  EXPECT_THAT(Compile("--gpu-max-threads-per-block=600"), Has("--maxrregcount=96"));
  for (const char* flags :
       {"--gpu-max-threads-per-block=256", "--gpu-max-threads-per-block=1024 -maxrregcount=32"})
    EXPECT_THAT(Compile(flags), Not(HasSubstr("--maxrregcount")));
}

TEST(Plan, WhatOnlyAmdNeedsLeavesNoTrace) {
  EXPECT_EQ(Commands("--hip-link -munsafe-fp-atomics -mllvm -amdgpu-early-inline-all=true "
                     "--rocm-path=/opt/rocm -D__HIP_PLATFORM_AMD__ a.cpp -lamdhip64"),
            Commands("a.cpp"));
}

TEST(Plan, ClangsHintsAreDroppedAsHiprtcDropsThem) {
  EXPECT_EQ(Compile("-fno-honor-nans -fno-honor-infinities -mno-amdgpu-ieee"), Compile(""));
}

TEST(Plan, NvccsOwnFlagsPassThrough) {
  const std::string target = kTarget + " ";
  for (const std::string flags :
       {"-lineinfo", "-G", "--use_fast_math", "-fmad=false", "-maxrregcount 32", "-Xptxas -v",
        "-Xcompiler -Wall,-O1", "-Werror all-warnings", "-ccbin g++",
        "-gencode arch=compute_80,code=sm_80"}) {
    EXPECT_THAT(Commands(flags + " -c a.cpp"), ElementsAre(Has(target + flags)));
  }
}

TEST(Plan, OptimisesUnlessToldOtherwise) {
  EXPECT_THAT(Compile(""), Has("-O3"));
  EXPECT_THAT(Compile("-O2 -O0"), AllOf(Has("-O0"), Not(Has("-O2")), Not(Has("-O3"))));
}

TEST(Plan, DependencyFlagsAreMerged) {
  EXPECT_THAT(Compile("-MD -MF a.d -MT x -MTy"), AllOf(Has("-MD"), Has("-MF a.d -MT x y")));
  EXPECT_THAT(Compile("-Wp,-MMD,a.d"), AllOf(Has("-MMD"), Has("-MF a.d")));
  EXPECT_THAT(Commands("-MD a.cpp b.o -o app").at(0), Has("-MF app.d -MT app"));
  EXPECT_THAT(Commands("-MD a.cpp -o 'my app'").at(0), Has("-MT my\\ app"));
  EXPECT_THAT(Compile("-MD -MQ '$(a) #b'"), Has("-MT $$(a)\\ \\#b"));
}

TEST(Plan, AnArchiveIsMadeOfItsInputsAsTheyAre) {
  EXPECT_THAT(Commands("-lib a.o libb.a -o libc.a"), ElementsAre(Has("-lib a.o libb.a -o libc.a")));
}

TEST(Plan, ALaterFlagOverridesAnEarlierOne) {
  EXPECT_THAT(Compile("-Ofast"), Has("--use_fast_math"));
  EXPECT_THAT(Compile("-Ofast -O2"), Not(Has("--use_fast_math")));
  EXPECT_THAT(Compile("-ffp-contract=off -ffp-contract=fast"), Not(Has("--fmad=false")));
  EXPECT_THAT(Compile("-fcuda-rdc -fno-cuda-rdc"), Not(HasSubstr("rdc")));
  EXPECT_THAT(Compile("-g"), Has("-lineinfo"));
  EXPECT_THAT(Compile("-g -g0"), Not(Has("-lineinfo")));
}

TEST(Plan, TheRuntimeIsSharedOnlyAmongSharedLibraries) {
  EXPECT_THAT(Commands("a.o libb.a -lm"), ElementsAre(Not(HasSubstr("cudart"))));
  EXPECT_THAT(Commands("-shared a.o"),
              ElementsAre(Has("--cudart=shared -Xlinker -rpath=/cuda/lib")));
  EXPECT_THAT(Commands("a.o libb.so.1"),
              ElementsAre(AllOf(Has("--cudart=shared"), Has("-Xlinker libb.so.1"))));
  EXPECT_THAT(Commands("-cudart shared a.o"), ElementsAre(Has("-rpath=/cuda/lib")));
  EXPECT_THAT(Commands("-shared -cudart static a.o"), ElementsAre(Not(Has("--cudart=shared"))));
}

TEST(Plan, OurLibraryIsFoundInOurPrefix) {
  EXPECT_THAT(Commands("a.cpp -lhipthru"), ElementsAre(Has("-Xlinker /prefix/lib/libhipthru.a")));
}

TEST(Plan, ThreadsAreOnlyForBothSidesAtOnce) {
  EXPECT_THAT(Compile(""), Has("--threads=2"));
  for (const char* line :
       {"-ptx a.cpp", "--offload-device-only -S a.cpp", "-E a.cpp", "-t 1 a.cpp"})
    EXPECT_THAT(Commands(line), ::testing::Each(Not(Has("--threads=2")))) << line;
}

TEST(Plan, HipsLibrariesBecomeCudas) {
  EXPECT_THAT(Commands("a.o -lhipblas -lrocblas -lm -lrccl"),
              ElementsAre(Has("-Xlinker -lcublas -Xnvlink -lcublas -Xlinker -lm -Xnvlink -lm "
                              "-Xlinker -lnccl -Xnvlink -lnccl -Xlinker -rpath=/cuda/lib")));
  EXPECT_THAT(Commands("a.o -lhiprtc"),
              ElementsAre(Has("-Xlinker /prefix/lib/libhiprtc.a -Xlinker -lnvrtc")));
  EXPECT_EQ(Commands("a.o -lroctx64"), Commands("a.o"));
}

TEST(Plan, WhatCannotBeHonouredIsNamed) {
  const std::pair<const char*, const char*> cases[] = {
      {"-mwavefrontsize64 a.cpp", "32 lanes"},
      {"-std=c++23 a.cpp", "-std=c++23"},
      {"-stdlib=libc++ a.cpp", "-stdlib=libc++"},
      {"-fshort-enums a.cpp", "not on the device"},
      {"-S a.cpp", "'-S'"},
      {"-x fortran a.f", "-x fortran"},
      {"-O7 a.cpp", "-O7"},
      {"--gpu-max-threads-per-block=2k a.cpp", "1 to 1024"},
      {"-rdc=yes a.cpp", "true or false"},
      {"-include-pch p a.cpp", "precompiled"},
      {"-MD -MF - a.cpp", "'-MF -'"},
      {"a.cpp -o", "'-o' needs a value"},
      {"-c a.cpp b.cpp -o a.o", "several sources"},
      {"-O2", "no input files"},
      {"-c a.o", "no source file"},
      {"-", "standard input"},
      {"'a$(id).cpp'", "character $"},
      {"a,b.cpp", "character ,"},
      {"a.cpp -o 'x`id`'", "character `"}};
  for (const auto& test : cases) {
    EXPECT_THAT([&] { Commands(test.first); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(test.second)));
  }
}

}  // namespace
}  // namespace hipthru::testing
