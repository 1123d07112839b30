// rocSPARSE's typed routines for vectors, products and sums, against dense arithmetic on the CPU.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_PRODUCT_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_PRODUCT_CASES_H_

#include <cmath>

#include "tests/libraries/rocsparse_fixture.h"
#include "tests/support/stream.h"

namespace hipthru::testing {

using Products = RocsparseTest;
INSTANTIATE_FOR_EACH_TYPE(Products);

TEST_P(Products, LevelOne) {
  while (NextMode()) {
    const Numbers x = Sample(type_, 3, 2), y = Sample(type_, 7);
    int* at = Indices({5, 0, 3});
    const DeviceNumbers sparse(type_, x), dense(type_, y), out(type_, Numbers(3));
    const AnyPointer result = Scalar(0);
    ASSERT_ROC(ROC(doti)(roc_, 3, sparse.get(), at, dense.get(), result, base()));
    EXPECT_EQ(ReadScalar(result), x[0] * y[5] + x[1] * y[0] + x[2] * y[3]);
    ASSERT_ROC(ROC(doti)(roc_, 0, nullptr, nullptr, nullptr, result, base()));
    EXPECT_EQ(ReadScalar(result), 0.0);
    ASSERT_ROC(ROC(gthr)(roc_, 3, dense.get(), out.get(), at, base()));
    EXPECT_TRUE(Holds(out, {y[5], y[0], y[3]}));
    ASSERT_ROC(ROC(axpyi)(roc_, 3, Scalar(alpha_), sparse.get(), at, dense.get(), base()));
    ASSERT_ROC(ROC(gthrz)(roc_, 3, dense.get(), out.get(), at, base()));
    EXPECT_TRUE(Holds(out, {y[5] + alpha_ * x[0], y[0] + alpha_ * x[1], y[3] + alpha_ * x[2]}));
    EXPECT_TRUE(Holds(dense, {0, y[1], y[2], 0, y[4], 0, y[6]}));
    ASSERT_ROC(ROC(sctr)(roc_, 3, sparse.get(), at, dense.get(), base()));
    EXPECT_TRUE(Holds(dense, {x[1], y[1], y[2], x[2], y[4], x[0], y[6]}));
    if (IsComplex(type_)) {
      ASSERT_ROC(Pick(rocsparse_cdotci, rocsparse_zdotci, rocsparse_cdotci, rocsparse_zdotci)(
          roc_, 3, sparse.get(), at, dense.get(), result, base()));
      EXPECT_EQ(ReadScalar(result), std::norm(x[0]) + std::norm(x[1]) + std::norm(x[2]));
    } else {
      ASSERT_ROC(Pick(rocsparse_sroti, rocsparse_droti, rocsparse_sroti, rocsparse_droti)(
          roc_, 3, sparse.get(), at, dense.get(), Scalar(2), Scalar(3), base()));
      EXPECT_TRUE(Holds(sparse, {5.0 * x[0], 5.0 * x[1], 5.0 * x[2]}));
      EXPECT_TRUE(Holds(dense, {-x[1], y[1], y[2], -x[2], y[4], -x[0], y[6]}));
    }
  }
}

TEST_P(Products, WithAVectorInEachFormat) {
  const Matrix a = Sparse(37, 22);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    const DeviceCompressed ell(type_, Ell(a, base_));
    rocsparse_hyb_mat hyb = nullptr;
    ASSERT_ROC(rocsparse_create_hyb_mat(&hyb));
    ASSERT_ROC(ROC(csr2hyb)(roc_, 37, 22, descr_, CSR(csr), hyb, 0, rocsparse_hyb_partition_auto));
    for (const rocsparse_operation op : kRocOperations) {
      const auto check = [&](auto multiply) {
        ExpectProduct(Apply(op, a), 1, [&](AnyPointer x, int, AnyPointer y, int) {
          ASSERT_ROC(multiply(Scalar(alpha_), x, Scalar(beta_), y)) << ", operation " << op;
        });
      };
      using P = AnyPointer;
      const auto csrmv = [&](P alpha, P x, P beta, P y) {
        return ROC(csrmv)(roc_, op, 37, 22, csr.count, alpha, descr_, CSR(csr), info_, x, beta, y);
      };
      check(csrmv);
      ASSERT_ROC(ROC(csrmv_analysis)(roc_, op, 37, 22, csr.count, descr_, CSR(csr), info_));
      check(csrmv);
      check(csrmv);
      ASSERT_ROC(rocsparse_csrmv_clear(roc_, info_));
      check([&](P alpha, P x, P beta, P y) {
        return ROC(coomv)(roc_, op, 37, 22, csr.count, alpha, descr_, csr.values.get(),
                          csr.rows.get(), csr.columns.get(), x, beta, y);
      });
      check([&](P alpha, P x, P beta, P y) {
        return ROC(ellmv)(roc_, op, 37, 22, alpha, descr_, ell.values.get(), ell.columns.get(),
                          ell.count / 37, x, beta, y);
      });
      check([&](P alpha, P x, P beta, P y) {
        return ROC(hybmv)(roc_, op, alpha, descr_, hyb, x, beta, y);
      });
    }
    ASSERT_ROC(rocsparse_destroy_hyb_mat(hyb));
  }
}

