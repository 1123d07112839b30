// One matrix product, written with rocWMMA's fragments and with nvcuda::wmma's.

#include <mma.h>

#include <rocwmma/rocwmma.hpp>

#include "benchmarks/compare_on_gpu.h"

namespace hipthru::benchmarks {
namespace {

constexpr int kSize = 2048;

// Each warp computes one tile, from global memory.
#define PRODUCT_KERNEL(Name, wmma, OrderB)                                                    \
  __global__ void Name(const __half* a, const __half* b, float* c) {                          \
    constexpr bool kByRows = std::is_same_v<wmma::OrderB, wmma::row_major>;                   \
    wmma::fragment<wmma::matrix_a, 16, 16, 16, __half, wmma::row_major> a_tile;               \
    wmma::fragment<wmma::matrix_b, 16, 16, 16, __half, wmma::OrderB> b_tile;                  \
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;                                 \
    const int row = (blockIdx.y * blockDim.y + threadIdx.y) * 16, column = blockIdx.x * 16;   \
    wmma::fill_fragment(sum, 0.0F);                                                           \
    for (int k = 0; k < kSize; k += 16) {                                                     \
      wmma::load_matrix_sync(a_tile, a + row * kSize + k, kSize);                             \
      wmma::load_matrix_sync(b_tile, b + (kByRows ? k * kSize + column : column * kSize + k), \
                             kSize);                                                          \
      wmma::mma_sync(sum, a_tile, b_tile, sum);                                               \
    }                                                                                         \
    wmma::store_matrix_sync(c + row * kSize + column, sum, kSize, wmma::mem_row_major);       \
  }

PRODUCT_KERNEL(RocByColumns, rocwmma, col_major)
PRODUCT_KERNEL(RocByRows, rocwmma, row_major)
PRODUCT_KERNEL(CudaByColumns, nvcuda::wmma, col_major)
PRODUCT_KERNEL(CudaByRows, nvcuda::wmma, row_major)

using Kernel = void(const __half*, const __half*, float*);

void HalfProduct(benchmark::State& state, Kernel* roc, Kernel* cuda) {
  if (!RequireGpu(state)) return;
  __half* input = nullptr;
  float* output = nullptr;
  cudaMalloc(&input, sizeof *input * 2 * kSize * kSize);
  cudaMemset(input, 0, sizeof *input * 2 * kSize * kSize);
  cudaMalloc(&output, sizeof *output * kSize * kSize);
  const auto launch = [&](Kernel* kernel) {
    kernel<<<dim3(kSize / 16, kSize / 64), dim3(32, 4)>>>(input, input + kSize * kSize, output);
  };
  CompareOnGpu(state, 5, [&] { launch(roc); }, [&] { launch(cuda); });
  cudaFree(output);
  cudaFree(input);
}
BENCHMARK_CAPTURE(HalfProduct, ColumnMajorB, RocByColumns, CudaByColumns)->UseManualTime();
BENCHMARK_CAPTURE(HalfProduct, RowMajorB, RocByRows, CudaByRows)->UseManualTime();

}  // namespace
}  // namespace hipthru::benchmarks
