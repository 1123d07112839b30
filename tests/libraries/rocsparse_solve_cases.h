// rocSPARSE's triangular and banded solves and its incomplete factorisations. Each solution is
// chosen first, and multiplied out on the CPU.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_SOLVE_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_SOLVE_CASES_H_

#include "tests/libraries/rocsparse_fixture.h"

namespace hipthru::testing {

constexpr rocsparse_analysis_policy kReuse = rocsparse_analysis_policy_reuse;
constexpr rocsparse_solve_policy kAuto = rocsparse_solve_policy_auto;

class Solves : public RocsparseTest {
 protected:
  // Chooses a triangle of `a` by the two bits of `shape`, and returns it.
  Matrix Choose(int shape, const Matrix& a) {
    rocsparse_set_mat_fill_mode(descr_, static_cast<rocsparse_fill_mode>(shape & 1));
    rocsparse_set_mat_diag_type(descr_, static_cast<rocsparse_diag_type>(shape >> 1));
    return Triangle(a, shape & 1, shape >> 1);
  }

  // The first zero pivot without the base, or -1.
  template <typename Query>
  int Pivot(Query query) {
    int* position = Count();
    const rocsparse_status status = query(roc_, info_, position);
    const int found = ReadCount(position);
    EXPECT_EQ(status, found == -1 ? rocsparse_status_success : rocsparse_status_zero_pivot)
        << Mode();
    return found == -1 ? -1 : found - base_;
  }
};
INSTANTIATE_FOR_EACH_TYPE(Solves);

// One info serves every triangle, and is analysed before the matrix has its values.
TEST_P(Solves, TriangularWithTheValuesOfTheMoment) {
  const Matrix a = Dominant(Band(Sparse(6, 6), 2, 2)), x = Full(6, 1), wide = Full(6, 3);
  while (NextMode()) {
    for (const rocsparse_operation op : kRocOperations) {
      for (int shape = 0; shape < 4; ++shape) {
        SCOPED_TRACE(::testing::Message() << "operation " << op << ", shape " << shape);
        const DeviceCompressed csr = Upload(7.0 * a);
        const Matrix t = Apply(op, Choose(shape, a));
        const bool transposed = shape == 1;
        const rocsparse_operation op_b = transposed ? rocsparse_operation_transpose : kNone;
        const auto stored = [&](const Matrix& b) {
          return Values(Padded(transposed ? Transposed(b) : b, 8));
        };
        const DeviceNumbers y(type_, Numbers(6)), b(type_, stored(t * wide));
        ASSERT_ROC(ROC(csrsv_buffer_size)(roc_, op, 6, csr.count, descr_, CSR(csr), info_, &size_));
        ASSERT_ROC(ROC(csrsv_analysis)(roc_, op, 6, csr.count, descr_, CSR(csr), info_, kReuse,
                                       kAuto, Scratch()));
        ASSERT_ROC(ROC(csrsm_analysis)(roc_, op, op_b, 6, 3, csr.count, Scalar(1), descr_, CSR(csr),
                                       b.get(), 8, info_, kReuse, kAuto, Scratch()));
        csr.CopyFrom(Upload(a));
        const int allocated = allocations;
        ASSERT_ROC(ROC(csrsv_solve)(roc_, op, 6, csr.count, Scalar(alpha_), descr_, CSR(csr), info_,
                                    Array(t * x), y.get(), kAuto, nullptr));
        ASSERT_ROC(ROC(csrsm_solve)(roc_, op, op_b, 6, 3, csr.count, Scalar(alpha_), descr_,
                                    CSR(csr), b.get(), 8, info_, kAuto, nullptr));
        EXPECT_EQ(allocations, allocated);
        EXPECT_TRUE(Holds(y, Values(alpha_ * x)));
        EXPECT_TRUE(Holds(b, stored(alpha_ * wide)));
      }
    }
    EXPECT_EQ(Pivot(rocsparse_csrsm_zero_pivot), -1);
    ASSERT_ROC(rocsparse_csrsv_clear(roc_, descr_, info_));
    ASSERT_ROC(rocsparse_csrsm_clear(roc_, info_));
  }
}

TEST_P(Solves, AUnitTriangleNeedsNoEntries) {
  const Matrix x = Full(4, 1);
  while (NextMode()) {
    Choose(2, Identity(4));
    int* starts = Indices(std::vector<int>(5));
    const DeviceNumbers y(type_, Numbers(4));
    ASSERT_ROC(ROC(csrsv_analysis)(roc_, kNone, 4, 0, descr_, nullptr, starts, nullptr, info_,
                                   kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(csrsv_solve)(roc_, kNone, 4, 0, Scalar(alpha_), descr_, nullptr, starts, nullptr,
                                info_, Array(x), y.get(), kAuto, nullptr));
    EXPECT_TRUE(Holds(y, Values(alpha_ * x)));
  }
}

TEST_P(Solves, ReportMissingPivotsAfterTheAnalysisAndZeroOnesAfterTheSolve) {
  const auto csrsv_pivot = [](rocsparse_handle handle, rocsparse_mat_info info, int* position) {
    return rocsparse_csrsv_zero_pivot(handle, nullptr, info, position);
  };
  while (NextMode()) {
    Compressed host(Where(Identity(600), [](int i, int) { return i != 400 && i != 500; }), 1, 1,
                    base_);
    host.values[300] = -0.0;
    host.values[200] = IsComplex(type_) ? Number(0, 1) : 1;
    const DeviceCompressed csr(type_, host);
    const DeviceNumbers y(type_, Numbers(600));
    ASSERT_ROC(ROC(csrsv_analysis)(roc_, kNone, 600, csr.count, descr_, CSR(csr), info_, kReuse,
                                   kAuto, nullptr));
    EXPECT_EQ(Pivot(csrsv_pivot), 400);
    ASSERT_ROC(ROC(csrsv_solve)(roc_, kNone, 600, csr.count, Scalar(1), descr_, CSR(csr), info_,
                                y.get(), y.get(), kAuto, nullptr));
    EXPECT_EQ(Pivot(csrsv_pivot), 300);
    ASSERT_ROC(ROC(csrilu0_analysis)(roc_, 600, csr.count, descr_, CSR(csr), info_, kReuse, kAuto,
                                     nullptr));
    EXPECT_EQ(Pivot(rocsparse_csrilu0_zero_pivot), 400);
    EXPECT_EQ(
        rocsparse_csritilu0_preprocess(roc_, rocsparse_itilu0_alg_default, 0, 9, 600, csr.count,
                                       PATTERN(csr), base(), datatype(), 0, nullptr),
        rocsparse_status_zero_pivot);
  }
}

TEST_P(Solves, TriangularInBlocks) {
  const Matrix a = Dominant(Band(Sparse(6, 6), 2, 2)), x = Full(6, 1), wide = Full(6, 4);
  const rocsparse_direction by_row = rocsparse_direction_row;
  while (NextMode()) {
    const DeviceCompressed bsr = Upload(a, 2, 2);
    for (int shape = 0; shape < 4; ++shape) {
      const rocsparse_operation op = kRocOperations[shape % 3];
      const Matrix t = Apply(op, Choose(shape, a));
      const DeviceNumbers y(type_, Numbers(6)), out(type_, Numbers(7 * 4));
      ASSERT_ROC(ROC(bsrsv_analysis)(roc_, by_row, op, 3, bsr.count, descr_, CSR(bsr), 2, info_,
                                     kReuse, kAuto, nullptr));
      ASSERT_ROC(ROC(bsrsm_analysis)(roc_, by_row, op, kNone, 3, 4, bsr.count, descr_, CSR(bsr), 2,
                                     info_, kReuse, kAuto, nullptr));
      ASSERT_ROC(ROC(bsrsv_solve)(roc_, by_row, op, 3, bsr.count, Scalar(alpha_), descr_, CSR(bsr),
                                  2, info_, Array(t * x), y.get(), kAuto, nullptr));
      ASSERT_ROC(ROC(bsrsm_solve)(roc_, by_row, op, kNone, 3, 4, bsr.count, Scalar(alpha_), descr_,
                                  CSR(bsr), 2, info_, Array(t * wide), 6, out.get(), 7, kAuto,
                                  nullptr));
      EXPECT_TRUE(Holds(y, Values(alpha_ * x))) << shape;
      EXPECT_TRUE(Holds(out, Values(Padded(alpha_ * wide, 7)))) << shape;
      EXPECT_EQ(Pivot(rocsparse_bsrsv_zero_pivot), -1);
      EXPECT_EQ(Pivot(rocsparse_bsrsm_zero_pivot), -1);
    }
  }
}

// The factors of a tridiagonal matrix need no fill, so the incomplete ones are exact.
TEST_P(Solves, IncompleteFactorsOfATridiagonalMatrix) {
  const Matrix l = Triangle(Band(Full(6, 6), 1, 0), false, true),
               u = Dominant(Band(Full(6, 6, 1), 0, 1));
  const Matrix factors = l + u + -1.0 * Identity(6), root = Dominant(l);
  const rocsparse_direction by_row = rocsparse_direction_row;
  while (NextMode()) {
    const DeviceCompressed lu = Upload(l * u), block_lu = Upload(l * u, 2, 2),
                           iterated = Upload(l * u);
    int iterations = 9;
    ASSERT_ROC(rocsparse_csritilu0_preprocess(roc_, rocsparse_itilu0_alg_default, 0, 9, 6, lu.count,
                                              PATTERN(lu), base(), datatype(), 0, nullptr));
    const auto iterate = [&](auto compute) {
      return compute(roc_, rocsparse_itilu0_alg_default, 0, &iterations, 1, 1e-6, 6, lu.count,
                     PATTERN(lu), lu.values.get(), iterated.values.get(), base(), 0, nullptr);
    };
    ASSERT_ROC(
        IsDouble(type_)
            ? iterate(Pick(rocsparse_dcsritilu0_compute_ex, rocsparse_dcsritilu0_compute_ex,
                           rocsparse_zcsritilu0_compute_ex, rocsparse_zcsritilu0_compute_ex))
            : iterate(Pick(rocsparse_scsritilu0_compute_ex, rocsparse_scsritilu0_compute_ex,
                           rocsparse_ccsritilu0_compute_ex, rocsparse_ccsritilu0_compute_ex)));
    ExpectCompressed(iterated, factors);
    EXPECT_EQ(iterations, 0);

    ASSERT_ROC(
        ROC(csrilu0_analysis)(roc_, 6, lu.count, descr_, CSR(lu), info_, kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(csrilu0)(roc_, 6, lu.count, descr_, CSR(lu), info_, kAuto, nullptr));
    ExpectCompressed(lu, factors);
    EXPECT_EQ(Pivot(rocsparse_csrilu0_zero_pivot), -1);
    ASSERT_ROC(ROC(bsrilu0_analysis)(roc_, by_row, 3, block_lu.count, descr_, CSR(block_lu), 2,
                                     info_, kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(bsrilu0)(roc_, by_row, 3, block_lu.count, descr_, CSR(block_lu), 2, info_, kAuto,
                            nullptr));
    EXPECT_TRUE(Holds(block_lu.values, Compressed(factors, 2, 2).values));

    const DeviceCompressed ll = Upload(Lower(root * Adjoint(root))),
                           block_ll = Upload(Lower(root * Adjoint(root)), 2, 2);
    ASSERT_ROC(
        ROC(csric0_analysis)(roc_, 6, ll.count, descr_, CSR(ll), info_, kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(csric0)(roc_, 6, ll.count, descr_, CSR(ll), info_, kAuto, nullptr));
    ExpectCompressed(ll, root);
    EXPECT_EQ(Pivot(rocsparse_csric0_zero_pivot), -1);
    ASSERT_ROC(ROC(bsric0_analysis)(roc_, by_row, 3, block_ll.count, descr_, CSR(block_ll), 2,
                                    info_, kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(bsric0)(roc_, by_row, 3, block_ll.count, descr_, CSR(block_ll), 2, info_, kAuto,
                           nullptr));
    EXPECT_TRUE(Holds(block_ll.values, Compressed(root, 2, 2).values));
  }
}

TEST_P(Solves, ABoostReplacesASmallPivot) {
  const Matrix a(2, 2, [](int i, int j) { return i + j == 0 ? 0.25 : i == j ? 9 : 4; });
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    ASSERT_ROC(ROC(csrilu0_numeric_boost)(roc_, info_, 1, Scalar(0.5), Scalar(2)));
    ASSERT_ROC(ROC(csrilu0_analysis)(roc_, 2, 4, descr_, CSR(csr), info_, kReuse, kAuto, nullptr));
    ASSERT_ROC(ROC(csrilu0)(roc_, 2, 4, descr_, CSR(csr), info_, kAuto, nullptr));
    EXPECT_TRUE(Holds(csr.values, {2, 4, 2, 1}));
  }
}

// One diagonal of `a` for each of two systems, which are `stride` apart in each row.
inline Matrix Interleaved(const Matrix& a, int offset, int stride) {
  return {stride, a.rows(), [&](int system, int i) {
            return system < 2 && i + offset >= 0 && i + offset < a.rows() ? a(i, i + offset) : 0;
          }};
}

TEST_P(Solves, Banded) {
  const Matrix a = Dominant(Band(Full(7, 7), 1, 1)), wider = Dominant(Band(Full(7, 7), 2, 2)),
               x = Full(7, 2);
  const auto diagonal = [&](int offset) { return Array(Interleaved(a, offset, 1)); };
  for (const bool pivots : {true, false}) {
    const DeviceNumbers b(type_, Values(Padded(a * x, 9)));
    ASSERT_ROC((pivots ? ROC(gtsv_buffer_size) : ROC(gtsv_no_pivot_buffer_size))(
        roc_, 7, 2, diagonal(-1), diagonal(0), diagonal(1), b.get(), 9, &size_));
    ASSERT_ROC((pivots ? ROC(gtsv) : ROC(gtsv_no_pivot))(roc_, 7, 2, diagonal(-1), diagonal(0),
                                                         diagonal(1), b.get(), 9, Scratch()));
    EXPECT_TRUE(Holds(b, Values(Padded(x, 9))));
  }
  const auto strided = [&](int offset) {
    return Array(Padded(Transposed(Interleaved(a, offset, 2)), 9));
  };
  const DeviceNumbers b(type_, Values(Padded(a * x, 9)));
  ASSERT_ROC(ROC(gtsv_no_pivot_strided_batch_buffer_size)(roc_, 7, strided(-1), strided(0),
                                                          strided(1), b.get(), 2, 9, &size_));
  ASSERT_ROC(ROC(gtsv_no_pivot_strided_batch)(roc_, 7, strided(-1), strided(0), strided(1), b.get(),
                                              2, 9, Scratch()));
  EXPECT_TRUE(Holds(b, Values(Padded(x, 9))));

  for (const int stride : {2, 5}) {
    const auto rows = [&](const Matrix& columns) {
      return Values(Padded(Transposed(columns), stride));
    };
    const auto band = [&](const Matrix& of, int offset) {
      return Array(Interleaved(of, offset, stride));
    };
    for (int number = 0; number < 4; ++number) {
      const auto algorithm = static_cast<rocsparse_gtsv_interleaved_alg>(number);
      const DeviceNumbers y(type_, rows(a * x));
      ASSERT_ROC(ROC(gtsv_interleaved_batch_buffer_size)(roc_, algorithm, 7, y.get(), y.get(),
                                                         y.get(), y.get(), 2, stride, &size_));
      ASSERT_ROC(ROC(gtsv_interleaved_batch)(roc_, algorithm, 7, band(a, -1), band(a, 0),
                                             band(a, 1), y.get(), 2, stride, Scratch()));
      EXPECT_TRUE(Holds(y, rows(x))) << number;
    }
    const DeviceNumbers y(type_, rows(wider * x));
    ASSERT_ROC(ROC(gpsv_interleaved_batch_buffer_size)(roc_, rocsparse_gpsv_interleaved_alg_qr, 7,
                                                       y.get(), y.get(), y.get(), y.get(), y.get(),
                                                       y.get(), 2, stride, &size_));
    ASSERT_ROC(ROC(gpsv_interleaved_batch)(
        roc_, rocsparse_gpsv_interleaved_alg_default, 7, band(wider, -2), band(wider, -1),
        band(wider, 0), band(wider, 1), band(wider, 2), y.get(), 2, stride, Scratch()));
    EXPECT_TRUE(Holds(y, rows(x)));
  }
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_SOLVE_CASES_H_
