// clang's builtins that reverse and rotate the bits of a word. A clang host compiler forbids
// declaring these names.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_BIT_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_BIT_BUILTINS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_ && !HIPTHRU_CLANG_

namespace hipthru {
namespace detail {

HIPTHRU_HOST_DEVICE_ uint64_t ReverseBits(uint64_t word) {
#if HIPTHRU_DEVICE_PASS_
  return __brevll(word);
#else
  uint64_t reversed = 0;
  for (int bit = 0; bit < 64; ++bit) reversed = reversed << 1 | (word >> bit & 1);
  return reversed;
#endif
}

template <typename T>
HIPTHRU_HOST_DEVICE_ T RotateLeft(T word, unsigned count) {
  const unsigned bits = 8 * sizeof(T);
  return static_cast<T>(word << count % bits | word >> (0 - count) % bits);
}

}  // namespace detail
}  // namespace hipthru

// The brackets keep off a macro that the program has defined already.
#define HIPTHRU_BIT_BUILTINS_(T, reverse, rotate_left, rotate_right)                   \
  HIPTHRU_YIELDING_ __host__ T(reverse)(T word) {                                      \
    return static_cast<T>(hipthru::detail::ReverseBits(word) >> (64 - 8 * sizeof(T))); \
  }                                                                                    \
  HIPTHRU_YIELDING_ __host__ T(rotate_left)(T word, T count) {                         \
    return hipthru::detail::RotateLeft(word, static_cast<unsigned>(count));            \
  }                                                                                    \
  HIPTHRU_YIELDING_ __host__ T(rotate_right)(T word, T count) {                        \
    return hipthru::detail::RotateLeft(word, 0 - static_cast<unsigned>(count));        \
  }

HIPTHRU_BIT_BUILTINS_(uint8_t, __builtin_bitreverse8, __builtin_rotateleft8, __builtin_rotateright8)
HIPTHRU_BIT_BUILTINS_(uint16_t, __builtin_bitreverse16, __builtin_rotateleft16,
                      __builtin_rotateright16)
HIPTHRU_BIT_BUILTINS_(uint32_t, __builtin_bitreverse32, __builtin_rotateleft32,
                      __builtin_rotateright32)
HIPTHRU_BIT_BUILTINS_(uint64_t, __builtin_bitreverse64, __builtin_rotateleft64,
                      __builtin_rotateright64)

#undef HIPTHRU_BIT_BUILTINS_

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_BIT_BUILTINS_H_
