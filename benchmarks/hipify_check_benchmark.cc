// The CPU time that the hipify-check program takes, from start to exit.
//
// The inputs are a library in CUDA, which is the toolkit's CUB unless HIPTHRU_CORPUS names another
// folder, and hipthru's own headers, which are small files with a CUDA name every few lines.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "lib/common/process.h"
#include "lib/common/temp_folder.h"
#include "tools/hipcc/installation.h"

namespace hipthru::benchmarks {
namespace {

namespace fs = std::filesystem;

double ChildSeconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

void Measure(benchmark::State& state, const fs::path& folder, std::size_t bytes) {
  const std::string program = std::string(HIPTHRU_TEST_PREFIX) + "/bin/hipify-check";
  for ([[maybe_unused]] auto iteration : state) {
    const double before = ChildSeconds();
    if (tools::Capture({program, folder.string()}).status > 1) state.SkipWithError("it failed");
    state.SetIterationTime(ChildSeconds() - before);
  }
  state.counters["MB"] = bytes / 1e6;
  state.counters["speed"] = {static_cast<double>(bytes),
                             benchmark::Counter::kIsIterationInvariantRate};
}

void OnceAndTenfold(benchmark::internal::Benchmark* run) {
  run->Arg(1)->Arg(10)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
}

fs::path Corpus() {
  if (const char* chosen = std::getenv("HIPTHRU_CORPUS")) return chosen;
  const fs::path include = hipcc::FindToolkit().include;
  return include / (fs::exists(include / "cccl") ? "cccl/cub" : "cub");
}

// So many copies of `corpus`.
void Tree(benchmark::State& state, const fs::path& corpus) {
  const tools::TempFolder folder;
  std::size_t bytes = 0;
  for (const auto& file : fs::recursive_directory_iterator(corpus)) {
    const fs::path extension = file.path().extension();
    if (extension != ".h" && extension != ".hpp" && extension != ".cuh" && extension != ".c" &&
        extension != ".cpp" && extension != ".cu" && extension != ".hip") {
      continue;
    }
    for (int i = 0; i < state.range(0); ++i) {
      const fs::path copy =
          folder.path() / std::to_string(i) / file.path().lexically_relative(corpus);
      fs::create_directories(copy.parent_path());
      fs::copy_file(file.path(), copy);
      bytes += file.file_size();
    }
  }
  Measure(state, folder.path(), bytes);
}

BENCHMARK_CAPTURE(Tree, corpus, Corpus())->Apply(OnceAndTenfold);
BENCHMARK_CAPTURE(Tree, hipthru, HIPTHRU_TEST_PREFIX "/include/hip")->Apply(OnceAndTenfold);

// One file of so many MB that repeats `piece`, which a careless scanner would take quadratic time
// on.
void Repeated(benchmark::State& state, const std::string& piece) {
  const tools::TempFolder folder;
  std::string text;
  const std::size_t bytes = state.range(0) * 1000000;
  while (text.size() < bytes) text += piece;
  std::ofstream(folder.path() / "a.cu") << text;
  Measure(state, folder.path(), text.size());
}

BENCHMARK_CAPTURE(Repeated, open_calls, "T cudaEventCreate(")->Apply(OnceAndTenfold);
BENCHMARK_CAPTURE(Repeated, nested_ifs, "#if defined(A) && !B\n")->Apply(OnceAndTenfold);
BENCHMARK_CAPTURE(Repeated, continuations, "\\\n")->Apply(OnceAndTenfold);

}  // namespace
}  // namespace hipthru::benchmarks
