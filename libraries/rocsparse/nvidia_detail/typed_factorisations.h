// Incomplete LU and Cholesky factorisations with no fill. Included once for each element type.
//
// The four kinds take the same steps. In the BSR ones, `m` and `nnz` count blocks.

#define HIPTHRU_CSR_PARAMETERS_(Values)                                                   \
  rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, rocsparse_mat_descr descr, \
      Values *values, const rocsparse_int *starts, const rocsparse_int *indices,          \
      rocsparse_mat_info info
#define HIPTHRU_BSR_PARAMETERS_(Values)                                                       \
  rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int nnz, \
      rocsparse_mat_descr descr, Values *values, const rocsparse_int *starts,                 \
      const rocsparse_int *indices, rocsparse_int block, rocsparse_mat_info info
#define HIPTHRU_CSR_ARGUMENTS_ \
  handle->context.cuda, m, nnz, descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts, indices
#define HIPTHRU_BSR_ARGUMENTS_                                               \
  handle->context.cuda, (cusparseDirection_t)direction, m, nnz, descr->cuda, \
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, block
#define HIPTHRU_A_ \
  hipthru_detail_rocsparse_csr(descr, m, m, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices)
#define HIPTHRU_CSR_CHECK_ hipthru_detail_rocsparse_check_blocks(handle, 0, 1, HIPTHRU_A_)
#define HIPTHRU_BSR_CHECK_ \
  hipthru_detail_rocsparse_check_blocks(handle, direction, block, HIPTHRU_A_)

// What is done to cuSPARSE's record just before it factorises, in the host pointer mode.
#define HIPTHRU_UNBOOSTED_(cuda_name) (void)0
#define HIPTHRU_BOOSTED_(cuda_name)                                                              \
  HIPTHRU_CUSPARSE_(cuda_name##_numericBoost)(handle->context.cuda, record, info->boost.enabled, \
                                              &info->boost.host_tolerance,                       \
                                              HIPTHRU_CUDA_ARRAY_((void*)info->boost.host_value))

#define HIPTHRU_FACTORISATION_(buffer_size, analyse, factorise, kind, cuda_name, FORMAT, BOOST)    \
  static inline rocsparse_status buffer_size(HIPTHRU_##FORMAT##_PARAMETERS_(const HIPTHRU_T_),     \
                                             size_t* size) {                                       \
    hipthru_detail_ignore(0, info);                                                                \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FORMAT##_CHECK_);                                             \
    return hipthru_detail_rocsparse_unused_buffer(handle, size);                                   \
  }                                                                                                \
  static inline rocsparse_status analyse(HIPTHRU_##FORMAT##_PARAMETERS_(const HIPTHRU_T_),         \
                                         rocsparse_analysis_policy reuse,                          \
                                         rocsparse_solve_policy policy, void* buffer) {            \
    struct cuda_name##Info* record = NULL;                                                         \
    int size = 0;                                                                                  \
    hipthru_detail_ignore(0, reuse, policy, buffer);                                               \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FORMAT##_CHECK_);                                             \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(descr));                          \
    HIPTHRU_ROCSPARSE_REQUIRE_(info, invalid_pointer);                                             \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_begin_##kind(&info->kind, &record));                     \
    if (nnz == 0) return rocsparse_status_success;                                                 \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(                                        \
        HIPTHRU_CUSPARSE_(cuda_name##_bufferSize)(HIPTHRU_##FORMAT##_ARGUMENTS_, record, &size))); \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_give_buffer(&info->kind, size));               \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_name##_analysis)(                \
        HIPTHRU_##FORMAT##_ARGUMENTS_, record, CUSPARSE_SOLVE_POLICY_USE_LEVEL,                    \
        info->kind.buffer));                                                                       \
  }                                                                                                \
  static inline rocsparse_status factorise(HIPTHRU_##FORMAT##_PARAMETERS_(HIPTHRU_T_),             \
                                           rocsparse_solve_policy policy, void* buffer) {          \
    hipthru_detail_ignore(0, policy, buffer);                                                      \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FORMAT##_CHECK_);                                             \
    if (nnz == 0) return rocsparse_status_success;                                                 \
    HIPTHRU_ROCSPARSE_REQUIRE_(info && info->kind.buffer, invalid_pointer);                        \
    HIPTHRU_ROCSPARSE_TRY_(                                                                        \
        hipthru_detail_rocsparse_read_boost(handle, &info->boost, sizeof *values));                \
    struct cuda_name##Info* record = (struct cuda_name##Info*)info->kind.record;                   \
    const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(&handle->context);    \
    BOOST(cuda_name);                                                                              \
    const cusparseStatus_t status =                                                                \
        HIPTHRU_CUSPARSE_(cuda_name)(HIPTHRU_##FORMAT##_ARGUMENTS_, record,                        \
                                     CUSPARSE_SOLVE_POLICY_USE_LEVEL, info->kind.buffer);          \
    cusparseSetPointerMode(handle->context.cuda, mode);                                            \
    return hipthru_detail_rocsparse_status(status);                                                \
  }

HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(rocsparse_scsrilu0_buffer_size, rocsparse_dcsrilu0_buffer_size,
                                     rocsparse_ccsrilu0_buffer_size,
                                     rocsparse_zcsrilu0_buffer_size),
                       HIPTHRU_PICK_(rocsparse_scsrilu0_analysis, rocsparse_dcsrilu0_analysis,
                                     rocsparse_ccsrilu0_analysis, rocsparse_zcsrilu0_analysis),
                       HIPTHRU_PICK_(rocsparse_scsrilu0, rocsparse_dcsrilu0, rocsparse_ccsrilu0,
                                     rocsparse_zcsrilu0),
                       csrilu0, csrilu02, CSR, HIPTHRU_BOOSTED_)
HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(rocsparse_sbsrilu0_buffer_size, rocsparse_dbsrilu0_buffer_size,
                                     rocsparse_cbsrilu0_buffer_size,
                                     rocsparse_zbsrilu0_buffer_size),
                       HIPTHRU_PICK_(rocsparse_sbsrilu0_analysis, rocsparse_dbsrilu0_analysis,
                                     rocsparse_cbsrilu0_analysis, rocsparse_zbsrilu0_analysis),
                       HIPTHRU_PICK_(rocsparse_sbsrilu0, rocsparse_dbsrilu0, rocsparse_cbsrilu0,
                                     rocsparse_zbsrilu0),
                       bsrilu0, bsrilu02, BSR, HIPTHRU_BOOSTED_)
HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(rocsparse_scsric0_buffer_size, rocsparse_dcsric0_buffer_size,
                                     rocsparse_ccsric0_buffer_size, rocsparse_zcsric0_buffer_size),
                       HIPTHRU_PICK_(rocsparse_scsric0_analysis, rocsparse_dcsric0_analysis,
                                     rocsparse_ccsric0_analysis, rocsparse_zcsric0_analysis),
                       HIPTHRU_PICK_(rocsparse_scsric0, rocsparse_dcsric0, rocsparse_ccsric0,
                                     rocsparse_zcsric0),
                       csric0, csric02, CSR, HIPTHRU_UNBOOSTED_)
HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(rocsparse_sbsric0_buffer_size, rocsparse_dbsric0_buffer_size,
                                     rocsparse_cbsric0_buffer_size, rocsparse_zbsric0_buffer_size),
                       HIPTHRU_PICK_(rocsparse_sbsric0_analysis, rocsparse_dbsric0_analysis,
                                     rocsparse_cbsric0_analysis, rocsparse_zbsric0_analysis),
                       HIPTHRU_PICK_(rocsparse_sbsric0, rocsparse_dbsric0, rocsparse_cbsric0,
                                     rocsparse_zbsric0),
                       bsric0, bsric02, BSR, HIPTHRU_UNBOOSTED_)

#undef HIPTHRU_FACTORISATION_
#undef HIPTHRU_BOOSTED_
#undef HIPTHRU_UNBOOSTED_
#undef HIPTHRU_BSR_CHECK_
#undef HIPTHRU_CSR_CHECK_
#undef HIPTHRU_A_
#undef HIPTHRU_BSR_ARGUMENTS_
#undef HIPTHRU_CSR_ARGUMENTS_
#undef HIPTHRU_BSR_PARAMETERS_
#undef HIPTHRU_CSR_PARAMETERS_

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_scsrilu0_numeric_boost, rocsparse_dcsrilu0_numeric_boost,
    rocsparse_ccsrilu0_numeric_boost,
    rocsparse_zcsrilu0_numeric_boost)(rocsparse_handle handle, rocsparse_mat_info info, int enabled,
                                      const HIPTHRU_REAL_T_* tolerance, const HIPTHRU_T_* value) {
  return hipthru_detail_rocsparse_set_boost(handle, HIPTHRU_INFO_(info, boost), enabled, tolerance,
                                            sizeof *tolerance, value);
}

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_sbsrilu0_numeric_boost, rocsparse_dbsrilu0_numeric_boost,
    rocsparse_cbsrilu0_numeric_boost,
    rocsparse_zbsrilu0_numeric_boost)(rocsparse_handle handle, rocsparse_mat_info info, int enabled,
                                      const HIPTHRU_REAL_T_* tolerance, const HIPTHRU_T_* value) {
  return hipthru_detail_rocsparse_set_boost(handle, HIPTHRU_INFO_(info, boost), enabled, tolerance,
                                            sizeof *tolerance, value);
}

