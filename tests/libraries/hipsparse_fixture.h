// The fixture of hipSPARSE's GPU tests, which run once for each element type.

#ifndef HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_FIXTURE_H_
#define HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_FIXTURE_H_

#include <list>
#include <vector>

#include "tests/libraries/hipsparse_matrices.h"

#define ASSERT_SPARSE(call) ASSERT_EQ((call), HIPSPARSE_STATUS_SUCCESS)

#define INSTANTIATE_FOR_EACH_TYPE(Suite) \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::Values(HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F))

namespace hipthru::testing {

constexpr hipsparseOperation_t kPlain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
constexpr hipsparseOperation_t kTranspose = HIPSPARSE_OPERATION_TRANSPOSE;
constexpr hipsparseOperation_t kAdjoint = HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
constexpr hipsparseIndexBase_t kFromZero = HIPSPARSE_INDEX_BASE_ZERO;

struct DeviceCompressed {
  DeviceCompressed(hipDataType type, const Compressed& host)
      : count(static_cast<int>(host.columns.size())),
        starts(host.starts),
        rows(host.rows),
        columns(host.columns),
        values(type, host.values) {}

  // The other has as many rows and entries.
  void CopyFrom(const DeviceCompressed& other) const {
    EXPECT_HIP(hipMemcpy(starts.get(), other.starts.get(), starts.bytes(), hipMemcpyDefault));
    EXPECT_HIP(hipMemcpy(columns.get(), other.columns.get(), columns.bytes(), hipMemcpyDefault));
    EXPECT_HIP(hipMemcpy(values.get(), other.values.get(), values.bytes(), hipMemcpyDefault));
    EXPECT_HIP(hipDeviceSynchronize());
  }

  int count;
  DeviceBuffer<int> starts;
  DeviceBuffer<int> rows;
  DeviceBuffer<int> columns;
  DeviceNumbers values;
};

class SparseTest : public GpuTest, public ::testing::WithParamInterface<hipDataType> {
 protected:
  void SetUp() override {
    GpuTest::SetUp();
    if (HasGpu()) {
      ASSERT_SPARSE(hipsparseCreate(&handle_));
    }
  }

  ~SparseTest() override {
    if (handle_ != nullptr) hipsparseDestroy(handle_);
  }

  Matrix Full(int rows, int columns, int seed = 0) const {
    const Numbers values = Sample(type_, rows * columns, seed);
    return {rows, columns, [&](int i, int j) { return values[i + j * rows]; }};
  }

  Matrix Sparse(int rows, int columns, int seed = 0) const {
    return Where(Full(rows, columns, seed),
                 [=](int i, int j) { return (i * 3 + j * j + seed) % 5 < 2; });
  }

  // Its diagonal dominates, so that solves are well conditioned and need no pivoting.
  Matrix Dominant(const Matrix& a) const {
    return Matrix(a.rows(), a.cols(), [&](int i, int j) { return i == j ? 40 + i : a(i, j); });
  }

  // cuSPARSE refuses to conjugate real numbers.
  std::vector<hipsparseOperation_t> Operations() const {
    if (IsComplex(type_)) return {kPlain, kTranspose, kAdjoint};
    return {kPlain, kTranspose};
  }

  // These two last until the test ends.
  virtual AnyPointer Scalar(Number value) {
    return {scalars_.emplace_back(Encode(type_, {value})).data()};
  }
  void* Scratch() { return scratch_.emplace_back(size_ + 1).get(); }

  ::testing::AssertionResult Holds(const DeviceNumbers& actual, const Numbers& expected) const {
    return Near(type_, actual.Read(), expected);
  }

  const hipDataType type_ = GetParam();
  const Number alpha_ = {2, IsComplex(type_) ? -1.0 : 0.0};
  const Number beta_ = {-3, IsComplex(type_) ? 2.0 : 0.0};
  hipsparseHandle_t handle_ = nullptr;
  size_t size_ = 0;  // For the size of the next Scratch().

 private:
  std::list<std::vector<char>> scalars_;
  std::list<DeviceBuffer<char>> scratch_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_FIXTURE_H_
