// clang-format off
// hipSOLVER's eigenvalues and singular values, in the plain and the Dn form. workspace.h has the
// macros.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_

#include <hipsolver/nvidia_detail/eigenvalues.h>
#include <hipsolver/nvidia_detail/svd.h>
#include <hipsolver/nvidia_detail/workspace.h>

#define HIPTHRU_SOLVER_OF_A_(Out, T) hipsolverFillMode_t uplo, int n, Out T* A, int lda
#define HIPTHRU_SOLVER_SOME_(Out, R) R vl, R vu, int il, int iu, int* nev, Out R* W
#define HIPTHRU_SOLVER_SYEV_(Out, In, T, R) \
  hipsolverEigMode_t jobz, HIPTHRU_SOLVER_OF_A_(Out, T), Out R* W
#define HIPTHRU_SOLVER_SYGV_(Out, In, T, R) \
  hipsolverEigType_t itype, hipsolverEigMode_t jobz, HIPTHRU_SOLVER_OF_A_(Out, T), Out T* B, \
  int ldb, Out R* W
#define HIPTHRU_SOLVER_SYEVX_(Out, In, T, R) \
  hipsolverEigMode_t jobz, hipsolverEigRange_t range, HIPTHRU_SOLVER_OF_A_(Out, T), \
  HIPTHRU_SOLVER_SOME_(Out, R)
#define HIPTHRU_SOLVER_SYGVX_(Out, In, T, R) \
  hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, \
  HIPTHRU_SOLVER_OF_A_(Out, T), \
  Out T* B, int ldb, HIPTHRU_SOLVER_SOME_(Out, R)
#define HIPTHRU_SOLVER_SVD_(Out, In, T, R) \
  int m, int n, Out T* A, int lda, Out R* S, Out T* U, int ldu, Out T* V, int ldv
#define HIPTHRU_SOLVER_GESVDJ_(Out, In, T, R) \
  hipsolverEigMode_t jobz, int econ, HIPTHRU_SOLVER_SVD_(Out, In, T, R)
#define HIPTHRU_SOLVER_GESVDJ_BATCH_(Out, In, T, R) \
  hipsolverEigMode_t jobz, HIPTHRU_SOLVER_SVD_(Out, In, T, R)

#define HIPTHRU_SOLVER_STANDARD_ hipthru_detail_standard(jobz, uplo, n, A, lda, W)
#define HIPTHRU_SOLVER_GENERALISED_ \
  hipthru_detail_generalised(itype, jobz, uplo, n, A, lda, B, ldb, W)
#define HIPTHRU_SOLVER_SELECTION_ hipthru_detail_select(range, vl, vu, il, iu, nev)

HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, syevd, heevd, HIPTHRU_SOLVER_SYEV_, (),
                       hipthru_detail_syevd(&call, HIPTHRU_SOLVER_STANDARD_, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, sygvd, hegvd, HIPTHRU_SOLVER_SYGV_, (),
                       hipthru_detail_syevd(&call, HIPTHRU_SOLVER_GENERALISED_, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, syevj, heevj, HIPTHRU_SOLVER_SYEV_,
    (, hipsolverSyevjInfo_t params),
                       hipthru_detail_syevj(&call, HIPTHRU_SOLVER_STANDARD_, params, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, sygvj, hegvj, HIPTHRU_SOLVER_SYGV_,
    (, hipsolverSyevjInfo_t params),
                       hipthru_detail_syevj(&call, HIPTHRU_SOLVER_GENERALISED_, params, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, syevjBatched, heevjBatched, HIPTHRU_SOLVER_SYEV_,
                       (, hipsolverSyevjInfo_t params, int batch_count),
                       hipthru_detail_syevj_batch(&call, HIPTHRU_SOLVER_STANDARD_, params, devInfo,
                       batch_count))

// The size queries of these take const pointers in both forms.
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_CONST_BOTH_, syevdx, heevdx, HIPTHRU_SOLVER_SYEVX_, (),
                       hipthru_detail_syevdx(&call, HIPTHRU_SOLVER_STANDARD_,
                       HIPTHRU_SOLVER_SELECTION_, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_CONST_BOTH_, sygvdx, hegvdx, HIPTHRU_SOLVER_SYGVX_, (),
                       hipthru_detail_syevdx(&call, HIPTHRU_SOLVER_GENERALISED_,
                       HIPTHRU_SOLVER_SELECTION_, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_CONST_BOTH_, gesvdj, gesvdj, HIPTHRU_SOLVER_GESVDJ_,
    (, hipsolverGesvdjInfo_t params),
                       hipthru_detail_gesvdj(&call, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv,
                       params, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_CONST_BOTH_, gesvdjBatched, gesvdjBatched,
    HIPTHRU_SOLVER_GESVDJ_BATCH_,
                       (, hipsolverGesvdjInfo_t params, int batch_count),
                       hipthru_detail_gesvdj_batch(&call, jobz, m, n, A, lda, S, U, ldu, V, ldv,
                       params, devInfo, batch_count))

// The size does not depend on the jobs, and the Dn form is not told them.
#define HIPTHRU_SOLVER_GESVD_(form, name, T, R, type, ...) \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type, \
      (HIPTHRU_SOLVER_PLAIN_##form(signed char jobu, signed char jobv,) int m, int n, int* lwork), \
      hipthru_detail_gesvd(&call, HIPTHRU_SOLVER_PLAIN_##form(jobu, jobv) \
          HIPTHRU_SOLVER_DN_##form('N', 'N'), \
                           m, n, NULL, m, NULL, NULL, m, NULL, n, NULL, NULL)) \
  HIPTHRU_SOLVER_ROUTINE_(form, name, T, type, \
      (signed char jobu, signed char jobv, HIPTHRU_SOLVER_SVD_(, , T, R), T* work, int lwork, \
          R* rwork, int* devInfo), \
      hipthru_detail_gesvd(&call, jobu, jobv, m, n, A, lda, S, U, ldu, V, ldv, rwork, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_GESVD_, gesvd, gesvd, )

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_SPECTRUM_FORMS_H_
