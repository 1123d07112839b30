// rocSOLVER's factorisations, multiplied out again on the CPU, for every type.
//
// A batch of small LU or Cholesky problems takes another path than one matrix, so each is called.

#include <rocsolver/rocsolver.h>

#include "tests/libraries/rocblas_fixture.h"

#define STATUS_OR(real, complex, ...)                                                              \
  STATUS_BY_TYPE(rocsolver_s##real, rocsolver_d##real, rocsolver_c##complex, rocsolver_z##complex, \
                 __VA_ARGS__)
#define SOLVER_OR(...) ExpectOk(STATUS_OR(__VA_ARGS__))
#define SOLVER(name, ...) SOLVER_OR(name, name, __VA_ARGS__)
#define LIST(batch) (batch), (batch).stride()

namespace hipthru::testing {
namespace {

using Ints = std::vector<int>;
constexpr rocblas_evect kVectors = rocblas_evect_original;
constexpr int kPivotStride = 7;

class Solver : public RocTest {
 protected:
  void SetUp() override {
    RocTest::SetUp();
    if (!HasGpu()) return;
    info_ = &ints_.emplace_back(Ints(kItems, -7));
    pivots_ = ints_.emplace_back(kItems * kPivotStride).get();
  }

  // Its large elements are off the diagonal, so that rows must be exchanged.
  Matrix Pivoting(int n) const {
    return Matrix(n, n, [&](int i, int j) { return i + j == n - 1; }) * Regular(n);
  }
  int* info() const { return info_->get(); }
  rocblas_operation adjoint() const { return IsComplex(type_) ? kAdjoint : kTranspose; }

  const DeviceBuffer<int>* info_ = nullptr;
  int* pivots_ = nullptr;

