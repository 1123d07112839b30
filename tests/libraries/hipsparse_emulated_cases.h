// The calls of hipSPARSE that are ours: those that CUDA removed, and those where AMD accepts more
// than cuSPARSE. rocSPARSE's tests go deeper into what the two share. A part of hipsparse_test.cc.

#ifndef HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_EMULATED_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_EMULATED_CASES_H_

#include <vector>

#include "tests/libraries/hipsparse_generic_cases.h"
#include "tests/libraries/hipsparse_legacy_cases.h"
#include "tests/libraries/sparse_modal_fixture.h"

#define HIP(name) Pick(hipsparseS##name, hipsparseD##name, hipsparseC##name, hipsparseZ##name)

namespace hipthru::testing {
namespace {

class Emulated : public ModalSparseTest {
 protected:
  Emulated() { hipsparseCreateMatDescr(&descr_); }
  ~Emulated() override { hipsparseDestroyMatDescr(descr_); }

  bool NextMode() {
    if (!Advance()) return false;
    hipsparseSetPointerMode(handle_, static_cast<hipsparsePointerMode_t>(on_device_));
    hipsparseSetMatIndexBase(descr_, base());
    return true;
  }

  hipsparseIndexBase_t base() const { return static_cast<hipsparseIndexBase_t>(base_); }

