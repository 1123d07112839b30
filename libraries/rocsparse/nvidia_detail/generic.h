// The operations of rocSPARSE's generic API on vectors, and its products and solves. They keep
// their own memory, and use no buffer.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_H_

#include <rocsparse/nvidia_detail/pattern.h>
#include <rocsparse/nvidia_detail/spmat_getters.h>

static inline rocsparse_status hipthru_detail_rocsparse_apply(
    rocsparse_handle handle, enum hipthru_detail_sparse_vector_operation operation,
    const void* first, const void* second, rocsparse_const_spvec_descr x,
    rocsparse_const_dnvec_descr y) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, x && y));
  HIPTHRU_ROCSPARSE_REQUIRE_(x->type == y->type, not_implemented);
  struct hipthru_detail_sparse_vector sparse = x->x;
  sparse.size = y->x.rows;
  return (rocsparse_status)hipthru_detail_sparse_apply_simply(
      hipthru_detail_rocsparse_context(handle), operation, first, second, sparse, y->x.values);
}

static inline rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void* alpha,
                                               rocsparse_const_spvec_descr x, const void* beta,
                                               rocsparse_dnvec_descr y) {
  return hipthru_detail_rocsparse_apply(handle, hipthru_detail_sparse_axpby, alpha, beta, x, y);
}

static inline rocsparse_status rocsparse_gather(rocsparse_handle handle,
                                                rocsparse_const_dnvec_descr y,
                                                rocsparse_spvec_descr x) {
  return hipthru_detail_rocsparse_apply(handle, hipthru_detail_sparse_gather, NULL, NULL, x, y);
}

static inline rocsparse_status rocsparse_scatter(rocsparse_handle handle,
                                                 rocsparse_const_spvec_descr x,
                                                 rocsparse_dnvec_descr y) {
  return hipthru_detail_rocsparse_apply(handle, hipthru_detail_sparse_scatter, NULL, NULL, x, y);
}

static inline rocsparse_status rocsparse_rot(rocsparse_handle handle, const void* c, const void* s,
                                             rocsparse_spvec_descr x, rocsparse_dnvec_descr y) {
  return hipthru_detail_rocsparse_apply(handle, hipthru_detail_sparse_rotate, c, s, x, y);
}

static inline rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation op,
                                              rocsparse_const_spvec_descr x,
                                              rocsparse_const_dnvec_descr y, void* result,
                                              rocsparse_datatype compute_type, size_t* size,
                                              void* buffer) {
  struct hipthru_detail_sparse_vector_call call = {op == rocsparse_operation_conjugate_transpose
                                                       ? hipthru_detail_sparse_conjugate_dot
                                                       : hipthru_detail_sparse_dot,
                                                   result, NULL, CUDA_R_32F};
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, hipthru_detail_rocsparse_cuda_type(compute_type, &call.compute_type), 1, x && y));
  if (!buffer) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  HIPTHRU_ROCSPARSE_REQUIRE_(x->type == y->type, not_implemented);
  return (rocsparse_status)hipthru_detail_sparse_apply(hipthru_detail_rocsparse_context(handle),
                                                       call, x->x, y->x.values);
}

// `in` and `out` are the members of descriptors that may be null.
static inline rocsparse_status hipthru_detail_rocsparse_problem(
    rocsparse_handle handle, rocsparse_operation op, rocsparse_operation op_in,
    rocsparse_const_spmat_descr a, const struct hipthru_detail_sparse_dense* in,
    const struct hipthru_detail_sparse_dense* out, rocsparse_datatype compute_type,
    struct hipthru_detail_sparse_problem* problem) {
  cudaDataType type = CUDA_R_32F;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, hipthru_detail_rocsparse_cuda_type(compute_type, &type), 1, a && in && out));
  *problem = hipthru_detail_sparse_make_problem(hipthru_detail_rocsparse_operation(op),
                                                hipthru_detail_rocsparse_operation(op_in), a->a,
                                                *in, *out, type);
  return rocsparse_status_success;
}

