// The MFMA and WMMA builtins against products taken on the host. The host places each element by
// the formulas of AMD's Matrix Instruction Calculator, which go the other way than the builtins'.

#include <hip/hip_runtime.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

#include "tests/support/device_buffer.h"
#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using Matrix = GpuTest;

template <typename T, int kCount>
using Vector = T __attribute__((ext_vector_type(kCount)));

struct Place {
  int lane;
  int element;
};

enum Family { kMfma, kMfmaOfDoubles, kGfx11, kGfx12 };

struct Instruction {
  Family family;
  int size;
  int terms;
  int blocks = 1;
  int cbsz = 0;
  int abid = 0;
  int blgp = 0;
  // For gfx11's sums of 16 bits, which take every other element.
  int stride = 1;
  int offset = 0;

  // `index` is a row of A or a column of B, whose elements have `bytes`.
  Place Input(int block, int index, int k, size_t bytes) const {
    if (family == kGfx11) return {index, k};
    if (family == kGfx12 && bytes == 2 && warpSize == 32)
      return {16 * (k / 4 % 2) + index, 4 * (k / 8) + k % 4};
    if (family == kGfx12 && bytes == 1 && warpSize == 64)
      return {32 * (k / 4 % 2) + 16 * (k / 8) + index, k % 4};
    const int in_lane = terms * size * blocks / warpSize;
    return {block * size + k / in_lane * size * blocks + index, k % in_lane};
  }

  Place Output(int block, int row, int column) const {
    if (family == kGfx11)
      return {(16 * row + column) % warpSize, stride * (row / (warpSize / 16)) + offset};
    if (family == kGfx12 && warpSize == 32) return {16 * (row / 8) + column, row % 8};
    if (family == kGfx12) return {32 * (row / 4 % 2) + 16 * (row / 8) + column, row % 4};
    const int height = family == kMfma ? 4 : 1;
    const int groups = 64 / size;
    const int side_by_side = std::max(1, 64 * height / (size * size));
    return {block % side_by_side * size + row / height % groups * side_by_side * size + column,
            block * (size * size / 64) + row / (height * groups) * height + row % height};
  }

  int BlockOfA(int block) const { return cbsz == 0 ? block : (block >> cbsz << cbsz) + abid; }

  int LaneOfB(int lane) const {
    static constexpr int kRows[8][4] = {{0, 1, 2, 3}, {0, 1, 0, 1}, {2, 3, 2, 3}, {1, 2, 3, 0},
                                        {0, 0, 0, 0}, {1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}};
    return 16 * kRows[blgp][lane / 16] + lane % 16;
  }
};

// The elements of a vector in each lane of two wavefronts. The second is the one that is checked.
template <typename T>
struct Registers {
  Registers(size_t bytes_in_lane, int seed, bool repeats) : count(bytes_in_lane / sizeof(T)) {
    std::mt19937 random(seed);
    for (size_t i = 0; i < 2 * warpSize * count; ++i) {
      const bool is_copy = repeats && i / count % warpSize >= 16;
      // Small integers, whose sums every format holds exactly. A byte takes its whole range.
      const int number = static_cast<int>(sizeof(T) == 1 ? random() : random() % 7 - 3);
      elements.push_back(is_copy ? elements[i - 16 * count] : static_cast<T>(number));
    }
  }

  T& operator[](Place place) { return elements[(warpSize + place.lane) * count + place.element]; }

  size_t count;
  std::vector<T> elements;
};

template <typename Operand, typename Sums, typename Builtin>
__global__ void Multiply(Builtin builtin, const Operand* a, const Operand* b, Sums* c) {
  c[threadIdx.x] = builtin(a[threadIdx.x], b[threadIdx.x], c[threadIdx.x]);
}