  hipsparseMatDescr_t descr_ = nullptr;
};
INSTANTIATE_FOR_EACH_TYPE(Emulated);

TEST_P(Emulated, LevelOne) {
  while (NextMode()) {
    const DeviceNumbers x(type_, {2, 3}), y(type_, {1, 10, 100}), out(type_, Numbers(2));
    int* at = Indices({2, 0});
    const AnyPointer dot = Scalar(0);
    ASSERT_SPARSE(HIP(doti)(handle_, 2, x.get(), at, y.get(), dot, base()));
    EXPECT_EQ(ReadScalar(dot), 203.0);
    ASSERT_SPARSE(HIP(gthr)(handle_, 2, y.get(), out.get(), at, base()));
    EXPECT_TRUE(Holds(out, {100, 1}));
    ASSERT_SPARSE(HIP(axpyi)(handle_, 2, Scalar(5), x.get(), at, y.get(), base()));
    ASSERT_SPARSE(HIP(gthrz)(handle_, 2, y.get(), out.get(), at, base()));
    ASSERT_SPARSE(HIP(sctr)(handle_, 1, x.get(), at, y.get(), base()));
    EXPECT_TRUE(Holds(out, {110, 16}));
    EXPECT_TRUE(Holds(y, {0, 10, 2}));
  }
}

TEST_P(Emulated, ASparseVectorNeedsOnlyTheAlignmentOfItsElements) {
  const DeviceNumbers entries(type_, {77, 0, 0});
  const Dense y(type_, Matrix(3, 1, [](int i, int) { return i + 1; }));
  hipsparseSpVecDescr_t x = nullptr;
  const AnyPointer dot = Scalar(0);
  ASSERT_SPARSE(hipsparseCreateSpVec(&x, 3, 2, Indices({9, 1, 2}) + 1,
                                     static_cast<char*>(entries.get()) + entries.bytes() / 3, kInt,
                                     kFromZero, type_));
  ASSERT_SPARSE(hipsparseGather(handle_, y.vector, x));
  EXPECT_TRUE(Holds(entries, {77, 2, 3}));
  ASSERT_SPARSE(hipsparseAxpby(handle_, Scalar(1), x, Scalar(2), y.vector));
  EXPECT_TRUE(Holds(y, {2, 6, 9}));
  ASSERT_SPARSE(hipsparseSpVV_bufferSize(handle_, kAdjoint, x, y.vector, dot, type_, &size_));
  ASSERT_SPARSE(hipsparseSpVV(handle_, kAdjoint, x, y.vector, dot, type_, Scratch()));
  EXPECT_EQ(ReadScalar(dot), 39.0);
  hipsparseDestroySpVec(x);
}

TEST_P(Emulated, ACooMatrixNeedsOnlyTheAlignmentOfItsElements) {
  const Matrix a = Full(3, 4);
  const DeviceCompressed coo = Upload(a);
  const Dense dense(type_, a);
  hipsparseSpMatDescr_t all_but_the_first = nullptr;
  ASSERT_SPARSE(hipsparseCreateCoo(
      &all_but_the_first, 3, 4, 11, coo.rows.get() + 1, coo.columns.get() + 1,
      static_cast<char*>(coo.values.get()) + coo.values.bytes() / 12, kInt, kFromZero, type_));
  ASSERT_SPARSE(hipsparseSparseToDense(handle_, all_but_the_first, dense.matrix,
                                       HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, Scratch()));
  EXPECT_TRUE(Holds(dense, Values(Where(a, [](int i, int j) { return i + j != 0; }))));
  hipsparseDestroySpMat(all_but_the_first);
}

TEST_P(Emulated, Products) {
  const Matrix a = Sparse(9, 6);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a), back = Blank(a);
    hipsparseHybMat_t hyb = nullptr;
    ASSERT_SPARSE(hipsparseCreateHybMat(&hyb));
    ASSERT_SPARSE(
        HIP(csr2hyb)(handle_, 9, 6, descr_, CSR(csr), hyb, 0, HIPSPARSE_HYB_PARTITION_AUTO));
    ASSERT_SPARSE(HIP(hyb2csr)(handle_, descr_, hyb, CSR(back)));
    ExpectCompressed(back, a);
    for (const hipsparseOperation_t op : {kPlain, kTranspose, kAdjoint}) {
      ExpectProduct(Apply(op, a), 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_SPARSE(HIP(csrmv)(handle_, op, 9, 6, csr.count, Scalar(alpha_), descr_, CSR(csr), x,
                                 Scalar(beta_), y));
      });
      ExpectProduct(Apply(op, a), 1, [&](AnyPointer x, int, AnyPointer y, int) {
        ASSERT_SPARSE(HIP(hybmv)(handle_, op, Scalar(alpha_), descr_, hyb, x, Scalar(beta_), y));
      });
      ExpectProduct(Apply(op, a), 4, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_SPARSE(HIP(csrmm)(handle_, op, 9, 4, 6, csr.count, Scalar(alpha_), descr_, CSR(csr),
                                 b, ldb, Scalar(beta_), c, ldc));
      });
    }
    ASSERT_SPARSE(hipsparseDestroyHybMat(hyb));
    ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
      ASSERT_SPARSE(HIP(bsrmv)(handle_, kByRow, kPlain, 9, 6, csr.count, Scalar(alpha_), descr_,
                               CSR(csr), 1, x, Scalar(beta_), y));
    });
    for (const int block : {1, 3}) {
      const DeviceCompressed bsr = Upload(a, block, block);
      ExpectProduct(a, 4, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        ASSERT_SPARSE(HIP(bsrmm)(handle_, kByRow, kPlain, kPlain, 9 / block, 4, 6 / block,
                                 bsr.count, Scalar(alpha_), descr_, CSR(bsr), block, b, ldb,
                                 Scalar(beta_), c, ldc));
      });
    }
    const DeviceCompressed csc(type_, Compressed(Transposed(a)));
    const DeviceNumbers c(type_, Numbers(5 * 6));
    ASSERT_SPARSE(HIP(gemmi)(handle_, 5, 6, 9, csc.count, Scalar(1), Array(Full(5, 9)), 5, CSR(csc),
                             Scalar(0), c.get(), 5));
    EXPECT_TRUE(Holds(c, Values(Full(5, 9) * a)));
  }
}

