#include <cstring>
#include <string>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

static_assert(hipDeviceScheduleAuto == 0 && hipDeviceScheduleSpin == 1 &&
              hipDeviceScheduleYield == 2);
static_assert(hipDeviceScheduleBlockingSync == 4 && hipDeviceMapHost == 8 &&
              hipDeviceLmemResizeToMax == 16);
static_assert(HIP_VERSION == 70200000);

class Device : public GpuTest {
 protected:
  static cudaDeviceProp Native() {
    cudaDeviceProp properties{};
    EXPECT_EQ(cudaGetDeviceProperties(&properties, 0), cudaSuccess);
    return properties;
  }
};

TEST(DeviceAnywhere, TheCountIsWrittenEvenWithoutADriver) {
  int count = -1;
  EXPECT_EQ(hipGetDeviceCount(&count) == hipSuccess, HasGpu());
  EXPECT_EQ(count > 0, HasGpu());
  EXPECT_GE(count, 0);
}

TEST(DeviceAnywhere, RefusesBadBuffers) {
  char text[16];
  int number = 0;
  EXPECT_HIP_ERROR(hipDeviceGetName(text, 0, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDeviceGetName(text, -1, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDeviceGetName(nullptr, 16, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDeviceGetPCIBusId(text, -1, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDeviceComputeCapability(&number, nullptr, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipSetValidDevices(nullptr, 1), hipErrorInvalidValue);
}

TEST_F(Device, VersionsAreThoseOfThePlatform) {
  int version = 0;
  EXPECT_HIP(hipRuntimeGetVersion(&version));
#ifdef __HIP_PLATFORM_AMD__
  EXPECT_EQ(version, HIP_VERSION);
#else
  EXPECT_EQ(version, CUDART_VERSION);
#endif
  EXPECT_HIP(hipDriverGetVersion(&version));
  EXPECT_GE(version / 1000, CUDART_VERSION / 1000);
}

TEST_F(Device, IdentityAgreesWithCuda) {
  const cudaDeviceProp native = Native();
  hipDevice_t device = -1;
  char name[256];
  hipUUID uuid{};
  size_t bytes = 0;
  int major = 0;
  int minor = -1;
  ASSERT_HIP(hipDeviceGet(&device, 0));
  EXPECT_HIP(hipDeviceGetName(name, sizeof name, device));
  EXPECT_STREQ(name, native.name);
  EXPECT_HIP(hipDeviceGetName(name, 4, device));
  EXPECT_EQ(name, std::string(native.name, 3));
  EXPECT_HIP(hipDeviceGetUuid(&uuid, device));
  EXPECT_EQ(std::memcmp(uuid.bytes, native.uuid.bytes, sizeof uuid.bytes), 0);
  EXPECT_HIP(hipDeviceTotalMem(&bytes, device));
  EXPECT_EQ(bytes, native.totalGlobalMem);
  EXPECT_HIP(hipDeviceComputeCapability(&major, &minor, device));
#ifdef __HIP_PLATFORM_AMD__
  EXPECT_EQ(10 * major + minor, 110);  // Of gfx1100, the default target.
#else
  EXPECT_EQ(10 * major + minor, 10 * native.major + native.minor);
#endif
}

TEST_F(Device, IsFoundAgainByItsBusId) {
  char id[32];
  int device = -1;
  ASSERT_HIP(hipDeviceGetPCIBusId(id, sizeof id, 0));
  EXPECT_HIP(hipDeviceGetByPCIBusId(&device, id));
  EXPECT_EQ(device, 0);
}

TEST_F(Device, IsSelected) {
  int device = 0;
  EXPECT_HIP(hipSetValidDevices(&device, 1));
  EXPECT_HIP(hipSetDevice(0));
  device = -1;
  EXPECT_HIP(hipGetDevice(&device));
  EXPECT_EQ(device, 0);
  EXPECT_HIP_ERROR(hipDeviceGet(&device, 999), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipInit(1), hipErrorInvalidValue);
}

TEST_F(Device, FlagsReadBack) {
  unsigned flags = 0;
  ASSERT_HIP(hipSetDeviceFlags(hipDeviceScheduleYield));
  EXPECT_HIP(hipGetDeviceFlags(&flags));
  EXPECT_EQ(flags & hipDeviceScheduleMask, unsigned{hipDeviceScheduleYield});
  EXPECT_HIP_ERROR(hipSetDeviceFlags(hipDeviceLmemResizeToMax << 1), hipErrorInvalidValue);
}

TEST_F(Device, ResetFreesMemory) {
  void* memory = nullptr;
  ASSERT_HIP(hipMalloc(&memory, 64));
  ASSERT_HIP(hipDeviceReset());
  EXPECT_HIP_ERROR(hipFree(memory), hipErrorInvalidValue);
}

TEST_F(Device, GivesTheWidestLinearTexture) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  size_t width = 0;
  EXPECT_HIP(hipDeviceGetTexture1DLinearMaxWidth(&width, &format, 0));
  EXPECT_GE(width, size_t{1} << 27);
}

TEST_F(Device, LimitsAndSettingsReadBack) {
  size_t bytes = 0;
  hipFuncCache_t cache = hipFuncCachePreferNone;
  auto banks = static_cast<hipSharedMemConfig>(-1);
  EXPECT_HIP(hipDeviceSetLimit(hipLimitMallocHeapSize, 16 << 20));
  EXPECT_HIP(hipDeviceGetLimit(&bytes, hipLimitMallocHeapSize));
  EXPECT_EQ(bytes, size_t{16} << 20);
  for (const hipLimit_t limit : {hipLimitRange, hipExtLimitScratchMin, hipExtLimitScratchCurrent})
    EXPECT_HIP_ERROR(hipDeviceGetLimit(&bytes, limit), hipErrorUnsupportedLimit);
  EXPECT_HIP(hipDeviceSetCacheConfig(hipFuncCachePreferL1));
  EXPECT_HIP(hipDeviceGetCacheConfig(&cache));
  EXPECT_EQ(cache, hipFuncCachePreferL1);
  EXPECT_HIP(hipDeviceSetSharedMemConfig(hipSharedMemBankSizeFourByte));
  EXPECT_HIP(hipDeviceGetSharedMemConfig(&banks));
  EXPECT_EQ(banks, hipSharedMemBankSizeFourByte);
  EXPECT_HIP_ERROR(hipDeviceSetSharedMemConfig(static_cast<hipSharedMemConfig>(9)),
                   hipErrorInvalidValue);
}

TEST_F(Device, TheProfilerStartsAndStops) {
  EXPECT_HIP(hipProfilerStart());
  EXPECT_HIP(hipProfilerStop());
}

}  // namespace
}  // namespace hipthru::testing
