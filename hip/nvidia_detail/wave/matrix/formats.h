// The number formats of the matrix instructions' operands.
//
// AddProducts adds the products of the elements that two words hold. A format that tensor cores
// take also has Mma: the mma.sync that adds to `sums` the product of 16 rows and 8 columns of four
// words each. Lane 4g + t gives word t of rows g and g + 8, and of column g. It has the sums of
// those two rows, each with columns 2t and 2t + 1.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_FORMATS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_FORMATS_H_

#include <hip/nvidia_detail/amd/float_builtins.h>
#include <hip/nvidia_detail/wave/matrix/layouts.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

#define HIPTHRU_MMA_(shape_and_types, kind)                                                        \
  asm volatile("mma.sync.aligned." shape_and_types " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};" \
               : kind(sums[0]), kind(sums[1]), kind(sums[2]), kind(sums[3])                        \
               : "r"(row), "r"(row_below), "r"(column))

#define HIPTHRU_MMA_FUNCTION_                                                                \
  HIPTHRU_LOCKSTEP_INLINE_ void Mma(Sum(&sums)[4], unsigned int row, unsigned int row_below, \
                                    unsigned int column) const

template <typename SumType, bool kHasMma, typename WordType = unsigned int>
struct Format {
  using Sum = SumType;
  using Word = WordType;
  static constexpr bool kOnTensorCores = kHasMma && HIPTHRU_SM_ >= 800;
};

// AMD rounds after each fused multiply-add. Tensor cores would drop a float's low bits.
template <typename T>
struct Ieee : Format<T, false, T> {
  HIPTHRU_LOCKSTEP_INLINE_ T AddProducts(T sum, T a, T b) const {
    return __builtin_elementwise_fma(a, b, sum);
  }
};

// A float cut to 10 bits of fraction, as both makers cut it.
struct Xf32 : Format<float, true> {
  HIPTHRU_LOCKSTEP_INLINE_ float AddProducts(float sum, Word a, Word b) const {
    return __builtin_fmaf(BitCast<float>(a & 0xffffe000), BitCast<float>(b & 0xffffe000), sum);
  }
  HIPTHRU_MMA_FUNCTION_ { HIPTHRU_MMA_("m16n8k4.row.col.f32.tf32.tf32.f32", "+f"); }
};

struct F16 : Format<float, true> {
  HIPTHRU_LOCKSTEP_INLINE_ float AddProducts(float sum, Word a, Word b) const {
    const auto x = BitCast<Vector<_Float16, 2>>(a);
    const auto y = BitCast<Vector<_Float16, 2>>(b);
    return __builtin_fmaf(x[1], y[1], __builtin_fmaf(x[0], y[0], sum));
  }
  HIPTHRU_MMA_FUNCTION_ { HIPTHRU_MMA_("m16n8k8.row.col.f32.f16.f16.f32", "+f"); }
};

struct Bf16 : Format<float, true> {
  HIPTHRU_LOCKSTEP_INLINE_ float AddProducts(float sum, Word a, Word b) const {
    const float first = __builtin_fmaf(BitCast<float>(a << 16), BitCast<float>(b << 16), sum);
    return __builtin_fmaf(BitCast<float>(a & 0xffff0000), BitCast<float>(b & 0xffff0000), first);
  }
  HIPTHRU_MMA_FUNCTION_ { HIPTHRU_MMA_("m16n8k8.row.col.f32.bf16.bf16.f32", "+f"); }
};

// Bytes. The sums are unsigned so that they wrap.
struct I8 : Format<unsigned int, true> {
  HIPTHRU_LOCKSTEP_INLINE_ explicit I8(bool a = true, bool b = true) : a_signed(a), b_signed(b) {}

  HIPTHRU_LOCKSTEP_INLINE_ static int Byte(Word word, int at, bool is_signed) {
    return is_signed ? static_cast<int>(word << (24 - at)) >> 24
                     : static_cast<int>(word >> at & 255);
  }

  HIPTHRU_LOCKSTEP_INLINE_ Sum AddProducts(Sum sum, Word a, Word b) const {
#pragma unroll
    for (int at = 0; at < 32; at += 8) sum += Byte(a, at, a_signed) * Byte(b, at, b_signed);
    return sum;
  }

  // The product is taken transposed, so mma's rows come from B.
  HIPTHRU_MMA_FUNCTION_ {
    if (b_signed && a_signed) HIPTHRU_MMA_("m16n8k16.row.col.s32.s8.s8.s32", "+r");
    if (b_signed && !a_signed) HIPTHRU_MMA_("m16n8k16.row.col.s32.s8.u8.s32", "+r");
    if (!b_signed && a_signed) HIPTHRU_MMA_("m16n8k16.row.col.s32.u8.s8.s32", "+r");
    if (!b_signed && !a_signed) HIPTHRU_MMA_("m16n8k16.row.col.s32.u8.u8.s32", "+r");
  }

  bool a_signed;
  bool b_signed;
};

#undef HIPTHRU_MMA_FUNCTION_
#undef HIPTHRU_MMA_

// Every 8-bit float is a half, and is multiplied as one. fp8 has 3 bits of fraction, and bf8 has 2.
HIPTHRU_LOCKSTEP_INLINE_ _Float16 HalfFromByte(unsigned char byte, int fraction_bits, bool fnuz) {
  const int magnitude = byte & 127;
  const auto bits =
      static_cast<unsigned short>((byte & 128) << 8 | magnitude << (10 - fraction_bits));
  const int scale = fraction_bits == 3 ? 256 : 1;
  if (!fnuz) {
    const bool nan = fraction_bits == 3 && magnitude == 127;
    return nan ? __builtin_nanf16("") : BitCast<_Float16>(bits) * static_cast<_Float16>(scale);
  }
  // The exponent's bias is one more, and its top value is an ordinary one.
  const _Float16 value = magnitude >= 124 && fraction_bits == 2
                             ? BitCast<_Float16>(static_cast<unsigned short>(bits - 1024))
                             : BitCast<_Float16>(bits) * static_cast<_Float16>(scale * 0.5f);
  return byte == 128 ? __builtin_nanf16("") : value;
}

template <typename Bytes>
HIPTHRU_LOCKSTEP_INLINE_ Vector<_Float16, sizeof(Bytes)> HalvesFromBytes(Bytes packed,
                                                                         int fraction_bits) {
  const auto bytes = BitCast<Vector<unsigned char, sizeof(Bytes)>>(packed);
  Vector<_Float16, sizeof(Bytes)> halves = {};
#pragma unroll
  for (unsigned int i = 0; i < sizeof(Bytes); ++i)
    halves[i] = HalfFromByte(bytes[i], fraction_bits, kFnuz);
  return halves;
}

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_FORMATS_H_
