// Copies of vectors and matrices between the host and the device.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_TRANSFERS_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_TRANSFERS_H_

#include <hipblas-common/nvidia_detail/blas_call.h>

// Unless `is_async`, the copy has arrived on return. A vector is a matrix of one row.
static inline int hipthru_detail_transfer_matrix(int64_t rows, int64_t columns, int64_t size,
                                                 const void* from, int64_t from_ld, void* to,
                                                 int64_t to_ld, int is_async, cudaStream_t stream) {
  if (rows == 0 || columns == 0) return CUBLAS_STATUS_SUCCESS;
  if (rows < 0 || columns < 0 || size <= 0 || from_ld < rows || to_ld < rows) {
    return hipthru_detail_bad_size;
  }
  if (!from || !to) return hipthru_detail_bad_pointer;
  stream = hipthru_detail_library_stream(stream);
  cudaError_t error =
      columns == 1 || (from_ld == rows && to_ld == rows)
          ? cudaMemcpyAsync(to, from, rows * columns * size, cudaMemcpyDefault, stream)
          : cudaMemcpy2DAsync(to, to_ld * size, from, from_ld * size, rows * size, columns,
                              cudaMemcpyDefault, stream);
  if (error == cudaSuccess && !is_async) error = cudaStreamSynchronize(stream);
  return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_MAPPING_ERROR;
}

// Defines the four copies of one direction.
#define HIPTHRU_BLAS_TRANSFERS_(Int, vector, vector_async, matrix, matrix_async)                \
  HIPTHRU_DENSE_API_ HIPTHRU_BLAS_API_TYPE_(status)                                             \
      vector(Int n, Int elem_size, const void* x, Int incx, void* y, Int incy) {                \
    return HIPTHRU_BLAS_API_STATUS_(                                                            \
        hipthru_detail_transfer_matrix(1, n, elem_size, x, incx, y, incy, 0, NULL));            \
  }                                                                                             \
  HIPTHRU_DENSE_API_ HIPTHRU_BLAS_API_TYPE_(status) vector_async(                               \
      Int n, Int elem_size, const void* x, Int incx, void* y, Int incy, cudaStream_t stream) {  \
    return HIPTHRU_BLAS_API_STATUS_(                                                            \
        hipthru_detail_transfer_matrix(1, n, elem_size, x, incx, y, incy, 1, stream));          \
  }                                                                                             \
  HIPTHRU_DENSE_API_ HIPTHRU_BLAS_API_TYPE_(status)                                             \
      matrix(Int rows, Int cols, Int elem_size, const void* a, Int lda, void* b, Int ldb) {     \
    return HIPTHRU_BLAS_API_STATUS_(                                                            \
        hipthru_detail_transfer_matrix(rows, cols, elem_size, a, lda, b, ldb, 0, NULL));        \
  }                                                                                             \
  HIPTHRU_DENSE_API_ HIPTHRU_BLAS_API_TYPE_(status)                                             \
      matrix_async(Int rows, Int cols, Int elem_size, const void* a, Int lda, void* b, Int ldb, \
                   cudaStream_t stream) {                                                       \
    return HIPTHRU_BLAS_API_STATUS_(                                                            \
        hipthru_detail_transfer_matrix(rows, cols, elem_size, a, lda, b, ldb, 1, stream));      \
  }

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_TRANSFERS_H_
