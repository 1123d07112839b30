// A banded CSR matrix and two vectors on the GPU, with cuSPARSE's descriptors of them.

#ifndef HIPTHRU_BENCHMARKS_SPARSE_PROBLEM_H_
#define HIPTHRU_BENCHMARKS_SPARSE_PROBLEM_H_

#include <cusparse.h>

#include <vector>

#include "tests/support/device_buffer.h"

namespace hipthru::benchmarks {

struct SparseProblem {
  static constexpr int kPerRow = 8;

  explicit SparseProblem(int rows)
      : size(rows),
        count(rows * kPerRow),
        starts(Starts(rows)),
        indices(Columns(rows)),
        values(std::vector<float>(count, 1)),
        x_values(rows),
        y_values(rows) {
    failures |= cusparseCreate(&handle);
    failures |= cusparseCreateCsr(&a, size, size, count, starts.get(), indices.get(), values.get(),
                                  CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO,
                                  CUDA_R_32F);
    failures |= cusparseCreateDnVec(&x, size, x_values.get(), CUDA_R_32F);
    failures |= cusparseCreateDnVec(&y, size, y_values.get(), CUDA_R_32F);
  }

  ~SparseProblem() {
    cusparseDestroyDnVec(x);
    cusparseDestroyDnVec(y);
    if (a != nullptr) cusparseDestroySpMat(a);
    cusparseDestroy(handle);
  }

  // Calls one of the steps of the product y = A * x.
  template <typename Function, typename Last>
  void SpMV(Function step, Last last) {
    failures |= step(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &alpha, a, x, &beta, y, CUDA_R_32F,
                     CUSPARSE_SPMV_ALG_DEFAULT, last);
  }

  size_t SpMVBytes() {
    size_t bytes = 0;
    SpMV(cusparseSpMV_bufferSize, &bytes);
    return bytes + 1;
  }

  static std::vector<int> Starts(int rows) {
    std::vector<int> starts(rows + 1);
    for (int row = 0; row <= rows; ++row) starts[row] = row * kPerRow;
    return starts;
  }

  static std::vector<int> Columns(int rows) {
    const int band = rows / kPerRow;
    std::vector<int> columns(rows * kPerRow);
    for (int i = 0; i < rows * kPerRow; ++i) columns[i] = i % kPerRow * band + i / kPerRow % band;
    return columns;
  }

  const int size, count;
  const float alpha = 1, beta = 0;
  const testing::DeviceBuffer<int> starts, indices;
  const testing::DeviceBuffer<float> values, x_values, y_values;
  cusparseHandle_t handle = nullptr;
  cusparseSpMatDescr_t a = nullptr;
  cusparseDnVecDescr_t x = nullptr, y = nullptr;
  int failures = 0;
};

}  // namespace hipthru::benchmarks

#endif  // HIPTHRU_BENCHMARKS_SPARSE_PROBLEM_H_
