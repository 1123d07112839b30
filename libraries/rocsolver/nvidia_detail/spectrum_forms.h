// clang-format off
// rocSOLVER's eigenvalues and singular values. parameters.h has the macros.
//
// Routines that differ on AMD only in their method, such as syev and syevd, are the same here. E is
// their workspace on AMD, and `abstol` of syevx that of its bisection; neither is used.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_

#include <rocsolver/nvidia_detail/parameters.h>
#include <rocsolver/nvidia_detail/spectra.h>

#define HIPTHRU_ROC_EVECT_(F) F(ENUM_, evect, evect)
#define HIPTHRU_ROC_EFORM_(F) F(ENUM_, eform, itype) HIPTHRU_ROC_EVECT_(F)
#define HIPTHRU_ROC_PENCIL_(F, T) HIPTHRU_ROC_TRIANGLE_(F, T) F(MATRIX_, T, B, ldb)
#define HIPTHRU_ROC_VALUES_(F, R) HIPTHRU_ROC_LIST_(F, R, W)
#define HIPTHRU_ROC_STANDARD_ \
  hipthru_detail_standard(evect, uplo, n, HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(W))
#define HIPTHRU_ROC_GENERALISED_ \
  hipthru_detail_generalised(itype, evect, uplo, n, HIPTHRU_ROC_AT_(A), lda, HIPTHRU_ROC_AT_(B), \
      ldb, HIPTHRU_ROC_AT_(W))

// All the values.
#define HIPTHRU_ROC_ALL_(F, R) \
  HIPTHRU_ROC_VALUES_(F, R) HIPTHRU_ROC_LIST_(F, R, E) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_SYEV_(F, T, R) \
  HIPTHRU_ROC_EVECT_(F) HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_ALL_(F, R)
#define HIPTHRU_ROC_SYGV_(F, T, R) \
  HIPTHRU_ROC_EFORM_(F) HIPTHRU_ROC_PENCIL_(F, T) HIPTHRU_ROC_ALL_(F, R)
