// A number for the current context. Unlike its handle, it is not used again after a device reset.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONTEXT_ID_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONTEXT_ID_H_

#include <hip/nvidia_detail/base/driver_call.h>

static inline hipError_t hipthru_detail_context_id(unsigned long long* id) {
  return HIPTHRU_DRIVER_(cuCtxGetId, 12000, NULL, id);
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_CONTEXT_ID_H_