// AMD promises the same bits on every run for two of its algorithms, as cuSPARSE does for its ALG2.
static inline int hipthru_detail_rocsparse_spmv_algorithm(rocsparse_spmv_alg algorithm,
                                                          cusparseFormat_t format) {
  if (algorithm == rocsparse_spmv_alg_csr_rowsplit && format == CUSPARSE_FORMAT_CSR)
    return CUSPARSE_SPMV_CSR_ALG2;
  if (algorithm == rocsparse_spmv_alg_coo && format == CUSPARSE_FORMAT_COO)
    return CUSPARSE_SPMV_COO_ALG2;
  return CUSPARSE_SPMV_ALG_DEFAULT;
}

// Analyses into `plan`, or else multiplies with its help.
static inline rocsparse_status hipthru_detail_rocsparse_spmv(
    rocsparse_handle handle, struct hipthru_detail_sparse_plan* plan, int analyse,
    rocsparse_operation op, const void* alpha, rocsparse_const_spmat_descr a,
    rocsparse_const_dnvec_descr x, const void* beta, rocsparse_const_dnvec_descr y,
    rocsparse_datatype compute_type, rocsparse_spmv_alg algorithm) {
  struct hipthru_detail_sparse_problem problem;
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_problem(handle, op, rocsparse_operation_none, a,
                                                          HIPTHRU_INFO_(x, x), HIPTHRU_INFO_(y, x),
                                                          compute_type, &problem));
  if (op == rocsparse_operation_none)
    problem.algorithm = hipthru_detail_rocsparse_spmv_algorithm(algorithm, a->a.format);
  return (rocsparse_status)(analyse ? hipthru_detail_sparse_analyse_product(
                                          hipthru_detail_rocsparse_context(handle), plan, problem)
                                    : hipthru_detail_sparse_multiply(
                                          hipthru_detail_rocsparse_context(handle), plan, problem,
                                          alpha, beta));
}

static inline rocsparse_status rocsparse_spmv(
    rocsparse_handle handle, rocsparse_operation op, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnvec_descr x, const void* beta,
    rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg algorithm,
    rocsparse_spmv_stage stage, size_t* size, void* buffer) {
  hipthru_detail_ignore(0, buffer);
  if (stage == rocsparse_spmv_stage_buffer_size)
    return hipthru_detail_rocsparse_unused_buffer(handle, size);
  HIPTHRU_ROCSPARSE_REQUIRE_(
      stage == rocsparse_spmv_stage_preprocess || stage == rocsparse_spmv_stage_compute,
      invalid_value);
  return hipthru_detail_rocsparse_spmv(handle, HIPTHRU_INFO_((rocsparse_spmat_descr)a, spmv),
                                       stage == rocsparse_spmv_stage_preprocess, op, alpha, a, x,
                                       beta, y, compute_type, algorithm);
}

static inline void hipthru_detail_rocsparse_advance(void** array, int64_t stride, size_t element) {
  if (*array) *array = (char*)*array + (size_t)stride * element;
}

