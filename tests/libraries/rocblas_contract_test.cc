// What rocBLAS promises beside its results: its checks, handle, copies and number types.

#include <hipblas/hipblas.h>

#include <complex>
#include <sstream>

#include "tests/libraries/rocblas_fixture.h"
#include "tests/support/stream.h"

namespace hipthru::testing {
namespace {

using Contract = LibraryTest<float, rocblas_handle, rocblas_create_handle, rocblas_destroy_handle>;
using Floats = std::vector<float>;
using Halves = std::vector<std::uint16_t>;

const float kZero = 0, kOne = 1;

TEST(Enums, HaveAmdsNumbersAndNames) {
  EXPECT_EQ(kAdjoint, 113);
  EXPECT_EQ(kLower, 122);
  EXPECT_EQ(rocblas_datatype_bf16_r, 168);
  EXPECT_EQ(rocblas_status_invalid_value, 11);
  EXPECT_STREQ(rocblas_status_to_string(rocblas_status_invalid_size),
               "rocblas_status_invalid_size");
}

TEST(NullHandle, IsReportedFirst) {
  EXPECT_EQ(rocblas_sscal(nullptr, 0, nullptr, nullptr, 1), rocblas_status_invalid_handle);
  EXPECT_EQ(rocblas_set_stream(nullptr, nullptr), rocblas_status_invalid_handle);
  EXPECT_EQ(rocblas_destroy_handle(nullptr), rocblas_status_invalid_handle);
  EXPECT_EQ(hipblasSscalBatched(nullptr, 0, nullptr, nullptr, 1, 1),
            HIPBLAS_STATUS_NOT_INITIALIZED);
}

TEST(ComplexNumbers, AgreeWithTheStandardOnes) {
  const Number a(3, -4), b(1, 2);
  const rocblas_double_complex x = a, y(1, 2);
  EXPECT_EQ(Number(x * y + 2 - std::conj(y)), a * b + 2.0 - std::conj(b));
  EXPECT_NEAR(std::abs(Number(x / y) - a / b), 0, 1e-15);
  EXPECT_NEAR(std::abs(Number(y / rocblas_double_complex(4, 3)) - b / Number(4, 3)), 0, 1e-15);
  EXPECT_EQ(std::abs(x), 5);
  EXPECT_EQ((std::ostringstream() << x).str(), "(3,-4)");
  static_assert(rocblas_is_complex<rocblas_float_complex> && !rocblas_is_complex<float>);
}

TEST_F(Contract, ArgumentsAreCheckedInAmdsOrder) {
  const DeviceBuffer<float> memory(16);
  float* p = memory.get();
  const auto gemm = [&](rocblas_operation trans, int m, const float* alpha, float* a, int lda,
                        float* c) {
    return rocblas_sgemm(handle_, trans, kNone, m, 2, 2, alpha, a, lda, p, 2, &kOne, c, m);
  };
  EXPECT_EQ(gemm(rocblas_operation(kUpper), -1, nullptr, p, 2, p), rocblas_status_invalid_value);
  EXPECT_EQ(gemm(kNone, -1, nullptr, p, 2, p), rocblas_status_invalid_size);
  EXPECT_EQ(gemm(kNone, 2, &kOne, p, 1, p), rocblas_status_invalid_size);
  EXPECT_EQ(gemm(kNone, 0, nullptr, nullptr, 0, nullptr), rocblas_status_success);
  EXPECT_EQ(gemm(kNone, 2, nullptr, p, 2, p), rocblas_status_invalid_pointer);
  EXPECT_EQ(gemm(kNone, 2, &kOne, nullptr, 2, p), rocblas_status_invalid_pointer);
  EXPECT_EQ(gemm(kNone, 2, &kOne, p, 2, nullptr), rocblas_status_invalid_pointer);
  EXPECT_EQ(gemm(kNone, 2, &kZero, nullptr, 2, nullptr), rocblas_status_success);
  EXPECT_EQ(rocblas_strsv(handle_, rocblas_fill_full, kNone, kUnit, 2, p, 2, p, 1),
            rocblas_status_invalid_value);
  EXPECT_EQ(rocblas_strsv(handle_, kLower, kNone, kUnit, 2, p, 2, p, 0),
            rocblas_status_invalid_size);
  EXPECT_EQ(rocblas_strsv_batched(handle_, kLower, kNone, kUnit, 2, nullptr, 2, nullptr, 1, -1),
            rocblas_status_invalid_size);
  EXPECT_EQ(rocblas_saxpy_batched(handle_, 2, nullptr, nullptr, 1, nullptr, 1, -1),
            rocblas_status_success);
  EXPECT_EQ(rocblas_snrm2(handle_, 0, p, 1, nullptr), rocblas_status_invalid_pointer);
  EXPECT_EQ(rocblas_cherk(handle_, kLower, kTranspose, 0, 0, &kOne, nullptr, 1, &kOne, nullptr, 1),
            rocblas_status_invalid_value);
  EXPECT_EQ(rocblas_scal_ex(handle_, 2, &kOne, rocblas_datatype_u8_c, p, rocblas_datatype_u8_c, 1,
                            rocblas_datatype_u8_c),
            rocblas_status_not_implemented);
}

TEST_F(Contract, AnAlphaOfZeroNeedsNoInput) {
  const DeviceBuffer<float> y(Floats{1, 2, 3, 4});
  const float two = 2;
  ExpectOk(rocblas_saxpy(handle_, 4, &kZero, nullptr, 1, y.get(), 1));
  ExpectOk(rocblas_sger(handle_, 2, 2, &kZero, nullptr, 1, nullptr, 1, y.get(), 2));
  ExpectOk(rocblas_sgemv(handle_, kNone, 4, 2, &kZero, nullptr, 4, nullptr, 1, &two, y.get(), 1));
  ExpectOk(rocblas_ssymm(handle_, kLeft, kLower, 2, 2, &kZero, nullptr, 2, nullptr, 2, &two,
                         y.get(), 2));
  ExpectOk(rocblas_ssyrk(handle_, kLower, kNone, 2, 0, nullptr, nullptr, 2, &two, y.get(), 2));
  EXPECT_EQ(y.Read(), (Floats{8, 16, 12, 32}));
  ExpectOk(
      rocblas_strsm(handle_, kLeft, kLower, kNone, kNonUnit, 2, 2, &kZero, nullptr, 2, y.get(), 2));
  EXPECT_EQ(y.Read(), Floats(4));
}

TEST_F(Contract, AComplexScalarNeedsOnlyItsPartsAlignment) {
  alignas(16) const double parts[] = {0, 0, 1};
  const DeviceBuffer<double> x(std::vector<double>{1, 2});
  ExpectOk(rocblas_zscal(handle_, 1, reinterpret_cast<const rocblas_double_complex*>(parts + 1),
                         reinterpret_cast<rocblas_double_complex*>(x.get()), 1));
  EXPECT_EQ(x.Read(), (std::vector<double>{-2, 1}));
}

TEST_F(Contract, SixteenBitFloats) {
  constexpr std::uint16_t k1 = 0x3c00, k2 = 0x4000, k4 = 0x4400, k8 = 0x4800;
  const DeviceBuffer<std::uint16_t> x(Halves{k1, k1}), y(Halves{k2, k2}), product(1);
  const auto half = [](const auto& buffer) -> rocblas_half* { return AnyPointer{buffer.get()}; };
  const rocblas_half one{k1}, two{k2}, zero{0};
  rocblas_half dot{};
  ExpectOk(rocblas_haxpy(handle_, 2, &two, half(x), 1, half(y), 1));
  EXPECT_EQ(y.Read(), (Halves{k4, k4}));
  ExpectOk(rocblas_hdot(handle_, 2, half(x), 1, half(y), 1, &dot));
  EXPECT_EQ(dot.data, k8);
  ExpectOk(rocblas_hgemm(handle_, kNone, kNone, 1, 1, 2, &one, half(x), 1, half(y), 2, &zero,
                         half(product), 1));
  EXPECT_EQ(product.Read(), Halves{k8});
  const DeviceBuffer<float> wide(1);
  ExpectOk(rocblas_hssgemv_strided_batched(handle_, kNone, 1, 2, &kOne, half(x), 1, 0, half(y), 1,
                                           0, &kZero, wide.get(), 1, 0, 1));
  EXPECT_EQ(wide.Read(), Floats{8});
}

TEST_F(Contract, CopiesTakeIncrementsAndLeadingDimensions) {
  const DeviceBuffer<float> device(6);
  const Floats given = {1, 2, 3, 4};
  Floats back(3);
  ExpectOk(rocblas_set_matrix(2, 2, 4, given.data(), 2, device.get(), 3));
  EXPECT_EQ(device.Read(), (Floats{1, 2, 0, 3, 4, 0}));
  ExpectOk(rocblas_get_vector_64(2, 4, device.get() + 1, 3, back.data(), 2));
  EXPECT_EQ(back, (Floats{2, 0, 4}));
  EXPECT_EQ(rocblas_set_vector(0, 4, nullptr, 1, nullptr, 1), rocblas_status_success);
  EXPECT_EQ(rocblas_set_vector(1, 4, given.data(), 0, device.get(), 1),
            rocblas_status_invalid_size);
  EXPECT_EQ(rocblas_get_matrix(1, 1, 4, nullptr, 1, back.data(), 1),
            rocblas_status_invalid_pointer);
  EXPECT_EQ(rocblas_pointer_to_mode(device.get()), rocblas_pointer_mode_device);
  EXPECT_EQ(rocblas_pointer_to_mode(back.data()), rocblas_pointer_mode_host);
}

TEST_F(Contract, ASizeQueryComputesNothing) {
  const DeviceBuffer<float> x(Floats{1});
  size_t size = 1;
  EXPECT_EQ(rocblas_stop_device_memory_size_query(handle_, &size),
            rocblas_status_size_query_mismatch);
  ExpectOk(rocblas_start_device_memory_size_query(handle_));
  EXPECT_EQ(rocblas_sscal(handle_, 1, &kZero, x.get(), 1), rocblas_status_size_unchanged);
  ExpectOk(rocblas_stop_device_memory_size_query(handle_, &size));
  EXPECT_EQ(x.Read(), Floats{1});
}

TEST_F(Contract, AHipblasHandleIsTheSameHandle) {
  const Stream stream;
  hipStream_t seen = nullptr;
  ExpectOk(hipblasSetStream(reinterpret_cast<hipblasHandle_t>(handle_), stream));
  ExpectOk(rocblas_get_stream(handle_, &seen));
  EXPECT_EQ(seen, static_cast<hipStream_t>(stream));
  ExpectOk(rocblas_set_stream(handle_, nullptr));
}

TEST_F(Contract, OnlyAnArrayThatTheHostMustReadCannotBeCaptured) {
  const Batch a(HIP_R_32F, EACH(2.0 * Identity(2))), b(HIP_R_32F, EACH(Filled(2, 1, 8)));
  const Stream stream;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t runnable = nullptr;
  ExpectOk(rocblas_set_stream(handle_, stream));
  ExpectOk(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  EXPECT_EQ(rocblas_sscal_batched(handle_, 2, &kZero, b.array(), 1, kItems),
            rocblas_status_not_implemented);
  ExpectOk(rocblas_strsm_strided_batched(handle_, kLeft, kLower, kNone, kNonUnit, 2, 1, &kOne,
                                         STRIDED(a), STRIDED(b), kItems));
  ExpectOk(cudaStreamEndCapture(stream, &graph));
  ExpectOk(cudaGraphInstantiate(&runnable, graph));
  for (int i = 0; i < 2; ++i) ExpectOk(cudaGraphLaunch(runnable, stream));
  ExpectHolds(b, EACH(Filled(2, 1, 2)));
  cudaGraphExecDestroy(runnable);
  cudaGraphDestroy(graph);
  ExpectOk(rocblas_set_stream(handle_, nullptr));
}

// hipBLAS's side of the shared routines, and those that only it has.
class Hipblas : public DenseTest<hipblasHandle_t, hipblasCreate, hipblasDestroy> {};
INSTANTIATE_TEST_SUITE_P(Of, Hipblas, EachType());

#define HIPBLAS(name, ...) \
  ExpectOk(                \
      STATUS_BY_TYPE(hipblasS##name, hipblasD##name, hipblasC##name, hipblasZ##name, __VA_ARGS__))

TEST_P(Hipblas, BatchedFormsThatCublasLacks) {
  const Batch a = Of(EACH(Regular(3))), x = Any(1, 3), y = Any(1, 3);
  HIPBLAS(copyBatched, 3, LISTED(x), LISTED(y), kItems);
  HIPBLAS(trmvStridedBatched_64, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_T, HIPBLAS_DIAG_NON_UNIT, 3,
          STRIDED(a), STRIDED(y), kItems);
  ExpectHolds(y, EACH(x[i] * Upper(a[i])));
}

TEST_P(Hipblas, StridedFormsSolve) {
  const Batch a =
      Of(EACH(Draw(4, 4) + Matrix(4, 4, [](int r, int c) { return r + c == 3 ? 8 : 0; })));
  const Batch x = Any(4, 2), b = Of(EACH(a[i] * x[i]));
  const DeviceBuffer<int> pivots(2 * 7), infos(kItems);
  int info = -1;
  HIPBLAS(getrfStridedBatched, 4, STRIDED(a), pivots.get(), 7, infos.get(), kItems);
  EXPECT_EQ(pivots.Read()[7], 4);
  HIPBLAS(getrsStridedBatched, HIPBLAS_OP_N, 4, 2, STRIDED(a), pivots.get(), 7, STRIDED(b), &info,
          kItems);
  ExpectHolds(b, EACH(x[i]));

  const Batch tall = Of(EACH(Corner(Regular(6), 6, 4))), same = Of(EACH(tall[i])),
              c = Of(EACH(tall[i] * x[i])), tau = Any(4, 1);
  HIPBLAS(gelsStridedBatched, HIPBLAS_OP_N, 6, 4, 2, STRIDED(tall), STRIDED(c), &info, infos.get(),
          kItems);
  ExpectSame(EACH(TopRows(c.Now(i), 4)), EACH(x[i]));
  HIPBLAS(geqrf, 6, 4, FIRST(same), tau, &info);
  ExpectSame(EACH(Adjoint(Upper(same.Now(i))) * Upper(same.Now(i))),
             EACH(Adjoint(tall[i]) * tall[i]), 1);
  EXPECT_EQ(hipblasSgetrs(handle_, HIPBLAS_OP_N, 4, 2, a, 3, pivots.get(), FIRST(b), &info),
            HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(info, -5);
}

}  // namespace
}  // namespace hipthru::testing
