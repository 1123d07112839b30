// One call of rocSOLVER. It takes a rocBLAS handle, which gets a cuSOLVER handle at first need.

#ifndef HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_CALL_H_
#define HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_CALL_H_

#include <rocblas/nvidia_detail/status.h>
#include <rocsolver/nvidia_detail/enums.h>

typedef struct {
  cusolverDnHandle_t handle;
  syevjInfo_t for_eigenvalues;
  gesvdjInfo_t for_singular_values;
} hipthru_detail_rocsolver_state;

static inline void hipthru_detail_destroy_rocsolver_state(void* memory) {
  hipthru_detail_rocsolver_state* state = (hipthru_detail_rocsolver_state*)memory;
  if (state->for_singular_values) cusolverDnDestroyGesvdjInfo(state->for_singular_values);
  if (state->for_eigenvalues) cusolverDnDestroySyevjInfo(state->for_eigenvalues);
  if (state->handle) cusolverDnDestroy(state->handle);
  free(state);
}

// Null if it cannot be made.
static inline hipthru_detail_rocsolver_state* hipthru_detail_rocsolver_state_of(
    const void* handle) {
  hipthru_detail_dense_state* owner = hipthru_detail_state_of(handle);
  if (!owner || owner->solver) return owner ? (hipthru_detail_rocsolver_state*)owner->solver : NULL;
  hipthru_detail_rocsolver_state* state = (hipthru_detail_rocsolver_state*)calloc(1, sizeof *state);
  if (!state) return NULL;
  if (cusolverDnCreate(&state->handle) != CUSOLVER_STATUS_SUCCESS ||
      cusolverDnCreateSyevjInfo(&state->for_eigenvalues) != CUSOLVER_STATUS_SUCCESS ||
      cusolverDnCreateGesvdjInfo(&state->for_singular_values) != CUSOLVER_STATUS_SUCCESS) {
    hipthru_detail_destroy_rocsolver_state(state);
    return NULL;
  }
  owner->destroy_solver = hipthru_detail_destroy_rocsolver_state;
  owner->solver = state;
  return state;
}

// The call begins by only checking its arguments.
static inline hipthru_detail_solver hipthru_detail_rocsolver_start(rocblas_handle handle,
                                                                   int type) {
  cudaStream_t stream = NULL;
  if (handle) cublasGetStream_v2((cublasHandle_t)handle, &stream);
  hipthru_detail_solver call = hipthru_detail_solver_start(NULL, handle, stream, type);
  hipthru_detail_solver_set_mode(&call, hipthru_detail_solver_checks);
  if (!handle) call.status = CUSOLVER_STATUS_NOT_INITIALIZED;
  return call;
}

// After the checks, says whether there is anything to do, and if so makes the call ready for it.
static inline int hipthru_detail_rocsolver_proceed(hipthru_detail_solver* call, int has_outputs,
                                                   int count) {
  if (call->status == 0 || call->status == hipthru_detail_bad_pointer) {
    if (count < 0) {
      call->status = hipthru_detail_bad_size;
    } else if (hipthru_detail_in_size_query(call->work.handle)) {
      call->status = hipthru_detail_only_asked;
    } else if (count == 0) {
      call->status = 0;
    } else if (!has_outputs) {
      call->status = hipthru_detail_bad_pointer;
    }
  }
  if (call->status != 0 || count == 0) return 0;
  const hipthru_detail_rocsolver_state* state =
      hipthru_detail_rocsolver_state_of(call->work.handle);
  hipthru_detail_solver_set_mode(call, hipthru_detail_solver_runs);
  if (state) call->handle = state->handle;
  hipthru_detail_solver_note(call, state ? cusolverDnSetStream(state->handle, call->work.stream)
                                         : CUSOLVER_STATUS_ALLOC_FAILED);
  return call->status == 0;
}

static inline rocblas_status hipthru_detail_rocsolver_end(const hipthru_detail_solver* call) {
  const int status = hipthru_detail_solver_status(call);
  switch (status) {
    case CUSOLVER_STATUS_SUCCESS: return rocblas_status_success;
    case CUSOLVER_STATUS_NOT_INITIALIZED: return rocblas_status_invalid_handle;
    case CUSOLVER_STATUS_ALLOC_FAILED: return rocblas_status_memory_error;
    case CUSOLVER_STATUS_INVALID_VALUE: return rocblas_status_invalid_value;
    case CUSOLVER_STATUS_NOT_SUPPORTED: return rocblas_status_not_implemented;
    default:
      return status >= hipthru_detail_bad_size ? hipthru_detail_rocblas_status_of(status)
                                               : rocblas_status_internal_error;
  }
}

#endif  // HIPTHRU_LIBRARIES_ROCSOLVER_NVIDIA_DETAIL_CALL_H_
