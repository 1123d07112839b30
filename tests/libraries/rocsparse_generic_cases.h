// rocSPARSE's generic API, against dense arithmetic on the CPU.

#ifndef HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_GENERIC_CASES_H_
#define HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_GENERIC_CASES_H_

#include <vector>

#include "tests/libraries/rocsparse_fixture.h"

namespace hipthru::testing {

constexpr rocsparse_indextype kInt = rocsparse_indextype_i32;

// The descriptors that it makes last until the test ends.
class Generic : public RocsparseTest {
 protected:
  ~Generic() override {
    for (const rocsparse_spmat_descr descr : sparse_) rocsparse_destroy_spmat_descr(descr);
    for (const rocsparse_dnvec_descr descr : vectors_) rocsparse_destroy_dnvec_descr(descr);
    for (const rocsparse_dnmat_descr descr : matrices_) rocsparse_destroy_dnmat_descr(descr);
  }

  rocsparse_spmat_descr* NewSparse() { return &sparse_.emplace_back(); }

  rocsparse_spmat_descr Csr(const DeviceCompressed& csr, int m, int n, int count) {
    EXPECT_EQ(rocsparse_create_csr_descr(NewSparse(), m, n, count, PATTERN(csr), csr.values.get(),
                                         kInt, kInt, base(), datatype()),
              rocsparse_status_success);
    return sparse_.back();
  }

  rocsparse_dnvec_descr Vector(int size, void* values) {
    EXPECT_EQ(rocsparse_create_dnvec_descr(&vectors_.emplace_back(), size, values, datatype()),
              rocsparse_status_success);
    return vectors_.back();
  }

  rocsparse_dnmat_descr Grid(int m, int n, int leading, void* values,
                             rocsparse_order order = rocsparse_order_column) {
    EXPECT_EQ(rocsparse_create_dnmat_descr(&matrices_.emplace_back(), m, n, leading, values,
                                           datatype(), order),
              rocsparse_status_success);
    return matrices_.back();
  }

  std::vector<rocsparse_spmat_descr> sparse_;
  std::vector<rocsparse_dnvec_descr> vectors_;
  std::vector<rocsparse_dnmat_descr> matrices_;
};
INSTANTIATE_FOR_EACH_TYPE(Generic);

TEST_P(Generic, ProductsInEachFormat) {
  const Matrix a = Sparse(8, 6);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a), csc = Upload(Transposed(a)), bsr = Upload(a, 2, 2),
                           ell(type_, Ell(a, base_));
    const auto widen = [](const std::vector<int>& narrow) {
      return std::vector<int64_t>(narrow.begin(), narrow.end());
    };
    const DeviceBuffer<int64_t> starts(widen(csr.starts.Read())),
        columns(widen(csr.columns.Read()));
    const size_t first = sparse_.size();
    Csr(csr, 8, 6, csr.count);
    ASSERT_ROC(rocsparse_create_csr_descr(NewSparse(), 8, 6, csr.count, starts.get(), columns.get(),
                                          csr.values.get(), rocsparse_indextype_i64,
                                          rocsparse_indextype_i64, base(), datatype()));
    ASSERT_ROC(rocsparse_create_csc_descr(NewSparse(), 8, 6, csr.count, PATTERN(csc),
                                          csc.values.get(), kInt, kInt, base(), datatype()));
    ASSERT_ROC(rocsparse_create_coo_descr(NewSparse(), 8, 6, csr.count, csr.rows.get(),
                                          csr.columns.get(), csr.values.get(), kInt, base(),
                                          datatype()));
    ASSERT_ROC(rocsparse_create_bsr_descr(NewSparse(), 4, 3, bsr.count, rocsparse_direction_row, 2,
                                          PATTERN(bsr), bsr.values.get(), kInt, kInt, base(),
                                          datatype()));
    ASSERT_ROC(rocsparse_create_ell_descr(NewSparse(), 8, 6, ell.columns.get(), ell.values.get(),
                                          ell.count / 8, kInt, base(), datatype()));
    for (size_t i = first; i < sparse_.size(); ++i) {
      SCOPED_TRACE(i - first);
      for (const rocsparse_spmv_alg algorithm :
           {rocsparse_spmv_alg_default, rocsparse_spmv_alg_csr_rowsplit, rocsparse_spmv_alg_coo}) {
        ExpectProduct(a, 1, [&](AnyPointer x, int, AnyPointer y, int) {
          for (const rocsparse_spmv_stage stage :
               {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess,
                rocsparse_spmv_stage_compute})
            ASSERT_ROC(rocsparse_spmv(roc_, kNone, Scalar(alpha_), sparse_[i], Vector(6, x),
                                      Scalar(beta_), Vector(8, y), datatype(), algorithm, stage,
                                      &size_, nullptr));
        });
      }
      if (i + 1 == sparse_.size()) break;  // AMD has no product of ELL with a matrix.
      ExpectProduct(a, 3, [&](AnyPointer b, int ldb, AnyPointer c, int ldc) {
        for (const rocsparse_spmm_stage stage :
             {rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_preprocess,
              rocsparse_spmm_stage_compute})
          ASSERT_ROC(rocsparse_spmm(
              roc_, kNone, kNone, Scalar(alpha_), sparse_[i], Grid(6, 3, ldb, b), Scalar(beta_),
              Grid(8, 3, ldc, c), datatype(), rocsparse_spmm_alg_default, stage, &size_, nullptr));
      });
    }

