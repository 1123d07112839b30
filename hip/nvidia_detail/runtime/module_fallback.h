// AMD takes a module's hipFunction_t in place of a kernel's address. CUDA's runtime knows only the
// program's own kernels, so what it refuses goes to the driver, and the refusal must leave no
// trace.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_FALLBACK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_FALLBACK_H_

#include <hip/nvidia_detail/base/last_error.h>

// Whether `status` is such a refusal. If so, the last error goes back to `earlier`.
static inline int hipthru_detail_is_unknown_kernel(cudaError_t status, hipError_t earlier) {
  if (status != cudaErrorInvalidDeviceFunction && status != cudaErrorInvalidResourceHandle)
    return 0;
  hipthru_detail_store_error(earlier);
  return 1;
}

// Some kernels that the runtime has taken. For them the last error need not be read beforehand.
#define HIPTHRU_OWN_KERNEL_SLOTS_ 61
HIPTHRU_SINGLE_ const void* hipthru_detail_own_kernels[HIPTHRU_OWN_KERNEL_SLOTS_];

// Returns the result of `call`, the runtime's, from the calling function, unless `kernel` is
// unknown to it.
#define HIPTHRU_RETURN_FOR_OWN_KERNEL_(kernel, call)                                        \
  do {                                                                                      \
    const void** const slot =                                                               \
        &hipthru_detail_own_kernels[(uintptr_t)(kernel) % HIPTHRU_OWN_KERNEL_SLOTS_];       \
    const int is_own = __atomic_load_n(slot, __ATOMIC_RELAXED) == (kernel);                 \
    const hipError_t earlier = is_own ? hipSuccess : hipPeekAtLastError();                  \
    const cudaError_t status = (call);                                                      \
    if (!is_own && status == cudaSuccess) __atomic_store_n(slot, kernel, __ATOMIC_RELAXED); \
    if (!(kernel) || !hipthru_detail_is_unknown_kernel(status, earlier))                    \
      return (hipError_t)status;                                                            \
  } while (0)

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_MODULE_FALLBACK_H_
