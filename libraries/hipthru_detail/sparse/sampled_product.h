// C = alpha * (op(A) * op(B) where C has entries) + beta * C, for dense A and B and a sparse C.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SAMPLED_PRODUCT_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SAMPLED_PRODUCT_H_

#include <hipthru_detail/sparse/context.h>

// In the problem, `out` is A, `in` is B, and the sparse matrix is C.
static inline hipthru_detail_sparse_status hipthru_detail_sparse_sample_product(
    struct hipthru_detail_sparse_context* context, struct hipthru_detail_sparse_problem problem,
    const void* alpha, const void* beta) {
  HIPTHRU_SPARSE_REQUIRE_(hipthru_detail_sparse_is_operation(problem.op) &&
                              hipthru_detail_sparse_is_operation(problem.op_in),
                          invalid_value);
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_check_matrix(&problem.a));
  if (problem.a.count == 0) return hipthru_detail_sparse_success;
  HIPTHRU_SPARSE_REQUIRE_(alpha && beta, invalid_pointer);
  // cuSPARSE's descriptor may keep an analysis of C's pattern, so it is not used again.
  struct hipthru_detail_sparse_plan* plan = &context->plans[0];
  void* buffer = NULL;
  HIPTHRU_SPARSE_TRY_(
      hipthru_detail_sparse_build_plan(plan, &problem, hipthru_detail_sparse_stream(context)));
  HIPTHRU_SPARSE_CALL_(cusparseSDDMM_bufferSize(
      context->cuda, problem.op, problem.op_in, alpha, plan->out_matrix, plan->in_matrix, beta,
      plan->a, problem.compute_type, CUSPARSE_SDDMM_ALG_DEFAULT, &plan->buffer_size));
  HIPTHRU_SPARSE_TRY_(hipthru_detail_sparse_scratch(context, hipthru_detail_sparse_work,
                                                    plan->buffer_size, &buffer));
  return hipthru_detail_sparse_status_of(cusparseSDDMM(
      context->cuda, problem.op, problem.op_in, alpha, plan->out_matrix, plan->in_matrix, beta,
      plan->a, problem.compute_type, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_SPARSE_SAMPLED_PRODUCT_H_
