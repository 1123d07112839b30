// Batches of matrices on the device, and the fixture of the tests that work on them.
//
// The element type is a value, so that one compiled test serves all four.

#ifndef HIPTHRU_TESTS_LIBRARIES_DENSE_BATCH_H_
#define HIPTHRU_TESTS_LIBRARIES_DENSE_BATCH_H_

#include <functional>
#include <vector>

#include "tests/libraries/device_numbers.h"
#include "tests/libraries/hipblas_device.h"

// Calls the one of four functions that suits the fixture's type, with its handle.
#define STATUS_BY_TYPE(s, d, c, z, ...)                           \
  static_cast<int>(type_ == HIP_R_32F   ? s(handle_, __VA_ARGS__) \
                   : type_ == HIP_R_64F ? d(handle_, __VA_ARGS__) \
                   : type_ == HIP_C_32F ? c(handle_, __VA_ARGS__) \
                                        : z(handle_, __VA_ARGS__))

// A batch as the arguments of a strided form, of a form with arrays of pointers, and of a plain
// one.
#define STRIDED(batch) (batch), (batch).ld(), (batch).stride()
#define LISTED(batch) (batch).array(), (batch).ld()
#define FIRST(batch) (batch), (batch).ld()

// A function of the item's number `i`.
#define EACH(...) [&]([[maybe_unused]] int i) -> Matrix { return __VA_ARGS__; }

namespace hipthru::testing {

constexpr int kItems = 2;
using Items = std::function<Matrix(int)>;

// There is a gap after each column and each matrix. So a single row is a vector of increment ld().
class Batch {
 public:
  Batch(hipDataType type, const Items& items)
      : given_{items(0), items(1)},
        numbers_(type, Pack()),
        pointers_(std::vector<void*>{
            numbers_.get().address,
            static_cast<char*>(numbers_.get()) + Encode(type, Numbers(stride())).size()}) {}

  template <typename T>
  operator T*() const {
    return numbers_.get();
  }
  AnyPointer array() const { return {pointers_.get()}; }
  int ld() const { return given_[0].rows() + 2; }
  int stride() const { return ld() * given_[0].cols() + 3; }

  // What the item held at first, and what it holds now.
  const Matrix& operator[](int item) const { return given_.at(item); }
  Matrix Now(int item) const {
    const Numbers all = numbers_.Read();
    EXPECT_EQ(all[stride() - 1], Number(kGap));
    EXPECT_EQ(all[ld() - 1], Number(kGap));
    return {given_[0].rows(), given_[0].cols(),
            [&](int i, int j) { return all[item * stride() + j * ld() + i]; }};
  }

 private:
  static constexpr double kGap = 99;

  Numbers Pack() const {
    Numbers all(kItems * stride(), kGap);
    for (int item = 0; item < kItems; ++item) {
      for (int j = 0; j < given_[0].cols(); ++j) {
        for (int i = 0; i < given_[0].rows(); ++i)
          all[item * stride() + j * ld() + i] = given_[item](i, j);
      }
    }
    return all;
  }

  std::vector<Matrix> given_;
  DeviceNumbers numbers_;
  DeviceBuffer<void*> pointers_;
};

inline void ExpectSame(const Items& actual, const Items& expected, int items = kItems,
                       const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  for (int i = 0; i < items; ++i) ExpectNear(actual(i), expected(i), 2e-3, file, line);
}

inline void ExpectHolds(const Batch& batch, const Items& expected, int items = kItems,
                        const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  ExpectSame(EACH(batch.Now(i)), expected, items, file, line);
}

inline Matrix Corner(const Matrix& a, int rows, int cols) { return {rows, cols, a}; }
inline Matrix StrictlyLower(const Matrix& a) { return Band(a, a.rows(), -1); }
inline Matrix StrictlyUpper(const Matrix& a) { return Band(a, -1, a.cols()); }

// Runs once for each element type, with a handle.
template <typename Handle, auto kCreate, auto kDestroy>
class DenseTest : public LibraryTest<float, Handle, kCreate, kDestroy>,
                  public ::testing::WithParamInterface<hipDataType> {
 protected:
  Batch Of(const Items& items) const { return {type_, items}; }
  Batch Reals(int count) const { return {real_type_, EACH(Filled(count, 1, 0))}; }
  Batch Any(int rows, int cols) const { return Of(EACH(Draw(rows, cols))); }
  Matrix Draw(int rows, int cols) const { return Sample(rows, cols, IsComplex(type_)); }

  // Its diagonal dominates, so that it and its triangles are well conditioned.
  Matrix Regular(int n) const { return Draw(n, n) + 2.0 * n * Identity(n); }

  // Hermitian, and positive definite.
  Matrix Definite(int n) const {
    const Matrix a = Regular(n);
    return 0.5 * (a + Adjoint(a));
  }

  const hipDataType type_ = GetParam();
  const hipDataType real_type_ = IsDouble(type_) ? HIP_R_64F : HIP_R_32F;
};

inline auto EachType() { return ::testing::Values(HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F); }

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_DENSE_BATCH_H_
