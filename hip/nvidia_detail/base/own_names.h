// Declares those of HIP's names that are also macros for names of the CUDA runtime.
//
// A source that builds for both often has `#define cudaMemcpyDefault hipMemcpyDefault`. With our
// macro that makes a cycle, in which each of the two names stays as it was written. So HIP's must
// be declared too. Nothing else uses these declarations, which must come before the macros.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OWN_NAMES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OWN_NAMES_H_

#include <cuda_runtime.h>

// In a namespace, they do not clash with a program's earlier `struct hipArray;`.
#ifdef __cplusplus
#define HIPTHRU_OWN_NAMES_BEGIN_ namespace hipthru_detail_own_names {
#define HIPTHRU_OWN_NAMES_END_ \
  }                            \
  using namespace hipthru_detail_own_names;
#define HIPTHRU_CONSTANT_(name, value) constexpr auto name = value;
#else
#define HIPTHRU_OWN_NAMES_BEGIN_
#define HIPTHRU_OWN_NAMES_END_
#define HIPTHRU_CONSTANT_(name, value) enum { name = value };
#endif

#define HIPTHRU_TYPE_(tag, name) typedef tag cuda##name hip##name;
#define HIPTHRU_PREFIXED_CONSTANT_(name) HIPTHRU_CONSTANT_(hip##name, cuda##name)

// clang-format off
HIPTHRU_OWN_NAMES_BEGIN_

