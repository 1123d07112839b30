// A call through libamdhip64, against the same call inline. The inline one takes CUDA's place in
// the report.

#include "tests/lib/amdhip64/exported.h"
// After exported.h, which chooses the prefix.
#include "benchmarks/compare_on_gpu.h"

namespace hipthru::benchmarks {
namespace {

constexpr int kBatch = 100000;

void LibraryGetDevice(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  int device = 0;
  CompareOnGpu(
      state, kBatch, [&] { EXPORTED(hipGetDevice, &device); }, [&] { hipGetDevice(&device); });
}
BENCHMARK(LibraryGetDevice)->UseManualTime();

// It reads thread-local storage, which costs more in a shared library.
void LibraryGetLastError(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  CompareOnGpu(state, kBatch, [] { EXPORTED(hipGetLastError); }, [] { hipGetLastError(); });
}
BENCHMARK(LibraryGetLastError)->UseManualTime();

// It converts a struct.
void LibraryMemsetNodeParams(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  hipMemsetParams ours = {nullptr, 0, 1, 4, 16, 1};
  hipGraph_t graph = nullptr;
  hipGraphNode_t node = nullptr;
  hipMalloc(&ours.dst, 64);
  hipGraphCreate(&graph, 0);
  hipGraphAddMemsetNode(&node, graph, nullptr, 0, &ours);
  amdhip64::MemsetParams amds = {};
  CompareOnGpu(
      state, kBatch, [&] { EXPORTED(hipGraphMemsetNodeGetParams, node, &amds); },
      [&] { hipGraphMemsetNodeGetParams(node, &ours); });
  hipGraphDestroy(graph);
  hipFree(ours.dst);
}
BENCHMARK(LibraryMemsetNodeParams)->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
