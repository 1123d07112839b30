// op(A) * out = alpha * op(in), for a sparse triangular A and dense vectors or matrices.
//
// On AMD an analysis depends on the pattern alone, and the caller's buffer is scratch that several
// analyses may share. cuSPARSE keeps the values and its analysis in the buffer. So each plan has a
// buffer of its own, and each solve hands cuSPARSE the values again.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SOLVE_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SOLVE_H_

#include <hipthru_detail/sparse/context.h>

// All zeros is an empty solver.
struct hipthru_detail_sparse_solver {
  struct hipthru_detail_sparse_plan plans[2][2];  // By triangle, and by whether it is transposed.
  struct hipthru_detail_sparse_matrix
      last;  // The matrix of the last call, in which zero pivots are looked for.
};

static inline void hipthru_detail_sparse_free_solver(struct hipthru_detail_sparse_solver* solver) {
  for (int i = 0; i < 4; ++i) hipthru_detail_sparse_free_plan(&solver->plans[i / 2][i % 2]);
  memset(&solver->last, 0, sizeof solver->last);
}

// The next solve then analyses its matrix again.
static inline void hipthru_detail_sparse_forget_analyses(
    struct hipthru_detail_sparse_solver* solver) {
  for (int i = 0; i < 4; ++i) solver->plans[i / 2][i % 2].ready = 0;
}

static inline struct hipthru_detail_sparse_plan* hipthru_detail_sparse_solver_plan(
    struct hipthru_detail_sparse_solver* solver,
    const struct hipthru_detail_sparse_problem* problem) {
  return &solver->plans[problem->a.upper][problem->op != CUSPARSE_OPERATION_NON_TRANSPOSE];
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_analyse_in_host_mode(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_plan* plan,
    const struct hipthru_detail_sparse_problem* problem) {
  cusparseFillMode_t fill = problem->a.upper ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER;
  cusparseDiagType_t diagonal =
      problem->a.unit_diagonal ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
  const cudaDataType type = problem->compute_type;
  const void* one = hipthru_detail_sparse_one(type);
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_build_plan(plan, problem, hipthru_detail_sparse_stream(context)));
  HIPTHRU_SPARSE_CALL_(
      cusparseSpMatSetAttribute(plan->a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  HIPTHRU_SPARSE_CALL_(
      cusparseSpMatSetAttribute(plan->a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  if (plan->in_vector) {
    HIPTHRU_SPARSE_CALL_(cusparseSpSV_createDescr(&plan->vector_solve));
    HIPTHRU_SPARSE_CALL_(cusparseSpSV_bufferSize(
        context->cuda, problem->op, one, plan->a, plan->in_vector, plan->out_vector, type,
        CUSPARSE_SPSV_ALG_DEFAULT, plan->vector_solve, &plan->buffer_size));
  } else {
    HIPTHRU_SPARSE_CALL_(cusparseSpSM_createDescr(&plan->matrix_solve));
    HIPTHRU_SPARSE_CALL_(cusparseSpSM_bufferSize(
        context->cuda, problem->op, problem->op_in, one, plan->a, plan->in_matrix, plan->out_matrix,
        type, CUSPARSE_SPSM_ALG_DEFAULT, plan->matrix_solve, &plan->buffer_size));
  }
  plan->analysis = hipthru_detail_kept_block(&plan->memory, 0, plan->buffer_size);
  HIPTHRU_SPARSE_REQUIRE_(plan->analysis, memory_error);
  HIPTHRU_SPARSE_CALL_(
      plan->in_vector
          ? cusparseSpSV_analysis(context->cuda, problem->op, one, plan->a, plan->in_vector,
                                  plan->out_vector, type, CUSPARSE_SPSV_ALG_DEFAULT,
                                  plan->vector_solve, plan->analysis)
          : cusparseSpSM_analysis(context->cuda, problem->op, problem->op_in, one, plan->a,
                                  plan->in_matrix, plan->out_matrix, type,
                                  CUSPARSE_SPSM_ALG_DEFAULT, plan->matrix_solve, plan->analysis));
  plan->ready = 1;
  return hipthru_detail_sparse_success;
}

// `in` and `out` are not read here, and may be null.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_analyse_solve(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_solver* solver,
    struct hipthru_detail_sparse_problem problem) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_REQUIRE_(solver, invalid_pointer);
  if (!problem.in.values || !problem.out.values) {
    HIPTHRU_SPARSE_TRY_(
        hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work, 1, &problem.in.values));
    problem.out.values = problem.in.values;
  }
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_problem(&problem));
  solver->last = problem.a;
  solver->last.values = NULL;  // Until a solve, only a missing entry is a zero pivot.
  if (problem.out.rows == 0 || problem.out.columns == 0) return hipthru_detail_sparse_success;
  const cusparsePointerMode_t mode = hipthru_detail_sparse_enter_host_mode(context);
  const hipthru_detail_sparse_status status = hipthru_detail_sparse_analyse_in_host_mode(
      context, hipthru_detail_sparse_solver_plan(solver, &problem), &problem);
  cusparseSetPointerMode(context->cuda, mode);
  return status;
}

