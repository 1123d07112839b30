// Reserving addresses, and mapping physical memory to them.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/virtual_memory_types.h>

// AMD reserves whole pages of 4 KiB, and CUDA only multiples of 2 MiB. Another size stays invalid.
static inline size_t hipthru_detail_reserved_bytes(size_t bytes) {
  const size_t unit = (size_t)2 << 20;
  return bytes % 4096 == 0 ? (bytes + unit - 1) / unit * unit : bytes;
}

static inline hipError_t hipMemAddressReserve(void** pointer, size_t bytes, size_t alignment,
                                              void* wanted, unsigned long long flags) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  CUdeviceptr address = 0;
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMemAddressReserve, 10020, &address,
                               hipthru_detail_reserved_bytes(bytes), alignment,
                               hipthru_detail_address(wanted), flags));
  *pointer = hipthru_detail_pointer(address);
  return hipSuccess;
}

static inline hipError_t hipMemAddressFree(void* pointer, size_t bytes) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuMemAddressFree, 10020,
                                                 hipthru_detail_address(pointer),
                                                 hipthru_detail_reserved_bytes(bytes)));
}

static inline hipError_t hipMemMap(void* pointer, size_t bytes, size_t offset,
                                   hipMemGenericAllocationHandle_t handle,
                                   unsigned long long flags) {
  HIPTHRU_REQUIRE_(pointer && handle, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuMemMap, 10020, hipthru_detail_address(pointer), bytes, offset,
                         hipthru_detail_address(handle), flags);
}

static inline hipError_t hipMemUnmap(void* pointer, size_t bytes) {
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  return hipthru_detail_released(
      HIPTHRU_DRIVER_(cuMemUnmap, 10020, hipthru_detail_address(pointer), bytes));
}

// The runtime's locations and access lists have the layout and the numbers of the driver's.
static inline hipError_t hipMemSetAccess(void* pointer, size_t bytes, const hipMemAccessDesc* list,
                                         size_t count) {
  HIPTHRU_REQUIRE_(pointer && list, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuMemSetAccess, 10020, hipthru_detail_address(pointer), bytes,
                         (const CUmemAccessDesc*)list, count);
}

static inline hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location,
                                         void* pointer) {
  HIPTHRU_REQUIRE_(flags && location && pointer, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuMemGetAccess, 10020, flags, (const CUmemLocation*)location,
                         hipthru_detail_address(pointer));
}

// The arrays must be made with cudaArraySparse or cudaArrayDeferredMapping, which HIP has no names
// for.
static inline hipError_t hipMemMapArrayAsync(hipArrayMapInfo* list, unsigned int count,
                                             hipStream_t stream) {
  HIPTHRU_REQUIRE_(list && count > 0, hipErrorInvalidValue);
  for (unsigned int i = 0; i < count; ++i) {
    HIPTHRU_REQUIRE_(list[i].resource.array, hipErrorInvalidValue);
  }
  return HIPTHRU_DRIVER_(cuMemMapArrayAsync, 11010, (CUarrayMapInfo*)list, count, stream);
}

static inline hipError_t hipMemGetHandleForAddressRange(void* handle, hipDeviceptr_t pointer,
                                                        size_t bytes, hipMemRangeHandleType type,
                                                        unsigned long long flags) {
  HIPTHRU_REQUIRE_(handle && pointer, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuMemGetHandleForAddressRange, 11070, handle,
                         hipthru_detail_address(pointer), bytes, type, flags);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_H_
