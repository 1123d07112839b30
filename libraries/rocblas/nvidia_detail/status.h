// rocBLAS's statuses, which rocSOLVER returns too.

#ifndef HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_STATUS_H_
#define HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_STATUS_H_

#include <hipblas-common/nvidia_detail/blas_call.h>

// In the order of their numbers.
// clang-format off
#define HIPTHRU_ROCBLAS_STATUSES_(X)                                                               \
  X(rocblas_status_success) X(rocblas_status_invalid_handle) X(rocblas_status_not_implemented)     \
  X(rocblas_status_invalid_pointer) X(rocblas_status_invalid_size) X(rocblas_status_memory_error)  \
  X(rocblas_status_internal_error) X(rocblas_status_perf_degraded)                                 \
  X(rocblas_status_size_query_mismatch) X(rocblas_status_size_increased)                           \
  X(rocblas_status_size_unchanged) X(rocblas_status_invalid_value) X(rocblas_status_continue)      \
  X(rocblas_status_check_numerics_fail) X(rocblas_status_excluded_from_build)                      \
  X(rocblas_status_arch_mismatch)
// clang-format on

#define HIPTHRU_STATUS_(name) name,
typedef enum rocblas_status_ HIPTHRU_ANY_INT_ {
  HIPTHRU_ROCBLAS_STATUSES_(HIPTHRU_STATUS_)
} rocblas_status;
#undef HIPTHRU_STATUS_

typedef rocblas_status hipthru_detail_roc_status;

static inline const char* rocblas_status_to_string(rocblas_status status) {
#define HIPTHRU_STATUS_(name) \
  case name: return #name;
  switch ((int)status) {
    HIPTHRU_ROCBLAS_STATUSES_(HIPTHRU_STATUS_)
    default: return "<undefined rocblas_status value>";
  }
#undef HIPTHRU_STATUS_
}

#undef HIPTHRU_ROCBLAS_STATUSES_

// What rocBLAS returns for a status of blas_call.h.
static inline rocblas_status hipthru_detail_rocblas_status_of(int status) {
  switch (status) {
    case CUBLAS_STATUS_SUCCESS: return rocblas_status_success;
    case CUBLAS_STATUS_NOT_INITIALIZED: return rocblas_status_invalid_handle;
    case CUBLAS_STATUS_ALLOC_FAILED: return rocblas_status_memory_error;
    case CUBLAS_STATUS_INVALID_VALUE: return rocblas_status_invalid_value;
    case CUBLAS_STATUS_ARCH_MISMATCH: return rocblas_status_arch_mismatch;
    case CUBLAS_STATUS_NOT_SUPPORTED: return rocblas_status_not_implemented;
    case hipthru_detail_bad_size: return rocblas_status_invalid_size;
    case hipthru_detail_bad_pointer: return rocblas_status_invalid_pointer;
    case hipthru_detail_only_asked: return rocblas_status_size_unchanged;
    default: return rocblas_status_internal_error;
  }
}

#endif  // HIPTHRU_LIBRARIES_ROCBLAS_NVIDIA_DETAIL_STATUS_H_
