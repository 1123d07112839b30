// Each family of rocBLAS's routines against the CPU, for every type and in both pointer modes.
//
// Most calls are strided, which shows the most. hipBLAS's tests make the plain calls of these
// cores.

#include "tests/libraries/rocblas_fixture.h"

#define BLAS(name, ...) BLAS_OR(name, name, __VA_ARGS__)
#define BLAS_OR(real, complex, ...) BLAS_OF(s##real, d##real, c##complex, z##complex, __VA_ARGS__)
#define BLAS_OF(s, d, c, z, ...) \
  ExpectOk(STATUS_BY_TYPE(rocblas_##s, rocblas_##d, rocblas_##c, rocblas_##z, __VA_ARGS__))
#define PACKED(batch) (batch), (batch).stride()

namespace hipthru::testing {
namespace {

using Blas = RocTest;
INSTANTIATE_TEST_SUITE_P(Of, Blas, EachType());

Matrix Reversed(const Matrix& x) {
  return {1, x.cols(), [&](int, int j) { return x(0, x.cols() - 1 - j); }};
}

// The lower triangle, column by column.
Matrix Packed(const Matrix& a) {
  Numbers all;
  for (int j = 0; j < a.cols(); ++j) {
    for (int i = j; i < a.rows(); ++i) all.push_back(a(i, j));
  }
  return {static_cast<int>(all.size()), 1, [&](int i, int) { return all[i]; }};
}

Matrix Banded(const Matrix& a, int below, int above) {
  return {below + above + 1, a.cols(), [&](int i, int j) {
            const int row = i + j - above;
            return row >= 0 && row < a.rows() ? a(row, j) : 0;
          }};
}

// A vector is a row here, so this is a x.
Matrix Times(const Matrix& a, const Matrix& x) { return x * Transposed(a); }

TEST_P(Blas, VectorUpdates) {
  InBothModes([&] {
    const Batch x = Any(1, 5), y = Any(1, 5), z = Any(1, 5), w = Any(1, 5);
    BLAS(axpy_strided_batched, 5, Alpha(), STRIDED(x), STRIDED(y), kItems);
    ExpectHolds(y, EACH(alpha_ * x[i] + y[i]));
    BLAS(copy_batched_64, 5, x.array(), -x.ld(), LISTED(y), kItems);
    ExpectHolds(y, EACH(Reversed(x[i])));
    BLAS(swap_strided_batched, 5, STRIDED(y), STRIDED(z), kItems);
    ExpectHolds(y, EACH(z[i]));
    BLAS(scal_batched, 5, Alpha(), LISTED(y), kItems);
    BLAS_OF(sscal, dscal, csscal, zdscal, 5, RealScalar(3), FIRST(y));
    ExpectHolds(y, EACH((i == 0 ? 3.0 : 1.0) * alpha_ * z[i]));
    BLAS_OF(srot_strided_batched, drot_strided_batched, csrot_strided_batched,
            zdrot_strided_batched, 5, STRIDED(x), STRIDED(w), RealScalar(0.6), RealScalar(0.8),
            kItems);
    ExpectHolds(x, EACH(0.6 * x[i] + 0.8 * w[i]));
    ExpectHolds(w, EACH(0.6 * w[i] + -0.8 * x[i]));
  });
}

TEST_P(Blas, Reductions) {
  InBothModes([&] {
    const Batch x = Any(1, 5), y = Any(1, 5);
    const Batch v = Of(EACH({1, 3, [&](int, int j) { return j == i ? -4 : j == 2 ? 3 : 0; }}));
    BLAS_OR(dot_batched, dotc_batched, 5, LISTED(x), LISTED(y), kItems, Put(type_, {7, 7}));
    EXPECT_TRUE(
        Near(type_, Last(type_), {(y[0] * Adjoint(x[0]))(0, 0), (y[1] * Adjoint(x[1]))(0, 0)}));
    BLAS_OR(dot_strided_batched, dotu_strided_batched, 0, nullptr, 1, 0, nullptr, 1, 0, kItems,
            Put(type_, {7, 7}));
    EXPECT_EQ(Last(type_), Numbers(2));
    BLAS_OF(snrm2_strided_batched, dnrm2_strided_batched, scnrm2_strided_batched,
            dznrm2_strided_batched, 3, STRIDED(v), kItems, Put(real_type_, {0, 0}));
    EXPECT_TRUE(Near(real_type_, Last(real_type_), {5, 5}));
    BLAS_OF(sasum_64, dasum_64, scasum_64, dzasum_64, 3, FIRST(v), RealScalar(0));
    EXPECT_EQ(Last(real_type_), Numbers{7});

    const DeviceBuffer<int> on_device(kItems);
    std::vector<int> places(kItems);
    BLAS_OF(isamax_strided_batched, idamax_strided_batched, icamax_strided_batched,
            izamax_strided_batched, 3, STRIDED(v), kItems,
            on_device_ ? on_device.get() : places.data());
    EXPECT_EQ(on_device_ ? on_device.Read() : places, (std::vector<int>{1, 2}));

    const AnyPointer a = Put(type_, {3, 5}), b = Put(type_, {4, 12}), sine = Put(type_, {0, 0});
    BLAS(rotg_strided_batched, a, 1, b, 1, Put(real_type_, {0, 0}), 1, sine, 1, kItems);
    EXPECT_TRUE(Near(real_type_, Last(real_type_), {0.6, 5.0 / 13}));
  });
}

TEST_P(Blas, MatricesTimesVectors) {
  InBothModes([&] {
    const Batch a = Any(4, 3), band = Of(EACH(Banded(a[i], 2, 1))), x = Any(1, 3),
                long_x = Any(1, 4);
    const Batch y = Any(1, 4), short_y = Any(1, 3), band_y = Any(1, 4);
    BLAS(gemv_strided_batched, kNone, 4, 3, Alpha(), STRIDED(a), STRIDED(x), Beta(), STRIDED(y),
         kItems);
    ExpectHolds(y, EACH(alpha_ * Times(a[i], x[i]) + beta_ * y[i]));
    BLAS(gemv_batched, kAdjoint, 4, 3, Alpha(), LISTED(a), LISTED(long_x), Beta(), LISTED(short_y),
         kItems);
    ExpectHolds(short_y, EACH(alpha_ * Times(Adjoint(a[i]), long_x[i]) + beta_ * short_y[i]));
    BLAS(gbmv_strided_batched, kNone, 4, 3, 2, 1, Alpha(), STRIDED(band), STRIDED(x), Beta(),
         STRIDED(band_y), kItems);
    ExpectHolds(band_y, EACH(alpha_ * Times(Band(a[i], 2, 1), x[i]) + beta_ * band_y[i]));

    const Batch h = Of(EACH(Definite(3))), upper = Of(EACH(Upper(h[i]))),
                packed = Of(EACH(Packed(h[i])));
    const Batch narrow = Of(EACH(Banded(h[i], 1, 0))), u = Any(1, 3), v = Any(1, 3), w = Any(1, 3);
    BLAS_OR(symv_batched, hemv_batched, kUpper, 3, Alpha(), LISTED(upper), LISTED(x), Beta(),
            LISTED(u), kItems);
    ExpectHolds(u, EACH(alpha_ * Times(h[i], x[i]) + beta_ * u[i]));
    BLAS_OR(spmv_strided_batched, hpmv_strided_batched, kLower, 3, Alpha(), PACKED(packed),
            STRIDED(x), Beta(), STRIDED(v), kItems);
    ExpectHolds(v, EACH(alpha_ * Times(h[i], x[i]) + beta_ * v[i]));
    BLAS_OR(sbmv_strided_batched, hbmv_strided_batched, kLower, 3, 1, Alpha(), STRIDED(narrow),
            STRIDED(x), Beta(), STRIDED(w), kItems);
    ExpectHolds(w, EACH(alpha_ * Times(Band(h[i], 1, 1), x[i]) + beta_ * w[i]));
  });
}

TEST_P(Blas, TrianglesAndVectors) {
  const Batch a = Of(EACH(Regular(4))), packed = Of(EACH(Packed(a[i]))),
              band = Of(EACH(Banded(a[i], 0, 2))), x = Any(1, 4);
  BLAS(trmv_strided_batched, kLower, kAdjoint, kNonUnit, 4, STRIDED(a), STRIDED(x), kItems);
  ExpectHolds(x, EACH(Times(Adjoint(Lower(a[i])), x[i])));
  BLAS(tpsv_strided_batched, kLower, kAdjoint, kNonUnit, 4, PACKED(packed), STRIDED(x), kItems);
  BLAS(tpmv_batched, kLower, kNone, kUnit, 4, packed.array(), LISTED(x), kItems);
  ExpectHolds(x, EACH(Times(StrictlyLower(a[i]) + Identity(4), x[i])));
  BLAS(trsv_batched, kLower, kNone, kUnit, 4, LISTED(a), LISTED(x), kItems);
  BLAS(tbmv_strided_batched, kUpper, kNone, kNonUnit, 4, 2, STRIDED(band), STRIDED(x), kItems);
  ExpectHolds(x, EACH(Times(Band(a[i], 0, 2), x[i])));
  BLAS(tbsv_strided_batched, kUpper, kNone, kNonUnit, 4, 2, STRIDED(band), STRIDED(x), kItems);
  ExpectHolds(x, EACH(x[i]));
}

TEST_P(Blas, UpdatesOfRankOneAndTwo) {
  InBothModes([&] {
    const Batch x = Any(1, 4), y = Any(1, 4), z = Any(1, 3), a = Any(4, 3);
    const auto outer = [](const Matrix& u, const Matrix& v) { return Transposed(Adjoint(v) * u); };
    const auto both = [&](int i) {
      return alpha_ * outer(x[i], y[i]) + std::conj(alpha_) * outer(y[i], x[i]);
    };
    BLAS_OR(ger_strided_batched, gerc_strided_batched, 4, 3, Alpha(), STRIDED(x), STRIDED(z),
            STRIDED(a), kItems);
    ExpectHolds(a, EACH(a[i] + alpha_ * outer(x[i], z[i])));

    const Batch h = Of(EACH(Definite(4))), packed = Of(EACH(Packed(h[i]))),
                symmetric = Of(EACH(Packed(h[i])));
    BLAS_OR(syr_strided_batched, her_strided_batched, kUpper, 4, RealScalar(3), STRIDED(x),
            STRIDED(h), kItems);
    BLAS_OR(syr2_batched, her2_batched, kUpper, 4, Alpha(), LISTED(x), LISTED(y), LISTED(h),
            kItems);
    ExpectHolds(h, EACH(h[i] + Upper(3.0 * outer(x[i], x[i]) + both(i))));
    BLAS_OR(spr_strided_batched, hpr_strided_batched, kLower, 4, RealScalar(3), STRIDED(x),
            PACKED(packed), kItems);
    BLAS_OR(spr2_strided_batched, hpr2_strided_batched, kLower, 4, Alpha(), STRIDED(x), STRIDED(y),
            PACKED(packed), kItems);
    ExpectHolds(packed, EACH(Packed(h[i] + 3.0 * outer(x[i], x[i]) + both(i))));
    BLAS(spr_batched, kLower, 4, Alpha(), LISTED(x), symmetric.array(), kItems);
    ExpectHolds(symmetric, EACH(Packed(h[i] + alpha_ * Transposed(x[i]) * x[i])));
  });
}

TEST_P(Blas, Products) {
  InBothModes([&] {
    const Batch a = Any(5, 4), b = Any(5, 3), c = Any(4, 3), d = Any(4, 3), e = Any(4, 3);
    const auto product = [&](int i) { return alpha_ * Adjoint(a[i]) * b[i]; };
    BLAS(gemm_strided_batched, kAdjoint, kNone, 4, 3, 5, Alpha(), STRIDED(a), STRIDED(b), Beta(),
         STRIDED(c), kItems);
    ExpectHolds(c, EACH(product(i) + beta_ * c[i]));
    BLAS(gemm_batched_64, kAdjoint, kNone, 4, 3, 5, Alpha(), LISTED(a), LISTED(b), Beta(),
         LISTED(d), kItems);
    ExpectHolds(d, EACH(product(i) + beta_ * d[i]));

    // With no inner dimension, or an alpha of 0, A and B need not exist.
    BLAS(gemm, kTranspose, kNone, 4, 3, 0, Alpha(), nullptr, 0, nullptr, 0, Beta(), FIRST(e));
    BLAS(gemm, kNone, kNone, 4, 3, 5, Put(type_, {0}), nullptr, 4, nullptr, 5, Beta(), FIRST(e));
    ExpectHolds(e, EACH(beta_ * beta_ * e[i]), 1);

    const Batch square = Any(3, 3), other = Any(3, 3), short_a = Any(5, 3);
    BLAS(gemmt_batched, kUpper, kAdjoint, kNone, 3, 5, Alpha(), LISTED(short_a), LISTED(b), Beta(),
         LISTED(square), kItems);
    ExpectHolds(square, EACH(StrictlyLower(square[i]) +
                             Upper(alpha_ * Adjoint(short_a[i]) * b[i] + beta_ * square[i])));
    BLAS(gemmt_strided_batched, kLower, kTranspose, kNone, 3, 5, Alpha(), STRIDED(short_a),
         STRIDED(b), Beta(), STRIDED(other), kItems);
    ExpectHolds(other, EACH(StrictlyUpper(other[i]) +
                            Lower(alpha_ * Transposed(short_a[i]) * b[i] + beta_ * other[i])));
  });
}

TEST_P(Blas, SymmetricProducts) {
  InBothModes([&] {
    const Batch h = Of(EACH(Definite(3))), a = Any(4, 3), b = Any(4, 3), c = Any(4, 3),
                s = Any(4, 4);
    BLAS_OR(symm_strided_batched, hemm_strided_batched, kRight, kLower, 4, 3, Alpha(), STRIDED(h),
            STRIDED(a), Beta(), STRIDED(c), kItems);
    ExpectHolds(c, EACH(alpha_ * a[i] * h[i] + beta_ * c[i]));
    BLAS(syr2k_batched, kLower, kNone, 4, 3, Alpha(), LISTED(a), LISTED(b), Beta(), LISTED(s),
         kItems);
    ExpectHolds(s, EACH(StrictlyUpper(s[i]) +
                        Lower(alpha_ * (a[i] * Transposed(b[i]) + b[i] * Transposed(a[i])) +
                              beta_ * s[i])));
    BLAS_OR(syrk_strided_batched, herk_strided_batched, kUpper, kAdjoint, 3, 4, RealScalar(2),
            STRIDED(a), RealScalar(1), STRIDED(h), kItems);
    BLAS_OR(syrkx_strided_batched, herkx_strided_batched, kUpper, kAdjoint, 3, 4, Put(type_, {3}),
            STRIDED(b), STRIDED(b), RealScalar(1), STRIDED(h), kItems);
    ExpectHolds(h, EACH(h[i] + Upper(2.0 * Adjoint(a[i]) * a[i] + 3.0 * Adjoint(b[i]) * b[i])));
  });
}

TEST_P(Blas, TrianglesSumsAndDiagonals) {
  InBothModes([&] {
    const Batch t = Of(EACH(Regular(3))), a = Any(4, 3), b = Any(3, 4), c = Any(4, 3),
                x = Any(1, 3), inverse = Any(3, 3);
    BLAS(trmm_strided_batched, kRight, kUpper, kTranspose, kNonUnit, 4, 3, Alpha(), STRIDED(t),
         STRIDED(a), STRIDED(c), kItems);
    ExpectHolds(c, EACH(alpha_ * a[i] * Transposed(Upper(t[i]))));
    BLAS(trsm_strided_batched, kRight, kUpper, kTranspose, kNonUnit, 4, 3, Beta(), STRIDED(t),
         STRIDED(c), kItems);
    ExpectHolds(c, EACH(alpha_ * beta_ * a[i]));
    BLAS(geam_batched, kNone, kAdjoint, 4, 3, Alpha(), LISTED(a), Beta(), LISTED(b), LISTED(c),
         kItems);
    ExpectHolds(c, EACH(alpha_ * a[i] + beta_ * Adjoint(b[i])));
    BLAS(geam, kTranspose, kNone, 4, 3, Alpha(), FIRST(b), Put(type_, {0}), nullptr, 4, FIRST(c));
    ExpectHolds(c, EACH(alpha_ * Transposed(b[i])), 1);
    BLAS(dgmm_strided_batched, kRight, 4, 3, STRIDED(a), STRIDED(x), STRIDED(c), kItems);
    ExpectHolds(c, EACH(a[i] * Diagonal(Transposed(x[i]))));
    BLAS(trtri_batched, kLower, kNonUnit, 3, LISTED(t), LISTED(inverse), kItems);
    ExpectSame(EACH(inverse.Now(i) * Lower(t[i])), EACH(Identity(3)));
  });
}

TEST_P(Blas, ExForms) {
  const rocblas_datatype all[] = {rocblas_datatype_f32_r, rocblas_datatype_f64_r,
                                  rocblas_datatype_f32_c, rocblas_datatype_f64_c};
  const rocblas_datatype type = all[IsDouble(type_) + 2 * IsComplex(type_)],
                         real = all[IsDouble(type_)];
  const auto standard = rocblas_gemm_algo_standard;
  InBothModes([&] {
    const Batch a = Any(4, 5), b = Any(5, 3), c = Any(4, 3), d = Any(4, 3), e = Any(4, 3),
                t = Of(EACH(Regular(4)));
    const Items expected = EACH(alpha_ * a[i] * b[i] + beta_ * c[i]);
    ExpectOk(rocblas_gemm_batched_ex(
        handle_, kNone, kNone, 4, 3, 5, Alpha(), a.array(), type, a.ld(), b.array(), type, b.ld(),
        Beta(), c.array(), type, c.ld(), d.array(), type, d.ld(), kItems, type, standard, 0, 0));
    ExpectHolds(d, expected);
    ExpectOk(rocblas_gemm_ex(handle_, kNone, kNone, 4, 3, 5, Alpha(), a, type, a.ld(), b, type,
                             b.ld(), Beta(), c, type, c.ld(), e, type, e.ld(), type, standard, 0,
                             0));
    ExpectHolds(e, expected, 1);
    ExpectHolds(c, EACH(c[i]));
    ExpectOk(rocblas_trsm_batched_ex(handle_, kLeft, kLower, kNone, kNonUnit, 4, 3, Alpha(),
                                     LISTED(t), LISTED(c), kItems, nullptr, 0, type));
    ExpectSame(EACH(Lower(t[i]) * c.Now(i)), EACH(alpha_ * c[i]));

    const Batch x = Any(1, 5), y = Any(1, 5);
    ExpectOk(rocblas_dotc_strided_batched_ex(handle_, 5, x, type, x.ld(), x.stride(), y, type,
                                             y.ld(), y.stride(), kItems, Put(type_, {0, 0}), type,
                                             type));
    EXPECT_TRUE(
        Near(type_, Last(type_), {(y[0] * Adjoint(x[0]))(0, 0), (y[1] * Adjoint(x[1]))(0, 0)}));
    ExpectOk(rocblas_nrm2_ex(handle_, 5, x, type, x.ld(), RealScalar(0), real, real));
    EXPECT_TRUE(Near(real_type_, Last(real_type_), {std::sqrt((x[0] * Adjoint(x[0]))(0, 0))}));
    ExpectOk(rocblas_axpy_batched_ex(handle_, 5, Alpha(), type, x.array(), type, x.ld(), y.array(),
                                     type, y.ld(), kItems, type));
    ExpectOk(rocblas_scal_strided_batched_ex(handle_, 5, RealScalar(3), real, y, type, y.ld(),
                                             y.stride(), kItems, type));
    ExpectOk(rocblas_rot_batched_ex(handle_, 5, x.array(), type, x.ld(), y.array(), type, y.ld(),
                                    RealScalar(0), RealScalar(1), real, kItems, type));
    ExpectHolds(x, EACH(3.0 * (alpha_ * x[i] + y[i])));
  });
}

}  // namespace
}  // namespace hipthru::testing
