// AMD's builtins for fields of bits, and for bytes and halves that are packed into a word.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_INTEGER_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_INTEGER_BUILTINS_H_

#include <hip/nvidia_detail/device/bit_field.h>

#if HIPTHRU_AMD_LANGUAGE_

HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_alignbit)(unsigned high, unsigned low, unsigned bits) {
  return __funnelshift_r(low, high, bits);
}

HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_alignbyte)(unsigned high, unsigned low,
                                                       unsigned bytes) {
  return __funnelshift_r(low, high, 8 * bytes);
}

HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_ubfe)(unsigned word, unsigned offset, unsigned width) {
  return hipthru::detail::ExtractBits(word, offset, width);
}

// AMD reads five bits of `offset` and `width`, and PTX eight.
HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_sbfe)(unsigned word, unsigned offset, unsigned width) {
  asm("bfe.s32 %0, %0, %1, %2;" : "+r"(word) : "r"(offset & 31), "r"(width & 31));
  return word;
}

// Sums of absolute differences.
HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_sad_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + __vsadu4(a, b);
}

HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_sad_hi_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + (__vsadu4(a, b) << 16);
}

HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_sad_u16)(unsigned a, unsigned b, unsigned sum) {
  return sum + __vsadu2(a, b);
}

// The zero bytes of `b` do not count.
HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_msad_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + __vsadu4(a & __vcmpne4(b, 0), b);
}

// The mean of each pair of bytes, rounded up where that byte of `round_up` is odd.
HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_lerp)(unsigned a, unsigned b, unsigned round_up) {
  return __vhaddu4(a, b) + ((a ^ b) & round_up & 0x01010101);
}

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_INTEGER_BUILTINS_H_
