// HIP's handles. They are CUDA's own, so HIP code mixes with `<<<>>>`, Thrust and cuBLAS.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_HANDLES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_HANDLES_H_

#include <hip/nvidia_detail/base/config.h>
#include <hip/nvidia_detail/base/cuda_driver.h>

typedef int hipDevice_t;
typedef void* hipDeviceptr_t;
typedef CUcontext hipCtx_t;
typedef CUmodule hipModule_t;
typedef CUfunction hipFunction_t;
typedef cudaStream_t hipStream_t;
typedef cudaEvent_t hipEvent_t;
typedef cudaArray_t hipArray_t;
typedef cudaArray_const_t hipArray_const_t;

// Programs forward-declare handles by these tags.
#define ihipCtx_t CUctx_st
#define ihipModule_t CUmod_st
#define ihipModuleSymbol_t CUfunc_st
#define ihipStream_t CUstream_st
#define ihipEvent_t CUevent_st

// A name that is written both with and without its tag needs a macro, and in C a typedef as well.
#define hipArray cudaArray
typedef struct hipArray hipArray;

// The driver API takes addresses as integers.
static inline CUdeviceptr hipthru_detail_address(const void* pointer) {
  return (CUdeviceptr)(uintptr_t)pointer;
}

static inline void* hipthru_detail_pointer(CUdeviceptr address) {
  return (void*)(uintptr_t)address;  // NOLINT(performance-no-int-to-ptr)
}

// Drops const in a way that -Wcast-qual lets through.
static inline void* hipthru_detail_writable(const void* pointer) {
  return hipthru_detail_pointer(hipthru_detail_address(pointer));
}

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_HANDLES_H_
