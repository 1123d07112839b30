// Calls that cuSPARSE has too, but where AMD's accept more: the conjugate of real numbers, a null
// buffer or permutation, loosely aligned arrays, and a matrix of no size. Those that have an
// element type are in typed_lenient.h.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_LENIENT_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_LENIENT_H_

#include <hipsparse/nvidia_detail/generic_analyses.h>
#include <hipthru_detail/sparse/conversion.h>
#include <hipthru_detail/sparse/pivot.h>

// Defines the three calls of a product whose operands are of the types A, B and C. Preprocessing
// only checks its arguments: cuSPARSE's would keep its result in a buffer that, on AMD, programs
// are free to use again.
#define HIPTHRU_PRODUCT_PARAMETERS_(name, A, B, C)                                   \
  hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,    \
      const void *alpha, hipsparseConst##A##Descr_t a, hipsparseConst##B##Descr_t b, \
      const void *beta, hipsparse##C##Descr_t c, cudaDataType type,                  \
      hipsparse##name##Alg_t algorithm
#define HIPTHRU_PRODUCT_ARGUMENTS_(A, B, C)                                                    \
  HIPTHRU_HANDLE_(handle), hipthru_detail_sparse_operation(op_a, type),                        \
      hipthru_detail_sparse_operation(op_b, type), alpha, (const struct cusparse##A##Descr*)a, \
      (const struct cusparse##B##Descr*)b, beta, (struct cusparse##C##Descr*)c, type, algorithm
#define HIPTHRU_PRODUCT_(buffer_size, preprocess, multiply, cuda_size, cuda_multiply, PARAMETERS, \
                         ARGUMENTS)                                                               \
  static inline hipsparseStatus_t buffer_size(PARAMETERS, size_t* size) {                         \
    return cuda_size(ARGUMENTS, size);                                                            \
  }                                                                                               \
  static inline hipsparseStatus_t preprocess(PARAMETERS, void* buffer) {                          \
    size_t size = 0;                                                                              \
    hipthru_detail_ignore(0, buffer);                                                             \
    return cuda_size(ARGUMENTS, &size);                                                           \
  }                                                                                               \
  static inline hipsparseStatus_t multiply(PARAMETERS, void* buffer) {                            \
    size_t size = 0;                                                                              \
    if (!buffer && cuda_size(ARGUMENTS, &size) == CUSPARSE_STATUS_SUCCESS &&                      \
        hipthru_detail_sparse_scratch(hipthru_detail_hipsparse_context(handle),                   \
                                      hipthru_detail_sparse_work, size,                           \
                                      &buffer) != hipthru_detail_sparse_success)                  \
      return CUSPARSE_STATUS_ALLOC_FAILED;                                                        \
    return cuda_multiply(ARGUMENTS, buffer);                                                      \
  }
HIPTHRU_PRODUCT_(hipsparseSpMM_bufferSize, hipsparseSpMM_preprocess, hipsparseSpMM,
                 cusparseSpMM_bufferSize, cusparseSpMM,
                 HIPTHRU_PRODUCT_PARAMETERS_(SpMM, SpMat, DnMat, DnMat),
                 HIPTHRU_PRODUCT_ARGUMENTS_(SpMat, DnMat, DnMat))
HIPTHRU_PRODUCT_(hipsparseSDDMM_bufferSize, hipsparseSDDMM_preprocess, hipsparseSDDMM,
                 cusparseSDDMM_bufferSize, cusparseSDDMM,
                 HIPTHRU_PRODUCT_PARAMETERS_(SDDMM, DnMat, DnMat, SpMat),
                 HIPTHRU_PRODUCT_ARGUMENTS_(DnMat, DnMat, SpMat))
#undef HIPTHRU_PRODUCT_
#undef HIPTHRU_PRODUCT_ARGUMENTS_
#undef HIPTHRU_PRODUCT_PARAMETERS_

// cuSPARSE faults on a COO matrix whose arrays are aligned only to their elements.
static inline hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle,
                                                       hipsparseConstSpMatDescr_t from,
                                                       hipsparseDnMatDescr_t to,
                                                       hipsparseSparseToDenseAlg_t algorithm,
                                                       void* buffer) {
  struct hipthru_detail_sparse_matrix a;
  struct hipthru_detail_sparse_dense x;
  if (from && to && hipthru_detail_read_sparse(from, &a) == hipthru_detail_sparse_success &&
      a.format == CUSPARSE_FORMAT_COO &&
      ((uintptr_t)a.starts | (uintptr_t)a.indices | (uintptr_t)a.values) % 16 != 0 &&
      hipthru_detail_read_dense(to, 0, &x) == hipthru_detail_sparse_success)
    return hipthru_detail_hipsparse_status(
        hipthru_detail_sparse_to_dense(hipthru_detail_hipsparse_context(handle), a, x));
  return cusparseSparseToDense(HIPTHRU_HANDLE_(handle), from, (struct cusparseDnMatDescr*)to,
                               algorithm, buffer);
}

