// The types of virtual memory.
//
// The structs are our own: CUDA has them only in the driver API, whose enums and handles are other
// types.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_TYPES_H_

#include <hip/nvidia_detail/memory/memory_pool_types.h>
#include <hip/nvidia_detail/texture/array_types.h>
#include <hip/nvidia_detail/texture/resource_types.h>

typedef struct ihipMemGenericAllocationHandle* hipMemGenericAllocationHandle_t;

#define hipMemAllocationGranularity_flags CUmemAllocationGranularity_flags_enum
typedef enum hipMemAllocationGranularity_flags hipMemAllocationGranularity_flags;
#define hipMemAllocationGranularityMinimum CU_MEM_ALLOC_GRANULARITY_MINIMUM
#define hipMemAllocationGranularityRecommended CU_MEM_ALLOC_GRANULARITY_RECOMMENDED

#define hipMemRangeHandleType CUmemRangeHandleType_enum
typedef enum hipMemRangeHandleType hipMemRangeHandleType;
#define hipMemRangeHandleTypeDmaBufFd CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD
#define hipMemRangeHandleTypeMax CU_MEM_RANGE_HANDLE_TYPE_MAX

#define hipMemHandleType CUmemHandleType_enum
typedef enum hipMemHandleType hipMemHandleType;
#define hipMemHandleTypeGeneric CU_MEM_HANDLE_TYPE_GENERIC

#define hipMemOperationType CUmemOperationType_enum
typedef enum hipMemOperationType hipMemOperationType;
#define hipMemOperationTypeMap CU_MEM_OPERATION_TYPE_MAP
#define hipMemOperationTypeUnmap CU_MEM_OPERATION_TYPE_UNMAP

#define hipArraySparseSubresourceType CUarraySparseSubresourceType_enum
typedef enum hipArraySparseSubresourceType hipArraySparseSubresourceType;
#define hipArraySparseSubresourceTypeSparseLevel CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL
#define hipArraySparseSubresourceTypeMiptail CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL

// CUDA's number, which 12.6 has no name for.
typedef enum hipMemRangeFlags { hipMemRangeFlagDmaBufMappingTypePcie = 0x1 } hipMemRangeFlags;

typedef struct hipMemAllocationProp {
  hipMemAllocationType type;
  __extension__ union {
    hipMemAllocationHandleType requestedHandleType;
    hipMemAllocationHandleType requestedHandleTypes;
  };
  hipMemLocation location;
  void* win32HandleMetaData;
  struct {
    unsigned char compressionType;
    unsigned char gpuDirectRDMACapable;
    unsigned short usage;
  } allocFlags;
} hipMemAllocationProp;

// It has the layout of CUarrayMapInfo.
typedef struct hipArrayMapInfo {
  hipResourceType resourceType;
  union {
    hipMipmappedArray_t mipmap;
    hipArray_t array;
  } resource;
  hipArraySparseSubresourceType subresourceType;
  union {
    struct {
      unsigned int level, layer;
      unsigned int offsetX, offsetY, offsetZ;
      unsigned int extentWidth, extentHeight, extentDepth;
    } sparseLevel;
    struct {
      unsigned int layer;
      unsigned long long offset, size;
    } miptail;
  } subresource;
  hipMemOperationType memOperationType;
  hipMemHandleType memHandleType;
  union {
    hipMemGenericAllocationHandle_t memHandle;
  } memHandle;
  unsigned long long offset;
  unsigned int deviceBitMask;
  unsigned int flags;
  unsigned int reserved[2];
} hipArrayMapInfo;

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_VIRTUAL_MEMORY_TYPES_H_
