// Keeps CUDA's _sync functions from the program. They take a 32-bit mask and know only one warp, so
// at 64 lanes a call would silently act on half of the wavefront. CUB needs them, though. So in the
// toolkit's headers and ours, these macros give them other names, and the program does not see the
// macros. This must come before CUDA declares the functions.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_CUDA_SYNC_NAMES_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_CUDA_SYNC_NAMES_H_

#include <hip/nvidia_detail/base/compiler.h>

#if HIPTHRU_AMD_LANGUAGE_

#define __shfl_sync(...) hipthru_detail_shfl_sync(__VA_ARGS__)
#define __shfl_up_sync(...) hipthru_detail_shfl_up_sync(__VA_ARGS__)
#define __shfl_down_sync(...) hipthru_detail_shfl_down_sync(__VA_ARGS__)
#define __shfl_xor_sync(...) hipthru_detail_shfl_xor_sync(__VA_ARGS__)
#define __ballot_sync(...) hipthru_detail_ballot_sync(__VA_ARGS__)
#define __any_sync(...) hipthru_detail_any_sync(__VA_ARGS__)
#define __all_sync(...) hipthru_detail_all_sync(__VA_ARGS__)
#define __match_any_sync(...) hipthru_detail_match_any_sync(__VA_ARGS__)
#define __match_all_sync(...) hipthru_detail_match_all_sync(__VA_ARGS__)
#define __reduce_add_sync(...) hipthru_detail_reduce_add_sync(__VA_ARGS__)
#define __reduce_min_sync(...) hipthru_detail_reduce_min_sync(__VA_ARGS__)
#define __reduce_max_sync(...) hipthru_detail_reduce_max_sync(__VA_ARGS__)
#define __reduce_and_sync(...) hipthru_detail_reduce_and_sync(__VA_ARGS__)
#define __reduce_or_sync(...) hipthru_detail_reduce_or_sync(__VA_ARGS__)
#define __reduce_xor_sync(...) hipthru_detail_reduce_xor_sync(__VA_ARGS__)
#define __syncwarp(...) hipthru_detail_syncwarp(__VA_ARGS__)

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
#pragma hipthru hide __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __syncwarp
#pragma hipthru hide __ballot_sync __any_sync __all_sync __match_any_sync __match_all_sync
#pragma hipthru hide __reduce_add_sync __reduce_min_sync __reduce_max_sync
#pragma hipthru hide __reduce_and_sync __reduce_or_sync __reduce_xor_sync
#pragma clang diagnostic pop

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_AMD_CUDA_SYNC_NAMES_H_
