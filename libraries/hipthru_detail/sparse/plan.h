// cuSPARSE's descriptors for one operation on one matrix. AMD's calls take bare arrays, so a plan
// remembers what it describes, and is built again only when that changes.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PLAN_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PLAN_H_

#include <hipthru_detail/sparse/operands.h>
#include <hipthru_detail/stream_scratch.h>

// What a product or a solve works on: `in` and `out` are both vectors or both matrices.
struct hipthru_detail_sparse_problem {
  cusparseOperation_t op, op_in;
  cudaDataType compute_type;
  int algorithm;  // cuSPARSE's, for a product with a vector.
  struct hipthru_detail_sparse_matrix a;
  struct hipthru_detail_sparse_dense in, out;
};

// All zeros is an empty plan.
struct hipthru_detail_sparse_plan {
  struct hipthru_detail_sparse_problem problem;
  cusparseSpMatDescr_t a;
  cusparseDnVecDescr_t in_vector, out_vector;
  cusparseDnMatDescr_t in_matrix, out_matrix;
  cusparseSpSVDescr_t vector_solve;
  cusparseSpSMDescr_t matrix_solve;
  int ready;  // cuSPARSE has given `buffer_size`, and has made any analysis.
  size_t buffer_size;
  void* analysis;       // A buffer in `memory` that holds cuSPARSE's analysis, or NULL.
  const void* context;  // With `stream`, who may use the analysis of a product.
  cudaStream_t stream;
  int64_t slice[2];  // The host's copy of where an ELL matrix's one slice begins and ends.
  struct hipthru_detail_block* memory;
};

// Empties the plan, but keeps its memory for the next use.
static inline void hipthru_detail_sparse_reset_plan(struct hipthru_detail_sparse_plan* plan) {
  struct hipthru_detail_block* memory = plan->memory;
  if (plan->vector_solve) cusparseSpSV_destroyDescr(plan->vector_solve);
  if (plan->matrix_solve) cusparseSpSM_destroyDescr(plan->matrix_solve);
  if (plan->a) cusparseDestroySpMat(plan->a);
  if (plan->in_vector) cusparseDestroyDnVec(plan->in_vector);
  if (plan->out_vector) cusparseDestroyDnVec(plan->out_vector);
  if (plan->in_matrix) cusparseDestroyDnMat(plan->in_matrix);
  if (plan->out_matrix) cusparseDestroyDnMat(plan->out_matrix);
  memset(plan, 0, sizeof *plan);
  plan->memory = memory;
}

static inline void hipthru_detail_sparse_free_plan(struct hipthru_detail_sparse_plan* plan) {
  hipthru_detail_sparse_reset_plan(plan);
  hipthru_detail_free_blocks(&plan->memory);
}

// Whether the plan is ready for this problem, wherever its values are.
static inline int hipthru_detail_sparse_plan_fits(
    const struct hipthru_detail_sparse_plan* plan,
    const struct hipthru_detail_sparse_problem* wanted) {
  const struct hipthru_detail_sparse_problem* had = &plan->problem;
  const size_t shape = offsetof(struct hipthru_detail_sparse_dense, values);
  return plan->ready &&
         memcmp(had, wanted, offsetof(struct hipthru_detail_sparse_problem, a.values)) == 0 &&
         memcmp(&had->in, &wanted->in, shape) == 0 && memcmp(&had->out, &wanted->out, shape) == 0;
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_describe_ell(
    struct hipthru_detail_sparse_plan* plan, cudaStream_t stream) {
  const struct hipthru_detail_sparse_matrix* a = &plan->problem.a;
  void* slice = hipthru_detail_kept_block(&plan->memory, 1, sizeof plan->slice);
  HIPTHRU_SPARSE_REQUIRE_(slice, memory_error);
  plan->slice[0] = a->base;
  plan->slice[1] = a->base + a->count;
  if (a->index_type == CUSPARSE_INDEX_32I) {
    const int narrow[] = {a->base, a->base + (int)a->count};
    memcpy(plan->slice, narrow, sizeof narrow);
  }
  HIPTHRU_SPARSE_RUNTIME_(
      cudaMemcpyAsync(slice, plan->slice, sizeof plan->slice, cudaMemcpyHostToDevice, stream));
  // cuSPARSE refuses more entries than the matrix has places, which padding can make.
  const int64_t places = a->rows * a->columns;
  return hipthru_detail_sparse_status_of(
      cusparseCreateSlicedEll(&plan->a, a->rows, a->columns, a->count < places ? a->count : places,
                              a->count, a->rows, slice, a->indices, a->values, a->index_type,
                              a->index_type, (cusparseIndexBase_t)a->base, a->type));
}

// Makes the descriptors anew. The plan is then not ready.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_build_plan(
    struct hipthru_detail_sparse_plan* plan, const struct hipthru_detail_sparse_problem* problem,
    cudaStream_t stream) {
  const struct hipthru_detail_sparse_dense *in = &problem->in, *out = &problem->out;
  hipthru_detail_sparse_reset_plan(plan);
  plan->problem = *problem;
  HIPTHRU_SPARSE_TRY_(problem->a.format == CUSPARSE_FORMAT_SLICED_ELLPACK
                          ? hipthru_detail_sparse_describe_ell(plan, stream)
                          : hipthru_detail_sparse_describe(&problem->a, &plan->a));
  if (!in->is_vector) {
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_describe_dense(in, &plan->in_matrix));
    return hipthru_detail_sparse_describe_dense(out, &plan->out_matrix);
  }
  HIPTHRU_SPARSE_CALL_(cusparseCreateDnVec(&plan->in_vector, in->rows, in->values, in->type));
  return hipthru_detail_sparse_status_of(
      cusparseCreateDnVec(&plan->out_vector, out->rows, out->values, out->type));
}

