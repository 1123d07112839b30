// hipBLAS's 16-bit and Ex forms against the CPU, and what its adapters do without a GPU.

#define HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_BFLOAT16

#include <vector>

#include "tests/libraries/hipblas_fixture.h"

namespace hipthru::testing {
namespace {

// The samples' products and sums are exact in half precision.
class BlasMixed : public BlasTest<hipblasHalf> {
 protected:
  const Matrix a_ = Any(6, 4), b_ = Any(3, 4), c_ = Any(6, 3);
  const Matrix first_ = Blend(a_ * Transposed(b_), c_);
  const Matrix second_ = Blend(-1.0 * a_ * Transposed(b_), c_);
  const float wide_alpha_ = alpha_, wide_beta_ = beta_;
};

TEST_F(BlasMixed, HalfProducts) {
  const DevicePair<hipblasHalf> a(a_, a_), b(b_, -1.0 * b_);
  const DevicePair<hipblasHalf> single(c_, c_), by_pointer(c_, c_), by_stride(c_, c_);
  ExpectOk(hipblasHgemm(handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &alpha_, a, a.ld(), b, b.ld(),
                        &beta_, single, single.ld()));
  ExpectOk(hipblasHgemmBatched(handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &alpha_, a.pointers(),
                               a.ld(), b.pointers(), b.ld(), &beta_, by_pointer.pointers(),
                               by_pointer.ld(), 2));
  ExpectOk(hipblasHgemmStridedBatched_64(handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &alpha_, a,
                                         a.ld(), a.stride(), b, b.ld(), b.stride(), &beta_,
                                         by_stride, by_stride.ld(), by_stride.stride(), 2));
  ExpectNear(single.first(), first_);
  ExpectNear(by_pointer.second(), second_);
  ExpectNear(by_stride.second(), second_);
}

TEST_F(BlasMixed, HalvesIntoFloatsWithFlags) {
  const DevicePair<hipblasHalf> a(a_, a_), b(b_, -1.0 * b_);
  const DevicePair<float> single(c_, c_), by_pointer(c_, c_), by_stride(c_, c_);
  const auto untyped = [](void* pointers) { return static_cast<const void**>(pointers); };
  ExpectOk(hipblasGemmExWithFlags(handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &wide_alpha_, a,
                                  HIP_R_16F, a.ld(), b, HIP_R_16F, b.ld(), &wide_beta_, single,
                                  HIP_R_32F, single.ld(), HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT,
                                  HIPBLAS_GEMM_FLAGS_NONE));
  ExpectOk(hipblasGemmBatchedExWithFlags(
      handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &wide_alpha_, untyped(a.pointers()), HIP_R_16F,
      a.ld(), untyped(b.pointers()), HIP_R_16F, b.ld(), &wide_beta_,
      reinterpret_cast<void**>(by_pointer.pointers()), HIP_R_32F, by_pointer.ld(), 2,
      HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT, HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL));
  ExpectOk(hipblasGemmStridedBatchedExWithFlags_64(
      handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &wide_alpha_, a, HIP_R_16F, a.ld(), a.stride(),
      b, HIP_R_16F, b.ld(), b.stride(), &wide_beta_, by_stride, HIP_R_32F, by_stride.ld(),
      by_stride.stride(), 2, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT,
      HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY));
  ExpectNear(single.first(), first_);
  ExpectNear(by_pointer.second(), second_);
  ExpectNear(by_stride.second(), second_);
}

TEST_F(BlasMixed, TheOlderComputeTypeIsADataType) {
  const DeviceMatrix<float> a(a_), b(b_), c(c_);
  const hipblasDatatype_t type = HIPBLAS_R_32F;
  ExpectOk(hipblasGemmEx(handle_, HIPBLAS_OP_N, HIPBLAS_OP_T, 6, 3, 4, &wide_alpha_, a, type,
                         a.ld(), b, type, b.ld(), &wide_beta_, c, type, c.ld(), type,
                         HIPBLAS_GEMM_DEFAULT));
  ExpectNear(c.Read(), first_);
}

TEST_F(BlasMixed, SixteenBitVectors) {
  const Matrix x = Any(1, 4), y = Any(1, 4);
  const DeviceMatrix<hipblasHalf> half_x(x), half_y(y, 4);
  const DeviceMatrix<hipblasBfloat16> brain_x(x), brain_y(y, 4);
  hipblasHalf half_dot{};
  hipblasBfloat16 brain_dot{};
  ExpectOk(hipblasHdot(handle_, 4, half_x, half_x.ld(), half_y, half_y.ld(), &half_dot));
  ExpectOk(hipblasBfdot_64(handle_, 4, brain_x, brain_x.ld(), brain_y, brain_y.ld(), &brain_dot));
  ExpectNear(Filled(1, 1, ToNumber(half_dot)), x * Transposed(y));
  ExpectNear(Filled(1, 1, ToNumber(brain_dot)), x * Transposed(y));

  ExpectOk(hipblasAxpyEx(handle_, 4, &wide_alpha_, HIP_R_32F, half_x, HIP_R_16F, half_x.ld(),
                         half_y, HIP_R_16F, half_y.ld(), HIP_R_32F));
  ExpectNear(half_y.Read(), Scaled(x) + y);
}

TEST_F(BlasMixed, StridedCopies) {
  const float row[] = {1, 2, 3};
  float corner[4] = {};
  const DeviceMatrix<float> a(Filled(2, 3, 7));
  ExpectOk(hipblasSetVector(3, sizeof(float), row, 1, a, a.ld()));
  ExpectOk(hipblasGetMatrix(2, 2, sizeof(float), a.column(1), a.ld(), corner, 2));
  EXPECT_EQ(std::vector(corner, corner + 4), (std::vector<float>{2, 7, 3, 7}));
}

TEST(BlasAdapters, FlagsThatAreMoreThanHintsAreRefused) {
  const auto gemm = [](int flags) {
    return hipblasGemmExWithFlags(nullptr, HIPBLAS_OP_N, HIPBLAS_OP_N, 1, 1, 1, nullptr, nullptr,
                                  HIP_R_32F, 1, nullptr, HIP_R_32F, 1, nullptr, nullptr, HIP_R_32F,
                                  1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT,
                                  static_cast<hipblasGemmFlags_t>(flags));
  };
  EXPECT_EQ(gemm(HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX), HIPBLAS_STATUS_NOT_SUPPORTED);
  EXPECT_EQ(gemm(0x100), HIPBLAS_STATUS_NOT_SUPPORTED);
  // This one gets as far as the handle.
  EXPECT_EQ(gemm(HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ), HIPBLAS_STATUS_NOT_INITIALIZED);
}

TEST(BlasAdapters, StatusesHaveHipsNames) {
  EXPECT_STREQ(hipblasStatusToString(CUBLAS_STATUS_ALLOC_FAILED), "HIPBLAS_STATUS_ALLOC_FAILED");
  EXPECT_STREQ(hipblasStatusToString(HIPBLAS_STATUS_UNKNOWN), "HIPBLAS_STATUS_UNKNOWN");
  EXPECT_STREQ(hipblasStatusToString(CUBLAS_STATUS_LICENSE_ERROR), "CUBLAS_STATUS_LICENSE_ERROR");
}

}  // namespace
}  // namespace hipthru::testing
