// Takes the place of the toolkit's vector_types.h, by defining its guard, so that float4 and its
// kin are AMD's types for the program and for CUDA's headers alike.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_NAMES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_NAMES_H_

#ifdef __VECTOR_TYPES_H__
#error "include a HIP header before any of CUDA's: this prefix gives float4 and its kin AMD's types"
#endif
#define __VECTOR_TYPES_H__

#include <hip/nvidia_detail/amd/vector_type.h>

#define HIPTHRU_VECTOR_NAMES_(stem, T)   \
  using stem##1 = HIP_vector_type<T, 1>; \
  using stem##2 = HIP_vector_type<T, 2>; \
  using stem##3 = HIP_vector_type<T, 3>; \
  using stem##4 = HIP_vector_type<T, 4>;

HIPTHRU_VECTOR_NAMES_(char, char)
HIPTHRU_VECTOR_NAMES_(uchar, unsigned char)
HIPTHRU_VECTOR_NAMES_(short, short)
HIPTHRU_VECTOR_NAMES_(ushort, unsigned short)
HIPTHRU_VECTOR_NAMES_(int, int)
HIPTHRU_VECTOR_NAMES_(uint, unsigned int)
HIPTHRU_VECTOR_NAMES_(long, long)
HIPTHRU_VECTOR_NAMES_(ulong, unsigned long)
HIPTHRU_VECTOR_NAMES_(longlong, long long)
HIPTHRU_VECTOR_NAMES_(ulonglong, unsigned long long)
HIPTHRU_VECTOR_NAMES_(float, float)
HIPTHRU_VECTOR_NAMES_(double, double)

#undef HIPTHRU_VECTOR_NAMES_

struct dim3 {
  unsigned int x, y, z;

  HIPTHRU_EITHER_SIDE_ constexpr dim3(unsigned int vx = 1, unsigned int vy = 1, unsigned int vz = 1)
      : x(vx), y(vy), z(vz) {}
  HIPTHRU_EITHER_SIDE_ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  HIPTHRU_EITHER_SIDE_ constexpr operator uint3() const { return uint3(x, y, z); }
};

// The rest is what CUDA's other headers expect of the one that this replaces. clang's CUDA mode
// reads crt/host_defines.h itself, at a time of its choosing.
#if !HIPTHRU_CLANG_CUDA_
#include <device_types.h>  // Brings crt/host_defines.h, which refuses to be included directly.
#endif

#define HIPTHRU_WIDE_VECTORS_(name, T) \
  struct alignas(16) name##_16a {      \
    T x, y, z, w;                      \
  };                                   \
  struct alignas(32) name##_32a {      \
    T x, y, z, w;                      \
  };

HIPTHRU_WIDE_VECTORS_(long4, long)
HIPTHRU_WIDE_VECTORS_(ulong4, unsigned long)
HIPTHRU_WIDE_VECTORS_(longlong4, long long)
HIPTHRU_WIDE_VECTORS_(ulonglong4, unsigned long long)
HIPTHRU_WIDE_VECTORS_(double4, double)

#undef HIPTHRU_WIDE_VECTORS_

#define __NV_SILENCE_DEPRECATION_BEGIN
#define __NV_SILENCE_DEPRECATION_END
#define __NV_SILENCE_HOST_DEPRECATION_BEGIN
#define __NV_SILENCE_HOST_DEPRECATION_END

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_VECTOR_NAMES_H_
