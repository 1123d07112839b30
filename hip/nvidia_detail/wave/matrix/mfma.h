// clang's builtins for the dense matrix instructions of AMD's CDNA GPUs, which have 64 lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MFMA_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MFMA_H_

#include <hip/nvidia_detail/wave/matrix/multiply.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

// The lane whose part of B is used in place of `lane`'s.
HIPTHRU_LOCKSTEP_INLINE_ unsigned int LaneOfB(int pattern, unsigned int lane) {
  switch (pattern) {
    case 1: return lane % 32;
    case 2: return lane | 32;
    case 3: return lane + 16;
    default: return 16 * (pattern - 4) + lane % 16;
  }
}

// The last three are AMD's modifiers. In each run of 2^cbsz blocks, all use the A of block `abid`.
// `blgp` is a pattern for B's lanes.
template <unsigned int kSize, unsigned int kBlocks, typename Format, typename Operand,
          typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums RunMfma(Format format, Operand a, Operand b, Sums c, int cbsz,
                                      int abid, int blgp) {
  const unsigned int lane = lockstep::Lane();
  if (kBlocks > 1 && cbsz != 0)
    a = lockstep::Shuffle(a, abid * kSize + lane % kSize, kSize << cbsz);
  if (blgp != 0) b = lockstep::Shuffle(b, LaneOfB(blgp, lane));
  return MultiplyAdd<Mfma<kSize, kBlocks>>(format, a, b, c);
}

// For doubles, the bits of `blgp` negate A, B and C.
template <unsigned int kSize, unsigned int kBlocks, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums RunMfma(Ieee<double> format, double a, double b, Sums c, int /*cbsz*/,
                                      int /*abid*/, int blgp) {
  return MultiplyAdd<MfmaOfDoubles<kSize, kBlocks>>(format, blgp & 1 ? -a : a, blgp & 2 ? -b : b,
                                                    blgp & 4 ? -c : c);
}

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_VECTOR_(T, count) hipthru::detail::matrix::Vector<T, count>

#define HIPTHRU_MFMA_(name, size, blocks, Format, Operand, Sums)                                   \
  HIPTHRU_WAVE_FUNCTION_ Sums __builtin_amdgcn_mfma_##name(Operand a, Operand b, Sums c, int cbsz, \
                                                           int abid, int blgp) {                   \
    namespace matrix = hipthru::detail::matrix;                                                    \
    return matrix::RunMfma<size, blocks>(matrix::Format(), a, b, c, cbsz, abid, blgp);             \
  }

// The shapes of one block, with `k32` terms in the product of 32 rows and `k16` in that of 16.
#define HIPTHRU_MFMA_SINGLE_(sum, k32, k16, suffix, Format, T, count, Sum)            \
  HIPTHRU_MFMA_(sum##_32x32x##k32##suffix, 32, 1, Format, HIPTHRU_OPERAND_(T, count), \
                HIPTHRU_VECTOR_(Sum, 16))                                             \
  HIPTHRU_MFMA_(sum##_16x16x##k16##suffix, 16, 1, Format, HIPTHRU_OPERAND_(T, count), \
                HIPTHRU_VECTOR_(Sum, 4))

// Those, and the shapes of several blocks, in which a lane has all `k` terms.
#define HIPTHRU_MFMA_ALL_(sum, k, k32, k16, suffix, Format, T, count, Sum)          \
  HIPTHRU_MFMA_SINGLE_(sum, k32, k16, suffix, Format, T, count, Sum)                \
  HIPTHRU_MFMA_(sum##_32x32x##k##suffix, 32, 2, Format, HIPTHRU_OPERAND_(T, count), \
                HIPTHRU_VECTOR_(Sum, 32))                                           \
  HIPTHRU_MFMA_(sum##_16x16x##k##suffix, 16, 4, Format, HIPTHRU_OPERAND_(T, count), \
                HIPTHRU_VECTOR_(Sum, 16))                                           \
  HIPTHRU_MFMA_(sum##_4x4x##k##suffix, 4, 16, Format, HIPTHRU_OPERAND_(T, count),   \
                HIPTHRU_VECTOR_(Sum, 4))

