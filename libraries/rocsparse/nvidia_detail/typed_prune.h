// Making a CSR matrix of the larger entries of a dense or a CSR one: those above a threshold, or
// those left when a percentage is dropped. Included once for each real element type.

#define HIPTHRU_FULL_PARAMETERS_ \
  rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const HIPTHRU_T_ *a, rocsparse_int lda
#define HIPTHRU_FULL_ARGUMENTS_ handle->context.cuda, m, n, a, lda
#define HIPTHRU_FULL_IS_EMPTY_ (m == 0 || n == 0)
#define HIPTHRU_FULL_CHECK_                                               \
  hipthru_detail_rocsparse_check(handle, 1, m >= 0 && n >= 0 && lda >= m, \
                                 descr && (a || HIPTHRU_FULL_IS_EMPTY_))

#define HIPTHRU_CSR_PARAMETERS_                                                               \
  rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,               \
      rocsparse_mat_descr a_descr, const HIPTHRU_T_ *a_values, const rocsparse_int *a_starts, \
      const rocsparse_int *a_indices
#define HIPTHRU_CSR_ARGUMENTS_ \
  handle->context.cuda, m, n, nnz, a_descr->cuda, a_values, a_starts, a_indices
#define HIPTHRU_CSR_IS_EMPTY_ (nnz == 0)
#define HIPTHRU_CSR_CHECK_                                                                \
  hipthru_detail_rocsparse_check_blocks(                                                  \
      handle, 0, 1,                                                                       \
      hipthru_detail_rocsparse_csr(descr ? a_descr : NULL, m, n, nnz, HIPTHRU_DATA_TYPE_, \
                                   a_values, a_starts, a_indices))

// The two ways to choose entries: their parameter, and the info that only a percentage needs.
#define HIPTHRU_THRESHOLD_PARAMETER_ const HIPTHRU_T_* threshold
#define HIPTHRU_THRESHOLD_ARGUMENT_ threshold
#define HIPTHRU_THRESHOLD_INFO_(...)
#define HIPTHRU_THRESHOLD_CHECK_ \
  (threshold ? rocsparse_status_success : rocsparse_status_invalid_pointer)
#define HIPTHRU_PERCENTAGE_PARAMETER_ HIPTHRU_T_ percentage
#define HIPTHRU_PERCENTAGE_ARGUMENT_ (float)percentage
#define HIPTHRU_PERCENTAGE_INFO_(...) __VA_ARGS__,
#define HIPTHRU_PERCENTAGE_CHECK_ hipthru_detail_rocsparse_prepare_prune(info, percentage)

