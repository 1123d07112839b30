// Those of clang's __builtin_amdgcn_* that concern one thread and mean the same on any GPU: its
// coordinates, and some arithmetic. fences.h has those that order memory.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_AMDGCN_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_AMDGCN_BUILTINS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

// The brackets keep off a macro that the program has defined already. A grid's size is in threads.
#define HIPTHRU_COORDINATES_(axis)                                                             \
  HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_workitem_id_##axis)() { return threadIdx.axis; } \
  HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_workgroup_id_##axis)() { return blockIdx.axis; } \
  HIPTHRU_YIELDING_ uint16_t(__builtin_amdgcn_workgroup_size_##axis)() {                       \
    return static_cast<uint16_t>(blockDim.axis);                                               \
  }                                                                                            \
  HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_grid_size_##axis)() {                            \
    return gridDim.axis * blockDim.axis;                                                       \
  }

HIPTHRU_COORDINATES_(x)
HIPTHRU_COORDINATES_(y)
HIPTHRU_COORDINATES_(z)

#undef HIPTHRU_COORDINATES_

// The result stays below 1, to which a tiny negative number would round.
HIPTHRU_YIELDING_ float(__builtin_amdgcn_fractf)(float x) {
  const float fraction = x - floorf(x);
  return fraction == 1 ? 0.99999994F : fraction;
}

HIPTHRU_YIELDING_ double(__builtin_amdgcn_fract)(double x) {
  const double fraction = x - floor(x);
  return fraction == 1 ? 0.99999999999999989 : fraction;
}

// Each byte of `selector` gives a byte of the result: 0 to 7 a byte of high:low, 8 to 11 the sign
// of one of its 16-bit quarters, 12 zeros, and more than that ones.
HIPTHRU_YIELDING_ unsigned(__builtin_amdgcn_perm)(unsigned high, unsigned low, unsigned selector) {
  if ((selector & 0xf8f8f8f8) == 0)  // CUDA's selector has a nibble for each byte.
    return __byte_perm(low, high, __byte_perm(selector | selector >> 4, 0, 0x0020));
  const uint64_t bytes = uint64_t{high} << 32 | low;
  unsigned result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const unsigned code = selector >> shift & 0xff;
    const uint64_t ones = code < 12 ? bytes >> (code % 4 * 16 + 15) & 1 : code > 12;
    result |= static_cast<unsigned>((code < 8 ? bytes >> 8 * code : 0 - ones) & 0xff) << shift;
  }
  return result;
}

// It sleeps for about 64 cycles times the argument.
HIPTHRU_YIELDING_ void(__builtin_amdgcn_s_sleep)(int time) {
#if HIPTHRU_SM_ >= 700
  __nanosleep((time & 0x7f) * 32);
#else
  (void)time;
#endif
}

// A dot product of four bytes, with a sign or none on each side. __dp4a came with sm_61.
#if !HIPTHRU_DEVICE_PASS_ || HIPTHRU_SM_ >= 610
HIPTHRU_YIELDING_ int(__builtin_amdgcn_sudot4)(bool a_signed, int a, bool b_signed, int b, int sum,
                                               bool saturate) {
  int dot = saturate ? 0 : sum;
  if (a_signed && b_signed) {
    dot = __dp4a(a, b, dot);
  } else if (a_signed || b_signed) {
    asm("dp4a.s32.u32 %0, %1, %2, %0;" : "+r"(dot) : "r"(a_signed ? a : b), "r"(a_signed ? b : a));
  } else {
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(dot) : "r"(a), "r"(b));
  }
  if (saturate) asm("add.sat.s32 %0, %0, %1;" : "+r"(dot) : "r"(sum));
  return dot;
}
#endif

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_AMDGCN_BUILTINS_H_
