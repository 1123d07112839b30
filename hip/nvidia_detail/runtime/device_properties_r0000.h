// The device properties in their layout from before HIP 6.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_R0000_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_R0000_H_

#include <hip/nvidia_detail/runtime/device_choice.h>

typedef struct hipDeviceProp_tR0000 {
  char name[256];
  size_t totalGlobalMem;
  size_t sharedMemPerBlock;
  int regsPerBlock;
  int warpSize;
  int maxThreadsPerBlock;
  int maxThreadsDim[3];
  int maxGridSize[3];
  int clockRate;
  int memoryClockRate;
  int memoryBusWidth;
  size_t totalConstMem;
  int major;
  int minor;
  int multiProcessorCount;
  int l2CacheSize;
  int maxThreadsPerMultiProcessor;
  int computeMode;
  int clockInstructionRate;
  hipDeviceArch_t arch;
  int concurrentKernels;
  int pciDomainID;
  int pciBusID;
  int pciDeviceID;
  size_t maxSharedMemoryPerMultiProcessor;
  int isMultiGpuBoard;
  int canMapHostMemory;
  int gcnArch;
  char gcnArchName[256];
  int integrated;
  int cooperativeLaunch;
  int cooperativeMultiDeviceLaunch;
  int maxTexture1DLinear;
  int maxTexture1D;
  int maxTexture2D[2];
  int maxTexture3D[3];
  unsigned int* hdpMemFlushCntl;
  unsigned int* hdpRegFlushCntl;
  size_t memPitch;
  size_t textureAlignment;
  size_t texturePitchAlignment;
  int kernelExecTimeoutEnabled;
  int ECCEnabled;
  int tccDriver;
  int cooperativeMultiDeviceUnmatchedFunc;
  int cooperativeMultiDeviceUnmatchedGridDim;
  int cooperativeMultiDeviceUnmatchedBlockDim;
  int cooperativeMultiDeviceUnmatchedSharedMem;
  int isLargeBar;
  int asicRevision;
  int managedMemory;
  int directManagedMemAccessFromHost;
  int concurrentManagedAccess;
  int pageableMemoryAccess;
  int pageableMemoryAccessUsesHostPageTables;
} hipDeviceProp_tR0000;

// Every field but gcnArch, which numbers AMD's chips and is 0 here.
// clang-format off
#define HIPTHRU_R0000_PROPERTIES_(X) \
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

static inline void hipthru_detail_copy_r0000_properties(const hipDeviceProp_t* ours,
                                                        const hipDeviceProp_tR0000* other,
                                                        hipthru_detail_field_copy* copy) {
  HIPTHRU_COPY_PROPERTIES_(HIPTHRU_R0000_PROPERTIES_)
}

static inline hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000* properties, int device) {
  HIPTHRU_REQUIRE_(properties, hipErrorInvalidValue);
  const hipDeviceProp_t* current = NULL;
  HIPTHRU_TRY_(hipthru_detail_properties(&current, device));
  memset(properties, 0, sizeof *properties);
  hipthru_detail_copy_r0000_properties(current, properties, hipthru_detail_to_other);
  return hipSuccess;
}

static inline hipError_t hipChooseDeviceR0000(int* device, const hipDeviceProp_tR0000* wanted) {
  HIPTHRU_REQUIRE_(wanted, hipErrorInvalidValue);
  hipDeviceProp_t current;
  memset(&current, 0, sizeof current);
  hipthru_detail_copy_r0000_properties(&current, wanted, hipthru_detail_to_ours);
  return hipChooseDevice(device, &current);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_R0000_H_
