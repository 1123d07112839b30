// rocSPARSE's conversions and sorts, against the same matrix converted on the CPU.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_CONVERSION_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_CONVERSION_CASES_H_

#include <algorithm>

#include "tests/libraries/rocsparse_fixture.h"

namespace hipthru::testing {

using Conversions = RocsparseTest;
INSTANTIATE_FOR_EACH_TYPE(Conversions);

TEST_P(Conversions, AmongCsrCscCooAndDense) {
  while (NextMode()) {
    for (const Matrix& a : {Sparse(6, 9), Filled(6, 9, 0)}) {
      const DeviceCompressed csr = Upload(a), csc = Upload(Transposed(a));
      const DeviceCompressed by_column = Blank(Transposed(a)), pattern = Blank(Transposed(a)),
                             coo = Blank(a);
      ASSERT_ROC(ROC(csr2csc)(roc_, 6, 9, csr.count, CSR(csr), by_column.values.get(),
                              by_column.columns.get(), by_column.starts.get(),
                              rocsparse_action_numeric, base(), nullptr));
      ExpectCompressed(by_column, Transposed(a));
      ASSERT_ROC(ROC(csr2csc)(roc_, 6, 9, csr.count, nullptr, PATTERN(csr), nullptr,
                              pattern.columns.get(), pattern.starts.get(),
                              rocsparse_action_symbolic, base(), nullptr));
      EXPECT_EQ(pattern.columns.Read(), csc.columns.Read());
      ASSERT_ROC(rocsparse_csr2coo(roc_, csr.starts.get(), csr.count, 6, coo.rows.get(), base()));
      ASSERT_ROC(rocsparse_coo2csr(roc_, coo.rows.get(), csr.count, 6, coo.starts.get(), base()));
      EXPECT_EQ(coo.rows.Read(), csr.rows.Read());
      EXPECT_EQ(coo.starts.Read(), csr.starts.Read());

      // The rows between the matrix and its leading dimension must keep their contents.
      const Matrix framed(8, 9, [&](int i, int j) { return i < 6 ? a(i, j) : 7; });
      for (int format = 0; format < 3; ++format) {
        const DeviceNumbers dense(type_, Numbers(8 * 9, 7));
        ASSERT_ROC(format == 0 ? ROC(csr2dense)(roc_, 6, 9, descr_, CSR(csr), dense.get(), 8)
                   : format == 1
                       ? ROC(csc2dense)(roc_, 6, 9, descr_, CSR(csc), dense.get(), 8)
                       : ROC(coo2dense)(roc_, 6, 9, csr.count, descr_, csr.values.get(),
                                        csr.rows.get(), csr.columns.get(), dense.get(), 8));
        EXPECT_TRUE(Holds(dense, Values(framed))) << format;
      }
      const DeviceCompressed rows = Blank(a), columns = Blank(Transposed(a)), entries = Blank(a);
      int *count = Count(), *counts = Indices(std::vector<int>(9));
      ASSERT_ROC(
          ROC(nnz)(roc_, rocsparse_direction_row, 6, 9, descr_, Array(framed), 8, counts, count));
      EXPECT_EQ(ReadCount(count), csr.count);
      ASSERT_ROC(ROC(dense2csr)(roc_, 6, 9, descr_, Array(framed), 8, counts, CSR(rows)));
      ASSERT_ROC(ROC(dense2csc)(roc_, 6, 9, descr_, Array(framed), 8, counts, CSR(columns)));
      ASSERT_ROC(ROC(dense2coo)(roc_, 6, 9, descr_, Array(framed), 8, counts, entries.values.get(),
                                entries.rows.get(), entries.columns.get()));
      ExpectCompressed(rows, a);
      ExpectCompressed(columns, Transposed(a));
      EXPECT_EQ(entries.rows.Read(), csr.rows.Read());
      EXPECT_EQ(entries.columns.Read(), csr.columns.Read());
    }
  }
}

TEST_P(Conversions, ThroughEllAndHyb) {
  const Matrix a = Lower(Sparse(9, 7));
  while (NextMode()) {
    const Compressed expected = Ell(a, base_);
    const DeviceCompressed csr = Upload(a), back = Blank(a), from_hyb = Blank(a);
    const DeviceNumbers values(type_, Numbers(expected.values.size(), 7));
    const DeviceBuffer<int> columns(expected.columns.size());
    int* count = Count();
    ASSERT_ROC(rocsparse_csr2ell_width(roc_, 9, descr_, csr.starts.get(), descr_, count));
    const int width = ReadCount(count);
    ASSERT_EQ(width * 9U, columns.size());
    ASSERT_ROC(ROC(csr2ell)(roc_, 9, descr_, CSR(csr), descr_, width, values.get(), columns.get()));
    EXPECT_EQ(columns.Read(), expected.columns);
    EXPECT_TRUE(Holds(values, expected.values));
    ASSERT_ROC(rocsparse_ell2csr_nnz(roc_, 9, 7, descr_, width, columns.get(), descr_,
                                     back.starts.get(), count));
    EXPECT_EQ(ReadCount(count), csr.count);
    ASSERT_ROC(
        ROC(ell2csr)(roc_, 9, 7, descr_, width, values.get(), columns.get(), descr_, CSR(back)));
    ExpectCompressed(back, a);

    rocsparse_hyb_mat hyb = nullptr;
    ASSERT_ROC(rocsparse_create_hyb_mat(&hyb));
    ASSERT_ROC(ROC(csr2hyb)(roc_, 9, 7, descr_, CSR(csr), hyb, 0, rocsparse_hyb_partition_max));
    ASSERT_ROC(ROC(hyb2csr)(roc_, descr_, hyb, CSR(from_hyb), nullptr));
    ExpectCompressed(from_hyb, a);
    ASSERT_ROC(rocsparse_destroy_hyb_mat(hyb));
  }
}

TEST_P(Conversions, ToBlocksAndBack) {
  const Matrix a = Where(Full(12, 18), [](int i, int j) { return (i / 6 + j / 6) % 2 == 0; });
  const rocsparse_direction by_row = rocsparse_direction_row;
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a), square = Blank(a, 2, 2), oblong = Blank(a, 2, 3),
                           tall = Blank(a, 3, 2);
    const DeviceCompressed from_square = Blank(a), from_tall = Blank(a);
    int* count = Count();
    ASSERT_ROC(rocsparse_csr2bsr_nnz(roc_, by_row, 12, 18, descr_, PATTERN(csr), 2, descr_,
                                     square.starts.get(), count));
    ASSERT_EQ(ReadCount(count), square.count);
    ASSERT_ROC(ROC(csr2bsr)(roc_, by_row, 12, 18, descr_, CSR(csr), 2, descr_, CSR(square)));
    ExpectCompressed(square, a, 2, 2);
    ASSERT_ROC(ROC(bsr2csr)(roc_, by_row, 6, 9, descr_, CSR(square), 2, descr_, CSR(from_square)));
    ExpectCompressed(from_square, a);

