// One call of hipSOLVER or rocSOLVER, and what their shared routines are written with.
//
// A routine is written once for all four element types, and takes cuSOLVER's enums as ints. It
// behaves as rocSOLVER's does, which is also what stands behind hipSOLVER on AMD.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CALL_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CALL_H_

#include <hipblas-common/nvidia_detail/blas_call.h>

// After cuBLAS's header. It includes cublas_v2.h too, whose macros programs for AMD define.
#if HIPTHRU_ROCM_PREFIX_ && !defined(CUBLAS_V2_H_)
#define CUBLAS_V2_H_
#include <cusolverDn.h>
#undef CUBLAS_V2_H_
#else
#include <cusolverDn.h>
#endif

typedef enum {
  hipthru_detail_solver_runs,
  hipthru_detail_solver_measures,  // Only finds the size of the workspace.
  hipthru_detail_solver_checks     // Only checks the arguments.
} hipthru_detail_solver_mode;

typedef struct {
  cusolverDnHandle_t handle;
  int type;
  int status;  // One of cuSOLVER's, or hipthru_detail_bad_size or hipthru_detail_bad_pointer.
  hipthru_detail_solver_mode mode;
  int is_empty;     // What the last check found.
  void* workspace;  // The program's, if any. When measuring, `bytes` is the most that is needed.
  size_t bytes;
  hipthru_detail_work work;
} hipthru_detail_solver;

// `owner` is the handle that keeps the scratch memory.
static inline hipthru_detail_solver hipthru_detail_solver_start(cusolverDnHandle_t handle,
                                                                const void* owner,
                                                                cudaStream_t stream, int type) {
  const hipthru_detail_solver call = {handle, type, 0, hipthru_detail_solver_runs,
                                      0,      NULL, 0, hipthru_detail_start_work(owner, stream)};
  return call;
}

// Unless it runs, nothing may be queued or borrowed.
static inline void hipthru_detail_solver_set_mode(hipthru_detail_solver* call,
                                                  hipthru_detail_solver_mode mode) {
  call->mode = mode;
  call->work.error = mode == hipthru_detail_solver_runs ? cudaSuccess : cudaErrorNotReady;
}

// 0 while all is well.
static inline int hipthru_detail_solver_status(const hipthru_detail_solver* call) {
  if (call->status != 0 || call->mode != hipthru_detail_solver_runs) return call->status;
  switch (call->work.error) {
    case cudaSuccess: return CUSOLVER_STATUS_SUCCESS;
    case cudaErrorMemoryAllocation: return CUSOLVER_STATUS_ALLOC_FAILED;
    case cudaErrorNotSupported: return CUSOLVER_STATUS_NOT_SUPPORTED;
    default: return CUSOLVER_STATUS_EXECUTION_FAILED;
  }
}

// Keeps a failure, and stops the rest of the call from queuing anything.
static inline void hipthru_detail_solver_note(hipthru_detail_solver* call, int status) {
  if (status == 0 || hipthru_detail_solver_status(call) != 0) return;
  call->status = status;
  call->work.error = cudaErrorNotReady;
}

// Checks the arguments in AMD's order, and says whether the routine is to go on. An empty problem
// clears `*info`. Otherwise a null `*info` is replaced, since cuSOLVER needs one.
static inline int hipthru_detail_solver_begin(hipthru_detail_solver* call, int good_values,
                                              int good_sizes, int is_empty, int good_pointers,
                                              int** info) {
  if (!good_values) hipthru_detail_solver_note(call, CUSOLVER_STATUS_INVALID_VALUE);
  if (!good_sizes) hipthru_detail_solver_note(call, hipthru_detail_bad_size);
  if (!is_empty && !good_pointers && call->mode != hipthru_detail_solver_measures) {
    hipthru_detail_solver_note(call, hipthru_detail_bad_pointer);
  }
  call->is_empty = is_empty;
  if (is_empty) {
    hipthru_detail_clear(&call->work, *info, sizeof(int));
  } else if (!*info) {
    *info = (int*)hipthru_detail_borrow(&call->work, sizeof(int));
  }
  return !is_empty && call->mode != hipthru_detail_solver_checks &&
         hipthru_detail_solver_status(call) == 0;
}

