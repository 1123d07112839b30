// hipDeviceAttribute_t, with AMD's numbers, which are unrelated to CUDA's.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_TYPES_H_

#include <hip/nvidia_detail/base/config.h>

// X(name, number, CUDA attribute), for the attributes that are simply forwarded. Where HIP has one
// name for a limit in several dimensions, it is the width.
// clang-format off
#define HIPTHRU_NATIVE_ATTRIBUTES_(X) \
  X(hipDeviceAttributeEccEnabled, 0, cudaDevAttrEccEnabled) \
  X(hipDeviceAttributeAccessPolicyMaxWindowSize, 1, cudaDevAttrMaxAccessPolicyWindowSize) \
  X(hipDeviceAttributeAsyncEngineCount, 2, cudaDevAttrAsyncEngineCount) \
  X(hipDeviceAttributeCanMapHostMemory, 3, cudaDevAttrCanMapHostMemory) \
  X(hipDeviceAttributeCanUseHostPointerForRegisteredMem, 4, \
    cudaDevAttrCanUseHostPointerForRegisteredMem) \
  X(hipDeviceAttributeComputeMode, 6, cudaDevAttrComputeMode) \
  X(hipDeviceAttributeComputePreemptionSupported, 7, cudaDevAttrComputePreemptionSupported) \
  X(hipDeviceAttributeConcurrentKernels, 8, cudaDevAttrConcurrentKernels) \
  X(hipDeviceAttributeConcurrentManagedAccess, 9, cudaDevAttrConcurrentManagedAccess) \
  X(hipDeviceAttributeCooperativeLaunch, 10, cudaDevAttrCooperativeLaunch) \
  X(hipDeviceAttributeDeviceOverlap, 12, cudaDevAttrGpuOverlap) \
  X(hipDeviceAttributeDirectManagedMemAccessFromHost, 13, \
    cudaDevAttrDirectManagedMemAccessFromHost) \
  X(hipDeviceAttributeGlobalL1CacheSupported, 14, cudaDevAttrGlobalL1CacheSupported) \
  X(hipDeviceAttributeHostNativeAtomicSupported, 15, cudaDevAttrHostNativeAtomicSupported) \
  X(hipDeviceAttributeIntegrated, 16, cudaDevAttrIntegrated) \
  X(hipDeviceAttributeIsMultiGpuBoard, 17, cudaDevAttrIsMultiGpuBoard) \
  X(hipDeviceAttributeKernelExecTimeout, 18, cudaDevAttrKernelExecTimeout) \
  X(hipDeviceAttributeL2CacheSize, 19, cudaDevAttrL2CacheSize) \
  X(hipDeviceAttributeLocalL1CacheSupported, 20, cudaDevAttrLocalL1CacheSupported) \
  X(hipDeviceAttributeComputeCapabilityMajor, 23, cudaDevAttrComputeCapabilityMajor) \
  X(hipDeviceAttributeManagedMemory, 24, cudaDevAttrManagedMemory) \
  X(hipDeviceAttributeMaxBlocksPerMultiProcessor, 25, cudaDevAttrMaxBlocksPerMultiprocessor) \
  X(hipDeviceAttributeMaxBlockDimX, 26, cudaDevAttrMaxBlockDimX) \
  X(hipDeviceAttributeMaxBlockDimY, 27, cudaDevAttrMaxBlockDimY) \
  X(hipDeviceAttributeMaxBlockDimZ, 28, cudaDevAttrMaxBlockDimZ) \
  X(hipDeviceAttributeMaxGridDimX, 29, cudaDevAttrMaxGridDimX) \
  X(hipDeviceAttributeMaxGridDimY, 30, cudaDevAttrMaxGridDimY) \
  X(hipDeviceAttributeMaxGridDimZ, 31, cudaDevAttrMaxGridDimZ) \
  X(hipDeviceAttributeMaxSurface1D, 32, cudaDevAttrMaxSurface1DWidth) \
  X(hipDeviceAttributeMaxSurface1DLayered, 33, cudaDevAttrMaxSurface1DLayeredWidth) \
  X(hipDeviceAttributeMaxSurface2D, 34, cudaDevAttrMaxSurface2DWidth) \
  X(hipDeviceAttributeMaxSurface2DLayered, 35, cudaDevAttrMaxSurface2DLayeredWidth) \
  X(hipDeviceAttributeMaxSurface3D, 36, cudaDevAttrMaxSurface3DWidth) \
  X(hipDeviceAttributeMaxSurfaceCubemap, 37, cudaDevAttrMaxSurfaceCubemapWidth) \
  X(hipDeviceAttributeMaxSurfaceCubemapLayered, 38, cudaDevAttrMaxSurfaceCubemapLayeredWidth) \
  X(hipDeviceAttributeMaxTexture1DWidth, 39, cudaDevAttrMaxTexture1DWidth) \
  X(hipDeviceAttributeMaxTexture1DLayered, 40, cudaDevAttrMaxTexture1DLayeredWidth) \
  X(hipDeviceAttributeMaxTexture1DLinear, 41, cudaDevAttrMaxTexture1DLinearWidth) \
  X(hipDeviceAttributeMaxTexture1DMipmap, 42, cudaDevAttrMaxTexture1DMipmappedWidth) \
  X(hipDeviceAttributeMaxTexture2DWidth, 43, cudaDevAttrMaxTexture2DWidth) \
  X(hipDeviceAttributeMaxTexture2DHeight, 44, cudaDevAttrMaxTexture2DHeight) \
  X(hipDeviceAttributeMaxTexture2DGather, 45, cudaDevAttrMaxTexture2DGatherWidth) \
  X(hipDeviceAttributeMaxTexture2DLayered, 46, cudaDevAttrMaxTexture2DLayeredWidth) \
  X(hipDeviceAttributeMaxTexture2DLinear, 47, cudaDevAttrMaxTexture2DLinearWidth) \
  X(hipDeviceAttributeMaxTexture2DMipmap, 48, cudaDevAttrMaxTexture2DMipmappedWidth) \
  X(hipDeviceAttributeMaxTexture3DWidth, 49, cudaDevAttrMaxTexture3DWidth) \
  X(hipDeviceAttributeMaxTexture3DHeight, 50, cudaDevAttrMaxTexture3DHeight) \
  X(hipDeviceAttributeMaxTexture3DDepth, 51, cudaDevAttrMaxTexture3DDepth) \
  X(hipDeviceAttributeMaxTexture3DAlt, 52, cudaDevAttrMaxTexture3DWidthAlt) \
  X(hipDeviceAttributeMaxTextureCubemap, 53, cudaDevAttrMaxTextureCubemapWidth) \
  X(hipDeviceAttributeMaxTextureCubemapLayered, 54, cudaDevAttrMaxTextureCubemapLayeredWidth) \
  X(hipDeviceAttributeMaxThreadsDim, 55, cudaDevAttrMaxBlockDimX) \
  X(hipDeviceAttributeMaxThreadsPerBlock, 56, cudaDevAttrMaxThreadsPerBlock) \
  X(hipDeviceAttributeMaxThreadsPerMultiProcessor, 57, cudaDevAttrMaxThreadsPerMultiProcessor) \
  X(hipDeviceAttributeMaxPitch, 58, cudaDevAttrMaxPitch) \
  X(hipDeviceAttributeMemoryBusWidth, 59, cudaDevAttrGlobalMemoryBusWidth) \
  X(hipDeviceAttributeComputeCapabilityMinor, 61, cudaDevAttrComputeCapabilityMinor) \
  X(hipDeviceAttributeMultiGpuBoardGroupID, 62, cudaDevAttrMultiGpuBoardGroupID) \
  X(hipDeviceAttributeMultiprocessorCount, 63, cudaDevAttrMultiProcessorCount) \
  X(hipDeviceAttributePageableMemoryAccess, 65, cudaDevAttrPageableMemoryAccess) \
  X(hipDeviceAttributePageableMemoryAccessUsesHostPageTables, 66, \
    cudaDevAttrPageableMemoryAccessUsesHostPageTables) \
  X(hipDeviceAttributePciBusId, 67, cudaDevAttrPciBusId) \
  X(hipDeviceAttributePciDeviceId, 68, cudaDevAttrPciDeviceId) \
  X(hipDeviceAttributePciDomainID, 69, cudaDevAttrPciDomainId) \
  X(hipDeviceAttributePersistingL2CacheMaxSize, 70, cudaDevAttrMaxPersistingL2CacheSize) \
  X(hipDeviceAttributeMaxRegistersPerBlock, 71, cudaDevAttrMaxRegistersPerBlock) \
  X(hipDeviceAttributeMaxRegistersPerMultiprocessor, 72, cudaDevAttrMaxRegistersPerMultiprocessor) \
  X(hipDeviceAttributeReservedSharedMemPerBlock, 73, cudaDevAttrReservedSharedMemoryPerBlock) \
  X(hipDeviceAttributeMaxSharedMemoryPerBlock, 74, cudaDevAttrMaxSharedMemoryPerBlock) \
  X(hipDeviceAttributeSharedMemPerBlockOptin, 75, cudaDevAttrMaxSharedMemoryPerBlockOptin) \
  X(hipDeviceAttributeSharedMemPerMultiprocessor, 76, cudaDevAttrMaxSharedMemoryPerMultiprocessor) \
  X(hipDeviceAttributeStreamPrioritiesSupported, 78, cudaDevAttrStreamPrioritiesSupported) \
  X(hipDeviceAttributeSurfaceAlignment, 79, cudaDevAttrSurfaceAlignment) \
  X(hipDeviceAttributeTccDriver, 80, cudaDevAttrTccDriver) \
  X(hipDeviceAttributeTextureAlignment, 81, cudaDevAttrTextureAlignment) \
  X(hipDeviceAttributeTexturePitchAlignment, 82, cudaDevAttrTexturePitchAlignment) \
  X(hipDeviceAttributeTotalConstantMemory, 83, cudaDevAttrTotalConstantMemory) \
  X(hipDeviceAttributeUnifiedAddressing, 85, cudaDevAttrUnifiedAddressing) \
  X(hipDeviceAttributeWarpSize, 87, cudaDevAttrWarpSize) \
  X(hipDeviceAttributeMemoryPoolsSupported, 88, cudaDevAttrMemoryPoolsSupported) \
  X(hipDeviceAttributeHostRegisterSupported, 90, cudaDevAttrHostRegisterSupported) \
  X(hipDeviceAttributeMemoryPoolSupportedHandleTypes, 91, \
    cudaDevAttrMemoryPoolSupportedHandleTypes) \
  X(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, 10002, \
    cudaDevAttrMaxSharedMemoryPerMultiprocessor) \
  X(hipDeviceAttributePhysicalMultiProcessorCount, 10015, cudaDevAttrMultiProcessorCount)
