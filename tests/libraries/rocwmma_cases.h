// rocWMMA's products against the CPU's, for whichever wavefront size the including test is built
// for. The elements are small integers, so every type is exact.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_

#include <rocwmma/rocwmma.hpp>

#include "tests/libraries/primitives_values.h"
#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {

using rocwmma::col_major;
using rocwmma::row_major;

constexpr int kWave = rocwmma::Constants::AMDGCN_WAVE_SIZE;
constexpr int kRows = 64, kColumns = 96, kDepth = 32;

template <typename Order>
__host__ __device__ int Offset(int row, int column, int leading) {
  return std::is_same_v<Order, row_major> ? row * leading + column : column * leading + row;
}

// c = a * b + 2 * c, in place, with a wavefront for each tile.
template <int kSize, int kK, typename OrderA, typename OrderB, typename OrderC, typename T,
          typename Sum>
__global__ void Multiply(const T* a, const T* b, Sum* c, int leading) {
  rocwmma::fragment<rocwmma::matrix_a, kSize, kSize, kK, T, OrderA> a_tile;
  rocwmma::fragment<rocwmma::matrix_b, kSize, kSize, kK, T, OrderB> b_tile;
  rocwmma::fragment<rocwmma::accumulator, kSize, kSize, kK, Sum> product;
  rocwmma::fragment<rocwmma::accumulator, kSize, kSize, kK, Sum, OrderC> c_tile;
  static_assert(c_tile.num_elements * kWave == kSize * kSize, "each element is in one lane");
  const int row = threadIdx.x / kWave * kSize, column = blockIdx.x * kSize;
  rocwmma::fill_fragment(product, static_cast<Sum>(0.0F));
  for (int k = 0; k < kDepth; k += kK) {
    rocwmma::load_matrix_sync(a_tile, a + Offset<OrderA>(row, k, leading), leading);
    rocwmma::load_matrix_sync(b_tile, b + Offset<OrderB>(k, column, leading), leading);
    rocwmma::mma_sync(product, a_tile, b_tile, product);
  }
  c += Offset<OrderC>(row, column, leading);
  rocwmma::load_matrix_sync(c_tile, c, leading);
  for (uint32_t i = 0; i < product.size(); ++i) product.x[i] += c_tile[i] + c_tile[i];
  rocwmma::store_matrix_sync(
      c, product, leading,
      std::is_same_v<OrderC, row_major> ? rocwmma::mem_row_major : rocwmma::mem_col_major);
}

template <typename T>
std::vector<T> Converted(const std::vector<int>& numbers) {
  std::vector<T> converted(numbers.size());
  for (size_t i = 0; i < numbers.size(); ++i)
    converted[i] = static_cast<T>(static_cast<float>(numbers[i]));
  return converted;
}

template <typename T, typename Sum, int kSize, int kK, typename OrderA, typename OrderB,
          typename OrderC>
void ExpectProduct() {
  // Aligned; with an odd leading dimension; and aligned only to an element.
  for (const auto& [leading, skip] : {std::pair{96, 0}, std::pair{97, 0}, std::pair{96, 1}}) {
    std::vector<int> numbers = ScatteredNumbers(100 * 100, 5);
    for (int& number : numbers) number -= 2;
    const int* const a = numbers.data() + skip;
    const int* const b = a + 64;
    std::vector<int> expected = numbers;
    for (int i = 0; i < kRows * kColumns; ++i) {
      const int row = i / kColumns, column = i % kColumns;
      int& sum = expected[skip + Offset<OrderC>(row, column, leading)] *= 2;
      for (int k = 0; k < kDepth; ++k)
        sum += a[Offset<OrderA>(row, k, leading)] * b[Offset<OrderB>(k, column, leading)];
    }
    const DeviceBuffer inputs(Converted<T>(numbers));
    const DeviceBuffer sums(Converted<Sum>(numbers));
    Multiply<kSize, kK, OrderA, OrderB, OrderC><<<kColumns / kSize, kRows / kSize * kWave>>>(
        inputs.get() + skip, inputs.get() + skip + 64, sums.get() + skip, leading);
    std::vector<int> found;
    for (const Sum& sum : sums.Read()) found.push_back(static_cast<int>(static_cast<float>(sum)));
    EXPECT_TRUE(found == expected) << kSize << " by " << kK << ", " << leading << " at " << skip;
  }
}

using Rocwmma = GpuTest;

TEST_F(Rocwmma, MultipliesHalves) {
  ExpectProduct<rocwmma::float16_t, float, 16, 16, row_major, col_major, row_major>();
  ExpectProduct<__half, __half, 32, 8, col_major, row_major, col_major>();
}

TEST_F(Rocwmma, MultipliesBfloats) {
  ExpectProduct<rocwmma::bfloat16_t, float, 32, 32, row_major, row_major, row_major>();
  ExpectProduct<rocwmma::bfloat16_t, rocwmma::bfloat16_t, 16, 8, col_major, col_major, row_major>();
}

TEST_F(Rocwmma, MultipliesBytes) {
  ExpectProduct<int8_t, int, 16, 32, row_major, col_major, col_major>();
  ExpectProduct<int8_t, int, 32, 16, col_major, row_major, row_major>();
}

TEST_F(Rocwmma, MultipliesFloatsAndDoubles) {
  ExpectProduct<float, float, 16, 8, row_major, col_major, row_major>();
  ExpectProduct<double, double, 16, 4, col_major, col_major, row_major>();
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_
