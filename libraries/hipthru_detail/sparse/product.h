// out = alpha * op(A) * op(in) + beta * out, for a sparse A and dense vectors or matrices.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PRODUCT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PRODUCT_H_

#include <hipthru_detail/sparse/context.h>

// cuSPARSE's generic API lacks most BSR products, so these take its older calls.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_multiply_blocks(
    struct hipthru_detail_sparse_context* context,
    const struct hipthru_detail_sparse_problem* problem, const void* alpha, const void* beta) {
  typedef cusparseStatus_t (*ByVector)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                       int, int, int, const void*, cusparseMatDescr_t, const void*,
                                       const void*, const void*, int, const void*, const void*,
                                       void*);
  typedef cusparseStatus_t (*ByMatrix)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                       cusparseOperation_t, int, int, int, int, const void*,
                                       cusparseMatDescr_t, const void*, const void*, const void*,
                                       int, const void*, int, const void*, void*, int);
  const struct hipthru_detail_sparse_matrix* a = &problem->a;
  const struct hipthru_detail_sparse_dense *in = &problem->in, *out = &problem->out;
  const cusparseDirection_t direction = (cusparseDirection_t)a->blocks_by_column;
  HIPTHRU_SPARSE_REQUIRE_(
      problem->op == CUSPARSE_OPERATION_NON_TRANSPOSE &&
          hipthru_detail_sparse_is_float_or_double(a->type) && in->type == a->type &&
          out->type == a->type && problem->compute_type == a->type &&
          a->starts_type == CUSPARSE_INDEX_32I && a->index_type == CUSPARSE_INDEX_32I &&
          in->order == CUSPARSE_ORDER_COL && out->order == CUSPARSE_ORDER_COL,
      not_implemented);
  cusparseMatDescr_t descr = hipthru_detail_sparse_general(context, a->base);
  if (in->is_vector) {
    return hipthru_detail_sparse_status_of(HIPTHRU_SPARSE_FOR_TYPE_(ByVector, a->type, bsrmv)(
        context->cuda, direction, problem->op, (int)a->rows, (int)a->columns, (int)a->count, alpha,
        descr, a->values, a->starts, a->indices, (int)a->block, in->values, beta, out->values));
  }
  return hipthru_detail_sparse_status_of(HIPTHRU_SPARSE_FOR_TYPE_(ByMatrix, a->type, bsrmm)(
      context->cuda, direction, problem->op, problem->op_in, (int)a->rows, (int)out->columns,
      (int)a->columns, (int)a->count, alpha, descr, a->values, a->starts, a->indices, (int)a->block,
      in->values, (int)in->leading, beta, out->values, (int)out->leading));
}

// A matrix with no entries must still scale `out`, though its arrays may be null and its width 0.
// One stored zero, times a row of zeros, does that.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_replace_empty_matrix(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_problem* problem) {
  const struct hipthru_detail_sparse_dense* out = &problem->out;
  void* zeros = NULL;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_zeros(context, (size_t)out->columns * sizeof(cuDoubleComplex), &zeros));
  problem->op = problem->op_in = CUSPARSE_OPERATION_NON_TRANSPOSE;
  problem->algorithm = 0;
  problem->a = hipthru_detail_sparse_as(
      CUSPARSE_FORMAT_COO, hipthru_detail_sparse_csr_with_base(0, out->rows, 1, 1, problem->a.type,
                                                               zeros, zeros, zeros));
  problem->in.rows = 1;
  problem->in.columns = out->columns;
  problem->in.order = out->order;
  problem->in.leading = out->order == CUSPARSE_ORDER_COL ? 1 : out->columns;
  problem->in.values = zeros;
  return hipthru_detail_sparse_success;
}

// Drops what a product does not depend on, so that a change in it spoils no plan.
static inline void hipthru_detail_sparse_simplify_product(
    struct hipthru_detail_sparse_problem* problem) {
  struct hipthru_detail_sparse_matrix* a = &problem->a;
  a->upper = a->unit_diagonal = 0;
  if (a->format == CUSPARSE_FORMAT_BSR && a->block == 1) a->format = CUSPARSE_FORMAT_CSR;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_plan_product(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_plan* plan,
    const struct hipthru_detail_sparse_problem* problem, const void* alpha, const void* beta) {
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_build_plan(plan, problem, hipthru_detail_sparse_stream(context)));
  HIPTHRU_SPARSE_CALL_(
      plan->in_vector
          ? cusparseSpMV_bufferSize(context->cuda, problem->op, alpha, plan->a, plan->in_vector,
                                    beta, plan->out_vector, problem->compute_type,
                                    (cusparseSpMVAlg_t)problem->algorithm, &plan->buffer_size)
          : cusparseSpMM_bufferSize(context->cuda, problem->op, problem->op_in, alpha, plan->a,
                                    plan->in_matrix, beta, plan->out_matrix, problem->compute_type,
                                    CUSPARSE_SPMM_ALG_DEFAULT, &plan->buffer_size));
  plan->ready = 1;
  return hipthru_detail_sparse_success;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_preprocess(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_plan* plan,
    const struct hipthru_detail_sparse_problem* problem) {
  const void* one = hipthru_detail_sparse_one(problem->compute_type);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_plan_product(context, plan, problem, one, one));
  void* buffer = hipthru_detail_kept_block(&plan->memory, 0, plan->buffer_size);
  HIPTHRU_SPARSE_REQUIRE_(buffer, memory_error);
  HIPTHRU_SPARSE_CALL_(cusparseSpMV_preprocess(
      context->cuda, problem->op, one, plan->a, plan->in_vector, one, plan->out_vector,
      problem->compute_type, (cusparseSpMVAlg_t)problem->algorithm, buffer));
  plan->analysis = buffer;
  plan->context = context;
  plan->stream = hipthru_detail_sparse_stream(context);
  return hipthru_detail_sparse_success;
}

