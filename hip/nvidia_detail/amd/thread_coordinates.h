// threadIdx, blockIdx, blockDim and gridDim, in place of clang's __clang_cuda_builtin_vars.h. That
// one takes uint3 for a struct, forbids the copies that AMD allows, and fixes warpSize at 32.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_THREAD_COORDINATES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_THREAD_COORDINATES_H_

#define __CUDA_BUILTIN_VARS_H

#include <hip/nvidia_detail/amd/vector_names.h>

#define HIPTHRU_COORDINATE_(axis, reg)                                                  \
  __declspec(property(get = __fetch_builtin_##axis)) unsigned int axis;                 \
  __attribute__((device, always_inline)) static unsigned int __fetch_builtin_##axis() { \
    return __nvvm_read_ptx_sreg_##reg##_##axis();                                       \
  }

// clang's header defines the conversions, and so fixes the names of the types.
#define HIPTHRU_COORDINATES_(name, reg)             \
  struct __cuda_builtin_##name##_t {                \
    HIPTHRU_COORDINATE_(x, reg)                     \
    HIPTHRU_COORDINATE_(y, reg)                     \
    HIPTHRU_COORDINATE_(z, reg)                     \
    __attribute__((device)) operator dim3() const;  \
    __attribute__((device)) operator uint3() const; \
  };                                                \
  extern const __attribute__((device, weak)) __cuda_builtin_##name##_t name;

HIPTHRU_COORDINATES_(threadIdx, tid)
HIPTHRU_COORDINATES_(blockIdx, ctaid)
HIPTHRU_COORDINATES_(blockDim, ntid)
HIPTHRU_COORDINATES_(gridDim, nctaid)

#undef HIPTHRU_COORDINATES_
#undef HIPTHRU_COORDINATE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_THREAD_COORDINATES_H_
