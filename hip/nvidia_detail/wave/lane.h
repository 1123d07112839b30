// Where a thread is in its warp. Masks are 64 bits wide, as on AMD, with the upper half zero.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LANE_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LANE_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_KERNEL_LANGUAGE_

#define HIPTHRU_LANE_REGISTER_(Result, name, ptx_register) \
  HIPTHRU_YIELDING_ Result(name)() {                       \
    unsigned int value;                                    \
    asm("mov.u32 %0, %%" ptx_register ";" : "=r"(value));  \
    return value;                                          \
  }

HIPTHRU_LANE_REGISTER_(unsigned int, __lane_id, "laneid")
HIPTHRU_LANE_REGISTER_(uint64_t, __lanemask_lt, "lanemask_lt")
HIPTHRU_LANE_REGISTER_(uint64_t, __lanemask_eq, "lanemask_eq")
HIPTHRU_LANE_REGISTER_(uint64_t, __lanemask_gt, "lanemask_gt")

#undef HIPTHRU_LANE_REGISTER_

// Adds to `base` the number of lower lanes that are set in the lower half of a mask.
HIPTHRU_YIELDING_ unsigned int __mbcnt_lo(unsigned int mask, unsigned int base) {
  return base + __popc(mask & static_cast<unsigned int>((__lanemask_lt)()));
}

// The same for the upper half, which holds no lane.
HIPTHRU_YIELDING_ unsigned int __mbcnt_hi(unsigned int /*mask*/, unsigned int base) { return base; }

#endif  // HIPTHRU_KERNEL_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_LANE_H_
