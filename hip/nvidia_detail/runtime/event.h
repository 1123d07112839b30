// Events.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_EVENT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_EVENT_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>

#define hipEventDefault 0x00
#define hipEventBlockingSync 0x01
#define hipEventDisableTiming 0x02
#define hipEventInterprocess 0x04

// These choose how much AMD's events flush. CUDA's always release to the whole system, which
// satisfies all three.
#define hipEventDisableSystemFence 0x20000000U
#define hipEventReleaseToDevice 0x40000000U
#define hipEventReleaseToSystem 0x80000000U

#define hipEventRecordDefault 0x00
#define hipEventRecordExternal 0x01

static inline hipError_t hipEventCreate(hipEvent_t* event) {
  return (hipError_t)cudaEventCreate(event);
}

static inline hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned int flags) {
  const unsigned int scope =
      hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
  return (hipError_t)cudaEventCreateWithFlags(event, flags & ~scope);
}

static inline hipError_t hipEventDestroy(hipEvent_t event) {
  return hipthru_detail_released(cudaEventDestroy(event));
}

static inline hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaEventRecord(event, stream);
}

static inline hipError_t hipEventRecordWithFlags(hipEvent_t event,
                                                 hipStream_t stream HIPTHRU_DEFAULT_(0),
                                                 unsigned int flags HIPTHRU_DEFAULT_(0)) {
  return (hipError_t)cudaEventRecordWithFlags(event, stream, flags);
}

static inline hipError_t hipEventQuery(hipEvent_t event) {
  return (hipError_t)cudaEventQuery(event);
}

static inline hipError_t hipEventSynchronize(hipEvent_t event) {
  return hipthru_detail_released(cudaEventSynchronize(event));
}

static inline hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start,
                                             hipEvent_t stop) {
  return (hipError_t)cudaEventElapsedTime(milliseconds, start, stop);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_EVENT_H_
