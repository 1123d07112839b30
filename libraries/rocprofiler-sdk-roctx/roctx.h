// The newer ROCTX, which can also name things and pause the profiler.
//
// Each of its own functions returns 0 for success.

#ifndef HIPTHRU_LIBRARIES_ROCPROFILER_SDK_ROCTX_ROCTX_H_
#define HIPTHRU_LIBRARIES_ROCPROFILER_SDK_ROCTX_ROCTX_H_

#include <roctracer/roctx.h>

#if __has_include(<nvtx3/nvToolsExt.h>)  // That header has reported it otherwise.
#include <hip/nvidia_detail/base/handles.h>
#include <hip/nvidia_detail/runtime/profiler.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef __cplusplus
long syscall(long number, ...);  // Strict C hides it.
#endif

typedef uint64_t roctx_thread_id_t;

static inline int roctxGetThreadId(roctx_thread_id_t* thread) {
  if (!thread) return hipErrorInvalidValue;
  *thread = (roctx_thread_id_t)syscall(SYS_gettid);
  return 0;
}

static inline int roctxNameOsThread(const char* name) {
  nvtxNameOsThreadA((uint32_t)syscall(SYS_gettid), name);
  return 0;
}

static inline int roctxNameHipDevice(const char* name, int device) {
  nvtxNameCudaDeviceA(device, name);
  return 0;
}

static inline int roctxNameHipStream(const char* name, const struct ihipStream_t* stream) {
  nvtxNameCudaStreamA((hipStream_t)stream, name);
  return 0;
}

// Thread 0 means the whole process, which is all that CUDA can pause.
static inline int roctxProfilerPause(roctx_thread_id_t thread) {
  return thread == 0 ? hipProfilerStop() : hipErrorNotSupported;
}

static inline int roctxProfilerResume(roctx_thread_id_t thread) {
  return thread == 0 ? hipProfilerStart() : hipErrorNotSupported;
}
#endif

#endif  // HIPTHRU_LIBRARIES_ROCPROFILER_SDK_ROCTX_ROCTX_H_
