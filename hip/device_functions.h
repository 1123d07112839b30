// The device intrinsics: CUDA's, and the functions and builtins that only AMD has.

#ifndef HIPTHRU_HIP_DEVICE_FUNCTIONS_H_
#define HIPTHRU_HIP_DEVICE_FUNCTIONS_H_

#include <hip/nvidia_detail/atomic.h>
#include <hip/nvidia_detail/lane.h>
#include <hip/nvidia_detail/multiprocessor.h>
#include <hip/nvidia_detail/warp_shuffle.h>
#include <hip/nvidia_detail/warp_sync.h>
#include <hip/nvidia_detail/warp_vote.h>

// hipcc knows their names by how they begin.
#ifndef HIPTHRU_COMMON_API_ONLY_
#include <hip/nvidia_detail/atomic_builtins.h>
#include <hip/nvidia_detail/atomic_gnu_builtins.h>
#include <hip/nvidia_detail/bit_builtins.h>
#include <hip/nvidia_detail/bit_field.h>
#include <hip/nvidia_detail/nontemporal.h>
#include <hip/nvidia_detail/wave_builtins.h>
#endif

#endif  // HIPTHRU_HIP_DEVICE_FUNCTIONS_H_
