// Half precision. __half, __half2 and their functions are CUDA's; this adds what only AMD has.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_HALF_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_HALF_H_

#include <cuda_fp16.h>
#include <hip/nvidia_detail/wave/warp_shuffle.h>

#define HIPRT_INF_FP16 __ushort_as_half(0x7C00U)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7BFFU)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001U)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7FFFU)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000U)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3C00U)
#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000U)

#if HIPTHRU_KERNEL_LANGUAGE_

// NOLINTBEGIN(performance-unnecessary-value-param): half pairs fit a register.
HIPTHRU_SHUFFLES_(__half)
HIPTHRU_SHUFFLES_(__half2)

#if !HIPTHRU_DEVICE_PASS_ || HIPTHRU_SM_ >= 700

HIPTHRU_YIELDING_ __half(unsafeAtomicAdd)(__half* address, __half value) {
  return (atomicAdd)(address, value);
}

HIPTHRU_YIELDING_ __half2(unsafeAtomicAdd)(__half2* address, __half2 value) {
  return (atomicAdd)(address, value);
}

#endif
// Each half of the result is 1 or 0.
HIPTHRU_YIELDING_ __half2(__hisinf2)(__half2 pair) {
  return __floats2half2_rn(__hisinf(__low2half(pair)) ? 1 : 0, __hisinf(__high2half(pair)) ? 1 : 0);
}

#if HIPTHRU_AMD_LANGUAGE_
HIPTHRU_YIELDING_ float(amd_mixed_dot)(__half2 a, __half2 b, float c, bool saturate) {
  const float sum = fmaf(__high2float(a), __high2float(b), fmaf(__low2float(a), __low2float(b), c));
  return saturate ? __saturatef(sum) : sum;
}
#endif
// NOLINTEND(performance-unnecessary-value-param)

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_HALF_H_
