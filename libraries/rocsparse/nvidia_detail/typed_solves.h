// Triangular solves. Included once for each element type.

#define HIPTHRU_A_ \
  hipthru_detail_rocsparse_csr(descr, m, m, nnz, HIPTHRU_DATA_TYPE_, values, starts, indices)

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_scsrsv_buffer_size, rocsparse_dcsrsv_buffer_size, rocsparse_ccsrsv_buffer_size,
    rocsparse_zcsrsv_buffer_size)(rocsparse_handle handle, rocsparse_operation op, rocsparse_int m,
                                  rocsparse_int nnz, rocsparse_mat_descr descr,
                                  const HIPTHRU_T_* values, const rocsparse_int* starts,
                                  const rocsparse_int* indices, rocsparse_mat_info info,
                                  size_t* size) {
  hipthru_detail_ignore(0, op, m, nnz, descr, values, starts, indices, info);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrsv_analysis, rocsparse_dcsrsv_analysis,
                                             rocsparse_ccsrsv_analysis, rocsparse_zcsrsv_analysis)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int nnz,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
    rocsparse_solve_policy policy, void* buffer) {
  hipthru_detail_ignore(0, reuse, policy, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(descr));
  return (rocsparse_status)hipthru_detail_sparse_analyse_solve(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), HIPTHRU_A_, NULL,
                                           NULL));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrsv_solve, rocsparse_dcsrsv_solve,
                                             rocsparse_ccsrsv_solve, rocsparse_zcsrsv_solve)(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_int m, rocsparse_int nnz,
    const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_mat_info info,
    const HIPTHRU_T_* x, HIPTHRU_T_* y, rocsparse_solve_policy policy, void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  return (rocsparse_status)hipthru_detail_sparse_solve(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsv),
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), HIPTHRU_A_, x,
                                           y),
      alpha);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrsm_buffer_size,
                                             rocsparse_dcsrsm_buffer_size,
                                             rocsparse_ccsrsm_buffer_size,
                                             rocsparse_zcsrsm_buffer_size)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    const HIPTHRU_T_* b, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy,
    size_t* size) {
  hipthru_detail_ignore(0, op_a, op_b, m, nrhs, nnz, alpha, descr, values, starts, indices, b, ldb,
                        info, policy);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrsm_analysis, rocsparse_dcsrsm_analysis,
                                             rocsparse_ccsrsm_analysis, rocsparse_zcsrsm_analysis)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    const HIPTHRU_T_* b, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy reuse, rocsparse_solve_policy policy, void* buffer) {
  hipthru_detail_ignore(0, alpha, reuse, policy, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(descr));
  return (rocsparse_status)hipthru_detail_sparse_analyse_solve(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsm),
      hipthru_detail_sparse_in_place_problem(hipthru_detail_rocsparse_operation(op_a),
                                             hipthru_detail_rocsparse_operation(op_b), HIPTHRU_A_,
                                             nrhs, b, ldb));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsrsm_solve, rocsparse_dcsrsm_solve,
                                             rocsparse_ccsrsm_solve, rocsparse_zcsrsm_solve)(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    HIPTHRU_T_* b, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy,
    void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  return (rocsparse_status)hipthru_detail_sparse_solve_in_place(
      hipthru_detail_rocsparse_context(handle), HIPTHRU_INFO_(info, csrsm),
      hipthru_detail_rocsparse_operation(op_a), hipthru_detail_rocsparse_operation(op_b), alpha,
      HIPTHRU_A_, nrhs, b, ldb);
}