// A, B and Sum are the types of the elements, and Operand and Sums those of the builtin's vectors.
template <typename A, typename B, typename Sum, typename Operand, typename Sums, typename Builtin>
void ExpectProduct(const Instruction& is, Builtin builtin) {
  Registers<A> a(sizeof(Operand), 1, is.family == kGfx11);
  Registers<B> b(sizeof(Operand), 2, is.family == kGfx11);
  Registers<Sum> c(sizeof(Sums), 3, false);
  const DeviceBuffer<A> device_a(a.elements);
  const DeviceBuffer<B> device_b(b.elements);
  const DeviceBuffer<Sum> device_c(c.elements);
  Multiply<<<1, 2 * warpSize>>>(builtin, reinterpret_cast<const Operand*>(device_a.get()),
                                reinterpret_cast<const Operand*>(device_b.get()),
                                reinterpret_cast<Sums*>(device_c.get()));
  Registers<Sum> d = c;
  d.elements = device_c.Read();
  for (int at = 0; at < is.blocks * is.size * is.size; ++at) {
    const int block = at / is.size / is.size;
    const int row = at / is.size % is.size;
    const int column = at % is.size;
    const Place place = is.Output(block, row, column);
    auto sum = static_cast<double>(c[place]);
    for (int k = 0; k < is.terms; ++k) {
      Place in_b = is.Input(block, column, k, sizeof(B));
      in_b.lane = is.LaneOfB(in_b.lane);
      sum += static_cast<double>(a[is.Input(is.BlockOfA(block), row, k, sizeof(A))]) *
             static_cast<double>(b[in_b]);
    }
    ASSERT_EQ(static_cast<double>(d[place]), sum)
        << "block " << block << ", row " << row << ", column " << column;
  }
}