// The program's workspace if it is large enough, or else borrowed memory. Null means not to run.
static inline void* hipthru_detail_solver_workspace(hipthru_detail_solver* call, int elements) {
  const size_t bytes = (size_t)elements * (size_t)hipthru_detail_element_size(call->type);
  if (call->mode == hipthru_detail_solver_measures && bytes > call->bytes) call->bytes = bytes;
  if (call->work.error != cudaSuccess) return NULL;
  return call->workspace && call->bytes >= bytes ? call->workspace
                                                 : hipthru_detail_borrow(&call->work, bytes);
}

// Calls cuSOLVER's routine for the call's type, with the handle and then these arguments.
#define HIPTHRU_SOLVER_CALL_(real, complex, ...)                                           \
  HIPTHRU_BY_TYPE_(call->type, cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex, \
                   cusolverDnZ##complex,                                                   \
                   hipthru_detail_solver_note(call, routine(call->handle, __VA_ARGS__)))

#define HIPTHRU_SOLVER_LIST_(...) __VA_ARGS__

// The same for a routine with a workspace. The bracketed arguments of its size query have it write
// `elements`, and those of the routine give it `buffer`.
#define HIPTHRU_SOLVER_RUN_(real, complex, query, arguments)                                  \
  if (hipthru_detail_solver_status(call) == 0) {                                              \
    int elements = 0;                                                                         \
    HIPTHRU_SOLVER_CALL_(real##_bufferSize, complex##_bufferSize, HIPTHRU_SOLVER_LIST_ query) \
    void* buffer = hipthru_detail_solver_workspace(call, elements);                           \
    if (buffer) HIPTHRU_SOLVER_CALL_(real, complex, HIPTHRU_SOLVER_LIST_ arguments)           \
  }

// Shorter forms of matrices.h, for one matrix of the call's type.

static inline void* hipthru_detail_solver_borrow(hipthru_detail_solver* call, int64_t rows,
                                                 int64_t columns) {
  return hipthru_detail_borrow_batch(&call->work, call->type, rows * columns, 1).data;
}

static inline void hipthru_detail_solver_copy(hipthru_detail_solver* call, int how, int rows,
                                              int columns, const void* from, int from_ld, void* to,
                                              int to_ld) {
  hipthru_detail_copy(&call->work, how, rows, columns, hipthru_detail_single(from, call->type),
                      from_ld, hipthru_detail_single(to, call->type), to_ld, 1);
}

static inline void* hipthru_detail_solver_duplicate(hipthru_detail_solver* call, int how, int rows,
                                                    int columns, const void* from, int ld) {
  void* to = hipthru_detail_solver_borrow(call, rows, columns);
  hipthru_detail_solver_copy(call, how, rows, columns, from, ld, to, rows);
  return to;
}

// Puts a duplicate back if `info` reports a failure.
static inline void hipthru_detail_solver_undo(hipthru_detail_solver* call, int rows, int columns,
                                              const void* duplicate, void* to, int to_ld,
                                              const int* info) {
  hipthru_detail_copy_if(&call->work, hipthru_detail_whole, rows, columns,
                         hipthru_detail_single(duplicate, call->type), rows,
                         hipthru_detail_single(to, call->type), to_ld, 1, info);
}

// The elements that `uplo` leaves out, which AMD does not touch and cuSOLVER may use as workspace.
static inline int hipthru_detail_other_triangle(int uplo) {
  return hipthru_detail_whole & ~hipthru_detail_triangle(uplo);
}

// Runs the statements, and then puts back the other triangle of A if `condition` holds.
#define HIPTHRU_SOLVER_KEEP_TRIANGLE_(condition, A, lda, ...)                                     \
  {                                                                                               \
    const void* kept_##A = condition                                                              \
                               ? hipthru_detail_solver_duplicate(                                 \
                                     call, hipthru_detail_other_triangle(uplo), n, n, A, lda)     \
                               : NULL;                                                            \
    __VA_ARGS__                                                                                   \
    if (kept_##A)                                                                                 \
      hipthru_detail_solver_copy(call, hipthru_detail_other_triangle(uplo), n, n, kept_##A, n, A, \
                                 lda);                                                            \
  }

// The conjugate transpose, as cuSOLVER wants it spelled for the call's type.
static inline int hipthru_detail_solver_adjoint(const hipthru_detail_solver* call) {
  return hipthru_detail_is_complex(call->type) ? CUBLAS_OP_C : CUBLAS_OP_T;
}

enum { hipthru_detail_whole_adjoint = hipthru_detail_whole | hipthru_detail_adjoint };

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_CALL_H_
