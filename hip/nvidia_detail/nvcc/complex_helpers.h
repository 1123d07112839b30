// The arithmetic of std::complex<float> and std::complex<double> in kernels.
//
// From C++20 on their operators are constexpr, so kernels may call them. libstdc++ writes them with
// GCC's __complex__ types, and nvcc turns each operation on those into a call of a helper, such as
// __c99_complex_double_add. It has none of these for the GPU, and leaves the call out without a
// word. So they are defined here.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_COMPLEX_HELPERS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_COMPLEX_HELPERS_H_

#include <hip/nvidia_detail/base/config.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_ && __cplusplus >= 202002L

// Not inline, since nvcc drops an inline function that the source does not name. Being weak, they
// may be in every object of a program with relocatable device code.
#define HIPTHRU_HELPER_ extern "C" __device__ __attribute__((weak))

// The quotient scales its divisor as in C's annex G, so that its square does not overflow.
#define HIPTHRU_COMPLEX_HELPERS_(T, Z, Other)                                   \
  HIPTHRU_HELPER_ Z __c99_##T##_to_c##T(T a) { return {a, 0}; }                 \
  HIPTHRU_HELPER_ Z __c99_c##Other##_to_c##T(__complex__ Other a) {             \
    return {static_cast<T>(__real__ a), static_cast<T>(__imag__ a)};            \
  }                                                                             \
  HIPTHRU_HELPER_ Z __c99_complex_##T##_add(Z a, Z b) {                         \
    return {__real__ a + __real__ b, __imag__ a + __imag__ b};                  \
  }                                                                             \
  HIPTHRU_HELPER_ Z __c99_complex_##T##_subtract(Z a, Z b) {                    \
    return {__real__ a - __real__ b, __imag__ a - __imag__ b};                  \
  }                                                                             \
  HIPTHRU_HELPER_ Z __c99_complex_##T##_multiply(Z a, Z b) {                    \
    return {__real__ a * __real__ b - __imag__ a * __imag__ b,                  \
            __real__ a * __imag__ b + __imag__ a * __real__ b};                 \
  }                                                                             \
  HIPTHRU_HELPER_ Z __c99_complex_##T##_divide(Z a, Z b) {                      \
    const T larger = fmax(fabs(__real__ b), fabs(__imag__ b));                  \
    if (larger == 0) return {__real__ a / __real__ b, __imag__ a / __real__ b}; \
    const int scale = isfinite(larger) ? -ilogb(larger) : 0;                    \
    const T re = scalbn(__real__ b, scale), im = scalbn(__imag__ b, scale);     \
    const T norm = re * re + im * im;                                           \
    return {scalbn((__real__ a * re + __imag__ a * im) / norm, scale),          \
            scalbn((__imag__ a * re - __real__ a * im) / norm, scale)};         \
  }

HIPTHRU_COMPLEX_HELPERS_(float, __complex__ float, double)
HIPTHRU_COMPLEX_HELPERS_(double, __complex__ double, float)

#undef HIPTHRU_COMPLEX_HELPERS_
#undef HIPTHRU_HELPER_

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_COMPLEX_HELPERS_H_
