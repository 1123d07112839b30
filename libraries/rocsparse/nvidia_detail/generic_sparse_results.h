// The products of rocSPARSE's generic API that have a sparse result, and its conversions.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_SPARSE_RESULTS_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_SPARSE_RESULTS_H_

#include <hipthru_detail/sparse/sampled_product.h>
#include <rocsparse/nvidia_detail/generic.h>
#include <rocsparse/nvidia_detail/result_pattern.h>

static inline rocsparse_status rocsparse_spgemm(
    rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_spmat_descr b, const void* beta,
    rocsparse_const_spmat_descr d, rocsparse_spmat_descr c, rocsparse_datatype compute_type,
    rocsparse_spgemm_alg algorithm, rocsparse_spgemm_stage stage, size_t* size, void* buffer) {
  const struct hipthru_detail_sparse_term_choice choice = {alpha != NULL, beta != NULL};
  hipthru_detail_ignore(0, algorithm, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(handle, 1, 1, a && b && d && c));
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check_plain(op_a, op_b));
  HIPTHRU_ROCSPARSE_REQUIRE_(compute_type == c->type, not_implemented);
  struct hipthru_detail_sparse_matrix result = c->a;
  switch (stage) {
    case rocsparse_spgemm_stage_buffer_size:
      return hipthru_detail_rocsparse_unused_buffer(handle, size);
    case rocsparse_spgemm_stage_nnz:
      result.indices = NULL;
      HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_product_pattern(
          hipthru_detail_rocsparse_context(handle), &choice, a->a, b->a, d->a, &result));
      c->a.count = result.count;
      return rocsparse_status_success;
    case rocsparse_spgemm_stage_symbolic:
      return (rocsparse_status)hipthru_detail_sparse_product_pattern(
          hipthru_detail_rocsparse_context(handle), &choice, a->a, b->a, d->a, &result);
    case rocsparse_spgemm_stage_numeric:
    case rocsparse_spgemm_stage_compute:
      return (rocsparse_status)hipthru_detail_sparse_product_values(
          hipthru_detail_rocsparse_context(handle), &choice, alpha, a->a, b->a, beta, d->a, result);
  }
  return rocsparse_status_invalid_value;
}

#define HIPTHRU_SDDMM_PARAMETERS_                                                                 \
  rocsparse_handle handle, rocsparse_operation op_a, rocsparse_operation op_b, const void *alpha, \
      rocsparse_const_dnmat_descr a, rocsparse_const_dnmat_descr b, const void *beta,             \
      rocsparse_spmat_descr c, rocsparse_datatype compute_type, rocsparse_sddmm_alg algorithm

static inline rocsparse_status rocsparse_sddmm_buffer_size(HIPTHRU_SDDMM_PARAMETERS_,
                                                           size_t* size) {
  hipthru_detail_ignore(0, op_a, op_b, alpha, a, b, beta, c, compute_type, algorithm);
  return hipthru_detail_rocsparse_unused_buffer(handle, size);
}

static inline rocsparse_status rocsparse_sddmm_preprocess(HIPTHRU_SDDMM_PARAMETERS_, void* buffer) {
  hipthru_detail_ignore(0, op_a, op_b, alpha, beta, compute_type, algorithm, buffer);
  return hipthru_detail_rocsparse_check(handle, 1, 1, a && b && c);
}

static inline rocsparse_status rocsparse_sddmm(HIPTHRU_SDDMM_PARAMETERS_, void* buffer) {
  struct hipthru_detail_sparse_problem problem;
  hipthru_detail_ignore(0, algorithm, buffer);
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_problem(
      handle, op_a, op_b, c, HIPTHRU_INFO_(b, x), HIPTHRU_INFO_(a, x), compute_type, &problem));
  return (rocsparse_status)hipthru_detail_sparse_sample_product(
      hipthru_detail_rocsparse_context(handle), problem, alpha, beta);
}

#undef HIPTHRU_SDDMM_PARAMETERS_

static inline rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                                         rocsparse_const_spmat_descr from,
                                                         rocsparse_dnmat_descr to,
                                                         rocsparse_sparse_to_dense_alg algorithm,
                                                         size_t* size, void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, algorithm == rocsparse_sparse_to_dense_alg_default, 1, from && to));
  if (!buffer) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  return (rocsparse_status)hipthru_detail_sparse_to_dense(hipthru_detail_rocsparse_context(handle),
                                                          from->a, to->x);
}

// With no buffer this is a query, with no size it counts the entries, and with both it converts.
static inline rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                                         rocsparse_const_dnmat_descr from,
                                                         rocsparse_spmat_descr to,
                                                         rocsparse_dense_to_sparse_alg algorithm,
                                                         size_t* size, void* buffer) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, algorithm == rocsparse_dense_to_sparse_alg_default, 1, from && to));
  if (!buffer) return hipthru_detail_rocsparse_unused_buffer(handle, size);
  return (rocsparse_status)hipthru_detail_sparse_from_dense(
      hipthru_detail_rocsparse_context(handle), from->x, &to->a, size == NULL);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_GENERIC_SPARSE_RESULTS_H_
