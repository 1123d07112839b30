// The records, and the calls that have no element type, of the older API that CUDA removed. The
// typed calls are in typed_removed.h.

#ifndef HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_REMOVED_H_
#define HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_REMOVED_H_

#include <hipsparse/nvidia_detail/context.h>
#include <hipthru_detail/sparse/hybrid.h>
#include <hipthru_detail/sparse/pivot.h>
#include <hipthru_detail/sparse/sparse_product.h>

typedef enum {
  HIPSPARSE_HYB_PARTITION_AUTO,
  HIPSPARSE_HYB_PARTITION_USER,
  HIPSPARSE_HYB_PARTITION_MAX
} hipsparseHybPartition_t;

typedef void* hipsparseHybMat_t;

// Each record has one member, so a pointer to it is one to that member, and may be null.
typedef struct csrsv2Info {
  struct hipthru_detail_sparse_solver solver;
}* csrsv2Info_t;

typedef struct csrsm2Info {
  struct hipthru_detail_sparse_solver solver;
}* csrsm2Info_t;

typedef struct csrgemm2Info {
  struct hipthru_detail_sparse_term_choice choice;
}* csrgemm2Info_t;

#define HIPTHRU_CREATE_(name, Pointer, Struct)                                \
  static inline hipsparseStatus_t name(Pointer* created) {                    \
    if (!created) return CUSPARSE_STATUS_INVALID_VALUE;                       \
    *created = (Pointer)calloc(1, sizeof(struct Struct));                     \
    return *created ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED; \
  }
HIPTHRU_CREATE_(hipsparseCreateHybMat, hipsparseHybMat_t, hipthru_detail_sparse_hybrid)
HIPTHRU_CREATE_(hipsparseCreateCsrsv2Info, csrsv2Info_t, csrsv2Info)
HIPTHRU_CREATE_(hipsparseCreateCsrsm2Info, csrsm2Info_t, csrsm2Info)
HIPTHRU_CREATE_(hipsparseCreateCsrgemm2Info, csrgemm2Info_t, csrgemm2Info)
#undef HIPTHRU_CREATE_

static inline hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hyb) {
  if (hyb) hipthru_detail_sparse_free_hybrid((struct hipthru_detail_sparse_hybrid*)hyb);
  return CUSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info) {
  free(info);
  return CUSPARSE_STATUS_SUCCESS;
}

#define HIPTHRU_SOLVER_(destroy, zero_pivot, Info)                                                 \
  static inline hipsparseStatus_t destroy(Info info) {                                             \
    if (info) hipthru_detail_sparse_free_solver(&info->solver);                                    \
    free(info);                                                                                    \
    return CUSPARSE_STATUS_SUCCESS;                                                                \
  }                                                                                                \
  static inline hipsparseStatus_t zero_pivot(hipsparseHandle_t handle, Info info, int* position) { \
    return hipthru_detail_hipsparse_status(                                                        \
        hipthru_detail_sparse_find_pivot(hipthru_detail_hipsparse_context(handle),                 \
                                         (struct hipthru_detail_sparse_solver*)info, position));   \
  }
HIPTHRU_SOLVER_(hipsparseDestroyCsrsv2Info, hipsparseXcsrsv2_zeroPivot, csrsv2Info_t)
HIPTHRU_SOLVER_(hipsparseDestroyCsrsm2Info, hipsparseXcsrsm2_zeroPivot, csrsm2Info_t)
#undef HIPTHRU_SOLVER_

#define HIPTHRU_PATTERN_(x, rows, columns, nnz)                                             \
  hipthru_detail_hipsparse_csr(x##_descr, rows, columns, nnz, CUDA_R_32F, NULL, x##_starts, \
                               x##_indices)

static inline hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n,
                                                     hipsparseMatDescr_t a_descr, int a_nnz,
                                                     const int* a_starts, const int* a_indices,
                                                     hipsparseMatDescr_t b_descr, int b_nnz,
                                                     const int* b_starts, const int* b_indices,
                                                     hipsparseMatDescr_t c_descr, int* c_starts,
                                                     int* c_nnz) {
  const int* c_indices = NULL;
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_count_sum(
      hipthru_detail_hipsparse_context(handle), HIPTHRU_PATTERN_(a, m, n, a_nnz),
      HIPTHRU_PATTERN_(b, m, n, b_nnz), HIPTHRU_PATTERN_(c, m, n, 0), c_nnz));
}

static inline hipsparseStatus_t hipsparseXcsrgemm2Nnz(
    hipsparseHandle_t handle, int m, int n, int k, hipsparseMatDescr_t a_descr, int a_nnz,
    const int* a_starts, const int* a_indices, hipsparseMatDescr_t b_descr, int b_nnz,
    const int* b_starts, const int* b_indices, hipsparseMatDescr_t d_descr, int d_nnz,
    const int* d_starts, const int* d_indices, hipsparseMatDescr_t c_descr, int* c_starts,
    int* c_nnz, csrgemm2Info_t info, void* buffer) {
  const int* c_indices = NULL;
  hipthru_detail_ignore(0, buffer);
  return hipthru_detail_hipsparse_status(hipthru_detail_sparse_count_product(
      hipthru_detail_hipsparse_context(handle), (struct hipthru_detail_sparse_term_choice*)info,
      HIPTHRU_PATTERN_(a, m, k, a_nnz), HIPTHRU_PATTERN_(b, k, n, b_nnz),
      HIPTHRU_PATTERN_(d, m, n, d_nnz), HIPTHRU_PATTERN_(c, m, n, 0), c_nnz));
}

#undef HIPTHRU_PATTERN_

// AMD takes no transposes here either.
static inline hipsparseStatus_t hipsparseXcsrgemmNnz(
    hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, int m, int n,
    int k, hipsparseMatDescr_t a_descr, int a_nnz, const int* a_starts, const int* a_indices,
    hipsparseMatDescr_t b_descr, int b_nnz, const int* b_starts, const int* b_indices,
    hipsparseMatDescr_t c_descr, int* c_starts, int* c_nnz) {
  struct csrgemm2Info product_alone = {{1, 0}};
  if (op_a != CUSPARSE_OPERATION_NON_TRANSPOSE || op_b != op_a)
    return CUSPARSE_STATUS_NOT_SUPPORTED;
  return hipsparseXcsrgemm2Nnz(handle, m, n, k, a_descr, a_nnz, a_starts, a_indices, b_descr, b_nnz,
                               b_starts, b_indices, NULL, 0, NULL, NULL, c_descr, c_starts, c_nnz,
                               &product_alone, NULL);
}

#endif  // HIPTHRU_LIBRARIES_HIPSPARSE_NVIDIA_DETAIL_REMOVED_H_
