// Those of GCC's builtins that clang takes in device code and nvcc does not. The standard library's
// constexpr functions are written with them: std::gcd, std::countr_zero, std::bit_width.
// There nvcc gives no error, and leaves the call out.
//
// In the device pass they are defined here. They stay builtins, so constant expressions still fold.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_GNU_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_GNU_BUILTINS_H_

#include <hip/nvidia_detail/base/config.h>

// A clang host compiler forbids declaring these names.
#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_ && !HIPTHRU_CLANG_

// The brackets keep off a macro that the program has defined already.
#define HIPTHRU_GNU_BUILTIN_(Result, name) __host__ __device__ inline Result(__builtin_##name)

extern "C" {

HIPTHRU_GNU_BUILTIN_(int, clzl)(unsigned long word) noexcept { return __clzll(word); }
HIPTHRU_GNU_BUILTIN_(int, ctz)(unsigned word) noexcept { return __clz(__brev(word)); }
HIPTHRU_GNU_BUILTIN_(int, ctzl)(unsigned long word) noexcept { return __clzll(__brevll(word)); }
HIPTHRU_GNU_BUILTIN_(int, ctzll)(unsigned long long word) noexcept {
  return __clzll(__brevll(word));
}
HIPTHRU_GNU_BUILTIN_(int, ffsl)(long word) noexcept { return __ffsll(word); }
HIPTHRU_GNU_BUILTIN_(int, popcountl)(unsigned long word) noexcept { return __popcll(word); }
HIPTHRU_GNU_BUILTIN_(int, parity)(unsigned word) noexcept { return __popc(word) & 1; }
HIPTHRU_GNU_BUILTIN_(int, parityl)(unsigned long word) noexcept { return __popcll(word) & 1; }
HIPTHRU_GNU_BUILTIN_(int, parityll)(unsigned long long word) noexcept { return __popcll(word) & 1; }

HIPTHRU_GNU_BUILTIN_(uint16_t, bswap16)(uint16_t word) noexcept { return word << 8 | word >> 8; }
HIPTHRU_GNU_BUILTIN_(uint32_t, bswap32)(uint32_t word) noexcept {
  return __byte_perm(word, 0, 0x0123);
}
HIPTHRU_GNU_BUILTIN_(uint64_t, bswap64)(uint64_t word) noexcept {
  return uint64_t{__byte_perm(word, 0, 0x0123)} << 32 | __byte_perm(word >> 32, 0, 0x0123);
}

HIPTHRU_GNU_BUILTIN_(void, trap)() noexcept {
  __trap();
  __builtin_unreachable();
}

}  // extern "C"

#undef HIPTHRU_GNU_BUILTIN_

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_GNU_BUILTINS_H_