// Handing the values over can take longer than the solve. A program that analyses a matrix again
// whenever it changes the values may define HIPTHRU_SPARSE_ANALYSED_VALUES to be spared that.
static inline int hipthru_detail_sparse_values_may_be_new(
    const struct hipthru_detail_sparse_plan* plan, const struct hipthru_detail_sparse_matrix* a) {
#ifdef HIPTHRU_SPARSE_ANALYSED_VALUES
  const int trusted = 1;
#else
  const int trusted = 0;
#endif
  return a->count != 0 && (!trusted || a->values != plan->problem.a.values);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_solve(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_solver* solver,
    struct hipthru_detail_sparse_problem problem, const void* alpha) {
  HIPTHRU_SPARSE_REQUIRE_(context, invalid_handle);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_problem(&problem));
  if (problem.out.rows == 0 || problem.out.columns == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(solver && alpha, invalid_pointer);
  struct hipthru_detail_sparse_plan* plan = hipthru_detail_sparse_solver_plan(solver, &problem);
  // AMD's analysis also serves another diagonal type, and any number of right-hand sides.
  if (!hipthru_detail_sparse_plan_fits(plan, &problem))
    HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_analyse_solve(context, solver, problem));
  const int updates = hipthru_detail_sparse_values_may_be_new(plan, &problem.a);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_point_plan(plan, &problem));
  solver->last = problem.a;
  void* values = problem.a.values;
  if (plan->in_vector) {
    if (updates)
      HIPTHRU_SPARSE_CALL_(cusparseSpSV_updateMatrix(context->cuda, plan->vector_solve, values,
                                                     CUSPARSE_SPSV_UPDATE_GENERAL));
    return hipthru_detail_sparse_status_of(cusparseSpSV_solve(
        context->cuda, problem.op, alpha, plan->a, plan->in_vector, plan->out_vector,
        problem.compute_type, CUSPARSE_SPSV_ALG_DEFAULT, plan->vector_solve));
  }
  if (updates)
    HIPTHRU_SPARSE_CALL_(cusparseSpSM_updateMatrix(context->cuda, plan->matrix_solve, values,
                                                   CUSPARSE_SPSM_UPDATE_GENERAL));
  return hipthru_detail_sparse_status_of(cusparseSpSM_solve(
      context->cuda, problem.op, problem.op_in, alpha, plan->a, plan->in_matrix, plan->out_matrix,
      problem.compute_type, CUSPARSE_SPSM_ALG_DEFAULT, plan->matrix_solve));
}

// The older calls overwrite B, which stays transposed if it was given so.
static inline struct hipthru_detail_sparse_problem hipthru_detail_sparse_in_place_problem(
    cusparseOperation_t op, cusparseOperation_t op_b, struct hipthru_detail_sparse_matrix a,
    int width, const void* b, int leading) {
  const int plain = op_b == CUSPARSE_OPERATION_NON_TRANSPOSE;
  const struct hipthru_detail_sparse_dense both = hipthru_detail_sparse_dense_matrix(
      a.rows, width, leading, a.type, plain ? CUSPARSE_ORDER_COL : CUSPARSE_ORDER_ROW, b);
  return hipthru_detail_sparse_make_problem(
      op, hipthru_detail_sparse_is_operation(op_b) ? CUSPARSE_OPERATION_NON_TRANSPOSE : op_b, a,
      both, both, a.type);
}

static inline hipthru_detail_sparse_status hipthru_detail_sparse_solve_in_place(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_solver* solver,
    cusparseOperation_t op, cusparseOperation_t op_b, const void* alpha,
    struct hipthru_detail_sparse_matrix a, int width, void* b, int leading) {
  HIPTHRU_SPARSE_REQUIRE_(
      hipthru_detail_sparse_operation(op_b, a.type) != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE,
      not_implemented);
  return hipthru_detail_sparse_solve(
      context, solver, hipthru_detail_sparse_in_place_problem(op, op_b, a, width, b, leading),
      alpha);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SOLVE_H_
