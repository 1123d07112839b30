// Which workspace hipSOLVER hands to cuSOLVER, seen without a GPU through spies.

#include <cusolverDn.h>
#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <cstddef>

namespace {

// Stand-ins for device memory.
double matrix, given, allocated;
int info;

struct Spy {
  int need = 10;
  double* workspace = nullptr;
  int allocations = 0, frees = 0;
  cudaError_t allocation = cudaSuccess;
  cusolverStatus_t query = CUSOLVER_STATUS_SUCCESS;
  cusolverStatus_t routine = CUSOLVER_STATUS_SUCCESS;
} spy;

cusolverStatus_t Routine(cusolverDnHandle_t, int, int, double*, int, double* workspace, int*,
                         int*) {
  spy.workspace = workspace;
  return spy.routine;
}

cusolverStatus_t Ask(cusolverDnHandle_t, int, int, double*, int, int* elements) {
  *elements = spy.need;
  return spy.query;
}

cudaError_t Allocate(void** memory, std::size_t /*bytes*/) {
  ++spy.allocations;
  *memory = &allocated;
  return spy.allocation;
}

}  // namespace

#define cusolverDnGetStream(handle, stream) \
  ((void)(handle), (void)(stream), CUSOLVER_STATUS_SUCCESS)
#define cusolverDnDestroy(handle) ((void)(handle), CUSOLVER_STATUS_SUCCESS)
#define cudaMalloc Allocate
#define cudaFree(memory) ((void)(memory), ++spy.frees)
#define cusolverDnDgetrf Routine
#define cusolverDnDgetrf_bufferSize Ask

#include <hipsolver/hipsolver.h>

namespace {

class Workspace : public ::testing::Test {
 protected:
  Workspace() { spy = {}; }
  ~Workspace() override { hipsolverDestroy(handle_); }

  hipsolverStatus_t Lu(double* work, int lwork) {
    return hipsolverDgetrf(handle_, 5, 3, &matrix, 7, work, lwork, nullptr, &info);
  }

  hipsolverHandle_t handle_ = reinterpret_cast<hipsolverHandle_t>(&spy);
};

TEST_F(Workspace, PlainSizesAreInBytesAndNeverHuge) {
  int lwork = -1;
  const auto ask = [&](auto query) {
    EXPECT_EQ(query(handle_, 5, 3, &matrix, 7, &lwork), HIPSOLVER_STATUS_SUCCESS);
    return lwork;
  };
  EXPECT_EQ(ask(hipsolverDgetrf_bufferSize), 80);
  EXPECT_EQ(ask(hipsolverDnDgetrf_bufferSize), 10);
  spy.need = 1 << 30;
  EXPECT_EQ(ask(hipsolverDgetrf_bufferSize), 0);
  EXPECT_EQ(ask(hipsolverDnDgetrf_bufferSize), 1 << 30);
  EXPECT_EQ(hipsolverDgetrf_bufferSize(handle_, 5, 3, &matrix, 7, nullptr),
            HIPSOLVER_STATUS_INVALID_VALUE);
  EXPECT_EQ(spy.allocations, 0);
}

TEST_F(Workspace, OneThatIsLargeEnoughIsUsed) {
  EXPECT_EQ(Lu(&given, 80), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(spy.workspace, &given);
  EXPECT_EQ(spy.allocations, 0);
}

TEST_F(Workspace, OneThatIsMissingOrSmallIsAllocatedOnceForTheHandle) {
  EXPECT_EQ(Lu(nullptr, 80), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(Lu(&given, 79), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(spy.workspace, &allocated);
  EXPECT_EQ(spy.allocations, 1);
  EXPECT_EQ(spy.frees, 0);
  EXPECT_EQ(hipsolverDestroy(handle_), HIPSOLVER_STATUS_SUCCESS);
  EXPECT_EQ(spy.frees, 1);
}

TEST_F(Workspace, FailuresAreReturned) {
  EXPECT_EQ(Lu(&given, -1), HIPSOLVER_STATUS_INVALID_VALUE);
  spy.allocation = cudaErrorMemoryAllocation;
  EXPECT_EQ(Lu(nullptr, 0), HIPSOLVER_STATUS_ALLOC_FAILED);
  spy.query = CUSOLVER_STATUS_NOT_SUPPORTED;
  EXPECT_EQ(Lu(&given, 80), HIPSOLVER_STATUS_NOT_SUPPORTED);
  EXPECT_EQ(spy.workspace, nullptr);
  spy = {};
  spy.routine = CUSOLVER_STATUS_INTERNAL_ERROR;
  EXPECT_EQ(Lu(&given, 80), HIPSOLVER_STATUS_INTERNAL_ERROR);
}

// No spy stands in here: cuSOLVER itself would crash.
TEST_F(Workspace, ANullHandleIsRefused) {
  int lwork = 0;
  EXPECT_EQ(hipsolverDpotrf_bufferSize(nullptr, HIPSOLVER_FILL_MODE_LOWER, 1, nullptr, 1, &lwork),
            HIPSOLVER_STATUS_NOT_INITIALIZED);
  EXPECT_EQ(hipsolverDpotrf(nullptr, HIPSOLVER_FILL_MODE_LOWER, 1, nullptr, 1, nullptr, 0, nullptr),
            HIPSOLVER_STATUS_NOT_INITIALIZED);
  size_t bytes = 0;
  EXPECT_EQ(
      hipsolverSSgels_bufferSize(nullptr, 1, 1, 1, nullptr, 1, nullptr, 1, nullptr, 1, &bytes),
      HIPSOLVER_STATUS_NOT_INITIALIZED);
}

}  // namespace
