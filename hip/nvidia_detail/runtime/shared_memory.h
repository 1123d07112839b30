// AMD's 64 KiB of shared memory for a block, with no opt-in.
//
// CUDA refuses a launch that needs over 48 KiB until the kernel's limit has been raised. So a
// launch that it refuses is made once more, with the limit raised. One that it takes is made just
// once.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_

#include <hip/nvidia_detail/base/driver_call.h>

#define HIPTHRU_AMD_SHARED_BYTES_ 65536

// A kernel's attribute, or -1 if the driver cannot tell.
HIPTHRU_RUN_ONCE_ static int hipthru_detail_kernel_attribute(CUfunction function,
                                                             CUfunction_attribute attribute) {
  int value = -1;
  (void)HIPTHRU_DRIVER_PROBE_(cuFuncGetAttribute, 2020, &value, attribute, function);
  return value;
}

HIPTHRU_RUN_ONCE_ static hipError_t hipthru_detail_set_shared_limit(CUfunction function,
                                                                    int bytes) {
  return HIPTHRU_DRIVER_PROBE_(cuFuncSetAttribute, 9000, function,
                               CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes);
}

// Raises the limit of `kernel` on this device, if it is lower. That is a kernel's address, or the
// driver's handle for it. The last error stays as it was.
HIPTHRU_RUN_ONCE_ static void hipthru_detail_allow_shared_memory(const void* kernel) {
  const hipError_t earlier = hipPeekAtLastError();
  CUfunction function = NULL;
  if (cudaGetFuncBySymbol(&function, kernel) != cudaSuccess) {
    hipthru_detail_store_error(earlier);
    if (HIPTHRU_DRIVER_PROBE_(cuKernelGetFunction, 12000, &function, (CUkernel)(uintptr_t)kernel))
      function = (CUfunction)(uintptr_t)kernel;
  }
  const int limit =
      hipthru_detail_kernel_attribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  if (limit < 0 || limit >= HIPTHRU_AMD_SHARED_BYTES_) return;
  if (hipthru_detail_set_shared_limit(function, HIPTHRU_AMD_SHARED_BYTES_) == hipSuccess) return;
  // On sm_75, that much is all there is, and the kernel's static share comes out of it.
  const int fixed = hipthru_detail_kernel_attribute(function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  (void)hipthru_detail_set_shared_limit(function, HIPTHRU_AMD_SHARED_BYTES_ - fixed);
}

// Whether a launch that ended with `status` may have lacked only the opt-in, which it then has.
HIPTHRU_RUN_ONCE_ static int hipthru_detail_opt_in(int status, const void* kernel, size_t bytes) {
  if (!kernel || bytes == 0 || bytes > HIPTHRU_AMD_SHARED_BYTES_ ||
      (status != hipErrorInvalidValue && status != hipErrorCooperativeLaunchTooLarge))
    return 0;
  hipthru_detail_allow_shared_memory(kernel);
  return 1;
}

// The body of a function that makes `call`, which launches `kernel` with `bytes` of dynamic shared
// memory and records its own failure. A first try that fails leaves no trace in the last error.
#define HIPTHRU_LAUNCH_WITH_OPT_IN_(kernel, bytes, call)                          \
  const hipError_t hipthru_earlier = (bytes) ? hipPeekAtLastError() : hipSuccess; \
  for (int hipthru_retried = 0;; hipthru_retried = 1) {                           \
    const int hipthru_status = (call);                                            \
    if (!hipthru_status || hipthru_retried ||                                     \
        !hipthru_detail_opt_in(hipthru_status, kernel, bytes))                    \
      return (hipError_t)hipthru_status;                                          \
    hipthru_detail_store_error(hipthru_earlier);                                  \
  }

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_SHARED_MEMORY_H_
