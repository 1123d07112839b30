// hipBLASLt's products, epilogues and transforms against the CPU, and its descriptors.

#include <hipblaslt/hipblaslt.h>

#include <cmath>
#include <cstdint>
#include <hipblaslt/hipblaslt-ext.hpp>

#include "tests/libraries/hipblas_device.h"

namespace hipthru::testing {
namespace {

class Layout {
 public:
  Layout(int rows, int cols, int ld) {
    ExpectOk(hipblasLtMatrixLayoutCreate(&layout_, HIP_R_32F, rows, cols, ld));
  }
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;
  ~Layout() { ExpectOk(hipblasLtMatrixLayoutDestroy(layout_)); }

  operator hipblasLtMatrixLayout_t() const { return layout_; }

  template <typename T>
  void Set(hipblasLtMatrixLayoutAttribute_t attribute, T value) const {
    ExpectOk(hipblasLtMatrixLayoutSetAttribute(layout_, attribute, &value, sizeof(T)));
  }

 private:
  hipblasLtMatrixLayout_t layout_ = nullptr;
};

// Every dimension keeps the 16-byte alignment that epilogues need.
constexpr int kM = 16, kN = 8, kK = 24, kGap = 8;

// cuBLASLt approximates the tanh in GELU.
constexpr double kGeluTolerance = 1e-2;

class BlasLt : public LibraryTest<float, hipblasLtHandle_t, hipblasLtCreate, hipblasLtDestroy> {
 protected:
  BlasLt() { ExpectOk(hipblasLtMatmulDescCreate(&product_, HIPBLAS_COMPUTE_32F, HIP_R_32F)); }
  ~BlasLt() override { ExpectOk(hipblasLtMatmulDescDestroy(product_)); }

  template <typename T>
  void Set(hipblasLtMatmulDescAttributes_t attribute, T value) {
    ExpectOk(hipblasLtMatmulDescSetAttribute(product_, attribute, &value, sizeof(T)));
  }

  // 2 a' b - c and then the epilogue, by the algorithm that the heuristic picks.
  Matrix Multiply(hipblasLtEpilogue_t epilogue) {
    Set(HIPBLASLT_MATMUL_DESC_TRANSA, HIPBLAS_OP_T);
    Set(HIPBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    const DeviceMatrix<float> a(a_, kGap), b(b_, kGap), c(c_, kGap), d(Filled(kM, kN, 0), kGap);
    const Layout a_layout(kK, kM, a.ld()), b_layout(kK, kN, b.ld()), c_layout(kM, kN, c.ld());
    const DeviceBuffer<char> workspace(4 << 20);
    const std::uint64_t bytes = workspace.bytes();

    hipblasLtMatmulPreference_t preference = nullptr;
    hipblasLtMatmulHeuristicResult_t best{};
    int found = 0;
    ExpectOk(hipblasLtMatmulPreferenceCreate(&preference));
    ExpectOk(hipblasLtMatmulPreferenceSetAttribute(
        preference, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes));
    ExpectOk(hipblasLtMatmulAlgoGetHeuristic(handle_, product_, a_layout, b_layout, c_layout,
                                             c_layout, preference, 1, &best, &found));
    ExpectOk(hipblasLtMatmulPreferenceDestroy(preference));
    EXPECT_EQ(found, 1);
    ExpectOk(hipblasLtMatmul(handle_, product_, &alpha_, a, a_layout, b, b_layout, &beta_, c,
                             c_layout, d, c_layout, &best.algo, workspace.get(), bytes, nullptr));
    return d.Read();
  }

  const float alpha_ = 2, beta_ = -1;
  const Matrix a_ = Any(kK, kM), b_ = Any(kK, kN), c_ = Any(kM, kN), bias_ = Any(kM, 1);
  const Matrix plain_ = 2.0 * Transposed(a_) * b_ + -1.0 * c_;
  const Matrix biased_ = plain_ + bias_ * Filled(1, kN, 1);
  hipblasLtMatmulDesc_t product_ = nullptr;
};

Matrix Each(const Matrix& a, double (*function)(double)) {
  return {a.rows(), a.cols(), [&](int i, int j) { return function(a(i, j).real()); }};
}

double Relu(double x) { return std::fmax(x, 0); }
double Gelu(double x) {
  return x / 2 * (1 + std::tanh(std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
}

TEST_F(BlasLt, ProductsWithEpilogues) {
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_DEFAULT), plain_);
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_RELU), Each(plain_, Relu));
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_GELU), Each(plain_, Gelu), kGeluTolerance);

  const DeviceMatrix<float> bias(bias_), before(Filled(kM, kN, 0), kGap);
  Set(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, bias.column(0));
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_BIAS), biased_);
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_RELU_BIAS), Each(biased_, Relu));

  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, before.column(0));
  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, std::int64_t{before.ld()});
  ExpectNear(Multiply(HIPBLASLT_EPILOGUE_GELU_AUX_BIAS), Each(biased_, Gelu), kGeluTolerance);
  ExpectNear(before.Read(), biased_);
}

