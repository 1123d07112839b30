// What the passes in tools/lockstep/language read from a source. They remove both definitions.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PLUGIN_INPUTS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PLUGIN_INPUTS_H_

#include <hip/nvidia_detail/amd/cuda_language.h>

#if HIPTHRU_DEVICE_PASS_

// The driver defines this for --gpu-max-threads-per-block.
#ifndef HIPTHRU_MAX_THREADS_PER_BLOCK_
#define HIPTHRU_MAX_THREADS_PER_BLOCK_ 1024
#endif

__device__ __attribute__((used)) static int hipthru_detail_max_threads asm(
    "__hipthru_max_threads_per_block") = HIPTHRU_MAX_THREADS_PER_BLOCK_;

// Makes clang link the parts of libdevice that stand in for __builtin_expf and its kin.
__device__ __attribute__((used)) static float hipthru_detail_math_library(float x) asm(
    "__hipthru_math_library");
__device__ static float hipthru_detail_math_library(float x) {
  return __nv_cosf(x) + __nv_expf(x) + __nv_exp10f(x) + __nv_logf(x) + __nv_log10f(x) +
         __nv_log2f(x) + __nv_powf(x, x) + __nv_sinf(x);
}

#endif  // HIPTHRU_DEVICE_PASS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PLUGIN_INPUTS_H_
