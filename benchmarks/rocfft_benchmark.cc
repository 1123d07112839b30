// rocFFT's transform against cuFFT's, on the same data. The small size would show any cost per
// call.

#include <rocfft/rocfft.h>

#include "benchmarks/compare_on_gpu.h"
#include "tests/support/device_buffer.h"

namespace hipthru::benchmarks {
namespace {

void ComplexTransform(benchmark::State& state) {
  if (!RequireGpu(state)) return;
  const size_t length = state.range(0);
  const testing::DeviceBuffer<cufftComplex> data(length);
  void* buffers[] = {data.get()};
  rocfft_plan plan = nullptr;
  cufftHandle cuda_plan = 0;
  int failures =
      rocfft_plan_create(&plan, rocfft_placement_inplace, rocfft_transform_type_complex_forward,
                         rocfft_precision_single, 1, &length, 1, nullptr);
  failures |= cufftPlan1d(&cuda_plan, static_cast<int>(length), CUFFT_C2C, 1);
  CompareOnGpu(
      state, 100, [&] { failures |= rocfft_execute(plan, buffers, nullptr, nullptr); },
      [&] { failures |= cufftExecC2C(cuda_plan, data.get(), data.get(), CUFFT_FORWARD); });
  if (failures != 0) state.SkipWithError("a call failed");
  cufftDestroy(cuda_plan);
  rocfft_plan_destroy(plan);
}
BENCHMARK(ComplexTransform)->Arg(256)->Arg(1 << 22)->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
