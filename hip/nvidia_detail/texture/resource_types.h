// The types that say what memory a texture or surface reads, in runtime and driver style.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_RESOURCE_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_RESOURCE_TYPES_H_

#include <hip/nvidia_detail/texture/array_types.h>

#define hipResourceType cudaResourceType
typedef enum hipResourceType hipResourceType;
#define hipResourceTypeArray cudaResourceTypeArray
#define hipResourceTypeMipmappedArray cudaResourceTypeMipmappedArray
#define hipResourceTypeLinear cudaResourceTypeLinear
#define hipResourceTypePitch2D cudaResourceTypePitch2D

#define hipResourceDesc cudaResourceDesc
typedef struct hipResourceDesc hipResourceDesc;

#define HIPresourcetype_enum CUresourcetype_enum
typedef CUresourcetype HIPresourcetype;
typedef CUresourcetype hipResourcetype;
#define HIP_RESOURCE_TYPE_ARRAY CU_RESOURCE_TYPE_ARRAY
#define HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY CU_RESOURCE_TYPE_MIPMAPPED_ARRAY
#define HIP_RESOURCE_TYPE_LINEAR CU_RESOURCE_TYPE_LINEAR
#define HIP_RESOURCE_TYPE_PITCH2D CU_RESOURCE_TYPE_PITCH2D

// Not CUDA's struct, whose addresses are integers and whose arrays have the driver's handle types.
typedef struct HIP_RESOURCE_DESC_st {
  HIPresourcetype resType;
  union {
    struct {
      hipArray_t hArray;
    } array;
    struct {
      hipMipmappedArray_t hMipmappedArray;
    } mipmap;
    struct {
      hipDeviceptr_t devPtr;
      hipArray_Format format;
      unsigned int numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      hipDeviceptr_t devPtr;
      hipArray_Format format;
      unsigned int numChannels;
      size_t width;
      size_t height;
      size_t pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned int flags;
} HIP_RESOURCE_DESC;

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_RESOURCE_TYPES_H_
