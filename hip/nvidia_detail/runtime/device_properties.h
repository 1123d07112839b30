// hipGetDeviceProperties.
//
// Reading the clock rates costs hundreds of microseconds, and programs ask for the properties
// before every launch. So each device's are read once for the whole process.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/device_properties_types.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if HIPTHRU_ROCM_PREFIX_
#include <hip/nvidia_detail/runtime/gfx_target.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>
#endif

// The fields that hipDeviceProp_t shares with the cudaDeviceProp of every toolkit.
// clang-format off
#define HIPTHRU_SHARED_PROPERTIES_(X) \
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
// clang-format on

// Every program parses each expansion of such a list, so one function copies in either direction.
typedef void hipthru_detail_field_copy(const void* ours, const void* other, size_t bytes);

static inline void hipthru_detail_to_ours(const void* ours, const void* other, size_t bytes) {
  memcpy(hipthru_detail_writable(ours), other, bytes);
}

static inline void hipthru_detail_to_other(const void* ours, const void* other, size_t bytes) {
  memcpy(hipthru_detail_writable(other), ours, bytes);
}

// The body of such a function. The device pass compiles no host function, and skips the list.
#if HIPTHRU_DEVICE_PASS_
#define HIPTHRU_COPY_PROPERTIES_(list) copy(ours, other, 0);
#else
#define HIPTHRU_COPY_PROPERTY_(field) copy(&ours->field, &other->field, sizeof ours->field);
#define HIPTHRU_COPY_PROPERTIES_(list) list(HIPTHRU_COPY_PROPERTY_)
#endif

static inline void hipthru_detail_copy_shared_properties(const hipDeviceProp_t* ours,
                                                         const struct cudaDeviceProp* other,
                                                         hipthru_detail_field_copy* copy) {
  HIPTHRU_COPY_PROPERTIES_(HIPTHRU_SHARED_PROPERTIES_)
}

// Every GPU that CUDA 12 supports has all of these.
static inline void hipthru_detail_fill_arch(hipDeviceArch_t* arch) {
  arch->hasGlobalInt32Atomics = 1;
  arch->hasGlobalFloatAtomicExch = 1;
  arch->hasSharedInt32Atomics = 1;
  arch->hasSharedFloatAtomicExch = 1;
  arch->hasFloatAtomicAdd = 1;
  arch->hasGlobalInt64Atomics = 1;
  arch->hasSharedInt64Atomics = 1;
  arch->hasDoubles = 1;
  arch->hasWarpVote = 1;
  arch->hasWarpBallot = 1;
  arch->hasWarpShuffle = 1;
  arch->hasFunnelShift = 1;
  arch->hasThreadFenceSystem = 1;
  arch->hasSyncThreadsExt = 1;
  arch->hasSurfaceFuncs = 1;
  arch->has3dGrid = 1;
  arch->hasDynamicParallelism = 1;
}

// The fields that CUDA 13 dropped from cudaDeviceProp. Every toolkit has them as attributes.
static inline hipError_t hipthru_detail_read_attribute_properties(hipDeviceProp_t* to, int device) {
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&to->clockRate, cudaDevAttrClockRate, device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&to->memoryClockRate, cudaDevAttrMemoryClockRate, device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&to->deviceOverlap, cudaDevAttrGpuOverlap, device));
  HIPTHRU_TRY_(cudaDeviceGetAttribute(&to->computeMode, cudaDevAttrComputeMode, device));
  HIPTHRU_TRY_(
      cudaDeviceGetAttribute(&to->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout, device));
  HIPTHRU_TRY_(
      cudaDeviceGetAttribute(&to->maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth, device));
  return (hipError_t)cudaDeviceGetAttribute(&to->singleToDoublePrecisionPerfRatio,
                                            cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
}

#if HIPTHRU_ROCM_PREFIX_

