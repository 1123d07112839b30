// rocBLAS's enums, with AMD's numbers, and what cuBLAS calls each value.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ENUMS_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ENUMS_H_

#include <hip/nvidia_detail/base/data_type.h>

typedef enum rocblas_operation_ HIPTHRU_ANY_INT_ {
  rocblas_operation_none = 111,
  rocblas_operation_transpose,
  rocblas_operation_conjugate_transpose
} rocblas_operation;

typedef enum rocblas_fill_ HIPTHRU_ANY_INT_ {
  rocblas_fill_upper = 121,
  rocblas_fill_lower,
  rocblas_fill_full
} rocblas_fill;

typedef enum rocblas_diagonal_ HIPTHRU_ANY_INT_ {
  rocblas_diagonal_non_unit = 131,
  rocblas_diagonal_unit
} rocblas_diagonal;

typedef enum rocblas_side_ HIPTHRU_ANY_INT_ {
  rocblas_side_left = 141,
  rocblas_side_right,
  rocblas_side_both
} rocblas_side;

typedef enum rocblas_datatype_ HIPTHRU_ANY_INT_ {
  rocblas_datatype_f16_r = 150,
  rocblas_datatype_f32_r,
  rocblas_datatype_f64_r,
  rocblas_datatype_f16_c,
  rocblas_datatype_f32_c,
  rocblas_datatype_f64_c,
  rocblas_datatype_i8_r = 160,
  rocblas_datatype_u8_r,
  rocblas_datatype_i32_r,
  rocblas_datatype_u32_r,
  rocblas_datatype_i8_c,
  rocblas_datatype_u8_c,
  rocblas_datatype_i32_c,
  rocblas_datatype_u32_c,
  rocblas_datatype_bf16_r,
  rocblas_datatype_bf16_c,
  rocblas_datatype_invalid = 255
} rocblas_datatype;

typedef enum rocblas_pointer_mode_ HIPTHRU_ANY_INT_ {
  rocblas_pointer_mode_host,
  rocblas_pointer_mode_device
} rocblas_pointer_mode;

typedef enum rocblas_atomics_mode_ HIPTHRU_ANY_INT_ {
  rocblas_atomics_not_allowed,
  rocblas_atomics_allowed
} rocblas_atomics_mode;

typedef enum rocblas_math_mode_ HIPTHRU_ANY_INT_ {
  rocblas_default_math,
  rocblas_xf32_xdl_math_op
} rocblas_math_mode;

typedef enum rocblas_layer_mode_ HIPTHRU_ANY_INT_ {
  rocblas_layer_mode_none = 0x0,
  rocblas_layer_mode_log_trace = 0x1,
  rocblas_layer_mode_log_bench = 0x2,
  rocblas_layer_mode_log_profile = 0x4,
  rocblas_layer_mode_log_internal = 0x8
} rocblas_layer_mode;

typedef enum rocblas_gemm_algo_ HIPTHRU_ANY_INT_ {
  rocblas_gemm_algo_standard,
  rocblas_gemm_algo_solution_index
} rocblas_gemm_algo;

typedef enum rocblas_gemm_flags_ HIPTHRU_ANY_INT_ {
  rocblas_gemm_flags_none = 0x0,
  rocblas_gemm_flags_use_cu_efficiency = 0x2,
  rocblas_gemm_flags_fp16_alt_impl = 0x4,
  rocblas_gemm_flags_check_solution_index = 0x8,
  rocblas_gemm_flags_fp16_alt_impl_rnz = 0x10,
  rocblas_gemm_flags_stochastic_rounding = 0x20
} rocblas_gemm_flags;

// Each gives cuBLAS's number, and for a bad value one that is out of range.
static inline int hipthru_detail_cuda_value_of_operation(rocblas_operation value) {
  return (int)((unsigned)value - rocblas_operation_none);
}
static inline int hipthru_detail_cuda_value_of_fill(rocblas_fill value) {
  return (int)(rocblas_fill_lower - (unsigned)value);
}
static inline int hipthru_detail_cuda_value_of_diagonal(rocblas_diagonal value) {
  return (int)((unsigned)value - rocblas_diagonal_non_unit);
}
static inline int hipthru_detail_cuda_value_of_side(rocblas_side value) {
  return (int)((unsigned)value - rocblas_side_left);
}
static inline int hipthru_detail_cuda_value_of_datatype(rocblas_datatype value) {
  switch ((int)value) {
    case rocblas_datatype_f16_r: return CUDA_R_16F;
    case rocblas_datatype_bf16_r: return CUDA_R_16BF;
    case rocblas_datatype_f32_r: return CUDA_R_32F;
    case rocblas_datatype_f64_r: return CUDA_R_64F;
    case rocblas_datatype_f32_c: return CUDA_C_32F;
    case rocblas_datatype_f64_c: return CUDA_C_64F;
    case rocblas_datatype_i8_r: return CUDA_R_8I;
    case rocblas_datatype_i32_r: return CUDA_R_32I;
    default: return -1;
  }
}

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_ENUMS_H_
