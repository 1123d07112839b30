// Copies and small questions for batches of matrices, which NVIDIA's libraries do not offer.

#ifndef HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRICES_H_
#define HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRICES_H_

#include <hipblas-common/nvidia_detail/batch.h>
#include <hipblas-common/nvidia_detail/cublas.h>
#include <hipblas-common/nvidia_detail/matrix_ptx.h>

// Which elements of the destination a copy writes, and with what.
enum {
  hipthru_detail_above = 1,
  hipthru_detail_diagonal = 2,
  hipthru_detail_below = 4,
  hipthru_detail_whole = 7,
  hipthru_detail_adjoint = 8,  // The source's conjugate transpose.
  hipthru_detail_ones = 16     // With no source: ones on the diagonal, in place of zeros.
};

// The triangle that a cublasFillMode_t names, with the diagonal.
static inline int hipthru_detail_triangle(int uplo) {
  return hipthru_detail_diagonal |
         (uplo == CUBLAS_FILL_MODE_UPPER ? hipthru_detail_above : hipthru_detail_below);
}

HIPTHRU_SINGLE_ CUkernel hipthru_detail_matrix_kernels[3];

// `values` are the kernel's parameters, of which the first is the number of threads.
static inline void hipthru_detail_launch_on_matrices(hipthru_detail_work* work, int kernel,
                                                     const char* ptx, int64_t* values,
                                                     size_t bytes) {
  void* arguments[20];
  if (work->error != cudaSuccess) return;
  for (size_t i = 0; i < bytes / sizeof *values; ++i) arguments[i] = &values[i];
  work->error = (cudaError_t)hipthru_detail_launch_ptx(&hipthru_detail_matrix_kernels[kernel], ptx,
                                                       (size_t)values[0], work->stream, arguments);
}

// A batch as the three parameters of a kernel.
#define HIPTHRU_BATCH_VALUES_(batch) \
  (int64_t)(intptr_t)batch.data,     \
      batch.is_array ? 8 : batch.stride *hipthru_detail_element_size(batch.type), batch.is_array

// Writes `count` matrices of `rows` by `columns`. A source with no data is all zeros. If `only_if`
// is not null, it has a number on the device for each matrix, and 0 leaves that matrix alone.
static inline void hipthru_detail_copy_if(hipthru_detail_work* work, int how, int64_t rows,
                                          int64_t columns, hipthru_detail_batch from,
                                          int64_t from_ld, hipthru_detail_batch to, int64_t to_ld,
                                          int64_t count, const int* only_if) {
  const int64_t size = hipthru_detail_element_size(to.type);
  const int64_t real_size = hipthru_detail_real_size(to.type);
  const int adjoint = how & hipthru_detail_adjoint;
  if (work->error != cudaSuccess || rows <= 0 || columns <= 0 || count <= 0) return;
  if (how == hipthru_detail_whole && count == 1 && from.data && !from.is_array && !to.is_array &&
      !only_if) {
    work->error = cudaMemcpy2DAsync(to.data, to_ld * size, from.data, from_ld * size, rows * size,
                                    columns, cudaMemcpyDefault, work->stream);
    return;
  }
  const int64_t one = real_size == 8 ? 0x3ff0 : 0x3f80;
  // clang-format off
  int64_t values[] = {rows * columns * count, rows, columns,
                      HIPTHRU_BATCH_VALUES_(to), to_ld * size,
                      HIPTHRU_BATCH_VALUES_(from), adjoint ? from_ld * size : size,
                      adjoint ? size : from_ld * size,
                      size, how & hipthru_detail_whole, adjoint && real_size != size ? 0x8000 : 0,
                      real_size - 2, how & hipthru_detail_ones ? one : 0,
                      (int64_t)(intptr_t)only_if};
  // clang-format on
  hipthru_detail_launch_on_matrices(work, 0, HIPTHRU_COPY_MATRICES_PTX_, values, sizeof values);
}

static inline void hipthru_detail_copy(hipthru_detail_work* work, int how, int64_t rows,
                                       int64_t columns, hipthru_detail_batch from, int64_t from_ld,
                                       hipthru_detail_batch to, int64_t to_ld, int64_t count) {
  hipthru_detail_copy_if(work, how, rows, columns, from, from_ld, to, to_ld, count, NULL);
}

// The same with no source.
static inline void hipthru_detail_fill(hipthru_detail_work* work, int how, int64_t rows,
                                       int64_t columns, hipthru_detail_batch to, int64_t to_ld,
                                       int64_t count) {
  hipthru_detail_copy(work, how, rows, columns, hipthru_detail_single(NULL, to.type), 0, to, to_ld,
                      count);
}

// A copy in borrowed memory, whose leading dimension is `rows`.
static inline hipthru_detail_batch hipthru_detail_duplicate(hipthru_detail_work* work, int how,
                                                            int64_t rows, int64_t columns,
                                                            hipthru_detail_batch from, int64_t ld,
                                                            int64_t count) {
  const hipthru_detail_batch to =
      hipthru_detail_borrow_batch(work, from.type, rows * columns, count);
  hipthru_detail_copy(work, how, rows, columns, from, ld, to, rows, count);
  return to;
}

// An array on the device that points `offset` elements into each matrix.
static inline void* hipthru_detail_pointers(hipthru_detail_work* work, hipthru_detail_batch batch,
                                            int64_t offset, int64_t count) {
  if (batch.is_array && offset == 0) return batch.data;
  void* list = hipthru_detail_borrow(work, (size_t)count * sizeof(void*));
  int64_t values[] = {count, HIPTHRU_BATCH_VALUES_(batch),
                      offset * hipthru_detail_element_size(batch.type), (int64_t)(intptr_t)list};
  hipthru_detail_launch_on_matrices(work, 1, HIPTHRU_LIST_MATRICES_PTX_, values, sizeof values);
  return list;
}

// LAPACK's `info` for triangular matrices of a positive order.
static inline void hipthru_detail_find_zero_pivot(hipthru_detail_work* work, int64_t order,
                                                  hipthru_detail_batch batch, int64_t ld, int* info,
                                                  int64_t count) {
  const int64_t size = hipthru_detail_element_size(batch.type);
  int64_t values[] = {count,
                      HIPTHRU_BATCH_VALUES_(batch),
                      order,
                      (ld + 1) * size,
                      size,
                      hipthru_detail_real_size(batch.type),
                      (int64_t)(intptr_t)info};
  hipthru_detail_launch_on_matrices(work, 2, HIPTHRU_FIND_ZERO_PTX_, values, sizeof values);
}

#undef HIPTHRU_BATCH_VALUES_

#endif  // HIPTHRU_LIBRARIES_HIPBLAS_COMMON_NVIDIA_DETAIL_MATRICES_H_
