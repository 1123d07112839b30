// What rocSOLVER's eigenvalue and singular value routines do beyond hipSOLVER's: they leave their
// counts and residuals on the device, and their vectors in other places.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRA_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRA_H_

#include <hipsolver/nvidia_detail/eigenvalues.h>
#include <hipsolver/nvidia_detail/svd.h>
#include <rocsolver/nvidia_detail/call.h>

// Z gets the vectors that were found, and `failed` a zero for each.
static inline void hipthru_detail_syevx(hipthru_detail_solver* call, hipthru_detail_eigenproblem p,
                                        hipthru_detail_selection some, void* count, void* Z,
                                        int ldz, void* failed, int* info) {
  int found = 0;
  some.found = &found;
  if (p.vectors == 1 && ldz < p.n) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  hipthru_detail_syevdx(call, p, some, info);
  if (p.vectors && p.n > 0 && !Z) hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  hipthru_detail_transfer(&call->work, count, &found, sizeof found);
  if (!p.vectors) return;
  hipthru_detail_solver_copy(call, hipthru_detail_whole, p.n, found, p.A, p.lda, Z, ldz);
  hipthru_detail_clear(&call->work, failed, sizeof(int) * found);
}

// The limits and the outcome of Jacobi's method. The pointers are to the device.
typedef struct {
  double tolerance;
  void* residual;
  int most_sweeps;
  void* sweeps;
} hipthru_detail_jacobi;

static inline hipthru_detail_jacobi hipthru_detail_jacobi_of(double tolerance, void* residual,
                                                             int most_sweeps, void* sweeps) {
  const hipthru_detail_jacobi jacobi = {tolerance > 0 ? tolerance : 0, residual, most_sweeps,
                                        sweeps};
  return jacobi;
}

// Null unless the call is to run.
static inline hipthru_detail_rocsolver_state* hipthru_detail_begin_jacobi(
    hipthru_detail_solver* call, const hipthru_detail_jacobi* jacobi) {
  if (jacobi->most_sweeps <= 0) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  if (call->work.error != cudaSuccess) return NULL;
  hipthru_detail_clear(&call->work, jacobi->residual, (size_t)hipthru_detail_real_size(call->type));
  hipthru_detail_clear(&call->work, jacobi->sweeps, sizeof(int));
  return hipthru_detail_rocsolver_state_of(call->work.handle);
}

// cuSOLVER's info is the place where B is not definite, or above `order` for no convergence. AMD's
// is `order` more than that place, or 1.
static inline void hipthru_detail_end_jacobi(hipthru_detail_solver* call,
                                             const hipthru_detail_jacobi* jacobi, double residual,
                                             int sweeps, int order, int* info) {
  const float narrow = (float)residual;
  const size_t size = (size_t)hipthru_detail_real_size(call->type);
  int outcome = 0;
  hipthru_detail_transfer(&call->work, jacobi->residual,
                          size == 8 ? (const void*)&residual : (const void*)&narrow, size);
  hipthru_detail_transfer(&call->work, jacobi->sweeps, &sweeps, sizeof sweeps);
  hipthru_detail_transfer(&call->work, &outcome, info, sizeof outcome);
  if (outcome <= 0) return;
  outcome = outcome > order ? 1 : order + outcome;
  hipthru_detail_transfer(&call->work, info, &outcome, sizeof outcome);
}

// The values always come in order, which also serves a program that asks for no order.
static inline void hipthru_detail_syevj_reporting(hipthru_detail_solver* call, int sort,
                                                  hipthru_detail_eigenproblem p,
                                                  hipthru_detail_jacobi jacobi, int* info) {
  if (sort < 0) hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  const hipthru_detail_rocsolver_state* state = hipthru_detail_begin_jacobi(call, &jacobi);
  syevjInfo_t options = state ? state->for_eigenvalues : NULL;
  double residual = 0;
  int sweeps = 0;
  if (options) cusolverDnXsyevjSetTolerance(options, jacobi.tolerance);
  if (options) cusolverDnXsyevjSetMaxSweeps(options, jacobi.most_sweeps);
  hipthru_detail_syevj(call, p, options, info);
  if (p.n == 0 || call->work.error != cudaSuccess) return;
  cusolverDnXsyevjGetResidual(call->handle, options, &residual);
  cusolverDnXsyevjGetSweeps(call->handle, options, &sweeps);
  hipthru_detail_end_jacobi(call, &jacobi, residual, sweeps, p.form ? p.n : 0, info);
}

// Each side has a job of its own, and V gets its vectors as rows.
static inline void hipthru_detail_gesvdj_reporting(hipthru_detail_solver* call, int left_job,
                                                   int right_job, int m, int n, void* A, int lda,
                                                   hipthru_detail_jacobi jacobi, void* S, void* U,
                                                   int ldu, void* V, int ldv, int* info) {
  if (left_job == 'O' || right_job == 'O')
    hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  const hipthru_detail_rocsolver_state* state = hipthru_detail_begin_jacobi(call, &jacobi);
  if (!hipthru_detail_begin_svd(call, left_job, right_job, m, n, A, lda, S, U, ldu, V, ldv,
                                &info) ||
      !state)
    return;
  const int least = m < n ? m : n, economy = left_job != 'A' && right_job != 'A';
  void* left = hipthru_detail_solver_borrow(call, m, economy ? least : m);
  void* right = hipthru_detail_solver_borrow(call, n, economy ? least : n);
  gesvdjInfo_t options = state->for_singular_values;
  double residual = 0;
  int sweeps = 0;
  cusolverDnXgesvdjSetTolerance(options, jacobi.tolerance);
  cusolverDnXgesvdjSetMaxSweeps(options, jacobi.most_sweeps);
  hipthru_detail_gesvdj(call, left_job != 'N' || right_job != 'N', economy, m, n, A, lda, S, left,
                        m, right, n, options, info);
  if (call->work.error != cudaSuccess) return;
  hipthru_detail_solver_copy(call, hipthru_detail_whole, m,
                             hipthru_detail_vectors_wanted(left_job, m, least), left, m, U, ldu);
  hipthru_detail_solver_copy(call, hipthru_detail_whole_adjoint,
                             hipthru_detail_vectors_wanted(right_job, n, least), n, right, n, V,
                             ldv);
  cusolverDnXgesvdjGetResidual(call->handle, options, &residual);
  cusolverDnXgesvdjGetSweeps(call->handle, options, &sweeps);
  hipthru_detail_end_jacobi(call, &jacobi, residual, sweeps, 0, info);
}

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_SPECTRA_H_
