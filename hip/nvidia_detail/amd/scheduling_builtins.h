// The builtins with which programs tune the order of AMD's instructions and the priority of a
// wavefront. They change no result, and ptxas finds its own order.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_AMD_SCHEDULING_BUILTINS_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_AMD_SCHEDULING_BUILTINS_H_

#include <hip/nvidia_detail/base/overload.h>

#if HIPTHRU_AMD_LANGUAGE_

// As on AMD, the optimiser moves no load or store across one.
#define HIPTHRU_HINT_(name, parameters) \
  HIPTHRU_YIELDING_ void(__builtin_amdgcn_##name) parameters { asm volatile("" ::: "memory"); }

HIPTHRU_HINT_(sched_barrier, (int))
HIPTHRU_HINT_(sched_group_barrier, (int, int, int))
HIPTHRU_HINT_(iglp_opt, (int))
HIPTHRU_HINT_(s_setprio, (short))

#undef HIPTHRU_HINT_

#endif  // HIPTHRU_AMD_LANGUAGE_

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_AMD_SCHEDULING_BUILTINS_H_
