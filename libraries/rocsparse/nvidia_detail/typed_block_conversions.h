// Conversions to and from BSR, with square or oblong blocks. Included once for each element type.
//
// A matrix whose array of indices is null has no entries, as on AMD.

#define HIPTHRU_CHECK_(rows, columns, pointers)          \
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check( \
      handle, (unsigned int)direction <= 1, (rows) >= 0 && (columns) >= 0, (pointers)))

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2bsr, rocsparse_dcsr2bsr,
                                             rocsparse_ccsr2bsr, rocsparse_zcsr2bsr)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr csr_descr, const HIPTHRU_T_* csr_values, const rocsparse_int* csr_starts,
    const rocsparse_int* csr_indices, rocsparse_int block, rocsparse_mat_descr bsr_descr,
    HIPTHRU_T_* bsr_values, rocsparse_int* bsr_starts, rocsparse_int* bsr_indices) {
  HIPTHRU_CHECK_(m, n, csr_descr && bsr_descr);
  if (m == 0 || n == 0 || !csr_indices) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(csr_values && csr_starts && bsr_values && bsr_starts && bsr_indices,
                             invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(csr2bsr)(
      handle->context.cuda, (cusparseDirection_t)direction, m, n, csr_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(csr_values), csr_starts, csr_indices, block, bsr_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(bsr_values), bsr_starts, bsr_indices));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2gebsr_buffer_size,
                                             rocsparse_dcsr2gebsr_buffer_size,
                                             rocsparse_ccsr2gebsr_buffer_size,
                                             rocsparse_zcsr2gebsr_buffer_size)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr descr, const HIPTHRU_T_* values, const rocsparse_int* starts,
    const rocsparse_int* indices, rocsparse_int block_rows, rocsparse_int block_columns,
    size_t* size) {
  int narrow = 0;
  HIPTHRU_CHECK_(m, n, descr && size);
  if (m == 0 || n == 0 || !indices) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(csr2gebsr_bufferSize)(
      handle->context.cuda, (cusparseDirection_t)direction, m, n, descr->cuda,
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, block_rows, block_columns, &narrow)));
  *size = (size_t)narrow;
  return rocsparse_status_success;
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_scsr2gebsr, rocsparse_dcsr2gebsr,
                                             rocsparse_ccsr2gebsr, rocsparse_zcsr2gebsr)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int m, rocsparse_int n,
    rocsparse_mat_descr csr_descr, const HIPTHRU_T_* csr_values, const rocsparse_int* csr_starts,
    const rocsparse_int* csr_indices, rocsparse_mat_descr bsr_descr, HIPTHRU_T_* bsr_values,
    rocsparse_int* bsr_starts, rocsparse_int* bsr_indices, rocsparse_int block_rows,
    rocsparse_int block_columns, void* buffer) {
  HIPTHRU_CHECK_(m, n, csr_descr && bsr_descr);
  if (m == 0 || n == 0 || !csr_indices) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(csr_values && csr_starts && bsr_values && bsr_starts && bsr_indices,
                             invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(csr2gebsr)(
      handle->context.cuda, (cusparseDirection_t)direction, m, n, csr_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(csr_values), csr_starts, csr_indices, bsr_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(bsr_values), bsr_starts, bsr_indices, block_rows, block_columns, buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsr2csr, rocsparse_dgebsr2csr,
                                             rocsparse_cgebsr2csr, rocsparse_zgebsr2csr)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int mb, rocsparse_int nb,
    rocsparse_mat_descr bsr_descr, const HIPTHRU_T_* bsr_values, const rocsparse_int* bsr_starts,
    const rocsparse_int* bsr_indices, rocsparse_int block_rows, rocsparse_int block_columns,
    rocsparse_mat_descr csr_descr, HIPTHRU_T_* csr_values, rocsparse_int* csr_starts,
    rocsparse_int* csr_indices) {
  HIPTHRU_CHECK_(mb, nb, bsr_descr && csr_descr && (mb == 0 || csr_starts));
  HIPTHRU_ROCSPARSE_REQUIRE_(block_rows > 0 && block_columns > 0, invalid_size);
  if (mb == 0) return rocsparse_status_success;
  if (nb == 0 || !bsr_indices)
    return (rocsparse_status)hipthru_detail_sparse_fill(hipthru_detail_rocsparse_context(handle),
                                                        csr_starts, (int64_t)mb * block_rows + 1,
                                                        rocsparse_get_mat_index_base(csr_descr));
  HIPTHRU_ROCSPARSE_REQUIRE_(bsr_values && bsr_starts && csr_values && csr_indices,
                             invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gebsr2csr)(
      handle->context.cuda, (cusparseDirection_t)direction, mb, nb, bsr_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(bsr_values), bsr_starts, bsr_indices, block_rows, block_columns,
      csr_descr->cuda, HIPTHRU_CUDA_ARRAY_(csr_values), csr_starts, csr_indices));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sbsr2csr, rocsparse_dbsr2csr,
                                             rocsparse_cbsr2csr, rocsparse_zbsr2csr)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int mb, rocsparse_int nb,
    rocsparse_mat_descr bsr_descr, const HIPTHRU_T_* bsr_values, const rocsparse_int* bsr_starts,
    const rocsparse_int* bsr_indices, rocsparse_int block, rocsparse_mat_descr csr_descr,
    HIPTHRU_T_* csr_values, rocsparse_int* csr_starts, rocsparse_int* csr_indices) {
  return HIPTHRU_PICK_(rocsparse_sgebsr2csr, rocsparse_dgebsr2csr, rocsparse_cgebsr2csr,
                       rocsparse_zgebsr2csr)(handle, direction, mb, nb, bsr_descr, bsr_values,
                                             bsr_starts, bsr_indices, block, block, csr_descr,
                                             csr_values, csr_starts, csr_indices);
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsr2gebsr_buffer_size,
                                             rocsparse_dgebsr2gebsr_buffer_size,
                                             rocsparse_cgebsr2gebsr_buffer_size,
                                             rocsparse_zgebsr2gebsr_buffer_size)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_mat_descr descr, const HIPTHRU_T_* values,
    const rocsparse_int* starts, const rocsparse_int* indices, rocsparse_int a_block_rows,
    rocsparse_int a_block_columns, rocsparse_int c_block_rows, rocsparse_int c_block_columns,
    size_t* size) {
  int narrow = 0;
  HIPTHRU_CHECK_(mb, nb, descr && size);
  if (nnzb == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gebsr2gebsr_bufferSize)(
      handle->context.cuda, (cusparseDirection_t)direction, mb, nb, nnzb, descr->cuda,
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, a_block_rows, a_block_columns, c_block_rows,
      c_block_columns, &narrow)));
  *size = (size_t)narrow;
  return rocsparse_status_success;
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgebsr2gebsr, rocsparse_dgebsr2gebsr,
                                             rocsparse_cgebsr2gebsr, rocsparse_zgebsr2gebsr)(
    rocsparse_handle handle, rocsparse_direction direction, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_mat_descr a_descr, const HIPTHRU_T_* a_values,
    const rocsparse_int* a_starts, const rocsparse_int* a_indices, rocsparse_int a_block_rows,
    rocsparse_int a_block_columns, rocsparse_mat_descr c_descr, HIPTHRU_T_* c_values,
    rocsparse_int* c_starts, rocsparse_int* c_indices, rocsparse_int c_block_rows,
    rocsparse_int c_block_columns, void* buffer) {
  HIPTHRU_CHECK_(mb, nb, a_descr && c_descr);
  if (nnzb == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(a_values && a_starts && a_indices && c_values && c_starts && c_indices,
                             invalid_pointer);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gebsr2gebsr)(
      handle->context.cuda, (cusparseDirection_t)direction, mb, nb, nnzb, a_descr->cuda,
      HIPTHRU_CUDA_ARRAY_(a_values), a_starts, a_indices, a_block_rows, a_block_columns,
      c_descr->cuda, HIPTHRU_CUDA_ARRAY_(c_values), c_starts, c_indices, c_block_rows,
      c_block_columns, buffer));
}

#undef HIPTHRU_CHECK_
