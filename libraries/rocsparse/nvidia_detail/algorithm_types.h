// The algorithms, stages and options of rocSPARSE's routines, with AMD's numbers.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ALGORITHM_TYPES_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ALGORITHM_TYPES_H_

#include <hip/nvidia_detail/base/config.h>

typedef enum rocsparse_itilu0_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_itilu0_alg_default,
  rocsparse_itilu0_alg_async_inplace,
  rocsparse_itilu0_alg_async_split,
  rocsparse_itilu0_alg_sync_split,
  rocsparse_itilu0_alg_sync_split_fusion
} rocsparse_itilu0_alg;

typedef enum rocsparse_itilu0_option_ HIPTHRU_ANY_INT_ {
  rocsparse_itilu0_option_verbose = 1,
  rocsparse_itilu0_option_stopping_criteria = 2,
  rocsparse_itilu0_option_compute_nrm_correction = 4,
  rocsparse_itilu0_option_compute_nrm_residual = 8,
  rocsparse_itilu0_option_convergence_history = 16,
  rocsparse_itilu0_option_coo_format = 32
} rocsparse_itilu0_option;

typedef enum rocsparse_gtsv_interleaved_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_gtsv_interleaved_alg_default,
  rocsparse_gtsv_interleaved_alg_thomas,
  rocsparse_gtsv_interleaved_alg_lu,
  rocsparse_gtsv_interleaved_alg_qr
} rocsparse_gtsv_interleaved_alg;

typedef enum rocsparse_gpsv_interleaved_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_gpsv_interleaved_alg_default,
  rocsparse_gpsv_interleaved_alg_qr
} rocsparse_gpsv_interleaved_alg;

typedef enum rocsparse_spmv_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_spmv_alg_default,
  rocsparse_spmv_alg_coo,
  rocsparse_spmv_alg_csr_adaptive,
  rocsparse_spmv_alg_csr_rowsplit,
  rocsparse_spmv_alg_ell,
  rocsparse_spmv_alg_coo_atomic,
  rocsparse_spmv_alg_bsr,
  rocsparse_spmv_alg_csr_lrb,
  rocsparse_spmv_alg_csr_nnzsplit,
  rocsparse_spmv_alg_csr_stream = rocsparse_spmv_alg_csr_rowsplit
} rocsparse_spmv_alg;

typedef enum rocsparse_spmv_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_spmv_stage_buffer_size = 1,
  rocsparse_spmv_stage_preprocess,
  rocsparse_spmv_stage_compute
} rocsparse_spmv_stage;

typedef enum rocsparse_spmv_input_ HIPTHRU_ANY_INT_ {
  rocsparse_spmv_input_alg,
  rocsparse_spmv_input_operation,
  rocsparse_spmv_input_scalar_datatype,
  rocsparse_spmv_input_compute_datatype
} rocsparse_spmv_input;

typedef enum rocsparse_v2_spmv_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_v2_spmv_stage_analysis,
  rocsparse_v2_spmv_stage_compute
} rocsparse_v2_spmv_stage;

typedef enum rocsparse_spmm_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_spmm_alg_default,
  rocsparse_spmm_alg_csr,
  rocsparse_spmm_alg_coo_segmented,
  rocsparse_spmm_alg_coo_atomic,
  rocsparse_spmm_alg_csr_row_split,
  rocsparse_spmm_alg_csr_merge,
  rocsparse_spmm_alg_coo_segmented_atomic,
  rocsparse_spmm_alg_bell,
  rocsparse_spmm_alg_bsr,
  rocsparse_spmm_alg_csr_merge_path,
  rocsparse_spmm_alg_csr_nnz_split = rocsparse_spmm_alg_csr_merge
} rocsparse_spmm_alg;

typedef enum rocsparse_spmm_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_spmm_stage_buffer_size = 1,
  rocsparse_spmm_stage_preprocess,
  rocsparse_spmm_stage_compute
} rocsparse_spmm_stage;

typedef enum rocsparse_spsv_alg_ HIPTHRU_ANY_INT_ { rocsparse_spsv_alg_default } rocsparse_spsv_alg;

typedef enum rocsparse_spsv_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_spsv_stage_buffer_size = 1,
  rocsparse_spsv_stage_preprocess,
  rocsparse_spsv_stage_compute
} rocsparse_spsv_stage;

typedef enum rocsparse_spsm_alg_ HIPTHRU_ANY_INT_ { rocsparse_spsm_alg_default } rocsparse_spsm_alg;

typedef enum rocsparse_spsm_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_spsm_stage_buffer_size = 1,
  rocsparse_spsm_stage_preprocess,
  rocsparse_spsm_stage_compute
} rocsparse_spsm_stage;

typedef enum rocsparse_spgemm_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_spgemm_alg_default
} rocsparse_spgemm_alg;

typedef enum rocsparse_spgemm_stage_ HIPTHRU_ANY_INT_ {
  rocsparse_spgemm_stage_buffer_size = 1,
  rocsparse_spgemm_stage_nnz,
  rocsparse_spgemm_stage_compute,
  rocsparse_spgemm_stage_symbolic,
  rocsparse_spgemm_stage_numeric
} rocsparse_spgemm_stage;

typedef enum rocsparse_sddmm_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_sddmm_alg_default,
  rocsparse_sddmm_alg_dense
} rocsparse_sddmm_alg;

typedef enum rocsparse_sparse_to_dense_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_sparse_to_dense_alg_default
} rocsparse_sparse_to_dense_alg;

typedef enum rocsparse_dense_to_sparse_alg_ HIPTHRU_ANY_INT_ {
  rocsparse_dense_to_sparse_alg_default
} rocsparse_dense_to_sparse_alg;

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_ALGORITHM_TYPES_H_