HIPTHRU_TYPE_(enum, AccessProperty) HIPTHRU_TYPE_(enum, ChannelFormatKind)
HIPTHRU_TYPE_(enum, ComputeMode) HIPTHRU_TYPE_(enum, DeviceP2PAttr)
HIPTHRU_TYPE_(enum, DriverEntryPointQueryResult)
HIPTHRU_TYPE_(enum, FlushGPUDirectRDMAWritesOptions) HIPTHRU_TYPE_(enum, FuncAttribute)
HIPTHRU_TYPE_(enum, GPUDirectRDMAWritesOrdering) HIPTHRU_TYPE_(enum, GraphDebugDotFlags)
HIPTHRU_TYPE_(enum, GraphExecUpdateResult) HIPTHRU_TYPE_(enum, GraphInstantiateFlags)
HIPTHRU_TYPE_(enum, GraphInstantiateResult) HIPTHRU_TYPE_(enum, GraphMemAttributeType)
HIPTHRU_TYPE_(enum, GraphicsRegisterFlags) HIPTHRU_TYPE_(enum, LaunchAttributeID)
HIPTHRU_TYPE_(enum, LaunchMemSyncDomain) HIPTHRU_TYPE_(enum, MemAccessFlags)
HIPTHRU_TYPE_(enum, MemAllocationHandleType) HIPTHRU_TYPE_(enum, MemAllocationType)
HIPTHRU_TYPE_(enum, MemLocationType) HIPTHRU_TYPE_(enum, MemPoolAttr)
HIPTHRU_TYPE_(enum, MemcpyKind) HIPTHRU_TYPE_(enum, ResourceType)
HIPTHRU_TYPE_(enum, ResourceViewFormat) HIPTHRU_TYPE_(enum, StreamCaptureMode)
HIPTHRU_TYPE_(enum, StreamCaptureStatus) HIPTHRU_TYPE_(enum, StreamUpdateCaptureDependenciesFlags)
HIPTHRU_TYPE_(enum, SurfaceBoundaryMode) HIPTHRU_TYPE_(enum, SynchronizationPolicy)
HIPTHRU_TYPE_(enum, TextureAddressMode) HIPTHRU_TYPE_(enum, TextureFilterMode)
HIPTHRU_TYPE_(enum, TextureReadMode) HIPTHRU_TYPE_(enum, UserObjectFlags)
HIPTHRU_TYPE_(enum, UserObjectRetainFlags) HIPTHRU_TYPE_(struct, AccessPolicyWindow)
HIPTHRU_TYPE_(struct, Array) HIPTHRU_TYPE_(struct, ArrayMemoryRequirements)
HIPTHRU_TYPE_(struct, ChannelFormatDesc) HIPTHRU_TYPE_(struct, ChildGraphNodeParams)
HIPTHRU_TYPE_(struct, EventRecordNodeParams) HIPTHRU_TYPE_(struct, EventWaitNodeParams)
HIPTHRU_TYPE_(struct, Extent) HIPTHRU_TYPE_(struct, ExternalSemaphoreSignalNodeParams)
HIPTHRU_TYPE_(struct, ExternalSemaphoreWaitNodeParams) HIPTHRU_TYPE_(struct, FuncAttributes)
HIPTHRU_TYPE_(struct, GraphicsResource) HIPTHRU_TYPE_(struct, HostNodeParams)
HIPTHRU_TYPE_(struct, KernelNodeParams) HIPTHRU_TYPE_(struct, MemAccessDesc)
HIPTHRU_TYPE_(struct, MemAllocNodeParams) HIPTHRU_TYPE_(struct, MemFreeNodeParams)
HIPTHRU_TYPE_(struct, MemLocation) HIPTHRU_TYPE_(struct, MemPoolProps)
HIPTHRU_TYPE_(struct, MemPoolPtrExportData) HIPTHRU_TYPE_(struct, Memcpy3DParms)
HIPTHRU_TYPE_(struct, Memcpy3DPeerParms) HIPTHRU_TYPE_(struct, MemcpyNodeParams)
HIPTHRU_TYPE_(struct, MemsetParams) HIPTHRU_TYPE_(struct, MipmappedArray)
HIPTHRU_TYPE_(struct, PitchedPtr) HIPTHRU_TYPE_(struct, Pos) HIPTHRU_TYPE_(struct, ResourceDesc)
HIPTHRU_TYPE_(struct, ResourceViewDesc) HIPTHRU_TYPE_(struct, TextureDesc)
HIPTHRU_TYPE_(union, LaunchAttributeValue) typedef enum cudaDataType_t hipDataType;
typedef enum cudaExternalMemoryHandleType hipExternalMemoryHandleType_enum;
typedef enum cudaExternalSemaphoreHandleType hipExternalSemaphoreHandleType_enum;
typedef enum cudaFuncCache hipFuncCache_t;
typedef enum cudaGraphDependencyType_enum hipGraphDependencyType;
typedef enum libraryPropertyType_t hipLibraryPropertyType;
typedef struct cudaGraphEdgeData_st hipGraphEdgeData;
typedef struct cudaGraphInstantiateParams_st hipGraphInstantiateParams;
typedef struct cudaGraphicsResource _hipGraphicsResource;

