// Keeps HIP usable in the destructors of static objects, as it is on AMD.
//
// CUDA shuts down in an exit handler, which it registers when it first loads the driver. Exit
// handlers and destructors run in reverse, so CUDA would go before every static object that was
// constructed earlier. So each source has the driver loaded before its own static constructors run.
// That does not initialise the driver: a program may still fork, or choose its devices.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_EXIT_ORDER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_EXIT_ORDER_H_

#include <hip/nvidia_detail/base/config.h>

#if !HIPTHRU_DEVICE_PASS_

// A weak reference, since a program that calls nothing need not link the runtime.
static const char* hipthru_detail_cuda_error_name(cudaError_t)
    __attribute__((weakref("cudaGetErrorName")));

// It follows the constructor in environment.h.
__attribute__((constructor(102))) HIPTHRU_RUN_ONCE_ static void hipthru_detail_load_driver(void) {
  if (hipthru_detail_cuda_error_name) (void)hipthru_detail_cuda_error_name(cudaSuccess);
}

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_EXIT_ORDER_H_
