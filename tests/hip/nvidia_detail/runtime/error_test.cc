#include <set>
#include <string>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

static_assert(hipErrorInvalidChannelDescriptor == 20 && hipErrorInvalidTexture == 18);
static_assert(hipErrorMemoryAllocation == hipErrorOutOfMemory);

// A forward returns CUDA's result by a cast, which is right only if the numbers agree.
#define EXPECT_SAME_NUMBER(name, number, runtime, driver, text) \
  static_assert(int{name} == int{runtime} || (runtime) == cudaErrorUnknown);
HIPTHRU_ERRORS_(EXPECT_SAME_NUMBER)

TEST(Error, NamesAreHips) {
  EXPECT_STREQ(hipGetErrorName(hipSuccess), "hipSuccess");
  EXPECT_STREQ(hipGetErrorName(hipErrorInvalidValue), "hipErrorInvalidValue");
  EXPECT_STREQ(hipGetErrorName(hipErrorMemoryAllocation), "hipErrorOutOfMemory");
  EXPECT_STREQ(hipGetErrorName(hipErrorNotReady), "hipErrorNotReady");
  EXPECT_STREQ(hipGetErrorName(hipErrorContextAlreadyCurrent), "hipErrorContextAlreadyCurrent");
  EXPECT_STREQ(hipGetErrorName(hipErrorRuntimeOther), "hipErrorRuntimeOther");
  EXPECT_STREQ(hipGetErrorString(hipErrorInvalidValue), "invalid argument");
}

TEST(Error, ACodeOnlyCudaNamesKeepsCudasName) {
  const hipError_t error = hipCUDAErrorTohipError(cudaErrorMisalignedAddress);
  EXPECT_STREQ(hipGetErrorName(error), "cudaErrorMisalignedAddress");
  EXPECT_STREQ(hipGetErrorString(error), "misaligned address");
  EXPECT_STREQ(hipGetErrorName(hipCUDAErrorTohipError(cudaErrorExternalDevice)),
               "cudaErrorExternalDevice");
}

TEST(Error, ANumberThatIsNoCodeIsUnknown) {
  for (const int number : {-1, 1054, 9999}) {
    const auto error = static_cast<hipError_t>(number);
    const char* text = nullptr;
    EXPECT_STREQ(hipGetErrorName(error), "hipErrorUnknown");
    EXPECT_STREQ(hipGetErrorString(error), "unknown error");
    EXPECT_HIP_ERROR(hipDrvGetErrorName(error, &text), hipErrorInvalidValue);
    EXPECT_HIP_ERROR(hipDrvGetErrorString(error, &text), hipErrorInvalidValue);
  }
}

TEST(Error, DriverFormsWriteThroughACheckedPointer) {
  const char* text = nullptr;
  EXPECT_HIP(hipDrvGetErrorName(hipErrorNoDevice, &text));
  EXPECT_STREQ(text, "hipErrorNoDevice");
  EXPECT_HIP(hipDrvGetErrorString(hipErrorOutOfMemory, &text));
  EXPECT_STREQ(text, "out of memory");
  EXPECT_HIP_ERROR(hipDrvGetErrorName(hipSuccess, nullptr), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDrvGetErrorString(hipSuccess, nullptr), hipErrorInvalidValue);
}

TEST(Error, EveryRuntimeCodeSurvivesTheRoundTripUnderItsOwnName) {
  std::set<std::string> names;
  for (int number = 0; number <= cudaErrorApiFailureBase; ++number) {
    const auto cuda = static_cast<cudaError_t>(number);
    if (std::string(cudaGetErrorName(cuda)).rfind("cuda", 0) != 0) continue;
    EXPECT_EQ(hipErrorToCudaError(hipCUDAErrorTohipError(cuda)), cuda);
    EXPECT_TRUE(names.insert(hipGetErrorName(hipCUDAErrorTohipError(cuda))).second) << number;
  }
  EXPECT_GT(names.size(), 120U);
}

TEST(Error, ConvertsToTheNearestCodeWhereAnApiLacksOne) {
  EXPECT_EQ(hipCUResultTohipError(CUDA_ERROR_INVALID_CONTEXT), hipErrorInvalidContext);
  EXPECT_EQ(hipErrorToCUResult(hipErrorNotReady), CUDA_ERROR_NOT_READY);
  EXPECT_EQ(hipErrorToCUResult(hipErrorInvalidPitchValue), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(hipErrorToCudaError(hipErrorRuntimeMemory), cudaErrorUnknown);
}

}  // namespace
}  // namespace hipthru::testing