#define HIPTHRU_PRUNE_(buffer_size, count_entries, prune, cuda_name, cuda_count, FROM, BY)    \
  static inline rocsparse_status buffer_size(                                                 \
      HIPTHRU_##FROM##_PARAMETERS_, HIPTHRU_##BY##_PARAMETER_, rocsparse_mat_descr descr,     \
      const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,    \
      HIPTHRU_##BY##_INFO_(rocsparse_mat_info info) size_t* size) {                           \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FROM##_CHECK_);                                          \
    if (HIPTHRU_##FROM##_IS_EMPTY_ || !size)                                                  \
      return hipthru_detail_rocsparse_unused_buffer(handle, size);                            \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##BY##_CHECK_);                                            \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_name##_bufferSizeExt)(      \
        HIPTHRU_##FROM##_ARGUMENTS_, HIPTHRU_##BY##_ARGUMENT_, descr->cuda, values, starts,   \
        indices, HIPTHRU_##BY##_INFO_(info->pruning) size));                                  \
  }                                                                                           \
  static inline rocsparse_status count_entries(                                               \
      HIPTHRU_##FROM##_PARAMETERS_, HIPTHRU_##BY##_PARAMETER_, rocsparse_mat_descr descr,     \
      rocsparse_int* starts, rocsparse_int* count,                                            \
      HIPTHRU_##BY##_INFO_(rocsparse_mat_info info) void* buffer) {                           \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FROM##_CHECK_);                                          \
    HIPTHRU_ROCSPARSE_REQUIRE_(count && (starts || m == 0), invalid_pointer);                 \
    if (HIPTHRU_##FROM##_IS_EMPTY_)                                                           \
      return hipthru_detail_rocsparse_empty_result(handle, descr, m, starts, count);          \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##BY##_CHECK_);                                            \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_count)(                     \
        HIPTHRU_##FROM##_ARGUMENTS_, HIPTHRU_##BY##_ARGUMENT_, descr->cuda, starts, count,    \
        HIPTHRU_##BY##_INFO_(info->pruning) buffer));                                         \
  }                                                                                           \
  static inline rocsparse_status prune(                                                       \
      HIPTHRU_##FROM##_PARAMETERS_, HIPTHRU_##BY##_PARAMETER_, rocsparse_mat_descr descr,     \
      HIPTHRU_T_* values, const rocsparse_int* starts, rocsparse_int* indices,                \
      HIPTHRU_##BY##_INFO_(rocsparse_mat_info info) void* buffer) {                           \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##FROM##_CHECK_);                                          \
    if (HIPTHRU_##FROM##_IS_EMPTY_ || (!values && !indices)) return rocsparse_status_success; \
    HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_##BY##_CHECK_);                                            \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_name)(                      \
        HIPTHRU_##FROM##_ARGUMENTS_, HIPTHRU_##BY##_ARGUMENT_, descr->cuda, values, starts,   \
        indices, HIPTHRU_##BY##_INFO_(info->pruning) buffer));                                \
  }

HIPTHRU_PRUNE_(HIPTHRU_PICK_(rocsparse_sprune_dense2csr_buffer_size,
                             rocsparse_dprune_dense2csr_buffer_size, , ),
               HIPTHRU_PICK_(rocsparse_sprune_dense2csr_nnz, rocsparse_dprune_dense2csr_nnz, , ),
               HIPTHRU_PICK_(rocsparse_sprune_dense2csr, rocsparse_dprune_dense2csr, , ),
               pruneDense2csr, pruneDense2csrNnz, FULL, THRESHOLD)
HIPTHRU_PRUNE_(HIPTHRU_PICK_(rocsparse_sprune_csr2csr_buffer_size,
                             rocsparse_dprune_csr2csr_buffer_size, , ),
               HIPTHRU_PICK_(rocsparse_sprune_csr2csr_nnz, rocsparse_dprune_csr2csr_nnz, , ),
               HIPTHRU_PICK_(rocsparse_sprune_csr2csr, rocsparse_dprune_csr2csr, , ), pruneCsr2csr,
               pruneCsr2csrNnz, CSR, THRESHOLD)
HIPTHRU_PRUNE_(HIPTHRU_PICK_(rocsparse_sprune_dense2csr_by_percentage_buffer_size,
                             rocsparse_dprune_dense2csr_by_percentage_buffer_size, , ),
               HIPTHRU_PICK_(rocsparse_sprune_dense2csr_nnz_by_percentage,
                             rocsparse_dprune_dense2csr_nnz_by_percentage, , ),
               HIPTHRU_PICK_(rocsparse_sprune_dense2csr_by_percentage,
                             rocsparse_dprune_dense2csr_by_percentage, , ),
               pruneDense2csrByPercentage, pruneDense2csrNnzByPercentage, FULL, PERCENTAGE)
HIPTHRU_PRUNE_(HIPTHRU_PICK_(rocsparse_sprune_csr2csr_by_percentage_buffer_size,
                             rocsparse_dprune_csr2csr_by_percentage_buffer_size, , ),
               HIPTHRU_PICK_(rocsparse_sprune_csr2csr_nnz_by_percentage,
                             rocsparse_dprune_csr2csr_nnz_by_percentage, , ),
               HIPTHRU_PICK_(rocsparse_sprune_csr2csr_by_percentage,
                             rocsparse_dprune_csr2csr_by_percentage, , ),
               pruneCsr2csrByPercentage, pruneCsr2csrNnzByPercentage, CSR, PERCENTAGE)

#undef HIPTHRU_PRUNE_
#undef HIPTHRU_PERCENTAGE_CHECK_
#undef HIPTHRU_PERCENTAGE_INFO_
#undef HIPTHRU_PERCENTAGE_ARGUMENT_
#undef HIPTHRU_PERCENTAGE_PARAMETER_
#undef HIPTHRU_THRESHOLD_CHECK_
#undef HIPTHRU_THRESHOLD_INFO_
#undef HIPTHRU_THRESHOLD_ARGUMENT_
#undef HIPTHRU_THRESHOLD_PARAMETER_
#undef HIPTHRU_CSR_CHECK_
#undef HIPTHRU_CSR_IS_EMPTY_
#undef HIPTHRU_CSR_ARGUMENTS_
#undef HIPTHRU_CSR_PARAMETERS_
#undef HIPTHRU_FULL_CHECK_
#undef HIPTHRU_FULL_IS_EMPTY_
#undef HIPTHRU_FULL_ARGUMENTS_
#undef HIPTHRU_FULL_PARAMETERS_