TEST_P(Products, OfBlocks) {
  const Matrix a = Sparse(12, 18);
  while (NextMode()) {
    for (const int block : {1, 2, 3}) {
      const DeviceCompressed bsr = Upload(a, block, block);
      const int mb = 12 / block, nb = 18 / block;
      ASSERT_ROC(ROC(bsrmv_analysis)(roc_, rocsparse_direction_row, kNone, mb, nb, bsr.count,
                                     descr_, CSR(bsr), block, info_));
      ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_ROC(ROC(bsrmv)(roc_, rocsparse_direction_row, kNone, mb, nb, bsr.count,
                              Scalar(alpha_), descr_, CSR(bsr), block, info_, x, Scalar(beta_), y));
      });
      ExpectProduct(a, 3, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_ROC(ROC(bsrmm)(roc_, rocsparse_direction_row, kNone, kNone, mb, 3, nb, bsr.count,
                              Scalar(alpha_), descr_, CSR(bsr), block, b, ldb, Scalar(beta_), c,
                              ldc));
      });
      if (block == 1) continue;
      std::vector<int> all(mb);
      for (int i = 0; i < mb; ++i) all[i] = i;
      ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_ROC(ROC(bsrxmv)(roc_, rocsparse_direction_row, kNone, mb, mb, nb, bsr.count,
                               Scalar(alpha_), descr_, bsr.values.get(), Indices(all),
                               bsr.starts.get(), bsr.starts.get() + 1, bsr.columns.get(), block, x,
                               Scalar(beta_), y));
      });
    }
  }
}

TEST_P(Products, WithAMatrix) {
  const Matrix a = Sparse(9, 6);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    for (const rocsparse_operation op : kRocOperations) {
      ExpectProduct(Apply(op, a), 4, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_ROC(ROC(csrmm)(roc_, op, kNone, 9, 4, 6, csr.count, Scalar(alpha_), descr_, CSR(csr),
                              b, ldb, Scalar(beta_), c, ldc));
      });
      const Matrix b = op == kNone ? Full(6, 4) : Full(4, 6);
      const DeviceNumbers c(type_, Numbers(9 * 4, NAN));
      ASSERT_ROC(ROC(csrmm)(roc_, kNone, op, 9, 4, 6, csr.count, Scalar(1), descr_, CSR(csr),
                            Array(b), b.rows(), Scalar(0), c.get(), 9));
      EXPECT_TRUE(Holds(c, Values(a * Apply(op, b))));
    }
    const Matrix left = Full(5, 6), old = Full(5, 9, 1);
    const DeviceNumbers c(type_, Values(Padded(old, 7)));
    ASSERT_ROC(ROC(gemmi)(roc_, kNone, rocsparse_operation_transpose, 5, 9, 6, csr.count,
                          Scalar(alpha_), Array(Padded(left, 8)), 8, descr_, CSR(csr),
                          Scalar(beta_), c.get(), 7));
    EXPECT_TRUE(Holds(c, Values(Padded(alpha_ * (left * Transposed(a)) + beta_ * old, 7))));

    const Matrix x(6, 1, [](int i, int) { return i == 1 ? 2 : i == 4 ? -3 : 0; }), y = Full(5, 1);
    const DeviceNumbers out(type_, Values(y)), entries(type_, {2, -3});
    ASSERT_ROC(ROC(gemvi)(roc_, kNone, 5, 6, Scalar(alpha_), Array(left), 5, 2, entries.get(),
                          Indices({1, 4}), Scalar(beta_), out.get(), base(), nullptr));
    EXPECT_TRUE(Holds(out, Values(alpha_ * (left * x) + beta_ * y)));
  }
}

