// How the routines that rocSPARSE and hipSPARSE share report a failure.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_STATUS_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_STATUS_H_

// cuSPARSE deprecates much that AMD does not.
#ifndef DISABLE_CUSPARSE_DEPRECATED
#define DISABLE_CUSPARSE_DEPRECATED
#endif

#include <hip/nvidia_detail/base/config.h>

#include <cusparse.h>

// These have rocSPARSE's numbers, since its statuses are the finer.
typedef enum HIPTHRU_ANY_INT_ {
  hipthru_detail_sparse_success,
  hipthru_detail_sparse_invalid_handle,
  hipthru_detail_sparse_not_implemented,
  hipthru_detail_sparse_invalid_pointer,
  hipthru_detail_sparse_invalid_size,
  hipthru_detail_sparse_memory_error,
  hipthru_detail_sparse_internal_error,
  hipthru_detail_sparse_invalid_value,
  hipthru_detail_sparse_arch_mismatch,
  hipthru_detail_sparse_zero_pivot
} hipthru_detail_sparse_status;

static inline hipthru_detail_sparse_status hipthru_detail_sparse_status_of(
    cusparseStatus_t status) {
  switch (status) {
    case CUSPARSE_STATUS_SUCCESS: return hipthru_detail_sparse_success;
    case CUSPARSE_STATUS_NOT_INITIALIZED: return hipthru_detail_sparse_invalid_handle;
    case CUSPARSE_STATUS_ALLOC_FAILED:
    case CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: return hipthru_detail_sparse_memory_error;
    case CUSPARSE_STATUS_INVALID_VALUE: return hipthru_detail_sparse_invalid_value;
    case CUSPARSE_STATUS_ARCH_MISMATCH: return hipthru_detail_sparse_arch_mismatch;
    case CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED:
    case CUSPARSE_STATUS_NOT_SUPPORTED: return hipthru_detail_sparse_not_implemented;
    case CUSPARSE_STATUS_ZERO_PIVOT: return hipthru_detail_sparse_zero_pivot;
    default: return hipthru_detail_sparse_internal_error;
  }
}

// Each of these returns from the calling function on a failure: of a function of ours, of
// cuSPARSE's, of the runtime's, or of a condition.
#define HIPTHRU_SPARSE_TRY_(call)                                                                  \
  do {                                                                                             \
    const hipthru_detail_sparse_status hipthru_status = (call);                                    \
    if (HIPTHRU_UNLIKELY_(hipthru_status != hipthru_detail_sparse_success)) return hipthru_status; \
  } while (0)
#define HIPTHRU_SPARSE_CALL_(call) HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_status_of(call))
#define HIPTHRU_SPARSE_RUNTIME_(call) HIPTHRU_SPARSE_REQUIRE_((int)(call) == 0, internal_error)
#define HIPTHRU_SPARSE_REQUIRE_(condition, failure)                              \
  do {                                                                           \
    if (HIPTHRU_UNLIKELY_(!(condition))) return hipthru_detail_sparse_##failure; \
  } while (0)

// Marks the parameters that AMD's signatures have and cuSPARSE has no use for.
static inline void hipthru_detail_ignore(int first, ...) { (void)first; }

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_STATUS_H_