#define HIPTHRU_SAME_BUT_FOR_PREFIX_(X) \
  X(GraphDebugDotFlagsVerbose) X(GraphDebugDotFlagsKernelNodeParams) \
  X(GraphDebugDotFlagsMemcpyNodeParams) X(GraphDebugDotFlagsMemsetNodeParams) \
  X(GraphDebugDotFlagsHostNodeParams) X(GraphDebugDotFlagsEventNodeParams) \
  X(GraphDebugDotFlagsExtSemasSignalNodeParams) X(GraphDebugDotFlagsExtSemasWaitNodeParams) \
  X(GraphDebugDotFlagsKernelNodeAttributes) X(GraphDebugDotFlagsHandles) \
  X(GraphInstantiateFlagAutoFreeOnLaunch) X(GraphInstantiateFlagUpload) \
  X(GraphInstantiateFlagDeviceLaunch) X(GraphInstantiateFlagUseNodePriority) \
  X(GraphInstantiateSuccess) X(GraphInstantiateError) X(GraphInstantiateInvalidStructure) \
  X(GraphInstantiateNodeOperationNotSupported) X(GraphInstantiateMultipleDevicesNotSupported) \
  X(GraphExecUpdateSuccess) X(GraphExecUpdateError) X(GraphExecUpdateErrorTopologyChanged) \
  X(GraphExecUpdateErrorNodeTypeChanged) X(GraphExecUpdateErrorFunctionChanged) \
  X(GraphExecUpdateErrorParametersChanged) X(GraphExecUpdateErrorNotSupported) \
  X(GraphExecUpdateErrorUnsupportedFunctionChange) X(GraphMemAttrUsedMemCurrent) \
  X(GraphMemAttrUsedMemHigh) X(GraphMemAttrReservedMemCurrent) X(GraphMemAttrReservedMemHigh) \
  X(GraphDependencyTypeDefault) X(GraphDependencyTypeProgrammatic) X(StreamCaptureModeGlobal) \
  X(StreamCaptureModeThreadLocal) X(StreamCaptureModeRelaxed) X(StreamCaptureStatusNone) \
  X(StreamCaptureStatusActive) X(StreamCaptureStatusInvalidated) X(StreamAddCaptureDependencies) \
  X(StreamSetCaptureDependencies) X(UserObjectNoDestructorSync) X(GraphUserObjectMove) \
  X(ExternalMemoryHandleTypeOpaqueFd) X(ExternalMemoryHandleTypeOpaqueWin32) \
  X(ExternalMemoryHandleTypeOpaqueWin32Kmt) X(ExternalMemoryHandleTypeD3D12Heap) \
  X(ExternalMemoryHandleTypeD3D12Resource) X(ExternalMemoryHandleTypeD3D11Resource) \
  X(ExternalMemoryHandleTypeD3D11ResourceKmt) X(ExternalMemoryHandleTypeNvSciBuf) \
  X(ExternalSemaphoreHandleTypeOpaqueFd) X(ExternalSemaphoreHandleTypeOpaqueWin32) \
  X(ExternalSemaphoreHandleTypeOpaqueWin32Kmt) X(ExternalSemaphoreHandleTypeD3D12Fence) \
  X(ExternalSemaphoreHandleTypeD3D11Fence) X(ExternalSemaphoreHandleTypeNvSciSync) \
  X(ExternalSemaphoreHandleTypeKeyedMutex) X(ExternalSemaphoreHandleTypeKeyedMutexKmt) \
  X(ExternalSemaphoreHandleTypeTimelineSemaphoreFd) \
  X(ExternalSemaphoreHandleTypeTimelineSemaphoreWin32) X(GraphicsRegisterFlagsNone) \
  X(GraphicsRegisterFlagsReadOnly) X(GraphicsRegisterFlagsWriteDiscard) \
  X(GraphicsRegisterFlagsSurfaceLoadStore) X(GraphicsRegisterFlagsTextureGather) \
  X(MemAllocationTypeInvalid) X(MemAllocationTypePinned) X(MemAllocationTypeMax) \
  X(MemHandleTypeNone) X(MemHandleTypePosixFileDescriptor) X(MemHandleTypeWin32) \
  X(MemHandleTypeWin32Kmt) X(MemAccessFlagsProtNone) X(MemAccessFlagsProtRead) \
  X(MemAccessFlagsProtReadWrite) X(MemPoolReuseFollowEventDependencies) \
  X(MemPoolReuseAllowOpportunistic) X(MemPoolReuseAllowInternalDependencies) \
  X(MemPoolAttrReleaseThreshold) X(MemPoolAttrReservedMemCurrent) X(MemPoolAttrReservedMemHigh) \
  X(MemPoolAttrUsedMemCurrent) X(MemPoolAttrUsedMemHigh) X(MemcpyHostToHost) \
  X(MemcpyHostToDevice) X(MemcpyDeviceToHost) X(MemcpyDeviceToDevice) X(MemcpyDefault) \
  X(MemLocationTypeInvalid) X(MemLocationTypeDevice) X(MemLocationTypeHost) \
  X(MemLocationTypeHostNuma) X(MemLocationTypeHostNumaCurrent) X(FuncCachePreferNone) \
  X(FuncCachePreferShared) X(FuncCachePreferL1) X(FuncCachePreferEqual) X(ComputeModeDefault) \
  X(ComputeModeExclusive) X(ComputeModeProhibited) X(ComputeModeExclusiveProcess) \
  X(FlushGPUDirectRDMAWritesOptionHost) X(FlushGPUDirectRDMAWritesOptionMemOps) \
  X(GPUDirectRDMAWritesOrderingNone) X(GPUDirectRDMAWritesOrderingOwner) \
  X(GPUDirectRDMAWritesOrderingAllDevices) X(FuncAttributeMaxDynamicSharedMemorySize) \
  X(FuncAttributePreferredSharedMemoryCarveout) X(FuncAttributeMax) X(DevP2PAttrPerformanceRank) \
  X(DevP2PAttrAccessSupported) X(DevP2PAttrNativeAtomicSupported) X(DriverEntryPointSuccess) \
  X(DriverEntryPointSymbolNotFound) X(DriverEntryPointVersionNotSufficent) \
  X(AccessPropertyNormal) X(AccessPropertyStreaming) X(AccessPropertyPersisting) \
  X(SyncPolicyAuto) X(SyncPolicySpin) X(SyncPolicyYield) X(SyncPolicyBlockingSync) \
  X(LaunchMemSyncDomainDefault) X(LaunchMemSyncDomainRemote) X(LaunchAttributeAccessPolicyWindow) \
  X(LaunchAttributeCooperative) X(LaunchAttributeSynchronizationPolicy) \
  X(LaunchAttributePriority) X(LaunchAttributeMemSyncDomainMap) X(LaunchAttributeMemSyncDomain) \
  X(ChannelFormatKindSigned) X(ChannelFormatKindUnsigned) X(ChannelFormatKindFloat) \
  X(ChannelFormatKindNone) X(ResourceTypeArray) X(ResourceTypeMipmappedArray) \
  X(ResourceTypeLinear) X(ResourceTypePitch2D) X(ResViewFormatNone) X(ResViewFormatUnsignedChar1) \
  X(ResViewFormatUnsignedChar2) X(ResViewFormatUnsignedChar4) X(ResViewFormatSignedChar1) \
  X(ResViewFormatSignedChar2) X(ResViewFormatSignedChar4) X(ResViewFormatUnsignedShort1) \
  X(ResViewFormatUnsignedShort2) X(ResViewFormatUnsignedShort4) X(ResViewFormatSignedShort1) \
  X(ResViewFormatSignedShort2) X(ResViewFormatSignedShort4) X(ResViewFormatUnsignedInt1) \
  X(ResViewFormatUnsignedInt2) X(ResViewFormatUnsignedInt4) X(ResViewFormatSignedInt1) \
  X(ResViewFormatSignedInt2) X(ResViewFormatSignedInt4) X(ResViewFormatHalf1) \
  X(ResViewFormatHalf2) X(ResViewFormatHalf4) X(ResViewFormatFloat1) X(ResViewFormatFloat2) \
  X(ResViewFormatFloat4) X(ResViewFormatUnsignedBlockCompressed1) \
  X(ResViewFormatUnsignedBlockCompressed2) X(ResViewFormatUnsignedBlockCompressed3) \
  X(ResViewFormatUnsignedBlockCompressed4) X(ResViewFormatSignedBlockCompressed4) \
  X(ResViewFormatUnsignedBlockCompressed5) X(ResViewFormatSignedBlockCompressed5) \
  X(ResViewFormatUnsignedBlockCompressed6H) X(ResViewFormatSignedBlockCompressed6H) \
  X(ResViewFormatUnsignedBlockCompressed7) X(AddressModeWrap) X(AddressModeClamp) \
  X(AddressModeMirror) X(AddressModeBorder) X(FilterModePoint) X(FilterModeLinear) \
  X(ReadModeElementType) X(ReadModeNormalizedFloat) X(BoundaryModeZero) X(BoundaryModeTrap) \
  X(BoundaryModeClamp)
