// The basics of the kernel language: launch macros, thread coordinates and feature macros.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_KERNEL_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_KERNEL_H_

#include <hip/nvidia_detail/base/config.h>

// Keeps the commas of a template's arguments from splitting a macro's.
#define HIP_KERNEL_NAME(...) __VA_ARGS__

// In two steps, so that one macro may expand to several of the arguments.
#define hipLaunchKernelGGL(kernel, ...) HIPTHRU_LAUNCH_((kernel), __VA_ARGS__)
#define HIPTHRU_LAUNCH_(kernel, grid, block, shared_bytes, stream, ...) \
  do {                                                                  \
    kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__); \
  } while (0)

#if HIPTHRU_AMD_LANGUAGE_
// The C library has ushort, uint and ulong, and AMD adds these.
typedef unsigned char uchar;
typedef unsigned long long ullong;
#endif

// The first parameter of kernels written for HIP 1.
typedef int hipLaunchParm;

#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE

#define hipThreadIdx_x (threadIdx.x)
#define hipThreadIdx_y (threadIdx.y)
#define hipThreadIdx_z (threadIdx.z)
#define hipBlockIdx_x (blockIdx.x)
#define hipBlockIdx_y (blockIdx.y)
#define hipBlockIdx_z (blockIdx.z)
#define hipBlockDim_x (blockDim.x)
#define hipBlockDim_y (blockDim.y)
#define hipBlockDim_z (blockDim.z)
#define hipGridDim_x (gridDim.x)
#define hipGridDim_y (gridDim.y)
#define hipGridDim_z (gridDim.z)

// Every GPU that CUDA 12 supports has all of these features. As on AMD, the host pass has none.
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_DOUBLES__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_WARP_VOTE__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_WARP_BALLOT__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_3DGRID__ HIPTHRU_DEVICE_PASS_
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ HIPTHRU_DEVICE_PASS_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_DEVICE_KERNEL_H_
