// Memory that another API, such as Vulkan, has exported.
//
// The descriptors are our own, since CUDA's have other fields from one toolkit to the next. Each is
// copied into a zeroed one of CUDA's, which wants zeros in fields that HIP programs do not know of.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_MEMORY_H_

#include <hip/nvidia_detail/base/last_error.h>
#include <hip/nvidia_detail/texture/array_types.h>

typedef cudaExternalMemory_t hipExternalMemory_t;

#define hipExternalMemoryDedicated 0x1

#define hipExternalMemoryHandleType_enum cudaExternalMemoryHandleType
typedef enum hipExternalMemoryHandleType_enum hipExternalMemoryHandleType;
#define hipExternalMemoryHandleTypeOpaqueFd cudaExternalMemoryHandleTypeOpaqueFd
#define hipExternalMemoryHandleTypeOpaqueWin32 cudaExternalMemoryHandleTypeOpaqueWin32
#define hipExternalMemoryHandleTypeOpaqueWin32Kmt cudaExternalMemoryHandleTypeOpaqueWin32Kmt
#define hipExternalMemoryHandleTypeD3D12Heap cudaExternalMemoryHandleTypeD3D12Heap
#define hipExternalMemoryHandleTypeD3D12Resource cudaExternalMemoryHandleTypeD3D12Resource
#define hipExternalMemoryHandleTypeD3D11Resource cudaExternalMemoryHandleTypeD3D11Resource
#define hipExternalMemoryHandleTypeD3D11ResourceKmt cudaExternalMemoryHandleTypeD3D11ResourceKmt
#define hipExternalMemoryHandleTypeNvSciBuf cudaExternalMemoryHandleTypeNvSciBuf

typedef struct hipExternalMemoryHandleDesc_st {
  hipExternalMemoryHandleType type;
  union {
    int fd;
    struct {
      void* handle;
      const void* name;
    } win32;
    const void* nvSciBufObject;
  } handle;
  unsigned long long size;
  unsigned int flags;
  unsigned int reserved[16];
} hipExternalMemoryHandleDesc;

typedef struct hipExternalMemoryBufferDesc_st {
  unsigned long long offset;
  unsigned long long size;
  unsigned int flags;
  unsigned int reserved[16];
} hipExternalMemoryBufferDesc;

typedef struct hipExternalMemoryMipmappedArrayDesc_st {
  unsigned long long offset;
  hipChannelFormatDesc formatDesc;
  hipExtent extent;
  unsigned int flags;
  unsigned int numLevels;
} hipExternalMemoryMipmappedArrayDesc;

// On success a file descriptor belongs to the driver, and must not be closed.
static inline hipError_t hipImportExternalMemory(hipExternalMemory_t* memory,
                                                 const hipExternalMemoryHandleDesc* desc) {
  struct cudaExternalMemoryHandleDesc native;
  HIPTHRU_REQUIRE_(memory && desc, hipErrorInvalidValue);
  // CUDA calls this an unknown error.
  HIPTHRU_REQUIRE_(desc->type != hipExternalMemoryHandleTypeOpaqueFd || desc->handle.fd >= 0,
                   hipErrorInvalidValue);
  __builtin_memset(&native, 0, sizeof native);
  native.type = desc->type;
  __builtin_memcpy(&native.handle, &desc->handle, sizeof desc->handle);
  native.size = desc->size;
  native.flags = desc->flags;
  return (hipError_t)cudaImportExternalMemory(memory, &native);
}

// Free the result with hipFree.
static inline hipError_t hipExternalMemoryGetMappedBuffer(void** pointer,
                                                          hipExternalMemory_t memory,
                                                          const hipExternalMemoryBufferDesc* desc) {
  struct cudaExternalMemoryBufferDesc native;
  HIPTHRU_REQUIRE_(pointer && memory && desc, hipErrorInvalidValue);
  __builtin_memset(&native, 0, sizeof native);
  native.offset = desc->offset;
  native.size = desc->size;
  native.flags = desc->flags;
  return (hipError_t)cudaExternalMemoryGetMappedBuffer(pointer, memory, &native);
}

// Free the result with hipFreeMipmappedArray.
static inline hipError_t hipExternalMemoryGetMappedMipmappedArray(
    hipMipmappedArray_t* mipmap, hipExternalMemory_t memory,
    const hipExternalMemoryMipmappedArrayDesc* desc) {
  struct cudaExternalMemoryMipmappedArrayDesc native;
  HIPTHRU_REQUIRE_(mipmap && memory && desc, hipErrorInvalidValue);
  __builtin_memset(&native, 0, sizeof native);
  native.offset = desc->offset;
  native.formatDesc = desc->formatDesc;
  native.extent = desc->extent;
  native.flags = desc->flags;
  native.numLevels = desc->numLevels;
  return (hipError_t)cudaExternalMemoryGetMappedMipmappedArray(mipmap, memory, &native);
}

static inline hipError_t hipDestroyExternalMemory(hipExternalMemory_t memory) {
  HIPTHRU_REQUIRE_(memory, hipErrorInvalidValue);
  return hipthru_detail_released(cudaDestroyExternalMemory(memory));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_EXTERNAL_MEMORY_H_
