// The small parts of hipSPARSE that cuSPARSE lacks, or gives under its own name.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_AUXILIARY_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_AUXILIARY_H_

#include <hipsparse/nvidia_detail/declare_names.h>

typedef enum { HIPSPARSE_SIDE_LEFT, HIPSPARSE_SIDE_RIGHT } hipsparseSideMode_t;

static inline const char* hipsparseGetErrorName(hipsparseStatus_t status) {
#define HIPTHRU_NAME_(name) \
  case name: return #name
  switch (status) {
    HIPTHRU_NAME_(HIPSPARSE_STATUS_SUCCESS);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_NOT_INITIALIZED);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_ALLOC_FAILED);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_INVALID_VALUE);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_ARCH_MISMATCH);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_MAPPING_ERROR);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_EXECUTION_FAILED);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_INTERNAL_ERROR);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_ZERO_PIVOT);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_NOT_SUPPORTED);
    HIPTHRU_NAME_(HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES);
    default: return cusparseGetErrorName(status);
  }
#undef HIPTHRU_NAME_
}

static inline hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t to,
                                                      hipsparseMatDescr_t from) {
  if (!to || !from) return HIPSPARSE_STATUS_INVALID_VALUE;
  // These cannot fail: each value has been accepted once already.
  hipsparseSetMatType(to, hipsparseGetMatType(from));
  hipsparseSetMatFillMode(to, hipsparseGetMatFillMode(from));
  hipsparseSetMatDiagType(to, hipsparseGetMatDiagType(from));
  return hipsparseSetMatIndexBase(to, hipsparseGetMatIndexBase(from));
}

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_AUXILIARY_H_
