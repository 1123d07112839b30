// Questions about an address: what kind of memory it is, whose, and how much.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_POINTER_ATTRIBUTE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_POINTER_ATTRIBUTE_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/memory_types.h>
#include <string.h>

typedef struct hipPointerAttribute_t {
  enum hipMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
  unsigned int allocationFlags;
} hipPointerAttribute_t;

#define hipPointer_attribute CUpointer_attribute_enum
typedef enum hipPointer_attribute hipPointer_attribute;
#define HIP_POINTER_ATTRIBUTE_CONTEXT CU_POINTER_ATTRIBUTE_CONTEXT
#define HIP_POINTER_ATTRIBUTE_MEMORY_TYPE CU_POINTER_ATTRIBUTE_MEMORY_TYPE
#define HIP_POINTER_ATTRIBUTE_DEVICE_POINTER CU_POINTER_ATTRIBUTE_DEVICE_POINTER
#define HIP_POINTER_ATTRIBUTE_HOST_POINTER CU_POINTER_ATTRIBUTE_HOST_POINTER
#define HIP_POINTER_ATTRIBUTE_P2P_TOKENS CU_POINTER_ATTRIBUTE_P2P_TOKENS
#define HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS CU_POINTER_ATTRIBUTE_SYNC_MEMOPS
#define HIP_POINTER_ATTRIBUTE_BUFFER_ID CU_POINTER_ATTRIBUTE_BUFFER_ID
#define HIP_POINTER_ATTRIBUTE_IS_MANAGED CU_POINTER_ATTRIBUTE_IS_MANAGED
#define HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL
#define HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE \
  CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE
#define HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR CU_POINTER_ATTRIBUTE_RANGE_START_ADDR
#define HIP_POINTER_ATTRIBUTE_RANGE_SIZE CU_POINTER_ATTRIBUTE_RANGE_SIZE
#define HIP_POINTER_ATTRIBUTE_MAPPED CU_POINTER_ATTRIBUTE_MAPPED
#define HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
#define HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE \
  CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
#define HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS CU_POINTER_ATTRIBUTE_ACCESS_FLAGS
#define HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE

// Ordinary host memory is no error: its type is hipMemoryTypeUnregistered.
static inline hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes,
                                                 const void* pointer) {
  HIPTHRU_REQUIRE_(attributes, hipErrorInvalidValue);
  struct cudaPointerAttributes answer;
  HIPTHRU_TRY_(cudaPointerGetAttributes(&answer, pointer));
  // Read field by field: one wide load of what CUDA has just stored in pieces would stall.
  const volatile struct cudaPointerAttributes* native = &answer;
  unsigned int flags = 0;
  if (native->type == cudaMemoryTypeHost) {
    // Not every kind of pinned memory has flags.
    (void)HIPTHRU_DRIVER_PROBE_(cuMemHostGetFlags, 2030, &flags, native->hostPointer);
  }
  attributes->type = (hipMemoryType)native->type;
  attributes->device = native->device;
  attributes->devicePointer = native->devicePointer;
  attributes->hostPointer = native->hostPointer;
  attributes->isManaged = native->type == cudaMemoryTypeManaged;
  attributes->allocationFlags = flags;
  return hipSuccess;
}

// Turns the driver's answer at `value` into HIP's.
static inline void hipthru_detail_translate_pointer_attribute(hipPointer_attribute attribute,
                                                              void* value) {
  if (attribute != HIP_POINTER_ATTRIBUTE_MEMORY_TYPE) return;
  unsigned int type = 0;
  memcpy(&type, value, sizeof type);
  type = hipthru_detail_memory_type(type);
  memcpy(value, &type, sizeof type);
}

static inline hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute,
                                                hipDeviceptr_t pointer) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuPointerGetAttribute, 4000, value, attribute,
                               hipthru_detail_address(pointer)));
  hipthru_detail_translate_pointer_attribute(attribute, value);
  return hipSuccess;
}

static inline hipError_t hipDrvPointerGetAttributes(unsigned int count,
                                                    hipPointer_attribute* attributes, void** values,
                                                    hipDeviceptr_t pointer) {
  HIPTHRU_REQUIRE_(count > 0 && attributes && values, hipErrorInvalidValue);
  for (unsigned int i = 0; i < count; ++i) HIPTHRU_REQUIRE_(values[i], hipErrorInvalidValue);
  // With no context the driver succeeds, but gives no device pointer.
  HIPTHRU_TRY_(hipthru_detail_bind_context());
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuPointerGetAttributes, 7000, count, attributes, values,
                               hipthru_detail_address(pointer)));
  for (unsigned int i = 0; i < count; ++i) {
    hipthru_detail_translate_pointer_attribute(attributes[i], values[i]);
  }
  return hipSuccess;
}

static inline hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute,
                                                hipDeviceptr_t pointer) {
  HIPTHRU_REQUIRE_(value, hipErrorInvalidValue);
  return HIPTHRU_DRIVER_(cuPointerSetAttribute, 6000, value, attribute,
                         hipthru_detail_address(pointer));
}

// Either output may be null.
static inline hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* size,
                                               hipDeviceptr_t pointer) {
  CUdeviceptr start = 0;
  HIPTHRU_TRY_(
      HIPTHRU_DRIVER_(cuMemGetAddressRange, 3020, &start, size, hipthru_detail_address(pointer)));
  if (base) *base = hipthru_detail_pointer(start);
  return hipSuccess;
}

// The size of the allocation that holds `pointer`. Null is an allocation of size 0.
static inline hipError_t hipMemPtrGetInfo(void* pointer, size_t* size) {
  HIPTHRU_REQUIRE_(size, hipErrorInvalidValue);
  if (pointer) return hipPointerGetAttribute(size, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, pointer);
  *size = 0;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_POINTER_ATTRIBUTE_H_
