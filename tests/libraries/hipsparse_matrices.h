// Turns the dense matrices of the CPU reference into the arrays that hipSPARSE takes.

#ifndef HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_MATRICES_H_
#define HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_MATRICES_H_

#include <hipsparse/hipsparse.h>

#include <vector>

#include "tests/libraries/device_numbers.h"
#include "tests/libraries/hipblas_matrix.h"

namespace hipthru::testing {

// Column by column.
inline Numbers Values(const Matrix& a) {
  Numbers values;
  for (int i = 0; i < a.rows() * a.cols(); ++i) values.push_back(a(i % a.rows(), i / a.rows()));
  return values;
}

// `a`, with zeros where `keep(row, column)` is false.
template <typename Keep>
Matrix Where(const Matrix& a, Keep keep) {
  return Matrix(a.rows(), a.cols(), [&](int i, int j) { return keep(i, j) ? a(i, j) : 0; });
}

inline Matrix Apply(hipsparseOperation_t op, const Matrix& a) {
  if (op == HIPSPARSE_OPERATION_NON_TRANSPOSE) return a;
  return op == HIPSPARSE_OPERATION_TRANSPOSE ? Transposed(a) : Adjoint(a);
}

// `a` with zeros below it, up to a leading dimension of `rows`.
inline Matrix Padded(const Matrix& a, int rows) {
  return Matrix(rows, a.cols(), [&](int i, int j) { return i < a.rows() ? a(i, j) : 0; });
}

// Block CSR, with each block stored row by row. Blocks of 1 by 1 make it plain CSR.
struct Compressed {
  explicit Compressed(const Matrix& a, int height = 1, int width = 1, int base = 0) : starts{base} {
    for (int row = 0; row < a.rows() / height; ++row) {
      for (int column = 0; column < a.cols() / width; ++column) {
        Numbers block;
        for (int i = 0; i < height * width; ++i)
          block.push_back(a(row * height + i / width, column * width + i % width));
        if (block == Numbers(block.size())) continue;
        values.insert(values.end(), block.begin(), block.end());
        rows.push_back(row + base);
        columns.push_back(column + base);
      }
      starts.push_back(static_cast<int>(columns.size()) + base);
    }
  }

  std::vector<int> starts;
  std::vector<int> rows;  // As in COO.
  std::vector<int> columns;
  Numbers values;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_MATRICES_H_
