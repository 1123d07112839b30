// Symmetric and Hermitian eigenproblems, by divide and conquer or by Jacobi's method.
//
// One routine serves the standard problem, whose `form` is 0, and the three generalised ones.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_EIGENVALUES_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_EIGENVALUES_H_

#include <hipsolver/nvidia_detail/call.h>

// Which eigenvalues to find. `found` is on the host.
typedef struct {
  int range;
  double low, high;
  int first, last;
  int* found;
} hipthru_detail_selection;

static inline hipthru_detail_selection hipthru_detail_select(int range, double low, double high,
                                                             int first, int last, int* found) {
  const hipthru_detail_selection selection = {range, low, high, first, last, found};
  return selection;
}

typedef struct {
  int form;
  int vectors;
  int uplo;
  int n;
  void* A;
  int lda;
  void* B;
  int ldb;
  void* values;
} hipthru_detail_eigenproblem;

static inline hipthru_detail_eigenproblem hipthru_detail_generalised(int form, int vectors,
                                                                     int uplo, int n, const void* A,
                                                                     int lda, const void* B,
                                                                     int ldb, const void* values) {
  const hipthru_detail_eigenproblem problem = {
      form == 0 ? -1 : form, vectors, uplo, n, (void*)A, lda, (void*)B, ldb, (void*)values};
  return problem;
}

static inline hipthru_detail_eigenproblem hipthru_detail_standard(int vectors, int uplo, int n,
                                                                  const void* A, int lda,
                                                                  const void* values) {
  const hipthru_detail_eigenproblem problem = {0,    vectors, uplo,         n, (void*)A, lda,
                                               NULL, n,       (void*)values};
  return problem;
}

static inline int hipthru_detail_begin_eigen(hipthru_detail_solver* call,
                                             const hipthru_detail_eigenproblem* p, int** info) {
  return hipthru_detail_solver_begin(
      call, (unsigned)p->form <= 3 && (unsigned)p->vectors <= 1 && (unsigned)p->uplo <= 1,
      p->n >= 0 && p->lda >= p->n && p->ldb >= p->n, !p->n, p->A && p->values && (p->B || !p->form),
      info);
}

// Solves `p` with one of cuSOLVER's pairs of routines. The bracketed arguments come after the job,
// after the matrices, and at the very end; each list has a comma where it joins the rest.
#define HIPTHRU_SOLVER_EIGEN_(tail, after_job, after_matrices, last)                           \
  const int uplo = p.uplo, n = p.n;                                                            \
  void *A = p.A, *B = p.B;                                                                     \
  HIPTHRU_SOLVER_KEEP_TRIANGLE_(                                                               \
      !p.vectors, A, p.lda,                                                                    \
      if (p.form == 0) {                                                                       \
        HIPTHRU_SOLVER_EIGEN_RUN_(syev##tail, heev##tail, last,                                \
                                  (cusolverEigMode_t)p.vectors HIPTHRU_SOLVER_LIST_ after_job, \
                                  (cublasFillMode_t)uplo, n, (Element_*)A,                     \
                                  p.lda HIPTHRU_SOLVER_LIST_ after_matrices)                   \
      } else HIPTHRU_SOLVER_KEEP_TRIANGLE_(1, B, p.ldb,                                        \
                                           HIPTHRU_SOLVER_EIGEN_RUN_(                          \
                                               sygv##tail, hegv##tail, last,                   \
                                               (cusolverEigType_t)p.form,                      \
                                               (cusolverEigMode_t)                             \
                                                   p.vectors HIPTHRU_SOLVER_LIST_ after_job,   \
                                               (cublasFillMode_t)uplo, n, (Element_*)A, p.lda, \
                                               (Element_*)B,                                   \
                                               p.ldb HIPTHRU_SOLVER_LIST_ after_matrices)))
