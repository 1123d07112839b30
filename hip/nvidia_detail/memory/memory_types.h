// The types that describe memory and copies.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_TYPES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_TYPES_H_

#include <hip/nvidia_detail/base/handles.h>

#define hipMemcpyKind cudaMemcpyKind
typedef enum hipMemcpyKind hipMemcpyKind;
#define hipMemcpyHostToHost cudaMemcpyHostToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipMemcpyDefault cudaMemcpyDefault
// CUDA picks the engine for a copy itself.
#define hipMemcpyDeviceToDeviceNoCU cudaMemcpyDeviceToDevice

// Code with a branch for AMD's own NVIDIA back end calls this.
static inline enum cudaMemcpyKind hipMemcpyKindToCudaMemcpyKind(hipMemcpyKind kind) { return kind; }

// Joins the runtime's list with the driver's, which gives 3 to arrays.
typedef enum hipMemoryType HIPTHRU_ANY_INT_ {
  hipMemoryTypeUnregistered = 0,
  hipMemoryTypeHost = 1,
  hipMemoryTypeDevice = 2,
  hipMemoryTypeManaged = 3,
  hipMemoryTypeArray = 10,
  hipMemoryTypeUnified = 11
} hipMemoryType;

static inline hipMemoryType hipthru_detail_memory_type(unsigned int driver_type) {
  if (driver_type == CU_MEMORYTYPE_ARRAY) return hipMemoryTypeArray;
  return driver_type == CU_MEMORYTYPE_UNIFIED ? hipMemoryTypeUnified : (hipMemoryType)driver_type;
}

#define hipMemLocationType cudaMemLocationType
typedef enum hipMemLocationType hipMemLocationType;
#define hipMemLocationTypeInvalid cudaMemLocationTypeInvalid
#define hipMemLocationTypeNone cudaMemLocationTypeInvalid
#define hipMemLocationTypeDevice cudaMemLocationTypeDevice
#define hipMemLocationTypeHost cudaMemLocationTypeHost
#define hipMemLocationTypeHostNuma cudaMemLocationTypeHostNuma
#define hipMemLocationTypeHostNumaCurrent cudaMemLocationTypeHostNumaCurrent

#define hipMemLocation cudaMemLocation
typedef struct hipMemLocation hipMemLocation;
#define hipPitchedPtr cudaPitchedPtr
typedef struct hipPitchedPtr hipPitchedPtr;
#define hipExtent cudaExtent
typedef struct hipExtent hipExtent;
#define hipPos cudaPos
typedef struct hipPos hipPos;
#define hipMemcpy3DParms cudaMemcpy3DParms
typedef struct hipMemcpy3DParms hipMemcpy3DParms;
#define hipMemcpy3DPeerParms cudaMemcpy3DPeerParms
typedef struct hipMemcpy3DPeerParms hipMemcpy3DPeerParms;

static inline hipPitchedPtr make_hipPitchedPtr(void* data, size_t pitch, size_t xsize,
                                               size_t ysize) {
  return make_cudaPitchedPtr(data, pitch, xsize, ysize);
}

static inline hipPos make_hipPos(size_t x, size_t y, size_t z) { return make_cudaPos(x, y, z); }

static inline hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
  return make_cudaExtent(width, height, depth);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_MEMORY_TYPES_H_
