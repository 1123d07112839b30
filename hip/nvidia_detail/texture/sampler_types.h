// The types that say how a texture is sampled, in runtime and driver style.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLER_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLER_TYPES_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/texture/texture_constants.h>

typedef cudaTextureObject_t hipTextureObject_t;

#define hipTextureAddressMode cudaTextureAddressMode
typedef enum hipTextureAddressMode hipTextureAddressMode;

#define hipTextureFilterMode cudaTextureFilterMode
typedef enum hipTextureFilterMode hipTextureFilterMode;

#define hipTextureReadMode cudaTextureReadMode
typedef enum hipTextureReadMode hipTextureReadMode;

#define hipTextureDesc cudaTextureDesc
typedef struct hipTextureDesc hipTextureDesc;

#define HIPaddress_mode_enum CUaddress_mode_enum
typedef CUaddress_mode HIPaddress_mode;
#define HIP_TR_ADDRESS_MODE_WRAP CU_TR_ADDRESS_MODE_WRAP
#define HIP_TR_ADDRESS_MODE_CLAMP CU_TR_ADDRESS_MODE_CLAMP
#define HIP_TR_ADDRESS_MODE_MIRROR CU_TR_ADDRESS_MODE_MIRROR
#define HIP_TR_ADDRESS_MODE_BORDER CU_TR_ADDRESS_MODE_BORDER

#define HIPfilter_mode_enum CUfilter_mode_enum
typedef CUfilter_mode HIPfilter_mode;
#define HIP_TR_FILTER_MODE_POINT CU_TR_FILTER_MODE_POINT
#define HIP_TR_FILTER_MODE_LINEAR CU_TR_FILTER_MODE_LINEAR

#define HIP_TRSA_OVERRIDE_FORMAT 0x01
#define HIP_TRSF_READ_AS_INTEGER 0x01
#define HIP_TRSF_NORMALIZED_COORDINATES 0x02
#define HIP_TRSF_SRGB 0x10

#define HIP_TEXTURE_DESC_st CUDA_TEXTURE_DESC_st
typedef CUDA_TEXTURE_DESC HIP_TEXTURE_DESC;

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_SAMPLER_TYPES_H_
