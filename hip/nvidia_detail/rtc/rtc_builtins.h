// What GCC and the C library give to a source under nvcc, and NVRTC does not: the fixed-width
// integers and the common builtins.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_BUILTINS_H_

#ifndef __HIPCC_RTC__
#define __HIPCC_RTC__ 1
#endif

typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;

// libcu++ declares these again, as `long long`. A source may declare them as `long`, as the host
// does, and then hiprtc sets these macros.
#ifdef HIPTHRU_INT64_IS_LONG_
typedef long int64_t;
typedef unsigned long uint64_t;
#else
typedef long long int64_t;
typedef unsigned long long uint64_t;
#endif
#ifdef HIPTHRU_INTPTR_IS_LONG_
typedef long intptr_t;
typedef unsigned long uintptr_t;
#else
typedef long long intptr_t;
typedef unsigned long long uintptr_t;
#endif

typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

#define __ATOMIC_RELAXED 0
#define __ATOMIC_CONSUME 1
#define __ATOMIC_ACQUIRE 2
#define __ATOMIC_RELEASE 3
#define __ATOMIC_ACQ_REL 4
#define __ATOMIC_SEQ_CST 5

#define __builtin_memcpy(...) ::memcpy(__VA_ARGS__)
#define __builtin_memset(...) ::memset(__VA_ARGS__)
#define __builtin_trap() __trap()
#define __builtin_popcount(word) __popc(word)
#define __builtin_popcountll(word) __popcll(word)
#define __builtin_clz(word) __clz(word)
#define __builtin_clzll(word) __clzll(word)
#define __builtin_ctz(word) (__ffs(word) - 1)
#define __builtin_ctzll(word) (__ffsll(word) - 1)

__device__ inline void abort() { __trap(); }

// Functions, because libcu++ 12 has macros of these names.
__device__ constexpr float __builtin_huge_valf() { return __builtin_bit_cast(float, 0x7f800000); }
__device__ constexpr double __builtin_huge_val() { return __builtin_huge_valf(); }
__device__ constexpr float __builtin_inff() { return __builtin_huge_valf(); }
__device__ constexpr double __builtin_inf() { return __builtin_huge_valf(); }
__device__ constexpr float __builtin_nanf(const char*) {
  return __builtin_bit_cast(float, 0x7fc00000);
}
__device__ constexpr double __builtin_nan(const char*) {
  return __builtin_bit_cast(double, 0x7ff8000000000000);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_BUILTINS_H_
