// The lanes that a warp function without a mask acts on.
//
// On AMD they are the lanes that reach the call, and __activemask() is the nearest thing. A full
// mask would be undefined in a divergent branch. But NVIDIA's lanes may not reconverge after a loop
// with atomic or volatile accesses, and only a full mask waits for them. A header cannot tell the
// two cases apart. So a program whose warps always call as a whole can say so, with
// -DHIPTHRU_FULL_WARP_MASK, and one that holds no lock within a warp can give hipcc
// -freconverge-lanes.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_MASK_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_MASK_H_

#include <hip/nvidia_detail/base/overload.h>

#ifdef HIPTHRU_FULL_WARP_MASK
#define HIPTHRU_WARP_MASK_ 0xffffffffu
#else
#define HIPTHRU_WARP_MASK_ __activemask()
#endif

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_WAVE_WARP_MASK_H_
