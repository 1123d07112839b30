// rocWMMA's products against the CPU's, for whichever wavefront size the including test is built
// for. The elements are small integers, so every type is exact.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_

#include <cmath>
#include <rocwmma/internal/type_traits.hpp>
#include <rocwmma/rocwmma.hpp>
#include <rocwmma/rocwmma_transforms.hpp>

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

namespace scheduler = rocwmma::fragment_scheduler;

constexpr int kBlockX = 2 * kWave, kBlockY = 2, kTile = 32;

// Writes the transpose of a square tile. Only the wavefronts in `active` run, as bit 2 * x + y.
template <typename Use, typename Schedule, typename Order>
__global__ void TransposeTile(const __half* from, __half* to, int leading, int active) {
  if ((active >> (threadIdx.x / kWave * 2 + threadIdx.y) & 1) == 0) return;
  rocwmma::fragment<Use, kTile, kTile, kTile, __half, Order, Schedule> tile;
  rocwmma::load_matrix_sync(tile, from, leading);
  rocwmma::store_matrix_sync(to, rocwmma::apply_data_layout<Order>(rocwmma::apply_transpose(tile)),
                             leading);
}

// How many elements were written. Each must be in its right place.
template <typename Use, typename Schedule, typename Order>
int CountTransposed(int active, int leading = kTile) {
  std::vector<int> numbers(kTile * leading);
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<int>(i) + 1;
  const DeviceBuffer from(Converted<__half>(numbers));
  const DeviceBuffer to(Converted<__half>(std::vector<int>(numbers.size())));
  TransposeTile<Use, Schedule, Order>
      <<<1, dim3(kBlockX, kBlockY)>>>(from.get(), to.get(), leading, active);
  const std::vector<__half> found = to.Read();
  int written = 0;
  for (int i = 0; i < kTile * leading; ++i) {
    const int value = static_cast<int>(static_cast<float>(found[i]));
    if (value == 0) continue;
    ++written;
    EXPECT_EQ(value, i % leading * leading + i / leading + 1) << i;
  }
  return written;
}

TEST_F(Rocwmma, TransposesAFragment) {
  using Alone = scheduler::default_schedule;
  EXPECT_EQ((CountTransposed<rocwmma::matrix_a, Alone, row_major>(1)), kTile * kTile);
  EXPECT_EQ((CountTransposed<rocwmma::matrix_b, Alone, row_major>(8, 33)), kTile * kTile);
}

TEST_F(Rocwmma, SharesAFragmentAmongTheWavefrontsThatTheScheduleNames) {
  using rocwmma::matrix_a;
  using rocwmma::matrix_b;
  constexpr int kAll = kTile * kTile;
  using ByRows = scheduler::coop_row_major_2d<kBlockX, kBlockY>;
  EXPECT_EQ((CountTransposed<matrix_a, ByRows, row_major>(0b1111)), kAll);
  EXPECT_EQ((CountTransposed<matrix_a, ByRows, row_major>(0b1111, 33)), kAll);
  EXPECT_EQ((CountTransposed<matrix_a, ByRows, row_major>(0b0100)), kAll / 4);
  using ByColumns = scheduler::coop_col_major_2d<kBlockX, kBlockY>;
  EXPECT_EQ((CountTransposed<matrix_b, ByColumns, row_major>(0b1111)), kAll);
  using Row = scheduler::coop_row_slice_2d<kBlockX, kBlockY>;
  EXPECT_EQ((CountTransposed<matrix_a, Row, col_major>(0b1100)), kAll);
  EXPECT_EQ((CountTransposed<matrix_a, Row, col_major>(0b0101)), kAll / 2);
  using Column = scheduler::coop_col_slice_2d<kBlockX, kBlockY>;
  EXPECT_EQ((CountTransposed<matrix_b, Column, col_major>(0b1010)), kAll);
  EXPECT_EQ((CountTransposed<matrix_b, Column, col_major>(0b0011)), kAll / 2);
  using Last = scheduler::single<kBlockX, kBlockY, 3>;
  EXPECT_EQ((CountTransposed<matrix_a, Last, row_major>(0b1000)), kAll);
  EXPECT_EQ((CountTransposed<matrix_a, Last, row_major>(0b0111)), 0);
}

using TallA = rocwmma::fragment<rocwmma::matrix_a, 64, 32, 16, float, row_major>;
using WideB = rocwmma::apply_transpose_t<TallA>;
static_assert(
    std::is_same_v<WideB, rocwmma::fragment<rocwmma::matrix_b, 32, 64, 16, float, col_major>>);
static_assert(std::is_same_v<rocwmma::GetDataType_t<WideB>, float>);
static_assert(rocwmma::GetIOShape_t<WideB>::BlockHeight == 16);
static_assert(rocwmma::GetIOShape_t<WideB>::BlockWidth == 64);
constexpr auto kPlace =
    rocwmma::make_coord2d(1, 2) * rocwmma::make_coord2d(3, 4) + rocwmma::make_coord2d(0, 1);
static_assert(rocwmma::get<0>(kPlace) == 3 && rocwmma::get<1>(kPlace) == 9);
static_assert(rocwmma::GetDataLayout_t<TallA>::fromMatrixCoord(kPlace, 100) == 309);
static_assert(rocwmma::GetDataLayout_t<WideB>::fromMatrixCoord(kPlace, 100) == 903);

#if defined(__HIP_PLATFORM_AMD__) && defined(__HIP_DEVICE_COMPILE__)
static_assert(ROCWMMA_ARCH_GFX9 == (kWave == 64) && ROCWMMA_ARCH_GFX11 == (kWave == 32));
static_assert(ROCWMMA_WAVE64_MODE == (kWave == 64) && ROCWMMA_ARCH_HOST == 0);
#elif defined(__HIP_PLATFORM_AMD__)
static_assert(ROCWMMA_ARCH_HOST && !ROCWMMA_ARCH_GFX9);
#endif

template <typename T>
void ExpectLimits(int fraction_bits, int greatest_exponent) {
  using Limits = std::numeric_limits<T>;
  const float epsilon = std::ldexp(1.0F, -fraction_bits);
  EXPECT_EQ(rocwmma::convert<float>(Limits::epsilon()), epsilon);
  EXPECT_EQ(rocwmma::convert<float>(Limits::max()), std::ldexp(2 - epsilon, greatest_exponent));
  EXPECT_EQ(rocwmma::convert<float>(Limits::lowest()), std::ldexp(epsilon - 2, greatest_exponent));
  EXPECT_EQ(rocwmma::convert<float>(Limits::min()), std::ldexp(1.0F, 1 - greatest_exponent));
  EXPECT_TRUE(std::isinf(rocwmma::convert<float>(Limits::infinity())));
  EXPECT_TRUE(std::isnan(rocwmma::convert<float>(Limits::quiet_NaN())));
}

TEST(RocwmmaTypes, HaveLimits) {
  ExpectLimits<rocwmma::float16_t>(10, 15);
  ExpectLimits<rocwmma::hfloat16_t>(10, 15);
  ExpectLimits<rocwmma::bfloat16_t>(7, 127);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCWMMA_CASES_H_
