// Tridiagonal and pentadiagonal solves. Included once for each element type.

#define HIPTHRU_TRIDIAGONAL_(buffer_size, solve, cuda_name)                                        \
  static inline rocsparse_status buffer_size(                                                      \
      rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const HIPTHRU_T_* dl,             \
      const HIPTHRU_T_* d, const HIPTHRU_T_* du, const HIPTHRU_T_* b, rocsparse_int ldb,           \
      size_t* size) {                                                                              \
    HIPTHRU_ROCSPARSE_TRY_(                                                                        \
        hipthru_detail_rocsparse_check(handle, 1, m > 1 && n >= 0 && ldb >= m, size != NULL));     \
    if (n == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);                       \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_name##_bufferSizeExt)(           \
        handle->context.cuda, m, n, HIPTHRU_CUDA_ARRAY_(dl), HIPTHRU_CUDA_ARRAY_(d),               \
        HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(b), ldb, size));                              \
  }                                                                                                \
  static inline rocsparse_status solve(                                                            \
      rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const HIPTHRU_T_* dl,             \
      const HIPTHRU_T_* d, const HIPTHRU_T_* du, HIPTHRU_T_* b, rocsparse_int ldb, void* buffer) { \
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(                                         \
        handle, 1, m > 1 && n >= 0 && ldb >= m, n == 0 || (dl && d && du && b && buffer)));        \
    if (n == 0) return rocsparse_status_success;                                                   \
    return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(cuda_name)(                           \
        handle->context.cuda, m, n, HIPTHRU_CUDA_ARRAY_(dl), HIPTHRU_CUDA_ARRAY_(d),               \
        HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(b), ldb, buffer));                            \
  }
HIPTHRU_TRIDIAGONAL_(HIPTHRU_PICK_(rocsparse_sgtsv_buffer_size, rocsparse_dgtsv_buffer_size,
                                   rocsparse_cgtsv_buffer_size, rocsparse_zgtsv_buffer_size),
                     HIPTHRU_PICK_(rocsparse_sgtsv, rocsparse_dgtsv, rocsparse_cgtsv,
                                   rocsparse_zgtsv),
                     gtsv2)
HIPTHRU_TRIDIAGONAL_(HIPTHRU_PICK_(rocsparse_sgtsv_no_pivot_buffer_size,
                                   rocsparse_dgtsv_no_pivot_buffer_size,
                                   rocsparse_cgtsv_no_pivot_buffer_size,
                                   rocsparse_zgtsv_no_pivot_buffer_size),
                     HIPTHRU_PICK_(rocsparse_sgtsv_no_pivot, rocsparse_dgtsv_no_pivot,
                                   rocsparse_cgtsv_no_pivot, rocsparse_zgtsv_no_pivot),
                     gtsv2_nopivot)
#undef HIPTHRU_TRIDIAGONAL_

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgtsv_no_pivot_strided_batch_buffer_size,
                                             rocsparse_dgtsv_no_pivot_strided_batch_buffer_size,
                                             rocsparse_cgtsv_no_pivot_strided_batch_buffer_size,
                                             rocsparse_zgtsv_no_pivot_strided_batch_buffer_size)(
    rocsparse_handle handle, rocsparse_int m, const HIPTHRU_T_* dl, const HIPTHRU_T_* d,
    const HIPTHRU_T_* du, const HIPTHRU_T_* x, rocsparse_int systems, rocsparse_int stride,
    size_t* size) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, 1, m > 1 && systems >= 0 && stride >= m, size != NULL));
  if (systems == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gtsv2StridedBatch_bufferSizeExt)(
      handle->context.cuda, m, HIPTHRU_CUDA_ARRAY_(dl), HIPTHRU_CUDA_ARRAY_(d),
      HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(x), systems, stride, size));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgtsv_no_pivot_strided_batch,
                                             rocsparse_dgtsv_no_pivot_strided_batch,
                                             rocsparse_cgtsv_no_pivot_strided_batch,
                                             rocsparse_zgtsv_no_pivot_strided_batch)(
    rocsparse_handle handle, rocsparse_int m, const HIPTHRU_T_* dl, const HIPTHRU_T_* d,
    const HIPTHRU_T_* du, HIPTHRU_T_* x, rocsparse_int systems, rocsparse_int stride,
    void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, 1, m > 1 && systems >= 0 && stride >= m,
                                     systems == 0 || (dl && d && du && x && buffer)));
  if (systems == 0) return rocsparse_status_success;
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gtsv2StridedBatch)(
      handle->context.cuda, m, HIPTHRU_CUDA_ARRAY_(dl), HIPTHRU_CUDA_ARRAY_(d),
      HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(x), systems, stride, buffer));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgtsv_interleaved_batch_buffer_size,
                                             rocsparse_dgtsv_interleaved_batch_buffer_size,
                                             rocsparse_cgtsv_interleaved_batch_buffer_size,
                                             rocsparse_zgtsv_interleaved_batch_buffer_size)(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algorithm, rocsparse_int m,
    const HIPTHRU_T_* dl, const HIPTHRU_T_* d, const HIPTHRU_T_* du, const HIPTHRU_T_* x,
    rocsparse_int systems, rocsparse_int stride, size_t* size) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)algorithm <= rocsparse_gtsv_interleaved_alg_qr,
      m >= 0 && systems >= 0 && stride >= systems, size != NULL));
  if (m == 0 || systems == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gtsvInterleavedBatch_bufferSizeExt)(
      handle->context.cuda, hipthru_detail_tridiagonal_algorithm(algorithm), m,
      HIPTHRU_CUDA_ARRAY_(dl), HIPTHRU_CUDA_ARRAY_(d), HIPTHRU_CUDA_ARRAY_(du),
      HIPTHRU_CUDA_ARRAY_(x), systems, size));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgtsv_interleaved_batch,
                                             rocsparse_dgtsv_interleaved_batch,
                                             rocsparse_cgtsv_interleaved_batch,
                                             rocsparse_zgtsv_interleaved_batch)(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algorithm, rocsparse_int m,
    HIPTHRU_T_* dl, HIPTHRU_T_* d, HIPTHRU_T_* du, HIPTHRU_T_* x, rocsparse_int systems,
    rocsparse_int stride, void* buffer) {
  struct hipthru_detail_interleaved batch = {m, systems,   stride,
                                             4, sizeof *x, {dl, d, du, x, NULL, NULL}};
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_check_interleaved(handle, &batch));
  if (m == 0 || systems == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_pack_interleaved(handle, &batch));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gtsvInterleavedBatch)(
      handle->context.cuda, hipthru_detail_tridiagonal_algorithm(algorithm), m,
      HIPTHRU_CUDA_ARRAY_(batch.arrays[0]), HIPTHRU_CUDA_ARRAY_(batch.arrays[1]),
      HIPTHRU_CUDA_ARRAY_(batch.arrays[2]), HIPTHRU_CUDA_ARRAY_(batch.arrays[3]), systems,
      buffer)));
  return hipthru_detail_unpack_solution(handle, &batch, x);
}

