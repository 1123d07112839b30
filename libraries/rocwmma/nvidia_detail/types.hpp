// rocWMMA's element types, tags and constants.

#ifndef HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_TYPES_HPP_
#define HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_TYPES_HPP_

#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cstdint>
#include <rocwmma/nvidia_detail/target.hpp>

#define ROCWMMA_DEVICE __device__
#define ROCWMMA_HOST __host__
#define ROCWMMA_HOST_DEVICE __host__ __device__
#define ROCWMMA_KERNEL __global__
#define ROCWMMA_INLINE __forceinline__

namespace rocwmma {

#if HIPTHRU_CLANG_CUDA_
using float16_t = _Float16;
#else
using float16_t = __half;  // nvcc has no _Float16 in device code.
#endif
using hfloat16_t = __half;
using bfloat16_t = hip_bfloat16;
using float32_t = float;
using float64_t = double;
using index_t = int32_t;
using ::int16_t;
using ::int32_t;
using ::int64_t;
using ::int8_t;
using ::uint16_t;
using ::uint32_t;
using ::uint64_t;
using ::uint8_t;

struct matrix_a {};
struct matrix_b {};
struct accumulator {};
struct row_major {};
struct col_major {};

enum layout_t : uint32_t { mem_row_major, mem_col_major };

struct Constants {
  static constexpr uint32_t AMDGCN_WAVE_SIZE_32 = 32;
  static constexpr uint32_t AMDGCN_WAVE_SIZE_64 = 64;
  static constexpr uint32_t AMDGCN_WAVE_SIZE = HIPTHRU_WAVEFRONT_SIZE_;
};

template <typename To, typename From>
HIPTHRU_HOST_DEVICE_ To convert(const From& value) {
  return static_cast<To>(value);
}

template <typename T, typename U>
HIPTHRU_HOST_DEVICE_ constexpr T ceil_div(T dividend, U divisor) {
  return (dividend + divisor - 1) / divisor;
}

// The name before ROCm 7.
template <typename T, typename U>
HIPTHRU_HOST_DEVICE_ constexpr T ceilDiv(T dividend, U divisor) {
  return ceil_div(dividend, divisor);
}

}  // namespace rocwmma

#endif  // HIPTHRU_LIBRARIES_ROCWMMA_NVIDIA_DETAIL_TYPES_HPP_
