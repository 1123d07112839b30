// Pinned host memory, allocated or registered.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_HOST_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_HOST_MEMORY_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/memory/memory_types.h>
#include <hip/nvidia_detail/runtime/poll_preload.h>

#define hipHostMallocDefault 0x00
#define hipHostMallocPortable 0x01
#define hipHostMallocMapped 0x02
#define hipHostMallocWriteCombined 0x04
// AMD's own. CUDA's pinned memory is always coherent and follows the thread's NUMA policy, which
// satisfies all four.
#define hipHostMallocUncached 0x10000000U
#define hipHostMallocNumaUser 0x20000000U
#define hipHostMallocCoherent 0x40000000U
#define hipHostMallocNonCoherent 0x80000000U

#define hipHostAllocDefault hipHostMallocDefault
#define hipHostAllocPortable hipHostMallocPortable
#define hipHostAllocMapped hipHostMallocMapped
#define hipHostAllocWriteCombined hipHostMallocWriteCombined
#define hipExtHostAllocNumaUser hipHostMallocNumaUser
#define hipExtHostAllocCoherent hipHostMallocCoherent
#define hipExtHostAllocNonCoherent hipHostMallocNonCoherent

#define hipHostRegisterDefault 0x00
#define hipHostRegisterPortable 0x01
#define hipHostRegisterMapped 0x02
#define hipHostRegisterIoMemory 0x04
#define hipHostRegisterReadOnly 0x08
// AMD gives this the same bit as hipHostRegisterReadOnly.
#define hipExtHostRegisterCoarseGrained 0x8
#define hipExtHostRegisterUncached 0x80000000U

// The pointer is null after a failure, and for a size of 0.
static inline hipError_t hipHostMalloc(void** pointer, size_t bytes,
                                       unsigned int flags HIPTHRU_DEFAULT_(hipHostMallocDefault)) {
  const unsigned int coherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
  const unsigned int amds = coherence | hipHostMallocNumaUser | hipHostMallocUncached;
  HIPTHRU_REQUIRE_(pointer, hipErrorInvalidValue);
  *pointer = NULL;
  HIPTHRU_REQUIRE_((flags & coherence) != coherence, hipErrorInvalidValue);
  return hipthru_detail_allocated(cudaHostAlloc(pointer, bytes, flags & ~amds));
}

static inline hipError_t hipHostAlloc(void** pointer, size_t bytes,
                                      unsigned int flags HIPTHRU_DEFAULT_(hipHostAllocDefault)) {
  return hipHostMalloc(pointer, bytes, flags);
}

static inline hipError_t hipExtHostAlloc(void** pointer, size_t bytes,
                                         unsigned int flags HIPTHRU_DEFAULT_(hipHostAllocDefault)) {
  return hipHostMalloc(pointer, bytes, flags);
}

static inline hipError_t hipMallocHost(void** pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

static inline hipError_t hipMemAllocHost(void** pointer, size_t bytes) {
  return hipMallocHost(pointer, bytes);
}

// As on AMD, it also frees device and managed memory. It asks the driver, so that a first try that
// fails does not become the last error.
static inline hipError_t hipHostFree(void* pointer) {
  if (!pointer) return hipthru_detail_released(cudaFreeHost(NULL));
  const hipError_t status = HIPTHRU_DRIVER_PROBE_(cuMemFreeHost, 2000, pointer);
  if (HIPTHRU_UNLIKELY_(status == hipErrorInvalidValue))
    return HIPTHRU_DRIVER_(cuMemFree, 3020, hipthru_detail_address(pointer));
  return hipthru_detail_released(hipthru_detail_record(status));
}

static inline hipError_t hipFreeHost(void* pointer) { return hipHostFree(pointer); }

static inline hipError_t hipHostRegister(void* pointer, size_t bytes, unsigned int flags) {
  flags &= ~hipExtHostRegisterUncached;
  // The shared bit may come from a program that goes on to write the memory. So it means read-only
  // just for memory that cannot be registered otherwise.
  if ((flags & hipHostRegisterReadOnly) &&
      HIPTHRU_DRIVER_PROBE_(cuMemHostRegister, 6050, pointer, bytes,
                            flags ^ hipHostRegisterReadOnly) == hipSuccess) {
    return hipthru_detail_allocated(cudaSuccess);
  }
  return hipthru_detail_allocated(cudaHostRegister(pointer, bytes, flags));
}

static inline hipError_t hipHostUnregister(void* pointer) {
  return hipthru_detail_released(cudaHostUnregister(pointer));
}

static inline hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer,
                                                 unsigned int flags) {
  return (hipError_t)cudaHostGetDevicePointer(device_pointer, host_pointer, flags);
}

static inline hipError_t hipHostGetFlags(unsigned int* flags, void* pointer) {
  return (hipError_t)cudaHostGetFlags(flags, pointer);
}

#ifdef __cplusplus

template <typename T>
static inline hipError_t hipHostMalloc(T** pointer, size_t bytes,
                                       unsigned int flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}

template <typename T>
static inline hipError_t hipHostAlloc(T** pointer, size_t bytes,
                                      unsigned int flags = hipHostAllocDefault) {
  return hipHostMalloc(pointer, bytes, flags);
}

template <typename T>
static inline hipError_t hipExtHostAlloc(T** pointer, size_t bytes,
                                         unsigned int flags = hipHostAllocDefault) {
  return hipHostMalloc(pointer, bytes, flags);
}

template <typename T>
static inline hipError_t hipMallocHost(T** pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes);
}

template <typename T>
static inline hipError_t hipHostGetDevicePointer(T** device_pointer, void* host_pointer,
                                                 unsigned int flags) {
  return hipHostGetDevicePointer((void**)device_pointer, host_pointer, flags);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_MEMORY_HOST_MEMORY_H_
