// rocSPARSE's csrmv against cuSPARSE's SpMV, whose descriptors are made in advance. Either both
// analyse the matrix first or neither does. The small size would show any cost per call.

#include <rocsparse/rocsparse.h>

#include "benchmarks/compare_on_gpu.h"
#include "benchmarks/sparse_problem.h"

namespace hipthru::benchmarks {
namespace {

void Csrmv(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  SparseProblem p(static_cast<int>(state.range(0)));
  const testing::DeviceBuffer<char> scratch(p.SpMVBytes());
  rocsparse_handle handle = nullptr;
  rocsparse_mat_descr descr = nullptr;
  rocsparse_mat_info info = nullptr;
  p.failures |= rocsparse_create_handle(&handle) | rocsparse_create_mat_descr(&descr) |
                rocsparse_create_mat_info(&info);
  if (state.range(1) != 0) {
    p.failures |=
        rocsparse_scsrmv_analysis(handle, rocsparse_operation_none, p.size, p.size, p.count, descr,
                                  p.values.get(), p.starts.get(), p.indices.get(), info);
    p.SpMV(cusparseSpMV_preprocess, scratch.get());
  }
  const auto csrmv = [&] {
    p.failures |= rocsparse_scsrmv(handle, rocsparse_operation_none, p.size, p.size, p.count,
                                   &p.alpha, descr, p.values.get(), p.starts.get(), p.indices.get(),
                                   info, p.x_values.get(), &p.beta, p.y_values.get());
  };
  CompareOnGpu(state, 100, csrmv, [&] { p.SpMV(cusparseSpMV, scratch.get()); });
  if (p.failures != 0) state.SkipWithError("a call failed");
  rocsparse_destroy_mat_info(info);
  rocsparse_destroy_mat_descr(descr);
  rocsparse_destroy_handle(handle);
}
BENCHMARK(Csrmv)
    ->ArgsProduct({{256, 1 << 20}, {0, 1}})
    ->ArgNames({"rows", "analysed"})
    ->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
