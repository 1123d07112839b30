// rocPRIM's scan and sort against CUB's, called directly. The small size would show any cost per
// call.

#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_scan.hpp>

#include "benchmarks/compare_on_gpu.h"

namespace hipthru::benchmarks {
namespace {

struct ScatteredKey {
  __device__ unsigned int operator()(unsigned int index) const {
    const unsigned int once = index * 0x9e3779b9;
    return (once ^ once >> 15) * 0x85ebca6b;
  }
};

// Each side is called as side(storage, bytes, input, output, size).
template <typename Prim, typename Cub>
void CompareAlgorithms(benchmark::State& state, Prim prim, Cub cub) {
  if (!RequireGpu(state)) return;
  const auto size = static_cast<size_t>(state.range(0));
  unsigned int* input = nullptr;
  cudaMalloc(&input, 2 * size * sizeof *input);
  unsigned int* const output = input + size;
  int failures =
      rocprim::transform(rocprim::make_counting_iterator(0U), input, size, ScatteredKey());
  size_t prim_bytes = 0, cub_bytes = 0;
  failures |= prim(nullptr, prim_bytes, input, output, size);
  failures |= cub(nullptr, cub_bytes, input, output, size);
  void* storage = nullptr;
  cudaMalloc(&storage, std::max(prim_bytes, cub_bytes));
  CompareOnGpu(
      state, 10, [&] { failures |= prim(storage, prim_bytes, input, output, size); },
      [&] { failures |= cub(storage, cub_bytes, input, output, size); });
  if (failures != 0) state.SkipWithError("a call failed");
  cudaFree(storage);
  cudaFree(input);
}

void InclusiveScan(benchmark::State& state) {
  CompareAlgorithms(
      state, [](auto&&... arguments) { return rocprim::inclusive_scan(arguments...); },
      [](auto&&... arguments) { return cub::DeviceScan::InclusiveSum(arguments...); });
}
BENCHMARK(InclusiveScan)->Arg(1 << 10)->Arg(1 << 26)->UseManualTime();

void RadixSort(benchmark::State& state) {
  CompareAlgorithms(
      state, [](auto&&... arguments) { return rocprim::radix_sort_keys(arguments...); },
      [](auto&&... arguments) { return cub::DeviceRadixSort::SortKeys(arguments...); });
}
BENCHMARK(RadixSort)->Arg(1 << 10)->Arg(1 << 24)->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