// Speeds up later products of this matrix with vectors, which are not read here and may be null.
// The matrix's pattern must then stay as it is.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_analyse_product(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_plan* plan,
    struct hipthru_detail_sparse_problem problem) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(plan, invalid_pointer);
  HIPTHRU_SPARSE_REQUIRE_(hipthru_detail_sparse_is_operation(problem.op), invalid_value);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&problem.a));
  hipthru_detail_sparse_reset_plan(plan);
  hipthru_detail_sparse_simplify_product(&problem);
  if (problem.a.count == 0 || problem.a.format != CUSPARSE_FORMAT_CSR)
    return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, 1, &problem.in.values));
  problem.out.values = problem.in.values;
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const hipthru_detail_sparse_status status =
      hipthru_detail_sparse_preprocess(context, plan, &problem);
  cusparseSetPointerMode(context->cuda, mode);
  return status;
}

// `analysed` may be null. It is used only by the handle and the stream that made it, since on AMD
// several threads and streams may share an analysis, and cuSPARSE writes to its buffer.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_multiply(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_plan* analysed,
    struct hipthru_detail_sparse_problem problem, const void* alpha, const void* beta) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_problem(&problem));
  if (problem.out.rows == 0 || problem.out.columns == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(alpha && beta, invalid_pointer);
  hipthru_detail_sparse_simplify_product(&problem);
  if (problem.a.count == 0 || hipthru_detail_sparse_columns(problem.op, &problem.a) == 0)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_replace_empty_matrix(context, &problem));
  if (problem.a.format == CUSPARSE_FORMAT_BSR)
    return hipthru_detail_sparse_multiply_blocks(context, &problem, alpha, beta);

  struct hipthru_detail_sparse_plan* plan = analysed;
  if (!plan || plan->context != context || plan->stream != hipthru_detail_sparse_stream(context) ||
      !hipthru_detail_sparse_plan_fits(plan, &problem)) {
    const uintptr_t hash = (uintptr_t)problem.a.indices + problem.op + 3 * problem.in.is_vector;
    plan = &context->plans[hash % HIPTHRU_SPARSE_PLANS_];
    if (!hipthru_detail_sparse_plan_fits(plan, &problem))
      HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_plan_product(context, plan, &problem, alpha, beta));
  }
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_point_plan(plan, &problem));
  void* buffer = plan->analysis;
  if (!buffer)
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work,
                                                      plan->buffer_size, &buffer));
  return hipthru_detail_sparse_status_of(
      plan->in_vector ? cusparseSpMV(context->cuda, problem.op, alpha, plan->a, plan->in_vector,
                                     beta, plan->out_vector, problem.compute_type,
                                     (cusparseSpMVAlg_t)problem.algorithm, buffer)
                      : cusparseSpMM(context->cuda, problem.op, problem.op_in, alpha, plan->a,
                                     plan->in_matrix, beta, plan->out_matrix, problem.compute_type,
                                     CUSPARSE_SPMM_ALG_DEFAULT, buffer));
}

// C = alpha * A * transpose(B) + beta * C, for a dense A with `rows` rows. Read by rows, the dense
// matrices are their own transposes, which makes this B * transpose(A).
static inline hipthru_detail_sparse_status hipthru_detail_sparse_multiply_from_right(
    struct hipthru_detail_sparse_context* context, int rows, const void* alpha, const void* a,
    int a_leading, struct hipthru_detail_sparse_matrix b, const void* beta, void* c,
    int c_leading) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  return hipthru_detail_sparse_multiply(
      context, NULL,
      hipthru_detail_sparse_make_problem(
          plain, plain, b,
          hipthru_detail_sparse_dense_matrix(b.columns, rows, a_leading, b.type, CUSPARSE_ORDER_ROW,
                                             a),
          hipthru_detail_sparse_dense_matrix(b.rows, rows, c_leading, b.type, CUSPARSE_ORDER_ROW,
                                             c),
          b.type),
      alpha, beta);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PRODUCT_H_
