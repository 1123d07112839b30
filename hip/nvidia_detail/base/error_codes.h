// HIP's error codes: the one table behind the enum, the names, the strings and the conversions.
//
// A hipError_t holds CUDA's number for the same error, so a CUDA result becomes a HIP result by a
// cast, and a code that HIP has no name for passes through whole.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ERROR_CODES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ERROR_CODES_H_

#include <hip/nvidia_detail/base/config.h>

// X(name, number, runtime code, driver code, string). Where one of CUDA's two APIs lacks the error,
// its column holds the nearest code that it has.
// clang-format off
#define HIPTHRU_ERRORS_(X) \
  X(hipSuccess, 0, cudaSuccess, CUDA_SUCCESS, "no error") \
  X(hipErrorInvalidValue, 1, cudaErrorInvalidValue, CUDA_ERROR_INVALID_VALUE, "invalid argument") \
  X(hipErrorOutOfMemory, 2, cudaErrorMemoryAllocation, CUDA_ERROR_OUT_OF_MEMORY, "out of memory") \
  X(hipErrorNotInitialized, 3, cudaErrorInitializationError, CUDA_ERROR_NOT_INITIALIZED, \
    "initialization error") \
  X(hipErrorDeinitialized, 4, cudaErrorCudartUnloading, CUDA_ERROR_DEINITIALIZED, \
    "driver shutting down") \
  X(hipErrorProfilerDisabled, 5, cudaErrorProfilerDisabled, CUDA_ERROR_PROFILER_DISABLED, \
    "profiler disabled while using external profiling tool") \
  X(hipErrorProfilerNotInitialized, 6, cudaErrorProfilerNotInitialized, \
    CUDA_ERROR_PROFILER_NOT_INITIALIZED, \
    "profiler is not initialized") \
  X(hipErrorProfilerAlreadyStarted, 7, cudaErrorProfilerAlreadyStarted, \
    CUDA_ERROR_PROFILER_ALREADY_STARTED, \
    "profiler already started") \
  X(hipErrorProfilerAlreadyStopped, 8, cudaErrorProfilerAlreadyStopped, \
    CUDA_ERROR_PROFILER_ALREADY_STOPPED, \
    "profiler already stopped") \
  X(hipErrorInvalidConfiguration, 9, cudaErrorInvalidConfiguration, CUDA_ERROR_INVALID_VALUE, \
    "invalid configuration argument") \
  X(hipErrorInvalidPitchValue, 12, cudaErrorInvalidPitchValue, CUDA_ERROR_INVALID_VALUE, \
    "invalid pitch argument") \
  X(hipErrorInvalidSymbol, 13, cudaErrorInvalidSymbol, CUDA_ERROR_NOT_FOUND, \
    "invalid device symbol") \
  X(hipErrorInvalidDevicePointer, 17, cudaErrorInvalidDevicePointer, CUDA_ERROR_INVALID_VALUE, \
    "invalid device pointer") \
  X(hipErrorInvalidTexture, 18, cudaErrorInvalidTexture, CUDA_ERROR_INVALID_HANDLE, \
    "invalid texture") \
  X(hipErrorInvalidChannelDescriptor, 20, cudaErrorInvalidChannelDescriptor, \
    CUDA_ERROR_INVALID_VALUE, \
    "invalid channel descriptor") \
  X(hipErrorInvalidMemcpyDirection, 21, cudaErrorInvalidMemcpyDirection, CUDA_ERROR_INVALID_VALUE, \
    "invalid copy direction for memcpy") \
  X(hipErrorInsufficientDriver, 35, cudaErrorInsufficientDriver, \
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, \
    "driver version is insufficient for runtime version") \
  X(hipErrorMissingConfiguration, 52, cudaErrorMissingConfiguration, CUDA_ERROR_INVALID_VALUE, \
    "__global__ function call is not configured") \
  X(hipErrorPriorLaunchFailure, 53, cudaErrorPriorLaunchFailure, CUDA_ERROR_LAUNCH_FAILED, \
    "unspecified launch failure in prior launch") \
  X(hipErrorInvalidDeviceFunction, 98, cudaErrorInvalidDeviceFunction, CUDA_ERROR_INVALID_HANDLE, \
    "invalid device function") \
  X(hipErrorNoDevice, 100, cudaErrorNoDevice, CUDA_ERROR_NO_DEVICE, \
    "no CUDA-capable device is detected") \
  X(hipErrorInvalidDevice, 101, cudaErrorInvalidDevice, CUDA_ERROR_INVALID_DEVICE, \
    "invalid device ordinal") \
  X(hipErrorInvalidImage, 200, cudaErrorInvalidKernelImage, CUDA_ERROR_INVALID_IMAGE, \
    "device kernel image is invalid") \
  X(hipErrorInvalidContext, 201, cudaErrorDeviceUninitialized, CUDA_ERROR_INVALID_CONTEXT, \
    "invalid device context") \
  X(hipErrorContextAlreadyCurrent, 202, cudaErrorUnknown, CUDA_ERROR_CONTEXT_ALREADY_CURRENT, \
    "context is already current context") \
  X(hipErrorMapFailed, 205, cudaErrorMapBufferObjectFailed, CUDA_ERROR_MAP_FAILED, \
    "mapping of buffer object failed") \
  X(hipErrorUnmapFailed, 206, cudaErrorUnmapBufferObjectFailed, CUDA_ERROR_UNMAP_FAILED, \
    "unmapping of buffer object failed") \
  X(hipErrorArrayIsMapped, 207, cudaErrorArrayIsMapped, CUDA_ERROR_ARRAY_IS_MAPPED, \
    "array is mapped") \
  X(hipErrorAlreadyMapped, 208, cudaErrorAlreadyMapped, CUDA_ERROR_ALREADY_MAPPED, \
    "resource already mapped") \
  X(hipErrorNoBinaryForGpu, 209, cudaErrorNoKernelImageForDevice, CUDA_ERROR_NO_BINARY_FOR_GPU, \
    "no kernel image is available for execution on the device") \
  X(hipErrorAlreadyAcquired, 210, cudaErrorAlreadyAcquired, CUDA_ERROR_ALREADY_ACQUIRED, \
    "resource already acquired") \
  X(hipErrorNotMapped, 211, cudaErrorNotMapped, CUDA_ERROR_NOT_MAPPED, "resource not mapped") \
  X(hipErrorNotMappedAsArray, 212, cudaErrorNotMappedAsArray, CUDA_ERROR_NOT_MAPPED_AS_ARRAY, \
    "resource not mapped as array") \
  X(hipErrorNotMappedAsPointer, 213, cudaErrorNotMappedAsPointer, \
    CUDA_ERROR_NOT_MAPPED_AS_POINTER, \
    "resource not mapped as pointer") \
  X(hipErrorECCNotCorrectable, 214, cudaErrorECCUncorrectable, CUDA_ERROR_ECC_UNCORRECTABLE, \
    "uncorrectable ECC error encountered") \
  X(hipErrorUnsupportedLimit, 215, cudaErrorUnsupportedLimit, CUDA_ERROR_UNSUPPORTED_LIMIT, \
    "limit is not supported on this architecture") \
  X(hipErrorContextAlreadyInUse, 216, cudaErrorDeviceAlreadyInUse, \
    CUDA_ERROR_CONTEXT_ALREADY_IN_USE, \
    "exclusive-thread device already in use by a different thread") \
  X(hipErrorPeerAccessUnsupported, 217, cudaErrorPeerAccessUnsupported, \
    CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, \
    "peer access is not supported between these two devices") \
  X(hipErrorInvalidKernelFile, 218, cudaErrorInvalidPtx, CUDA_ERROR_INVALID_PTX, \
    "invalid kernel file") \
  X(hipErrorInvalidGraphicsContext, 219, cudaErrorInvalidGraphicsContext, \
    CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, \
    "invalid OpenGL or DirectX context") \
  X(hipErrorInvalidSource, 300, cudaErrorInvalidSource, CUDA_ERROR_INVALID_SOURCE, \
    "device kernel image is invalid") \
  X(hipErrorFileNotFound, 301, cudaErrorFileNotFound, CUDA_ERROR_FILE_NOT_FOUND, "file not found") \
  X(hipErrorSharedObjectSymbolNotFound, 302, cudaErrorSharedObjectSymbolNotFound, \
    CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, \
    "shared object symbol not found") \
  X(hipErrorSharedObjectInitFailed, 303, cudaErrorSharedObjectInitFailed, \
    CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, \
    "shared object initialization failed") \
  X(hipErrorOperatingSystem, 304, cudaErrorOperatingSystem, CUDA_ERROR_OPERATING_SYSTEM, \
    "OS call failed or operation not supported on this OS") \
  X(hipErrorInvalidHandle, 400, cudaErrorInvalidResourceHandle, CUDA_ERROR_INVALID_HANDLE, \
    "invalid resource handle") \
  X(hipErrorIllegalState, 401, cudaErrorIllegalState, CUDA_ERROR_ILLEGAL_STATE, \
    "the operation cannot be performed in the present state") \
  X(hipErrorNotFound, 500, cudaErrorSymbolNotFound, CUDA_ERROR_NOT_FOUND, \
    "named symbol not found") \
  X(hipErrorNotReady, 600, cudaErrorNotReady, CUDA_ERROR_NOT_READY, "device not ready") \
  X(hipErrorIllegalAddress, 700, cudaErrorIllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS, \
    "an illegal memory access was encountered") \
  X(hipErrorLaunchOutOfResources, 701, cudaErrorLaunchOutOfResources, \
    CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, \
    "too many resources requested for launch") \
  X(hipErrorLaunchTimeOut, 702, cudaErrorLaunchTimeout, CUDA_ERROR_LAUNCH_TIMEOUT, \
    "the launch timed out and was terminated") \
  X(hipErrorPeerAccessAlreadyEnabled, 704, cudaErrorPeerAccessAlreadyEnabled, \
    CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, \
    "peer access is already enabled") \
  X(hipErrorPeerAccessNotEnabled, 705, cudaErrorPeerAccessNotEnabled, \
    CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, \
    "peer access has not been enabled") \
  X(hipErrorSetOnActiveProcess, 708, cudaErrorSetOnActiveProcess, \
    CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, \
    "cannot set while device is active in this process") \
  X(hipErrorContextIsDestroyed, 709, cudaErrorContextIsDestroyed, CUDA_ERROR_CONTEXT_IS_DESTROYED, \
    "context is destroyed") \
  X(hipErrorAssert, 710, cudaErrorAssert, CUDA_ERROR_ASSERT, "device-side assert triggered") \
  X(hipErrorHostMemoryAlreadyRegistered, 712, cudaErrorHostMemoryAlreadyRegistered, \
    CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, \
    "part or all of the requested memory range is already mapped") \
  X(hipErrorHostMemoryNotRegistered, 713, cudaErrorHostMemoryNotRegistered, \
    CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, \
    "pointer does not correspond to a registered memory region") \
  X(hipErrorLaunchFailure, 719, cudaErrorLaunchFailure, CUDA_ERROR_LAUNCH_FAILED, \
    "unspecified launch failure") \
  X(hipErrorCooperativeLaunchTooLarge, 720, cudaErrorCooperativeLaunchTooLarge, \
    CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, \
    "too many blocks in cooperative launch") \
  X(hipErrorNotSupported, 801, cudaErrorNotSupported, CUDA_ERROR_NOT_SUPPORTED, \
    "operation not supported") \
  X(hipErrorStreamCaptureUnsupported, 900, cudaErrorStreamCaptureUnsupported, \
    CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, \
    "operation not permitted when stream is capturing") \
  X(hipErrorStreamCaptureInvalidated, 901, cudaErrorStreamCaptureInvalidated, \
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, \
    "operation failed due to a previous error during capture") \
  X(hipErrorStreamCaptureMerge, 902, cudaErrorStreamCaptureMerge, CUDA_ERROR_STREAM_CAPTURE_MERGE, \
    "operation would result in a merge of separate capture sequences") \
  X(hipErrorStreamCaptureUnmatched, 903, cudaErrorStreamCaptureUnmatched, \
    CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, \
    "capture was not ended in the same stream as it began") \
  X(hipErrorStreamCaptureUnjoined, 904, cudaErrorStreamCaptureUnjoined, \
    CUDA_ERROR_STREAM_CAPTURE_UNJOINED, \
    "capturing stream has unjoined work") \
  X(hipErrorStreamCaptureIsolation, 905, cudaErrorStreamCaptureIsolation, \
    CUDA_ERROR_STREAM_CAPTURE_ISOLATION, \
    "dependency created on uncaptured work in another stream") \
  X(hipErrorStreamCaptureImplicit, 906, cudaErrorStreamCaptureImplicit, \
    CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, \
    "operation would make the legacy stream depend on a capturing blocking stream") \
  X(hipErrorCapturedEvent, 907, cudaErrorCapturedEvent, CUDA_ERROR_CAPTURED_EVENT, \
    "operation not permitted on an event last recorded in a capturing stream") \
  X(hipErrorStreamCaptureWrongThread, 908, cudaErrorStreamCaptureWrongThread, \
    CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, \
    "attempt to terminate a thread-local capture sequence from another thread") \
  X(hipErrorGraphExecUpdateFailure, 910, cudaErrorGraphExecUpdateFailure, \
    CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, \
    "the graph update was not performed because it included changes which violated " \
    "constraints specific to instantiated graph update") \
  X(hipErrorUnknown, 999, cudaErrorUnknown, CUDA_ERROR_UNKNOWN, "unknown error") \
  X(hipErrorRuntimeMemory, 1052, cudaErrorUnknown, CUDA_ERROR_UNKNOWN, \
    "runtime memory call returned error") \
  X(hipErrorRuntimeOther, 1053, cudaErrorUnknown, CUDA_ERROR_UNKNOWN, \
    "runtime call other than memory returned error")
// clang-format on

#define HIPTHRU_ERROR_ENUMERATOR_(name, number, runtime, driver, text) name = (number),
typedef enum hipError_t HIPTHRU_ANY_INT_ {
  // Marks the end of HIP's codes; no call returns it.
  hipErrorTbd = 1054,

  HIPTHRU_ERRORS_(HIPTHRU_ERROR_ENUMERATOR_)

  // Older spellings.
  hipErrorMemoryAllocation = hipErrorOutOfMemory,
  hipErrorInitializationError = hipErrorNotInitialized,
  hipErrorMapBufferObjectFailed = hipErrorMapFailed,
  hipErrorInvalidResourceHandle = hipErrorInvalidHandle
} hipError_t;
#undef HIPTHRU_ERROR_ENUMERATOR_

enum {
  HIP_SUCCESS = 0,
  HIP_ERROR_INVALID_VALUE,
  HIP_ERROR_NOT_INITIALIZED,
  HIP_ERROR_LAUNCH_OUT_OF_RESOURCES
};

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_ERROR_CODES_H_
