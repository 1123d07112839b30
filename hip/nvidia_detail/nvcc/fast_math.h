// Keeps powf, tanf and tanhf accurate under -ffast-math, as clang does for AMD.
//
// hipcc gives nvcc --use_fast_math, the only way to its quick sinf, cosf, expf and logf, which
// clang has too. But that also makes powf(-3, 2) NaN, and tanhf good to 11 bits. So in the device
// pass these three names lead to libdevice's accurate functions. <cmath> calls them by GCC's
// builtins, so this header must come before it.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_FAST_MATH_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_FAST_MATH_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_ && defined(HIPTHRU_CLANG_FAST_MATH_)

// CUDA's __host__ and __device__ are not defined yet.
#define HIPTHRU_ACCURATE_ __attribute__((host, device)) inline

extern "C" {

__attribute__((device)) float __nv_powf(float, float);
__attribute__((device)) float __nv_tanf(float);
__attribute__((device)) float __nv_tanhf(float);

// The exponent is most often the constant 2.
HIPTHRU_ACCURATE_ float hipthru_detail_powf(float x, float y) noexcept {
  return y == 2 ? x * x : __nv_powf(x, y);
}
HIPTHRU_ACCURATE_ float hipthru_detail_tanf(float x) noexcept { return __nv_tanf(x); }
HIPTHRU_ACCURATE_ float hipthru_detail_tanhf(float x) noexcept { return __nv_tanhf(x); }

}  // extern "C"

#undef HIPTHRU_ACCURATE_

#define __builtin_powf ::hipthru_detail_powf
#define __builtin_tanf ::hipthru_detail_tanf
#define __builtin_tanhf ::hipthru_detail_tanhf

// It declares the C names, which may be renamed only afterwards.
#include <cuda_runtime.h>

#define powf hipthru_detail_powf
#define tanf hipthru_detail_tanf
#define tanhf hipthru_detail_tanhf

namespace std {
using ::powf;
using ::tanf;
using ::tanhf;
}  // namespace std

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_FAST_MATH_H_