// clang-format on

#define HIPTHRU_ATTRIBUTE_ENUMERATOR_(name, number, cuda) name = (number),
typedef enum hipDeviceAttribute_t HIPTHRU_ANY_INT_ {
  hipDeviceAttributeCudaCompatibleBegin = 0,
  hipDeviceAttributeClockRate = 5,
  hipDeviceAttributeCooperativeMultiDeviceLaunch = 11,
  hipDeviceAttributeLuid = 21,
  hipDeviceAttributeLuidDeviceNodeMask = 22,
  hipDeviceAttributeMemoryClockRate = 60,
  hipDeviceAttributeUnused1 = 64,
  hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 77,
  hipDeviceAttributeTotalGlobalMem = 84,
  hipDeviceAttributeUnused2 = 86,
  hipDeviceAttributeVirtualMemoryManagementSupported = 89,
  hipDeviceAttributeCudaCompatibleEnd = 9999,
  hipDeviceAttributeAmdSpecificBegin = 10000,
  hipDeviceAttributeClockInstructionRate = 10000,
  hipDeviceAttributeUnused3 = 10001,
  hipDeviceAttributeUnused4 = 10003,
  hipDeviceAttributeUnused5 = 10004,
  hipDeviceAttributeHdpMemFlushCntl = 10005,
  hipDeviceAttributeHdpRegFlushCntl = 10006,
  hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc = 10007,
  hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim = 10008,
  hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim = 10009,
  hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem = 10010,
  hipDeviceAttributeIsLargeBar = 10011,
  hipDeviceAttributeAsicRevision = 10012,
  hipDeviceAttributeCanUseStreamWaitValue = 10013,
  hipDeviceAttributeImageSupport = 10014,
  hipDeviceAttributeFineGrainSupport = 10016,
  hipDeviceAttributeWallClockRate = 10017,
  hipDeviceAttributeNumberOfXccs = 10018,
  hipDeviceAttributeMaxAvailableVgprsPerThread = 10019,
  hipDeviceAttributePciChipId = 10020,
  hipDeviceAttributeAmdSpecificEnd = 19999,
  hipDeviceAttributeVendorSpecificBegin = 20000,

  HIPTHRU_NATIVE_ATTRIBUTES_(HIPTHRU_ATTRIBUTE_ENUMERATOR_)

  // The spelling since HIP 7.
  hipDeviceAttributePciDomainId = hipDeviceAttributePciDomainID
} hipDeviceAttribute_t;
#undef HIPTHRU_ATTRIBUTE_ENUMERATOR_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_ATTRIBUTE_TYPES_H_
