// clang-format off
// rocSOLVER's factorisations, solves and inverses. parameters.h has the macros.
//
// An unblocked routine, such as getf2, is another name for its blocked one.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_

#include <hipsolver/nvidia_detail/reductions.h>
#include <rocsolver/nvidia_detail/parameters.h>
#include <rocsolver/nvidia_detail/whole_batches.h>

// LU. To the shared routines null pivots mean none, so only here are they an error.
#define HIPTHRU_ROC_PIVOTS_(F) HIPTHRU_ROC_LIST_(F, R_32I, ipiv)
#define HIPTHRU_ROC_HAS_PIVOTS_ (ipiv.data || call->is_empty)
#define HIPTHRU_ROC_NO_PIVOTS_ hipthru_detail_single(NULL, CUDA_R_32I)
#define HIPTHRU_ROC_SYSTEM_(F, T) \
  HIPTHRU_ROC_INT_(F, n) HIPTHRU_ROC_INT_(F, nrhs) HIPTHRU_ROC_A_(F, T)

#define HIPTHRU_ROC_GETRF_(F, T, R) \
  HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_A_(F, T) HIPTHRU_ROC_PIVOTS_(F) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, getrf, getrf, HIPTHRU_ROC_GETRF_, info.data && HIPTHRU_ROC_HAS_PIVOTS_,
                   hipthru_detail_getrf_all(call, m, n, A, lda, ipiv, info, batch_count),
                   hipthru_detail_getrf(call, m, n, HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(ipiv),
                   HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_NAMES_(THREE_, getf2, getf2, getrf, HIPTHRU_ROC_GETRF_)

#define HIPTHRU_ROC_GETRF_NPVT_(F, T, R) \
  HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_A_(F, T) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, getrf_npvt, getrf_npvt, HIPTHRU_ROC_GETRF_NPVT_, !!info.data,
                   hipthru_detail_getrf_all(call, m, n, A, lda, HIPTHRU_ROC_NO_PIVOTS_, info,
                   batch_count),
                   hipthru_detail_getrf(call, m, n, HIPTHRU_ROC_AT_(A), lda, NULL,
                   HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_NAMES_(THREE_, getf2_npvt, getf2_npvt, getrf_npvt, HIPTHRU_ROC_GETRF_NPVT_)

#define HIPTHRU_ROC_GETRS_(F, T, R) \
  F(ENUM_, operation, trans) HIPTHRU_ROC_SYSTEM_(F, T) F(CONST_LIST_, R_32I, ipiv, (), ()) \
  F(MATRIX_, T, B, ldb)
HIPTHRU_ROCSOLVER_(THREE_, getrs, getrs, HIPTHRU_ROC_GETRS_, HIPTHRU_ROC_HAS_PIVOTS_,
                   hipthru_detail_getrs_all(call, trans, n, nrhs, A, lda, ipiv, B, ldb,
                   batch_count),
                   hipthru_detail_getrs(call, trans, n, nrhs, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(ipiv), HIPTHRU_ROC_AT_(B), ldb, NULL))

#define HIPTHRU_ROC_GESV_(F, T, R) \
  HIPTHRU_ROC_SYSTEM_(F, T) HIPTHRU_ROC_PIVOTS_(F) F(MATRIX_, T, B, ldb) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, gesv, gesv, HIPTHRU_ROC_GESV_, info.data && HIPTHRU_ROC_HAS_PIVOTS_,
                   hipthru_detail_gesv_all(call, n, nrhs, A, lda, ipiv, B, ldb, info, batch_count),
                   hipthru_detail_gesv(call, n, nrhs, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(ipiv), HIPTHRU_ROC_AT_(B), ldb,
                                       HIPTHRU_ROC_AT_(B), ldb, HIPTHRU_ROC_INFO_AT_))

#define HIPTHRU_ROC_INVERSE_(name, signature, pivots, has_pivots, C, ldc) \
  HIPTHRU_ROCSOLVER_(THREE_, name, name, signature, info.data && has_pivots, \
                     hipthru_detail_getri_all(call, n, A, lda, pivots, C, ldc, info, batch_count), \
                     hipthru_detail_getri(call, n, HIPTHRU_ROC_AT_(A), lda, \
                                          hipthru_detail_offset(pivots.data, CUDA_R_32I, \
                                          item * pivots.stride), \
                                          HIPTHRU_ROC_AT_(C), ldc, HIPTHRU_ROC_INFO_AT_))
#define HIPTHRU_ROC_GETRI_(F, T, R) \
  HIPTHRU_ROC_SQUARE_(F, T) HIPTHRU_ROC_PIVOTS_(F) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_GETRI_NPVT_(F, T, R) HIPTHRU_ROC_SQUARE_(F, T) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_GETRI_TO_(F, T, R) \
  HIPTHRU_ROC_SQUARE_(F, T) HIPTHRU_ROC_PIVOTS_(F) F(MATRIX_, T, C, ldc) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_GETRI_NPVT_TO_(F, T, R) \
  HIPTHRU_ROC_SQUARE_(F, T) F(MATRIX_, T, C, ldc) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROC_INVERSE_(getri, HIPTHRU_ROC_GETRI_, ipiv, HIPTHRU_ROC_HAS_PIVOTS_, A, lda)
HIPTHRU_ROC_INVERSE_(getri_npvt, HIPTHRU_ROC_GETRI_NPVT_, HIPTHRU_ROC_NO_PIVOTS_, 1, A, lda)
HIPTHRU_ROC_INVERSE_(getri_outofplace, HIPTHRU_ROC_GETRI_TO_, ipiv, HIPTHRU_ROC_HAS_PIVOTS_, C, ldc)
HIPTHRU_ROC_INVERSE_(getri_npvt_outofplace, HIPTHRU_ROC_GETRI_NPVT_TO_, HIPTHRU_ROC_NO_PIVOTS_, 1,
    C, ldc)

#define HIPTHRU_ROC_TRTRI_(F, T, R) \
  F(ENUM_, fill, uplo) F(ENUM_, diagonal, diag) HIPTHRU_ROC_SQUARE_(F, T) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, trtri, trtri, HIPTHRU_ROC_TRTRI_, !!info.data,
                   hipthru_detail_trtri_all(call, uplo, diag, n, A, lda, info, batch_count),
                   hipthru_detail_check_trtri(call, uplo, diag, n, A.data, lda,
                   HIPTHRU_ROC_INFO_AT_))

