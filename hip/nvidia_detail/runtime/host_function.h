// Host code that runs in stream order.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_HOST_FUNCTION_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_HOST_FUNCTION_H_

#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/base/last_error.h>
#include <stdlib.h>

// The calling convention of callbacks, which Linux has no need to name.
#ifndef HIPRT_CB
#define HIPRT_CB
#endif

typedef cudaHostFn_t hipHostFn_t;
typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void* user_data);

static inline hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function,
                                           void* user_data) {
  return (hipError_t)cudaLaunchHostFunc(stream, function, user_data);
}

// HIP's callback takes another enum than CUDA's, so it cannot be called as one.
struct hipthru_detail_callback {
  hipStreamCallback_t function;
  void* user_data;
};

static inline void CUDART_CB hipthru_detail_run_callback(cudaStream_t stream, cudaError_t status,
                                                         void* record) {
  const struct hipthru_detail_callback callback = *(struct hipthru_detail_callback*)record;
  free(record);
  callback.function(stream, (hipError_t)status, callback.user_data);
}

static inline hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function,
                                              void* user_data, unsigned int flags) {
  HIPTHRU_REQUIRE_(function, hipErrorInvalidValue);
  struct hipthru_detail_callback* record = (struct hipthru_detail_callback*)malloc(sizeof *record);
  HIPTHRU_REQUIRE_(record, hipErrorOutOfMemory);
  record->function = function;
  record->user_data = user_data;
  const cudaError_t status =
      cudaStreamAddCallback(stream, hipthru_detail_run_callback, record, flags);
  if (status != cudaSuccess) free(record);
  return (hipError_t)status;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_HOST_FUNCTION_H_