TEST_P(Products, AnEmptyMatrixStillScalesTheResult) {
  while (NextMode()) {
    for (const int n : {0, 4}) {
      int* starts = Indices(std::vector<int>(6));
      ExpectProduct(Filled(5, n, 0), 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_ROC(
            ROC(csrmv_analysis)(roc_, kNone, 5, n, 0, descr_, nullptr, starts, nullptr, info_));
        ASSERT_ROC(ROC(csrmv)(roc_, kNone, 5, n, 0, Scalar(alpha_), descr_, nullptr, starts,
                              nullptr, info_, x, Scalar(beta_), y));
      });
      ExpectProduct(Filled(5, n, 0), 3, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_ROC(ROC(csrmm)(roc_, kNone, kNone, 5, 3, n, 0, Scalar(alpha_), descr_, nullptr,
                              starts, nullptr, b, ldb, Scalar(beta_), c, ldc));
      });
    }
    ASSERT_ROC(ROC(csrmv)(roc_, kNone, 0, 3, 0, nullptr, descr_, nullptr, nullptr, nullptr, nullptr,
                          nullptr, nullptr, nullptr));
  }
}

// The arrays keep their addresses and sizes, so the cached plan fits both matrices.
TEST_P(Products, WithNoAnalysisThePatternMayChangeInPlace) {
  const Matrix a = Lower(Sparse(300, 300));
  const Matrix flipped(300, 300, [&](int i, int j) { return a(299 - i, j); });
  const DeviceCompressed csr = Upload(a), next = Upload(flipped);
  for (const Matrix* expected : {&a, &flipped}) {
    ExpectProduct(*expected, 1, [&](AnyPointer x, int, AnyPointer y, int) {
      ASSERT_ROC(ROC(csrmv)(roc_, kNone, 300, 300, csr.count, Scalar(alpha_), descr_, CSR(csr),
                            nullptr, x, Scalar(beta_), y));
    });
    csr.CopyFrom(next);
  }
}

TEST_P(Products, MayBeCapturedOnTheFirstCall) {
  const Matrix a = Sparse(9, 6);
  const DeviceCompressed csr = Upload(a);
  const Stream stream;
  ASSERT_ROC(rocsparse_set_stream(roc_, stream));
  ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
    hipGraph_t graph = nullptr;
    hipGraphExec_t exec = nullptr;
    ASSERT_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    ASSERT_ROC(ROC(csrmv)(roc_, kNone, 9, 6, csr.count, Scalar(alpha_), descr_, CSR(csr), nullptr,
                          x, Scalar(beta_), y));
    ASSERT_HIP(hipStreamEndCapture(stream, &graph));
    ASSERT_HIP(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
    ASSERT_HIP(hipGraphLaunch(exec, stream));
    ASSERT_HIP(hipStreamSynchronize(stream));
    EXPECT_HIP(hipGraphExecDestroy(exec));
    EXPECT_HIP(hipGraphDestroy(graph));
  });
}

TEST_P(Products, SumOfSparseMatrices) {
  const Matrix a = Sparse(7, 11);
  while (NextMode()) {
    for (const Matrix& b : {Sparse(7, 11, 1), Filled(7, 11, 0)}) {
      const Matrix sum = alpha_ * a + 100.0 * b;
      const DeviceCompressed x = Upload(a), y = Upload(b), z = Blank(sum);
      int* count = Count();
      ASSERT_ROC(rocsparse_csrgeam_nnz(roc_, 7, 11, descr_, x.count, PATTERN(x), descr_, y.count,
                                       PATTERN(y), descr_, z.starts.get(), count));
      ASSERT_EQ(ReadCount(count), z.count);
      ASSERT_ROC(ROC(csrgeam)(roc_, 7, 11, Scalar(alpha_), descr_, x.count, CSR(x), Scalar(100),
                              descr_, y.count, CSR(y), descr_, CSR(z)));
      ExpectCompressed(z, sum);
    }
  }
}