HIPTHRU_SAME_BUT_FOR_PREFIX_(HIPTHRU_PREFIXED_CONSTANT_)
#undef HIPTHRU_SAME_BUT_FOR_PREFIX_

HIPTHRU_CONSTANT_(HIP_R_32F, CUDA_R_32F) HIPTHRU_CONSTANT_(HIP_R_64F, CUDA_R_64F)
HIPTHRU_CONSTANT_(HIP_R_16F, CUDA_R_16F) HIPTHRU_CONSTANT_(HIP_R_8I, CUDA_R_8I)
HIPTHRU_CONSTANT_(HIP_C_32F, CUDA_C_32F) HIPTHRU_CONSTANT_(HIP_C_64F, CUDA_C_64F)
HIPTHRU_CONSTANT_(HIP_C_16F, CUDA_C_16F) HIPTHRU_CONSTANT_(HIP_C_8I, CUDA_C_8I)
HIPTHRU_CONSTANT_(HIP_R_8U, CUDA_R_8U) HIPTHRU_CONSTANT_(HIP_C_8U, CUDA_C_8U)
HIPTHRU_CONSTANT_(HIP_R_32I, CUDA_R_32I) HIPTHRU_CONSTANT_(HIP_C_32I, CUDA_C_32I)
HIPTHRU_CONSTANT_(HIP_R_32U, CUDA_R_32U) HIPTHRU_CONSTANT_(HIP_C_32U, CUDA_C_32U)
HIPTHRU_CONSTANT_(HIP_R_16BF, CUDA_R_16BF) HIPTHRU_CONSTANT_(HIP_C_16BF, CUDA_C_16BF)
HIPTHRU_CONSTANT_(HIP_R_4I, CUDA_R_4I) HIPTHRU_CONSTANT_(HIP_C_4I, CUDA_C_4I)
HIPTHRU_CONSTANT_(HIP_R_4U, CUDA_R_4U) HIPTHRU_CONSTANT_(HIP_C_4U, CUDA_C_4U)
HIPTHRU_CONSTANT_(HIP_R_16I, CUDA_R_16I) HIPTHRU_CONSTANT_(HIP_C_16I, CUDA_C_16I)
HIPTHRU_CONSTANT_(HIP_R_16U, CUDA_R_16U) HIPTHRU_CONSTANT_(HIP_C_16U, CUDA_C_16U)
HIPTHRU_CONSTANT_(HIP_R_64I, CUDA_R_64I) HIPTHRU_CONSTANT_(HIP_C_64I, CUDA_C_64I)
HIPTHRU_CONSTANT_(HIP_R_64U, CUDA_R_64U) HIPTHRU_CONSTANT_(HIP_C_64U, CUDA_C_64U)
HIPTHRU_CONSTANT_(HIP_R_8F_E4M3, CUDA_R_8F_E4M3) HIPTHRU_CONSTANT_(HIP_R_8F_E5M2, CUDA_R_8F_E5M2)
HIPTHRU_CONSTANT_(HIP_LIBRARY_MAJOR_VERSION, MAJOR_VERSION)
HIPTHRU_CONSTANT_(HIP_LIBRARY_MINOR_VERSION, MINOR_VERSION)
HIPTHRU_CONSTANT_(HIP_LIBRARY_PATCH_LEVEL, PATCH_LEVEL)
HIPTHRU_CONSTANT_(hipMemcpyDeviceToDeviceNoCU, cudaMemcpyDeviceToDevice)
HIPTHRU_CONSTANT_(hipMemLocationTypeNone, cudaMemLocationTypeInvalid)
HIPTHRU_CONSTANT_(hipDevP2PAttrHipArrayAccessSupported, cudaDevP2PAttrCudaArrayAccessSupported)

HIPTHRU_OWN_NAMES_END_
// clang-format on

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_OWN_NAMES_H_