    ASSERT_ROC(ROC(csr2gebsr_buffer_size)(roc_, by_row, 12, 18, descr_, CSR(csr), 2, 3, &size_));
    void* buffer = Scratch();
    ASSERT_ROC(rocsparse_csr2gebsr_nnz(roc_, by_row, 12, 18, descr_, PATTERN(csr), descr_,
                                       oblong.starts.get(), 2, 3, count, buffer));
    ASSERT_ROC(
        ROC(csr2gebsr)(roc_, by_row, 12, 18, descr_, CSR(csr), descr_, CSR(oblong), 2, 3, buffer));
    ExpectCompressed(oblong, a, 2, 3);
    ASSERT_ROC(ROC(gebsr2gebsr_buffer_size)(roc_, by_row, 6, 6, oblong.count, descr_, CSR(oblong),
                                            2, 3, 3, 2, &size_));
    buffer = Scratch();
    ASSERT_ROC(rocsparse_gebsr2gebsr_nnz(roc_, by_row, 6, 6, oblong.count, descr_, PATTERN(oblong),
                                         2, 3, descr_, tall.starts.get(), 3, 2, count, buffer));
    ASSERT_ROC(ROC(gebsr2gebsr)(roc_, by_row, 6, 6, oblong.count, descr_, CSR(oblong), 2, 3, descr_,
                                CSR(tall), 3, 2, buffer));
    ASSERT_ROC(ROC(gebsr2csr)(roc_, by_row, 4, 9, descr_, CSR(tall), 3, 2, descr_, CSR(from_tall)));
    ExpectCompressed(from_tall, a);
  }
}

