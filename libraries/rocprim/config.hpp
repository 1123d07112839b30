// What every rocPRIM header needs: the HIP runtime, and rocPRIM's macros.

#ifndef HIPTHRU_LIBRARIES_ROCPRIM_CONFIG_HPP_
#define HIPTHRU_LIBRARIES_ROCPRIM_CONFIG_HPP_

#include <hip/hip_runtime.h>

#if !HIPTHRU_KERNEL_LANGUAGE_ || __cplusplus < 201703L
#error "rocPRIM is device code in C++17. Compile this file as HIP, with -std=c++17 or later."
#endif

#include <hipthru_detail/logical_warp.hpp>
#include <rocprim/rocprim_version.hpp>

#define BEGIN_ROCPRIM_NAMESPACE namespace rocprim {
#define END_ROCPRIM_NAMESPACE }

#define ROCPRIM_HOST __host__
#define ROCPRIM_DEVICE __device__
#define ROCPRIM_HOST_DEVICE __host__ __device__
#define ROCPRIM_KERNEL __global__
#define ROCPRIM_SHARED_MEMORY __shared__
#define ROCPRIM_INLINE inline
#define ROCPRIM_FORCE_INLINE __attribute__((always_inline))
#define ROCPRIM_UNROLL _Pragma("unroll")
#define ROCPRIM_NO_UNROLL _Pragma("unroll 1")

#define ROCPRIM_WARP_SIZE_32 32u
#define ROCPRIM_WARP_SIZE_64 64u
#define ROCPRIM_MAX_WARP_SIZE ROCPRIM_WARP_SIZE_64
#define ROCPRIM_WAVEFRONT_SIZE HIPTHRU_WAVEFRONT_SIZE_
#define ROCPRIM_GRID_SIZE_LIMIT 0xffffffffu

#endif  // HIPTHRU_LIBRARIES_ROCPRIM_CONFIG_HPP_