// `call` knows the vectors a, b and c. The rest describe the instruction.
#define EXPECT_PRODUCT(call, A, B, Sum, Operand, Sums, ...)                                        \
  do {                                                                                             \
    SCOPED_TRACE(#call);                                                                           \
    [[maybe_unused]] const Instruction is = {__VA_ARGS__};                                         \
    ExpectProduct<A, B, Sum, Operand, Sums>(                                                       \
        is,                                                                                        \
        [=] __device__(Operand a, Operand b, Sums c) -> Sums { return __builtin_amdgcn_##call; }); \
  } while (0)

using Half = _Float16;
using Byte = int8_t;
using Floats2 = Vector<float, 2>;
using Floats4 = Vector<float, 4>;
using Floats8 = Vector<float, 8>;
using Floats16 = Vector<float, 16>;
using Floats32 = Vector<float, 32>;
using Halves4 = Vector<Half, 4>;
using Halves8 = Vector<Half, 8>;
using Halves16 = Vector<Half, 16>;
using Shorts2 = Vector<short, 2>;
using Shorts4 = Vector<short, 4>;
using Shorts8 = Vector<short, 8>;
using Shorts16 = Vector<short, 16>;
using Ints2 = Vector<int, 2>;
using Ints4 = Vector<int, 4>;
using Ints8 = Vector<int, 8>;
using Ints16 = Vector<int, 16>;
using Doubles4 = Vector<double, 4>;

// The host has no arithmetic for __bf16 in every libgcc.
struct Bf16 {
  Bf16() = default;
  explicit Bf16(int number)
      : bits(__builtin_bit_cast(uint32_t, static_cast<float>(number)) >> 16) {}
  explicit operator double() const { return __builtin_bit_cast(float, uint32_t{bits} << 16); }
  uint16_t bits;
};

// OCP's 8-bit floats, with exponents near zero so that the sums are exact.
template <int kFraction>
struct Fp8 {
  static constexpr int kBias = kFraction == 3 ? 7 : 15;
  Fp8() = default;
  explicit Fp8(int random)
      : bits((random & 128) | (kBias + (random >> 3 & 3) - 1) << kFraction |
             (random & ((1 << kFraction) - 1))) {}
  explicit operator double() const {
    const int significand = (1 << kFraction) + bits % (1 << kFraction);
    return std::ldexp(bits & 128 ? -significand : significand,
                      ((bits & 127) >> kFraction) - kBias - kFraction);
  }
  uint8_t bits;
};

#if __AMDGCN_WAVEFRONT_SIZE__ == 64

#define EXPECT_MFMA(name, T, Sum, Operand, Sums, ...) \
  EXPECT_PRODUCT(mfma_##name(a, b, c, 0, 0, 0), T, T, Sum, Operand, Sums, __VA_ARGS__)

TEST_F(Matrix, MfmaOfFloatsAndDoubles) {
  EXPECT_MFMA(f32_32x32x1f32, float, float, float, Floats32, kMfma, 32, 1, 2);
  EXPECT_MFMA(f32_4x4x1f32, float, float, float, Floats4, kMfma, 4, 1, 16);
  EXPECT_MFMA(f32_32x32x2f32, float, float, float, Floats16, kMfma, 32, 2);
  EXPECT_MFMA(f32_16x16x4f32, float, float, float, Floats4, kMfma, 16, 4);
  EXPECT_MFMA(f32_16x16x8_xf32, float, float, Floats2, Floats4, kMfma, 16, 8);
  EXPECT_MFMA(f64_16x16x4f64, double, double, double, Doubles4, kMfmaOfDoubles, 16, 4);
  EXPECT_MFMA(f64_4x4x4f64, double, double, double, double, kMfmaOfDoubles, 4, 4, 4);
}

TEST_F(Matrix, MfmaOfHalves) {
  EXPECT_MFMA(f32_16x16x4f16, Half, float, Halves4, Floats16, kMfma, 16, 4, 4);
  EXPECT_MFMA(f32_4x4x4f16, Half, float, Halves4, Floats4, kMfma, 4, 4, 16);
  EXPECT_MFMA(f32_32x32x8f16, Half, float, Halves4, Floats16, kMfma, 32, 8);
  EXPECT_MFMA(f32_16x16x16f16, Half, float, Halves4, Floats4, kMfma, 16, 16);
  EXPECT_MFMA(f32_16x16x32_f16, Half, float, Halves8, Floats4, kMfma, 16, 32);
  EXPECT_MFMA(f32_4x4x2bf16, Bf16, float, Shorts2, Floats4, kMfma, 4, 2, 16);
  EXPECT_MFMA(f32_16x16x8bf16, Bf16, float, Shorts2, Floats4, kMfma, 16, 8);
  EXPECT_MFMA(f32_16x16x16bf16_1k, Bf16, float, Shorts4, Floats4, kMfma, 16, 16);
}

TEST_F(Matrix, MfmaOfBytes) {
  EXPECT_MFMA(i32_4x4x4i8, Byte, int, int, Ints4, kMfma, 4, 4, 16);
  EXPECT_MFMA(i32_32x32x8i8, Byte, int, int, Ints16, kMfma, 32, 8);
  EXPECT_MFMA(i32_16x16x16i8, Byte, int, int, Ints4, kMfma, 16, 16);
  EXPECT_MFMA(i32_32x32x16_i8, Byte, int, int64_t, Ints16, kMfma, 32, 16);
  EXPECT_MFMA(i32_16x16x32_i8, Byte, int, int64_t, Ints4, kMfma, 16, 32);
  EXPECT_PRODUCT(mfma_f32_16x16x32_fp8_bf8(a, b, c, 0, 0, 0), Fp8<3>, Fp8<2>, float, int64_t,
                 Floats4, kMfma, 16, 32);
}

__global__ void WidenEveryByte(int fraction_bits, bool fnuz, float* values) {
  values[threadIdx.x] = detail::matrix::HalfFromByte(threadIdx.x, fraction_bits, fnuz);
}

// By the definitions of OCP's two formats, and of gfx942's.
float ValueOfByte(int byte, int fraction_bits, bool fnuz) {
  const int exponent = (byte & 127) >> fraction_bits;
  const int fraction = byte % (1 << fraction_bits);
  const int bias = (1 << (6 - fraction_bits)) - (fnuz ? 0 : 1);
  if (fnuz ? byte == 128 : byte % 128 > (fraction_bits == 3 ? 126 : 124)) return NAN;
  float value = std::ldexp(fraction + (exponent > 0 ? 1 << fraction_bits : 0),
                           std::max(exponent, 1) - bias - fraction_bits);
  if (!fnuz && exponent == 31) value = INFINITY;
  return byte > 127 ? -value : value;
}

TEST_F(Matrix, EveryFloatOfEightBitsKeepsItsValue) {
  const DeviceBuffer<float> values(256);
  for (const int fraction_bits : {2, 3}) {
    for (const bool fnuz : {false, true}) {
      WidenEveryByte<<<1, 256>>>(fraction_bits, fnuz, values.get());
      const std::vector<float> actual = values.Read();
      for (int byte = 0; byte < 256; ++byte) {
        const float expected = ValueOfByte(byte, fraction_bits, fnuz);
        EXPECT_TRUE(std::isnan(expected) ? std::isnan(actual[byte]) : actual[byte] == expected)
            << "byte " << byte << " with " << fraction_bits << " bits of fraction, fnuz " << fnuz;
      }
    }
  }
}

__global__ void NegateEach(double* sums) {
  for (int blgp = 0; blgp < 8; ++blgp)
    sums[blgp] = __builtin_amdgcn_mfma_f64_4x4x4f64(2, 3, 1, 0, 0, blgp);
}

TEST_F(Matrix, ForDoublesTheModifierNegates) {
  const DeviceBuffer<double> sums(8);
  NegateEach<<<1, warpSize>>>(sums.get());
  EXPECT_EQ(sums.Read(), (std::vector<double>{25, -23, -23, 25, 23, -25, -25, 23}));
}

TEST_F(Matrix, MfmaModifiersBroadcast) {
  for (int blgp = 0; blgp < 8; ++blgp) {
    const int cbsz = blgp % 3;
    EXPECT_PRODUCT(mfma_f32_16x16x1f32(a, b, c, is.cbsz, is.abid, is.blgp), float, float, float,
                   float, Floats16, kMfma, 16, 1, 4, cbsz, blgp % (1 << cbsz), blgp);
  }
}

TEST_F(Matrix, WmmaOf64Lanes) {
  EXPECT_PRODUCT(wmma_f32_16x16x16_f16_w64(a, b, c), Half, Half, float, Halves16, Floats4, kGfx11,
                 16, 16);
  EXPECT_PRODUCT(wmma_f16_16x16x16_f16_w64_gfx12(a, b, c), Half, Half, Half, Halves4, Halves4,
                 kGfx12, 16, 16);
  EXPECT_PRODUCT(wmma_i32_16x16x16_iu8_w64_gfx12(false, a, true, b, c, false), uint8_t, Byte, int,
                 int, Ints4, kGfx12, 16, 16);
}

#else

TEST_F(Matrix, WmmaOfGfx11) {
  EXPECT_PRODUCT(wmma_f32_16x16x16_f16_w32(a, b, c), Half, Half, float, Halves16, Floats8, kGfx11,
                 16, 16);
  EXPECT_PRODUCT(wmma_f32_16x16x16_bf16_w32(a, b, c), Bf16, Bf16, float, Shorts16, Floats8, kGfx11,
                 16, 16);
  EXPECT_PRODUCT(wmma_f16_16x16x16_f16_w32(a, b, c, true), Half, Half, Half, Halves16, Halves16,
                 kGfx11, 16, 16, 1, 0, 0, 0, 2, 1);
  EXPECT_PRODUCT(wmma_bf16_16x16x16_bf16_w32(a, b, c, false), Bf16, Bf16, Bf16, Shorts16, Shorts16,
                 kGfx11, 16, 16, 1, 0, 0, 0, 2, 0);
  EXPECT_PRODUCT(wmma_i32_16x16x16_iu8_w32(true, a, false, b, c, true), Byte, uint8_t, int, Ints4,
                 Ints8, kGfx11, 16, 16);
}

TEST_F(Matrix, WmmaOfGfx12) {
  EXPECT_PRODUCT(wmma_f32_16x16x16_f16_w32_gfx12(a, b, c), Half, Half, float, Halves8, Floats8,
                 kGfx12, 16, 16);
  EXPECT_PRODUCT(wmma_f32_16x16x16_bf16_w32_gfx12(a, b, c), Bf16, Bf16, float, Shorts8, Floats8,
                 kGfx12, 16, 16);
  EXPECT_PRODUCT(wmma_f16_16x16x16_f16_w32_gfx12(a, b, c), Half, Half, Half, Halves8, Halves8,
                 kGfx12, 16, 16);
  EXPECT_PRODUCT(wmma_i32_16x16x16_iu8_w32_gfx12(false, a, false, b, c, false), uint8_t, uint8_t,
                 int, Ints2, Ints8, kGfx12, 16, 16);
}

__global__ void AddToLargest(int* sums) {
  const Ints2 ones = 0x01010101;
  for (int clamp = 0; clamp < 2; ++clamp) {
    sums[clamp] = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, ones, true, ones,
                                                                   Ints8(INT_MAX), clamp)[0];
  }
}

TEST_F(Matrix, WmmaWrapsUnlessItClamps) {
  const DeviceBuffer<int> sums(2);
  AddToLargest<<<1, warpSize>>>(sums.get());
  EXPECT_EQ(sums.Read(), (std::vector{INT_MIN + 15, INT_MAX}));
}

#endif

}  // namespace
}  // namespace hipthru::testing
