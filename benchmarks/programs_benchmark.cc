// The whole programs of programs/: each built by hipcc, against its CUDA twin built by plain nvcc.
//
// They time their own work, since starting CUDA takes far longer and varies more.

#include <stdexcept>
#include <string>

#include "benchmarks/compare_on_gpu.h"
#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "tools/hipcc/installation.h"

namespace hipthru::benchmarks {
namespace {

std::string OutputOf(const tools::Command& command) {
  const tools::Outcome outcome = tools::Capture(command);
  if (outcome.status != 0) throw std::runtime_error(outcome.output);
  return outcome.output;
}

void Program(benchmark::State& state, const std::string& name) {
  if (!RequireGpu(state)) return;
  const tools::TempFolder folder;
  const std::string source = std::string(HIPTHRU_TEST_SOURCES) + "/benchmarks/programs/" + name;
  const std::string hip = folder.path() / "hip";
  const std::string cuda = folder.path() / "cuda";
  try {
    OutputOf({std::string(HIPTHRU_TEST_PREFIX) + "/bin/hipcc", source + ".hip", "-o", hip});
    OutputOf({hipcc::FindToolkit().nvcc, "-O3", "-arch=native", source + ".cu", "-o", cuda});
    CompareSeconds(
        state, 1, [&] { return std::stod(OutputOf({hip})); },
        [&] { return std::stod(OutputOf({cuda})); });
  } catch (const std::exception& error) {
    state.SkipWithError(error.what());
  }
}

#define PROGRAM(name) BENCHMARK_CAPTURE(Program, name, #name)->UseManualTime()->Iterations(9)
PROGRAM(bandwidth);
PROGRAM(reduction);
PROGRAM(stencil);
PROGRAM(sort);
PROGRAM(graph_replay);

}  // namespace
}  // namespace hipthru::benchmarks
