// AMD's interleaved banded solvers take a stride between one system's elements. cuSPARSE's do not,
// so arrays with a gap are packed first.

#ifndef HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STAGING_H_
#define HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STAGING_H_

#include <rocsparse/nvidia_detail/handle.h>

// The last array is the right-hand side, which becomes the solution.
struct hipthru_detail_interleaved {
  int rows, systems, stride, array_count;
  size_t element;
  void* arrays[6];
};

static inline rocsparse_status hipthru_detail_check_interleaved(
    rocsparse_handle handle, const struct hipthru_detail_interleaved* batch) {
  HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_rocsparse_check(
      handle, 1, batch->rows >= 0 && batch->systems >= 0 && batch->stride >= batch->systems, 1));
  for (int i = 0; i < batch->array_count; ++i)
    HIPTHRU_ROCSPARSE_REQUIRE_(batch->arrays[i] || batch->rows == 0 || batch->systems == 0,
                               invalid_pointer);
  return rocsparse_status_success;
}

// Replaces each array by a packed copy, if it has gaps.
static inline rocsparse_status hipthru_detail_pack_interleaved(
    rocsparse_handle handle, struct hipthru_detail_interleaved* batch) {
  const size_t width = (size_t)batch->systems * batch->element;
  for (int i = 0; i < batch->array_count && batch->stride != batch->systems; ++i) {
    void* packed = NULL;
    HIPTHRU_ROCSPARSE_TRY_(hipthru_detail_sparse_scratch(hipthru_detail_rocsparse_context(handle),
                                                         hipthru_detail_sparse_staging + i,
                                                         width * (size_t)batch->rows, &packed));
    HIPTHRU_ROCSPARSE_REQUIRE_(
        cudaMemcpy2DAsync(packed, width, batch->arrays[i], (size_t)batch->stride * batch->element,
                          width, (size_t)batch->rows, cudaMemcpyDefault,
                          hipthru_detail_sparse_stream(hipthru_detail_rocsparse_context(handle))) ==
            cudaSuccess,
        internal_error);
    batch->arrays[i] = packed;
  }
  return rocsparse_status_success;
}

static inline rocsparse_status hipthru_detail_unpack_solution(
    rocsparse_handle handle, const struct hipthru_detail_interleaved* batch, void* x) {
  const size_t width = (size_t)batch->systems * batch->element;
  if (batch->stride == batch->systems) return rocsparse_status_success;
  HIPTHRU_ROCSPARSE_REQUIRE_(
      cudaMemcpy2DAsync(
          x, (size_t)batch->stride * batch->element, batch->arrays[batch->array_count - 1], width,
          width, (size_t)batch->rows, cudaMemcpyDefault,
          hipthru_detail_sparse_stream(hipthru_detail_rocsparse_context(handle))) == cudaSuccess,
      internal_error);
  return rocsparse_status_success;
}

// cuSPARSE numbers Thomas' algorithm, LU and QR from 0. AMD's default is QR.
static inline int hipthru_detail_tridiagonal_algorithm(rocsparse_gtsv_interleaved_alg algorithm) {
  return algorithm == rocsparse_gtsv_interleaved_alg_default ? 2 : (int)algorithm - 1;
}

#endif  // HIPTHRU_LIBRARIES_ROCSPARSE_NVIDIA_DETAIL_STAGING_H_
