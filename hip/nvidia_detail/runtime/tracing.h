// What tracing tools ask about kernels and streams.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_TRACING_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_TRACING_H_

#include <hip/nvidia_detail/runtime/stream.h>

// Kernel names are mangled, and null after a failure.
static inline const char* hipKernelNameRef(hipFunction_t function) {
  const char* name = NULL;
  const hipError_t status = function ? HIPTHRU_DRIVER_(cuFuncGetName, 12030, &name, function)
                                     : hipthru_detail_fail(hipErrorInvalidValue);
  return status == hipSuccess ? name : NULL;
}

static inline const char* hipKernelNameRefByPtr(const void* kernel, hipStream_t stream) {
  (void)stream;  // A kernel has one name on all devices.
  hipFunction_t function = NULL;
  return cudaGetFuncBySymbol(&function, kernel) == cudaSuccess ? hipKernelNameRef(function) : NULL;
}

// -1 after a failure.
static inline int hipGetStreamDeviceId(hipStream_t stream) {
  hipDevice_t device = -1;
  return hipStreamGetDevice(stream, &device) == hipSuccess ? device : -1;
}

// Unsupported: the numbers are those that AMD's runtime gives to its tracer, and none is issued
// here. This is AMD's answer for a number that it does not know.
static inline const char* hipApiName(uint32_t id) {
  (void)id;
  return "unknown";
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_TRACING_H_
