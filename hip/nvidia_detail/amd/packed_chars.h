// Arithmetic on four chars, under the names of AMD's first compiler. AMD's own functions set only
// `w`; these set every element.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PACKED_CHARS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PACKED_CHARS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_AMD_LANGUAGE_

#define HIPTHRU_PACKED_(name, op)                                  \
  HIPTHRU_YIELDING_ char4 __hip_hc_##name##8pk(char4 a, char4 b) { \
    return char4(a.x op b.x, a.y op b.y, a.z op b.z, a.w op b.w);  \
  }

HIPTHRU_PACKED_(add, +)
HIPTHRU_PACKED_(sub, -)
HIPTHRU_PACKED_(mul, *)

#undef HIPTHRU_PACKED_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_PACKED_CHARS_H_
