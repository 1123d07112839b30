// Stands in front of the toolkit's header, to give __half and __half2 AMD's constructors,
// conversions and `data`. cuBLAS and CUB need CUDA's own types, so the members are added to those.
// Each `public` and each first use of a name below is a macro once, and then restores the one
// before it.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP16_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP16_H_

#pragma clang system_header

// If another header has passed this one by, it is too late to add anything.
#ifndef __CUDA_FP16_H__

#include <hip/nvidia_detail/amd/added_members.h>

#include <cstring>
#include <nv/target>
#include <utility>

typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));

// Braces around an integer give the bits, as CUDA's headers expect, and around a _Float16 the
// value.
#pragma push_macro("__half_raw")
#define __half_raw                                                                  \
  _Pragma("pop_macro(\"__half_raw\")") hipthru_detail_cuda_half_raw;                \
  struct __half_raw {                                                               \
    union {                                                                         \
      unsigned short x;                                                             \
      _Float16 data;                                                                \
    };                                                                              \
    __half_raw() = default;                                                         \
    template <typename T, hipthru::detail::EnableIf<__is_integral(T), bool> = true> \
    __host__ __device__ constexpr __half_raw(T bits) : x(bits) {}                   \
    template <typename T, hipthru::detail::IfSame<T, _Float16> = 0>                 \
    __host__ __device__ constexpr __half_raw(T value) : data(value) {}              \
  }

#pragma push_macro("__half2_raw")
#define __half2_raw                                                    \
  _Pragma("pop_macro(\"__half2_raw\")") hipthru_detail_cuda_half2_raw; \
  struct __half2_raw {                                                 \
    union {                                                            \
      struct {                                                         \
        unsigned short x, y;                                           \
      };                                                               \
      _Float16_2 data;                                                 \
    };                                                                 \
  }

#pragma push_macro("public")
#undef public
#define public                                                                       \
 public:                                                                             \
  __host__ __device__ __half2(_Float16_2 both) { __builtin_memcpy(this, &both, 4); } \
  HIPTHRU_NATIVE_DATA_(_Float16_2)                                                   \
  HIPTHRU_NATIVE_CONVERSION_(_Float16_2)                                             \
 public                                                                              \
  _Pragma("pop_macro(\"public\")")

#pragma push_macro("public")
#undef public
#define public                             \
 public:                                   \
  HIPTHRU_NATIVE_SCALAR_(__half, _Float16) \
 public                                    \
  _Pragma("pop_macro(\"public\")")

#ifdef __HIP_NO_HALF_CONVERSIONS__
#define __CUDA_NO_HALF_CONVERSIONS__
#endif

// half_operators.h has them again, in a form that yields to the program's own.
#define __CUDA_NO_HALF_OPERATORS__
#define __CUDA_NO_HALF2_OPERATORS__
#include_next <cuda_fp16.h>

#ifndef __HIP_NO_HALF_OPERATORS__
#undef __CUDA_NO_HALF_OPERATORS__
#undef __CUDA_NO_HALF2_OPERATORS__
#include <hip/nvidia_detail/amd/half_operators.h>
#endif

#endif  // __CUDA_FP16_H__

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_TOOLKIT_CUDA_FP16_H_