#define HIPTHRU_ROC_SYTRF_(F, T, R) \
  HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_PIVOTS_(F) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, sytrf, sytrf, HIPTHRU_ROC_SYTRF_, info.data && HIPTHRU_ROC_HAS_PIVOTS_,
    0,
                   hipthru_detail_sytrf(call, uplo, n, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(ipiv), HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_NAMES_(THREE_, sytf2, sytf2, sytrf, HIPTHRU_ROC_SYTRF_)

// Cholesky.
#define HIPTHRU_ROC_LAUUM_(F, T, R) HIPTHRU_ROC_TRIANGLE_(F, T)
#define HIPTHRU_ROC_POTRF_(F, T, R) HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_POTRS_(F, T, R) \
  F(ENUM_, fill, uplo) HIPTHRU_ROC_SYSTEM_(F, T) F(MATRIX_, T, B, ldb)
#define HIPTHRU_ROC_POSV_(F, T, R) HIPTHRU_ROC_POTRS_(F, T, R) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, potrf, potrf, HIPTHRU_ROC_POTRF_, !!info.data,
                   hipthru_detail_potrf_all(call, uplo, n, A, lda, info, batch_count),
                   hipthru_detail_potrf(call, uplo, n, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_NAMES_(THREE_, potf2, potf2, potrf, HIPTHRU_ROC_POTRF_)
HIPTHRU_ROCSOLVER_(THREE_, potrs, potrs, HIPTHRU_ROC_POTRS_, 1,
                   hipthru_detail_potrs_all(call, uplo, n, nrhs, A, lda, B, ldb, batch_count),
                   hipthru_detail_potrs(call, uplo, n, nrhs, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(B), ldb, NULL))
HIPTHRU_ROCSOLVER_(THREE_, posv, posv, HIPTHRU_ROC_POSV_, !!info.data,
                   hipthru_detail_posv_all(call, uplo, n, nrhs, A, lda, B, ldb, info, batch_count),
                   hipthru_detail_posv(call, uplo, n, nrhs, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(B), ldb, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(THREE_, potri, potri, HIPTHRU_ROC_POTRF_, !!info.data, 0,
                   hipthru_detail_potri(call, uplo, n, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(ONE_, lauum, lauum, HIPTHRU_ROC_LAUUM_, 1, 0,
    hipthru_detail_lauum(call, uplo, n, HIPTHRU_ROC_AT_(A), lda, NULL))

// QR and LQ. An `unblocked` pair of names follows each routine's own.
#define HIPTHRU_ROC_ORTHOGONAL_(forms, real, complex, unblocked_real, unblocked_complex, \
  signature, ...) \
  HIPTHRU_ROCSOLVER_(forms, real, complex, signature, 1, 0, \
      hipthru_detail_##real(call, __VA_ARGS__, NULL)) \
  HIPTHRU_ROCSOLVER_NAMES_(forms, unblocked_real, unblocked_complex, real, signature)
#define HIPTHRU_ROC_REFLECTORS_(F, T) HIPTHRU_ROC_A_(F, T) HIPTHRU_ROC_LIST_(F, T, tau)
#define HIPTHRU_ROC_REFLECTORS_AT_ HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(tau)
#define HIPTHRU_ROC_GEQRF_(F, T, R) HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_REFLECTORS_(F, T)
#define HIPTHRU_ROC_ORGQR_(F, T, R) \
  HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_INT_(F, k) HIPTHRU_ROC_REFLECTORS_(F, T)
#define HIPTHRU_ROC_ORMQR_(F, T, R) \
  F(ENUM_, side, side) F(ENUM_, operation, trans) HIPTHRU_ROC_ORGQR_(F, T, R) F(MATRIX_, T, C, ldc)
HIPTHRU_ROC_ORTHOGONAL_(THREE_, geqrf, geqrf, geqr2, geqr2, HIPTHRU_ROC_GEQRF_, m, n,
    HIPTHRU_ROC_REFLECTORS_AT_)
HIPTHRU_ROC_ORTHOGONAL_(THREE_, gelqf, gelqf, gelq2, gelq2, HIPTHRU_ROC_GEQRF_, m, n,
    HIPTHRU_ROC_REFLECTORS_AT_)
HIPTHRU_ROC_ORTHOGONAL_(ONE_, orgqr, ungqr, org2r, ung2r, HIPTHRU_ROC_ORGQR_, m, n, k,
    HIPTHRU_ROC_REFLECTORS_AT_)
HIPTHRU_ROC_ORTHOGONAL_(ONE_, orglq, unglq, orgl2, ungl2, HIPTHRU_ROC_ORGQR_, m, n, k,
    HIPTHRU_ROC_REFLECTORS_AT_)
HIPTHRU_ROC_ORTHOGONAL_(ONE_, ormqr, unmqr, orm2r, unm2r, HIPTHRU_ROC_ORMQR_,
                        side, trans, m, n, k, HIPTHRU_ROC_REFLECTORS_AT_, HIPTHRU_ROC_AT_(C), ldc)
HIPTHRU_ROC_ORTHOGONAL_(ONE_, ormlq, unmlq, orml2, unml2, HIPTHRU_ROC_ORMQR_,
                        side, trans, m, n, k, HIPTHRU_ROC_REFLECTORS_AT_, HIPTHRU_ROC_AT_(C), ldc)

#define HIPTHRU_ROC_GELS_(F, T, R) \
  F(ENUM_, operation, trans) HIPTHRU_ROC_INT_(F, m) HIPTHRU_ROC_SYSTEM_(F, T) \
  F(MATRIX_, T, B, ldb) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, gels, gels, HIPTHRU_ROC_GELS_, !!info.data, 0,
                   hipthru_detail_gels(call, trans, m, n, nrhs, HIPTHRU_ROC_AT_(A), lda,
                   HIPTHRU_ROC_AT_(B), ldb, HIPTHRU_ROC_INFO_AT_))

// The reductions.
#define HIPTHRU_ROC_DIAGONALS_(F, R) HIPTHRU_ROC_LIST_(F, R, D) HIPTHRU_ROC_LIST_(F, R, E)
#define HIPTHRU_ROC_GEBRD_(F, T, R) \
  HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_A_(F, T) HIPTHRU_ROC_DIAGONALS_(F, R) \
  HIPTHRU_ROC_LIST_(F, T, tauq) HIPTHRU_ROC_LIST_(F, T, taup)
#define HIPTHRU_ROC_SYTRD_(F, T, R) \
  HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_DIAGONALS_(F, R) HIPTHRU_ROC_LIST_(F, T, tau)
#define HIPTHRU_ROC_ORGBR_(F, T, R) F(ENUM_, storev, storev) HIPTHRU_ROC_ORGQR_(F, T, R)
#define HIPTHRU_ROC_ORGTR_(F, T, R) \
  F(ENUM_, fill, uplo) HIPTHRU_ROC_INT_(F, n) HIPTHRU_ROC_REFLECTORS_(F, T)
#define HIPTHRU_ROC_ORMTR_(F, T, R) \
  F(ENUM_, side, side) F(ENUM_, fill, uplo) F(ENUM_, operation, trans) HIPTHRU_ROC_GEQRF_(F, T, R) \
  F(MATRIX_, T, C, ldc)
HIPTHRU_ROC_ORTHOGONAL_(THREE_, gebrd, gebrd, gebd2, gebd2, HIPTHRU_ROC_GEBRD_,
                        m, n, HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(D), HIPTHRU_ROC_AT_(E),
                        HIPTHRU_ROC_AT_(tauq), HIPTHRU_ROC_AT_(taup))
HIPTHRU_ROC_ORTHOGONAL_(THREE_, sytrd, hetrd, sytd2, hetd2, HIPTHRU_ROC_SYTRD_,
                        uplo, n, HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(D), HIPTHRU_ROC_AT_(E),
                        HIPTHRU_ROC_AT_(tau))
HIPTHRU_ROCSOLVER_(ONE_, orgbr, ungbr, HIPTHRU_ROC_ORGBR_, 1, 0,
                   hipthru_detail_orgbr(call, storev, m, n, k, HIPTHRU_ROC_REFLECTORS_AT_, NULL))
HIPTHRU_ROCSOLVER_(ONE_, orgtr, ungtr, HIPTHRU_ROC_ORGTR_, 1, 0,
    hipthru_detail_orgtr(call, uplo, n, HIPTHRU_ROC_REFLECTORS_AT_, NULL))
HIPTHRU_ROCSOLVER_(ONE_, ormtr, unmtr, HIPTHRU_ROC_ORMTR_, 1, 0,
                   hipthru_detail_ormtr(call, side, uplo, trans, m, n, HIPTHRU_ROC_REFLECTORS_AT_,
                   HIPTHRU_ROC_AT_(C), ldc, NULL))

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