TEST_P(Products, OfSparseMatricesWithEitherTermOrBoth) {
  const Matrix a = Positive(Band(Sparse(7, 9), 1, 2)), b = Positive(Sparse(9, 8, 1)),
               d = Positive(Sparse(7, 8, 2));
  while (NextMode()) {
    for (const int terms : {0, 1, 2, 3}) {
      const Matrix expected = (terms & 1 ? alpha_ : 0) * (a * b) + (terms & 2 ? 5.0 : 0) * d;
      const AnyPointer alpha = terms & 1 ? Scalar(alpha_) : AnyPointer{},
                       beta = terms & 2 ? Scalar(5) : AnyPointer{};
      const DeviceCompressed x = Upload(a), y = Upload(b), w = Upload(d), z = Blank(expected),
                             split = Blank(expected);
      int* count = Count();
      ASSERT_ROC(ROC(csrgemm_buffer_size)(roc_, kNone, kNone, 7, 8, 9, alpha, descr_, x.count,
                                          PATTERN(x), descr_, y.count, PATTERN(y), beta, descr_,
                                          w.count, PATTERN(w), info_, &size_));
      for (const DeviceCompressed* c : {&z, &split}) {
        ASSERT_ROC(rocsparse_csrgemm_nnz(roc_, kNone, kNone, 7, 8, 9, descr_, x.count, PATTERN(x),
                                         descr_, y.count, PATTERN(y), descr_, w.count, PATTERN(w),
                                         descr_, c->starts.get(), count, info_, Scratch()));
        ASSERT_EQ(ReadCount(count), z.count);
      }
      const auto multiply = [&] {
        return ROC(csrgemm)(roc_, kNone, kNone, 7, 8, 9, alpha, descr_, x.count, CSR(x), descr_,
                            y.count, CSR(y), beta, descr_, w.count, CSR(w), descr_, CSR(z), info_,
                            nullptr);
      };
      ASSERT_ROC(multiply());
      ExpectCompressed(z, expected);
      const int allocated = allocations;
      ASSERT_ROC(multiply());
      EXPECT_EQ(allocations, allocated);
      ASSERT_ROC(rocsparse_csrgemm_symbolic(
          roc_, kNone, kNone, 7, 8, 9, descr_, x.count, PATTERN(x), descr_, y.count, PATTERN(y),
          descr_, w.count, PATTERN(w), descr_, z.count, PATTERN(split), info_, nullptr));
      ASSERT_ROC(ROC(csrgemm_numeric)(roc_, kNone, kNone, 7, 8, 9, alpha, descr_, x.count, CSR(x),
                                      descr_, y.count, CSR(y), beta, descr_, w.count, CSR(w),
                                      descr_, z.count, CSR(split), info_, nullptr));
      ExpectCompressed(split, expected);
    }
  }
}

// No test can afford to fill the GPU, so this calls what a shortage of memory falls back on.
TEST_P(Products, OfSparseMatricesInParts) {
  const Matrix a = Positive(Sparse(30, 20)), b = Positive(Sparse(20, 25, 1));
  const DeviceCompressed x = Upload(a), y = Upload(b), z = Blank(a * b);
  const auto view = [&](const DeviceCompressed& csr, int m, int n) {
    return hipthru_detail_rocsparse_csr(descr_, m, n, csr.count, type_, CSR(csr));
  };
  const hipthru_detail_sparse_terms terms = {
      Scalar(1), view(x, 30, 20), view(y, 20, 25), nullptr, {}};
  hipthru_detail_sparse_matrix c = view(z, 30, 25);
  ASSERT_EQ(hipthru_detail_sparse_spgemm_by(&roc_->context, CUSPARSE_SPGEMM_ALG3, &terms, &c,
                                            hipthru_detail_sparse_result),
            hipthru_detail_sparse_success);
  ExpectCompressed(z, a * b);
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_PRODUCT_CASES_H_
