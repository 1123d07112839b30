// A hipSPARSE handle is cuSPARSE's. What the emulated calls keep for it is attached to it.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_CONTEXT_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_CONTEXT_H_

#include <hipsparse/nvidia_detail/declare_names.h>
#include <hipthru_detail/attachment.h>
#include <hipthru_detail/sparse/context.h>

// A handle and a matrix descriptor as cuSPARSE takes them, whether or not ours are void*.
#define HIPTHRU_HANDLE_(handle) ((struct cusparseContext*)(handle))
#define HIPTHRU_DESCR_(descr) ((struct cusparseMatDescr*)(descr))

struct hipthru_detail_hipsparse_state {
  struct hipthru_detail_attachment attachment;
  struct hipthru_detail_sparse_context context;
};

HIPTHRU_SINGLE_ struct hipthru_detail_attachments hipthru_detail_hipsparse_handles =
    HIPTHRU_NO_ATTACHMENTS_;

// Null for a null handle.
static inline struct hipthru_detail_sparse_context* hipthru_detail_hipsparse_context(
    hipsparseHandle_t handle) {
  if (!handle) return NULL;
  struct hipthru_detail_hipsparse_state* state =
      (struct hipthru_detail_hipsparse_state*)hipthru_detail_attached(
          &hipthru_detail_hipsparse_handles, (uintptr_t)handle, sizeof *state);
  if (!state) return NULL;
  state->context.cuda = HIPTHRU_HANDLE_(handle);
  return &state->context;
}

static inline cusparseStatus_t hipthru_detail_hipsparse_status(
    hipthru_detail_sparse_status status) {
  switch (status) {
    case hipthru_detail_sparse_success: return CUSPARSE_STATUS_SUCCESS;
    case hipthru_detail_sparse_not_implemented: return CUSPARSE_STATUS_NOT_SUPPORTED;
    case hipthru_detail_sparse_memory_error: return CUSPARSE_STATUS_ALLOC_FAILED;
    case hipthru_detail_sparse_internal_error: return CUSPARSE_STATUS_INTERNAL_ERROR;
    case hipthru_detail_sparse_arch_mismatch: return CUSPARSE_STATUS_ARCH_MISMATCH;
    case hipthru_detail_sparse_zero_pivot: return CUSPARSE_STATUS_ZERO_PIVOT;
    default: return CUSPARSE_STATUS_INVALID_VALUE;
  }
}

static inline struct hipthru_detail_sparse_matrix hipthru_detail_hipsparse_csr(
    hipsparseMatDescr_t descr, int rows, int columns, int count, cudaDataType type,
    const void* values, const int* starts, const int* indices) {
  return hipthru_detail_sparse_csr(HIPTHRU_DESCR_(descr), rows, columns, count, type, values,
                                   starts, indices);
}

static inline hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) {
  struct hipthru_detail_hipsparse_state* state =
      (struct hipthru_detail_hipsparse_state*)hipthru_detail_detach(
          &hipthru_detail_hipsparse_handles, (uintptr_t)handle);
  if (state) hipthru_detail_sparse_free_context(&state->context);
  free(state);
  return cusparseDestroy(HIPTHRU_HANDLE_(handle));
}

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_CONTEXT_H_
