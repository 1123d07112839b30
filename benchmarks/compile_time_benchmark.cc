// The CPU time to compile a small HIP file with hipcc, against its CUDA twin with nvcc.

#include <sys/resource.h>

#include <filesystem>
#include <string>

#include "benchmarks/compare.h"
#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "lib/common/text.h"
#include "tools/hipcc/installation.h"

namespace hipthru::benchmarks {
namespace {

// The user and system time of all the children that have ended, and of theirs.
double ChildrensSeconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// hipcc optimises the host code by default, so nvcc is told to as well.
void CompileSmallFile(benchmark::State& state, const tools::Command& hipcc_target,
                      const tools::Command& nvcc_target) {
  const tools::TempFolder folder;
  const std::string twin = std::string(HIPTHRU_TEST_SOURCES) + "/tests/hip/testdata/twin";
  const std::string object = (folder.path() / "twin.o").string();
  tools::Command hipcc = {std::string(HIPTHRU_TEST_PREFIX) + "/bin/hipcc", "-c", twin + ".hip",
                          "-o", object};
  tools::Command nvcc = {
      hipcc::FindToolkit().nvcc.string(), "-O3", "-c", twin + ".cu", "-o", object};
  tools::Append(hipcc, hipcc_target);
  tools::Append(nvcc, nvcc_target);
  bool failed = false;
  const auto run = [&](const tools::Command& command) {
    const double before = ChildrensSeconds();
    failed |= tools::Capture(command).status != 0;
    return ChildrensSeconds() - before;
  };
  CompareSeconds(state, 1, [&] { return run(hipcc); }, [&] { return run(nvcc); });
  if (failed) state.SkipWithError("a compilation failed");
}

BENCHMARK_CAPTURE(CompileSmallFile, sm_90, {"--offload-arch=sm_90"}, {"-arch=sm_90"})
    ->UseManualTime()
    ->Iterations(15);

// Here the twin may give lambdas to kernels, as every HIP source may.
BENCHMARK_CAPTURE(CompileSmallFile, with_lambdas, {"--offload-arch=sm_90"},
                  {"-arch=sm_90", "--extended-lambda"})
    ->UseManualTime()
    ->Iterations(11);

// Here hipcc also looks for the GPU, which nvcc does not.
BENCHMARK_CAPTURE(CompileSmallFile, default_target, {}, {})->UseManualTime()->Iterations(11);

}  // namespace
}  // namespace hipthru::benchmarks
