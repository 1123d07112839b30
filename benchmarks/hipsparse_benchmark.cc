// hipSPARSE's SpMV and SpSV against cuSPARSE's, on one matrix. The small size would show any cost
// per call.

#include <hipsparse/hipsparse.h>

#include <utility>

#include "benchmarks/compare_on_gpu.h"
#include "benchmarks/sparse_problem.h"

namespace hipthru::benchmarks {
namespace {

void SpMV(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  SparseProblem problem(static_cast<int>(state.range(0)));
  const testing::DeviceBuffer<char> scratch(problem.SpMVBytes());
  if (state.range(1) != 0) {
    problem.SpMV(hipsparseSpMV_preprocess, scratch.get());
    problem.SpMV(cusparseSpMV_preprocess, scratch.get());
  }
  CompareOnGpu(
      state, 100, [&] { problem.SpMV(hipsparseSpMV, scratch.get()); },
      [&] { problem.SpMV(cusparseSpMV, scratch.get()); });
  if (problem.failures != 0) state.SkipWithError("a cuSPARSE call failed");
  hipsparseDestroySpMat(std::exchange(problem.a, nullptr));
}
BENCHMARK(SpMV)
    ->ArgsProduct({{256, 1 << 20}, {0, 1}})
    ->ArgNames({"rows", "preprocessed"})
    ->UseManualTime();

// Ours reads the matrix's values on every solve, as AMD's does. cuSPARSE's does so only if asked.
void SpSV(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  SparseProblem problem(static_cast<int>(state.range(0)));
  cusparseSpSVDescr_t solve = nullptr;
  problem.failures |= cusparseSpSV_createDescr(&solve);
  const auto call = [&](auto step, auto... last) {
    problem.failures |=
        step(problem.handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &problem.alpha, problem.a, problem.x,
             problem.y, CUDA_R_32F, CUSPARSE_SPSV_ALG_DEFAULT, solve, last...);
  };
  size_t bytes = 0;
  call(cusparseSpSV_bufferSize, &bytes);
  const testing::DeviceBuffer<char> scratch(bytes + 1);
  call(cusparseSpSV_analysis, scratch.get());
  call(hipsparseSpSV_analysis, scratch.get());
  CompareOnGpu(
      state, 20, [&] { call(hipsparseSpSV_solve); },
      [&] {
        if (state.range(1) != 0)
          problem.failures |= cusparseSpSV_updateMatrix(problem.handle, solve, problem.values.get(),
                                                        CUSPARSE_SPSV_UPDATE_GENERAL);
        call(cusparseSpSV_solve);
      });
  if (problem.failures != 0) state.SkipWithError("a cuSPARSE call failed");
  cusparseSpSV_destroyDescr(solve);
  hipsparseDestroySpMat(std::exchange(problem.a, nullptr));
}
BENCHMARK(SpSV)
    ->ArgsProduct({{1 << 20}, {0, 1}})
    ->ArgNames({"rows", "cuda_updates"})
    ->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