// Gives the exact factors, to which AMD's iteration converges, and says that it took no iterations.
static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_scsritilu0_compute, rocsparse_dcsritilu0_compute, rocsparse_ccsritilu0_compute,
    rocsparse_zcsritilu0_compute)(rocsparse_handle handle, rocsparse_itilu0_alg algorithm,
                                  rocsparse_int options, rocsparse_int* iterations,
                                  HIPTHRU_REAL_T_ tolerance, rocsparse_int m, rocsparse_int nnz,
                                  const rocsparse_int* starts, const rocsparse_int* indices,
                                  const HIPTHRU_T_* values, HIPTHRU_T_* factors,
                                  rocsparse_index_base base, size_t size, void* buffer) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_csr_with_base(
      base, m, m, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices);
  hipthru_detail_ignore(0, algorithm, options, tolerance, size);
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, 1, 1, iterations && (nnz == 0 || factors)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  *iterations = 0;
  if (nnz == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(
      cudaMemcpyAsync(factors, values, (size_t)nnz * sizeof *values, cudaMemcpyDefault,
                      hipthru_detail_sparse_stream(hipthru_detail_rocsparse_context(handle))) ==
          cudaSuccess,
      internal_error);
  struct _rocsparse_mat_descr descr = {
      hipthru_detail_sparse_general(hipthru_detail_rocsparse_context(handle), base),
      rocsparse_storage_mode_sorted};
  struct _rocsparse_mat_info info;
  memset(&info, 0, sizeof info);
  info.csrilu0.memory = handle->iterative_ilu_memory;
  rocsparse_status status = HIPTHRU_PICK_(rocsparse_scsrilu0_analysis, rocsparse_dcsrilu0_analysis,
                                          rocsparse_ccsrilu0_analysis, rocsparse_zcsrilu0_analysis)(
      handle, m, nnz, &descr, factors, starts, indices, &info, rocsparse_analysis_policy_force,
      rocsparse_solve_policy_auto, buffer);
  if (status == rocsparse_status_success)
    status = HIPTHRU_PICK_(rocsparse_scsrilu0, rocsparse_dcsrilu0, rocsparse_ccsrilu0,
                           rocsparse_zcsrilu0)(handle, m, nnz, &descr, factors, starts, indices,
                                               &info, rocsparse_solve_policy_auto, buffer);
  if (cudaStreamSynchronize(
          hipthru_detail_sparse_stream(hipthru_detail_rocsparse_context(handle))) != cudaSuccess)
    status = rocsparse_status_internal_error;
  hipthru_detail_rocsparse_reset_analysis(&info.csrilu0);
  handle->iterative_ilu_memory = info.csrilu0.memory;
  return status;
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsritilu0_compute_ex,
                                             rocsparse_dcsritilu0_compute_ex,
                                             rocsparse_ccsritilu0_compute_ex,
                                             rocsparse_zcsritilu0_compute_ex)(
    rocsparse_handle handle, rocsparse_itilu0_alg algorithm, rocsparse_int options,
    rocsparse_int* iterations, rocsparse_int unchecked_iterations, HIPTHRU_REAL_T_ tolerance,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* starts, const rocsparse_int* indices,
    const HIPTHRU_T_* values, HIPTHRU_T_* factors, rocsparse_index_base base, size_t size,
    void* buffer) {
  hipthru_detail_ignore(0, unchecked_iterations);
  return HIPTHRU_PICK_(rocsparse_scsritilu0_compute, rocsparse_dcsritilu0_compute,
                       rocsparse_ccsritilu0_compute, rocsparse_zcsritilu0_compute)(
      handle, algorithm, options, iterations, tolerance, m, nnz, starts, indices, values, factors,
      base, size, buffer);
}

// With no iterations, the history is empty.
static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_scsritilu0_history, rocsparse_dcsritilu0_history, rocsparse_ccsritilu0_history,
    rocsparse_zcsritilu0_history)(rocsparse_handle handle, rocsparse_itilu0_alg algorithm,
                                  rocsparse_int* iterations, HIPTHRU_REAL_T_* norms, size_t size,
                                  void* buffer) {
  hipthru_detail_ignore(0, algorithm, norms, size, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, iterations != NULL));
  *iterations = 0;
  return rocsparse_status_success;
}
