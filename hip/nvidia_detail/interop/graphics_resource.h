// Graphics resources: objects of a graphics API that were registered for HIP to use.
//
// A resource belongs to HIP while it is mapped, and to the graphics API otherwise. Mapping and
// unmapping order a stream's work with that API's.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GRAPHICS_RESOURCE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GRAPHICS_RESOURCE_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>

#define _hipGraphicsResource cudaGraphicsResource
#define hipGraphicsResource cudaGraphicsResource
typedef struct hipGraphicsResource hipGraphicsResource;
typedef cudaGraphicsResource_t hipGraphicsResource_t;

#define hipGraphicsRegisterFlags cudaGraphicsRegisterFlags
typedef enum hipGraphicsRegisterFlags hipGraphicsRegisterFlags;
#define hipGraphicsRegisterFlagsNone cudaGraphicsRegisterFlagsNone
#define hipGraphicsRegisterFlagsReadOnly cudaGraphicsRegisterFlagsReadOnly
#define hipGraphicsRegisterFlagsWriteDiscard cudaGraphicsRegisterFlagsWriteDiscard
#define hipGraphicsRegisterFlagsSurfaceLoadStore cudaGraphicsRegisterFlagsSurfaceLoadStore
#define hipGraphicsRegisterFlagsTextureGather cudaGraphicsRegisterFlagsTextureGather

static inline hipError_t hipthru_detail_check_resources(int count,
                                                        const hipGraphicsResource_t* resources) {
  HIPTHRU_REQUIRE_(count > 0 && resources, hipErrorInvalidValue);
  for (int i = 0; i < count; ++i) HIPTHRU_REQUIRE_(resources[i], hipErrorInvalidHandle);
  return hipSuccess;
}

static inline hipError_t hipGraphicsMapResources(int count, hipGraphicsResource_t* resources,
                                                 hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_TRY_(hipthru_detail_check_resources(count, resources));
  return (hipError_t)cudaGraphicsMapResources(count, resources, stream);
}

static inline hipError_t hipGraphicsUnmapResources(int count, hipGraphicsResource_t* resources,
                                                   hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_TRY_(hipthru_detail_check_resources(count, resources));
  return hipthru_detail_released(cudaGraphicsUnmapResources(count, resources, stream));
}

// Either output may be null.
static inline hipError_t hipGraphicsResourceGetMappedPointer(void** pointer, size_t* size,
                                                             hipGraphicsResource_t resource) {
  return (hipError_t)cudaGraphicsResourceGetMappedPointer(pointer, size, resource);
}

static inline hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t* array,
                                                              hipGraphicsResource_t resource,
                                                              unsigned int layer,
                                                              unsigned int level) {
  return (hipError_t)cudaGraphicsSubResourceGetMappedArray(array, resource, layer, level);
}

// The driver is asked, since a failure in the runtime would replace the last error.
static inline int hipthru_detail_is_mapped(hipGraphicsResource_t resource) {
  CUdeviceptr address = 0;
  size_t size = 0;
  const hipError_t answer = HIPTHRU_DRIVER_PROBE_(cuGraphicsResourceGetMappedPointer, 3020,
                                                  &address, &size, (CUgraphicsResource)resource);
  return answer == hipSuccess || answer == hipErrorNotMappedAsPointer;
}

static inline hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  HIPTHRU_REQUIRE_(resource, hipErrorInvalidHandle);
  // CUDA refuses this too, but then crashes when the resource is unmapped and unregistered.
  HIPTHRU_REQUIRE_(!hipthru_detail_is_mapped(resource), hipErrorAlreadyMapped);
  return hipthru_detail_released(cudaGraphicsUnregisterResource(resource));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_INTEROP_GRAPHICS_RESOURCE_H_
