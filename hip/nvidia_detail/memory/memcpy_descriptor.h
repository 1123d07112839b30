// 2D and 3D copies in the driver's style, described by a struct.
//
// The structs are our own, since their addresses are pointers and their memory types are HIP's.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_DESCRIPTOR_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_DESCRIPTOR_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/blocking_copy.h>
#include <string.h>

typedef struct hip_Memcpy2D {
  size_t srcXInBytes;
  size_t srcY;
  hipMemoryType srcMemoryType;
  const void* srcHost;
  hipDeviceptr_t srcDevice;
  hipArray_t srcArray;
  size_t srcPitch;
  size_t dstXInBytes;
  size_t dstY;
  hipMemoryType dstMemoryType;
  void* dstHost;
  hipDeviceptr_t dstDevice;
  hipArray_t dstArray;
  size_t dstPitch;
  size_t WidthInBytes;
  size_t Height;
} hip_Memcpy2D;

typedef struct HIP_MEMCPY3D {
  size_t srcXInBytes;
  size_t srcY;
  size_t srcZ;
  size_t srcLOD;
  hipMemoryType srcMemoryType;
  const void* srcHost;
  hipDeviceptr_t srcDevice;
  hipArray_t srcArray;
  size_t srcPitch;
  size_t srcHeight;
  size_t dstXInBytes;
  size_t dstY;
  size_t dstZ;
  size_t dstLOD;
  hipMemoryType dstMemoryType;
  void* dstHost;
  hipDeviceptr_t dstDevice;
  hipArray_t dstArray;
  size_t dstPitch;
  size_t dstHeight;
  size_t WidthInBytes;
  size_t Height;
  size_t Depth;
} HIP_MEMCPY3D;

// The driver's memory type, or 0 if there is none.
static inline CUmemorytype hipthru_detail_driver_memory_type(hipMemoryType type) {
  switch ((int)type) {
    case hipMemoryTypeHost: return CU_MEMORYTYPE_HOST;
    case hipMemoryTypeDevice: return CU_MEMORYTYPE_DEVICE;
    case hipMemoryTypeArray: return CU_MEMORYTYPE_ARRAY;
    case hipMemoryTypeManaged:
    case hipMemoryTypeUnified: return CU_MEMORYTYPE_UNIFIED;
    default: return (CUmemorytype)0;
  }
}

// Converts the fields that the 2D and 3D structs share, for one side: src or dst.
#define HIPTHRU_CONVERT_COPY_SIDE_(side)                                            \
  to->side##XInBytes = from->side##XInBytes;                                        \
  to->side##Y = from->side##Y;                                                      \
  to->side##MemoryType = hipthru_detail_driver_memory_type(from->side##MemoryType); \
  to->side##Host = from->side##Host;                                                \
  to->side##Device = hipthru_detail_address(from->side##Device);                    \
  to->side##Array = (CUarray)from->side##Array;                                     \
  to->side##Pitch = from->side##Pitch;                                              \
  HIPTHRU_REQUIRE_(to->side##MemoryType != 0, hipErrorInvalidValue)

static inline hipError_t hipthru_detail_convert_copy_2d(CUDA_MEMCPY2D* to,
                                                        const hip_Memcpy2D* from) {
  HIPTHRU_REQUIRE_(from, hipErrorInvalidValue);
  HIPTHRU_CONVERT_COPY_SIDE_(src);
  HIPTHRU_CONVERT_COPY_SIDE_(dst);
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  return hipSuccess;
}

static inline hipError_t hipthru_detail_convert_copy_3d(CUDA_MEMCPY3D* to,
                                                        const HIP_MEMCPY3D* from) {
  HIPTHRU_REQUIRE_(from, hipErrorInvalidValue);
  memset(to, 0, sizeof *to);
  HIPTHRU_CONVERT_COPY_SIDE_(src);
  HIPTHRU_CONVERT_COPY_SIDE_(dst);
  to->srcZ = from->srcZ;
  to->dstZ = from->dstZ;
  to->srcLOD = from->srcLOD;
  to->dstLOD = from->dstLOD;
  to->srcHeight = from->srcHeight;
  to->dstHeight = from->dstHeight;
  to->WidthInBytes = from->WidthInBytes;
  to->Height = from->Height;
  to->Depth = from->Depth;
  return hipSuccess;
}

#undef HIPTHRU_CONVERT_COPY_SIDE_

// The address of one side of a copy, src or dst, or null if that is an array.
#define HIPTHRU_SIDE_ADDRESS_(side) \
  hipthru_detail_side_address(copy->side##MemoryType, copy->side##Host, copy->side##Device)

static inline const void* hipthru_detail_side_address(hipMemoryType type, const void* host,
                                                      const void* device) {
  if (type == hipMemoryTypeArray) return NULL;
  return type == hipMemoryTypeHost ? host : device;
}

static inline hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy) {
  CUDA_MEMCPY2D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_2d(&native, copy));
  return hipthru_detail_await_any_copy(
      HIPTHRU_DRIVER_(cuMemcpy2DUnaligned, 3020, &native), copy->WidthInBytes && copy->Height,
      HIPTHRU_SIDE_ADDRESS_(dst), HIPTHRU_SIDE_ADDRESS_(src), NULL);
}

// HIP takes any pitch, and cuMemcpy2D may refuse one that cuMemAllocPitch did not choose.
static inline hipError_t hipMemcpyParam2D(const hip_Memcpy2D* copy) {
  return hipDrvMemcpy2DUnaligned(copy);
}

static inline hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* copy,
                                               hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  CUDA_MEMCPY2D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_2d(&native, copy));
  return HIPTHRU_DRIVER_(cuMemcpy2DAsync, 3020, &native, stream);
}

static inline hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* copy) {
  CUDA_MEMCPY3D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_3d(&native, copy));
  return hipthru_detail_await_any_copy(
      HIPTHRU_DRIVER_(cuMemcpy3D, 3020, &native), copy->WidthInBytes && copy->Height && copy->Depth,
      HIPTHRU_SIDE_ADDRESS_(dst), HIPTHRU_SIDE_ADDRESS_(src), NULL);
}

static inline hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream) {
  CUDA_MEMCPY3D native;
  HIPTHRU_TRY_(hipthru_detail_convert_copy_3d(&native, copy));
  return HIPTHRU_DRIVER_(cuMemcpy3DAsync, 3020, &native, stream);
}

#undef HIPTHRU_SIDE_ADDRESS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMCPY_DESCRIPTOR_H_
