// What the tests of rocSPARSE and of hipSPARSE's emulated calls share: a loop over both index bases
// and both pointer modes, and operands that follow it.

#ifndef HIPTHRU_TESTS_LIBRARIES_SPARSE_MODAL_FIXTURE_H_
#define HIPTHRU_TESTS_LIBRARIES_SPARSE_MODAL_FIXTURE_H_

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "tests/libraries/hipsparse_fixture.h"

// The arrays of a DeviceCompressed, in the order that most calls take them.
#define PATTERN(matrix) (matrix).starts.get(), (matrix).columns.get()
#define CSR(matrix) (matrix).values.get(), PATTERN(matrix)

namespace hipthru::testing {

// `a` in ELL: the first entry of every row, then the second, and so on.
inline Compressed Ell(const Matrix& a, int base) {
  const Compressed csr(a);
  Compressed ell(Filled(0, 0, 0));
  for (int k = 0, used = 0; used < csr.starts.back(); ++k) {
    for (int row = 0; row < a.rows(); ++row) {
      const int at = csr.starts[row] + k;
      const bool exists = at < csr.starts[row + 1];
      ell.columns.push_back(exists ? csr.columns[at] + base : -1);
      ell.values.push_back(exists ? csr.values[at] : 0);
      used += exists;
    }
  }
  return ell;
}

inline Matrix Triangle(const Matrix& a, bool upper, bool unit) {
  const Matrix t = upper ? Upper(a) : Lower(a);
  return {a.rows(), a.cols(), [&](int i, int j) { return unit && i == j ? 1 : t(i, j); }};
}

// Nothing cancels in products of these, so the reference has the pattern that a library finds.
inline Matrix Positive(const Matrix& a) {
  return {a.rows(), a.cols(), [&](int i, int j) {
            return std::abs(a(i, j)) * Number(1, a(i, j).imag() == 0 ? 0 : 0.125);
          }};
}

class ModalSparseTest : public SparseTest {
 protected:
  // Moves to the next of the four modes. Returns false after the last.
  bool Advance() {
    base_ = modes_ % 2;
    on_device_ = modes_ / 2 == 1;
    return modes_++ < 4 && !HasFatalFailure();
  }

  std::string Mode() const {
    return "base " + std::to_string(base_) + (on_device_ ? ", device pointers" : ", host pointers");
  }

  // The one for this test's type, with the signature of the last.
  template <typename S, typename D, typename C, typename Z>
  Z Pick(S s, D d, C c, Z z) const {
    using Any = void (*)();
    if (type_ == HIP_C_64F) return z;
    return reinterpret_cast<Z>(type_ == HIP_R_32F   ? reinterpret_cast<Any>(s)
                               : type_ == HIP_R_64F ? reinterpret_cast<Any>(d)
                                                    : reinterpret_cast<Any>(c));
  }

  DeviceCompressed Upload(const Matrix& a, int height = 1, int width = 1) const {
    return {type_, Compressed(a, height, width, base_)};
  }

  // Arrays that have room for `a`, and hold nonsense.
  DeviceCompressed Blank(const Matrix& a, int height = 1, int width = 1) const {
    Compressed blank(a, height, width, -99);
    blank.values.assign(blank.values.size(), 7);
    return {type_, blank};
  }

  // These last until the test ends. Scalars and counts are where the pointer mode says.
  AnyPointer Array(const Matrix& a) { return arrays_.emplace_back(type_, Values(a)).get(); }
  AnyPointer Scalar(Number value) override {
    return on_device_ ? Array(Filled(1, 1, value)) : SparseTest::Scalar(value);
  }
  int* Count() { return on_device_ ? Indices({-7}) : &counts_.emplace_back(-7); }
  int* Indices(std::vector<int> indices) {
    for (int& index : indices) index += base_;
    return indices_.emplace_back(indices).get();
  }

  Number ReadScalar(AnyPointer scalar) const {
    std::vector<char> bytes = Encode(type_, {0});
    EXPECT_HIP(hipMemcpy(bytes.data(), scalar.address, bytes.size(), hipMemcpyDefault));
    return Decode(type_, bytes)[0];
  }

  static int ReadCount(const int* count) {
    int value = 0;
    EXPECT_HIP(hipMemcpy(&value, count, sizeof value, hipMemcpyDefault));
    return value;
  }

  void ExpectCompressed(const DeviceCompressed& actual, const Matrix& a, int height = 1,
                        int width = 1, int line = __builtin_LINE()) const {
    const Compressed expected(a, height, width, base_);
    SCOPED_TRACE(Mode() + ", line " + std::to_string(line));
    EXPECT_EQ(actual.starts.Read(), expected.starts);
    EXPECT_EQ(actual.columns.Read(), expected.columns);
    EXPECT_TRUE(Holds(actual.values, expected.values));
  }

  // `multiply(in, in_leading, out, out_leading)` must make out = alpha_ * a * in + beta_ * out.
  void ExpectProduct(const Matrix& a, int width,
                     const std::function<void(AnyPointer, int, AnyPointer, int)>& multiply,
                     int line = __builtin_LINE()) {
    const Matrix in = Full(a.cols(), width, 3), old = Full(a.rows(), width, 5);
    const DeviceNumbers out(type_, Values(Padded(old, a.rows() + 1)));
    multiply(Array(Padded(in, a.cols() + 2)), a.cols() + 2, out.get(), a.rows() + 1);
    EXPECT_TRUE(Holds(out, Values(Padded(alpha_ * (a * in) + beta_ * old, a.rows() + 1))))
        << Mode() << ", line " << line;
  }

  int base_ = 0;
  bool on_device_ = false;

 private:
  int modes_ = 0;
  std::list<DeviceNumbers> arrays_;
  std::list<DeviceBuffer<int>> indices_;
  std::list<int> counts_;
};

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_SPARSE_MODAL_FIXTURE_H_
