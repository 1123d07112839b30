// The pools that hipMallocAsync draws on, and sharing them between processes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_POOL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_POOL_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <hip/nvidia_detail/memory/memory_pool_types.h>

static inline hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  HIPTHRU_REQUIRE_(pool && properties, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolCreate(pool, properties);
}

static inline hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  HIPTHRU_REQUIRE_(pool, hipErrorInvalidValue);
  return hipthru_detail_released(cudaMemPoolDestroy(pool));
}

static inline hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep) {
  HIPTHRU_REQUIRE_(pool, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolTrimTo(pool, bytes_to_keep);
}

static inline hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute,
                                                void* value) {
  HIPTHRU_REQUIRE_(pool && value, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolGetAttribute(pool, attribute, value);
}

static inline hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute,
                                                void* value) {
  HIPTHRU_REQUIRE_(pool && value, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolSetAttribute(pool, attribute, value);
}

static inline hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool,
                                             hipMemLocation* location) {
  HIPTHRU_REQUIRE_(flags && pool && location, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolGetAccess(flags, pool, location);
}

static inline hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* list,
                                             size_t count) {
  HIPTHRU_REQUIRE_(pool && (list || count == 0), hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolSetAccess(pool, list, count);
}

static inline hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  HIPTHRU_REQUIRE_(pool, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceGetDefaultMemPool(pool, device);
}

static inline hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  HIPTHRU_REQUIRE_(pool, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceGetMemPool(pool, device);
}

static inline hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  HIPTHRU_REQUIRE_(pool, hipErrorInvalidValue);
  return (hipError_t)cudaDeviceSetMemPool(device, pool);
}

// Before CUDA 13, only a device has a current pool.
static inline hipError_t hipMemGetMemPool(hipMemPool_t* pool, hipMemLocation* location,
                                          hipMemAllocationType type) {
  HIPTHRU_REQUIRE_(pool && location, hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  return (hipError_t)cudaMemGetMemPool(pool, location, type);
#else
  HIPTHRU_REQUIRE_(type == hipMemAllocationTypePinned, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(location->type == hipMemLocationTypeDevice, hipErrorNotSupported);
  return hipDeviceGetMemPool(pool, location->id);
#endif
}

static inline hipError_t hipMemSetMemPool(hipMemLocation* location, hipMemAllocationType type,
                                          hipMemPool_t pool) {
  HIPTHRU_REQUIRE_(pool && location, hipErrorInvalidValue);
#if HIPTHRU_CUDA_13_
  return (hipError_t)cudaMemSetMemPool(location, type, pool);
#else
  HIPTHRU_REQUIRE_(type == hipMemAllocationTypePinned, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(location->type == hipMemLocationTypeDevice, hipErrorNotSupported);
  return hipDeviceSetMemPool(location->id, pool);
#endif
}

static inline hipError_t hipMemPoolExportToShareableHandle(void* shareable, hipMemPool_t pool,
                                                           hipMemAllocationHandleType type,
                                                           unsigned int flags) {
  HIPTHRU_REQUIRE_(shareable && pool, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolExportToShareableHandle(shareable, pool, type, flags);
}

// A file descriptor is given as the pointer itself.
static inline hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* pool, void* shareable,
                                                             hipMemAllocationHandleType type,
                                                             unsigned int flags) {
  HIPTHRU_REQUIRE_(pool && shareable, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolImportFromShareableHandle(pool, shareable, type, flags);
}

static inline hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* exported, void* pointer) {
  HIPTHRU_REQUIRE_(exported && pointer, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolExportPointer(exported, pointer);
}

static inline hipError_t hipMemPoolImportPointer(void** pointer, hipMemPool_t pool,
                                                 hipMemPoolPtrExportData* exported) {
  HIPTHRU_REQUIRE_(pointer && pool && exported, hipErrorInvalidValue);
  return (hipError_t)cudaMemPoolImportPointer(pointer, pool, exported);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_POOL_H_