 private:
  std::list<DeviceBuffer<int>> ints_;
};
INSTANTIATE_TEST_SUITE_P(Of, Solver, EachType());

// The lower triangle, with numbers above it that must be neither read nor written.
Matrix OnlyLower(const Matrix& a) {
  return Lower(a) + StrictlyUpper(Filled(a.rows(), a.cols(), 55));
}
Matrix OnlyUpper(const Matrix& a) { return Adjoint(OnlyLower(a)); }

TEST_P(Solver, LuSolvesAndInverts) {
  for (const int items : {1, kItems}) {
    SCOPED_TRACE(items);
    const Batch a = Of(EACH(Pivoting(5))), x = Any(5, 2), b = Of(EACH(Adjoint(a[i]) * x[i])),
                inverse = Any(5, 5);
    SOLVER(getrf_batched, 5, 5, LISTED(a), pivots_, kPivotStride, info(), items);
    SOLVER(getrs_strided_batched, kAdjoint, 5, 2, STRIDED(a), pivots_, kPivotStride, STRIDED(b),
           items);
    ExpectHolds(b, EACH(x[i]), items);
    SOLVER(getri_outofplace_strided_batched, 5, STRIDED(a), pivots_, kPivotStride, STRIDED(inverse),
           info(), items);
    SOLVER(getri_batched, 5, LISTED(a), pivots_, kPivotStride, info(), items);
    ExpectSame(EACH(a.Now(i) * a[i]), EACH(Identity(5)), items);
    ExpectHolds(inverse, EACH(a.Now(i)), items);
    EXPECT_EQ(info_->Read()[items - 1], 0);

    const Batch c = Of(EACH(a[i])), d = Of(EACH(a[i] * x[i])), plain = Of(EACH(Regular(4)));
    SOLVER(gesv_strided_batched, 5, 2, STRIDED(c), pivots_, kPivotStride, STRIDED(d), info(),
           items);
    ExpectHolds(d, EACH(x[i]), items);
    SOLVER(getrf_npvt_strided_batched, 4, 4, STRIDED(plain), info(), items);
    SOLVER(getri_npvt_strided_batched, 4, STRIDED(plain), info(), items);
    ExpectSame(EACH(plain.Now(i) * plain[i]), EACH(Identity(4)), items);
  }
  const Batch wide = Of(EACH(TopRows(Regular(5), 3)));
  SOLVER(getf2_npvt_batched, 3, 5, LISTED(wide), info(), kItems);
  ExpectSame(EACH((StrictlyLower(Corner(wide.Now(i), 3, 3)) + Identity(3)) * Upper(wide.Now(i))),
             EACH(wide[i]));
}

TEST_P(Solver, ASingularMatrixIsReportedAndLosesNothing) {
  const Items singular = EACH(Diagonal({3, 1, [&](int r, int) { return r == 1 + i ? 0 : 2; }}));
  for (const int items : {1, kItems}) {
    const Batch a = Of(singular), b = Any(3, 2);
    const auto expect_report = [&](int line) {
      ExpectHolds(a, singular, items, __FILE__, line);
      ExpectHolds(b, EACH(b[i]), items, __FILE__, line);
      EXPECT_EQ(info_->Read()[items - 1], 1 + items) << "line " << line;
      ExpectOk(cudaMemset(info(), 0, sizeof(int) * kItems));
    };
    SOLVER(gesv_batched, 3, 2, LISTED(a), pivots_, kPivotStride, LISTED(b), info(), items);
    expect_report(__LINE__);
    SOLVER(getri_batched, 3, LISTED(a), pivots_, kPivotStride, info(), items);
    expect_report(__LINE__);
    SOLVER(trtri_batched, kUpper, kNonUnit, 3, LISTED(a), info(), items);
    expect_report(__LINE__);
    SOLVER(gels_batched, kNone, 3, 3, 2, LISTED(a), LISTED(b), info(), items);
    expect_report(__LINE__);
    SOLVER(potri_batched, kLower, 3, LISTED(a), info(), items);
    expect_report(__LINE__);
    SOLVER(posv_batched, kLower, 3, 2, LISTED(a), LISTED(b), info(), items);
    EXPECT_EQ(info_->Read()[items - 1], 1 + items);
    ExpectHolds(b, EACH(b[i]));
  }
}

TEST_P(Solver, CholeskyKeepsToItsTriangle) {
  for (const int items : {1, kItems}) {
    for (const int n : {5, 70}) {
      SCOPED_TRACE(::testing::Message() << items << " of order " << n);
      const Batch a = Of(EACH(1.0 / n * Definite(n))), x = Any(n, 3), b = Of(EACH(a[i] * x[i])),
                  c = Of(EACH(b[i]));
      const Batch lower = Of(EACH(OnlyLower(a[i]))), upper = Of(EACH(OnlyUpper(a[i])));
      SOLVER(potrf_batched, kLower, n, LISTED(lower), info(), items);
      SOLVER(potrs_batched, kLower, n, 3, LISTED(lower), LISTED(b), items);
      SOLVER(posv_strided_batched, kUpper, n, 3, STRIDED(upper), STRIDED(c), info(), items);
      ExpectHolds(b, EACH(x[i]), items);
      ExpectHolds(c, EACH(x[i]), items);
      ExpectHolds(upper, EACH(Adjoint(OnlyLower(lower.Now(i)))), items);
      SOLVER(potri_strided_batched, kLower, n, STRIDED(lower), info(), items);
      SOLVER(potri_strided_batched, kUpper, n, STRIDED(upper), info(), items);
      ExpectHolds(lower, EACH(OnlyLower(Adjoint(upper.Now(i)))), items);
      ExpectHolds(upper, EACH(Adjoint(OnlyLower(lower.Now(i)))), items);
      ExpectSame(EACH((Lower(lower.Now(i)) + StrictlyUpper(upper.Now(i))) * a[i]),
                 EACH(Identity(n)), items);
    }
  }
}

TEST_P(Solver, TrianglesAndIndefiniteMatrices) {
  InBothModes([&] {
    const Batch t = Of(EACH(OnlyLower(Regular(4)))), u = Of(EACH(Definite(4)));
    SOLVER(trtri_strided_batched, kLower, kNonUnit, 4, STRIDED(t), info(), kItems);
    ExpectSame(EACH(Lower(t.Now(i)) * Lower(t[i])), EACH(Identity(4)));
    ExpectHolds(t, EACH(OnlyLower(t.Now(i))));
    SOLVER(lauum, kUpper, 4, FIRST(u));
    ExpectHolds(u, EACH(StrictlyLower(u[i]) + Upper(Upper(u[i]) * Adjoint(Upper(u[i])))), 1);
  });
  const Matrix half = Regular(4), symmetric = -1.0 * (half + Transposed(half));
  const Batch lower = Of(EACH(OnlyLower(symmetric))), upper = Of(EACH(Transposed(lower[i])));
  SOLVER(sytrf, kLower, 4, FIRST(lower), pivots_, info());
  SOLVER(sytrf, kUpper, 4, FIRST(upper), pivots_, info());
  const Matrix l = StrictlyLower(lower.Now(0)) + Identity(4),
               u = StrictlyUpper(upper.Now(0)) + Identity(4);
  ExpectNear(l * Band(lower.Now(0), 0, 0) * Transposed(l), symmetric);
  ExpectNear(u * Band(upper.Now(0), 0, 0) * Transposed(u), symmetric);
  ExpectNear(lower.Now(0), OnlyLower(lower.Now(0)));
  ExpectNear(StrictlyLower(upper.Now(0)), StrictlyLower(upper[0]));
}

TEST_P(Solver, QrAndLq) {
  const Batch tall = Any(5, 3), wide = Any(3, 5), tau = Any(3, 1);
  SOLVER(geqrf_batched, 5, 3, LISTED(tall), LIST(tau), kItems);
  const Batch r = Of(EACH(Upper(tall.Now(i))));
  ExpectSame(EACH(Adjoint(r[i]) * r[i]), EACH(Adjoint(tall[i]) * tall[i]));
  SOLVER_OR(ormqr, unmqr, kLeft, kNone, 5, 3, 3, FIRST(tall), tau, FIRST(r));
  ExpectNear(r.Now(0), tall[0]);
  SOLVER_OR(orgqr, ungqr, 5, 3, 3, FIRST(tall), tau);
  ExpectNear(tall.Now(0) * TopRows(r[0], 3), tall[0]);

  SOLVER(gelqf_strided_batched, 3, 5, STRIDED(wide), LIST(tau), kItems);
  const Batch l = Of(EACH(Lower(wide.Now(i))));
  SOLVER_OR(ormlq, unmlq, kRight, kNone, 3, 5, 3, FIRST(wide), tau, FIRST(l));
  ExpectNear(l.Now(0), wide[0]);
  SOLVER_OR(orglq, unglq, 3, 5, 3, FIRST(wide), tau);
  ExpectNear(Corner(l[0], 3, 3) * wide.Now(0), wide[0]);
}

TEST_P(Solver, LeastSquaresAndShortestSolutions) {
  for (const bool transposed : {false, true}) {
    const Batch tall = Of(EACH(Corner(Regular(5), 5, 3))), observed = Any(5, 2), y = Any(3, 2);
    const Items as_tall = EACH(transposed ? Adjoint(tall[i]) : tall[i]);
    const Batch over = Of(as_tall), under = Of(EACH(Adjoint(as_tall(i))));
    const rocblas_operation trans = transposed ? adjoint() : kNone;
    SOLVER(gels_strided_batched, trans, over[0].rows(), over[0].cols(), 2, STRIDED(over),
           STRIDED(observed), info(), kItems);
    ExpectSame(EACH(Adjoint(tall[i]) * tall[i] * TopRows(observed.Now(i), 3)),
               EACH(Adjoint(tall[i]) * observed[i]));

    // The shortest solution is the one that lies in the span of `tall`.
    const Batch b = Of(EACH(Corner(Identity(5), 5, 3) * Adjoint(tall[i]) * tall[i] * y[i] +
                            Band(Filled(5, 2, 9), 5, -4)));
    SOLVER(gels_batched, trans, under[0].rows(), under[0].cols(), 2, LISTED(under), LISTED(b),
           info(), kItems);
    ExpectHolds(b, EACH(tall[i] * y[i]));
    EXPECT_EQ(info_->Read(), Ints(kItems));
  }
}

TEST_P(Solver, Reductions) {
  const Batch d = Reals(3), e = Reals(2), tauq = Any(3, 1), taup = Any(3, 1);
  const auto bidiagonal = [&] {
    const Matrix above = e.Now(0);
    return Diagonal(d.Now(0)) +
           Matrix(3, 3, [&](int i, int j) { return j == i + 1 ? above(i, 0) : 0; });
  };
  for (const int m : {5, 3}) {
    const int n = 8 - m;
    const Batch a = Any(m, n);
    SOLVER(gebrd, m, n, FIRST(a), d, e, tauq, taup);
    const Batch q = Of(EACH(a.Now(0))), p = Of(EACH(a.Now(0)));
    SOLVER_OR(orgbr, ungbr, rocblas_column_wise, m, 3, n, FIRST(q), tauq);
    SOLVER_OR(orgbr, ungbr, rocblas_row_wise, 3, n, m, FIRST(p), taup);
    ExpectNear(Corner(q.Now(0), m, 3) * (m > n ? bidiagonal() : Transposed(bidiagonal())) *
                   TopRows(p.Now(0), 3),
               a[0]);
  }
  const Matrix h = Definite(3);
  const Batch a = Of(EACH(OnlyLower(h))), q = Of(EACH(Identity(3)));
  SOLVER_OR(sytrd, hetrd, kLower, 3, FIRST(a), d, e, tauq);
  SOLVER_OR(ormtr, unmtr, kLeft, kLower, kNone, 3, 3, FIRST(a), tauq, FIRST(q));
  ExpectNear(Adjoint(q.Now(0)) * h * q.Now(0),
             bidiagonal() + StrictlyLower(Transposed(bidiagonal())));
  SOLVER_OR(orgtr, ungtr, kLower, 3, FIRST(a), tauq);
  ExpectNear(a.Now(0), q.Now(0));
}

TEST_P(Solver, Eigenvalues) {
  const Batch h = Of(EACH(Definite(4))), metric = Of(EACH(Definite(4))), w = Reals(4), e = Reals(4),
              residual = Reals(2);
  const DeviceBuffer<int> counts(kItems), failed(Ints(8, 1));
  const auto lower = [&](const Batch& whole) { return Of(EACH(OnlyLower(whole[i]))); };
  const auto expect_pairs = [&](const Batch& v, int count, bool generalised, int line) {
    const Items found = EACH(Corner(v.Now(i), 4, count));
    ExpectSame(EACH(Adjoint(found(i)) * h[i] * found(i)), EACH(Diagonal(TopRows(w.Now(i), count))),
               kItems, __FILE__, line);
    ExpectSame(EACH(Adjoint(found(i)) * (generalised ? metric[i] : Identity(4)) * found(i)),
               EACH(Identity(count)), kItems, __FILE__, line);
    EXPECT_EQ(info_->Read(), Ints(kItems)) << "line " << line;
  };
  const Batch a = lower(h), b = lower(h), c = lower(h), d = lower(h), z = Any(4, 4);
  SOLVER_OR(syev_batched, heev_batched, kVectors, kLower, 4, LISTED(a), LIST(w), LIST(e), info(),
            kItems);
  expect_pairs(a, 4, false, __LINE__);
  const Batch all(real_type_, EACH(w.Now(i)));
  SOLVER_OR(syevd_strided_batched, heevd_strided_batched, rocblas_evect_none, kLower, 4, STRIDED(b),
            LIST(w), LIST(e), info(), kItems);
  ExpectHolds(w, EACH(all[i]));
  ExpectHolds(b, EACH(OnlyLower(b.Now(i))));
  SOLVER_OR(syevj_batched, heevj_batched, rocblas_esort_ascending, kVectors, kLower, 4, LISTED(c),
            0, residual, 50, counts.get(), LIST(w), info(), kItems);
  expect_pairs(c, 4, false, __LINE__);
  EXPECT_GT(counts.Read()[1], 0);
  SOLVER_OR(syevx_batched, heevx_batched, kVectors, rocblas_erange_index, kLower, 4, LISTED(d), 0,
            0, 2, 3, 0, counts.get(), LIST(w), LISTED(z), failed.get(), 4, info(), kItems);
  expect_pairs(z, 2, false, __LINE__);
  EXPECT_EQ(counts.Read(), Ints(kItems, 2));
  EXPECT_EQ(failed.Read(), (Ints{0, 0, 1, 1, 0, 0, 1, 1}));
  EXPECT_NEAR(w.Now(1)(0, 0).real(), all[1](1, 0).real(), 1e-3);

  const Batch f = lower(h), g = lower(h), k = lower(h), m1 = lower(metric), m2 = lower(metric),
              m3 = lower(metric);
  SOLVER_OR(sygv_strided_batched, hegv_strided_batched, rocblas_eform_ax, kVectors, kLower, 4,
            STRIDED(f), STRIDED(m1), LIST(w), LIST(e), info(), kItems);
  expect_pairs(f, 4, true, __LINE__);
  ExpectSame(EACH(Lower(m1.Now(i)) * Adjoint(Lower(m1.Now(i)))), EACH(metric[i]));
  SOLVER_OR(sygvj_batched, hegvj_batched, rocblas_eform_ax, kVectors, kLower, 4, LISTED(g),
            LISTED(m2), 0, residual, 50, counts.get(), LIST(w), info(), kItems);
  expect_pairs(g, 4, true, __LINE__);
  SOLVER_OR(sygvdx_batched, hegvdx_batched, rocblas_eform_ax, kVectors, rocblas_erange_value,
            kLower, 4, LISTED(k), LISTED(m3), 0, 99, 0, 0, counts.get(), LIST(w), LISTED(z), info(),
            kItems);
  expect_pairs(z, 4, true, __LINE__);
}

TEST_P(Solver, AMetricThatIsNotDefiniteIsReportedPastTheOrder) {
  const Batch a = Of(EACH(Identity(3))), w = Reals(3), e = Reals(3);
  const Items indefinite = EACH(Diagonal({3, 1, [](int r, int) { return r == 1 ? -1 : 1; }}));
  const Batch b = Of(indefinite), c = Of(indefinite), other = Of(EACH(Identity(3)));
  SOLVER_OR(sygvd, hegvd, rocblas_eform_ax, kVectors, kLower, 3, FIRST(a), FIRST(b), w, e, info());
  SOLVER_OR(sygvj, hegvj, rocblas_eform_ax, kVectors, kLower, 3, FIRST(other), FIRST(c), 0, e, 50,
            pivots_, w, info() + 1);
  EXPECT_EQ(info_->Read(), Ints(kItems, 5));
}

TEST_P(Solver, SingularValuesOfEachShape) {
  const auto all = rocblas_svect_all, some = rocblas_svect_singular, over = rocblas_svect_overwrite,
             none = rocblas_svect_none;
  for (const int m : {5, 3}) {
    SCOPED_TRACE(m);
    const int n = 8 - m;
    const Batch a = Any(m, n), s = Reals(3), e = Reals(2), u = Any(m, m), v = Any(n, n);
    const Batch b = Of(EACH(a[i])), c = Of(EACH(a[i])), d = Of(EACH(a[i])), f = Of(EACH(a[i]));
    const auto expect_product = [&](const Batch& left, const Batch& right, int line) {
      ExpectSame(EACH(Corner(left.Now(i), m, 3) * Diagonal(s.Now(i)) * TopRows(right.Now(i), 3)),
                 EACH(a[i]), kItems, __FILE__, line);
    };
    SOLVER(gesvd_batched, all, all, m, n, LISTED(a), LIST(s), STRIDED(u), STRIDED(v), LIST(e),
           rocblas_outofplace, info(), kItems);
    expect_product(u, v, __LINE__);
    ExpectSame(EACH(Adjoint(u.Now(i)) * u.Now(i)), EACH(Identity(m)));
    ExpectSame(EACH(Adjoint(v.Now(i)) * v.Now(i)), EACH(Identity(n)));
    SOLVER(gesvd_strided_batched, over, some, m, n, STRIDED(b), LIST(s), nullptr, 1, 0, STRIDED(v),
           LIST(e), rocblas_inplace, info(), kItems);
    expect_product(b, v, __LINE__);
    SOLVER(gesvd_strided_batched, some, over, m, n, STRIDED(c), LIST(s), STRIDED(u), nullptr, 1, 0,
           LIST(e), rocblas_inplace, info(), kItems);
    expect_product(u, c, __LINE__);
    SOLVER(gesvdj_batched, some, all, m, n, LISTED(d), 0, e, 50, pivots_, LIST(s), STRIDED(u),
           STRIDED(v), info(), kItems);
    expect_product(u, v, __LINE__);
    const Matrix values = s.Now(0);
    SOLVER(gesvd, none, none, m, n, FIRST(f), s, nullptr, 1, nullptr, 1, e, rocblas_inplace,
           info());
    ExpectNear(s.Now(0), values);
    EXPECT_EQ(info_->Read(), Ints(kItems));
  }
}

TEST_P(Solver, ChecksQuickReturnsAndMemory) {
  const Batch a = Of(EACH(Regular(4))), b = Any(4, 2);
  EXPECT_EQ(rocsolver_spotrf(nullptr, kLower, 0, nullptr, 0, info()),
            rocblas_status_invalid_handle);
  EXPECT_EQ(STATUS_OR(potrf, potrf, rocblas_fill_full, -1, nullptr, 0, info()),
            rocblas_status_invalid_value);
  EXPECT_EQ(STATUS_OR(getrf, getrf, 4, 4, nullptr, 3, pivots_, info()),
            rocblas_status_invalid_size);
  EXPECT_EQ(STATUS_OR(getrf, getrf, 4, 4, FIRST(a), nullptr, info()),
            rocblas_status_invalid_pointer);
  EXPECT_EQ(STATUS_OR(getrf, getrf, 0, 4, FIRST(a), pivots_, nullptr),
            rocblas_status_invalid_pointer);
  SOLVER(getrf_batched, 4, 4, nullptr, 4, nullptr, 4, nullptr, 0);
  SOLVER(getrf_batched, 0, 4, nullptr, 0, nullptr, 0, info(), kItems);
  EXPECT_EQ(info_->Read(), Ints(kItems));

  size_t kept[2] = {};
  for (size_t& bytes : kept) {
    SOLVER(gels_batched, kNone, 3, 4, 2, LISTED(a), LISTED(b), info(), kItems);
    SOLVER(getri_npvt_batched, 4, LISTED(a), info(), kItems);
    ExpectOk(rocblas_get_device_memory_size(handle_, &bytes));
  }
  EXPECT_GT(kept[0], 0U);
  EXPECT_EQ(kept[1], kept[0]);
}

}  // namespace
}  // namespace hipthru::testing