TEST_F(BlasLt, ASearchAmongAllAlgorithmsFindsOneThatWorks) {
  Set(HIPBLASLT_MATMUL_DESC_TRANSA, HIPBLAS_OP_T);
  const DeviceMatrix<float> a(a_), b(b_), c(c_);
  const Layout a_layout(kK, kM, a.ld()), b_layout(kK, kN, b.ld()), c_layout(kM, kN, c.ld());
  const auto expect_product = [&](const hipblasLtMatmulAlgo_t& algo, size_t bytes) {
    const DeviceMatrix<float> d(Filled(kM, kN, 0));
    const DeviceBuffer<char> workspace(bytes + 1);
    ExpectOk(hipblasLtMatmul(handle_, product_, &alpha_, a, a_layout, b, b_layout, &beta_, c,
                             c_layout, d, c_layout, &algo, workspace.get(), bytes, nullptr));
    ExpectNear(d.Read(), plain_);
  };

  std::vector<hipblasLtMatmulHeuristicResult_t> all;
  ExpectOk(hipblaslt_ext::getAllAlgos(handle_, hipblaslt_ext::GemmType::HIPBLASLT_GEMM,
                                      HIPBLAS_OP_T, HIPBLAS_OP_N, HIP_R_32F, HIP_R_32F, HIP_R_32F,
                                      HIP_R_32F, HIPBLAS_COMPUTE_32F, all));
  ASSERT_EQ(all.size(), 1U);
  hipblasLtMatmulAlgo_t algo = all[0].algo;
  size_t bytes = 0;
  ExpectOk(hipblaslt_ext::matmulIsAlgoSupported(handle_, product_, &alpha_, a_layout, b_layout,
                                                &beta_, c_layout, c_layout, algo, bytes));
  expect_product(algo, bytes);
  EXPECT_EQ(hipblaslt_ext::getKernelNameFromAlgo(handle_, algo),
            hipblaslt_ext::getSolutionNameFromAlgo(handle_, algo));

  ExpectOk(hipblaslt_ext::getAlgosFromIndex(handle_, {hipblaslt_ext::getIndexFromAlgo(algo)}, all));
  expect_product(all.at(0).algo, 0);
  EXPECT_EQ(hipblaslt_ext::getAlgosFromIndex(handle_, {75892}, all), HIPBLAS_STATUS_INVALID_VALUE);
}

TEST_F(BlasLt, StridedBatch) {
  const DevicePair<float> a(Transposed(a_), -1.0 * Transposed(a_)), b(b_, 2.0 * b_), c(c_, c_);
  const Layout a_layout(kM, kK, a.ld()), b_layout(kK, kN, b.ld()), c_layout(kM, kN, c.ld());
  for (const auto& [layout, stride] :
       {std::pair{&a_layout, a.stride()}, {&b_layout, b.stride()}, {&c_layout, c.stride()}}) {
    layout->Set(HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2);
    layout->Set(HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, std::int64_t{stride});
  }
  ExpectOk(hipblasLtMatmul(handle_, product_, &alpha_, a, a_layout, b, b_layout, &beta_, c,
                           c_layout, c, c_layout, nullptr, nullptr, 0, nullptr));
  ExpectNear(c.first(), plain_);
  ExpectNear(c.second(), -4.0 * Transposed(a_) * b_ + -1.0 * c_);
}

