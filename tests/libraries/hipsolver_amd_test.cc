// What hipSOLVER accepts and leaves behind on AMD, where cuSOLVER alone would differ.

#include <hipsolver/hipsolver.h>

#include "tests/libraries/dense_batch.h"

#define SOLVER_OF(s, d, c, z, ...) \
  ExpectOk(STATUS_BY_TYPE(hipsolver##s, hipsolver##d, hipsolver##c, hipsolver##z, __VA_ARGS__))
#define SOLVER_OR(real, complex, ...) \
  SOLVER_OF(S##real, D##real, C##complex, Z##complex, __VA_ARGS__)
#define SOLVER(name, ...) SOLVER_OR(name, name, __VA_ARGS__)
#define DN(name, ...) SOLVER_OF(DnS##name, DnD##name, DnC##name, DnZ##name, __VA_ARGS__)

namespace hipthru::testing {
namespace {

using Ints = std::vector<int>;
using AsOnAmd = DenseTest<hipsolverHandle_t, hipsolverCreate, hipsolverDestroy>;
INSTANTIATE_TEST_SUITE_P(Of, AsOnAmd, EachType());

constexpr hipsolverFillMode_t kLower = HIPSOLVER_FILL_MODE_LOWER;
constexpr hipsolverEigMode_t kValues = HIPSOLVER_EIG_MODE_NOVECTOR,
                             kVectors = HIPSOLVER_EIG_MODE_VECTOR;

TEST_P(AsOnAmd, GesvLeavesItsFactorsAndReportsASingularMatrix) {
  const Batch a = Of(EACH(Regular(4))), b = Any(4, 2), x = Any(4, 2),
              singular = Of(EACH(Filled(4, 4, 1)));
  const DeviceBuffer<int> pivots(4), info(1);
  int iterations = -1;
  SOLVER_OF(SSgesv, DDgesv, CCgesv, ZZgesv, 4, 2, FIRST(a), pivots.get(), FIRST(b), FIRST(x),
            nullptr, 0, &iterations, info.get());
  ExpectNear(a[0] * x.Now(0), b.Now(0));
  EXPECT_EQ(iterations, 0);
  DN(getrs, HIPSOLVER_OP_N, 4, 2, FIRST(a), pivots.get(), FIRST(b), info.get());
  ExpectNear(b.Now(0), x.Now(0));
  SOLVER_OF(DnSSgesv, DnDDgesv, DnCCgesv, DnZZgesv, 4, 2, FIRST(singular), pivots.get(), FIRST(b),
            FIRST(x), nullptr, 0, nullptr, info.get());
  EXPECT_EQ(info.Read()[0], 2);
}

TEST_P(AsOnAmd, WideMatricesAreTakenWithAWorkspaceOfTheReportedSize) {
  const Batch a = Any(3, 5), s = Reals(3), u = Any(3, 3), v = Any(3, 5);
  const DeviceBuffer<int> info(1);
  int count = 0;
  DN(gesvd_bufferSize, 3, 5, &count);
  const DeviceNumbers work(type_, Numbers(count));
  DN(gesvd, 'S', 'S', 3, 5, FIRST(a), s, FIRST(u), FIRST(v), work.get(), count, nullptr,
     info.get());
  ExpectNear(u.Now(0) * Diagonal(s.Now(0)) * v.Now(0), a[0]);

  const Batch wide = Of(EACH(TopRows(Regular(5), 3))), b = Any(3, 2), x = Any(5, 2);
  SOLVER_OF(SSgels, DDgels, CCgels, ZZgels, 3, 5, 2, FIRST(wide), FIRST(b), FIRST(x), nullptr, 0,
            nullptr, info.get());
  ExpectNear(wide[0] * x.Now(0), b.Now(0));
}

TEST_P(AsOnAmd, BatchedCholeskyTakesManyColumnsAndKeepsTheOtherTriangle) {
  const Batch a = Of(EACH(Definite(40))), x = Any(40, 3), b = Of(EACH(a[i] * x[i]));
  const DeviceBuffer<int> info(Ints(kItems, 7));
  SOLVER(potrfBatched, kLower, 40, LISTED(a), nullptr, 0, info.get(), kItems);
  ExpectOk(cudaMemset(info.get(), 1, info.bytes()));
  SOLVER(potrsBatched, kLower, 40, 3, LISTED(a), LISTED(b), nullptr, 0, info.get(), kItems);
  ExpectHolds(b, EACH(x[i]));
  ExpectSame(EACH(StrictlyUpper(a.Now(i))), EACH(StrictlyUpper(a[i])));
  EXPECT_EQ(info.Read(), Ints(kItems));
}

TEST_P(AsOnAmd, EigenvaluesAloneLeaveTheOtherTriangle) {
  const Batch a = Of(EACH(Definite(4))), b = Of(EACH(a[i])), all = Reals(4), some = Reals(4);
  const DeviceBuffer<int> info(1);
  int found = 0;
  SOLVER_OR(syevd, heevd, kValues, kLower, 4, FIRST(a), all, nullptr, 0, info.get());
  ExpectNear(StrictlyUpper(a.Now(0)), StrictlyUpper(a[0]));
  SOLVER_OR(syevdx, heevdx, kValues, HIPSOLVER_EIG_RANGE_I, kLower, 4, FIRST(b), 0, 0, 1, 2, &found,
            some, nullptr, 0, info.get());
  EXPECT_EQ(found, 2);
  ExpectNear(TopRows(some.Now(0), 2), TopRows(all.Now(0), 2));
}

// The items of these batches lie side by side, so one matrix holds them all.
TEST_P(AsOnAmd, JacobiBatchesOfAnySize) {
  hipsolverGesvdjInfo_t svd = nullptr;
  hipsolverSyevjInfo_t eigen = nullptr;
  ExpectOk(hipsolverCreateGesvdjInfo(&svd));
  ExpectOk(hipsolverCreateSyevjInfo(&eigen));
  const DeviceBuffer<int> info(kItems);
  const auto second = [](const Matrix& both) {
    return Matrix(both.rows(), both.cols() / 2,
                  [&](int i, int j) { return both(i, both.cols() / 2 + j); });
  };
  for (const int m : {4, 33}) {
    const Batch a = Any(m, 2 * 3), b = Of(EACH(a[i])), s = Reals(2 * 3), alone = Reals(2 * 3),
                u = Any(m, 2 * m), v = Any(3, 2 * 3);
    SOLVER(gesvdjBatched, kVectors, m, 3, FIRST(a), s, FIRST(u), FIRST(v), nullptr, 0, info.get(),
           svd, kItems);
    const Matrix values = Transposed(second(Transposed(s.Now(0))));
    ExpectNear(Corner(second(u.Now(0)), m, 3) * Diagonal(values) * Adjoint(second(v.Now(0))),
               second(a[0]));
    SOLVER(gesvdjBatched, kValues, m, 3, FIRST(b), alone, nullptr, 1, nullptr, 1, nullptr, 0,
           info.get(), svd, kItems);
    ExpectNear(alone.Now(0), s.Now(0));
  }
  const Matrix h = Definite(3);
  const Batch a = Of(EACH({3, 6, [&](int r, int c) { return h(r, c % 3); }})), w = Reals(6);
  SOLVER_OR(syevjBatched, heevjBatched, kVectors, kLower, 3, FIRST(a), w, nullptr, 0, info.get(),
            eigen, kItems);
  ExpectNear(Adjoint(second(a.Now(0))) * h * second(a.Now(0)), Diagonal(TopRows(w.Now(0), 3)));
  ExpectOk(hipsolverDestroyGesvdjInfo(svd));
  ExpectOk(hipsolverDestroySyevjInfo(eigen));
}

TEST_P(AsOnAmd, AnEmptyMatrixSucceedsAndANullOneDoesNot) {
  const DeviceBuffer<int> info(Ints{7, 7});
  int size = -1;
  SOLVER(geqrf_bufferSize, 0, 3, nullptr, 0, &size);
  EXPECT_EQ(size, 0);
  SOLVER(geqrf, 0, 3, nullptr, 0, nullptr, nullptr, 0, info.get());
  DN(potrf, kLower, 0, nullptr, 0, nullptr, 0, info.get() + 1);
  EXPECT_EQ(info.Read(), Ints(2));
  EXPECT_EQ(hipsolverSgetrf(handle_, 2, 2, nullptr, 2, nullptr, 0, nullptr, info.get()),
            HIPSOLVER_STATUS_INVALID_VALUE);
}

}  // namespace
}  // namespace hipthru::testing
