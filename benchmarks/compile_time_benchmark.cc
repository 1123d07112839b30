// The time to compile a small HIP file with hipcc, against its CUDA twin with nvcc.

#include <filesystem>
#include <string>

#include "benchmarks/compare.h"
#include "tools/common/process.h"
#include "tools/common/temp_folder.h"
#include "tools/common/text.h"
#include "tools/hipcc/installation.h"

namespace hipthru::benchmarks {
namespace {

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
    failed |= tools::Capture(command).status != 0;
  };
  Compare(state, 1, [&] { run(hipcc); }, [&] { run(nvcc); });
  if (failed) state.SkipWithError("a compilation failed");
}

BENCHMARK_CAPTURE(CompileSmallFile, sm_90, {"--offload-arch=sm_90"}, {"-arch=sm_90"})
    ->UseManualTime()
    ->Iterations(21);

// Here hipcc also looks for the GPU, which nvcc does not.
BENCHMARK_CAPTURE(CompileSmallFile, default_target, {}, {})->UseManualTime()->Iterations(11);

}  // namespace
}  // namespace hipthru::benchmarks
