// The names of the host API that kernels use, for source compiled at run time. Their own headers
// need cuda.h and host functions, whereas NVRTC has the CUDA runtime's types built in.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_TYPES_H_

#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/texture/texture_constants.h>

typedef int32_t __hip_int32_t;
typedef uint32_t __hip_uint32_t;
typedef int64_t __hip_int64_t;
typedef uint64_t __hip_uint64_t;

// NVRTC's --minimal has no textures.
#ifndef __CUDACC_RTC_MINIMAL__

typedef cudaTextureObject_t hipTextureObject_t;
typedef cudaSurfaceObject_t hipSurfaceObject_t;
typedef cudaTextureAddressMode hipTextureAddressMode;
typedef cudaTextureFilterMode hipTextureFilterMode;
typedef cudaTextureReadMode hipTextureReadMode;
typedef cudaSurfaceBoundaryMode hipSurfaceBoundaryMode;

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RTC_RTC_TYPES_H_
