// How many lanes a wavefront has.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_BASE_WAVEFRONT_SIZE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_BASE_WAVEFRONT_SIZE_H_

// The lanes of an NVIDIA warp.
#define HIPTHRU_WARP_SIZE_ 32

// The lanes that a HIP program sees. The ROCm-compatible prefix's compiler defines this from the
// gfx target; everywhere else a wavefront is one warp.
#ifndef HIPTHRU_WAVEFRONT_SIZE_
#define HIPTHRU_WAVEFRONT_SIZE_ HIPTHRU_WARP_SIZE_
#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_BASE_WAVEFRONT_SIZE_H_
