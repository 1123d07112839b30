// clang's builtins for the matrix instructions of AMD's RDNA GPUs, gfx11 and gfx12. Each multiplies
// matrices of 16 by 16, and has a form for each width of wavefront.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_WMMA_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_WMMA_H_

#include <hip/nvidia_detail/wave/matrix/multiply.h>

#if HIPTHRU_AMD_LANGUAGE_

namespace hipthru {
namespace detail {
namespace matrix {

// A sum of 16 bits is widened, and rounded once at the end. clang's builtins take a bf16 as a
// short.
HIPTHRU_LOCKSTEP_INLINE_ float Widen(_Float16 value) { return value; }
HIPTHRU_LOCKSTEP_INLINE_ float Widen(short value) { return BitCast<__bf16>(value); }
HIPTHRU_LOCKSTEP_INLINE_ _Float16 Narrow(F16 /*format*/, float value) {
  return static_cast<_Float16>(value);
}
HIPTHRU_LOCKSTEP_INLINE_ short Narrow(Bf16 /*format*/, float value) {
  return BitCast<short>(static_cast<__bf16>(value));
}

// gfx11 gives each sum a word, of which it uses the half that `high` picks. The other is kept.
template <typename Layout, typename Format, typename Operand, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums WmmaToHalves(Format format, Operand a, Operand b, Sums c, bool high) {
  constexpr unsigned int kStride = sizeof(Sums) / 2 / Layout::kSums;
  Vector<float, Layout::kSums> wide = {};
#pragma unroll
  for (unsigned int i = 0; i < Layout::kSums; ++i) wide[i] = Widen(c[kStride * i + high]);
  wide = MultiplyAdd<Layout>(format, a, b, wide);
#pragma unroll
  for (unsigned int i = 0; i < Layout::kSums; ++i) c[kStride * i + high] = Narrow(format, wide[i]);
  return c;
}

template <typename Layout, typename Operand, typename Sums>
HIPTHRU_LOCKSTEP_INLINE_ Sums WmmaOfBytes(I8 format, Operand a, Operand b, Sums c, bool clamp) {
  const Sums d = MultiplyAdd<Layout>(format, a, b, clamp ? Sums() : c);
  return clamp ? __builtin_elementwise_add_sat(d, c) : d;
}

}  // namespace matrix
}  // namespace detail
}  // namespace hipthru

#define HIPTHRU_MATRIX_ hipthru::detail::matrix
#define HIPTHRU_VECTOR_(T, count) HIPTHRU_MATRIX_::ScalarOrVector<T, count>

// The forms that both generations have. A lane has `terms` elements of A and of B, and `sums` of C.
#define HIPTHRU_WMMA_TO_FLOATS_(suffix, Layout, terms, sums, type, Format, T)                     \
  HIPTHRU_WAVE_FUNCTION_ HIPTHRU_VECTOR_(float, sums)                                             \
      __builtin_amdgcn_wmma_f32_16x16x16_##type##suffix(HIPTHRU_VECTOR_(T, terms) a,              \
                                                        HIPTHRU_VECTOR_(T, terms) b,              \
                                                        HIPTHRU_VECTOR_(float, sums) c) {         \
    return HIPTHRU_MATRIX_::MultiplyAdd<HIPTHRU_MATRIX_::Layout>(HIPTHRU_MATRIX_::Format(), a, b, \
                                                                 c);                              \
  }

#define HIPTHRU_WMMA_(suffix, Layout, terms, sums)                                         \
  HIPTHRU_WMMA_TO_FLOATS_(suffix, Layout, terms, sums, f16, F16, _Float16)                 \
  HIPTHRU_WMMA_TO_FLOATS_(suffix, Layout, terms, sums, bf16, Bf16, short)                  \
  HIPTHRU_WAVE_FUNCTION_ HIPTHRU_VECTOR_(int, sums)                                        \
      __builtin_amdgcn_wmma_i32_16x16x16_iu8##suffix(                                      \
          bool a_signed, HIPTHRU_VECTOR_(int, (terms) / 4) a, bool b_signed,               \
          HIPTHRU_VECTOR_(int, (terms) / 4) b, HIPTHRU_VECTOR_(int, sums) c, bool clamp) { \
    return HIPTHRU_MATRIX_::WmmaOfBytes<HIPTHRU_MATRIX_::Layout>(                          \
        HIPTHRU_MATRIX_::I8(a_signed, b_signed), a, b, c, clamp);                          \
  }

HIPTHRU_WMMA_(_w32, Gfx11Wmma<32>, 16, 8)
HIPTHRU_WMMA_(_w64, Gfx11Wmma<64>, 16, 4)
HIPTHRU_WMMA_(_w32_gfx12, Gfx12Wmma<32>, 8, 8)
HIPTHRU_WMMA_(_w64_gfx12, Gfx12Wmma<64>, 4, 4)

#define HIPTHRU_GFX11_WMMA_TO_HALVES_(name, lanes, Format, T)                                     \
  HIPTHRU_WAVE_FUNCTION_ HIPTHRU_VECTOR_(T, 512 / (lanes))                                        \
      __builtin_amdgcn_wmma_##name##_w##lanes(HIPTHRU_VECTOR_(T, 16) a, HIPTHRU_VECTOR_(T, 16) b, \
                                              HIPTHRU_VECTOR_(T, 512 / (lanes)) c, bool high) {   \
    return HIPTHRU_MATRIX_::WmmaToHalves<HIPTHRU_MATRIX_::Gfx11Wmma<lanes>>(                      \
        HIPTHRU_MATRIX_::Format(), a, b, c, high);                                                \
  }

#define HIPTHRU_WMMA_TO_HALVES_(name, lanes, Format, T)                                      \
  HIPTHRU_GFX11_WMMA_TO_HALVES_(name, lanes, Format, T)                                      \
  HIPTHRU_GFX11_WMMA_TO_HALVES_(name##_tied, lanes, Format, T)                               \
  HIPTHRU_WAVE_FUNCTION_ HIPTHRU_VECTOR_(T, 256 / (lanes))                                   \
      __builtin_amdgcn_wmma_##name##_w##lanes##_gfx12(HIPTHRU_VECTOR_(T, 256 / (lanes)) a,   \
                                                      HIPTHRU_VECTOR_(T, 256 / (lanes)) b,   \
                                                      HIPTHRU_VECTOR_(T, 256 / (lanes)) c) { \
    return HIPTHRU_MATRIX_::WmmaToHalves<HIPTHRU_MATRIX_::Gfx12Wmma<lanes>>(                 \
        HIPTHRU_MATRIX_::Format(), a, b, c, false);                                          \
  }

HIPTHRU_WMMA_TO_HALVES_(f16_16x16x16_f16, 32, F16, _Float16)
HIPTHRU_WMMA_TO_HALVES_(f16_16x16x16_f16, 64, F16, _Float16)
HIPTHRU_WMMA_TO_HALVES_(bf16_16x16x16_bf16, 32, Bf16, short)
HIPTHRU_WMMA_TO_HALVES_(bf16_16x16x16_bf16, 64, Bf16, short)

#undef HIPTHRU_WMMA_TO_HALVES_
#undef HIPTHRU_GFX11_WMMA_TO_HALVES_
#undef HIPTHRU_WMMA_
#undef HIPTHRU_WMMA_TO_FLOATS_
#undef HIPTHRU_VECTOR_
#undef HIPTHRU_MATRIX_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_MATRIX_WMMA_H_
