// __hip_bfloat16 and __hip_bfloat162, which are CUDA's types and take CUDA's functions. This adds
// what only AMD has, and the fused multiply-add that CUDA lacks before sm_80.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BF16_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BF16_H_

#include <hip/nvidia_detail/wave/warp_shuffle.h>

// AMD's header long lacked some of CUDA's conversions, so HIP programs define those themselves.
// Unless it is too late, CUDA's are set aside and offered again as templates, which yield.
#ifndef __CUDA_BF16_H__

#define __float2bfloat16_rn hipthru_detail_float2bfloat16_rn
#define __float2bfloat162_rn hipthru_detail_float2bfloat162_rn
#define __floats2bfloat162_rn hipthru_detail_floats2bfloat162_rn
#include <cuda_bf16.h>
#undef __float2bfloat16_rn
#undef __float2bfloat162_rn
#undef __floats2bfloat162_rn

template <typename = void>
HIPTHRU_HOST_DEVICE_ __nv_bfloat16 __float2bfloat16_rn(float value) {
  return hipthru_detail_float2bfloat16_rn(value);
}

template <typename = void>
HIPTHRU_HOST_DEVICE_ __nv_bfloat162 __float2bfloat162_rn(float value) {
  return hipthru_detail_float2bfloat162_rn(value);
}

template <typename = void>
HIPTHRU_HOST_DEVICE_ __nv_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return hipthru_detail_floats2bfloat162_rn(low, high);
}

#endif  // __CUDA_BF16_H__

typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;

// Macros, because headers declare these two ahead with `struct`. own_names.h says why they are
// declared too.
namespace hipthru_detail_own_names {
typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
}  // namespace hipthru_detail_own_names
#define __hip_bfloat16 __nv_bfloat16
#define __hip_bfloat162 __nv_bfloat162

#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7F80U)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7FU)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001U)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7FFFU)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000U)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3F80U)
#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000U)

#if HIPTHRU_KERNEL_LANGUAGE_

// NOLINTBEGIN(performance-unnecessary-value-param): half pairs fit a register.
HIPTHRU_SHUFFLES_(__hip_bfloat16)
HIPTHRU_SHUFFLES_(__hip_bfloat162)

HIPTHRU_YIELDING_ __hip_bfloat16(unsafeAtomicAdd)(__hip_bfloat16* address, __hip_bfloat16 value) {
  return (atomicAdd)(address, value);
}

HIPTHRU_YIELDING_ __hip_bfloat162(unsafeAtomicAdd)(__hip_bfloat162* address,
                                                   __hip_bfloat162 value) {
  return (atomicAdd)(address, value);
}
// NOLINTEND(performance-unnecessary-value-param)

namespace hipthru {
namespace detail {

// Rounding to float and then to bfloat16 would be wrong near a tie. Rounding first to odd is not.
__device__ __forceinline__ __hip_bfloat16 FmaToBfloat16(float a, float b, float c) {
  const bool inexact = __fmaf_ru(a, b, c) != __fmaf_rd(a, b, c);
  return __float2bfloat16_rn(__uint_as_float(__float_as_uint(__fmaf_rz(a, b, c)) | inexact));
}

}  // namespace detail
}  // namespace hipthru

#if HIPTHRU_DEVICE_PASS_ && HIPTHRU_SM_ < 800

HIPTHRU_YIELDING_ __hip_bfloat16 __hfma(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c) {
  return hipthru::detail::FmaToBfloat16(__bfloat162float(a), __bfloat162float(b),
                                        __bfloat162float(c));
}

HIPTHRU_YIELDING_ __hip_bfloat162 __hfma2(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c) {
  return __halves2bfloat162(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y));
}

#endif

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_BF16_H_