TEST_P(Conversions, CompressDropsSmallEntries) {
  const Matrix a = Sparse(6, 9),
               kept = Where(a, [&](int i, int j) { return std::abs(a(i, j)) > 2.5; });
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a), out = Blank(kept);
    int *count = Count(), *counts = Indices(std::vector<int>(6));
    const auto run = [&](auto count_entries, auto compress, auto tolerance) {
      ASSERT_ROC(count_entries(roc_, 6, descr_, csr.values.get(), csr.starts.get(), counts, count,
                               tolerance));
      ASSERT_EQ(ReadCount(count), out.count);
      ASSERT_ROC(compress(roc_, 6, 9, descr_, CSR(csr), csr.count, counts, CSR(out), tolerance));
    };
    if (type_ == HIP_R_32F) run(rocsparse_snnz_compress, rocsparse_scsr2csr_compress, 2.5F);
    if (type_ == HIP_R_64F) run(rocsparse_dnnz_compress, rocsparse_dcsr2csr_compress, 2.5);
    if (type_ == HIP_C_32F)
      run(rocsparse_cnnz_compress, rocsparse_ccsr2csr_compress, rocsparse_float_complex{2.5F, 0});
    if (type_ == HIP_C_64F)
      run(rocsparse_znnz_compress, rocsparse_zcsr2csr_compress, rocsparse_double_complex{2.5, 0});
    ExpectCompressed(out, kept);
  }
}

TEST_P(Conversions, OblongBlocksMultiplyAndTranspose) {
  const Matrix a = Sparse(12, 18);
  while (NextMode()) {
    for (const int width : {2, 3}) {
      const DeviceCompressed bsr = Upload(a, 2, width), bsc = Blank(Transposed(a), width, 2);
      ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_ROC(ROC(gebsrmv)(roc_, rocsparse_direction_row, kNone, 6, 18 / width, bsr.count,
                                Scalar(alpha_), descr_, CSR(bsr), 2, width, x, Scalar(beta_), y));
      });
      ExpectProduct(a, 4, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_ROC(ROC(gebsrmm)(roc_, rocsparse_direction_row, kNone, kNone, 6, 4, 18 / width,
                                bsr.count, Scalar(alpha_), descr_, CSR(bsr), 2, width, b, ldb,
                                Scalar(beta_), c, ldc));
      });
      // The blocks move, and each stays as it is. Read by columns, they make the transpose.
      ASSERT_ROC(ROC(gebsr2gebsc)(roc_, 6, 18 / width, bsr.count, CSR(bsr), 2, width,
                                  bsc.values.get(), bsc.columns.get(), bsc.starts.get(),
                                  rocsparse_action_numeric, base(), nullptr));
      ExpectProduct(Transposed(a), 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_ROC(ROC(gebsrmv)(roc_, rocsparse_direction_column, kNone, 18 / width, 6, bsr.count,
                                Scalar(alpha_), descr_, CSR(bsc), width, 2, x, Scalar(beta_), y));
      });
    }
  }
}

using Pruning = RocsparseTest;
INSTANTIATE_TEST_SUITE_P(, Pruning, ::testing::Values(HIP_R_64F));

TEST_P(Pruning, DropsTheSmallerHalfByThresholdOrByPercentage) {
  const Matrix a(4, 5,
                 [](int i, int j) { return (1 + (7 * i + 4 * j) % 20) * (j % 2 == 0 ? 1 : -1); });
  const Matrix kept = Where(a, [&](int i, int j) { return std::abs(a(i, j)) > 10; });
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    const auto run = [&](auto query, auto count_entries, auto prune) {
      const DeviceCompressed out = Blank(kept);
      int* count = Count();
      ASSERT_ROC(query(CSR(out), &size_));
      void* buffer = Scratch();
      ASSERT_ROC(count_entries(out.starts.get(), count, buffer));
      ASSERT_EQ(ReadCount(count), 10);
      ASSERT_ROC(prune(CSR(out), buffer));
      ExpectCompressed(out, kept);
    };
#define STEPS(name, by, info, ...)                                                                 \
  [&](auto v, auto s, auto i, auto size) {                                                         \
    return rocsparse_dprune_##name##by##_buffer_size(roc_, 4, 5, __VA_ARGS__, descr_, v, s, i,     \
                                                     info size);                                   \
  },                                                                                               \
      [&](auto s, auto count, auto buffer) {                                                       \
        return rocsparse_dprune_##name##_nnz##by(roc_, 4, 5, __VA_ARGS__, descr_, s, count,        \
                                                 info buffer);                                     \
      },                                                                                           \
      [&](auto v, auto s, auto i, auto buffer) {                                                   \
        return rocsparse_dprune_##name##by(roc_, 4, 5, __VA_ARGS__, descr_, v, s, i, info buffer); \
      }