// A or B may be a single matrix, which then serves the whole batch.
static inline rocsparse_status hipthru_detail_rocsparse_multiply_batch(
    rocsparse_handle handle, struct hipthru_detail_sparse_problem problem, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnmat_descr b, const void* beta,
    rocsparse_const_dnmat_descr c) {
  HIPTHRU_ROCSPARSE_REQUIRE_((a->batch_count == 1 || a->batch_count == c->batch_count) &&
                                 (b->batch_count == 1 || b->batch_count == c->batch_count),
                             invalid_value);
  for (int i = 0; i < c->batch_count; ++i) {
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_multiply(hipthru_detail_rocsparse_context(handle),
                                                          NULL, problem, alpha, beta));
    if (a->batch_count > 1) {
      hipthru_detail_rocsparse_advance(&problem.a.starts, a->starts_stride,
                                       hipthru_detail_sparse_index_size(a->a.starts_type));
      hipthru_detail_rocsparse_advance(&problem.a.indices, a->entries_stride,
                                       hipthru_detail_sparse_index_size(a->a.index_type));
      hipthru_detail_rocsparse_advance(&problem.a.values, a->entries_stride,
                                       hipthru_detail_sparse_element_size(a->a.type));
    }
    if (b->batch_count > 1)
      hipthru_detail_rocsparse_advance(&problem.in.values, b->batch_stride,
                                       hipthru_detail_sparse_element_size(b->x.type));
    hipthru_detail_rocsparse_advance(&problem.out.values, c->batch_stride,
                                     hipthru_detail_sparse_element_size(c->x.type));
  }
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnmat_descr b, const void* beta,
    rocsparse_dnmat_descr c, rocsparse_datatype compute_type, rocsparse_spmm_alg algorithm,
    rocsparse_spmm_stage stage, size_t* size, void* buffer) {
  struct hipthru_detail_sparse_problem problem;
  hipthru_detail_ignore(0, algorithm, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_problem(
      handle, op_a, op_b, a, HIPTHRU_INFO_(b, x), HIPTHRU_INFO_(c, x), compute_type, &problem));
  switch (stage) {
    case rocsparse_spmm_stage_buffer_size:
      return hipthru_detail_rocsparse_unused_buffer(handle, size);
    case rocsparse_spmm_stage_preprocess:
      return (rocsparse_status)hipthru_detail_sparse_check_problem(&problem);
    case rocsparse_spmm_stage_compute:
      return hipthru_detail_rocsparse_multiply_batch(handle, problem, alpha, a, b, beta, c);
  }
  return rocsparse_status_invalid_value;
}

// The stages of the two solves have the same numbers.
static inline rocsparse_status hipthru_detail_rocsparse_solve_stage(
    rocsparse_handle handle, struct hipthru_detail_sparse_solver* solver,
    const struct hipthru_detail_sparse_problem* problem, const void* alpha, int stage,
    size_t* size) {
  switch (stage) {
    case rocsparse_spsv_stage_buffer_size:
      return hipthru_detail_rocsparse_unused_buffer(handle, size);
    case rocsparse_spsv_stage_preprocess:
      // AMD analyses a descriptor once, so programs may ask before every solve.
      if (hipthru_detail_sparse_plan_fits(hipthru_detail_sparse_solver_plan(solver, problem),
                                          problem))
        return rocsparse_status_success;
      return (rocsparse_status)hipthru_detail_sparse_analyse_solve(
          hipthru_detail_rocsparse_context(handle), solver, *problem);
    case rocsparse_spsv_stage_compute:
      return (rocsparse_status)hipthru_detail_sparse_solve(hipthru_detail_rocsparse_context(handle),
                                                           solver, *problem, alpha);
    default: return rocsparse_status_invalid_value;
  }
}

static inline rocsparse_status rocsparse_spsv(
    rocsparse_handle handle, rocsparse_operation op, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnvec_descr x, rocsparse_dnvec_descr y,
    rocsparse_datatype compute_type, rocsparse_spsv_alg algorithm, rocsparse_spsv_stage stage,
    size_t* size, void* buffer) {
  struct hipthru_detail_sparse_problem problem;
  hipthru_detail_ignore(0, algorithm, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_problem(handle, op, rocsparse_operation_none, a,
                                                          HIPTHRU_INFO_(x, x), HIPTHRU_INFO_(y, x),
                                                          compute_type, &problem));
  return hipthru_detail_rocsparse_solve_stage(handle, &((rocsparse_spmat_descr)a)->spsv, &problem,
                                              alpha, stage, size);
}

static inline rocsparse_status rocsparse_spsm(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnmat_descr b, rocsparse_dnmat_descr c,
    rocsparse_datatype compute_type, rocsparse_spsm_alg algorithm, rocsparse_spsm_stage stage,
    size_t* size, void* buffer) {
  struct hipthru_detail_sparse_problem problem;
  hipthru_detail_ignore(0, algorithm, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_problem(
      handle, op_a, op_b, a, HIPTHRU_INFO_(b, x), HIPTHRU_INFO_(c, x), compute_type, &problem));
  return hipthru_detail_rocsparse_solve_stage(handle, &((rocsparse_spmat_descr)a)->spsm, &problem,
                                              alpha, stage, size);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_H_