// Both libraries have only QR for this, which is cuSPARSE's algorithm 0.
static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgpsv_interleaved_batch_buffer_size,
                                             rocsparse_dgpsv_interleaved_batch_buffer_size,
                                             rocsparse_cgpsv_interleaved_batch_buffer_size,
                                             rocsparse_zgpsv_interleaved_batch_buffer_size)(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algorithm, rocsparse_int m,
    const HIPTHRU_T_* ds, const HIPTHRU_T_* dl, const HIPTHRU_T_* d, const HIPTHRU_T_* du,
    const HIPTHRU_T_* dw, const HIPTHRU_T_* x, rocsparse_int systems, rocsparse_int stride,
    size_t* size) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, (unsigned int)algorithm <= rocsparse_gpsv_interleaved_alg_qr,
      m >= 0 && systems >= 0 && stride >= systems, size != NULL));
  if (m == 0 || systems == 0) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  return hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gpsvInterleavedBatch_bufferSizeExt)(
      handle->context.cuda, 0, m, HIPTHRU_CUDA_ARRAY_(ds), HIPTHRU_CUDA_ARRAY_(dl),
      HIPTHRU_CUDA_ARRAY_(d), HIPTHRU_CUDA_ARRAY_(du), HIPTHRU_CUDA_ARRAY_(dw),
      HIPTHRU_CUDA_ARRAY_(x), systems, size));
}

static inline rocsparse_status HIPTHRU_PICK_(rocsparse_sgpsv_interleaved_batch,
                                             rocsparse_dgpsv_interleaved_batch,
                                             rocsparse_cgpsv_interleaved_batch,
                                             rocsparse_zgpsv_interleaved_batch)(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algorithm, rocsparse_int m,
    HIPTHRU_T_* ds, HIPTHRU_T_* dl, HIPTHRU_T_* d, HIPTHRU_T_* du, HIPTHRU_T_* dw, HIPTHRU_T_* x,
    rocsparse_int systems, rocsparse_int stride, void* buffer) {
  struct hipthru_detail_interleaved batch = {m, systems,   stride,
                                             6, sizeof *x, {ds, dl, d, du, dw, x}};
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_check_interleaved(handle, &batch));
  HIPTHRU_ROCSPARSE_REQUIRE_((unsigned int)algorithm <= rocsparse_gpsv_interleaved_alg_qr,
                             invalid_value);
  if (m == 0 || systems == 0) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_pack_interleaved(handle, &batch));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_status(HIPTHRU_CUSPARSE_(gpsvInterleavedBatch)(
      handle->context.cuda, 0, m, HIPTHRU_CUDA_ARRAY_(batch.arrays[0]),
      HIPTHRU_CUDA_ARRAY_(batch.arrays[1]), HIPTHRU_CUDA_ARRAY_(batch.arrays[2]),
      HIPTHRU_CUDA_ARRAY_(batch.arrays[3]), HIPTHRU_CUDA_ARRAY_(batch.arrays[4]),
      HIPTHRU_CUDA_ARRAY_(batch.arrays[5]), systems, buffer)));
  return hipthru_detail_unpack_solution(handle, &batch, x);
}
