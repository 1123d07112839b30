#include <hip/hip_deprecated.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <thread>
#include <vector>

#include "tests/support/gpu_test.h"

namespace hipthru::testing {
namespace {

// The sizes on AMD.
static_assert(sizeof(hipDeviceProp_t) == 1472 && sizeof(hipDeviceProp_tR0000) == 792);

// These lists come from the structs, so that a field that the headers forget to copy is noticed:
// those of cudaDeviceProp that HIP has too, and those of the old layout that the new one has too.
// clang-format off
#define CUDA_FIELDS(X) \
  X(name) X(uuid) X(luid) X(luidDeviceNodeMask) X(totalGlobalMem) X(sharedMemPerBlock) \
  X(regsPerBlock) X(warpSize) X(memPitch) X(maxThreadsPerBlock) X(maxThreadsDim) X(maxGridSize) \
  X(totalConstMem) X(major) X(minor) X(textureAlignment) X(texturePitchAlignment) \
  X(multiProcessorCount) X(integrated) X(canMapHostMemory) X(maxTexture1D) X(maxTexture1DMipmap) \
  X(maxTexture2D) X(maxTexture2DMipmap) X(maxTexture2DLinear) X(maxTexture2DGather) \
  X(maxTexture3D) X(maxTexture3DAlt) X(maxTextureCubemap) X(maxTexture1DLayered) \
  X(maxTexture2DLayered) X(maxTextureCubemapLayered) X(maxSurface1D) X(maxSurface2D) \
  X(maxSurface3D) X(maxSurface1DLayered) X(maxSurface2DLayered) X(maxSurfaceCubemap) \
  X(maxSurfaceCubemapLayered) X(surfaceAlignment) X(concurrentKernels) X(ECCEnabled) X(pciBusID) \
  X(pciDeviceID) X(pciDomainID) X(tccDriver) X(asyncEngineCount) X(unifiedAddressing) \
  X(memoryBusWidth) X(l2CacheSize) X(persistingL2CacheMaxSize) X(maxThreadsPerMultiProcessor) \
  X(streamPrioritiesSupported) X(globalL1CacheSupported) X(localL1CacheSupported) \
  X(sharedMemPerMultiprocessor) X(regsPerMultiprocessor) X(managedMemory) X(isMultiGpuBoard) \
  X(multiGpuBoardGroupID) X(hostNativeAtomicSupported) X(pageableMemoryAccess) \
  X(concurrentManagedAccess) X(computePreemptionSupported) X(canUseHostPointerForRegisteredMem) \
  X(cooperativeLaunch) X(sharedMemPerBlockOptin) X(pageableMemoryAccessUsesHostPageTables) \
  X(directManagedMemAccessFromHost) X(maxBlocksPerMultiProcessor) X(accessPolicyMaxWindowSize) \
  X(reservedSharedMemPerBlock) X(hostRegisterSupported) X(hostRegisterReadOnlySupported) \
  X(timelineSemaphoreInteropSupported) X(memoryPoolsSupported) X(gpuDirectRDMASupported) \
  X(gpuDirectRDMAFlushWritesOptions) X(gpuDirectRDMAWritesOrdering) \
  X(memoryPoolSupportedHandleTypes) X(ipcEventSupported) X(clusterLaunch) \
  X(unifiedFunctionPointers)
#define OLD_FIELDS(X) \
  X(name) X(totalGlobalMem) X(sharedMemPerBlock) X(regsPerBlock) X(warpSize) \
  X(maxThreadsPerBlock) X(maxThreadsDim) X(maxGridSize) X(clockRate) X(memoryClockRate) \
  X(memoryBusWidth) X(totalConstMem) X(major) X(minor) X(multiProcessorCount) X(l2CacheSize) \
  X(maxThreadsPerMultiProcessor) X(computeMode) X(clockInstructionRate) X(arch) \
  X(concurrentKernels) X(pciDomainID) X(pciBusID) X(pciDeviceID) \
  X(maxSharedMemoryPerMultiProcessor) X(isMultiGpuBoard) X(canMapHostMemory) X(gcnArchName) \
  X(integrated) X(cooperativeLaunch) X(cooperativeMultiDeviceLaunch) X(maxTexture1DLinear) \
  X(maxTexture1D) X(maxTexture2D) X(maxTexture3D) X(hdpMemFlushCntl) X(hdpRegFlushCntl) \
  X(memPitch) X(textureAlignment) X(texturePitchAlignment) X(kernelExecTimeoutEnabled) \
  X(ECCEnabled) X(tccDriver) X(cooperativeMultiDeviceUnmatchedFunc) \
  X(cooperativeMultiDeviceUnmatchedGridDim) X(cooperativeMultiDeviceUnmatchedBlockDim) \
  X(cooperativeMultiDeviceUnmatchedSharedMem) X(isLargeBar) X(asicRevision) X(managedMemory) \
  X(directManagedMemAccessFromHost) X(concurrentManagedAccess) X(pageableMemoryAccess) \
  X(pageableMemoryAccessUsesHostPageTables)
// clang-format on

using Properties = GpuTest;

int Native(cudaDeviceAttr attribute) {
  int value = -1;
  EXPECT_EQ(cudaDeviceGetAttribute(&value, attribute, 0), cudaSuccess);
  return value;
}

template <typename T>
std::string Bytes(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

TEST_F(Properties, ThreadsThatAskFirstAtOnceAgree) {
  std::vector<hipDeviceProp_t> answers(8);
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (hipDeviceProp_t& answer : answers) {
    threads.emplace_back([&answer] { EXPECT_HIP(hipGetDeviceProperties(&answer, 0)); });
  }
  for (std::thread& thread : threads) thread.join();
  for (const hipDeviceProp_t& answer : answers) EXPECT_EQ(Bytes(answer), Bytes(answers[0]));
}

TEST_F(Properties, AgreeWithCuda) {
  hipDeviceProp_t hip;
  cudaDeviceProp cuda{};
  ASSERT_HIP(hipGetDeviceProperties(&hip, 0));
  ASSERT_EQ(cudaGetDeviceProperties(&cuda, 0), cudaSuccess);
#ifdef __HIP_PLATFORM_AMD__  // These describe gfx1100, the default target.
  cuda.major = 11;
  cuda.minor = 0;
  cuda.sharedMemPerBlock = std::min<size_t>(65536, cuda.sharedMemPerBlockOptin);
#endif
#define EXPECT_SAME_FIELD(field) EXPECT_EQ(Bytes(hip.field), Bytes(cuda.field)) << #field;
  CUDA_FIELDS(EXPECT_SAME_FIELD)
  EXPECT_EQ(hip.clockRate, Native(cudaDevAttrClockRate));
  EXPECT_EQ(hip.memoryClockRate, Native(cudaDevAttrMemoryClockRate));
  EXPECT_EQ(hip.computeMode, Native(cudaDevAttrComputeMode));
  EXPECT_EQ(hip.deviceOverlap, 1);
  EXPECT_GE(hip.maxTexture1DLinear, 1 << 27);
  EXPECT_GE(hip.singleToDoublePrecisionPerfRatio, 2);
}

TEST_F(Properties, HipsOwnFieldsAreFilled) {
  hipDeviceProp_t hip;
  std::memset(&hip, 0x5A, sizeof hip);
  ASSERT_HIP(hipGetDeviceProperties(&hip, 0));
#ifdef __HIP_PLATFORM_AMD__
  EXPECT_STREQ(hip.gcnArchName, "gfx1100");
#else
  EXPECT_EQ(hip.gcnArchName, "sm_" + std::to_string(10 * hip.major + hip.minor));
#endif
  EXPECT_EQ(hip.maxSharedMemoryPerMultiProcessor,
            static_cast<size_t>(Native(cudaDevAttrMaxSharedMemoryPerMultiprocessor)));
  EXPECT_EQ(hip.clockInstructionRate, hip.clockRate);
  EXPECT_TRUE(hip.arch.hasDoubles && hip.arch.hasWarpShuffle && hip.arch.hasGlobalInt64Atomics);
  EXPECT_EQ(hip.hdpMemFlushCntl, nullptr);
  EXPECT_EQ(hip.isLargeBar | hip.cooperativeMultiDeviceLaunch | hip.hipReserved[31], 0);
}

TEST_F(Properties, AreNotWrittenOnFailure) {
  hipDeviceProp_t hip{};
  hip.major = 77;
  EXPECT_HIP_ERROR(hipGetDeviceProperties(&hip, 999), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipGetDeviceProperties(&hip, -1), hipErrorInvalidDevice);
  EXPECT_EQ(hip.major, 77);
}

TEST_F(Properties, ComeInTheOldLayoutAndChooseADevice) {
  hipDeviceProp_t current;
  hipDeviceProp_tR0000 old;
  int device = -1;
  ASSERT_HIP(hipGetDeviceProperties(&current, 0));
  ASSERT_HIP(hipGetDevicePropertiesR0000(&old, 0));
#define EXPECT_SAME_OLD_FIELD(field) EXPECT_EQ(Bytes(old.field), Bytes(current.field)) << #field;
  OLD_FIELDS(EXPECT_SAME_OLD_FIELD)
  EXPECT_EQ(old.multiProcessorCount, Native(cudaDevAttrMultiProcessorCount));
  EXPECT_HIP(hipChooseDevice(&device, &current));
  EXPECT_EQ(device, 0);
  device = -1;
  EXPECT_HIP(hipChooseDeviceR0000(&device, &old));
  EXPECT_EQ(device, 0);
}

}  // namespace
}  // namespace hipthru::testing
