// hipcc compiles this file, as C, into a program that is linked with -fsanitize=address.
//
// CUDA maps memory into the range that AddressSanitizer protects by default, and so cannot start.
// A program's own definition of this function takes precedence, and so does ASAN_OPTIONS.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ASAN_OPTIONS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ASAN_OPTIONS_H_

// NOLINTNEXTLINE(misc-definitions-in-headers): nothing includes it.
__attribute__((weak)) const char* __asan_default_options(void) { return "protect_shadow_gap=0"; }

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ASAN_OPTIONS_H_
