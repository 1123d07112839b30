// Conversions between CSR and CSC, and between sparse and dense matrices.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONVERSION_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONVERSION_H_

#include <hipthru_detail/sparse/context.h>

// Writes `a` by columns. Without `with_values`, neither array of values is touched.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_transpose(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    int with_values, void* values, int* starts, int* rows) {
  const cusparseAction_t action = with_values ? CUSPARSE_ACTION_NUMERIC : CUSPARSE_ACTION_SYMBOLIC;
  const cusparseIndexBase_t base = a.base ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;
  size_t size = 0;
  void* buffer = NULL;
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_((unsigned int)with_values <= 1, invalid_value);
  HIPTHRU_SPARSE_TRY_(with_values ? hipthru_detail_sparse_check_matrix(&a)
                                  : hipthru_detail_sparse_check_pattern(&a));
  if (a.count == 0)
    return starts ? hipthru_detail_sparse_fill(context, starts, a.columns + 1, a.base)
                  : hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(starts && rows && (values || !with_values), invalid_pointer);
  HIPTHRU_SPARSE_CALL_(cusparseCsr2cscEx2_bufferSize(
      context->cuda, (int)a.rows, (int)a.columns, (int)a.count, a.values, (int*)a.starts,
      (int*)a.indices, values, starts, rows, a.type, action, base, CUSPARSE_CSR2CSC_ALG1, &size));
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, &buffer));
  return hipthru_detail_sparse_status_of(cusparseCsr2cscEx2(
      context->cuda, (int)a.rows, (int)a.columns, (int)a.count, a.values, (int*)a.starts,
      (int*)a.indices, values, starts, rows, a.type, action, base, CUSPARSE_CSR2CSC_ALG1, buffer));
}

// The rows of a CSR matrix, or the columns of a CSC one.
static inline int64_t hipthru_detail_sparse_lines(const struct hipthru_detail_sparse_matrix* a) {
  return a->format == CUSPARSE_FORMAT_CSC ? a->columns : a->rows;
}

// Sets the count from the starts, for the older calls that do not give it. This waits.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_read_count(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix* a) {
  int end = a->base;
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(a));
  if (a->rows != 0 && a->columns != 0) {
    HIPTHRU_SPARSE_REQUIRE_(a->starts, invalid_pointer);
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_copy_now(
        context, &end, (int*)a->starts + hipthru_detail_sparse_lines(a), sizeof end));
  }
  a->count = end - a->base;
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_run_to_dense(
    struct hipthru_detail_sparse_context* context, cusparseSpMatDescr_t from,
    cusparseDnMatDescr_t to) {
  const cusparseSparseToDenseAlg_t algorithm = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
  size_t size = 0;
  void* buffer = NULL;
  HIPTHRU_SPARSE_CALL_(cusparseSparseToDense_bufferSize(context->cuda, from, to, algorithm, &size));
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, &buffer));
  return hipthru_detail_sparse_status_of(
      cusparseSparseToDense(context->cuda, from, to, algorithm, buffer));
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_to_dense(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_dense x) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_dense(&x));
  if (x.rows == 0 || x.columns == 0) return hipthru_detail_sparse_success;
  if (a.count == 0) {
    const size_t element = hipthru_detail_sparse_element_size(x.type);
    const int by_column = x.order == CUSPARSE_ORDER_COL;
    HIPTHRU_SPARSE_RUNTIME_(cudaMemset2DAsync(
        x.values, x.leading * element, 0, (by_column ? x.rows : x.columns) * element,
        by_column ? x.columns : x.rows, hipthru_detail_sparse_stream(context)));
    return hipthru_detail_sparse_success;
  }
  if (a.format == CUSPARSE_FORMAT_COO) {
    const size_t count = (size_t)a.count, index = hipthru_detail_sparse_index_size(a.index_type);
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_align(context, hipthru_detail_sparse_staging,
                                                    count * index, &a.starts));
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_align(context, hipthru_detail_sparse_staging + 1,
                                                    count * index, &a.indices));
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_align(context, hipthru_detail_sparse_staging + 2,
                                    count * hipthru_detail_sparse_element_size(a.type), &a.values));
  }
  cusparseSpMatDescr_t from = NULL;
  cusparseDnMatDescr_t to = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe(&a, &from));
  hipthru_detail_sparse_status status = hipthru_detail_sparse_describe_dense(&x, &to);
  if (status == hipthru_detail_sparse_success)
    status = hipthru_detail_sparse_run_to_dense(context, from, to);
  if (to) cusparseDestroyDnMat(to);
  cusparseDestroySpMat(from);
  return status;
}

