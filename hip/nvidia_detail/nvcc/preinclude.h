// What hipcc includes even before nvcc's own cuda_runtime.h, and so before any standard header.
// nvcc passes it to every run of the host compiler, where it is empty outside the device pass.
//
// An object also depends on this machine's GPU, on CUDA_PATH and on HIPCC_COMPILE_FLAGS_APPEND.
// ccache sees those only in the output of hipcc -E, which its direct mode does not ask for. That
// mode is off for any source whose headers hold the word __TIME__, so this sentence must stay.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PREINCLUDE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PREINCLUDE_H_

#include <hip/nvidia_detail/nvcc/classify_builtins.h>
#include <hip/nvidia_detail/nvcc/memmove_builtin.h>
#include <hip/nvidia_detail/nvcc/overflow_builtins.h>

// It includes cuda_runtime.h, so it comes last.
#include <hip/nvidia_detail/nvcc/fast_math.h>

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_NVCC_PREINCLUDE_H_