    rocsparse_spmv_descr spmv = nullptr;
    ASSERT_ROC(rocsparse_create_spmv_descr(&spmv));
    const int inputs[] = {rocsparse_spmv_alg_csr_adaptive, rocsparse_operation_conjugate_transpose,
                          datatype(), datatype()};
    for (int i = 0; i < 4; ++i)
      ASSERT_ROC(rocsparse_spmv_set_input(roc_, spmv, static_cast<rocsparse_spmv_input>(i),
                                          &inputs[i], sizeof(int), nullptr));
    ExpectProduct(Adjoint(a), 1, [&](AnyPointer x, int, AnyPointer y, int) {
      for (const rocsparse_v2_spmv_stage stage :
           {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute})
        ASSERT_ROC(rocsparse_v2_spmv(roc_, spmv, Scalar(alpha_), sparse_[first], Vector(8, x),
                                     Scalar(beta_), Vector(6, y), stage, 0, nullptr, nullptr));
    });
    ASSERT_ROC(rocsparse_destroy_spmv_descr(spmv));
  }
}

TEST_P(Generic, ABatchOfProductsSharesItsDenseMatrix) {
  const Matrix a = Sparse(8, 6), b = Full(6, 3);
  Compressed two(a);
  const int count = static_cast<int>(two.values.size());
  for (int i = 0; i < count; ++i) {
    two.columns.push_back(two.columns[i]);
    two.values.push_back(3.0 * two.values[i]);
  }
  const DeviceCompressed csr(type_, two);
  const DeviceNumbers out(type_, Numbers(2 * 8 * 3));
  const rocsparse_spmat_descr sparse = Csr(csr, 8, 6, count);
  const rocsparse_dnmat_descr c = Grid(8, 3, 8, out.get());
  ASSERT_ROC(rocsparse_csr_set_strided_batch(sparse, 2, 0, count));
  ASSERT_ROC(rocsparse_dnmat_set_strided_batch(c, 2, 8 * 3));
  ASSERT_ROC(rocsparse_spmm(roc_, kNone, kNone, Scalar(1), sparse, Grid(6, 3, 6, Array(b)),
                            Scalar(0), c, datatype(), rocsparse_spmm_alg_default,
                            rocsparse_spmm_stage_compute, &size_, nullptr));
  const Matrix product = a * b;
  EXPECT_TRUE(Holds(out, Values(Matrix(8, 6, [&](int i, int j) {
                      return product(i, j % 3) * (j < 3 ? 1.0 : 3.0);
                    }))));
}

TEST_P(Generic, SolvesWithBothTrianglesOfOneDescriptor) {
  const Matrix a = Dominant(Sparse(6, 6)), x = Full(6, 1), wide = Full(6, 3);
  while (NextMode()) {
    const DeviceCompressed csr = Upload(a);
    const rocsparse_spmat_descr descr = Csr(csr, 6, 6, csr.count);
    for (const rocsparse_fill_mode fill : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper}) {
      const Matrix t = Triangle(a, fill, false);
      const DeviceNumbers y(type_, Numbers(6)), out(type_, Numbers(6 * 3));
      ASSERT_ROC(
          rocsparse_spmat_set_attribute(descr, rocsparse_spmat_fill_mode, &fill, sizeof fill));
      for (int stage = 1; stage <= 3; ++stage) {
        ASSERT_ROC(rocsparse_spsv(roc_, kNone, Scalar(alpha_), descr, Vector(6, Array(t * x)),
                                  Vector(6, y.get()), datatype(), rocsparse_spsv_alg_default,
                                  static_cast<rocsparse_spsv_stage>(stage), &size_, nullptr));
        ASSERT_ROC(rocsparse_spsm(
            roc_, kNone, kNone, Scalar(alpha_), descr, Grid(6, 3, 6, Array(t * wide)),
            Grid(6, 3, 3, out.get(), rocsparse_order_row), datatype(), rocsparse_spsm_alg_default,
            static_cast<rocsparse_spsm_stage>(stage), &size_, nullptr));
      }
      EXPECT_TRUE(Holds(y, Values(alpha_ * x)));
      EXPECT_TRUE(Holds(out, Values(Transposed(alpha_ * wide))));
    }
  }
}

