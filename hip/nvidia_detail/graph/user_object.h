// Counted references to a program's own resources, which graphs can keep alive.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_USER_OBJECT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_USER_OBJECT_H_

#include <hip/nvidia_detail/graph/graph_types.h>
#include <hip/nvidia_detail/runtime/host_function.h>

typedef cudaUserObject_t hipUserObject_t;
#define hipUserObject CUuserObject_st

#define hipUserObjectFlags cudaUserObjectFlags
typedef enum hipUserObjectFlags hipUserObjectFlags;
#define hipUserObjectNoDestructorSync cudaUserObjectNoDestructorSync

#define hipUserObjectRetainFlags cudaUserObjectRetainFlags
typedef enum hipUserObjectRetainFlags hipUserObjectRetainFlags;
#define hipGraphUserObjectMove cudaGraphUserObjectMove

static inline hipError_t hipUserObjectCreate(hipUserObject_t* object, void* resource,
                                             hipHostFn_t destroy, unsigned int count,
                                             unsigned int flags) {
  HIPTHRU_REQUIRE_(object && destroy, hipErrorInvalidValue);
  return (hipError_t)cudaUserObjectCreate(object, resource, destroy, count, flags);
}

static inline hipError_t hipUserObjectRetain(hipUserObject_t object,
                                             unsigned int count HIPTHRU_DEFAULT_(1)) {
  HIPTHRU_REQUIRE_(object, hipErrorInvalidValue);
  return (hipError_t)cudaUserObjectRetain(object, count);
}

static inline hipError_t hipUserObjectRelease(hipUserObject_t object,
                                              unsigned int count HIPTHRU_DEFAULT_(1)) {
  HIPTHRU_REQUIRE_(object, hipErrorInvalidValue);
  return hipthru_detail_released(cudaUserObjectRelease(object, count));
}

static inline hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object,
                                                  unsigned int count HIPTHRU_DEFAULT_(1),
                                                  unsigned int flags HIPTHRU_DEFAULT_(0)) {
  HIPTHRU_REQUIRE_(graph && object, hipErrorInvalidValue);
  return (hipError_t)cudaGraphRetainUserObject(graph, object, count, flags);
}

static inline hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object,
                                                   unsigned int count HIPTHRU_DEFAULT_(1)) {
  HIPTHRU_REQUIRE_(graph && object, hipErrorInvalidValue);
  return hipthru_detail_released(cudaGraphReleaseUserObject(graph, object, count));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_GRAPH_USER_OBJECT_H_
