// Launches a small kernel from a header that a C compiler may be reading. The kernel is PTX text,
// which the driver compiles on first use.

#ifndef HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_PTX_KERNEL_H_
#define HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_PTX_KERNEL_H_

#include <hip/nvidia_detail/base/driver_call.h>
#include <hipthru_detail/stream_scratch.h>

// How the text of each kernel begins. Its parameters follow.
#define HIPTHRU_PTX_ENTRY_ ".version 7.0\n.target sm_53\n.address_size 64\n.visible .entry kernel"

// A library is bound to no context, so the kernel serves every device and outlives a reset.
HIPTHRU_COLD_ static hipError_t hipthru_detail_load_ptx(CUkernel* cache, const char* ptx) {
  CUlibrary library = NULL;
  CUkernel kernel = NULL;
  hipError_t error =
      HIPTHRU_DRIVER_PROBE_(cuLibraryLoadData, 12000, &library, ptx, NULL, NULL, 0, NULL, NULL, 0);
  if (error != hipSuccess) return error;
  error = HIPTHRU_DRIVER_PROBE_(cuLibraryGetKernel, 12000, &kernel, library, "kernel");
  if (error == hipSuccess) __atomic_store_n(cache, kernel, __ATOMIC_RELEASE);
  return error;
}

// Runs at least `threads` threads, in one dimension. `*cache` starts as NULL and keeps the kernel.
static inline hipError_t hipthru_detail_launch_ptx(CUkernel* cache, const char* ptx, size_t threads,
                                                   cudaStream_t stream, void** arguments) {
  const unsigned int block = 256;
  if (threads == 0) return hipSuccess;
  if (!__atomic_load_n(cache, __ATOMIC_ACQUIRE)) {
    const hipError_t error = hipthru_detail_load_ptx(cache, ptx);
    if (error != hipSuccess) return error;
  }
  return HIPTHRU_DRIVER_PROBE_(cuLaunchKernel, 4000,
                               (CUfunction)__atomic_load_n(cache, __ATOMIC_ACQUIRE),
                               (unsigned int)((threads + block - 1) / block), 1, 1, block, 1, 1, 0,
                               hipthru_detail_library_stream(stream), arguments, NULL);
}

#endif  // HIPTHRU_LIBRARIES_HIPTHRU_DETAIL_PTX_KERNEL_H_