TEST_P(Generic, SparseResults) {
  const Matrix a = Positive(Band(Sparse(7, 9), 1, 2)), b = Positive(Sparse(9, 8, 1)),
               product = alpha_ * (a * b);
  while (NextMode()) {
    const DeviceCompressed x = Upload(a), y = Upload(b), z = Blank(product), converted = Blank(a);
    const rocsparse_spmat_descr c = Csr(z, 7, 8, 0), from_dense = Csr(converted, 7, 9, 0);
    int64_t count = 0;
    for (const rocsparse_spgemm_stage stage :
         {rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_nnz,
          rocsparse_spgemm_stage_compute})
      ASSERT_ROC(rocsparse_spgemm(roc_, kNone, kNone, Scalar(alpha_), Csr(x, 7, 9, x.count),
                                  Csr(y, 9, 8, y.count), Scalar(0), Csr(z, 0, 0, 0), c, datatype(),
                                  rocsparse_spgemm_alg_default, stage, &size_, nullptr));
    ASSERT_ROC(rocsparse_spmat_get_nnz(c, &count));
    EXPECT_EQ(count, z.count);
    ExpectCompressed(z, product);

    const Matrix left = Full(7, 4), right = Full(8, 4, 1);
    ASSERT_ROC(rocsparse_sddmm(roc_, kNone, rocsparse_operation_transpose, Scalar(2),
                               Grid(7, 4, 7, Array(left)), Grid(8, 4, 8, Array(right)), Scalar(100),
                               c, datatype(), rocsparse_sddmm_alg_default, nullptr));
    ExpectCompressed(z, Where(2.0 * (left * Transposed(right)) + 100.0 * product,
                              [&](int i, int j) { return product(i, j) != 0.0; }));

    const DeviceNumbers dense(type_, Numbers(7 * 9, 7));
    const rocsparse_dnmat_descr grid = Grid(7, 9, 9, dense.get(), rocsparse_order_row);
    ASSERT_ROC(rocsparse_sparse_to_dense(roc_, Csr(x, 7, 9, x.count), grid,
                                         rocsparse_sparse_to_dense_alg_default, &size_, Scratch()));
    EXPECT_TRUE(Holds(dense, Values(Transposed(a))));
    ASSERT_ROC(rocsparse_dense_to_sparse(
        roc_, grid, from_dense, rocsparse_dense_to_sparse_alg_default, nullptr, Scratch()));
    ASSERT_ROC(rocsparse_spmat_get_nnz(from_dense, &count));
    EXPECT_EQ(count, x.count);
    ASSERT_ROC(rocsparse_dense_to_sparse(roc_, grid, from_dense,
                                         rocsparse_dense_to_sparse_alg_default, &size_, Scratch()));
    ExpectCompressed(converted, a);
  }
}

TEST_P(Generic, Vectors) {
  while (NextMode()) {
    const Numbers x = Sample(type_, 2, 2), y = Sample(type_, 4);
    const DeviceNumbers entries(type_, x), dense(type_, y);
    const rocsparse_dnvec_descr vector = Vector(4, dense.get());
    rocsparse_spvec_descr sparse = nullptr, empty = nullptr;
    ASSERT_ROC(rocsparse_create_spvec_descr(&sparse, 4, 2, Indices({1, 3}), entries.get(), kInt,
                                            base(), datatype()));
    ASSERT_ROC(
        rocsparse_create_spvec_descr(&empty, 4, 0, nullptr, nullptr, kInt, base(), datatype()));
    const AnyPointer result = Scalar(0);
    ASSERT_ROC(rocsparse_spvv(roc_, rocsparse_operation_conjugate_transpose, sparse, vector, result,
                              datatype(), &size_, Scratch()));
    EXPECT_EQ(ReadScalar(result), std::conj(x[0]) * y[1] + std::conj(x[1]) * y[3]);
    ASSERT_ROC(rocsparse_axpby(roc_, Scalar(alpha_), sparse, Scalar(2), vector));
    ASSERT_ROC(rocsparse_axpby(roc_, Scalar(alpha_), empty, Scalar(0.5), vector));
    ASSERT_ROC(rocsparse_gather(roc_, vector, sparse));
    EXPECT_TRUE(Holds(entries, {y[1] + 0.5 * alpha_ * x[0], y[3] + 0.5 * alpha_ * x[1]}));
    ASSERT_ROC(rocsparse_spvec_set_values(sparse, Array(Filled(2, 1, 9))));
    ASSERT_ROC(rocsparse_scatter(roc_, sparse, vector));
    EXPECT_TRUE(Holds(dense, {y[0], 9, y[2], 9}));
    rocsparse_destroy_spvec_descr(sparse);
    rocsparse_destroy_spvec_descr(empty);
  }
}

}  // namespace hipthru::testing

#endif  // HIPTHRU_TESTS_LIBRARIES_ROCSPARSE_GENERIC_CASES_H_
