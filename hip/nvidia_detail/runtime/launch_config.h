// Launches that are described by a struct, and may carry attributes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_CONFIG_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_CONFIG_H_

#include <hip/nvidia_detail/base/overload.h>
#include <hip/nvidia_detail/runtime/argument_buffer.h>
#include <hip/nvidia_detail/runtime/shared_memory.h>
#include <hip/nvidia_detail/runtime/stream_attribute.h>

// It has the layout of cudaLaunchAttribute and CUlaunchAttribute, and the field names of both.
typedef struct hipLaunchAttribute_st {
  hipLaunchAttributeID id;
  char pad[8 - sizeof(hipLaunchAttributeID)];
  __extension__ union {
    hipLaunchAttributeValue val;
    hipLaunchAttributeValue value;
  };
} hipLaunchAttribute;

typedef struct hipLaunchConfig_st {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  hipLaunchAttribute* attrs;
  unsigned int numAttrs;
} hipLaunchConfig_t;

typedef struct HIP_LAUNCH_CONFIG_st {
  unsigned int gridDimX, gridDimY, gridDimZ;
  unsigned int blockDimX, blockDimY, blockDimZ;
  unsigned int sharedMemBytes;
  hipStream_t hStream;
  hipLaunchAttribute* attrs;
  unsigned int numAttrs;
} HIP_LAUNCH_CONFIG;

static inline hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* kernel,
                                            void** arguments) {
  HIPTHRU_REQUIRE_(config && (config->attrs || config->numAttrs == 0), hipErrorInvalidValue);
  const cudaLaunchConfig_t native = {config->gridDim,
                                     config->blockDim,
                                     config->dynamicSmemBytes,
                                     config->stream,
                                     (cudaLaunchAttribute*)config->attrs,
                                     config->numAttrs};
  hipthru_detail_make_room(kernel, native.dynamicSmemBytes, hipthru_detail_by_address);
  return (hipError_t)cudaLaunchKernelExC(&native, kernel, arguments);
}

static inline hipError_t hipDrvLaunchKernelEx(const HIP_LAUNCH_CONFIG* config,
                                              hipFunction_t function, void** arguments,
                                              void** extra) {
  HIPTHRU_REQUIRE_(config && (config->attrs || config->numAttrs == 0), hipErrorInvalidValue);
  const CUlaunchConfig native = {
      config->gridDimX,       config->gridDimY,  config->gridDimZ,
      config->blockDimX,      config->blockDimY, config->blockDimZ,
      config->sharedMemBytes, config->hStream,   (CUlaunchAttribute*)config->attrs,
      config->numAttrs};
  hipthru_detail_make_room(function, native.sharedMemBytes, hipthru_detail_by_cufunction);
  HIPTHRU_LAUNCH_WITH_EXTRA_(function, extra, cuLaunchKernelEx, 11060, &native, function, arguments,
                             extra);
}

#ifdef __cplusplus

// The kernel alone gives the types, so that the arguments are converted to them as in a call.
template <typename... Parameters>
static inline hipError_t hipLaunchKernelEx(const hipLaunchConfig_t* config,
                                           void (*kernel)(Parameters...),
                                           hipthru::detail::NonDeduced<Parameters>... arguments) {
  void* addresses[] = {(void*)__builtin_addressof(arguments)..., nullptr};
  return hipLaunchKernelExC(config, (const void*)kernel, addresses);
}

#endif  // __cplusplus

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_LAUNCH_CONFIG_H_
