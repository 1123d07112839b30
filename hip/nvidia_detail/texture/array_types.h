// The types that describe arrays, and the translation between the two ways of naming a texel's
// format: the runtime style's channel descriptor, and the driver style's format and channel count.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_TYPES_H_

#include <hip/nvidia_detail/memory/memory_types.h>
#include <hip/nvidia_detail/texture/channel_format.h>

#define hipArrayDefault 0x00
#define hipArrayLayered 0x01
#define hipArraySurfaceLoadStore 0x02
#define hipArrayCubemap 0x04
#define hipArrayTextureGather 0x08

// One handle serves the runtime and the driver style.
#define hipMipmappedArray cudaMipmappedArray
typedef struct hipMipmappedArray hipMipmappedArray;
typedef cudaMipmappedArray_t hipMipmappedArray_t;
typedef cudaMipmappedArray_const_t hipMipmappedArray_const_t;
typedef hipMipmappedArray_t hipmipmappedArray;

#define hipArrayMemoryRequirements cudaArrayMemoryRequirements
typedef struct hipArrayMemoryRequirements hipArrayMemoryRequirements;

#define hipArray_Format CUarray_format_enum
typedef enum hipArray_Format hipArray_Format;
#define HIP_AD_FORMAT_UNSIGNED_INT8 CU_AD_FORMAT_UNSIGNED_INT8
#define HIP_AD_FORMAT_UNSIGNED_INT16 CU_AD_FORMAT_UNSIGNED_INT16
#define HIP_AD_FORMAT_UNSIGNED_INT32 CU_AD_FORMAT_UNSIGNED_INT32
#define HIP_AD_FORMAT_SIGNED_INT8 CU_AD_FORMAT_SIGNED_INT8
#define HIP_AD_FORMAT_SIGNED_INT16 CU_AD_FORMAT_SIGNED_INT16
#define HIP_AD_FORMAT_SIGNED_INT32 CU_AD_FORMAT_SIGNED_INT32
#define HIP_AD_FORMAT_HALF CU_AD_FORMAT_HALF
#define HIP_AD_FORMAT_FLOAT CU_AD_FORMAT_FLOAT

#define HIP_ARRAY_DESCRIPTOR CUDA_ARRAY_DESCRIPTOR_st
typedef struct HIP_ARRAY_DESCRIPTOR HIP_ARRAY_DESCRIPTOR;
#define HIP_ARRAY3D_DESCRIPTOR CUDA_ARRAY3D_DESCRIPTOR_st
typedef struct HIP_ARRAY3D_DESCRIPTOR HIP_ARRAY3D_DESCRIPTOR;

static inline int hipthru_detail_channel_count(const hipChannelFormatDesc* desc) {
  return (desc->x != 0) + (desc->y != 0) + (desc->z != 0) + (desc->w != 0);
}

static inline int hipthru_detail_same_widths(const hipChannelFormatDesc* a,
                                             const hipChannelFormatDesc* b) {
  return a->x == b->x && a->y == b->y && a->z == b->z && a->w == b->w;
}

static inline int hipthru_detail_holds_integers(const hipChannelFormatDesc* desc) {
  return desc->f == hipChannelFormatKindSigned || desc->f == hipChannelFormatKindUnsigned;
}

static inline size_t hipthru_detail_texel_bytes(const hipChannelFormatDesc* desc) {
  return ((size_t)desc->x + (size_t)desc->y + (size_t)desc->z + (size_t)desc->w) / 8;
}

// The kind is None if texture units cannot read such texels.
static inline hipChannelFormatDesc hipthru_detail_describe_format(hipArray_Format format,
                                                                  int count) {
  hipChannelFormatKind kind = hipChannelFormatKindNone;
  int bits = 0;
  switch (count == 1 || count == 2 || count == 4 ? (int)format : 0) {
    case HIP_AD_FORMAT_UNSIGNED_INT8: kind = hipChannelFormatKindUnsigned, bits = 8; break;
    case HIP_AD_FORMAT_UNSIGNED_INT16: kind = hipChannelFormatKindUnsigned, bits = 16; break;
    case HIP_AD_FORMAT_UNSIGNED_INT32: kind = hipChannelFormatKindUnsigned, bits = 32; break;
    case HIP_AD_FORMAT_SIGNED_INT8: kind = hipChannelFormatKindSigned, bits = 8; break;
    case HIP_AD_FORMAT_SIGNED_INT16: kind = hipChannelFormatKindSigned, bits = 16; break;
    case HIP_AD_FORMAT_SIGNED_INT32: kind = hipChannelFormatKindSigned, bits = 32; break;
    case HIP_AD_FORMAT_HALF: kind = hipChannelFormatKindFloat, bits = 16; break;
    case HIP_AD_FORMAT_FLOAT: kind = hipChannelFormatKindFloat, bits = 32; break;
    default: break;
  }
  return hipthru_detail_channels(count, bits, kind);
}

// The format nearest to that of the first channel. hipthru_detail_is_texel says if it is exact.
static inline hipArray_Format hipthru_detail_array_format(const hipChannelFormatDesc* desc) {
  const int is_signed = desc->f == hipChannelFormatKindSigned;
  if (!hipthru_detail_holds_integers(desc)) {
    return desc->x == 16 ? HIP_AD_FORMAT_HALF : HIP_AD_FORMAT_FLOAT;
  }
  if (desc->x == 8) return is_signed ? HIP_AD_FORMAT_SIGNED_INT8 : HIP_AD_FORMAT_UNSIGNED_INT8;
  if (desc->x == 16) return is_signed ? HIP_AD_FORMAT_SIGNED_INT16 : HIP_AD_FORMAT_UNSIGNED_INT16;
  return is_signed ? HIP_AD_FORMAT_SIGNED_INT32 : HIP_AD_FORMAT_UNSIGNED_INT32;
}

// Whether `desc` has one, two or four equal channels, of a format that texture units read.
static inline int hipthru_detail_is_texel(const hipChannelFormatDesc* desc) {
  const hipChannelFormatDesc nearest = hipthru_detail_describe_format(
      hipthru_detail_array_format(desc), hipthru_detail_channel_count(desc));
  return nearest.f != hipChannelFormatKindNone && nearest.f == desc->f &&
         hipthru_detail_same_widths(&nearest, desc);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_TYPES_H_
