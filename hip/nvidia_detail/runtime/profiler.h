// Marks the part of a run that a profiler should record.

#ifndef HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROFILER_H_
#define HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROFILER_H_

#include <hip/nvidia_detail/base/error_codes.h>

// Both are in every CUDA runtime, but their header is a package of its own, often not installed.
#ifdef __cplusplus
extern "C" {
#endif
cudaError_t CUDARTAPI cudaProfilerStart(void);
cudaError_t CUDARTAPI cudaProfilerStop(void);
#ifdef __cplusplus
}
#endif

static inline hipError_t hipProfilerStart(void) { return (hipError_t)cudaProfilerStart(); }

static inline hipError_t hipProfilerStop(void) { return (hipError_t)cudaProfilerStop(); }

#endif  // HIPTHRU_HIP_NVIDIA_DETAIL_RUNTIME_PROFILER_H_