// The same, for a CSR or CSC matrix whose count is not given, and a column-major result.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_uncounted_to_dense(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_matrix a,
    void* dense, int leading) {
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_read_count(context, &a));
  return hipthru_detail_sparse_to_dense(
      context, a,
      hipthru_detail_sparse_dense_matrix(a.rows, a.columns, leading, a.type, CUSPARSE_ORDER_COL,
                                         dense));
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_run_from_dense(
    struct hipthru_detail_sparse_context* context, cusparseDnMatDescr_t from,
    cusparseSpMatDescr_t to, struct hipthru_detail_sparse_matrix* a, int only_count) {
  const cusparseDenseToSparseAlg_t algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
  size_t size = 0;
  void* buffer = NULL;
  HIPTHRU_SPARSE_CALL_(cusparseDenseToSparse_bufferSize(context->cuda, from, to, algorithm, &size));
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, size, &buffer));
  HIPTHRU_SPARSE_CALL_(cusparseDenseToSparse_analysis(context->cuda, from, to, algorithm, buffer));
  HIPTHRU_SPARSE_CALL_(cusparseSpMatGetSize(to, &a->rows, &a->columns, &a->count));
  if (only_count || a->count == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(a));
  HIPTHRU_SPARSE_CALL_((a->format == CUSPARSE_FORMAT_CSR ? cusparseCsrSetPointers
                        : a->format == CUSPARSE_FORMAT_CSC
                            ? cusparseCscSetPointers
                            : cusparseCooSetPointers)(to, a->starts, a->indices, a->values));
  return hipthru_detail_sparse_status_of(
      cusparseDenseToSparse_convert(context->cuda, from, to, algorithm, buffer));
}

// Sets the count of `a` and, unless `only_count`, writes its arrays.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_from_dense(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_dense x,
    struct hipthru_detail_sparse_matrix* a, int only_count) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  a->count = 0;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_pattern(a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_dense(&x));
  if (x.rows == 0 || x.columns == 0) return hipthru_detail_sparse_success;
  struct hipthru_detail_sparse_matrix blank = *a;
  blank.indices = blank.values = NULL;
  if (a->format == CUSPARSE_FORMAT_COO) {
    blank.starts = NULL;
  } else if (only_count) {
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(
        context, hipthru_detail_sparse_result,
        ((size_t)hipthru_detail_sparse_lines(a) + 1) * sizeof(int64_t), &blank.starts));
  } else {
    HIPTHRU_SPARSE_REQUIRE_(a->starts, invalid_pointer);
  }
  cusparseDnMatDescr_t from = NULL;
  cusparseSpMatDescr_t to = NULL;
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe_dense(&x, &from));
  hipthru_detail_sparse_status status = hipthru_detail_sparse_describe(&blank, &to);
  if (status == hipthru_detail_sparse_success)
    status = hipthru_detail_sparse_run_from_dense(context, from, to, a, only_count);
  if (to) cusparseDestroySpMat(to);
  cusparseDestroyDnMat(from);
  return status;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_from_column_major(
    struct hipthru_detail_sparse_context* context, const void* dense, int leading,
    struct hipthru_detail_sparse_matrix a) {
  return hipthru_detail_sparse_from_dense(
      context,
      hipthru_detail_sparse_dense_matrix(a.rows, a.columns, leading, a.type, CUSPARSE_ORDER_COL,
                                         dense),
      &a, 0);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_CONVERSION_H_