#define HIPTHRU_SOLVER_EIGEN_RUN_(real, complex, last, ...)                                 \
  HIPTHRU_SOLVER_RUN_(real, complex,                                                        \
                      (__VA_ARGS__, (Real_*)p.values, &elements HIPTHRU_SOLVER_LIST_ last), \
                      (__VA_ARGS__, (Real_*)p.values, (Element_*)buffer, elements,          \
                       info HIPTHRU_SOLVER_LIST_ last))

static inline void hipthru_detail_syevd(hipthru_detail_solver* call, hipthru_detail_eigenproblem p,
                                        int* info) {
  if (!hipthru_detail_begin_eigen(call, &p, &info)) return;
  HIPTHRU_SOLVER_EIGEN_(d, (), (), ())
}

static inline void hipthru_detail_syevdx(hipthru_detail_solver* call, hipthru_detail_eigenproblem p,
                                         hipthru_detail_selection some, int* info) {
  const int by_value = some.range == CUSOLVER_EIG_RANGE_V,
            by_index = some.range == CUSOLVER_EIG_RANGE_I;
  int unused = 0;
  if (!by_value && !by_index && some.range != CUSOLVER_EIG_RANGE_ALL) {
    hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  }
  if ((by_value && !(some.low < some.high)) ||
      (by_index && (some.first < 1 || some.last < 0 || some.last > p.n ||
                    (p.n > 0 && some.first > some.last)))) {
    hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  }
  if (!some.found || call->mode != hipthru_detail_solver_runs) some.found = &unused;
  *some.found = 0;
  if (!hipthru_detail_begin_eigen(call, &p, &info)) return;
  HIPTHRU_SOLVER_EIGEN_(dx, (, (cusolverEigRange_t)some.range),
                        (, by_value ? (Real_)some.low : 0, by_value ? (Real_)some.high : 1,
                         by_index ? some.first : 1, by_index ? some.last : n, some.found),
                        ())
}

// Without vectors, the standard problem leaves all of A as it is.
static inline void hipthru_detail_syevj(hipthru_detail_solver* call, hipthru_detail_eigenproblem p,
                                        void* jacobi, int* info) {
  if (!jacobi && call->mode != hipthru_detail_solver_checks)
    hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  if (!hipthru_detail_begin_eigen(call, &p, &info)) return;
  if (!p.vectors && p.form == 0) {
    p.A = hipthru_detail_solver_duplicate(call, hipthru_detail_whole, p.n, p.n, p.A, p.lda);
    p.lda = p.n;
  }
  HIPTHRU_SOLVER_EIGEN_(j, (), (), (, (syevjInfo_t)jacobi))
}

// The matrices lie one after another, as do their values.
static inline void hipthru_detail_syevj_batch(hipthru_detail_solver* call,
                                              hipthru_detail_eigenproblem p, void* jacobi,
                                              int* info, int count) {
  if (!jacobi || count < 0) hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  if (count <= 0) return;
  if (!info && call->mode == hipthru_detail_solver_runs)
    hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  if (p.n == 0) hipthru_detail_clear(&call->work, info, sizeof(int) * count);
  if (!hipthru_detail_begin_eigen(call, &p, &info)) return;
  if (!p.vectors) {
    const hipthru_detail_batch all = hipthru_detail_strided(p.A, call->type, (int64_t)p.lda * p.n);
    p.A = hipthru_detail_duplicate(&call->work, hipthru_detail_whole, p.n, p.n, all, p.lda, count)
              .data;
    p.lda = p.n;
  }
  HIPTHRU_SOLVER_EIGEN_RUN_(syevjBatched, heevjBatched, (, (syevjInfo_t)jacobi, count),
                            (cusolverEigMode_t)p.vectors, (cublasFillMode_t)p.uplo, p.n,
                            (Element_*)p.A, p.lda)
}

#undef HIPTHRU_SOLVER_EIGEN_
#undef HIPTHRU_SOLVER_EIGEN_RUN_

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_EIGENVALUES_H_
