// rocSOLVER's sparse refactorisation, multiplied out again on the CPU.

#include <rocsolver/rocsolver.h>

#include <memory>

#include "tests/libraries/rocblas_fixture.h"

#define STATUS(name, ...)                                                  \
  (IsDouble(type_) ? rocsolver_dcsrrf_##name(handle_, kOrder, __VA_ARGS__) \
                   : rocsolver_scsrrf_##name(handle_, kOrder, __VA_ARGS__))
#define ARRAYS(matrix) (matrix).starts->get(), (matrix).columns->get(), (matrix).values->get()
#define CSR(matrix) (matrix).nonzeros(), ARRAYS(matrix)

namespace hipthru::testing {
namespace {

using Ints = std::vector<int>;
constexpr int kOrder = 4;

// The elements of a matrix that are not 0, on the device.
struct Csr {
  Csr(hipDataType type, const Matrix& a) {
    Ints ends = {0}, places;
    Numbers numbers;
    for (int i = 0; i < kOrder; ++i) {
      for (int j = 0; j < kOrder; ++j) {
        if (a(i, j) == 0.0) continue;
        places.push_back(j);
        numbers.push_back(a(i, j));
      }
      ends.push_back(static_cast<int>(places.size()));
    }
    starts = std::make_unique<DeviceBuffer<int>>(ends);
    columns = std::make_unique<DeviceBuffer<int>>(places);
    values = std::make_unique<DeviceNumbers>(type, numbers);
  }

  int nonzeros() const { return static_cast<int>(columns->size()); }

  Matrix Now() const {
    const Ints ends = starts->Read(), places = columns->Read();
    const Numbers numbers = values->Read();
    return {kOrder, kOrder, [&](int i, int j) {
              for (int at = ends[i]; at < ends[i + 1]; ++at) {
                if (places[at] == j) return numbers[at];
              }
              return Number(0);
            }};
  }

  std::unique_ptr<DeviceBuffer<int>> starts, columns;
  std::unique_ptr<DeviceNumbers> values;
};

// An arrow, whose factors fill in completely.
Matrix Arrow(double above) {
  return {kOrder, kOrder, [&](int i, int j) {
            return i == j ? 9 + i : j == 0 ? i : i == 0 ? above * j : 0;
          }};
}

// The matrix A for which P A Q is `ordered`.
Matrix Scrambled(const Matrix& ordered, const Ints& p, const Ints& q) {
  const auto rows_of = [](const Ints& order) {
    return Matrix(kOrder, kOrder, [&](int i, int j) { return order[i] == j; });
  };
  return Transposed(rows_of(p)) * ordered * rows_of(q);
}

using Refactorisation = RocTest;
INSTANTIATE_TEST_SUITE_P(Of, Refactorisation, ::testing::Values(HIP_R_32F, HIP_R_64F));

TEST_P(Refactorisation, LuAndCholesky) {
  const Ints p = {2, 0, 3, 1}, q = {1, 2, 3, 0};
  const DeviceBuffer<int> rows(p), columns(q);
  const Matrix ones = Filled(kOrder, kOrder, 1), general = Scrambled(Arrow(-2), p, q);
  const Csr a(type_, general), l(type_, Lower(ones)), u(type_, Upper(2.0 * ones)), t(type_, ones);
  const Batch x = Any(kOrder, 2), b = Of(EACH(general * x[0]));
  rocsolver_rfinfo info = nullptr;
  ExpectOk(rocsolver_create_rfinfo(&info, handle_));

  ExpectOk(STATUS(sumlu, CSR(l), CSR(u), ARRAYS(t)));
  ExpectNear(t.Now(), ones + Upper(ones));
  EXPECT_EQ(STATUS(refactlu, CSR(a), CSR(t), rows.get(), columns.get(), info),
            rocblas_status_internal_error);
  ExpectOk(STATUS(analysis, 2, CSR(a), CSR(t), rows.get(), columns.get(), FIRST(b), info));
  for (int again = 0; again < 2; ++again)
    ExpectOk(STATUS(refactlu, CSR(a), CSR(t), rows.get(), columns.get(), info));
  ExpectOk(STATUS(splitlu, CSR(t), ARRAYS(l), ARRAYS(u)));
  ExpectNear(l.Now() * u.Now(), Arrow(-2));
  ExpectOk(STATUS(solve, 2, CSR(t), rows.get(), columns.get(), FIRST(b), info));
  ExpectNear(b.Now(0), x[0]);

  const Matrix symmetric = Scrambled(Arrow(1), q, q);
  const Csr s(type_, Lower(symmetric) + StrictlyUpper(ones));
  const Batch c = Of(EACH(symmetric * x[0]));
  ExpectOk(rocsolver_set_rfinfo_mode(info, rocsolver_rfinfo_mode_cholesky));
  ExpectOk(STATUS(analysis, 2, CSR(s), CSR(l), nullptr, columns.get(), FIRST(c), info));
  ExpectOk(STATUS(refactchol, CSR(s), CSR(l), columns.get(), info));
  ExpectNear(l.Now() * Transposed(l.Now()), Arrow(1));
  ExpectOk(STATUS(solve, 2, CSR(l), nullptr, columns.get(), FIRST(c), info));
  ExpectNear(c.Now(0), x[0]);

  const DeviceBuffer<int> repeated(Ints{0, 1, 1, 2});
  EXPECT_EQ(STATUS(analysis, 0, CSR(s), CSR(l), nullptr, repeated.get(), nullptr, kOrder, info),
            rocblas_status_invalid_value);
  ExpectOk(rocsolver_destroy_rfinfo(info));
}

}  // namespace
}  // namespace hipthru::testing
