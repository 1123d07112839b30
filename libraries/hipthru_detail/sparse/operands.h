// Sparse and dense operands as plain values. Unlike cuSPARSE's descriptors, they can be compared,
// and may be empty or have arrays that are still to come.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_OPERANDS_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_OPERANDS_H_

#include <hipthru_detail/sparse/status.h>
#include <string.h>

// The members before `values` have no padding, so that memcmp can compare them.
struct hipthru_detail_sparse_matrix {
  int64_t rows, columns, count;  // BSR counts blocks. ELL's count includes the padding.
  int64_t block;                 // The side of a BSR block, and otherwise 1.
  void* starts;                  // For COO, the row of each entry. ELL has none.
  void* indices;
  cusparseFormat_t format;  // Sliced ELL with a single slice is AMD's ELL.
  cusparseIndexType_t starts_type, index_type;
  cudaDataType type;
  int base, blocks_by_column, upper, unit_diagonal;
  void* values;
  int symmetric;    // One triangle stands for both.
  int lacks_descr;  // The caller's descriptor was null.
};

struct hipthru_detail_sparse_dense {
  int64_t rows, columns, leading;
  int64_t is_vector;
  cudaDataType type;
  cusparseOrder_t order;
  void* values;
};

static inline size_t hipthru_detail_sparse_element_size(cudaDataType type) {
  switch (type) {
    case CUDA_R_8I:
    case CUDA_R_8U: return 1;
    case CUDA_R_16F:
    case CUDA_R_16BF: return 2;
    case CUDA_R_64F:
    case CUDA_C_32F: return 8;
    case CUDA_C_64F: return 16;
    default: return 4;
  }
}

static inline size_t hipthru_detail_sparse_index_size(cusparseIndexType_t type) {
  return type == CUSPARSE_INDEX_64I ? 8 : type == CUSPARSE_INDEX_32I ? 4 : 2;
}

// AMD takes the conjugate of real numbers, which cuSPARSE refuses to do.
static inline cusparseOperation_t hipthru_detail_sparse_operation(cusparseOperation_t op,
                                                                  cudaDataType type) {
  if (op != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE) return op;
  const int is_complex =
      type == CUDA_C_32F || type == CUDA_C_64F || type == CUDA_C_16F || type == CUDA_C_16BF;
  return is_complex ? op : CUSPARSE_OPERATION_TRANSPOSE;
}

static inline int hipthru_detail_sparse_is_operation(cusparseOperation_t op) {
  return (unsigned int)op <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}

static inline struct hipthru_detail_sparse_matrix hipthru_detail_sparse_csr_with_base(
    int base, int64_t rows, int64_t columns, int64_t count, cudaDataType type, const void* values,
    const void* starts, const void* indices) {
  struct hipthru_detail_sparse_matrix a;
  memset(&a, 0, sizeof a);
  a.rows = rows;
  a.columns = columns;
  a.count = count;
  a.block = 1;
  a.starts = (void*)starts;
  a.indices = (void*)indices;
  a.format = CUSPARSE_FORMAT_CSR;
  a.starts_type = a.index_type = CUSPARSE_INDEX_32I;
  a.type = type;
  a.base = base;
  a.values = (void*)values;
  return a;
}

// A matrix as the older calls give it.
static inline struct hipthru_detail_sparse_matrix hipthru_detail_sparse_csr(
    cusparseMatDescr_t descr, int rows, int columns, int64_t count, cudaDataType type,
    const void* values, const int* starts, const int* indices) {
  struct hipthru_detail_sparse_matrix a =
      hipthru_detail_sparse_csr_with_base(0, rows, columns, count, type, values, starts, indices);
  a.lacks_descr = !descr;
  if (!descr) return a;
  const cusparseMatrixType_t kind = cusparseGetMatType(descr);
  a.symmetric = kind == CUSPARSE_MATRIX_TYPE_SYMMETRIC || kind == CUSPARSE_MATRIX_TYPE_HERMITIAN;
  a.base = cusparseGetMatIndexBase(descr);
  a.upper = cusparseGetMatFillMode(descr) == CUSPARSE_FILL_MODE_UPPER;
  a.unit_diagonal = cusparseGetMatDiagType(descr) == CUSPARSE_DIAG_TYPE_UNIT;
  return a;
}

// The same arrays, read in another format.
static inline struct hipthru_detail_sparse_matrix hipthru_detail_sparse_as(
    cusparseFormat_t format, struct hipthru_detail_sparse_matrix a) {
  a.format = format;
  return a;
}