#define HIPTHRU_OPERAND_(T, count) hipthru::detail::matrix::ScalarOrVector<T, count>

HIPTHRU_MFMA_ALL_(f32, 1, 2, 4, f32, Ieee<float>, float, 1, float)
HIPTHRU_MFMA_ALL_(f32, 4, 8, 16, f16, F16, _Float16, 4, float)
HIPTHRU_MFMA_ALL_(f32, 2, 4, 8, bf16, Bf16, short, 2, float)
HIPTHRU_MFMA_ALL_(f32, 4, 8, 16, bf16_1k, Bf16, short, 4, float)
HIPTHRU_MFMA_ALL_(i32, 4, 8, 16, i8, I8, int, 1, int)
HIPTHRU_MFMA_(f64_16x16x4f64, 16, 1, Ieee<double>, double, HIPTHRU_VECTOR_(double, 4))
HIPTHRU_MFMA_(f64_4x4x4f64, 4, 4, Ieee<double>, double, double)

// From gfx942 on.
HIPTHRU_MFMA_SINGLE_(f32, 4, 8, _xf32, Xf32, float, 2, float)
HIPTHRU_MFMA_SINGLE_(i32, 16, 32, _i8, I8, int64_t, 1, int)

#define HIPTHRU_MFMA_OF_BYTES_(name, size, a_fraction, b_fraction)                                \
  HIPTHRU_WAVE_FUNCTION_ HIPTHRU_VECTOR_(float, (size) * (size) / 64)                             \
      __builtin_amdgcn_mfma_f32_##name(int64_t a, int64_t b,                                      \
                                       HIPTHRU_VECTOR_(float, (size) * (size) / 64) c, int cbsz,  \
                                       int abid, int blgp) {                                      \
    namespace matrix = hipthru::detail::matrix;                                                   \
    return matrix::RunMfma<size, 1>(matrix::F16(), matrix::HalvesFromBytes(a, a_fraction),        \
                                    matrix::HalvesFromBytes(b, b_fraction), c, cbsz, abid, blgp); \
  }

HIPTHRU_MFMA_OF_BYTES_(16x16x32_fp8_fp8, 16, 3, 3)
HIPTHRU_MFMA_OF_BYTES_(16x16x32_fp8_bf8, 16, 3, 2)
HIPTHRU_MFMA_OF_BYTES_(16x16x32_bf8_fp8, 16, 2, 3)
HIPTHRU_MFMA_OF_BYTES_(16x16x32_bf8_bf8, 16, 2, 2)
HIPTHRU_MFMA_OF_BYTES_(32x32x16_fp8_fp8, 32, 3, 3)
HIPTHRU_MFMA_OF_BYTES_(32x32x16_fp8_bf8, 32, 3, 2)
HIPTHRU_MFMA_OF_BYTES_(32x32x16_bf8_fp8, 32, 2, 3)
HIPTHRU_MFMA_OF_BYTES_(32x32x16_bf8_bf8, 32, 2, 2)

// From gfx950 on.
HIPTHRU_MFMA_SINGLE_(f32, 16, 32, _f16, F16, _Float16, 8, float)
HIPTHRU_MFMA_SINGLE_(f32, 16, 32, _bf16, Bf16, __bf16, 8, float)
HIPTHRU_MFMA_SINGLE_(i32, 32, 64, _i8, I8, int, 4, int)

#undef HIPTHRU_MFMA_OF_BYTES_
#undef HIPTHRU_OPERAND_
#undef HIPTHRU_MFMA_ALL_
#undef HIPTHRU_MFMA_SINGLE_
#undef HIPTHRU_MFMA_
#undef HIPTHRU_VECTOR_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_MFMA_H_