// In the BSR solves, `m` and `nnz` count blocks.
#define HIPTHRU_BEGIN_BLOCK_SOLVE_(solver, op)                                                     \
  HIPTHRU_ROCSPARSE_TRY_(                                                                          \
      hipthru_detail_rocsparse_check_blocks(handle, direction, block, HIPTHRU_A_));                \
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_sorted(descr));                            \
  HIPTHRU_ROCSPARSE_REQUIRE_(info, invalid_pointer);                                               \
  struct hipthru_detail_rocsparse_analysis* analysis =                                             \
      hipthru_detail_rocsparse_block_analysis(&info->solver, op, descr);                           \
  const cusparseOperation_t cuda_op =                                                              \
      hipthru_detail_sparse_operation(hipthru_detail_rocsparse_operation(op), HIPTHRU_DATA_TYPE_); \
  const cusparseDirection_t cuda_direction = (cusparseDirection_t)direction

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_sbsrsv_buffer_size, rocsparse_dbsrsv_buffer_size, rocsparse_cbsrsv_buffer_size,
    rocsparse_zbsrsv_buffer_size)(rocsparse_handle handle, rocsparse_direction direction,
                                  rocsparse_operation op, rocsparse_int m, rocsparse_int nnz,
                                  rocsparse_mat_descr descr, const HIPTHRU_T_* values,
                                  const rocsparse_int* starts, const rocsparse_int* indices,
                                  rocsparse_int block, rocsparse_mat_info info, size_t* size) {
  hipthru_detail_ignore(0, direction, op, m, nnz, descr, values, starts, indices, block, info);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrsv_analysis, rocsparse_dbsrsv_analysis,
                                             rocsparse_cbsrsv_analysis, rocsparse_zbsrsv_analysis)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op, rocsparse_int m,
    rocsparse_int nnz, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_int block,
    rocsparse_mat_info info, rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
    void* buffer) {
  struct bsrsv2Info* record = NULL;
  int size = 0;
  hipthru_detail_ignore(0, reuse, policy, buffer);
  HIPTHRU_BEGIN_BLOCK_SOLVE_(bsrsv, op);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_begin_bsrsv(analysis, &record));
  if (m == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsv2_bufferSize)(
      handle->context.cuda, cuda_direction, cuda_op, m, nnz, descr->cuda,
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, block, record, &size)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_give_buffer(analysis, size));
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsv2_analysis)(
      handle->context.cuda, cuda_direction, cuda_op, m, nnz, descr->cuda,
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, block, record, CUSPARSE_SOLVE_POLICY_USE_LEVEL,
      analysis->buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrsv_solve, rocsparse_dbsrsv_solve,
                                             rocsparse_cbsrsv_solve, rocsparse_zbsrsv_solve)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op, rocsparse_int m,
    rocsparse_int nnz, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_int block,
    rocsparse_mat_info info, const HIPTHRU_T_* x, HIPTHRU_T_* y, rocsparse_solve_policy policy,
    void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  HIPTHRU_BEGIN_BLOCK_SOLVE_(bsrsv, op);
  if (m == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(analysis->buffer && alpha && x && y, invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsv2_solve)(
      handle->context.cuda, cuda_direction, cuda_op, m, nnz, HIPTHRU_CUDA_ARRAY_(alpha),
      descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts, indices, block,
      (struct bsrsv2Info*)analysis->record, HIPTHRU_CUDA_ARRAY_(x), HIPTHRU_CUDA_ARRAY_(y),
      CUSPARSE_SOLVE_POLICY_USE_LEVEL, analysis->buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(
    rocsparse_sbsrsm_buffer_size, rocsparse_dbsrsm_buffer_size, rocsparse_cbsrsm_buffer_size,
    rocsparse_zbsrsm_buffer_size)(rocsparse_handle handle, rocsparse_direction direction,
                                  rocsparse_operation op_a, rocsparse_operation op_x,
                                  rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
                                  rocsparse_mat_descr descr, const HIPTHRU_T_* values,
                                  const rocsparse_int* starts, const rocsparse_int* indices,
                                  rocsparse_int block, rocsparse_mat_info info, size_t* size) {
  hipthru_detail_ignore(0, direction, op_a, op_x, m, nrhs, nnz, descr, values, starts, indices,
                        block, info);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrsm_analysis, rocsparse_dbsrsm_analysis,
                                             rocsparse_cbsrsm_analysis, rocsparse_zbsrsm_analysis)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op_a,
    rocsparse_operation op_x, rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_int block, rocsparse_mat_info info,
    rocsparse_analysis_policy reuse, rocsparse_solve_policy policy, void* buffer) {
  struct bsrsm2Info* record = NULL;
  int size = 0;
  hipthru_detail_ignore(0, reuse, policy, buffer);
  HIPTHRU_BEGIN_BLOCK_SOLVE_(bsrsm, op_a);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_begin_bsrsm(analysis, &record));
  if (m == 0 || nrhs == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsm2_bufferSize)(
      handle->context.cuda, cuda_direction, cuda_op, hipthru_detail_rocsparse_operation(op_x), m,
      nrhs, nnz, descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts, indices, block, record, &size)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_give_buffer(analysis, size));
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsm2_analysis)(
      handle->context.cuda, cuda_direction, cuda_op, hipthru_detail_rocsparse_operation(op_x), m,
      nrhs, nnz, descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts, indices, block, record,
      CUSPARSE_SOLVE_POLICY_USE_LEVEL, analysis->buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsrsm_solve, rocsparse_dbsrsm_solve,
                                             rocsparse_cbsrsm_solve, rocsparse_zbsrsm_solve)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op_a,
    rocsparse_operation op_x, rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
    const HIPTHRU_T_* alpha, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_int block,
    rocsparse_mat_info info, const HIPTHRU_T_* b, rocsparse_int ldb, HIPTHRU_T_* x,
    rocsparse_int ldx, rocsparse_solve_policy policy, void* buffer) {
  hipthru_detail_ignore(0, policy, buffer);
  HIPTHRU_BEGIN_BLOCK_SOLVE_(bsrsm, op_a);
  if (m == 0 || nrhs == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(analysis->buffer && alpha && b && x, invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(bsrsm2_solve)(
      handle->context.cuda, cuda_direction, cuda_op, hipthru_detail_rocsparse_operation(op_x), m,
      nrhs, nnz, HIPTHRU_CUDA_ARRAY_(alpha), descr->cuda, HIPTHRU_CUDA_ARRAY_(values), starts,
      indices, block, (struct bsrsm2Info*)analysis->record, HIPTHRU_CUDA_ARRAY_(b), ldb,
      HIPTHRU_CUDA_ARRAY_(x), ldx, CUSPARSE_SOLVE_POLICY_USE_LEVEL, analysis->buffer));
}

#undef HIPTHRU_BEGIN_BLOCK_SOLVE_
#undef HIPTHRU_A_
