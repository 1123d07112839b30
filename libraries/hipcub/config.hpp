// What every hipCUB header needs: the HIP runtime, and hipCUB's macros.
//
// Namespace hipcub takes CUB's names one by one. With a using-directive instead, a program's own
// `using namespace hipcub` would see two of everything that is wrapped or replaced.

#ifndef HIPTHRU_LIBRARIES_HIPCUB_CONFIG_HPP_
#define HIPTHRU_LIBRARIES_HIPCUB_CONFIG_HPP_

#include <hip/hip_bf16.h>
#include <hip/hip_runtime.h>

#include <cub/config.cuh>
#include <hipcub/hipcub_version.hpp>

#define HIPCUB_NAMESPACE hipcub
#define BEGIN_HIPCUB_NAMESPACE namespace hipcub {
#define END_HIPCUB_NAMESPACE }

#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_FORCEINLINE __forceinline__
#define HIPCUB_SHARED_MEMORY __shared__
#define HIPCUB_RUNTIME_FUNCTION __host__

// A wavefront is wider than the warp that CUB is written for.
#define HIPTHRU_WIDE_CUB_ (HIPTHRU_WAVEFRONT_SIZE_ > HIPTHRU_WARP_SIZE_)

#define HIPCUB_WARP_THREADS HIPTHRU_WAVEFRONT_SIZE_
#define HIPCUB_DEVICE_WARP_THREADS HIPTHRU_WAVEFRONT_SIZE_
#define HIPCUB_HOST_WARP_THREADS HIPTHRU_WAVEFRONT_SIZE_
#define HIPCUB_WARP_SIZE_32 32u
#define HIPCUB_WARP_SIZE_64 64u

// Gives back the error. It never prints.
#define HipcubDebug(error) (static_cast<hipError_t>(error))

#endif  // HIPTHRU_LIBRARIES_HIPCUB_CONFIG_HPP_
