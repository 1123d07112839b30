// clang-format off
// The parameters of each family of BLAS routines after the handle, with AMD's rules for them.
//
// blas_parameters.h explains F and the kinds. T is the key of the element type, and R that of the
// routine's second type, such as the real scalar of a Hermitian update.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_SIGNATURES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_SIGNATURES_H_

#define HIPTHRU_BLAS_OP_(F, name) F(ENUM_, operation, name)
#define HIPTHRU_BLAS_UPLO_(F) F(ENUM_, fill, uplo)
#define HIPTHRU_BLAS_TRIANGLE_(F) \
  HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_OP_(F, trans) F(ENUM_, diagonal, diag)
#define HIPTHRU_BLAS_M_(F) F(INT_, m, EXTENT_)
#define HIPTHRU_BLAS_N_(F) F(INT_, n, EXTENT_)
#define HIPTHRU_BLAS_LENGTH_(F) F(INT_, n, LENGTH_)
#define HIPTHRU_BLAS_SCALAR_(F, T, name) F(SCALAR_, T, CUDA_##T, name)
#define HIPTHRU_BLAS_PACKED_(F, use, T, name) F(DATA_, use, T, CUDA_##T, name) F(STRIDE_, name)
#define HIPTHRU_BLAS_VECTOR_(F, use, T, name, rule) \
  F(DATA_, use, T, CUDA_##T, name) F(INT_, inc##name, rule) F(STRIDE_, name)
#define HIPTHRU_BLAS_MATRIX_(F, use, T, name, ld, least) \
  F(DATA_, use, T, CUDA_##T, name) F(LD_, ld, least) F(STRIDE_, name)
#define HIPTHRU_BLAS_END_(F) F(COUNT_, )
#define HIPTHRU_BLAS_RESULT_(F, T) F(COUNT_, ) F(RESULT_, T, CUDA_##T)

// Level 1. Any increment is allowed, but some routines do nothing unless it is positive.
#define HIPTHRU_BLAS_PAIR_(F, x_use, y_use, T) \
  HIPTHRU_BLAS_VECTOR_(F, x_use, T, x, ANY_) HIPTHRU_BLAS_VECTOR_(F, y_use, T, y, ANY_)
#define HIPTHRU_BLAS_SCAL_(F, T, R) HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_SCALAR_(F, R, alpha) \
  HIPTHRU_BLAS_VECTOR_(F, OUT_, T, x, LENGTH_) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_COPY_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_PAIR_(F, IN_, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_SWAP_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_PAIR_(F, OUT_, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_AXPY_(F, T, R) HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_SCALAR_(F, T, alpha) \
  HIPTHRU_BLAS_PAIR_(F, IN_, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_DOT_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_PAIR_(F, IN_, IN_, T) HIPTHRU_BLAS_RESULT_(F, T)
#define HIPTHRU_BLAS_NORM_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_VECTOR_(F, IN_, T, x, LENGTH_) HIPTHRU_BLAS_RESULT_(F, R)
#define HIPTHRU_BLAS_ROTATE_(F, T, Cosine, Sine) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_PAIR_(F, OUT_, OUT_, T) \
  HIPTHRU_BLAS_SCALAR_(F, Cosine, cosine) HIPTHRU_BLAS_SCALAR_(F, Sine, sine) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_ROT_(F, T, R) HIPTHRU_BLAS_ROTATE_(F, T, R, T)
#define HIPTHRU_BLAS_REAL_ROT_(F, T, R) HIPTHRU_BLAS_ROTATE_(F, T, R, R)
#define HIPTHRU_BLAS_ROTM_(F, T, R) HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_PAIR_(F, OUT_, OUT_, T) \
  HIPTHRU_BLAS_PACKED_(F, IN_, T, param) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_ROTG_(F, T, R) \
  F(REFUSE_, 1, level_1) HIPTHRU_BLAS_PACKED_(F, OUT_, T, a) HIPTHRU_BLAS_PACKED_(F, OUT_, T, b) \
  HIPTHRU_BLAS_PACKED_(F, OUT_, R, cosine) HIPTHRU_BLAS_PACKED_(F, OUT_, T, sine) \
  HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_ROTMG_(F, T, R) \
  F(REFUSE_, 1, level_1) HIPTHRU_BLAS_PACKED_(F, OUT_, T, d1) HIPTHRU_BLAS_PACKED_(F, OUT_, T, d2) \
  HIPTHRU_BLAS_PACKED_(F, OUT_, T, x) \
  HIPTHRU_BLAS_PACKED_(F, IN_, T, y) HIPTHRU_BLAS_PACKED_(F, OUT_, T, param) HIPTHRU_BLAS_END_(F)

// Level 2. Here a leading dimension is at least 1.
#define HIPTHRU_BLAS_FULL_(F, use, T, rows) \
  HIPTHRU_BLAS_MATRIX_(F, use, T, A, lda, rows > 0 ? rows : 1)
#define HIPTHRU_BLAS_X_(F, use, T) HIPTHRU_BLAS_VECTOR_(F, use, T, x, NONZERO_)
#define HIPTHRU_BLAS_XY_(F, T) \
  HIPTHRU_BLAS_X_(F, IN_, T) HIPTHRU_BLAS_VECTOR_(F, IN_, T, y, NONZERO_)
#define HIPTHRU_BLAS_INTO_Y_(F, T, Scalar, Y) \
  HIPTHRU_BLAS_X_(F, IN_, T) HIPTHRU_BLAS_SCALAR_(F, Scalar, beta) \
  HIPTHRU_BLAS_VECTOR_(F, OUT_, Y, y, NONZERO_) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_PRODUCT_INTO_Y_(F, T, Scalar, Y) \
  HIPTHRU_BLAS_OP_(F, trans) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) \
  HIPTHRU_BLAS_SCALAR_(F, Scalar, alpha) HIPTHRU_BLAS_FULL_(F, IN_, T, m) \
  HIPTHRU_BLAS_INTO_Y_(F, T, Scalar, Y)
#define HIPTHRU_BLAS_GEMV_(F, T, R) HIPTHRU_BLAS_PRODUCT_INTO_Y_(F, T, T, T)
#define HIPTHRU_BLAS_MIXED_GEMV_(F, T, R) HIPTHRU_BLAS_PRODUCT_INTO_Y_(F, T, R_32F, R)
#define HIPTHRU_BLAS_GBMV_(F, T, R) \
  HIPTHRU_BLAS_OP_(F, trans) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) F(INT_, kl, BAND_) \
  F(INT_, ku, BAND_) HIPTHRU_BLAS_SCALAR_(F, T, alpha) \
  HIPTHRU_BLAS_MATRIX_(F, IN_, T, A, lda, (int64_t)kl + ku + 1) HIPTHRU_BLAS_INTO_Y_(F, T, T, T)
#define HIPTHRU_BLAS_ORDER_(F, T) \
  HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_N_(F) HIPTHRU_BLAS_SCALAR_(F, T, alpha)
#define HIPTHRU_BLAS_SYMV_(F, T, R) \
  HIPTHRU_BLAS_ORDER_(F, T) HIPTHRU_BLAS_FULL_(F, IN_, T, n) HIPTHRU_BLAS_INTO_Y_(F, T, T, T)
#define HIPTHRU_BLAS_SPMV_(F, T, R) \
  HIPTHRU_BLAS_ORDER_(F, T) HIPTHRU_BLAS_PACKED_(F, IN_, T, A) HIPTHRU_BLAS_INTO_Y_(F, T, T, T)
#define HIPTHRU_BLAS_BANDED_(F, T) HIPTHRU_BLAS_MATRIX_(F, IN_, T, A, lda, (int64_t)k + 1)
#define HIPTHRU_BLAS_SBMV_(F, T, R) \
  HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_N_(F) F(INT_, k, BAND_) HIPTHRU_BLAS_SCALAR_(F, T, alpha) \
  HIPTHRU_BLAS_BANDED_(F, T) HIPTHRU_BLAS_INTO_Y_(F, T, T, T)
#define HIPTHRU_BLAS_TRMV_(F, T, R) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_N_(F) \
  HIPTHRU_BLAS_FULL_(F, IN_, T, n) HIPTHRU_BLAS_X_(F, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_TPMV_(F, T, R) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_N_(F) \
  HIPTHRU_BLAS_PACKED_(F, IN_, T, A) HIPTHRU_BLAS_X_(F, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_TBMV_(F, T, R) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_N_(F) F(INT_, k, BAND_) \
  HIPTHRU_BLAS_BANDED_(F, T) HIPTHRU_BLAS_X_(F, OUT_, T) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_GER_(F, T, R) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) \
  HIPTHRU_BLAS_SCALAR_(F, T, alpha) HIPTHRU_BLAS_XY_(F, T) HIPTHRU_BLAS_FULL_(F, OUT_, T, m) \
  HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_SYR_(F, T, R) HIPTHRU_BLAS_ORDER_(F, R) HIPTHRU_BLAS_X_(F, IN_, T) \
  HIPTHRU_BLAS_FULL_(F, OUT_, T, n) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_SPR_(F, T, R) HIPTHRU_BLAS_ORDER_(F, R) HIPTHRU_BLAS_X_(F, IN_, T) \
  HIPTHRU_BLAS_PACKED_(F, OUT_, T, A) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_SYR2_(F, T, R) HIPTHRU_BLAS_ORDER_(F, T) HIPTHRU_BLAS_XY_(F, T) \
  HIPTHRU_BLAS_FULL_(F, OUT_, T, n) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_SPR2_(F, T, R) HIPTHRU_BLAS_ORDER_(F, T) HIPTHRU_BLAS_XY_(F, T) \
  HIPTHRU_BLAS_PACKED_(F, OUT_, T, A) HIPTHRU_BLAS_END_(F)

// Level 3. To the core, 0 is no transposition, and the left side.
#define HIPTHRU_BLAS_A_(F, T, rows) HIPTHRU_BLAS_MATRIX_(F, IN_, T, A, lda, rows)
#define HIPTHRU_BLAS_B_(F, T, rows) HIPTHRU_BLAS_MATRIX_(F, IN_, T, B, ldb, rows)
#define HIPTHRU_BLAS_C_(F, T, rows) \
  HIPTHRU_BLAS_MATRIX_(F, OUT_, T, C, ldc, rows) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_OPS_(F) HIPTHRU_BLAS_OP_(F, transA) HIPTHRU_BLAS_OP_(F, transB)
#define HIPTHRU_BLAS_PRODUCT_INTO_C_(F, T, rows) \
  HIPTHRU_BLAS_N_(F) F(INT_, k, DEPTH_) HIPTHRU_BLAS_SCALAR_(F, T, alpha) \
  HIPTHRU_BLAS_A_(F, T, transA ? k : rows) \
  HIPTHRU_BLAS_B_(F, T, transB ? n : k) HIPTHRU_BLAS_SCALAR_(F, T, beta) HIPTHRU_BLAS_C_(F, T, rows)
#define HIPTHRU_BLAS_GEMM_(F, T, R) \
  HIPTHRU_BLAS_OPS_(F) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_PRODUCT_INTO_C_(F, T, m)
#define HIPTHRU_BLAS_GEMMT_(F, T, R) \
  HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_OPS_(F) HIPTHRU_BLAS_PRODUCT_INTO_C_(F, T, n)
#define HIPTHRU_BLAS_SIDED_(F, T) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) \
  HIPTHRU_BLAS_SCALAR_(F, T, alpha) HIPTHRU_BLAS_A_(F, T, side ? n : m)
#define HIPTHRU_BLAS_SYMM_(F, T, R) \
  F(ENUM_, side, side) HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_SIDED_(F, T) HIPTHRU_BLAS_B_(F, T, m) \
  HIPTHRU_BLAS_SCALAR_(F, T, beta) HIPTHRU_BLAS_C_(F, T, m)
#define HIPTHRU_BLAS_TRMM_(F, T, R) \
  F(ENUM_, side, side) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_SIDED_(F, T) \
  HIPTHRU_BLAS_B_(F, T, m) HIPTHRU_BLAS_C_(F, T, m) \
  F(REFUSE_, B.data && B.data == C.data && ldb != ldc, bad_value)
#define HIPTHRU_BLAS_TRSM_(F, T, R) \
  F(ENUM_, side, side) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_SIDED_(F, T) \
  HIPTHRU_BLAS_MATRIX_(F, OUT_, T, B, ldb, m) HIPTHRU_BLAS_END_(F)
#define HIPTHRU_BLAS_TRTRI_(F, T, R) \
  HIPTHRU_BLAS_UPLO_(F) F(ENUM_, diagonal, diag) HIPTHRU_BLAS_N_(F) HIPTHRU_BLAS_A_(F, T, n) \
  HIPTHRU_BLAS_C_(F, T, n)
#define HIPTHRU_BLAS_DGMM_(F, T, R) \
  F(ENUM_, side, side) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) HIPTHRU_BLAS_A_(F, T, m) \
  HIPTHRU_BLAS_VECTOR_(F, IN_, T, x, ANY_) HIPTHRU_BLAS_C_(F, T, m)
#define HIPTHRU_BLAS_GEAM_(F, T, R) \
  HIPTHRU_BLAS_OPS_(F) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) HIPTHRU_BLAS_SCALAR_(F, T, alpha) \
  HIPTHRU_BLAS_A_(F, T, transA ? n : m) \
  HIPTHRU_BLAS_SCALAR_(F, T, beta) HIPTHRU_BLAS_B_(F, T, transB ? n : m) HIPTHRU_BLAS_C_(F, T, m) \
  F(REFUSE_, C.data && ((C.data == A.data && (lda != ldc || transA)) || \
      (C.data == B.data && (ldb != ldc || transB))), bad_size)

// A complex update is symmetric or Hermitian, as R is T or real, and takes only its own transpose.
#define HIPTHRU_BLAS_RANK_K_(F, T, R, Alpha) \
  HIPTHRU_BLAS_UPLO_(F) HIPTHRU_BLAS_OP_(F, trans) HIPTHRU_BLAS_N_(F) F(INT_, k, DEPTH_) \
  HIPTHRU_BLAS_SCALAR_(F, Alpha, alpha) HIPTHRU_BLAS_A_(F, T, trans ? k : n) \
  F(REFUSE_, hipthru_detail_is_complex(CUDA_##T) && \
      trans == 1 + hipthru_detail_is_complex(CUDA_##R), bad_value)
#define HIPTHRU_BLAS_SYRK_(F, T, R) \
  HIPTHRU_BLAS_RANK_K_(F, T, R, R) HIPTHRU_BLAS_SCALAR_(F, R, beta) HIPTHRU_BLAS_C_(F, T, n)
#define HIPTHRU_BLAS_SYR2K_(F, T, R) HIPTHRU_BLAS_RANK_K_(F, T, R, T) \
  HIPTHRU_BLAS_B_(F, T, trans ? k : n) HIPTHRU_BLAS_SCALAR_(F, R, beta) HIPTHRU_BLAS_C_(F, T, n)

// The _ex forms, where an argument gives each type.
#define HIPTHRU_BLAS_TYPE_(F, name) F(ENUM_, datatype, name##_type)
#define HIPTHRU_BLAS_ANY_ALPHA_(F) \
  HIPTHRU_BLAS_LENGTH_(F) F(SCALAR_, ANY_TYPE, alpha_type, alpha) HIPTHRU_BLAS_TYPE_(F, alpha)
#define HIPTHRU_BLAS_ANY_VECTOR_(F, use, name, rule) \
  F(BYTES_, use, ANY_TYPE, name##_type, name) HIPTHRU_BLAS_TYPE_(F, name) F(INT_, inc##name, rule) \
  F(STRIDE_, name)
#define HIPTHRU_BLAS_ANY_PAIR_(F, x_use, y_use) \
  HIPTHRU_BLAS_ANY_VECTOR_(F, x_use, x, ANY_) HIPTHRU_BLAS_ANY_VECTOR_(F, y_use, y, ANY_)
#define HIPTHRU_BLAS_ANY_END_(F) F(COUNT_, ) HIPTHRU_BLAS_TYPE_(F, execution)
#define HIPTHRU_BLAS_ANY_RESULT_(F) F(COUNT_, ) F(RESULT_, ANY_TYPE, result_type) \
  HIPTHRU_BLAS_TYPE_(F, result) HIPTHRU_BLAS_TYPE_(F, execution)
#define HIPTHRU_BLAS_SCAL_EX_(F, T, R) \
  HIPTHRU_BLAS_ANY_ALPHA_(F) HIPTHRU_BLAS_ANY_VECTOR_(F, OUT_, x, LENGTH_) HIPTHRU_BLAS_ANY_END_(F)
#define HIPTHRU_BLAS_AXPY_EX_(F, T, R) \
  HIPTHRU_BLAS_ANY_ALPHA_(F) HIPTHRU_BLAS_ANY_PAIR_(F, IN_, OUT_) HIPTHRU_BLAS_ANY_END_(F)
#define HIPTHRU_BLAS_DOT_EX_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_ANY_PAIR_(F, IN_, IN_) HIPTHRU_BLAS_ANY_RESULT_(F)
#define HIPTHRU_BLAS_NRM2_EX_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_ANY_VECTOR_(F, IN_, x, LENGTH_) HIPTHRU_BLAS_ANY_RESULT_(F)
#define HIPTHRU_BLAS_ROT_EX_(F, T, R) \
  HIPTHRU_BLAS_LENGTH_(F) HIPTHRU_BLAS_ANY_PAIR_(F, OUT_, OUT_) \
  F(SCALAR_, ANY_TYPE, angle_type, cosine) \
  F(SCALAR_, ANY_TYPE, angle_type, sine) HIPTHRU_BLAS_TYPE_(F, angle) HIPTHRU_BLAS_ANY_END_(F)
#define HIPTHRU_BLAS_TRSM_EX_(F, T, R) \
  F(ENUM_, side, side) HIPTHRU_BLAS_TRIANGLE_(F) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) \
  F(SCALAR_, ANY_TYPE, compute_type, alpha) \
  F(BYTES_, IN_, ANY_TYPE, compute_type, A) F(LD_, lda, side ? n : m) F(STRIDE_, A) \
  F(BYTES_, OUT_, ANY_TYPE, compute_type, B) F(LD_, ldb, m) F(STRIDE_, B) F(COUNT_, ) \
  F(BYTES_, SPARE_, ANY_TYPE, compute_type, invA) F(VALUE_, int, invA_size) F(STRIDE_, invA) \
  HIPTHRU_BLAS_TYPE_(F, compute) \
  F(REFUSE_, hipthru_detail_real_size(compute_type) < 4 || compute_type == CUDA_R_32I, unknown_type)

// The two libraries' forms of gemm_ex agree up to C. `kind` is DATA_ or BYTES_.
#define HIPTHRU_BLAS_ANY_MATRIX_(F, kind, use, name, ld, least) \
  F(kind, use, ANY_TYPE, name##_type, name) HIPTHRU_BLAS_TYPE_(F, name) F(LD_, ld, least) \
  F(STRIDE_, name)
#define HIPTHRU_BLAS_ANY_PRODUCT_(F, kind, scalar_type) \
  HIPTHRU_BLAS_OPS_(F) HIPTHRU_BLAS_M_(F) HIPTHRU_BLAS_N_(F) F(INT_, k, DEPTH_) \
  F(SCALAR_, ANY_TYPE, scalar_type, alpha) \
  HIPTHRU_BLAS_ANY_MATRIX_(F, kind, IN_, A, lda, transA ? k : m) \
  HIPTHRU_BLAS_ANY_MATRIX_(F, kind, IN_, B, ldb, transB ? n : k) \
  F(SCALAR_, ANY_TYPE, scalar_type, beta)
#define HIPTHRU_BLAS_GEMM_EX_(F, T, R) HIPTHRU_BLAS_GEMM_AS_(F, compute)
#define HIPTHRU_BLAS_GEMM_AS_(F, compute_key) \
  HIPTHRU_BLAS_ANY_PRODUCT_(F, DATA_, hipthru_detail_gemm_scalar_type(compute_type, C_type)) \
  HIPTHRU_BLAS_ANY_MATRIX_(F, DATA_, OUT_, C, ldc, m) F(COUNT_, ) \
  F(ENUM_, compute_key, compute_type) F(ENUM_, algorithm, algo)

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_BLAS_SIGNATURES_H_
