// What the functions that translate their arguments hand to CUDA, seen without a GPU.
//
// The HIP API is inline, so renaming a CUDA function before including it puts a spy in its place.

#include <cuda.h>
#include <cuda_runtime.h>
#include <gmock/gmock.h>

#include <string_view>

namespace {

struct Spies {
  MOCK_METHOD(cudaError_t, HostAlloc, (void**, size_t, unsigned));
  MOCK_METHOD(cudaError_t, EventCreateWithFlags, (cudaEvent_t*, unsigned));
  MOCK_METHOD(cudaError_t, DeviceGetAttribute, (int*, cudaDeviceAttr, int));
  MOCK_METHOD(cudaError_t, MemAdvise, (const void*, size_t, cudaMemoryAdvise, cudaMemLocation));
  MOCK_METHOD(cudaError_t, BindContext, (int*, int*));
  MOCK_METHOD(CUresult, MemsetD32, (CUdeviceptr, unsigned, size_t));
  MOCK_METHOD(CUresult, StreamWaitValue32, (CUstream, CUdeviceptr, cuuint32_t, unsigned));
  MOCK_METHOD(CUresult, Memcpy3D, (const CUDA_MEMCPY3D*));
};

Spies* spies = nullptr;

template <auto Method, typename... Arguments>
auto Spy(Arguments... arguments) {
  return (spies->*Method)(arguments...);
}

cudaError_t FindSpy(std::string_view name, void** function, unsigned /*version*/,
                    unsigned long long /*flags*/, cudaDriverEntryPointQueryResult* result) {
  *function = nullptr;
  if (name == "cuMemsetD32")
    *function = reinterpret_cast<void*>(Spy<&Spies::MemsetD32, CUdeviceptr, unsigned, size_t>);
  if (name == "cuMemcpy3D")
    *function = reinterpret_cast<void*>(Spy<&Spies::Memcpy3D, const CUDA_MEMCPY3D*>);
  if (name == "cuStreamWaitValue32")
    *function = reinterpret_cast<void*>(
        Spy<&Spies::StreamWaitValue32, CUstream, CUdeviceptr, cuuint32_t, unsigned>);
  *result = *function != nullptr ? cudaDriverEntryPointSuccess : cudaDriverEntryPointSymbolNotFound;
  return cudaSuccess;
}

}  // namespace

#define cudaHostAlloc Spy<&Spies::HostAlloc>
#define cudaEventCreateWithFlags Spy<&Spies::EventCreateWithFlags>
#define cudaDeviceGetAttribute Spy<&Spies::DeviceGetAttribute>
#define cudaMemAdvise Spy<&Spies::MemAdvise>
#define cudaMemAdvise_v2 Spy<&Spies::MemAdvise>
#define cudaDeviceGetStreamPriorityRange Spy<&Spies::BindContext>
#define cudaGetDriverEntryPointByVersion FindSpy

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

using ::testing::_;
using ::testing::FieldsAre;
using ::testing::Return;

class Translation : public ::testing::Test {
 protected:
  Translation() { spies = &cuda_; }

  ::testing::StrictMock<Spies> cuda_;
  int word_ = 0;
  CUdeviceptr address_ = reinterpret_cast<CUdeviceptr>(&word_);
};

TEST_F(Translation, AmdsOwnFlagsAreStripped) {
  void* pointer = nullptr;
  hipEvent_t event = nullptr;
  EXPECT_CALL(cuda_, HostAlloc(&pointer, 8, cudaHostAllocMapped));
  EXPECT_CALL(cuda_, EventCreateWithFlags(&event, cudaEventDisableTiming));
  EXPECT_HIP(hipHostMalloc(&pointer, 8,
                           hipHostMallocMapped | hipHostMallocNonCoherent | hipHostMallocNumaUser));
  EXPECT_HIP(hipEventCreateWithFlags(&event, hipEventDisableTiming | hipEventReleaseToSystem));
}

