// Starts and stops the collection of a profile, for a profiler such as Nsight Systems that has been
// told to wait for it.

#ifndef HIPTHRU_LIBRARIES_ROCTRACER_ROCTRACER_EXT_H_
#define HIPTHRU_LIBRARIES_ROCTRACER_ROCTRACER_EXT_H_

#include <hip/hip_runtime_api.h>

static inline void roctracer_start(void) { (void)hipProfilerStart(); }
static inline void roctracer_stop(void) { (void)hipProfilerStop(); }

#endif  // HIPTHRU_LIBRARIES_ROCTRACER_ROCTRACER_EXT_H_