#define HIPTHRU_SORT_SIZE_(name, cuda_name)                                                     \
  static inline hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz,         \
                                       const int* major, const int* minor, size_t* size) {      \
    if (nnz == 0)                                                                               \
      return hipthru_detail_hipsparse_status(                                                   \
          hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size)); \
    return cuda_name(HIPTHRU_HANDLE_(handle), m, n, nnz, major, minor, size);                   \
  }
HIPTHRU_SORT_SIZE_(hipsparseXcsrsort_bufferSizeExt, cusparseXcsrsort_bufferSizeExt)
HIPTHRU_SORT_SIZE_(hipsparseXcscsort_bufferSizeExt, cusparseXcscsort_bufferSizeExt)
HIPTHRU_SORT_SIZE_(hipsparseXcoosort_bufferSizeExt, cusparseXcoosort_bufferSizeExt)
#undef HIPTHRU_SORT_SIZE_

// The body of a sort, whose arguments between the sizes and the permutation are given.
#define HIPTHRU_SORT_(cuda_name, ...)                                                          \
  if (handle && nnz == 0) return CUSPARSE_STATUS_SUCCESS;                                      \
  if (handle && !permutation &&                                                                \
      hipthru_detail_sparse_supply_permutation(hipthru_detail_hipsparse_context(handle), nnz,  \
                                               &permutation) != hipthru_detail_sparse_success) \
    return CUSPARSE_STATUS_ALLOC_FAILED;                                                       \
  return cuda_name(HIPTHRU_HANDLE_(handle), m, n, nnz, __VA_ARGS__, permutation, buffer)

static inline hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  hipsparseMatDescr_t descr, const int* starts,
                                                  int* indices, int* permutation, void* buffer) {
  HIPTHRU_SORT_(cusparseXcsrsort, HIPTHRU_DESCR_(descr), starts, indices);
}

static inline hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  hipsparseMatDescr_t descr, const int* starts,
                                                  int* indices, int* permutation, void* buffer) {
  HIPTHRU_SORT_(cusparseXcscsort, HIPTHRU_DESCR_(descr), starts, indices);
}

static inline hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n,
                                                       int nnz, int* rows, int* columns,
                                                       int* permutation, void* buffer) {
  HIPTHRU_SORT_(cusparseXcoosortByRow, rows, columns);
}

static inline hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n,
                                                          int nnz, int* rows, int* columns,
                                                          int* permutation, void* buffer) {
  HIPTHRU_SORT_(cusparseXcoosortByColumn, rows, columns);
}

#undef HIPTHRU_SORT_

#define HIPTHRU_TRANSPOSE_PARAMETERS_                                                             \
  hipsparseHandle_t handle, int m, int n, int nnz, const void *values, const int *starts,         \
      const int *indices, void *csc_values, int *csc_starts, int *csc_indices, cudaDataType type, \
      hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algorithm
#define HIPTHRU_TRANSPOSE_ARGUMENTS_                                                   \
  HIPTHRU_HANDLE_(handle), m, n, nnz, values, starts, indices, csc_values, csc_starts, \
      csc_indices, type, action, base, algorithm

static inline hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(HIPTHRU_TRANSPOSE_PARAMETERS_,
                                                               size_t* size) {
  if (nnz == 0)
    return hipthru_detail_hipsparse_status(
        hipthru_detail_sparse_unused_buffer(hipthru_detail_hipsparse_context(handle), size));
  return cusparseCsr2cscEx2_bufferSize(HIPTHRU_TRANSPOSE_ARGUMENTS_, size);
}

static inline hipsparseStatus_t hipsparseCsr2cscEx2(HIPTHRU_TRANSPOSE_PARAMETERS_, void* buffer) {
  if (nnz != 0) return cusparseCsr2cscEx2(HIPTHRU_TRANSPOSE_ARGUMENTS_, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_transpose(
      hipthru_detail_hipsparse_context(handle),
      hipthru_detail_sparse_csr_with_base(base, m, n, 0, type, NULL, NULL, NULL), action, NULL,
      csc_starts, NULL));
}

#undef HIPTHRU_TRANSPOSE_PARAMETERS_
#undef HIPTHRU_TRANSPOSE_ARGUMENTS_

// cuSPARSE refuses a record that has seen no analysis, which is what an empty matrix leaves.
#define HIPTHRU_ZERO_PIVOT_(name, cuda_name, Info)                                               \
  static inline hipsparseStatus_t name(hipsparseHandle_t handle, struct Info* info,              \
                                       int* position) {                                          \
    const cusparseStatus_t status = cuda_name(HIPTHRU_HANDLE_(handle), info, position);          \
    if (status != CUSPARSE_STATUS_INVALID_VALUE || !handle || !info || !position) return status; \
    return hipthru_detail_hipsparse_status(hipthru_detail_sparse_report_pivot(                   \
        hipthru_detail_hipsparse_context(handle), -1, position));                                \
  }
HIPTHRU_ZERO_PIVOT_(hipsparseXcsrilu02_zeroPivot, cusparseXcsrilu02_zeroPivot, csrilu02Info)
HIPTHRU_ZERO_PIVOT_(hipsparseXcsric02_zeroPivot, cusparseXcsric02_zeroPivot, csric02Info)
#undef HIPTHRU_ZERO_PIVOT_

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_LENIENT_H_
