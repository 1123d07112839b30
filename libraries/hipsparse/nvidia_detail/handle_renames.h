// clang-format off
// The handles and descriptors that are void* on AMD. With hipcc they are cuSPARSE's own.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_HANDLE_RENAMES_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_HANDLE_RENAMES_H_

#define hipsparseHandle_t cusparseHandle_t
#define hipsparseMatDescr_t cusparseMatDescr_t
#define hipsparseColorInfo_t cusparseColorInfo_t
#define hipsparseSpVecDescr_t cusparseSpVecDescr_t
#define hipsparseDnVecDescr_t cusparseDnVecDescr_t
#define hipsparseDnMatDescr_t cusparseDnMatDescr_t
#define hipsparseConstSpVecDescr_t cusparseConstSpVecDescr_t
#define hipsparseConstDnVecDescr_t cusparseConstDnVecDescr_t
#define hipsparseConstDnMatDescr_t cusparseConstDnMatDescr_t

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_HANDLE_RENAMES_H_
