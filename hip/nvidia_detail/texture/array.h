// Making, describing and freeing arrays: 1D, 2D, 3D, layered and cubemap.
//
// CUDA's runtime and driver handles name the same object, so an array made in either style works
// with the calls of both.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/texture/array_types.h>

static inline hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* desc,
                                        size_t width, size_t height HIPTHRU_DEFAULT_(0),
                                        unsigned int flags HIPTHRU_DEFAULT_(hipArrayDefault)) {
  HIPTHRU_REQUIRE_(array && desc, hipErrorInvalidValue);
  return (hipError_t)cudaMallocArray(array, desc, width, height, flags);
}

static inline hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* desc,
                                          hipExtent extent,
                                          unsigned int flags HIPTHRU_DEFAULT_(hipArrayDefault)) {
  HIPTHRU_REQUIRE_(array && desc, hipErrorInvalidValue);
  return (hipError_t)cudaMalloc3DArray(array, desc, extent, flags);
}

static inline hipError_t hipFreeArray(hipArray_t array) {
  return hipthru_detail_released(cudaFreeArray(array));
}

static inline hipError_t hipArrayGetInfo(hipChannelFormatDesc* desc, hipExtent* extent,
                                         unsigned int* flags, hipArray_t array) {
  return (hipError_t)cudaArrayGetInfo(desc, extent, flags, array);
}

static inline hipError_t hipGetChannelDesc(hipChannelFormatDesc* desc, hipArray_const_t array) {
  return (hipError_t)cudaGetChannelDesc(desc, array);
}

static inline hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* desc) {
  CUarray created = NULL;
  HIPTHRU_REQUIRE_(array && desc, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuArrayCreate, 3020, &created, desc));
  *array = (hipArray_t)created;
  return hipSuccess;
}

static inline hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* desc) {
  CUarray created = NULL;
  HIPTHRU_REQUIRE_(array && desc, hipErrorInvalidValue);
  HIPTHRU_TRY_(HIPTHRU_DRIVER_(cuArray3DCreate, 3020, &created, desc));
  *array = (hipArray_t)created;
  return hipSuccess;
}

static inline hipError_t hipArrayDestroy(hipArray_t array) {
  return hipthru_detail_released(HIPTHRU_DRIVER_(cuArrayDestroy, 2000, (CUarray)array));
}

static inline hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* desc, hipArray_t array) {
  return HIPTHRU_DRIVER_(cuArrayGetDescriptor, 3020, desc, (CUarray)array);
}

static inline hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* desc, hipArray_t array) {
  return HIPTHRU_DRIVER_(cuArray3DGetDescriptor, 3020, desc, (CUarray)array);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_TEXTURE_ARRAY_H_