TEST_P(Emulated, TriangularSolves) {
  const Matrix a = Dominant(Sparse(6, 6)), x = Full(6, 1), wide = Full(6, 3);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    const DeviceNumbers y(type_, Numbers(6)), b(type_, Values(Padded(Lower(a) * wide, 8)));
    csrsv2Info_t vector_info = nullptr;
    csrsm2Info_t matrix_info = nullptr;
    int size = 0, *pivot = Count();
    ASSERT_SPARSE(hipsparseCreateCsrsv2Info(&vector_info));
    ASSERT_SPARSE(hipsparseCreateCsrsm2Info(&matrix_info));
    ASSERT_SPARSE(HIP(csrsv2_bufferSize)(handle_, kAdjoint, 6, csr.count, descr_, CSR(csr),
                                         vector_info, &size));
    EXPECT_GT(size, 0);
    ASSERT_SPARSE(HIP(csrsv2_analysis)(handle_, kAdjoint, 6, csr.count, descr_, CSR(csr),
                                       vector_info, kPolicy, nullptr));
    ASSERT_SPARSE(HIP(csrsv2_solve)(handle_, kAdjoint, 6, csr.count, Scalar(alpha_), descr_,
                                    CSR(csr), vector_info, Array(Adjoint(Lower(a)) * x), y.get(),
                                    kPolicy, nullptr));
    EXPECT_TRUE(Holds(y, Values(alpha_ * x)));
    ASSERT_SPARSE(hipsparseXcsrsv2_zeroPivot(handle_, vector_info, pivot));
    EXPECT_EQ(ReadCount(pivot), -1);
    ASSERT_SPARSE(HIP(csrsm2_analysis)(handle_, 0, kPlain, kPlain, 6, 3, csr.count, Scalar(1),
                                       descr_, CSR(csr), b.get(), 8, matrix_info, kPolicy,
                                       nullptr));
    ASSERT_SPARSE(HIP(csrsm2_solve)(handle_, 0, kPlain, kPlain, 6, 3, csr.count, Scalar(alpha_),
                                    descr_, CSR(csr), b.get(), 8, matrix_info, kPolicy, nullptr));
    EXPECT_TRUE(Holds(b, Values(Padded(alpha_ * wide, 8))));
    ASSERT_SPARSE(hipsparseDestroyCsrsv2Info(vector_info));
    ASSERT_SPARSE(hipsparseDestroyCsrsm2Info(matrix_info));
  }
}

TEST_P(Emulated, SumsAndProductsOfSparseMatrices) {
  const Matrix a = Positive(Band(Sparse(7, 9), 1, 2)), b = Positive(Sparse(9, 8, 1)),
               d = Positive(Sparse(7, 8, 2));
  const Matrix whole = alpha_ * (a * b) + 5.0 * d;
  while (NextMode()) {
    const DeviceCompressed x = Upload(a), y = Upload(b), w = Upload(d), product = Blank(a * b),
                           sum = Blank(whole), both = Blank(whole);
    int* count = Count();
    ASSERT_SPARSE(hipsparseXcsrgemmNnz(handle_, kPlain, kPlain, 7, 8, 9, descr_, x.count,
                                       PATTERN(x), descr_, y.count, PATTERN(y), descr_,
                                       product.starts.get(), count));
    ASSERT_EQ(ReadCount(count), product.count);
    ASSERT_SPARSE(HIP(csrgemm)(handle_, kPlain, kPlain, 7, 8, 9, descr_, x.count, CSR(x), descr_,
                               y.count, CSR(y), descr_, CSR(product)));
    ASSERT_SPARSE(hipsparseXcsrgeamNnz(handle_, 7, 8, descr_, product.count, PATTERN(product),
                                       descr_, w.count, PATTERN(w), descr_, sum.starts.get(),
                                       count));
    ASSERT_SPARSE(HIP(csrgeam)(handle_, 7, 8, Scalar(alpha_), descr_, product.count, CSR(product),
                               Scalar(5), descr_, w.count, CSR(w), descr_, CSR(sum)));
    ExpectCompressed(sum, whole);

    csrgemm2Info_t info = nullptr;
    ASSERT_SPARSE(hipsparseCreateCsrgemm2Info(&info));
    ASSERT_SPARSE(HIP(csrgemm2_bufferSizeExt)(handle_, 7, 8, 9, Scalar(alpha_), descr_, x.count,
                                              PATTERN(x), descr_, y.count, PATTERN(y), Scalar(5),
                                              descr_, w.count, PATTERN(w), info, &size_));
    ASSERT_SPARSE(hipsparseXcsrgemm2Nnz(handle_, 7, 8, 9, descr_, x.count, PATTERN(x), descr_,
                                        y.count, PATTERN(y), descr_, w.count, PATTERN(w), descr_,
                                        both.starts.get(), count, info, Scratch()));
    ASSERT_SPARSE(HIP(csrgemm2)(handle_, 7, 8, 9, Scalar(alpha_), descr_, x.count, CSR(x), descr_,
                                y.count, CSR(y), Scalar(5), descr_, w.count, CSR(w), descr_,
                                CSR(both), info, Scratch()));
    ExpectCompressed(both, whole);
    ASSERT_SPARSE(hipsparseDestroyCsrgemm2Info(info));
  }
}

