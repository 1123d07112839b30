// Has the polling kernel of stream_poll.h loaded before any stream can be waiting.
//
// CUDA loads a kernel only once the device is idle, so loading it at the wait that needs it would
// block the host, perhaps for good. But a wait needs memory to wait on. So in a program that has
// such a wait, the first allocation in each context loads the kernel. Other programs pay nothing.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_POLL_PRELOAD_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_POLL_PRELOAD_H_

#include <hip/nvidia_detail/base/error_codes.h>

typedef void hipthru_detail_action(void);

// It is set while a file that has such a wait is loaded.
HIPTHRU_SINGLE_ hipthru_detail_action* hipthru_detail_preloader;

// Returns `status`, that of an allocation.
static inline hipError_t hipthru_detail_allocated(cudaError_t status) {
  hipthru_detail_action* const preload =
      __atomic_load_n(&hipthru_detail_preloader, __ATOMIC_ACQUIRE);
  if (HIPTHRU_UNLIKELY_(preload) && status == cudaSuccess) preload();
  return (hipError_t)status;
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_POLL_PRELOAD_H_
