// ROCm 7's form of the product with a vector, which keeps its settings and its analysis in a
// descriptor of their own.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMV_DESCR_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMV_DESCR_H_

#include <rocsparse/nvidia_detail/generic.h>

struct _rocsparse_spmv_descr {
  int inputs[4];  // By rocsparse_spmv_input. All but the algorithm are invalid until they are set.
  struct hipthru_detail_sparse_plan plan;
};

static inline rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr* descr) {
  HIPTHRU_ROCSPARSE_REQUIRE_(descr, invalid_pointer);
  *descr = (rocsparse_spmv_descr)calloc(1, sizeof **descr);
  return *descr ? rocsparse_status_success : rocsparse_status_memory_error;
}

static inline rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr) {
  if (descr) hipthru_detail_sparse_free_plan(&descr->plan);
  free(descr);
  return rocsparse_status_success;
}

static inline rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                                        rocsparse_spmv_descr descr,
                                                        rocsparse_spmv_input input,
                                                        const void* value, size_t size,
                                                        rocsparse_error* error) {
  const rocsparse_status status = hipthru_detail_rocsparse_check(
      handle, (unsigned int)input <= rocsparse_spmv_input_compute_datatype, size == sizeof(int),
      descr && value);
  if (status == rocsparse_status_success) memcpy(&descr->inputs[input], value, size);
  return hipthru_detail_rocsparse_with_error(status, error);
}

static inline rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr a,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
    size_t* size, rocsparse_error* error) {
  const rocsparse_status status =
      hipthru_detail_rocsparse_check(handle, (unsigned int)stage <= 1, 1, descr && a && x && y);
  return hipthru_detail_rocsparse_with_error(
      status == rocsparse_status_success ? hipthru_detail_rocsparse_unused_buffer(handle, size)
                                         : status,
      error);
}

static inline rocsparse_status hipthru_detail_rocsparse_v2_spmv(
    rocsparse_handle handle, rocsparse_spmv_descr descr, const void* alpha,
    rocsparse_const_spmat_descr a, rocsparse_const_dnvec_descr x, const void* beta,
    rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage) {
  HIPTHRU_ROCSPARSE_TRY_(
      hipthru_detail_rocsparse_check(handle, (unsigned int)stage <= 1, 1, descr != NULL));
  const int* inputs = descr->inputs;
  HIPTHRU_ROCSPARSE_REQUIRE_(
      inputs[rocsparse_spmv_input_scalar_datatype] == inputs[rocsparse_spmv_input_compute_datatype],
      not_implemented);
  return hipthru_detail_rocsparse_spmv(
      handle, &descr->plan, stage == rocsparse_v2_spmv_stage_analysis,
      (rocsparse_operation)inputs[rocsparse_spmv_input_operation], alpha, a, x, beta, y,
      (rocsparse_datatype)inputs[rocsparse_spmv_input_compute_datatype],
      (rocsparse_spmv_alg)inputs[rocsparse_spmv_input_alg]);
}

static inline rocsparse_status rocsparse_v2_spmv(rocsparse_handle handle,
                                                 rocsparse_spmv_descr descr, const void* alpha,
                                                 rocsparse_const_spmat_descr a,
                                                 rocsparse_const_dnvec_descr x, const void* beta,
                                                 rocsparse_dnvec_descr y,
                                                 rocsparse_v2_spmv_stage stage, size_t size,
                                                 void* buffer, rocsparse_error* error) {
  hipthru_detail_ignore(0, size, buffer);
  return hipthru_detail_rocsparse_with_error(
      hipthru_detail_rocsparse_v2_spmv(handle, descr, alpha, a, x, beta, y, stage), error);
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_SPMV_DESCR_H_
