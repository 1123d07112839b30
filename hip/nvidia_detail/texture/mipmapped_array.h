// Mipmapped arrays, in runtime and driver style. A level is an ordinary array, which the mipmapped
// array owns.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MIPMAPPED_ARRAY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MIPMAPPED_ARRAY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/texture/array_types.h>

static inline hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* mipmap,
                                                 const hipChannelFormatDesc* desc, hipExtent extent,
                                                 unsigned int levels,
                                                 unsigned int flags HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(mipmap && desc, hipErrorInvalidValue);
  return (hipError_t)cudaMallocMipmappedArray(mipmap, desc, extent, levels, flags);
}

static inline hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmap) {
  return hipthru_detail_released(cudaFreeMipmappedArray(mipmap));
}

static inline hipError_t hipGetMipmappedArrayLevel(hipArray_t* array,
                                                   hipMipmappedArray_const_t mipmap,
                                                   unsigned int level) {
  HIPTHRU_REQUIRE_(array, hipErrorInvalidValue);
  return (hipError_t)cudaGetMipmappedArrayLevel(array, mipmap, level);
}

static inline hipError_t hipMipmappedArrayGetMemoryRequirements(
    hipArrayMemoryRequirements* requirements, hipMipmappedArray_t mipmap, hipDevice_t device) {
  HIPTHRU_REQUIRE_(requirements, hipErrorInvalidValue);
  return (hipError_t)cudaMipmappedArrayGetMemoryRequirements(requirements, mipmap, device);
}

static inline hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* mipmap,
                                                 const HIP_ARRAY3D_DESCRIPTOR* desc,
                                                 unsigned int levels) {
  CUmipmappedArray created = NULL;
  HIPTHRU_REQUIRE_(mipmap && desc, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuMipmappedArrayCreate, 5000, &created, desc, levels));
  *mipmap = (hipMipmappedArray_t)created;
  return hipSuccess;
}

static inline hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t mipmap) {
  HIPTHRU_REQUIRE_(mipmap, hipErrorInvalidValue);
  return hipthru_detail_released(
      HIPTHRU_DRIVER_(cuMipmappedArrayDestroy, 5000, (CUmipmappedArray)mipmap));
}

static inline hipError_t hipMipmappedArrayGetLevel(hipArray_t* array, hipMipmappedArray_t mipmap,
                                                   unsigned int level) {
  CUarray found = NULL;
  HIPTHRU_REQUIRE_(array, hipErrorInvalidValue);
  HIPTHRU_TRY_(
      HIPTHRU_DRIVER_(cuMipmappedArrayGetLevel, 5000, &found, (CUmipmappedArray)mipmap, level));
  *array = (hipArray_t)found;
  return hipSuccess;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_MIPMAPPED_ARRAY_H_
