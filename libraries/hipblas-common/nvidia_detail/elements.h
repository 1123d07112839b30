// What the dense libraries know of an element type, given as a cudaDataType_t.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_ELEMENTS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_ELEMENTS_H_

#include <cuComplex.h>
#include <hip/nvidia_detail/base/data_type.h>

static inline int hipthru_detail_is_complex(int type) {
  return type == CUDA_C_32F || type == CUDA_C_64F;
}

// In bytes, or 0 for a type that no routine takes.
static inline int64_t hipthru_detail_element_size(int type) {
  switch (type) {
    case CUDA_R_8I:
    case CUDA_R_8U: return 1;
    case CUDA_C_8I:
    case CUDA_R_16F:
    case CUDA_R_16BF: return 2;
    case CUDA_R_32F:
    case CUDA_R_32I: return 4;
    case CUDA_R_64F:
    case CUDA_R_64I:
    case CUDA_C_32F: return 8;
    case CUDA_C_64F: return 16;
    default: return 0;
  }
}

// The size of a real number of the same precision.
static inline int64_t hipthru_detail_real_size(int type) {
  return hipthru_detail_element_size(type) / (hipthru_detail_is_complex(type) ? 2 : 1);
}

static inline float hipthru_detail_widen(uint16_t bits, int type) {
  const int is_half = type == CUDA_R_16F;
  uint32_t wide = (uint32_t)bits << 16;
  if (is_half) {
    wide = (wide & 0x80000000U) | (wide & 0x7fff0000U) >> 3;
    if ((bits & 0x7c00) == 0x7c00) wide |= 0x7f800000U;
  }
  float value = 0;
  __builtin_memcpy(&value, &wide, sizeof value);
  return is_half ? value * 5.192296858534828e33F : value;  // 2^112 mends the exponent's bias.
}

// Runs a statement with the one of four functions that suits `type`. The statement calls it as
// `routine`, and may name the types Element_ and Real_.
#define HIPTHRU_BY_TYPE_(type, for_s, for_d, for_c, for_z, ...)                      \
  switch (type) {                                                                    \
    case CUDA_R_32F: HIPTHRU_WITH_TYPE_(float, float, for_s, __VA_ARGS__) break;     \
    case CUDA_R_64F: HIPTHRU_WITH_TYPE_(double, double, for_d, __VA_ARGS__) break;   \
    case CUDA_C_32F: HIPTHRU_WITH_TYPE_(cuComplex, float, for_c, __VA_ARGS__) break; \
    default: HIPTHRU_WITH_TYPE_(cuDoubleComplex, double, for_z, __VA_ARGS__) break;  \
  }

#define HIPTHRU_WITH_TYPE_(T, R, function, ...)     \
  {                                                 \
    typedef T Element_ __attribute__((unused));     \
    typedef R Real_ __attribute__((unused));        \
    __typeof__(&function) const routine = function; \
    __VA_ARGS__;                                    \
  }

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_ELEMENTS_H_
