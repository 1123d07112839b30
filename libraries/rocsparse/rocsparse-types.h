// rocSPARSE's types and constants, with AMD's numbers.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_TYPES_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_TYPES_H_

#include <hip/hip_runtime_api.h>
#include <rocsparse/nvidia_detail/algorithm_types.h>
#include <rocsparse/rocsparse-complex-types.h>
#include <stddef.h>
#include <stdint.h>

#ifdef rocsparse_ILP64
#error "rocsparse_ILP64 is not supported: cuSPARSE's older calls take 32-bit indices"
#endif

typedef int32_t rocsparse_int;

typedef struct _rocsparse_handle* rocsparse_handle;
typedef struct _rocsparse_error* rocsparse_error;
typedef struct _rocsparse_mat_descr* rocsparse_mat_descr;
typedef struct _rocsparse_mat_info* rocsparse_mat_info;
typedef struct _rocsparse_hyb_mat* rocsparse_hyb_mat;
typedef struct _rocsparse_spvec_descr* rocsparse_spvec_descr;
typedef struct _rocsparse_spmat_descr* rocsparse_spmat_descr;
typedef struct _rocsparse_dnvec_descr* rocsparse_dnvec_descr;
typedef struct _rocsparse_dnmat_descr* rocsparse_dnmat_descr;
typedef struct _rocsparse_spmv_descr* rocsparse_spmv_descr;
typedef const struct _rocsparse_spvec_descr* rocsparse_const_spvec_descr;
typedef const struct _rocsparse_spmat_descr* rocsparse_const_spmat_descr;
typedef const struct _rocsparse_dnvec_descr* rocsparse_const_dnvec_descr;
typedef const struct _rocsparse_dnmat_descr* rocsparse_const_dnmat_descr;

typedef enum rocsparse_status_ HIPTHRU_ANY_INT_ {
  rocsparse_status_success,
  rocsparse_status_invalid_handle,
  rocsparse_status_not_implemented,
  rocsparse_status_invalid_pointer,
  rocsparse_status_invalid_size,
  rocsparse_status_memory_error,
  rocsparse_status_internal_error,
  rocsparse_status_invalid_value,
  rocsparse_status_arch_mismatch,
  rocsparse_status_zero_pivot,
  rocsparse_status_not_initialized,
  rocsparse_status_type_mismatch,
  rocsparse_status_requires_sorted_storage,
  rocsparse_status_thrown_exception,
  rocsparse_status_continue
} rocsparse_status;

typedef enum rocsparse_operation_ HIPTHRU_ANY_INT_ {
  rocsparse_operation_none = 111,
  rocsparse_operation_transpose,
  rocsparse_operation_conjugate_transpose
} rocsparse_operation;

typedef enum rocsparse_index_base_ HIPTHRU_ANY_INT_ {
  rocsparse_index_base_zero,
  rocsparse_index_base_one
} rocsparse_index_base;

typedef enum rocsparse_matrix_type_ HIPTHRU_ANY_INT_ {
  rocsparse_matrix_type_general,
  rocsparse_matrix_type_symmetric,
  rocsparse_matrix_type_hermitian,
  rocsparse_matrix_type_triangular
} rocsparse_matrix_type;

typedef enum rocsparse_diag_type_ HIPTHRU_ANY_INT_ {
  rocsparse_diag_type_non_unit,
  rocsparse_diag_type_unit
} rocsparse_diag_type;

typedef enum rocsparse_fill_mode_ HIPTHRU_ANY_INT_ {
  rocsparse_fill_mode_lower,
  rocsparse_fill_mode_upper
} rocsparse_fill_mode;

typedef enum rocsparse_storage_mode_ HIPTHRU_ANY_INT_ {
  rocsparse_storage_mode_sorted,
  rocsparse_storage_mode_unsorted
} rocsparse_storage_mode;

typedef enum rocsparse_action_ HIPTHRU_ANY_INT_ {
  rocsparse_action_symbolic,
  rocsparse_action_numeric
} rocsparse_action;

typedef enum rocsparse_direction_ HIPTHRU_ANY_INT_ {
  rocsparse_direction_row,
  rocsparse_direction_column
} rocsparse_direction;

typedef enum rocsparse_hyb_partition_ HIPTHRU_ANY_INT_ {
  rocsparse_hyb_partition_auto,
  rocsparse_hyb_partition_user,
  rocsparse_hyb_partition_max
} rocsparse_hyb_partition;

typedef enum rocsparse_analysis_policy_ HIPTHRU_ANY_INT_ {
  rocsparse_analysis_policy_reuse,
  rocsparse_analysis_policy_force
} rocsparse_analysis_policy;

typedef enum rocsparse_solve_policy_ HIPTHRU_ANY_INT_ {
  rocsparse_solve_policy_auto
} rocsparse_solve_policy;

typedef enum rocsparse_pointer_mode_ HIPTHRU_ANY_INT_ {
  rocsparse_pointer_mode_host,
  rocsparse_pointer_mode_device
} rocsparse_pointer_mode;

typedef enum rocsparse_indextype_ HIPTHRU_ANY_INT_ {
  rocsparse_indextype_u16 = 1,
  rocsparse_indextype_i32,
  rocsparse_indextype_i64
} rocsparse_indextype;

typedef enum rocsparse_datatype_ HIPTHRU_ANY_INT_ {
  rocsparse_datatype_f16_r = 150,
  rocsparse_datatype_f32_r = 151,
  rocsparse_datatype_f64_r = 152,
  rocsparse_datatype_f32_c = 154,
  rocsparse_datatype_f64_c = 155,
  rocsparse_datatype_i8_r = 160,
  rocsparse_datatype_u8_r = 161,
  rocsparse_datatype_i32_r = 162,
  rocsparse_datatype_u32_r = 163,
  rocsparse_datatype_bf16_r = 168
} rocsparse_datatype;

typedef enum rocsparse_format_ HIPTHRU_ANY_INT_ {
  rocsparse_format_coo,
  rocsparse_format_coo_aos,
  rocsparse_format_csr,
  rocsparse_format_csc,
  rocsparse_format_ell,
  rocsparse_format_bell,
  rocsparse_format_bsr
} rocsparse_format;

typedef enum rocsparse_order_ HIPTHRU_ANY_INT_ {
  rocsparse_order_row,
  rocsparse_order_column
} rocsparse_order;

typedef enum rocsparse_spmat_attribute_ HIPTHRU_ANY_INT_ {
  rocsparse_spmat_fill_mode,
  rocsparse_spmat_diag_type,
  rocsparse_spmat_matrix_type,
  rocsparse_spmat_storage_mode
} rocsparse_spmat_attribute;

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_ROCSPARSE_TYPES_H_