// The fields by which programs choose their code agree with the kernels.
static inline hipError_t hipthru_detail_describe_gfx_target(hipDeviceProp_t* to) {
  struct hipthru_detail_gfx_target target;
  HIPTHRU_TRY_(hipthru_detail_find_gfx_target(&target));
  snprintf(to->gcnArchName, sizeof to->gcnArchName, "%s", target.name);
  to->warpSize = target.lanes;
  to->major = target.major;
  to->minor = target.minor;
  to->sharedMemPerBlock = HIPTHRU_AMD_SHARED_BYTES_;
  return hipSuccess;
}

// A process may also hold libraries built by PREFIX/bin/hipcc, which describe the device otherwise.
#define hipthru_detail_cached_devices hipthru_detail_cached_gfx_devices

#endif  // HIPTHRU_ROCM_PREFIX_

// `*to` starts as zeros, which is also the answer for what NVIDIA lacks: the HDP registers, and a
// multi-device launch.
static inline hipError_t hipthru_detail_read_properties(hipDeviceProp_t* to, int device) {
  struct cudaDeviceProp native;
  hipthru_detail_before_first_call();
  HIPTHRU_TRY_(cudaGetDeviceProperties(&native, device));
  HIPTHRU_TRY_(hipthru_detail_read_attribute_properties(to, device));
  hipthru_detail_copy_shared_properties(to, &native, hipthru_detail_to_ours);
  to->sparseHipArraySupported = native.sparseCudaArraySupported;
  to->deferredMappingHipArraySupported = native.deferredMappingCudaArraySupported;
  to->maxSharedMemoryPerMultiProcessor = native.sharedMemPerMultiprocessor;
  to->clockInstructionRate = to->clockRate;
  // isLargeBar stays 0: it tells programs that the host may dereference what hipMalloc returns.
  snprintf(to->gcnArchName, sizeof to->gcnArchName, "sm_%d%d", native.major, native.minor);
  hipthru_detail_fill_arch(&to->arch);
#if HIPTHRU_ROCM_PREFIX_
  HIPTHRU_TRY_(hipthru_detail_describe_gfx_target(to));
#endif
  return hipSuccess;
}

// A list that only grows, so that readers need no lock.
struct hipthru_detail_cached_device {
  const struct hipthru_detail_cached_device* next;
  int device;
  hipDeviceProp_t properties;
};

HIPTHRU_SINGLE_ const struct hipthru_detail_cached_device* hipthru_detail_cached_devices;

// Threads that race here each add an entry, with the same contents.
HIPTHRU_COLD_ static hipError_t hipthru_detail_cache_device(const hipDeviceProp_t** properties,
                                                            int device) {
  struct hipthru_detail_cached_device* entry =
      (struct hipthru_detail_cached_device*)calloc(1, sizeof *entry);
  HIPTHRU_REQUIRE_(entry, hipErrorOutOfMemory);
  const hipError_t status = hipthru_detail_read_properties(&entry->properties, device);
  if (status != hipSuccess) {
    free(entry);
    return status;
  }
  entry->device = device;
  while (!__atomic_compare_exchange_n(&hipthru_detail_cached_devices, &entry->next, entry, 1,
                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
  }
  *properties = &entry->properties;
  return hipSuccess;
}

static inline hipError_t hipthru_detail_properties(const hipDeviceProp_t** properties, int device) {
  const struct hipthru_detail_cached_device* entry =
      __atomic_load_n(&hipthru_detail_cached_devices, __ATOMIC_ACQUIRE);
  while (entry && entry->device != device) entry = entry->next;
  if (!entry) return hipthru_detail_cache_device(properties, device);
  *properties = &entry->properties;
  return hipSuccess;
}

static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  HIPTHRU_REQUIRE_(properties, hipErrorInvalidValue);
  const hipDeviceProp_t* cached = NULL;
  HIPTHRU_TRY_(hipthru_detail_properties(&cached, device));
  memcpy(properties, cached, sizeof *properties);
  return hipSuccess;
}

// The names that AMD's headers give to this layout.
#define hipDeviceProp_tR0600 hipDeviceProp_t
#define hipGetDevicePropertiesR0600 hipGetDeviceProperties

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_DEVICE_PROPERTIES_H_
