// clang-format off
// hipSOLVER's factorisations and solves, in the plain and the Dn form. workspace.h has the macros.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_

#include <hipsolver/nvidia_detail/cholesky.h>
#include <hipsolver/nvidia_detail/reductions.h>
#include <hipsolver/nvidia_detail/workspace.h>

#define HIPTHRU_SOLVER_POTRF_(Out, In, T, R) hipsolverFillMode_t uplo, int n, T* A, int lda
#define HIPTHRU_SOLVER_ORGQR_(Out, In, T, R) int m, int n, int k, Out T* A, int lda, In T* tau
#define HIPTHRU_SOLVER_ORGBR_(Out, In, T, R) \
  hipsolverSideMode_t side, HIPTHRU_SOLVER_ORGQR_(Out, In, T, R)
#define HIPTHRU_SOLVER_ORGTR_(Out, In, T, R) \
  hipsolverFillMode_t uplo, int n, Out T* A, int lda, In T* tau
#define HIPTHRU_SOLVER_SYTRD_(Out, In, T, R) \
  hipsolverFillMode_t uplo, int n, Out T* A, int lda, Out R* D, Out R* E, Out T* tau
#define HIPTHRU_SOLVER_ORMQR_(Out, In, T, R) \
  hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, In T* A, int lda, \
  In T* tau, Out T* C, int ldc
#define HIPTHRU_SOLVER_ORMTR_(Out, In, T, R) \
  hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, \
  Out T* A, int lda, \
  Out T* tau, Out T* C, int ldc

HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, potrf, potrf, HIPTHRU_SOLVER_POTRF_, (),
                       hipthru_detail_potrf(&call, uplo, n, A, lda, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, potri, potri, HIPTHRU_SOLVER_POTRF_, (),
                       hipthru_detail_potri(&call, uplo, n, A, lda, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, orgqr, ungqr, HIPTHRU_SOLVER_ORGQR_, (),
                       hipthru_detail_orgqr(&call, m, n, k, (void*)A, lda, tau, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, orgbr, ungbr, HIPTHRU_SOLVER_ORGBR_, (),
                       hipthru_detail_orgbr(&call, side, m, n, k, (void*)A, lda, tau, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, orgtr, ungtr, HIPTHRU_SOLVER_ORGTR_, (),
                       hipthru_detail_orgtr(&call, uplo, n, (void*)A, lda, tau, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, sytrd, hetrd, HIPTHRU_SOLVER_SYTRD_, (),
                       hipthru_detail_sytrd(&call, uplo, n, (void*)A, lda, (void*)D, (void*)E,
                       (void*)tau, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, ormqr, unmqr, HIPTHRU_SOLVER_ORMQR_, (),
                       hipthru_detail_ormqr(&call, side, trans, m, n, k, A, lda, tau, (void*)C, ldc,
                       devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_BOTH_, ormtr, unmtr, HIPTHRU_SOLVER_ORMTR_, (),
                       hipthru_detail_ormtr(&call, side, uplo, trans, m, n, (void*)A, lda,
                       (void*)tau, (void*)C, ldc, devInfo))

// The Dn form of getrf takes no size for its workspace, and trusts it.
#define HIPTHRU_SOLVER_GETRF_(form, name, T, R, type, ...) \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type, (int m, int n, T* A, int lda, int* lwork), \
                        hipthru_detail_getrf(&call, m, n, A, lda, NULL, NULL)) \
  HIPTHRU_SOLVER_ROUTINE_IN_(name, type, (work, HIPTHRU_SOLVER_PLAIN_##form(lwork) \
      HIPTHRU_SOLVER_DN_##form(INT64_MAX), 1), \
      (int m, int n, T* A, int lda, T* work HIPTHRU_SOLVER_PLAIN_##form(, int lwork), \
          int* devIpiv, int* devInfo), \
      hipthru_detail_getrf(&call, m, n, A, lda, devIpiv, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_GETRF_, getrf, getrf, )

#define HIPTHRU_SOLVER_SYTRF_(form, name, T, R, type, ...) \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type, (int n, T* A, int lda, int* lwork), \
                        hipthru_detail_sytrf(&call, CUBLAS_FILL_MODE_LOWER, n, A, lda, NULL, \
                        NULL)) \
  HIPTHRU_SOLVER_ROUTINE_(form, name, T, type, \
      (hipsolverFillMode_t uplo, int n, T* A, int lda, int* ipiv, T* work, int lwork, \
          int* devInfo), \
      hipthru_detail_sytrf(&call, uplo, n, A, lda, ipiv, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_SYTRF_, sytrf, sytrf, )

#define HIPTHRU_SOLVER_GEQRF_(form, name, T, R, type, ...) \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type, (int m, int n, T* A, int lda, int* lwork), \
                        hipthru_detail_geqrf(&call, m, n, A, lda, NULL, NULL)) \
  HIPTHRU_SOLVER_ROUTINE_(form, name, T, type, (int m, int n, T* A, int lda, T* tau, T* work, \
      int lwork, int* devInfo), \
                          hipthru_detail_geqrf(&call, m, n, A, lda, tau, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_GEQRF_, geqrf, geqrf, )

#define HIPTHRU_SOLVER_GEBRD_(form, name, T, R, type, ...) \
  HIPTHRU_SOLVER_QUERY_(form, name, T, type, (int m, int n, int* lwork), \
                        hipthru_detail_gebrd(&call, m, n, NULL, m, NULL, NULL, NULL, NULL, NULL)) \
  HIPTHRU_SOLVER_ROUTINE_(form, name, T, type, \
      (int m, int n, T* A, int lda, R* D, R* E, T* tauq, T* taup, T* work, int lwork, \
          int* devInfo), \
      hipthru_detail_gebrd(&call, m, n, A, lda, D, E, tauq, taup, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_GEBRD_, gebrd, gebrd, )

// Routines that need no workspace. Only the plain form takes one, and has a size query.
#define HIPTHRU_SOLVER_SPARE_(form, name, T, R, type, parameters, more, ...) \
  HIPTHRU_SOLVER_PLAIN_##form(HIPTHRU_SOLVER_QUERY_(form, name, T, type, \
      (parameters(, T), int* lwork HIPTHRU_SOLVER_LIST_ more), int* devInfo = NULL; __VA_ARGS__)) \
  HIPTHRU_SOLVER_ROUTINE_IN_(name, type, (HIPTHRU_SOLVER_PLAIN_##form(work, lwork) \
      HIPTHRU_SOLVER_DN_##form(NULL, 0), 1), \
      (parameters(HIPTHRU_SOLVER_DN_##form(const), T) \
          HIPTHRU_SOLVER_PLAIN_##form(, T* work, int lwork), \
       int* devInfo HIPTHRU_SOLVER_LIST_ more), __VA_ARGS__)
#define HIPTHRU_SOLVER_GETRS_(In, T) \
  hipsolverOperation_t trans, int n, int nrhs, In T* A, int lda, In int* devIpiv, T* B, int ldb
#define HIPTHRU_SOLVER_POTRS_(In, T) \
  hipsolverFillMode_t uplo, int n, int nrhs, In T* A, int lda, T* B, int ldb
#define HIPTHRU_SOLVER_POTRF_BATCH_(In, T) hipsolverFillMode_t uplo, int n, T* A[], int lda
#define HIPTHRU_SOLVER_POTRS_BATCH_(In, T) \
  hipsolverFillMode_t uplo, int n, int nrhs, T* A[], int lda, T* B[], int ldb

HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_SPARE_, getrs, getrs, HIPTHRU_SOLVER_GETRS_, (),
                       hipthru_detail_getrs(&call, trans, n, nrhs, A, lda, devIpiv, B, ldb,
                       devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_SPARE_, potrs, potrs, HIPTHRU_SOLVER_POTRS_, (),
                       hipthru_detail_potrs(&call, uplo, n, nrhs, A, lda, B, ldb, devInfo))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_SPARE_, potrfBatched, potrfBatched,
    HIPTHRU_SOLVER_POTRF_BATCH_, (, int batch_count),
                       hipthru_detail_potrf_batch(&call, uplo, n,
                       hipthru_detail_array(A, call.type), lda, devInfo, batch_count))

// The plain form has an info for each matrix. The Dn form, like cuSOLVER, may be given only one.
#define HIPTHRU_SOLVER_POTRS_BATCHED_(form, ...) \
  HIPTHRU_SOLVER_SPARE_(form, __VA_ARGS__, (, int batch_count), \
      hipthru_detail_potrs_batch(&call, uplo, n, nrhs, hipthru_detail_array(A, call.type), lda, \
                                 hipthru_detail_array(B, call.type), ldb, devInfo, \
                                 HIPTHRU_SOLVER_PLAIN_##form(batch_count) \
                                 HIPTHRU_SOLVER_DN_##form(1), batch_count))
HIPTHRU_SOLVER_FAMILY_(HIPTHRU_SOLVER_POTRS_BATCHED_, potrsBatched, potrsBatched,
    HIPTHRU_SOLVER_POTRS_BATCH_)

// gesv and gels count bytes in both forms. They are direct, as on AMD, and so take 0 iterations.
#define HIPTHRU_SOLVER_SOLVE_(form, name, T, R, type, parameters, ...) \
  HIPTHRU_SOLVER_QUERY_IN_(name, type, size_t, 1, SIZE_MAX - 1, \
      (parameters(T), T* B, int ldb, T* X, int ldx HIPTHRU_SOLVER_DN_##form(, void* work), \
          size_t* lwork), \
      int* devInfo = NULL; HIPTHRU_SOLVER_DN_##form((void)work;) __VA_ARGS__) \
  HIPTHRU_SOLVER_ROUTINE_IN_(name, type, (work, (int64_t)lwork, 1), \
      (parameters(T), T* B, int ldb, T* X, int ldx, void* work, size_t lwork, int* niters, \
          int* devInfo), \
      if (niters) *niters = 0; __VA_ARGS__)
#define HIPTHRU_SOLVER_SOLVES_(form, name, ...) \
  HIPTHRU_SOLVER_TYPES_(form, HIPTHRU_SOLVER_SOLVE_, SS##name, DD##name, CC##name, ZZ##name, \
      __VA_ARGS__)
#define HIPTHRU_SOLVER_GESV_(T) int n, int nrhs, T* A, int lda, int* devIpiv
#define HIPTHRU_SOLVER_GELS_(T) int m, int n, int nrhs, T* A, int lda
#define HIPTHRU_SOLVER_GESV_AND_GELS_(form) \
  HIPTHRU_SOLVER_SOLVES_(form, gesv, HIPTHRU_SOLVER_GESV_, \
                         hipthru_detail_gesv(&call, n, nrhs, A, lda, devIpiv, B, ldb, X, ldx, \
                         devInfo)) \
  HIPTHRU_SOLVER_SOLVES_(form, gels, HIPTHRU_SOLVER_GELS_, \
                         hipthru_detail_gels_into(&call, m, n, nrhs, A, lda, B, ldb, X, ldx, \
                         devInfo))
HIPTHRU_SOLVER_GESV_AND_GELS_(hipsolver)
HIPTHRU_SOLVER_GESV_AND_GELS_(hipsolverDn)

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_FACTORISATION_FORMS_H_