// Unlike the CSR calls, those for CSC take the indices before the starts.
TEST_P(Emulated, Conversions) {
  const Matrix a = Sparse(6, 9),
               kept = Where(a, [&](int i, int j) { return std::abs(a(i, j)) > 2.5; });
  while (NextMode()) {
    const DeviceCompressed csr = Blank(a), csc = Blank(Transposed(a)),
                           direct = Blank(Transposed(a)), small = Blank(kept);
    const DeviceNumbers from_csr(type_, Numbers(6 * 9)), from_csc(type_, Numbers(6 * 9));
    ASSERT_SPARSE(HIP(dense2csr)(handle_, 6, 9, descr_, Array(Padded(a, 7)), 7, nullptr, CSR(csr)));
    ASSERT_SPARSE(HIP(dense2csc)(handle_, 6, 9, descr_, Array(a), 6, nullptr, direct.values.get(),
                                 direct.columns.get(), direct.starts.get()));
    ASSERT_SPARSE(HIP(csr2csc)(handle_, 6, 9, csr.count, CSR(csr), csc.values.get(),
                               csc.columns.get(), csc.starts.get(), HIPSPARSE_ACTION_NUMERIC,
                               base()));
    ASSERT_SPARSE(HIP(csr2dense)(handle_, 6, 9, descr_, CSR(csr), from_csr.get(), 6));
    ASSERT_SPARSE(HIP(csc2dense)(handle_, 6, 9, descr_, csc.values.get(), csc.columns.get(),
                                 csc.starts.get(), from_csc.get(), 6));
    ExpectCompressed(direct, Transposed(a));
    EXPECT_TRUE(Holds(from_csr, Values(a)));
    EXPECT_TRUE(Holds(from_csc, Values(a)));

    if (type_ != HIP_R_64F) continue;
    int* counts = Indices(std::vector<int>(6));
    ASSERT_SPARSE(hipsparseDnnz_compress(handle_, 6, descr_, csr.values.get(), csr.starts.get(),
                                         counts, Count(), 2.5));
    ASSERT_SPARSE(hipsparseDcsr2csr_compress(
        handle_, 6, 9, descr_, csr.values.get(), csr.columns.get(), csr.starts.get(), csr.count,
        counts, small.values.get(), small.columns.get(), small.starts.get(), 2.5));
    ExpectCompressed(small, kept);  // It has negative entries.
  }
}

TEST_P(Emulated, EmptyMatricesAndNullsThatAmdAccepts) {
  while (NextMode()) {
    csrilu02Info_t info = nullptr;
    int* pivot = Count();
    ASSERT_SPARSE(hipsparseCreateCsrilu02Info(&info));
    ASSERT_SPARSE(HIP(csrilu02_bufferSizeExt)(handle_, 0, 0, descr_, nullptr, nullptr, nullptr,
                                              info, &size_));
    ASSERT_SPARSE(HIP(csrilu02_analysis)(handle_, 0, 0, descr_, nullptr, nullptr, nullptr, info,
                                         kPolicy, Scratch()));
    ASSERT_SPARSE(
        HIP(csrilu02)(handle_, 0, 0, descr_, nullptr, nullptr, nullptr, info, kPolicy, Scratch()));
    ASSERT_SPARSE(hipsparseXcsrilu02_zeroPivot(handle_, info, pivot));
    EXPECT_EQ(ReadCount(pivot), -1);
    hipsparseDestroyCsrilu02Info(info);
    ASSERT_SPARSE(hipsparseCsr2cscEx2(handle_, 0, 0, 0, nullptr, nullptr, nullptr, nullptr, nullptr,
                                      nullptr, type_, HIPSPARSE_ACTION_NUMERIC, base(),
                                      HIPSPARSE_CSR2CSC_ALG1, nullptr));
    ASSERT_SPARSE(hipsparseXcsrsort(handle_, 0, 0, 0, descr_, nullptr, nullptr, nullptr, nullptr));

    int *starts = Indices({0, 2}), *columns = Indices({2, 0});
    ASSERT_SPARSE(hipsparseXcsrsort_bufferSizeExt(handle_, 1, 3, 2, starts, columns, &size_));
    ASSERT_SPARSE(hipsparseXcsrsort(handle_, 1, 3, 2, descr_, starts, columns, nullptr, Scratch()));
    EXPECT_EQ(ReadCount(columns + 1), 2 + base_);
  }
}

