// The workspaces of hipSOLVER's plain forms, and the macros that those forms are written with.
//
// A program may give no workspace, where cuSOLVER needs one. And `lwork` counts bytes up to ROCm 6
// but elements from ROCm 7, with programs written for each. So sizes are reported in bytes, which
// is enough either way, and a call that is given less allocates its own on the handle's stream.

#ifndef HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_
#define HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_

#include <cusolverDn.h>
#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/device/complex.h>
#include <hipsolver/nvidia_detail/renames.h>

// A larger workspace is reported as 0, lest a program multiply it by the size of an element. The
// allocation then costs little beside the work.
#define HIPTHRU_SOLVER_LARGEST_REPORT_ ((size_t)64 << 20)

// Device memory that lasts for one call.
typedef struct {
  void* memory;
  cudaStream_t stream;
} hipthru_detail_solver_scratch;

static inline hipsolverStatus_t hipthru_detail_solver_allocate(
    hipsolverHandle_t handle, size_t bytes, hipthru_detail_solver_scratch* scratch) {
  const hipsolverStatus_t status = cusolverDnGetStream(handle, &scratch->stream);
  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
  // To cuSOLVER, null is the legacy stream, even if this file is built with per-thread ones.
  if (scratch->stream == NULL) scratch->stream = cudaStreamLegacy;
  if (cudaMallocAsync(&scratch->memory, bytes, scratch->stream) == cudaSuccess) return status;
  scratch->memory = NULL;
  return HIPSOLVER_STATUS_ALLOC_FAILED;
}

// Leaves `*work` as it is if its `given` bytes hold the `needed`, and otherwise allocates it.
static inline hipsolverStatus_t hipthru_detail_solver_provide(
    hipsolverHandle_t handle, size_t needed, size_t given, void** work,
    hipthru_detail_solver_scratch* scratch) {
  if (*work != NULL && given >= needed) return HIPSOLVER_STATUS_SUCCESS;
  const hipsolverStatus_t status =
      hipthru_detail_solver_allocate(handle, needed > 0 ? needed : 1, scratch);
  *work = scratch->memory;
  return status;
}

// Returns `status`, the call's, unless that is success and the release fails.
static inline hipsolverStatus_t hipthru_detail_solver_release(
    const hipthru_detail_solver_scratch* scratch, hipsolverStatus_t status) {
  if (scratch->memory == NULL || cudaFreeAsync(scratch->memory, scratch->stream) == cudaSuccess) {
    return status;
  }
  return status == HIPSOLVER_STATUS_SUCCESS ? HIPSOLVER_STATUS_EXECUTION_FAILED : status;
}

static inline hipsolverStatus_t hipthru_detail_solver_report(hipsolverHandle_t handle, size_t bytes,
                                                             int* lwork) {
  if (handle == NULL) return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (lwork == NULL) return HIPSOLVER_STATUS_INVALID_VALUE;
  *lwork = bytes > HIPTHRU_SOLVER_LARGEST_REPORT_ ? 0 : (int)bytes;
  return HIPSOLVER_STATUS_SUCCESS;
}

// Defines the routine `name` and its size query `size`, on elements of type T. `ask` is the call
// that has cuSOLVER write its need to `count`, and `run` the one that works in `buffer`. Some
// of cuSOLVER's queries crash on a null handle.
#define HIPTHRU_SOLVER_ROUTINE_(T, size, size_parameters, ask, name, parameters, run)            \
  static inline hipsolverStatus_t size size_parameters {                                         \
    if (handle == NULL) return HIPSOLVER_STATUS_NOT_INITIALIZED;                                 \
    int count = 0;                                                                               \
    const hipsolverStatus_t status = ask;                                                        \
    if (status != HIPSOLVER_STATUS_SUCCESS) return status;                                       \
    return hipthru_detail_solver_report(handle, count * sizeof(T), lwork);                       \
  }                                                                                              \
  static inline hipsolverStatus_t name parameters {                                              \
    if (handle == NULL) return HIPSOLVER_STATUS_NOT_INITIALIZED;                                 \
    int count = 0;                                                                               \
    void* buffer = work;                                                                         \
    hipthru_detail_solver_scratch scratch = {NULL, NULL};                                        \
    hipsolverStatus_t status = lwork < 0 ? HIPSOLVER_STATUS_INVALID_VALUE : ask;                 \
    if (status != HIPSOLVER_STATUS_SUCCESS) return status;                                       \
    status = hipthru_detail_solver_provide(handle, count * sizeof(T), lwork, &buffer, &scratch); \
    if (status != HIPSOLVER_STATUS_SUCCESS) return status;                                       \
    return hipthru_detail_solver_release(&scratch, run);                                         \
  }

// The same for a routine that needs a workspace only on AMD.
#define HIPTHRU_SOLVER_WITHOUT_WORKSPACE_(size, size_parameters, name, parameters, run) \
  static inline hipsolverStatus_t size size_parameters {                                \
    return hipthru_detail_solver_report(handle, 0, lwork);                              \
  }                                                                                     \
  static inline hipsolverStatus_t name parameters {                                     \
    return handle == NULL ? HIPSOLVER_STATUS_NOT_INITIALIZED : run;                     \
  }

// Marks a parameter that only rocSOLVER needs.
#define HIPTHRU_SPARE_ __attribute__((unused))

#endif  // HIPTHRU_LIBRARIES_HIPSOLVER_NVIDIA_DETAIL_WORKSPACE_H_