#define HIPTHRU_ROC_SYEVDJ_(F, T, R) \
  HIPTHRU_ROC_EVECT_(F) HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_VALUES_(F, R) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_SYGVDJ_(F, T, R) \
  HIPTHRU_ROC_EFORM_(F) HIPTHRU_ROC_PENCIL_(F, T) HIPTHRU_ROC_VALUES_(F, R) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, syevd, heevd, HIPTHRU_ROC_SYEV_, info.data && (E.data || n < 2), 0,
                   hipthru_detail_syevd(call, HIPTHRU_ROC_STANDARD_, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(THREE_, sygvd, hegvd, HIPTHRU_ROC_SYGV_, info.data && (E.data || n < 2), 0,
                   hipthru_detail_syevd(call, HIPTHRU_ROC_GENERALISED_, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_NAMES_(THREE_, syev, heev, syevd, HIPTHRU_ROC_SYEV_)
HIPTHRU_ROCSOLVER_NAMES_(THREE_, sygv, hegv, sygvd, HIPTHRU_ROC_SYGV_)
HIPTHRU_ROCSOLVER_(THREE_, syevdj, heevdj, HIPTHRU_ROC_SYEVDJ_, !!info.data, 0,
                   hipthru_detail_syevd(call, HIPTHRU_ROC_STANDARD_, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(THREE_, sygvdj, hegvdj, HIPTHRU_ROC_SYGVDJ_, !!info.data, 0,
                   hipthru_detail_syevd(call, HIPTHRU_ROC_GENERALISED_, HIPTHRU_ROC_INFO_AT_))

// Some of them.
#define HIPTHRU_ROC_RANGE_(F, R) \
  F(NUMBER_, R, vl) F(NUMBER_, R, vu) HIPTHRU_ROC_INT_(F, il) HIPTHRU_ROC_INT_(F, iu)
#define HIPTHRU_ROC_FOUND_(F, T, R) \
  F(EACH_, R_32I, nev) HIPTHRU_ROC_VALUES_(F, R) F(MATRIX_, T, Z, ldz)
#define HIPTHRU_ROC_DIVIDED_(F, T, R) \
  HIPTHRU_ROC_RANGE_(F, R) HIPTHRU_ROC_FOUND_(F, T, R) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_BISECTED_(F, T, R) \
  HIPTHRU_ROC_RANGE_(F, R) F(NUMBER_, R, abstol) HIPTHRU_ROC_FOUND_(F, T, R) \
  HIPTHRU_ROC_LIST_(F, R_32I, ifail) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_OF_ONE_(F, T) \
  HIPTHRU_ROC_EVECT_(F) F(ENUM_, erange, erange) HIPTHRU_ROC_TRIANGLE_(F, T)
#define HIPTHRU_ROC_OF_TWO_(F, T) \
  HIPTHRU_ROC_EFORM_(F) F(ENUM_, erange, erange) HIPTHRU_ROC_PENCIL_(F, T)
#define HIPTHRU_ROC_SYEVX_(F, T, R) HIPTHRU_ROC_OF_ONE_(F, T) HIPTHRU_ROC_BISECTED_(F, T, R)
#define HIPTHRU_ROC_SYGVX_(F, T, R) HIPTHRU_ROC_OF_TWO_(F, T) HIPTHRU_ROC_BISECTED_(F, T, R)
#define HIPTHRU_ROC_SYEVDX_(F, T, R) HIPTHRU_ROC_OF_ONE_(F, T) HIPTHRU_ROC_DIVIDED_(F, T, R)
#define HIPTHRU_ROC_SYGVDX_(F, T, R) HIPTHRU_ROC_OF_TWO_(F, T) HIPTHRU_ROC_DIVIDED_(F, T, R)
#define HIPTHRU_ROC_SOME_(real, complex, signature, problem, failed) \
  HIPTHRU_ROCSOLVER_(THREE_, real, complex, signature, info.data && nev.data, 0, \
                     hipthru_detail_syevx(call, problem, \
                     hipthru_detail_select(erange, vl, vu, il, iu, NULL), HIPTHRU_ROC_AT_(nev), \
                                          HIPTHRU_ROC_AT_(Z), ldz, failed, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROC_SOME_(syevx, heevx, HIPTHRU_ROC_SYEVX_, HIPTHRU_ROC_STANDARD_,
    ((void)abstol, HIPTHRU_ROC_AT_(ifail)))
HIPTHRU_ROC_SOME_(sygvx, hegvx, HIPTHRU_ROC_SYGVX_, HIPTHRU_ROC_GENERALISED_,
    ((void)abstol, HIPTHRU_ROC_AT_(ifail)))
HIPTHRU_ROC_SOME_(syevdx, heevdx, HIPTHRU_ROC_SYEVDX_, HIPTHRU_ROC_STANDARD_, NULL)
HIPTHRU_ROC_SOME_(sygvdx, hegvdx, HIPTHRU_ROC_SYGVDX_, HIPTHRU_ROC_GENERALISED_, NULL)

// Jacobi's method.
#define HIPTHRU_ROC_SWEEPS_(F, R) \
  F(NUMBER_, R, abstol) F(EACH_, R, residual) HIPTHRU_ROC_INT_(F, max_sweeps) \
  F(EACH_, R_32I, n_sweeps)
#define HIPTHRU_ROC_SWEEPS_AT_ \
  hipthru_detail_jacobi_of(abstol, HIPTHRU_ROC_AT_(residual), max_sweeps, HIPTHRU_ROC_AT_(n_sweeps))
#define HIPTHRU_ROC_HAS_SWEEPS_ info.data && residual.data && n_sweeps.data
#define HIPTHRU_ROC_ROTATED_(F, R) \
  HIPTHRU_ROC_SWEEPS_(F, R) HIPTHRU_ROC_VALUES_(F, R) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_SYEVJ_(F, T, R) F(ENUM_, esort, esort) HIPTHRU_ROC_EVECT_(F) \
  HIPTHRU_ROC_TRIANGLE_(F, T) HIPTHRU_ROC_ROTATED_(F, R)
#define HIPTHRU_ROC_SYGVJ_(F, T, R) \
  HIPTHRU_ROC_EFORM_(F) HIPTHRU_ROC_PENCIL_(F, T) HIPTHRU_ROC_ROTATED_(F, R)
HIPTHRU_ROCSOLVER_(THREE_, syevj, heevj, HIPTHRU_ROC_SYEVJ_, HIPTHRU_ROC_HAS_SWEEPS_, 0,
                   hipthru_detail_syevj_reporting(call, esort, HIPTHRU_ROC_STANDARD_,
                   HIPTHRU_ROC_SWEEPS_AT_, HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(THREE_, sygvj, hegvj, HIPTHRU_ROC_SYGVJ_, HIPTHRU_ROC_HAS_SWEEPS_, 0,
                   hipthru_detail_syevj_reporting(call, 1, HIPTHRU_ROC_GENERALISED_,
                   HIPTHRU_ROC_SWEEPS_AT_, HIPTHRU_ROC_INFO_AT_))

// Singular values.
#define HIPTHRU_ROC_JOBS_(F, T) F(ENUM_, svect, left_svect) F(ENUM_, svect, right_svect) \
  HIPTHRU_ROC_SHAPE_(F) HIPTHRU_ROC_A_(F, T)
#define HIPTHRU_ROC_SVD_(F, T, R) \
  HIPTHRU_ROC_LIST_(F, R, S) HIPTHRU_ROC_BLOCK_(F, T, U, ldu) HIPTHRU_ROC_BLOCK_(F, T, V, ldv)
#define HIPTHRU_ROC_SVD_AT_ HIPTHRU_ROC_AT_(S), HIPTHRU_ROC_AT_(U), ldu, HIPTHRU_ROC_AT_(V), ldv
#define HIPTHRU_ROC_GESVD_(F, T, R) \
  HIPTHRU_ROC_JOBS_(F, T) HIPTHRU_ROC_SVD_(F, T, R) HIPTHRU_ROC_LIST_(F, R, E) \
  F(ENUM_, workmode, fast_alg) HIPTHRU_ROC_INFO_(F)
#define HIPTHRU_ROC_GESVDJ_(F, T, R) \
  HIPTHRU_ROC_JOBS_(F, T) HIPTHRU_ROC_SWEEPS_(F, R) HIPTHRU_ROC_SVD_(F, T, R) HIPTHRU_ROC_INFO_(F)
HIPTHRU_ROCSOLVER_(THREE_, gesvd, gesvd, HIPTHRU_ROC_GESVD_, ((void)fast_alg, !!info.data), 0,
                   hipthru_detail_gesvd(call, left_svect, right_svect, m, n, HIPTHRU_ROC_AT_(A),
                   lda, HIPTHRU_ROC_SVD_AT_,
                                        HIPTHRU_ROC_AT_(E), HIPTHRU_ROC_INFO_AT_))
HIPTHRU_ROCSOLVER_(THREE_, gesvdj, gesvdj, HIPTHRU_ROC_GESVDJ_, HIPTHRU_ROC_HAS_SWEEPS_, 0,
                   hipthru_detail_gesvdj_reporting(call, left_svect, right_svect, m, n,
                   HIPTHRU_ROC_AT_(A), lda,
                                                   HIPTHRU_ROC_SWEEPS_AT_, HIPTHRU_ROC_SVD_AT_,
                                                   HIPTHRU_ROC_INFO_AT_))

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_