static inline struct hipthru_detail_sparse_matrix hipthru_detail_sparse_as_bsr(
    int by_column, int64_t block, struct hipthru_detail_sparse_matrix a) {
  a.blocks_by_column = by_column;
  a.block = block;
  return hipthru_detail_sparse_as(CUSPARSE_FORMAT_BSR, a);
}

// The rows of op(a), in elements.
static inline int64_t hipthru_detail_sparse_rows(cusparseOperation_t op,
                                                 const struct hipthru_detail_sparse_matrix* a) {
  return (op == CUSPARSE_OPERATION_NON_TRANSPOSE ? a->rows : a->columns) * a->block;
}

static inline int64_t hipthru_detail_sparse_columns(cusparseOperation_t op,
                                                    const struct hipthru_detail_sparse_matrix* a) {
  return (op == CUSPARSE_OPERATION_NON_TRANSPOSE ? a->columns : a->rows) * a->block;
}

static inline struct hipthru_detail_sparse_dense hipthru_detail_sparse_dense_matrix(
    int64_t rows, int64_t columns, int64_t leading, cudaDataType type, cusparseOrder_t order,
    const void* values) {
  const struct hipthru_detail_sparse_dense x = {rows, columns, leading,      0,
                                                type, order,   (void*)values};
  return x;
}

static inline struct hipthru_detail_sparse_dense hipthru_detail_sparse_dense_vector(
    int64_t size, cudaDataType type, const void* values) {
  const struct hipthru_detail_sparse_dense x = {size,         1, size, 1, type, CUSPARSE_ORDER_COL,
                                                (void*)values};
  return x;
}

// Checks all but the values.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_pattern(
    const struct hipthru_detail_sparse_matrix* a) {
  HIPTHRU_SPARSE_REQUIRE_(!a->lacks_descr, invalid_pointer);
  HIPTHRU_SPARSE_REQUIRE_(!a->symmetric, not_implemented);
  HIPTHRU_SPARSE_REQUIRE_((unsigned int)(a->base | a->blocks_by_column) <= 1, invalid_value);
  HIPTHRU_SPARSE_REQUIRE_(a->rows >= 0 && a->columns >= 0 && a->count >= 0 && a->block > 0,
                          invalid_size);
  HIPTHRU_SPARSE_REQUIRE_(
      a->count == 0 || (a->indices && (a->starts || a->format == CUSPARSE_FORMAT_SLICED_ELLPACK)),
      invalid_pointer);
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_matrix(
    const struct hipthru_detail_sparse_matrix* a) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(a));
  HIPTHRU_SPARSE_REQUIRE_(a->count == 0 || a->values, invalid_pointer);
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_dense(
    const struct hipthru_detail_sparse_dense* x) {
  HIPTHRU_SPARSE_REQUIRE_(x->rows >= 0 && x->columns >= 0, invalid_size);
  if (x->rows == 0 || x->columns == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(x->leading >= (x->order == CUSPARSE_ORDER_COL ? x->rows : x->columns),
                          invalid_size);
  HIPTHRU_SPARSE_REQUIRE_(x->values, invalid_pointer);
  return hipthru_detail_sparse_success;
}

// Describes a CSR, CSC or COO matrix to cuSPARSE.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_describe(
    const struct hipthru_detail_sparse_matrix* a, cusparseSpMatDescr_t* descr) {
  const cusparseIndexBase_t base = (cusparseIndexBase_t)a->base;
  if (a->format == CUSPARSE_FORMAT_COO) {
    return hipthru_detail_sparse_status_of(cusparseCreateCoo(descr, a->rows, a->columns, a->count,
                                                             a->starts, a->indices, a->values,
                                                             a->index_type, base, a->type));
  }
  HIPTHRU_SPARSE_REQUIRE_(a->format == CUSPARSE_FORMAT_CSR || a->format == CUSPARSE_FORMAT_CSC,
                          not_implemented);
  return hipthru_detail_sparse_status_of(
      (a->format == CUSPARSE_FORMAT_CSR ? cusparseCreateCsr : cusparseCreateCsc)(
          descr, a->rows, a->columns, a->count, a->starts, a->indices, a->values, a->starts_type,
          a->index_type, base, a->type));
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_describe_dense(
    const struct hipthru_detail_sparse_dense* x, cusparseDnMatDescr_t* descr) {
  return hipthru_detail_sparse_status_of(
      cusparseCreateDnMat(descr, x->rows, x->columns, x->leading, x->values, x->type, x->order));
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_OPERANDS_H_