TEST_F(Translation, AttributesBecomeCudas) {
  EXPECT_CALL(cuda_, DeviceGetAttribute(&word_, cudaDevAttrMaxSurface2DWidth, 3));
  EXPECT_CALL(cuda_, DeviceGetAttribute(&word_, cudaDevAttrAsyncEngineCount, 3))
      .WillOnce(Return(cudaErrorInvalidDevice));
  EXPECT_HIP(hipDeviceGetAttribute(&word_, hipDeviceAttributeMaxSurface2D, 3));
  EXPECT_EQ(hipDeviceGetAttribute(&word_, hipDeviceAttributeAsyncEngineCount, 3),
            hipErrorInvalidDevice);
}

TEST_F(Translation, ADeviceNumberBecomesALocation) {
  EXPECT_CALL(cuda_, MemAdvise(&word_, 4, cudaMemAdviseSetAccessedBy,
                               FieldsAre(cudaMemLocationTypeDevice, 2)));
  EXPECT_CALL(cuda_, MemAdvise(&word_, 4, cudaMemAdviseSetAccessedBy,
                               FieldsAre(cudaMemLocationTypeHost, _)));
  EXPECT_HIP(hipMemAdvise(&word_, 4, hipMemAdviseSetAccessedBy, 2));
  EXPECT_HIP(hipMemAdvise(&word_, 4, hipMemAdviseSetAccessedBy, hipCpuDeviceId));
}

TEST_F(Translation, ABitwiseWaitCarriesItsMaskInItsValue) {
  EXPECT_CALL(cuda_, StreamWaitValue32(nullptr, address_, 0x01, CU_STREAM_WAIT_VALUE_AND));
  EXPECT_CALL(cuda_, StreamWaitValue32(nullptr, address_, 0xFFFFFFF1, CU_STREAM_WAIT_VALUE_NOR));
  EXPECT_HIP(hipStreamWaitValue32(nullptr, &word_, 0x11, hipStreamWaitValueAnd, 0x0F));
  EXPECT_HIP(hipStreamWaitValue32(nullptr, &word_, 0x11, hipStreamWaitValueNor, 0x0F));
}

TEST_F(Translation, ACopyKeepsItsWideFieldsAndGetsTheDriversMemoryTypes) {
  constexpr size_t kWide = size_t{5} << 32;
  HIP_MEMCPY3D copy{};
  copy.srcMemoryType = hipMemoryTypeArray;
  copy.dstMemoryType = hipMemoryTypeManaged;
  copy.dstDevice = &word_;
  copy.dstPitch = kWide;
  copy.dstXInBytes = kWide + 1;
  CUDA_MEMCPY3D seen{};
  EXPECT_CALL(cuda_, Memcpy3D).WillOnce([&](const CUDA_MEMCPY3D* native) {
    return seen = *native, CUDA_SUCCESS;
  });
  EXPECT_HIP(hipDrvMemcpy3D(&copy));
  EXPECT_EQ(seen.srcMemoryType, CU_MEMORYTYPE_ARRAY);
  EXPECT_EQ(seen.dstMemoryType, CU_MEMORYTYPE_UNIFIED);
  EXPECT_EQ(seen.dstDevice, address_);
  EXPECT_EQ(seen.dstPitch, kWide);
  EXPECT_EQ(seen.dstXInBytes, kWide + 1);
}

TEST_F(Translation, ADriverCallIsRepeatedOnlyForWantOfAContext) {
  const ::testing::InSequence in_order;
  EXPECT_CALL(cuda_, MemsetD32(address_, 7, 1)).WillOnce(Return(CUDA_ERROR_INVALID_CONTEXT));
  EXPECT_CALL(cuda_, BindContext);
  EXPECT_CALL(cuda_, MemsetD32(address_, 7, 1));
  EXPECT_CALL(cuda_, MemsetD32(address_, 8, 1)).WillOnce(Return(CUDA_ERROR_INVALID_VALUE));
  EXPECT_HIP(hipMemsetD32(&word_, 7, 1));
  EXPECT_HIP_ERROR(hipMemsetD32(&word_, 8, 1), hipErrorInvalidValue);
}

TEST_F(Translation, AFunctionThatTheDriverLacksIsAnError) {
  EXPECT_HIP_ERROR(hipMemsetD8(&word_, 0, 1), hipErrorInsufficientDriver);
}

}  // namespace
}  // namespace hipthru::testing
