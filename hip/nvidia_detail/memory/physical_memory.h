// Allocations that have no address until they are mapped, and sharing them between processes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_PHYSICAL_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_PHYSICAL_MEMORY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/virtual_memory_types.h>
#include <string.h>

static inline CUmemAllocationProp hipthru_detail_convert_allocation(
    const hipMemAllocationProp* from) {
  CUmemAllocationProp to;
  memset(&to, 0, sizeof to);
  to.type = (CUmemAllocationType)from->type;
  to.requestedHandleTypes = (CUmemAllocationHandleType)from->requestedHandleTypes;
  to.location.type = (CUmemLocationType)from->location.type;
  to.location.id = from->location.id;
  to.win32HandleMetaData = from->win32HandleMetaData;
  to.allocFlags.compressionType = from->allocFlags.compressionType;
  to.allocFlags.gpuDirectRDMACapable = from->allocFlags.gpuDirectRDMACapable;
  to.allocFlags.usage = from->allocFlags.usage;
  return to;
}

static inline hipError_t hipMemGetAllocationGranularity(size_t* bytes,
                                                        const hipMemAllocationProp* properties,
                                                        hipMemAllocationGranularity_flags option) {
  HIPTHRU_REQUIRE_(bytes && properties, hipErrorInvalidValue);
  const CUmemAllocationProp wanted = hipthru_detail_convert_allocation(properties);
  return HIPTHRU_DRIVER_(cuMemGetAllocationGranularity, 10020, bytes, &wanted, option);
}

static inline hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t bytes,
                                      const hipMemAllocationProp* properties,
                                      unsigned long long flags) {
  HIPTHRU_REQUIRE_(handle && properties, hipErrorInvalidValue);
  HIPTHRU_REQUIRE_(properties->type != hipMemAllocationTypeUncached, hipErrorNotSupported);
  const CUmemAllocationProp wanted = hipthru_detail_convert_allocation(properties);
  CUmemGenericAllocationHandle native = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMemCreate, 10020, &native, bytes, &wanted, flags));
  *handle = (hipMemGenericAllocationHandle_t)hipthru_detail_pointer(native);
  return hipSuccess;
}

static inline hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  HIPTHRU_REQUIRE_(handle, hipErrorInvalidValue);
  return hipthru_detail_released(
      HIPTHRU_DRIVER_(cuMemRelease, 10020, hipthru_detail_address(handle)));
}

static inline hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle,
                                                      void* address) {
  HIPTHRU_REQUIRE_(handle && address, hipErrorInvalidValue);
  CUmemGenericAllocationHandle native = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMemRetainAllocationHandle, 11000, &native, address));
  *handle = (hipMemGenericAllocationHandle_t)hipthru_detail_pointer(native);
  return hipSuccess;
}

static inline hipError_t hipMemGetAllocationPropertiesFromHandle(
    hipMemAllocationProp* properties, hipMemGenericAllocationHandle_t handle) {
  HIPTHRU_REQUIRE_(properties && handle, hipErrorInvalidValue);
  CUmemAllocationProp native;
  memset(&native, 0, sizeof native);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMemGetAllocationPropertiesFromHandle, 10020, &native,
                               hipthru_detail_address(handle)));
  properties->type = (hipMemAllocationType)native.type;
  properties->requestedHandleTypes = (hipMemAllocationHandleType)native.requestedHandleTypes;
  properties->location.type = (hipMemLocationType)native.location.type;
  properties->location.id = native.location.id;
  properties->win32HandleMetaData = native.win32HandleMetaData;
  properties->allocFlags.compressionType = native.allocFlags.compressionType;
  properties->allocFlags.gpuDirectRDMACapable = native.allocFlags.gpuDirectRDMACapable;
  properties->allocFlags.usage = native.allocFlags.usage;
  return hipSuccess;
}

static inline hipError_t hipMemExportToShareableHandle(void* shareable,
                                                       hipMemGenericAllocationHandle_t handle,
                                                       hipMemAllocationHandleType type,
                                                       unsigned long long flags) {
  HIPTHRU_REQUIRE_(shareable && handle, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuMemExportToShareableHandle, 10020, shareable,
                         hipthru_detail_address(handle), (CUmemAllocationHandleType)type, flags);
}

// A file descriptor is given as the pointer itself.
static inline hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle,
                                                         void* shareable,
                                                         hipMemAllocationHandleType type) {
  HIPTHRU_REQUIRE_(handle && shareable, hipErrorInvalidValue);
  CUmemGenericAllocationHandle native = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMemImportFromShareableHandle, 10020, &native, shareable,
                               (CUmemAllocationHandleType)type));
  *handle = (hipMemGenericAllocationHandle_t)hipthru_detail_pointer(native);
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_PHYSICAL_MEMORY_H_
