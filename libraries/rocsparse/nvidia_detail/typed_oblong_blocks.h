// Products with a BSR matrix whose blocks need not be square, and its transpose. Included once for
// each element type.

// cuSPARSE multiplies by square blocks only, so others are spread into a CSR matrix first.
static inline rocsparse_status HIPTHRU_PICK_(
    hipthru_detail_ssquare_blocks, hipthru_detail_dsquare_blocks, hipthru_detail_csquare_blocks,
    hipthru_detail_zsquare_blocks)(rocsparse_handle handle, rocsparse_direction direction,
                                   rocsparse_mat_descr descr, rocsparse_int block_rows,
                                   rocsparse_int block_columns,
                                   struct hipthru_detail_sparse_matrix* a) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_blocks(
      handle, direction, block_rows < block_columns ? block_rows : block_columns, *a));
  if (block_rows == block_columns) {
    *a = hipthru_detail_sparse_as_bsr(direction, block_rows, *a);
    return rocsparse_status_success;
  }
  const struct hipthru_detail_sparse_matrix blocks = *a;
  *a = hipthru_detail_sparse_csr_with_base(
      blocks.base, blocks.rows * block_rows, blocks.columns * block_columns,
      blocks.count * block_rows * block_columns, HIPTHRU_DATA_TYPE_, NULL, NULL, NULL);
  HIPTHRU_ROCSPARSE_REQUIRE_(a->count < INT32_MAX, not_implemented);
  if (a->count == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_supply_arrays(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_term, a));
  return HIPTHRU_PICK_(rocsparse_sgebsr2csr, rocsparse_dgebsr2csr, rocsparse_cgebsr2csr,
                       rocsparse_zgebsr2csr)(
      handle, direction, (rocsparse_int)blocks.rows, (rocsparse_int)blocks.columns, descr,
      (HIPTHRU_T_*)blocks.values, (rocsparse_int*)blocks.starts, (rocsparse_int*)blocks.indices,
      block_rows, block_columns, descr, (HIPTHRU_T_*)a->values, (rocsparse_int*)a->starts,
      (rocsparse_int*)a->indices);
}

#define HIPTHRU_SQUARE_(columns)                                                                   \
  struct hipthru_detail_sparse_matrix a = hipthru_detail_rocsparse_csr(                            \
      descr, mb, columns, nnzb, HIPTHRU_DATA_TYPE_, values, starts, indices);                      \
  HIPTHRU_ROCSPARSE_TRY_(HIPTHRU_PICK_(                                                            \
      hipthru_detail_ssquare_blocks, hipthru_detail_dsquare_blocks, hipthru_detail_csquare_blocks, \
      hipthru_detail_zsquare_blocks)(handle, direction, descr, block_rows, block_columns, &a))

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsrmv, rocsparse_dgebsrmv,
                                             rocsparse_cgebsrmv, rocsparse_zgebsrmv)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const HIPTHRU_T_* alpha,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_int block_rows, rocsparse_int block_columns,
    const HIPTHRU_T_* x, const HIPTHRU_T_* beta, HIPTHRU_T_* y) {
  HIPTHRU_SQUARE_(nb);
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_vector_problem(hipthru_detail_rocsparse_operation(op), a, x, y), alpha,
      beta);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsrmm, rocsparse_dgebsrmm,
                                             rocsparse_cgebsrmm, rocsparse_zgebsrmm)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_operation op_a,
    rocsparse_operation op_b, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const HIPTHRU_T_* alpha, rocsparse_mat_descr descr,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_int block_rows, rocsparse_int block_columns, const HIPTHRU_T_* b, rocsparse_int ldb,
    const HIPTHRU_T_* beta, HIPTHRU_T_* c, rocsparse_int ldc) {
  HIPTHRU_SQUARE_(kb);
  return (rocsparse_status)hipthru_detail_sparse_multiply(
      hipthru_detail_rocsparse_context(handle), NULL,
      hipthru_detail_sparse_matrix_problem(hipthru_detail_rocsparse_operation(op_a),
                                           hipthru_detail_rocsparse_operation(op_b), a, n, b, ldb,
                                           c, ldc),
      alpha, beta);
}

#undef HIPTHRU_SQUARE_

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsr2gebsc_buffer_size,
                                             rocsparse_dgebsr2gebsc_buffer_size,
                                             rocsparse_cgebsr2gebsc_buffer_size,
                                             rocsparse_zgebsr2gebsc_buffer_size)(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_int block_rows, rocsparse_int block_columns, size_t* size) {
  hipthru_detail_ignore(0, mb, nb, nnzb, values, starts, indices, block_rows, block_columns);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsr2gebsc, rocsparse_dgebsr2gebsc,
                                             rocsparse_cgebsr2gebsc, rocsparse_zgebsr2gebsc)(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const HIPTHRU_T_* values, const rocsparse_int* starts, const rocsparse_int* indices,
    rocsparse_int block_rows, rocsparse_int block_columns, HIPTHRU_T_* bsc_values,
    rocsparse_int* bsc_indices, rocsparse_int* bsc_starts, rocsparse_action action,
    rocsparse_index_base base, void* buffer) {
  const struct hipthru_detail_sparse_matrix a = hipthru_detail_sparse_csr_with_base(
      base, mb, nb, nnzb, HIPTHRU_DATA_TYPE_, values, starts, indices);
  int size = 0;
  if (action != rocsparse_action_numeric || nnzb == 0)
    return (rocsparse_status)hipthru_detail_sparse_transpose(
        hipthru_detail_rocsparse_context(handle), a, action, NULL, bsc_starts, bsc_indices);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_blocks(
      handle, 0, block_rows < block_columns ? block_rows : block_columns, a));
  HIPTHRU_ROCSPARSE_REQUIRE_(bsc_values && bsc_indices && bsc_starts, invalid_pointer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gebsr2gebsc_bufferSize)(
      handle->context.cuda, mb, nb, nnzb, HIPTHRU_CUDA_ARRAY_(values), starts, indices, block_rows,
      block_columns, &size)));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_scratch(
      hipthru_detail_rocsparse_context(handle), hipthru_detail_sparse_work, (size_t)size, &buffer));
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gebsr2gebsc)(
      handle->context.cuda, mb, nb, nnzb, HIPTHRU_CUDA_ARRAY_(values), starts, indices, block_rows,
      block_columns, HIPTHRU_CUDA_ARRAY_(bsc_values), bsc_indices, bsc_starts,
      CUSPARSE_ACTION_NUMERIC, (cusparseIndexBase_t)base, buffer));
}