// Points the descriptors of a plan that fits at this call's values.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_point_plan(
    struct hipthru_detail_sparse_plan* plan, const struct hipthru_detail_sparse_problem* problem) {
  if (problem->a.values != plan->problem.a.values) {
    HIPTHRU_SPARSE_CALL_(cusparseSpMatSetValues(plan->a, problem->a.values));
    plan->problem.a.values = problem->a.values;
  }
  if (problem->in.values != plan->problem.in.values) {
    HIPTHRU_SPARSE_CALL_(plan->in_vector
                             ? cusparseDnVecSetValues(plan->in_vector, problem->in.values)
                             : cusparseDnMatSetValues(plan->in_matrix, problem->in.values));
    plan->problem.in.values = problem->in.values;
  }
  if (problem->out.values != plan->problem.out.values) {
    HIPTHRU_SPARSE_CALL_(plan->out_vector
                             ? cusparseDnVecSetValues(plan->out_vector, problem->out.values)
                             : cusparseDnMatSetValues(plan->out_matrix, problem->out.values));
    plan->problem.out.values = problem->out.values;
  }
  return hipthru_detail_sparse_success;
}

static inline struct hipthru_detail_sparse_problem hipthru_detail_sparse_make_problem(
    cusparseOperation_t op, cusparseOperation_t op_in, struct hipthru_detail_sparse_matrix a,
    struct hipthru_detail_sparse_dense in, struct hipthru_detail_sparse_dense out,
    cudaDataType compute_type) {
  const struct hipthru_detail_sparse_problem problem = {
      hipthru_detail_sparse_operation(op, a.type),
      hipthru_detail_sparse_operation(op_in, in.type),
      compute_type,
      0,
      a,
      in,
      out};
  return problem;
}

// A problem whose vectors have the matrix's type.
static inline struct hipthru_detail_sparse_problem hipthru_detail_sparse_vector_problem(
    cusparseOperation_t op, struct hipthru_detail_sparse_matrix a, const void* in,
    const void* out) {
  return hipthru_detail_sparse_make_problem(
      op, CUSPARSE_OPERATION_NON_TRANSPOSE, a,
      hipthru_detail_sparse_dense_vector(hipthru_detail_sparse_columns(op, &a), a.type, in),
      hipthru_detail_sparse_dense_vector(hipthru_detail_sparse_rows(op, &a), a.type, out), a.type);
}

// A problem with column-major matrices of the sparse one's type, where `out` has `width` columns.
static inline struct hipthru_detail_sparse_problem hipthru_detail_sparse_matrix_problem(
    cusparseOperation_t op, cusparseOperation_t op_in, struct hipthru_detail_sparse_matrix a,
    int width, const void* in, int in_leading, const void* out, int out_leading) {
  const int64_t inner = hipthru_detail_sparse_columns(op, &a);
  const int plain = op_in == CUSPARSE_OPERATION_NON_TRANSPOSE;
  return hipthru_detail_sparse_make_problem(
      op, op_in, a,
      hipthru_detail_sparse_dense_matrix(plain ? inner : width, plain ? width : inner, in_leading,
                                         a.type, CUSPARSE_ORDER_COL, in),
      hipthru_detail_sparse_dense_matrix(hipthru_detail_sparse_rows(op, &a), width, out_leading,
                                         a.type, CUSPARSE_ORDER_COL, out),
      a.type);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_check_problem(
    const struct hipthru_detail_sparse_problem* problem) {
  const struct hipthru_detail_sparse_dense *in = &problem->in, *out = &problem->out;
  const int plain = problem->op_in == CUSPARSE_OPERATION_NON_TRANSPOSE;
  HIPTHRU_SPARSE_REQUIRE_(hipthru_detail_sparse_is_operation(problem->op) &&
                              hipthru_detail_sparse_is_operation(problem->op_in),
                          invalid_value);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&problem->a));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_dense(out));
  if (out->rows == 0 || out->columns == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(out->rows == hipthru_detail_sparse_rows(problem->op, &problem->a) &&
                              (plain ? in->rows : in->columns) ==
                                  hipthru_detail_sparse_columns(problem->op, &problem->a) &&
                              (plain ? in->columns : in->rows) == out->columns,
                          invalid_size);
  return hipthru_detail_sparse_check_dense(in);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_PLAN_H_
