// The queries that give a buffer's size as a size_t on AMD, and as an int in cuSPARSE. Included
// once for each element type.
//
// cusparse.h declares size_t forms of all of them, but the library does not export those.

// A function's body. `query` is a call that writes to `narrow`, which is then copied to `*size`.
#define HIPTHRU_WIDEN_SIZE_(query)                               \
  int narrow = 0;                                                \
  if (!size) return CUSPARSE_STATUS_INVALID_VALUE;               \
  const hipsparseStatus_t status = query;                        \
  if (status != CUSPARSE_STATUS_SUCCESS) return status;          \
  if (narrow < 0) return CUSPARSE_STATUS_INSUFFICIENT_RESOURCES; \
  *size = (size_t)narrow;                                        \
  return status

// The int forms are ours too, since cuSPARSE's refuse an empty matrix.
#define HIPTHRU_FACTORISATION_(narrow_name, wide_name, cuda_name)                              \
  static inline hipsparseStatus_t narrow_name(                                                 \
      hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, HIPTHRU_T_* values, \
      const int* starts, const int* indices, struct cuda_name##Info* info, int* size) {        \
    if (!handle || m != 0 || !size)                                                            \
      return HIPTHRU_CUSPARSE_(cuda_name##_bufferSize)(                                        \
          HIPTHRU_HANDLE_(handle), m, nnz, HIPTHRU_DESCR_(descr), HIPTHRU_CUDA_ARRAY_(values), \
          starts, indices, info, size);                                                        \
    *size = HIPTHRU_UNUSED_BUFFER_SIZE_;                                                       \
    return CUSPARSE_STATUS_SUCCESS;                                                            \
  }                                                                                            \
  static inline hipsparseStatus_t wide_name(                                                   \
      hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, HIPTHRU_T_* values, \
      const int* starts, const int* indices, struct cuda_name##Info* info, size_t* size) {     \
    HIPTHRU_WIDEN_SIZE_(                                                                       \
        narrow_name(handle, m, nnz, descr, values, starts, indices, info, &narrow));           \
  }
HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(hipsparseScsrilu02_bufferSize, hipsparseDcsrilu02_bufferSize,
                                     hipsparseCcsrilu02_bufferSize, hipsparseZcsrilu02_bufferSize),
                       HIPTHRU_PICK_(hipsparseScsrilu02_bufferSizeExt,
                                     hipsparseDcsrilu02_bufferSizeExt,
                                     hipsparseCcsrilu02_bufferSizeExt,
                                     hipsparseZcsrilu02_bufferSizeExt),
                       csrilu02)
HIPTHRU_FACTORISATION_(HIPTHRU_PICK_(hipsparseScsric02_bufferSize, hipsparseDcsric02_bufferSize,
                                     hipsparseCcsric02_bufferSize, hipsparseZcsric02_bufferSize),
                       HIPTHRU_PICK_(hipsparseScsric02_bufferSizeExt,
                                     hipsparseDcsric02_bufferSizeExt,
                                     hipsparseCcsric02_bufferSizeExt,
                                     hipsparseZcsric02_bufferSizeExt),
                       csric02)
#undef HIPTHRU_FACTORISATION_

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseSbsrsv2_bufferSizeExt, hipsparseDbsrsv2_bufferSizeExt, hipsparseCbsrsv2_bufferSizeExt,
    hipsparseZbsrsv2_bufferSizeExt)(hipsparseHandle_t handle, hipsparseDirection_t direction,
                                    hipsparseOperation_t op, int mb, int nnzb,
                                    hipsparseMatDescr_t descr, HIPTHRU_T_* values,
                                    const int* starts, const int* indices, int block,
                                    struct bsrsv2Info* info, size_t* size) {
  HIPTHRU_WIDEN_SIZE_(HIPTHRU_CUSPARSE_(bsrsv2_bufferSize)(
      HIPTHRU_HANDLE_(handle), direction, op, mb, nnzb, HIPTHRU_DESCR_(descr),
      HIPTHRU_CUDA_ARRAY_(values), starts, indices, block, info, &narrow));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(
    hipsparseScsr2gebsr_bufferSize, hipsparseDcsr2gebsr_bufferSize, hipsparseCcsr2gebsr_bufferSize,
    hipsparseZcsr2gebsr_bufferSize)(hipsparseHandle_t handle, hipsparseDirection_t direction, int m,
                                    int n, hipsparseMatDescr_t descr, const HIPTHRU_T_* values,
                                    const int* starts, const int* indices, int block_rows,
                                    int block_columns, size_t* size) {
  HIPTHRU_WIDEN_SIZE_(HIPTHRU_CUSPARSE_(csr2gebsr_bufferSize)(
      HIPTHRU_HANDLE_(handle), direction, m, n, HIPTHRU_DESCR_(descr), HIPTHRU_CUDA_ARRAY_(values),
      starts, indices, block_rows, block_columns, &narrow));
}

static inline hipsparseStatus_t HIPTHRU_PICK_(hipsparseSgebsr2gebsc_bufferSize,
                                              hipsparseDgebsr2gebsc_bufferSize,
                                              hipsparseCgebsr2gebsc_bufferSize,
                                              hipsparseZgebsr2gebsc_bufferSize)(
    hipsparseHandle_t handle, int mb, int nb, int nnzb, const HIPTHRU_T_* values, const int* starts,
    const int* indices, int block_rows, int block_columns, size_t* size) {
  HIPTHRU_WIDEN_SIZE_(HIPTHRU_CUSPARSE_(gebsr2gebsc_bufferSize)(
      HIPTHRU_HANDLE_(handle), mb, nb, nnzb, HIPTHRU_CUDA_ARRAY_(values), starts, indices,
      block_rows, block_columns, &narrow));
}

#undef HIPTHRU_WIDEN_SIZE_