#define WITH_INFO info_,
    run(STEPS(dense2csr, , , Array(Padded(a, 6)), 6, Scalar(10)));
    run(STEPS(csr2csr, , , 20, descr_, CSR(csr), Scalar(10)));
    run(STEPS(dense2csr, _by_percentage, WITH_INFO, Array(Padded(a, 6)), 6, 50));
    run(STEPS(csr2csr, _by_percentage, WITH_INFO, 20, descr_, CSR(csr), 50));
#undef WITH_INFO
#undef STEPS
  }
}

TEST_P(Conversions, SortsWithAPermutationOrWithout) {
  const Matrix a = Sparse(6, 9);
  while (NextMode()) {
    const Compressed sorted(a, 1, 1, base_);
    Compressed mixed = sorted;
    for (int row = 0; row < 6; ++row) {
      const int first = sorted.starts[row] - base_, last = sorted.starts[row + 1] - base_;
      std::reverse(mixed.columns.begin() + first, mixed.columns.begin() + last);
      std::reverse(mixed.values.begin() + first, mixed.values.begin() + last);
    }
    const DeviceCompressed csr(type_, mixed), csc(type_, mixed), coo(type_, mixed), out = Blank(a);
    const DeviceBuffer<int> order(csr.count), inverse(csr.count);
    ASSERT_ROC(rocsparse_create_identity_permutation(roc_, csr.count, order.get()));
    ASSERT_ROC(rocsparse_csrsort_buffer_size(roc_, 6, 9, csr.count, PATTERN(csr), &size_));
    ASSERT_ROC(
        rocsparse_csrsort(roc_, 6, 9, csr.count, descr_, PATTERN(csr), order.get(), Scratch()));
    ASSERT_ROC(ROC(gthr)(roc_, csr.count, csr.values.get(), out.values.get(), order.get(),
                         rocsparse_index_base_zero));
    EXPECT_EQ(csr.columns.Read(), sorted.columns);
    EXPECT_TRUE(Holds(out.values, sorted.values));
    ASSERT_ROC(rocsparse_isctr(roc_, csr.count, csr.columns.get(), order.get(), inverse.get(),
                               rocsparse_index_base_zero));
    EXPECT_EQ(inverse.Read(), mixed.columns);

    const DeviceBuffer<int> three(3);
    ASSERT_ROC(rocsparse_inverse_permutation(roc_, 3, Indices({2, 0, 1}), three.get(), base()));
    EXPECT_EQ(three.Read(), (std::vector<int>{1 + base_, 2 + base_, base_}));
    ASSERT_ROC(rocsparse_cscsort_buffer_size(roc_, 9, 6, csr.count, PATTERN(csc), &size_));
    ASSERT_ROC(rocsparse_cscsort(roc_, 9, 6, csr.count, descr_, PATTERN(csc), nullptr, Scratch()));
    EXPECT_EQ(csc.columns.Read(), sorted.columns);
    ASSERT_ROC(rocsparse_coosort_buffer_size(roc_, 6, 9, csr.count, coo.rows.get(),
                                             coo.columns.get(), &size_));
    ASSERT_ROC(rocsparse_coosort_by_row(roc_, 6, 9, csr.count, coo.rows.get(), coo.columns.get(),
                                        nullptr, Scratch()));
    EXPECT_EQ(coo.columns.Read(), sorted.columns);
    ASSERT_ROC(rocsparse_coosort_by_column(roc_, 6, 9, csr.count, coo.rows.get(), coo.columns.get(),
                                           nullptr, Scratch()));
    EXPECT_EQ(coo.rows.Read(), Compressed(Transposed(a), 1, 1, base_).columns);
    ASSERT_ROC(rocsparse_csrsort(roc_, 0, 9, 0, descr_, nullptr, nullptr, nullptr, nullptr));
  }
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_CONVERSION_CASES_H_