TEST_F(BlasLt, TransformIntoRows) {
  const DeviceMatrix<float> c(c_, kGap), rows(Filled(kN, kM, 0), kGap);
  const Layout by_columns(kM, kN, c.ld()), by_rows(kM, kN, rows.ld());
  by_rows.Set(HIPBLASLT_MATRIX_LAYOUT_ORDER, HIPBLASLT_ORDER_ROW);
  hipblasLtMatrixTransformDesc_t transform = nullptr;
  const float zero = 0;
  ExpectOk(hipblasLtMatrixTransformDescCreate(&transform, HIP_R_32F));
  ExpectOk(hipblasLtMatrixTransform(handle_, transform, &alpha_, c, by_columns, &zero, nullptr,
                                    nullptr, rows, by_rows, nullptr));
  ExpectOk(hipblasLtMatrixTransformDescDestroy(transform));
  ExpectNear(rows.Read(), 2.0 * Transposed(c_));
}

// Half precision, with one element type for all four matrices.
class HalfProduct : public BlasLt {
 protected:
  // a b for matrices of ones, in every element of which the product is kK.
  float Multiply(int expected_status = HIPBLAS_STATUS_SUCCESS) {
    const DeviceBuffer<__half> ones(std::vector<__half>(kK * kK, __float2half(1))), d(kK * kK);
    const Layout layout(kK, kK, kK);
    layout.Set(HIPBLASLT_MATRIX_LAYOUT_TYPE, HIP_R_16F);
    const float one = 1, zero = 0;
    EXPECT_EQ(
        hipblasLtMatmul(handle_, product_, &one, ones.get(), layout, ones.get(), layout, &zero,
                        d.get(), layout, d.get(), layout, nullptr, nullptr, 0, nullptr),
        expected_status);
    return __half2float(d.Read().back());
  }
};

TEST_F(HalfProduct, TakesAFloatBias) {
  const DeviceBuffer<float> bias(std::vector<float>(kK, 2));
  Set(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, HIP_R_32F);
  Set(HIPBLASLT_MATMUL_DESC_BIAS_POINTER, bias.get());
  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE, HIPBLASLT_EPILOGUE_BIAS);
  EXPECT_EQ(Multiply(), kK + 2);
  Set(HIPBLASLT_MATMUL_DESC_TRANSB, HIPBLAS_OP_T);
  Set(HIPBLASLT_MATMUL_DESC_EPILOGUE, HIPBLASLT_EPILOGUE_BGRADB);
  EXPECT_EQ(Multiply(), kK);
  EXPECT_EQ(bias.Read(), std::vector<float>(kK, kK));
}

TEST_F(HalfProduct, IsScaledOrRefused) {
  const DeviceBuffer<float> scales(std::vector<float>{2, 3});
  Set(HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, scales.get());
  Set(HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, scales.get() + 1);
  EXPECT_EQ(Multiply(), 6 * kK);
  Set(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, scales.get());
  Multiply(HIPBLAS_STATUS_NOT_SUPPORTED);
}

TEST(BlasLtAdapters, TheInvalidTypeIsTheDefaultOfABias) {
  hipblasLtMatmulDesc_t product = nullptr;
  std::int32_t type = 0;
  ExpectOk(hipblasLtMatmulDescCreate(&product, HIPBLAS_COMPUTE_32F, HIP_R_32F));
  ExpectOk(hipblasLtMatmulDescGetAttribute(product, HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, &type,
                                           sizeof type, nullptr));
  ExpectOk(hipblasLtMatmulDescDestroy(product));
  EXPECT_EQ(type, static_cast<std::int32_t>(HIPBLASLT_DATATYPE_INVALID));
}

TEST(BlasLtAdapters, TheVersionIsHips) {
  int version = 0;
  const auto handle = reinterpret_cast<hipblasLtHandle_t>(&version);
  EXPECT_EQ(hipblasLtGetVersion(nullptr, &version), HIPBLAS_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(hipblasLtGetVersion(handle, nullptr), HIPBLAS_STATUS_INVALID_VALUE);
  ExpectOk(hipblasLtGetVersion(handle, &version));
  EXPECT_EQ(version / 100000, HIPBLASLT_VERSION_MAJOR);
  EXPECT_EQ(version / 100 % 1000, HIPBLASLT_VERSION_MINOR);
}

}  // namespace
}  // namespace hipthru::testing
