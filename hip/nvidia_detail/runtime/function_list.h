// Every function of hip_runtime_api.h, for hipGetProcAddress and for the tests that try them all.
//
// F(name) is a function. O(name, signature) has C++ overloads too, so its type must be given.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_LIST_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_LIST_H_

// clang-format off
#define HIPTHRU_FUNCTIONS_(F, O) \
  F(hipApiName) F(hipArray3DCreate) F(hipArray3DGetDescriptor) F(hipArrayCreate) \
  F(hipArrayDestroy) F(hipArrayGetDescriptor) F(hipArrayGetInfo) \
  O(hipBindTexture, hipError_t(size_t*, const textureReference*, const void*, \
    const hipChannelFormatDesc*, size_t)) \
  O(hipBindTexture2D, hipError_t(size_t*, const textureReference*, const void*, \
    const hipChannelFormatDesc*, size_t, size_t, size_t)) \
  O(hipBindTextureToArray, hipError_t(const textureReference*, hipArray_const_t, \
    const hipChannelFormatDesc*)) \
  O(hipBindTextureToMipmappedArray, hipError_t(const textureReference*, \
    hipMipmappedArray_const_t, const hipChannelFormatDesc*)) \
  F(hipChooseDevice) F(hipChooseDeviceR0000) F(hipChooseDeviceR0600) F(hipConfigureCall) \
  O(hipCreateChannelDesc, hipChannelFormatDesc(int, int, int, int, hipChannelFormatKind)) \
  F(hipCreateChannelDescHalf) F(hipCreateChannelDescHalf1) F(hipCreateChannelDescHalf2) \
  F(hipCreateChannelDescHalf4) F(hipCreateSurfaceObject) F(hipCreateTextureObject) F(hipCtxCreate) \
  F(hipCtxDestroy) F(hipCtxDisablePeerAccess) F(hipCtxEnablePeerAccess) \
  O(hipCtxGetApiVersion, hipError_t(hipCtx_t, unsigned int*)) \
  F(hipCtxGetCacheConfig) F(hipCtxGetCurrent) F(hipCtxGetDevice) F(hipCtxGetFlags) \
  F(hipCtxGetSharedMemConfig) F(hipCtxPopCurrent) F(hipCtxPushCurrent) F(hipCtxSetCacheConfig) \
  F(hipCtxSetCurrent) F(hipCtxSetSharedMemConfig) F(hipCtxSynchronize) F(hipDestroyExternalMemory) \
  F(hipDestroyExternalSemaphore) F(hipDestroySurfaceObject) F(hipDestroyTextureObject) \
  F(hipDeviceCanAccessPeer) F(hipDeviceComputeCapability) F(hipDeviceDisablePeerAccess) \
  F(hipDeviceEnablePeerAccess) F(hipDeviceGet) F(hipDeviceGetAttribute) F(hipDeviceGetByPCIBusId) \
  F(hipDeviceGetCacheConfig) F(hipDeviceGetDefaultMemPool) F(hipDeviceGetGraphMemAttribute) \
  F(hipDeviceGetLimit) F(hipDeviceGetMemPool) F(hipDeviceGetName) F(hipDeviceGetP2PAttribute) \
  F(hipDeviceGetPCIBusId) F(hipDeviceGetSharedMemConfig) F(hipDeviceGetStreamPriorityRange) \
  F(hipDeviceGetTexture1DLinearMaxWidth) F(hipDeviceGetUuid) F(hipDeviceGraphMemTrim) \
  F(hipDevicePrimaryCtxGetState) F(hipDevicePrimaryCtxRelease) F(hipDevicePrimaryCtxReset) \
  F(hipDevicePrimaryCtxRetain) F(hipDevicePrimaryCtxSetFlags) F(hipDeviceReset) \
  F(hipDeviceSetCacheConfig) F(hipDeviceSetGraphMemAttribute) F(hipDeviceSetLimit) \
  F(hipDeviceSetMemPool) F(hipDeviceSetSharedMemConfig) F(hipDeviceSynchronize) \
  F(hipDeviceTotalMem) F(hipDriverGetVersion) F(hipDrvGetErrorName) F(hipDrvGetErrorString) \
  F(hipDrvGraphAddMemFreeNode) F(hipDrvGraphAddMemcpyNode) F(hipDrvGraphAddMemsetNode) \
  F(hipDrvGraphExecMemcpyNodeSetParams) F(hipDrvGraphExecMemsetNodeSetParams) \
  F(hipDrvGraphMemcpyNodeGetParams) F(hipDrvGraphMemcpyNodeSetParams) F(hipDrvLaunchKernelEx) \
  F(hipDrvMemcpy2DUnaligned) F(hipDrvMemcpy3D) F(hipDrvMemcpy3DAsync) \
  F(hipDrvPointerGetAttributes) F(hipEventCreate) F(hipEventCreateWithFlags) F(hipEventDestroy) \
  F(hipEventElapsedTime) F(hipEventQuery) F(hipEventRecord) F(hipEventRecordWithFlags) \
  F(hipEventRecord_spt) F(hipEventSynchronize) F(hipExtGetLastError) \
  F(hipExtGetLinkTypeAndHopCount) \
  O(hipExtHostAlloc, hipError_t(void**, size_t, unsigned int)) \
  F(hipExtLaunchKernel) F(hipExtLaunchMultiKernelMultiDevice) \
  O(hipExtMallocWithFlags, hipError_t(void**, size_t, unsigned int)) \
  F(hipExtModuleLaunchKernel) F(hipExtStreamCreateWithCUMask) F(hipExtStreamGetCUMask) \
  F(hipExternalMemoryGetMappedBuffer) F(hipExternalMemoryGetMappedMipmappedArray) F(hipFree) \
  F(hipFreeArray) F(hipFreeAsync) F(hipFreeHost) F(hipFreeMipmappedArray) F(hipFuncGetAttribute) \
  O(hipFuncGetAttributes, hipError_t(hipFuncAttributes*, const void*)) \
  O(hipFuncSetAttribute, hipError_t(const void*, hipFuncAttribute, int)) \
  O(hipFuncSetCacheConfig, hipError_t(const void*, hipFuncCache_t)) \
  F(hipFuncSetSharedMemConfig) F(hipGetChannelDesc) F(hipGetDevice) F(hipGetDeviceCount) \
  F(hipGetDeviceFlags) F(hipGetDeviceProperties) F(hipGetDevicePropertiesR0000) \
  F(hipGetDevicePropertiesR0600) F(hipGetDriverEntryPoint) \
  F(hipGetDriverEntryPoint_spt) F(hipGetErrorName) F(hipGetErrorString) \
  F(hipGetFuncBySymbol) F(hipGetLastError) F(hipGetMipmappedArrayLevel) F(hipGetProcAddress) \
  F(hipGetStreamDeviceId) \
  O(hipGetSymbolAddress, hipError_t(void**, const void*)) \
  O(hipGetSymbolSize, hipError_t(size_t*, const void*)) \
  F(hipGetTextureAlignmentOffset) F(hipGetTextureObjectResourceDesc) \
  F(hipGetTextureObjectResourceViewDesc) F(hipGetTextureObjectTextureDesc) \
  O(hipGetTextureReference, hipError_t(const textureReference**, const void*)) \
  F(hipGraphAddBatchMemOpNode) F(hipGraphAddChildGraphNode) F(hipGraphAddDependencies) \
  F(hipGraphAddEmptyNode) F(hipGraphAddEventRecordNode) F(hipGraphAddEventWaitNode) \
  F(hipGraphAddExternalSemaphoresSignalNode) F(hipGraphAddExternalSemaphoresWaitNode) \
  F(hipGraphAddHostNode) F(hipGraphAddKernelNode) F(hipGraphAddMemAllocNode) \
  F(hipGraphAddMemFreeNode) F(hipGraphAddMemcpyNode) F(hipGraphAddMemcpyNode1D) \
  O(hipGraphAddMemcpyNodeFromSymbol, hipError_t(hipGraphNode_t*, hipGraph_t, \
    const hipGraphNode_t*, size_t, void*, const void*, size_t, size_t, hipMemcpyKind)) \
  O(hipGraphAddMemcpyNodeToSymbol, hipError_t(hipGraphNode_t*, hipGraph_t, \
    const hipGraphNode_t*, size_t, const void*, const void*, size_t, size_t, hipMemcpyKind)) \
  F(hipGraphAddMemsetNode) F(hipGraphAddNode) F(hipGraphBatchMemOpNodeGetParams) \
  F(hipGraphBatchMemOpNodeSetParams) F(hipGraphChildGraphNodeGetGraph) F(hipGraphClone) \
  F(hipGraphCreate) F(hipGraphDebugDotPrint) F(hipGraphDestroy) F(hipGraphDestroyNode) \
  F(hipGraphEventRecordNodeGetEvent) F(hipGraphEventRecordNodeSetEvent) \
  F(hipGraphEventWaitNodeGetEvent) F(hipGraphEventWaitNodeSetEvent) \
  F(hipGraphExecBatchMemOpNodeSetParams) F(hipGraphExecChildGraphNodeSetParams) \
  F(hipGraphExecDestroy) F(hipGraphExecEventRecordNodeSetEvent) \
  F(hipGraphExecEventWaitNodeSetEvent) F(hipGraphExecExternalSemaphoresSignalNodeSetParams) \
  F(hipGraphExecExternalSemaphoresWaitNodeSetParams) F(hipGraphExecGetFlags) \
  F(hipGraphExecHostNodeSetParams) F(hipGraphExecKernelNodeSetParams) \
  F(hipGraphExecMemcpyNodeSetParams) F(hipGraphExecMemcpyNodeSetParams1D) \
  O(hipGraphExecMemcpyNodeSetParamsFromSymbol, hipError_t(hipGraphExec_t, hipGraphNode_t, void*, \
    const void*, size_t, size_t, hipMemcpyKind)) \
  O(hipGraphExecMemcpyNodeSetParamsToSymbol, hipError_t(hipGraphExec_t, hipGraphNode_t, \
    const void*, const void*, size_t, size_t, hipMemcpyKind)) \
  F(hipGraphExecMemsetNodeSetParams) F(hipGraphExecNodeSetParams) F(hipGraphExecUpdate) \
  F(hipGraphExternalSemaphoresSignalNodeGetParams) \
  F(hipGraphExternalSemaphoresSignalNodeSetParams) F(hipGraphExternalSemaphoresWaitNodeGetParams) \
  F(hipGraphExternalSemaphoresWaitNodeSetParams) F(hipGraphGetEdges) F(hipGraphGetNodes) \
  F(hipGraphGetRootNodes) F(hipGraphHostNodeGetParams) F(hipGraphHostNodeSetParams) \
  F(hipGraphInstantiate) F(hipGraphInstantiateWithFlags) F(hipGraphInstantiateWithParams) \
  F(hipGraphKernelNodeCopyAttributes) F(hipGraphKernelNodeGetAttribute) \
  F(hipGraphKernelNodeGetParams) F(hipGraphKernelNodeSetAttribute) F(hipGraphKernelNodeSetParams) \
  F(hipGraphLaunch) F(hipGraphLaunch_spt) F(hipGraphMemAllocNodeGetParams) \
  F(hipGraphMemFreeNodeGetParams) F(hipGraphMemcpyNodeGetParams) F(hipGraphMemcpyNodeSetParams) \
  F(hipGraphMemcpyNodeSetParams1D) \
  O(hipGraphMemcpyNodeSetParamsFromSymbol, hipError_t(hipGraphNode_t, void*, const void*, \
    size_t, size_t, hipMemcpyKind)) \
  O(hipGraphMemcpyNodeSetParamsToSymbol, hipError_t(hipGraphNode_t, const void*, const void*, \
    size_t, size_t, hipMemcpyKind)) \
  F(hipGraphMemsetNodeGetParams) F(hipGraphMemsetNodeSetParams) F(hipGraphNodeFindInClone) \
  F(hipGraphNodeGetDependencies) F(hipGraphNodeGetDependentNodes) F(hipGraphNodeGetEnabled) \
  F(hipGraphNodeGetType) F(hipGraphNodeSetEnabled) F(hipGraphNodeSetParams) \
  F(hipGraphReleaseUserObject) F(hipGraphRemoveDependencies) F(hipGraphRetainUserObject) \
  F(hipGraphUpload) F(hipGraphicsMapResources) F(hipGraphicsResourceGetMappedPointer) \
  F(hipGraphicsSubResourceGetMappedArray) F(hipGraphicsUnmapResources) \
  F(hipGraphicsUnregisterResource) F(hipHccModuleLaunchKernel) \
  O(hipHostAlloc, hipError_t(void**, size_t, unsigned int)) \
  F(hipHostFree) \
  O(hipHostGetDevicePointer, hipError_t(void**, void*, unsigned int)) \
  F(hipHostGetFlags) \
  O(hipHostMalloc, hipError_t(void**, size_t, unsigned int)) \
  F(hipHostRegister) F(hipHostUnregister) F(hipImportExternalMemory) F(hipImportExternalSemaphore) \
  F(hipInit) F(hipIpcCloseMemHandle) F(hipIpcGetEventHandle) F(hipIpcGetMemHandle) \
  F(hipIpcOpenEventHandle) F(hipIpcOpenMemHandle) F(hipKernelGetLibrary) F(hipKernelGetName) \
  F(hipKernelNameRef) F(hipKernelNameRefByPtr) F(hipLaunchByPtr) \
  O(hipLaunchCooperativeKernel, hipError_t(const void*, dim3, dim3, void**, unsigned int, \
    hipStream_t)) \
  F(hipLaunchCooperativeKernelMultiDevice) F(hipLaunchCooperativeKernel_spt) F(hipLaunchHostFunc) \
  F(hipLaunchHostFunc_spt) \
  O(hipLaunchKernel, hipError_t(const void*, dim3, dim3, void**, size_t, hipStream_t)) \
  F(hipLaunchKernelExC) F(hipLaunchKernel_spt) F(hipLibraryEnumerateKernels) \
  F(hipLibraryGetKernel) F(hipLibraryGetKernelCount) F(hipLibraryLoadData) \
  F(hipLibraryLoadFromFile) F(hipLibraryUnload) F(hipLinkAddData) F(hipLinkAddFile) \
  F(hipLinkComplete) F(hipLinkCreate) F(hipLinkDestroy) \
  O(hipMalloc, hipError_t(void**, size_t)) \
  F(hipMalloc3D) F(hipMalloc3DArray) F(hipMallocArray) \
  O(hipMallocAsync, hipError_t(void**, size_t, hipStream_t)) \
  O(hipMallocFromPoolAsync, hipError_t(void**, size_t, hipMemPool_t, hipStream_t)) \
  O(hipMallocHost, hipError_t(void**, size_t)) \
  O(hipMallocManaged, hipError_t(void**, size_t, unsigned int)) \
  F(hipMallocMipmappedArray) \
  O(hipMallocPitch, hipError_t(void**, size_t*, size_t, size_t)) \
  F(hipMemAddressFree) F(hipMemAddressReserve) F(hipMemAdvise) F(hipMemAdvise_v2) \
  F(hipMemAllocHost) F(hipMemAllocPitch) F(hipMemCreate) F(hipMemExportToShareableHandle) \
  F(hipMemGetAccess) F(hipMemGetAddressRange) F(hipMemGetAllocationGranularity) \
  F(hipMemGetAllocationPropertiesFromHandle) F(hipMemGetHandleForAddressRange) F(hipMemGetInfo) \
  F(hipMemGetMemPool) F(hipMemImportFromShareableHandle) F(hipMemMap) F(hipMemMapArrayAsync) \
  F(hipMemPoolCreate) F(hipMemPoolDestroy) F(hipMemPoolExportPointer) \
  F(hipMemPoolExportToShareableHandle) F(hipMemPoolGetAccess) F(hipMemPoolGetAttribute) \
  F(hipMemPoolImportFromShareableHandle) F(hipMemPoolImportPointer) F(hipMemPoolSetAccess) \
  F(hipMemPoolSetAttribute) F(hipMemPoolTrimTo) F(hipMemPrefetchAsync) F(hipMemPrefetchAsync_v2) \
  F(hipMemPrefetchBatchAsync) F(hipMemPtrGetInfo) F(hipMemRangeGetAttribute) \
  F(hipMemRangeGetAttributes) F(hipMemRelease) F(hipMemRetainAllocationHandle) F(hipMemSetAccess) \
  F(hipMemSetMemPool) F(hipMemUnmap) F(hipMemcpy) F(hipMemcpy2D) F(hipMemcpy2DArrayToArray) \
  F(hipMemcpy2DAsync) F(hipMemcpy2DAsync_spt) F(hipMemcpy2DFromArray) F(hipMemcpy2DFromArrayAsync) \
  F(hipMemcpy2DFromArrayAsync_spt) F(hipMemcpy2DFromArray_spt) F(hipMemcpy2DToArray) \
  F(hipMemcpy2DToArrayAsync) F(hipMemcpy2DToArrayAsync_spt) F(hipMemcpy2DToArray_spt) \
  F(hipMemcpy2D_spt) F(hipMemcpy3D) F(hipMemcpy3DAsync) F(hipMemcpy3DAsync_spt) \
  F(hipMemcpy3DBatchAsync) F(hipMemcpy3DPeer) F(hipMemcpy3DPeerAsync) F(hipMemcpy3D_spt) \
  F(hipMemcpyAsync) F(hipMemcpyAsync_spt) F(hipMemcpyAtoA) F(hipMemcpyAtoD) F(hipMemcpyAtoH) \
  F(hipMemcpyAtoHAsync) F(hipMemcpyBatchAsync) F(hipMemcpyDtoA) F(hipMemcpyDtoD) \
  F(hipMemcpyDtoDAsync) F(hipMemcpyDtoH) F(hipMemcpyDtoHAsync) F(hipMemcpyFromArray) \
  F(hipMemcpyFromArray_spt) \
  O(hipMemcpyFromSymbol, hipError_t(void*, const void*, size_t, size_t, hipMemcpyKind)) \
  O(hipMemcpyFromSymbolAsync, hipError_t(void*, const void*, size_t, size_t, hipMemcpyKind, \
    hipStream_t)) \
  F(hipMemcpyFromSymbolAsync_spt) F(hipMemcpyFromSymbol_spt) F(hipMemcpyHtoA) \
  F(hipMemcpyHtoAAsync) F(hipMemcpyHtoD) F(hipMemcpyHtoDAsync) F(hipMemcpyParam2D) \
  F(hipMemcpyParam2DAsync) F(hipMemcpyPeer) F(hipMemcpyPeerAsync) F(hipMemcpyToArray) \
  O(hipMemcpyToSymbol, hipError_t(const void*, const void*, size_t, size_t, hipMemcpyKind)) \
  O(hipMemcpyToSymbolAsync, hipError_t(const void*, const void*, size_t, size_t, hipMemcpyKind, \
    hipStream_t)) \
  F(hipMemcpyToSymbolAsync_spt) F(hipMemcpyToSymbol_spt) F(hipMemcpyWithStream) F(hipMemcpy_spt) \
  F(hipMemset) F(hipMemset2D) F(hipMemset2DAsync) F(hipMemset2DAsync_spt) F(hipMemset2D_spt) \
  F(hipMemset3D) F(hipMemset3DAsync) F(hipMemset3DAsync_spt) F(hipMemset3D_spt) F(hipMemsetAsync) \
  F(hipMemsetAsync_spt) F(hipMemsetD16) F(hipMemsetD16Async) F(hipMemsetD2D16) \
  F(hipMemsetD2D16Async) F(hipMemsetD2D32) F(hipMemsetD2D32Async) F(hipMemsetD2D8) \
  F(hipMemsetD2D8Async) F(hipMemsetD32) F(hipMemsetD32Async) F(hipMemsetD8) F(hipMemsetD8Async) \
  F(hipMemset_spt) F(hipMipmappedArrayCreate) F(hipMipmappedArrayDestroy) \
  F(hipMipmappedArrayGetLevel) F(hipMipmappedArrayGetMemoryRequirements) F(hipModuleGetFunction) \
  F(hipModuleGetFunctionCount) F(hipModuleGetGlobal) F(hipModuleGetTexRef) \
  F(hipModuleLaunchCooperativeKernel) F(hipModuleLaunchCooperativeKernelMultiDevice) \
  F(hipModuleLaunchKernel) F(hipModuleLoad) F(hipModuleLoadData) F(hipModuleLoadDataEx) \
  F(hipModuleLoadFatBinary) F(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor) \
  F(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) \
  F(hipModuleOccupancyMaxPotentialBlockSize) F(hipModuleOccupancyMaxPotentialBlockSizeWithFlags) \
  F(hipModuleUnload) \
  O(hipOccupancyAvailableDynamicSMemPerBlock, hipError_t(size_t*, const void*, int, int)) \
  O(hipOccupancyMaxActiveBlocksPerMultiprocessor, hipError_t(int*, const void*, int, size_t)) \
  O(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, hipError_t(int*, const void*, int, \
    size_t, unsigned int)) \
  O(hipOccupancyMaxPotentialBlockSize, hipError_t(int*, int*, const void*, size_t, int)) \
  O(hipOccupancyMaxPotentialBlockSizeWithFlags, hipError_t(int*, int*, const void*, size_t, int, \
    unsigned int)) \
  F(hipPeekAtLastError) F(hipPointerGetAttribute) F(hipPointerGetAttributes) \
  F(hipPointerSetAttribute) F(hipProfilerStart) F(hipProfilerStop) F(hipRuntimeGetVersion) \
  F(hipSetDevice) F(hipSetDeviceFlags) F(hipSetValidDevices) F(hipSetupArgument) \
  F(hipSignalExternalSemaphoresAsync) F(hipStreamAddCallback) F(hipStreamAddCallback_spt) \
  F(hipStreamAttachMemAsync) F(hipStreamBatchMemOp) F(hipStreamBeginCapture) \
  F(hipStreamBeginCaptureToGraph) F(hipStreamBeginCapture_spt) F(hipStreamCopyAttributes) \
  F(hipStreamCreate) F(hipStreamCreateWithFlags) F(hipStreamCreateWithPriority) \
  F(hipStreamDestroy) F(hipStreamEndCapture) F(hipStreamEndCapture_spt) F(hipStreamGetAttribute) \
  F(hipStreamGetCaptureInfo) F(hipStreamGetCaptureInfo_spt) F(hipStreamGetCaptureInfo_v2) \
  F(hipStreamGetCaptureInfo_v2_spt) F(hipStreamGetDevice) F(hipStreamGetFlags) \
  F(hipStreamGetFlags_spt) F(hipStreamGetId) F(hipStreamGetPriority) F(hipStreamGetPriority_spt) \
  F(hipStreamIsCapturing) F(hipStreamIsCapturing_spt) F(hipStreamQuery) F(hipStreamQuery_spt) \
  F(hipStreamSetAttribute) F(hipStreamSynchronize) F(hipStreamSynchronize_spt) \
  F(hipStreamUpdateCaptureDependencies) F(hipStreamWaitEvent) F(hipStreamWaitEvent_spt) \
  F(hipStreamWaitValue32) F(hipStreamWaitValue64) F(hipStreamWriteValue32) \
  F(hipStreamWriteValue64) F(hipTexObjectCreate) F(hipTexObjectDestroy) \
  F(hipTexObjectGetResourceDesc) F(hipTexObjectGetResourceViewDesc) F(hipTexObjectGetTextureDesc) \
  F(hipTexRefGetAddress) F(hipTexRefGetAddressMode) F(hipTexRefGetArray) \
  F(hipTexRefGetBorderColor) F(hipTexRefGetFilterMode) F(hipTexRefGetFlags) F(hipTexRefGetFormat) \
  F(hipTexRefGetMaxAnisotropy) F(hipTexRefGetMipMappedArray) F(hipTexRefGetMipmapFilterMode) \
  F(hipTexRefGetMipmapLevelBias) F(hipTexRefGetMipmapLevelClamp) F(hipTexRefSetAddress) \
  F(hipTexRefSetAddress2D) F(hipTexRefSetAddressMode) F(hipTexRefSetArray) \
  F(hipTexRefSetBorderColor) F(hipTexRefSetFilterMode) F(hipTexRefSetFlags) F(hipTexRefSetFormat) \
  F(hipTexRefSetMaxAnisotropy) F(hipTexRefSetMipmapFilterMode) F(hipTexRefSetMipmapLevelBias) \
  F(hipTexRefSetMipmapLevelClamp) F(hipTexRefSetMipmappedArray) \
  F(hipThreadExchangeStreamCaptureMode) \
  O(hipUnbindTexture, hipError_t(const textureReference*)) \
  F(hipUserObjectCreate) F(hipUserObjectRelease) F(hipUserObjectRetain) \
  F(hipWaitExternalSemaphoresAsync)
// clang-format on

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_FUNCTION_LIST_H_
