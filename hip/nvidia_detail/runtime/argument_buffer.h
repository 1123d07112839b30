// A kernel's arguments in one buffer, which a launch is given through an `extra` list.
//
// HIP programs give the size of their struct, padding and all. CUDA refuses a size that goes past
// the last parameter: as out of resources, or in a capture as an invalid value.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ARGUMENT_BUFFER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ARGUMENT_BUFFER_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hip/nvidia_detail/base/handles.h>

// CUDA's values, so that a list needs no translation. AMD's end marker is 3, not null.
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void*)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void*)2)
#define HIP_LAUNCH_PARAM_END ((void*)0)

struct hipthru_detail_trimmed_buffer {
  size_t bytes;
  void* extra[5];
};

// Where the last parameter ends, or 0 if the driver cannot tell.
static inline size_t hipthru_detail_parameter_bytes(hipFunction_t function) {
  size_t end = 0;
  for (size_t i = 0, offset = 0, bytes = 0;; ++i, end = offset + bytes) {
    if (HIPTHRU_DRIVER_PROBE_(cuFuncGetParamInfo, 12040, function, i, &offset, &bytes)) return end;
  }
}

// Whether the buffer in `extra` is too long. If so, `trimmed` has a list to use in its place.
HIPTHRU_COLD_ static int hipthru_detail_trim_buffer(struct hipthru_detail_trimmed_buffer* trimmed,
                                                    hipFunction_t function, void** extra) {
  void* buffer = NULL;
  const size_t* given = NULL;
  for (; extra && *extra != HIP_LAUNCH_PARAM_END; extra += 2) {
    if (*extra == HIP_LAUNCH_PARAM_BUFFER_POINTER) {
      buffer = extra[1];
    } else if (*extra == HIP_LAUNCH_PARAM_BUFFER_SIZE) {
      given = (const size_t*)extra[1];
    } else {
      return 0;
    }
  }
  if (!given) return 0;
  trimmed->bytes = hipthru_detail_parameter_bytes(function);
  trimmed->extra[0] = HIP_LAUNCH_PARAM_BUFFER_POINTER;
  trimmed->extra[1] = buffer;
  trimmed->extra[2] = HIP_LAUNCH_PARAM_BUFFER_SIZE;
  trimmed->extra[3] = &trimmed->bytes;
  trimmed->extra[4] = HIP_LAUNCH_PARAM_END;
  return trimmed->bytes != 0 && trimmed->bytes < *given;
}

// The body of a function that launches through the driver, whose arguments include the variable
// `extra`. A launch that CUDA takes as it is pays nothing.
#define HIPTHRU_LAUNCH_WITH_EXTRA_(function, extra, name, version, ...)               \
  struct hipthru_detail_trimmed_buffer trimmed;                                       \
  for (;; (extra) = trimmed.extra) {                                                  \
    const hipError_t status =                                                         \
        HIPTHRU_DRIVER_CALL_(PFN_##name##_v##version, #name, version, __VA_ARGS__);   \
    if ((status != hipErrorLaunchOutOfResources && status != hipErrorInvalidValue) || \
        !hipthru_detail_trim_buffer(&trimmed, function, extra))                       \
      return hipthru_detail_record(status);                                           \
  }

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_ARGUMENT_BUFFER_H_
