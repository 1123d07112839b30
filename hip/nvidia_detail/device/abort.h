// abort() in kernels. It ends the kernel, and the next synchronisation returns an error. NVRTC's is
// in rtc_builtins.h.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ABORT_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ABORT_H_

#include <hip/nvidia_detail/base/config.h>

#if HIPTHRU_NVCC_ && HIPTHRU_DEVICE_PASS_

#include <stdlib.h>

// nvcc cannot overload on __device__, so in this pass the C library's function gets a body.
#pragma nv_diagnostic push
#pragma nv_diag_suppress 20040
extern "C" __host__ __device__ inline void(abort)() noexcept {
  __trap();
  __builtin_unreachable();
}
#pragma nv_diagnostic pop

#elif HIPTHRU_CLANG_CUDA_

extern "C" __attribute__((noreturn)) __device__ inline void(abort)() { __builtin_trap(); }

// A using-declaration names only the overloads that precede it.
namespace std {
using ::abort;  // NOLINT(bugprone-std-namespace-modification)
}  // namespace std

#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_ABORT_H_