TEST_P(Emulated, TheDefaultInterleavedSolvePivots) {
  const DeviceNumbers x(type_, {2, 4, 5});  // From 1, 2, 3. The first pivot is 0.
  const auto diagonal = [&](const Numbers& numbers) {
    return Array(Matrix(3, 1, [&](int i, int) { return numbers[i]; }));
  };
  ASSERT_SPARSE(HIP(gtsvInterleavedBatch_bufferSizeExt)(handle_, 0, 3, x.get(), x.get(), x.get(),
                                                        x.get(), 1, &size_));
  ASSERT_SPARSE(HIP(gtsvInterleavedBatch)(handle_, 0, 3, diagonal({0, 1, 1}), diagonal({0, 0, 1}),
                                          diagonal({1, 1, 0}), x.get(), 1, Scratch()));
  EXPECT_TRUE(Holds(x, {1, 2, 3}));
}

TEST_P(Emulated, ProductsNeedNoBufferAndMayShareOne) {
  const Matrix a = Lower(Sparse(300, 200)), b = Upper(Sparse(300, 200)), x = Full(300, 1),
               wide = Full(300, 2);
  const Described first(type_, a), second(type_, b);
  const Dense in(type_, x), out(type_, Full(200, 1)), back(type_, x), wide_in(type_, wide),
      wide_out(type_, Full(200, 2));
  ASSERT_SPARSE(hipsparseSpMV(handle_, kAdjoint, Scalar(1), first.matrix, in.vector, Scalar(0),
                              out.vector, type_, HIPSPARSE_SPMV_ALG_DEFAULT, nullptr));
  EXPECT_TRUE(Holds(out, Values(Adjoint(a) * x)));
  ASSERT_SPARSE(hipsparseSpMM(handle_, kAdjoint, kPlain, Scalar(1), first.matrix, wide_in.matrix,
                              Scalar(0), wide_out.matrix, type_, HIPSPARSE_SPMM_ALG_DEFAULT,
                              nullptr));
  EXPECT_TRUE(Holds(wide_out, Values(Adjoint(a) * wide)));

  const DeviceBuffer<char> shared(1 << 20);
  const auto call = [&](auto function, const Described& matrix) {
    return function(handle_, kPlain, Scalar(1), matrix.matrix, out.vector, Scalar(0), back.vector,
                    type_, HIPSPARSE_SPMV_ALG_DEFAULT, shared.get());
  };
  ASSERT_SPARSE(call(hipsparseSpMV_preprocess, first));
  ASSERT_SPARSE(call(hipsparseSpMV_preprocess, second));
  ASSERT_SPARSE(call(hipsparseSpMV, first));
  EXPECT_TRUE(Holds(back, Values(a * (Adjoint(a) * x))));
}

// This is the usual order with an incomplete factorisation: analyse both triangles, then factorise.
TEST_P(Emulated, SolvesShareABufferAndSeeNewValues) {
  const Matrix a = Dominant(Sparse(6, 6)), x = Full(6, 1);
  const Described lower(type_, 7.0 * a), upper(type_, a);
  const Dense in(type_, Lower(a) * (Upper(a) * x)), middle(type_, x), out(type_, Filled(6, 1, 0));
  lower.UseTriangle(HIPSPARSE_FILL_MODE_LOWER);
  upper.UseTriangle(HIPSPARSE_FILL_MODE_UPPER);
  hipsparseSpSVDescr_t solve = nullptr;
  ASSERT_SPARSE(hipsparseSpSV_createDescr(&solve));
  const auto call = [&](auto function, const Described& matrix, const Dense& from, const Dense& to,
                        auto... last) {
    return function(handle_, kPlain, Scalar(1), matrix.matrix, from.vector, to.vector, type_,
                    HIPSPARSE_SPSV_ALG_DEFAULT, solve, last...);
  };
  ASSERT_SPARSE(call(hipsparseSpSV_bufferSize, lower, in, middle, &size_));
  void* shared = Scratch();
  ASSERT_SPARSE(call(hipsparseSpSV_analysis, lower, in, middle, shared));
  ASSERT_SPARSE(call(hipsparseSpSV_analysis, upper, middle, out, shared));
  lower.CopyFrom(upper);
  ASSERT_SPARSE(call(hipsparseSpSV_solve, lower, in, middle));
  ASSERT_SPARSE(call(hipsparseSpSV_solve, upper, middle, out));
  EXPECT_TRUE(Holds(out, Values(x)));
  hipsparseSpSV_destroyDescr(solve);
}

}  // namespace
}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_HIPSPARSE_EMULATED_CASES_H_
